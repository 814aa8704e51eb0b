//! A method's arrays, with the pseudocode's variables under the cells that they point at.

use yew::prelude::*;

use crate::core::missiles::{Action, Heights, Method, Outcome, Step};

/// Variables, each with the index that it holds.
type Pointers = Vec<(&'static str, usize)>;

pub fn view(method: Method, step: &Step, heights: &Heights) -> Html {
    let (on_missiles, on_tails): (Pointers, Pointers) = match step.action {
        Action::ChooseFirst { first } => (vec![("i", first)], vec![]),
        Action::ChooseLast { first, last, .. } => (vec![("i", first), ("j", last)], vec![]),
        Action::Begin { missile } => (vec![("j", missile)], vec![]),
        Action::Extend { earlier, missile, .. } => (vec![("k", earlier), ("j", missile)], vec![]),
        Action::Ask { missile, system, .. } => (vec![("j", missile)], vec![("k", system)]),
        Action::Halve { missile, low, middle, high, .. } => {
            (vec![("j", missile)], vec![("lo", low), ("m", middle), ("hi", high)])
        }
        Action::Replace { missile, slot } | Action::Append { missile, slot } => {
            (vec![("j", missile)], vec![(if method == Method::Greedy { "k" } else { "lo" }, slot)])
        }
        Action::Answer(_) => (vec![], vec![]),
    };
    let written = match step.action {
        Action::ChooseFirst { first: at }
        | Action::Begin { missile: at }
        | Action::Extend { missile: at, outcome: Outcome::Longer, .. }
        | Action::Replace { slot: at, .. }
        | Action::Append { slot: at, .. } => Some(at),
        _ => None,
    };
    let numerals = |values: &[i64]| values.iter().map(|&height| heights.numeral(height)).collect::<Vec<_>>();
    let h = ("h", numerals(&heights.values));
    let lengths = step.lengths.iter().map(usize::to_string).collect();
    let tails = ("t", numerals(&step.tails));
    match method {
        Method::Enumeration | Method::DynamicProgramming => {
            table(&[h, ("f", lengths)], &on_missiles, written)
        }
        Method::Greedy | Method::BinarySearch => {
            let rows = [tails, ("c", lengths)];
            let rows = if method == Method::Greedy { &rows[..] } else { &rows[..1] };
            html! { <>{ table(&[h], &on_missiles, None) }{ table(rows, &on_tails, written) }</> }
        }
    }
}

/// Arrays that share their indices, as columns that wrap. Every array but `h` is marked where `written`.
fn table(rows: &[(&'static str, Vec<String>)], pointers: &Pointers, written: Option<usize>) -> Html {
    let length = pointers.iter().map(|&(_, at)| at + 1).fold(rows[0].1.len(), usize::max);
    let column = |index: usize| {
        let names: Vec<_> = pointers.iter().filter(|&&(_, at)| at == index).map(|&(name, _)| name).collect();
        let cells = rows.iter().map(|(name, values)| {
            let class = (written == Some(index) && *name != "h").then_some("missiles-written");
            html! { <span {class}>{ values.get(index) }</span> }
        });
        html! {
            <div class={(!names.is_empty()).then_some("missiles-pointed")}>
                <small>{ index + 1 }</small>{ for cells }<b>{ names.join(" ") }</b>
            </div>
        }
    };
    html! {
        <div class="missiles-array">
            <div class="missiles-names"><small />{ for rows.iter().map(|(name, _)| html! { <span>{ *name }</span> }) }<b /></div>
            <div class="missiles-cells">{ for (0..length).map(column) }</div>
        </div>
    }
}
