//! The chart of the heights, from a few missiles to a million.

use std::ops::Range;
use std::rc::Rc;

use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::handles::Handles;
use super::text::{Text, use_text};
use crate::core::missiles::{Height, Heights};
use crate::ui::kit::chart::{Axis, Chart, Ink, Point};
use crate::ui::kit::widgets::{Icon, icon_button};
use crate::ui::labs::frame::{self, filtered, grouped, setter};
use crate::worker::missiles::Solution;

/// Up to this many missiles in view are drawn as numbered buttons.
const MAX_HANDLES: usize = 12;
/// Beyond this many in view, the dots are small and only the lit run has a line.
const MAX_ROOMY: usize = 120;
/// At most one missile is drawn in each cell of a grid this size, which bounds the drawing's cost.
const GRID: (usize, usize) = (128, 48);
const ZOOM: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub solution: Rc<Solution>,
    /// The lit missiles, in order.
    pub run: Rc<Vec<u32>>,
    pub ink: Ink,
    /// Whether the other systems get a faint line too.
    pub every_system: bool,
    /// Gets the system of a missile that was tapped.
    pub onpick: Callback<u32>,
    pub onmove: Option<Callback<(usize, Height)>>,
}

/// The missiles in view.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Window {
    start: usize,
    length: usize,
}

impl Window {
    const ALL: Self = Self { start: 0, length: usize::MAX };

    fn within(self, total: usize) -> Range<usize> {
        let length = self.length.min(total);
        let start = self.start.min(total - length);
        start..start + length
    }

    fn around(view: &Range<usize>, length: usize) -> Self {
        Self { start: view.start.midpoint(view.end).saturating_sub(length / 2), length }
    }
}

#[component]
pub fn Sky(props: &Props) -> Html {
    let text = use_text();
    let Solution { heights, proof, .. } = &*props.solution;
    let total = heights.values.len();
    // A zoom belongs to inputs of the size that it was made on.
    let zoom = use_state(|| (total, Window::ALL));
    let view = if zoom.0 == total { zoom.1 } else { Window::ALL }.within(total);
    // The axis holds still during a drag, or the missile would slide from under the finger.
    let held = use_state(|| None::<Axis>);
    let drawn = use_memo((Rc::clone(&props.solution), view.clone(), (*held).clone()), |(_, view, held)| {
        let y = held.clone().unwrap_or_else(|| height_axis(heights, view.clone()));
        let x = Axis::counting(view.start as f64 + 0.5, view.end as f64 + 0.5);
        let chart = Chart { x, y };
        let missiles = thinned(&chart, heights, view.clone());
        (chart, missiles)
    });
    let (chart, missiles) = &*drawn;
    let chart = Chart { x: chart.x.clone().titled(text.order()), y: chart.y.clone().titled(text.height()) };
    let points =
        |missiles: &[usize]| missiles.iter().map(|&missile| point(heights, missile)).collect::<Vec<_>>();

    let run = points(&thinned(&chart, heights, reaching(&props.run, &view)));
    let others = (props.every_system && view.len() <= MAX_ROOMY).then(|| {
        let mut by_system: Vec<_> = view.clone().collect();
        tiny_sort::stable::sort_by_key(&mut by_system, |&missile| proof.systems[missile]);
        let systems = by_system.chunk_by(|&a, &b| proof.systems[a] == proof.systems[b]);
        systems.map(|system| chart.line(Ink::Grey, &points(system))).collect::<Html>()
    });
    let has_handles = view.len() <= MAX_HANDLES;
    let marks = html! {
        <>
            { others }
            if !has_handles { { chart.dots(Ink::Grey, &points(missiles)) } }
            <g class="missiles-lit">
                { chart.line(props.ink, &run) }
                if !has_handles { { chart.dots(props.ink, &run) } }
            </g>
        </>
    };
    let overlay = if has_handles {
        html! {
            <Handles solution={Rc::clone(&props.solution)} run={Rc::clone(&props.run)} view={view.clone()}
                chart={chart.clone()} onpick={&props.onpick} onmove={props.onmove.clone()} onhold={setter(&held)} />
        }
    } else {
        let (solution, drawn) = (Rc::clone(&props.solution), Rc::clone(&drawn));
        let onclick = filtered(&props.onpick, move |event: MouseEvent| {
            nearest(&event, &drawn.0, &solution.heights, &drawn.1)
                .map(|missile| solution.proof.systems[missile])
        });
        html! { <div class="missiles-overlay" {onclick} /> }
    };
    let hint = match (has_handles, &props.onmove) {
        (true, Some(_)) => text.drag_hint(),
        (true, None) => text.number_hint(),
        (false, _) if missiles.len() < view.len() => text.thinned_hint(),
        (false, _) => text.tap_hint(),
    };
    html! {
        <figure class={classes!("missiles-sky", (view.len() > MAX_ROOMY).then_some("missiles-crowded"))}>
            { chart.view(text.chart(&grouped(view.start + 1), &grouped(view.end)).into(), marks, overlay) }
            if total > MAX_HANDLES {
                { zoom_controls(view, total, setter(&zoom).reform(move |window| (total, window)), text) }
            }
            <figcaption class="muted">{ hint }</figcaption>
        </figure>
    }
}

