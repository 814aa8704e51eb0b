//! The address's query: `v=1&view=learn&a=2+4+1&b=3+1+3`.

use super::View;
use crate::core::fishing::Deal;

const VERSION: &str = "1";

/// What an address asks for.
pub struct Opening {
    pub view: View,
    /// The hands as they were written, which may not be a deal.
    pub hands: Option<[String; 2]>,
}

impl Opening {
    pub const PLAIN: Self = Self { view: View::Play, hands: None };

    /// Reads the query through `value`, unless it is of a version that this release does not know.
    pub fn read(value: impl Fn(&str) -> Option<String>) -> Option<Self> {
        let view = if value("view").as_deref() == Some(View::Learn.key()) { View::Learn } else { View::Play };
        let hands = ["a", "b"].map(&value);
        let hands = hands.iter().any(Option::is_some).then(|| hands.map(Option::unwrap_or_default));
        value("v").is_none_or(|version| version == VERSION).then_some(Self { view, hands })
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

/// Hands `consume` the query that opens `deal` in `view`.
pub fn with_query<T>(deal: &Deal, view: View, consume: impl FnOnce(&[(&str, &str)]) -> T) -> T {
    let [first, second] = deal.written();
    consume(&[("v", VERSION), ("view", view.key()), ("a", &first), ("b", &second)])
}
