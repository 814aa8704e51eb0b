//! One player's game at a deal that others play too.

use crate::core::doudizhu::Record;
use crate::core::doudizhu::bot::Level;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub record: Record,
    pub opponents: Level,
    /// Whether 托管 made any of the player's moves.
    pub autopilot: bool,
    /// Whether the coach could take plays back.
    pub coached: bool,
    /// Those of a daily deal, once they are known.
    pub matchpoints: Option<u8>,
}

/// Why a result is not quite the player's own, or not quite comparable. It is shown wherever the result is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caveat {
    Autopilot,
    Coach,
    /// It was played against these bots, and not those that the contest names.
    Opponents(Level),
}

impl Attempt {
    /// In a contest that is to be played against `opponents`.
    pub fn caveats(&self, opponents: Level) -> Vec<Caveat> {
        let caveats = [
            self.autopilot.then_some(Caveat::Autopilot),
            self.coached.then_some(Caveat::Coach),
            (self.opponents != opponents).then_some(Caveat::Opponents(self.opponents)),
        ];
        caveats.into_iter().flatten().collect()
    }
}
