//! The methods' pseudocode. Arrays count from 1, and `?` stands for the question's comparison.

use yew::prelude::*;

use crate::core::missiles::{Action, Method, Outcome, Question};
use crate::ui::kit::player::listing;

const ENUMERATION: &str = "\
for i = 1 to n
  f[*] = 0; f[i] = 1
  for j = i+1 to n, if h[i] ? h[j]
    for k = i to j-1
      if f[k] > 0 and h[k] ? h[j]
        f[j] = max(f[j], f[k]+1)
  best = max(best, f[*])
return best";

const DYNAMIC_PROGRAMMING: &str = "\
for j = 1 to n
  f[j] = 1
  for k = 1 to j-1
    if h[k] ? h[j]
      f[j] = max(f[j], f[k]+1)
return max(f[*])";

const GREEDY: &str = "\
for j = 1 to n
  find the first t[k] ≥ h[j]
  if found
    t[k] = h[j]; c[k] += 1
  else
    push(t, h[j]); push(c, 1)
return max(c[*]), length(t)";

const BINARY_SEARCH: &str = "\
for j = 1 to n
  lo = 1; hi = length(t) + 1
  while lo < hi
    m = (lo + hi) / 2
    if t[m] ? h[j]: lo = m + 1
    else: hi = m
  t[lo] = h[j]
return length(t)";

pub fn view(method: Method, question: Question, action: Action) -> Html {
    let code = match method {
        Method::Enumeration => ENUMERATION,
        Method::DynamicProgramming => DYNAMIC_PROGRAMMING,
        Method::Greedy => GREEDY,
        Method::BinarySearch => BINARY_SEARCH,
    };
    let code = code.replace('?', if question == Question::MostStopped { "≥" } else { "<" });
    let lines: Vec<_> = code.lines().collect();
    let lit = match (method, action) {
        (_, Action::ChooseFirst { .. } | Action::Begin { .. } | Action::Ask { .. }) => 1,
        (_, Action::ChooseLast { .. }) => 2,
        (_, Action::Extend { outcome, .. }) => {
            let test = if method == Method::Enumeration { 4 } else { 3 };
            test + usize::from(outcome != Outcome::Forbidden)
        }
        (_, Action::Halve { fits, .. }) => 5 - usize::from(fits),
        (Method::Greedy, Action::Replace { .. }) => 3,
        (Method::Greedy, Action::Append { .. }) => 5,
        (_, Action::Replace { .. } | Action::Append { .. }) => 6,
        (_, Action::Answer(_)) => lines.len() - 1,
    };
    listing(&lines, Some(lit))
}