fn zoom_controls(view: Range<usize>, total: usize, onchange: Callback<Window>, text: Text) -> Html {
    let (length, shared) = (view.len(), frame::Text(text.0));
    let zoom = |icon, label, to: usize| {
        let window = Window::around(&view, to);
        icon_button(icon, label, (to != length).then(|| onchange.reform(move |_| window)))
    };
    let oninput = onchange.reform(move |event: InputEvent| {
        let slider: HtmlInputElement = event.target_unchecked_into();
        Window { start: slider.value_as_number() as usize, length }
    });
    html! {
        <div class="lab-zoom">
            { zoom(Icon::Minus, shared.zoom_out(), total.min(length * ZOOM)) }
            <input type="range" min="0" max={(total - length).to_string()} value={view.start.to_string()}
                key={length} disabled={length == total} aria-label={text.pan()} {oninput} />
            { zoom(Icon::Plus, shared.zoom_in(), MAX_HANDLES.max(length / ZOOM)) }
        </div>
    }
}

pub fn point(heights: &Heights, missile: usize) -> Point {
    (missile as f64 + 1.0, heights.values[missile] as f64 / heights.one() as f64)
}

/// The heights in view, with room above and below for labels and for dragging.
fn height_axis(heights: &Heights, view: Range<usize>) -> Axis {
    let values = heights.values[view].iter();
    let (low, high) = values.fold((Height::MAX, Height::MIN), |(low, high), &it| (low.min(it), high.max(it)));
    let [low, high] = [low, high].map(|height| height as f64 / heights.one() as f64);
    Axis::new(low - (high - low) * 0.12, high + (high - low) * 0.2)
}

/// The part of a run that is in view, and its neighbours on both sides, which its line leads to.
fn reaching(run: &[u32], view: &Range<usize>) -> impl Iterator<Item = usize> {
    let [start, end] =
        [view.start, view.end].map(|edge| run.partition_point(|&missile| (missile as usize) < edge));
    run[start.saturating_sub(1)..run.len().min(end + 1)].iter().map(|&missile| missile as usize)
}

/// The first of `missiles` in each cell of the grid, and all that lie outside it.
fn thinned(chart: &Chart, heights: &Heights, missiles: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut taken = vec![false; GRID.0 * GRID.1];
    let one = heights.one() as f64;
    let is_first = |&missile: &usize| {
        let (x, y) =
            (chart.x.fraction(missile as f64 + 1.0), chart.y.fraction(heights.values[missile] as f64 / one));
        let (column, row) = ((x * GRID.0 as f64) as usize, (y * GRID.1 as f64) as usize);
        x < 0.0
            || column >= GRID.0
            || row >= GRID.1
            || !std::mem::replace(&mut taken[row * GRID.0 + column], true)
    };
    missiles.filter(is_first).collect()
}

fn nearest(tap: &MouseEvent, chart: &Chart, heights: &Heights, missiles: &[usize]) -> Option<usize> {
    let plot = tap.target_dyn_into::<Element>()?.get_bounding_client_rect();
    missiles.iter().copied().min_by_key(|&missile| {
        let (x, y) = point(heights, missile);
        let across = plot.left() + chart.x.fraction(x) * plot.width() - f64::from(tap.client_x());
        let down = plot.bottom() - chart.y.fraction(y) * plot.height() - f64::from(tap.client_y());
        (across * across + down * down) as u32
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_bounds_the_dots_and_keeps_an_outlier() {
        let mut heights = Heights::whole((0..100_000).map(|missile| missile * 7919 % 1000).collect());
        heights.values[54_321] = 2000;
        let chart = Chart { x: Axis::counting(0.5, 100_000.5), y: height_axis(&heights, 0..100_000) };
        let kept = thinned(&chart, &heights, 0..100_000);
        assert!(kept.len() <= GRID.0 * GRID.1 && kept.contains(&54_321));
    }

    #[test]
    fn a_window_stays_within_the_missiles() {
        assert_eq!(Window::ALL.within(8), 0..8);
        assert_eq!(Window::around(&(90..100), 40).within(100), 60..100);
        assert!(reaching(&[0, 2, 5, 7, 9], &(4..7)).eq([2, 5, 7]));
    }
}
