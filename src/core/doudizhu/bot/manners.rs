//! Small costs that settle near ties as a person would.
//!
//! In a game that is as good as over, the network finds all turns alike, and its best can look absurd.

use super::normal;
use crate::core::doudizhu::bot::network::Value;
use crate::core::doudizhu::{PlayView, Turn};

/// For beating the partner's play.
const OVERTAKING: f32 = 0.01;
/// For a bomb after which the game is still all but lost.
const WASTED_BOMB: f32 = 1.0;
const LOST: f32 = 0.1;
/// For each point that `normal` puts a turn under its own choice, up to `MOST_ODD` points.
const ODD: f32 = 0.003;
const MOST_ODD: f32 = 3.0;

pub struct Manners {
    over_partner: bool,
    usual: Vec<(Turn, f32)>,
}

impl Manners {
    pub fn new(view: &PlayView) -> Self {
        Self { over_partner: view.partner_leads(), usual: normal::ranked(view) }
    }

    /// The worth of a valued turn, less its costs.
    pub fn merit(&self, (turn, value): (Turn, Value)) -> f32 {
        let score =
            self.usual.iter().find(|(option, _)| *option == turn).map_or(f32::MIN, |&(_, score)| score);
        let wasted = turn.is_some_and(|play| play.kind().is_bomb()) && value.chance < LOST;
        value.worth()
            - ODD * (self.usual[0].1 - score).min(MOST_ODD)
            - OVERTAKING * f32::from(self.over_partner && turn.is_some())
            - WASTED_BOMB * f32::from(wasted)
    }
}
