//! The chart behind the timeline: both hand sizes, from the deal to the end, over a band for any cycle.

use yew::prelude::*;

use crate::core::fishing::{Kitten, Outcome, Trace};
use crate::ui::kit::chart::{Axis, Chart, Ink, stretched};
use crate::ui::labs::fishing::art::ink;

/// A longer game is drawn from this many evenly spaced steps.
const MAX_POINTS: usize = 240;

/// The chart of a game of `cards` cards in all.
pub fn chart(trace: &Trace, cards: usize) -> Html {
    let chart = Chart { x: Axis::new(0.0, trace.steps() as f64), y: Axis::new(0.0, cards as f64) };
    let steps = (0..trace.steps()).step_by(trace.steps().div_ceil(MAX_POINTS)).chain([trace.steps()]);
    let games: Vec<_> = steps.map(|step| (step, trace.frame(step).game)).collect();
    let marks = Kitten::BOTH.into_iter().flat_map(|kitten| {
        let sizes: Vec<_> =
            games.iter().map(|(step, game)| (*step as f64, game.hand(kitten).len() as f64)).collect();
        [chart.area(ink(kitten), &sizes, 0.0), chart.line(ink(kitten), &sizes)]
    });
    let cycle = match trace.ending().outcome {
        Outcome::Endless { start, .. } => {
            let top = [trace.steps_after(start), trace.steps()].map(|step| (step as f64, cards as f64));
            Some(chart.area(Ink::Gold, &top, 0.0))
        }
        _ => None,
    };
    stretched(cycle.into_iter().chain(marks).collect())
}
