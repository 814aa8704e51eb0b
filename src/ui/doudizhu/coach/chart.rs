//! The reviewed side's chance through the game.

use yew::prelude::*;

use super::{Reviewing, Text};
use crate::ui::kit::chart::{Axis, Chart, Ink, Point, stretched};

/// The curve, which drops in red at each fault. `x` places a step.
fn marks(chart: &Chart, Reviewing { subject, report, .. }: &Reviewing, x: &dyn Fn(usize) -> f64) -> Html {
    let (mut curve, mut drops) = (Vec::<Point>::new(), Vec::new());
    for choice in &report.turns {
        let ends = choice.chances.map(|chance| (x(choice.step), f64::from(chance)));
        curve.extend(ends);
        if choice.grade.is_some_and(|grade| grade.is_fault()) {
            drops.extend([chart.line(Ink::Vermilion, &ends), chart.dots(Ink::Vermilion, &ends[1..])]);
        }
    }
    let end = subject.record.game().settlement().map(|end| if end.won(subject.seat) { 100.0 } else { 0.0 });
    curve.extend(end.map(|end| (x(subject.record.events().len()), end)));
    [chart.area(Ink::Jade, &curve, 0.0), chart.line(Ink::Jade, &curve)].into_iter().chain(drops).collect()
}

fn axes(x: Axis) -> Chart {
    Chart { x, y: Axis::counting(0.0, 100.0).titled("%") }
}

/// By steps, as the timeline goes.
pub fn strip(reviewing: &Reviewing) -> Html {
    let chart = axes(Axis::counting(0.0, reviewing.subject.record.events().len() as f64));
    stretched(marks(&chart, reviewing, &|step| step as f64))
}

/// By the seat's own turns, with a numbered button on each turning point.
pub fn full(reviewing: &Reviewing, onshow: &Callback<usize>, text: Text) -> Html {
    let turns = &reviewing.report.turns;
    let x = |step| (1 + turns.partition_point(|turn| turn.step < step)) as f64;
    let chart = axes(Axis::counting(1.0, (turns.len().max(1) + 1) as f64).titled(text.turns()));
    let pins = reviewing.faults().map(|(number, point)| {
        let step = point.step;
        html! {
            <button type="button" class="review-pin" ~style={chart.position((x(step), point.verdict.options[0].1.into()))}
                aria-label={text.turning_point(number)} onclick={onshow.reform(move |_| step)}>
                <span class="review-number">{ number }</span>
            </button>
        }
    });
    let chances: Vec<_> = turns.iter().map(|turn| format!("{}%", turn.chances[1])).collect();
    chart.view(text.chart_in_words(&chances.join(", ")).into(), marks(&chart, reviewing, &x), pins.collect())
}
