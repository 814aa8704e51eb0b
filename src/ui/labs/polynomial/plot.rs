//! A, B and one result, drawn over a range of x that can be moved and zoomed.

use std::rc::Rc;

use yew::prelude::*;

use super::text::use_text;
use super::typeset;
use crate::core::polynomial::Expression;
use crate::ui::kit::chart::{Axis, Chart, Ink, Point};
use crate::ui::kit::widgets::{Icon, icon_button, segmented};
use crate::ui::labs::frame::{self, Session, setter, use_answer, use_kept};
use crate::worker::polynomial::Plot;

const INKS: [Ink; 3] = [Ink::Indigo, Ink::Vermilion, Ink::Jade];
const MIN_RADIUS: f64 = 0.5;
const MAX_RADIUS: f64 = 1024.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Session,
}

#[component]
pub fn PlotPanel(Props { session }: &Props) -> Html {
    let text = use_text();
    let shared = frame::Text(text.0);
    let result = use_kept("polynomial-plotted", Expression::Sum);
    let range = use_kept("polynomial-range", (0.0, 2.0));
    let (centre, radius) = *range;
    let expressions = [Expression::A, Expression::B, *result];
    let answer = use_answer(session, Rc::new(Plot { expressions, centre, radius }));

    let curves = answer.output().map_or(&[][..], Vec::as_slice);
    let chart = Chart { x: Axis::new(centre - radius, centre + radius).titled("x"), y: value_axis(curves) };
    let axes =
        [(chart.x.low, 0.0), (chart.x.high, 0.0), (f64::NAN, 0.0), (0.0, chart.y.low), (0.0, chart.y.high)];
    let marks = html! {
        <>
            <g class="polynomial-axes">{ chart.line(Ink::Grey, &axes) }</g>
            { for INKS.iter().zip(curves).map(|(&ink, points)| chart.line(ink, points)) }
        </>
    };
    let legend = INKS
        .iter()
        .zip(expressions)
        .map(|(ink, it)| html! { <span>{ ink.key() }{ typeset::name(it) }</span> });
    let go = |icon, label, to: (f64, f64)| {
        let allowed = (MIN_RADIUS..=MAX_RADIUS).contains(&to.1);
        icon_button(icon, label, allowed.then(|| setter(&range).reform(move |_| to)))
    };
    let results: Vec<_> = Expression::ALL[2..7].iter().map(|&it| (it, typeset::name(it))).collect();
    html! {
        <section class="panel stack polynomial-plot">
            { segmented(text.plotted(), &results, *result, setter(&result)) }
            { chart.view(text.plot(typeset::name(*result)).into(), marks, Html::default()) }
            <div class="polynomial-legend">{ for legend }</div>
            if curves.iter().flatten().any(|(_, y)| !y.is_finite()) || curves.iter().any(Vec::is_empty) {
                <p class="muted">{ text.gaps() }</p>
            }
            <div class="lab-zoom">
                { go(Icon::Back, text.left(), (centre - radius / 2.0, radius)) }
                { go(Icon::Minus, shared.zoom_out(), (centre, radius * 2.0)) }
                { go(Icon::Plus, shared.zoom_in(), (centre, radius / 2.0)) }
                { go(Icon::Forward, text.right(), (centre + radius / 2.0, radius)) }
            </div>
        </section>
    }
}

/// Covers zero and most of each curve. Steep ends and poles run off the chart, rather than flatten the rest.
fn value_axis(curves: &[Vec<Point>]) -> Axis {
    let (mut low, mut high) = (0.0_f64, 0.0_f64);
    for curve in curves {
        let mut values: Vec<_> = curve.iter().map(|&(_, y)| y).filter(|y| y.abs() < 1e300).collect();
        tiny_sort::stable::sort_by(&mut values, f64::total_cmp);
        let trimmed = values.len() / 8;
        if let Some((&first, &last)) = values.get(trimmed).zip(values.iter().nth_back(trimmed)) {
            (low, high) = (low.min(first), high.max(last));
        }
    }
    let margin = (high - low) / 5.0;
    Axis::new(low - margin, high + margin)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_pole_does_not_flatten_the_plot() {
        let curve = (-100..=100).map(|x| (f64::from(x), 100.0 / f64::from(x))).collect();
        let axis = super::value_axis(&[curve, vec![]]);
        assert!((3.0..6.0).contains(&axis.high) && (-6.0..-3.0).contains(&axis.low));
    }
}
