//! The costs that make the network's choice a person's: for lapses in duty, for a style, and to settle near ties.
//!
//! In a game that is as good as over, the network finds all turns alike, and its best can look absurd.

use super::Style;
use super::duties::Lapse;
use super::normal::{self, Judged};
use crate::core::doudizhu::bot::network::Value;
use crate::core::doudizhu::{PlayView, Turn};

const SLIGHT_LAPSE: f32 = 0.06;
const GRAVE_LAPSE: f32 = 0.6;
/// For each point that `normal` puts a turn under its own choice, up to `MOST_ODD` points.
const ODD: f32 = 0.003;
const MOST_ODD: f32 = 3.0;
/// For beating the partner's play.
const OVERTAKING: f32 = 0.01;
/// For a bomb after which the game is still all but lost.
const WASTED_BOMB: f32 = 1.0;
const LOST: f32 = 0.1;

pub struct Manners {
    /// Each legal turn's cost, whatever its value.
    costs: Vec<(Turn, f32)>,
}

impl Manners {
    pub fn new(view: &PlayView) -> Self {
        Self::in_style(view, Style::Plain)
    }

    pub fn in_style(view: &PlayView, style: Style) -> Self {
        let usual = normal::ranked(view, Style::Plain);
        let cost = |&Judged { turn, score, lapse }: &Judged| {
            let duty = match lapse {
                Lapse::None => 0.0,
                Lapse::Slight => SLIGHT_LAPSE,
                Lapse::Grave => GRAVE_LAPSE,
            };
            let odd = ODD * (usual[0].score - score).min(MOST_ODD);
            let overtaking = OVERTAKING * f32::from(view.partner_leads() && turn.is_some());
            (turn, duty + odd + overtaking + style.dislike(view, turn))
        };
        Self { costs: usual.iter().map(cost).collect() }
    }

    /// The worth of a valued turn, less its costs.
    pub fn merit(&self, (turn, value): (Turn, Value)) -> f32 {
        let cost = self.costs.iter().find(|(option, _)| *option == turn).map_or(0.0, |&(_, cost)| cost);
        let wasted = turn.is_some_and(|play| play.kind().is_bomb()) && value.chance < LOST;
        value.worth() - cost - WASTED_BOMB * f32::from(wasted)
    }
}
