//! The address's query: `v=1&view=learn&rules=stays-round&step=7&a=2+4+1&b=3+1+3`.

use super::View;
use crate::core::fishing::{Deal, Rules};

const VERSION: &str = "1";

/// What an address asks for.
pub struct Opening {
    pub view: View,
    /// The hands as they were written, which may not be a deal.
    pub hands: Option<[String; 2]>,
    pub rules: Rules,
    /// The lesson's step.
    pub step: Option<usize>,
}

/// Gives the value of a key.
type Lookup<'a> = &'a dyn Fn(&str) -> Option<String>;

impl Opening {
    pub const PLAIN: Self = Self { view: View::Play, hands: None, rules: Rules::PLAIN, step: None };

    /// Reads the query's free `text` and its `token`s, unless this release does not know its version or rules.
    pub fn read(text: Lookup, token: Lookup) -> Option<Self> {
        let view = if token("view").as_deref() == Some(View::Learn.key()) { View::Learn } else { View::Play };
        let hands = ["a", "b"].map(text);
        let hands = hands.iter().any(Option::is_some).then(|| hands.map(Option::unwrap_or_default));
        let rules = Rules::from_code(&token("rules").unwrap_or_default())?;
        let step = token("step").and_then(|step| step.parse().ok());
        token("v").is_none_or(|version| version == VERSION).then_some(Self { view, hands, rules, step })
    }
}

impl View {
    fn key(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Learn => "learn",
        }
    }
}

/// Hands `consume` the query that opens `deal` in `view`, with the lesson at `step`.
pub fn with_query<T>(
    deal: &Deal,
    view: View,
    step: Option<usize>,
    consume: impl FnOnce(&[(&str, &str)]) -> T,
) -> T {
    let ([first, second], rules) = (deal.written(), deal.rules().code());
    let step = step.filter(|&step| step > 0).map(|step| step.to_string()).unwrap_or_default();
    let all = [
        ("v", VERSION),
        ("view", view.key()),
        ("rules", &rules),
        ("step", &step),
        ("a", &first),
        ("b", &second),
    ];
    consume(&Vec::from_iter(all.into_iter().filter(|(_, value)| !value.is_empty())))
}
