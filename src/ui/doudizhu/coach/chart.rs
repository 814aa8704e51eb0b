//! The reviewed side's chance through the game.

use yew::prelude::*;

use super::parts::percent;
use super::{Reviewing, Text};
use crate::ui::kit::chart::{Axis, Chart, Ink, Point, stretched};

/// The chance at each of the seat's turns, then the result.
fn curve(reviewing: &Reviewing) -> Vec<Point> {
    let turns = reviewing.review.curve.iter().map(|&(step, chance)| point(step, chance));
    let end = reviewing.won().map(|won| point(reviewing.subject.record.events().len(), f32::from(won)));
    turns.chain(end).collect()
}

fn point(step: usize, chance: f32) -> Point {
    (step as f64, 100.0 * f64::from(chance))
}

/// The curve, with a drop from the better turn to the played one at each turning point.
fn marks(chart: &Chart, reviewing: &Reviewing) -> Html {
    let curve = curve(reviewing);
    let drops = reviewing.review.turning_points().into_iter().flat_map(|found| {
        let ends = [found.assessed.best_chance, found.assessed.played_chance]
            .map(|chance| point(found.step, chance));
        [chart.line(Ink::Vermilion, &ends), chart.dots(Ink::Vermilion, &ends[1..])]
    });
    [chart.area(Ink::Jade, &curve, 0.0), chart.line(Ink::Jade, &curve)].into_iter().chain(drops).collect()
}

fn axes(reviewing: &Reviewing, first_step: usize, text: Option<Text>) -> Chart {
    let x = Axis::counting(first_step as f64, reviewing.subject.record.events().len() as f64);
    Chart { x: x.titled(text.map_or("", Text::steps)), y: Axis::counting(0.0, 100.0).titled("%") }
}

pub fn strip(reviewing: &Reviewing) -> Html {
    stretched(marks(&axes(reviewing, 0, None), reviewing))
}

/// The whole chart, with a numbered button on each turning point.
pub fn full(reviewing: &Reviewing, onshow: &Callback<usize>, text: Text) -> Html {
    let turns = &reviewing.review.curve;
    let chart = axes(reviewing, turns.first().map_or(0, |&(step, _)| step), Some(text));
    let pins = (1..).zip(reviewing.review.turning_points()).map(|(number, found)| {
        let step = found.step;
        html! {
            <button type="button" class="review-pin" ~style={chart.position(point(step, found.assessed.best_chance))}
                aria-label={text.turning_point(number)} onclick={onshow.reform(move |_| step)}>
                <span class="review-number">{ number }</span>
            </button>
        }
    });
    let chances: Vec<_> = turns.iter().map(|&(_, chance)| format!("{}%", percent(chance))).collect();
    chart.view(text.chart_in_words(&chances.join(", ")).into(), marks(&chart, reviewing), pins.collect())
}
