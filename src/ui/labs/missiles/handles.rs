//! The missiles as buttons on the chart: a tap lights a system; a drag or an arrow key changes a height.

use std::ops::Range;
use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::sky::point;
use super::text::use_text;
use crate::core::missiles::Height;
use crate::ui::kit::chart::{Axis, Chart};
use crate::ui::labs::frame::filtered;
use crate::worker::missiles::Solution;

/// A finger that moves less than this is tapping.
const SLOP_PIXELS: i32 = 5;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub solution: Rc<Solution>,
    pub run: Rc<Vec<u32>>,
    pub view: Range<usize>,
    pub chart: Chart,
    pub onpick: Callback<u32>,
    pub onmove: Option<Callback<(usize, Height)>>,
    /// Gets the height axis as a drag starts, and `None` as it ends.
    pub onhold: Callback<Option<Axis>>,
}

#[derive(Clone, Copy)]
struct Press {
    missile: usize,
    y: i32,
    dragged: bool,
}

#[component]
pub fn Handles(props: &Props) -> Html {
    let text = use_text();
    let plot = use_node_ref();
    let press = use_mut_ref(|| None::<Press>);
    let Solution { heights, proof, .. } = &*props.solution;
    let onmove = props.onmove.clone().unwrap_or_default();

    let onpointermove = props.onmove.as_ref().map(|onmove| {
        let (plot, press, axis, one) =
            (plot.clone(), Rc::clone(&press), props.chart.y.clone(), heights.one());
        let floor = if heights.values.iter().all(|&height| height >= 0) { 0 } else { Height::MIN };
        filtered(onmove, move |event: PointerEvent| {
            let mut press = press.borrow_mut();
            let press = press.as_mut().filter(|_| event.buttons() != 0)?;
            press.dragged |= (event.client_y() - press.y).abs() >= SLOP_PIXELS;
            let plot = plot.cast::<Element>()?.get_bounding_client_rect();
            let fraction = ((plot.bottom() - f64::from(event.client_y())) / plot.height()).clamp(0.0, 1.0);
            let height = (axis.value_at(fraction) * one as f64).round() as Height;
            press.dragged.then_some((press.missile, height.max(floor)))
        })
    });
    let release = props.onhold.reform(|_: PointerEvent| None);

    let handle = |missile: usize| {
        let (height, system) = (heights.values[missile], proof.systems[missile]);
        let onpointerdown = {
            let (press, axis) = (Rc::clone(&press), props.chart.y.clone());
            props.onhold.reform(move |event: PointerEvent| {
                let _ = event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id());
                press.replace(Some(Press { missile, y: event.client_y(), dragged: false }));
                Some(axis.clone())
            })
        };
        let press = Rc::clone(&press);
        let onclick =
            filtered(&props.onpick, move |_| press.take().is_none_or(|it| !it.dragged).then_some(system));
        let onkeydown = filtered(&onmove, move |event: KeyboardEvent| {
            let direction = match event.key().as_str() {
                "ArrowUp" => 1,
                "ArrowDown" => -1,
                _ => return None,
            };
            event.prevent_default();
            Some((missile, height.saturating_add(direction * if event.shift_key() { 10 } else { 1 })))
        });
        let lit = props.run.binary_search(&(missile as u32)).is_ok();
        let numeral = heights.numeral(height);
        html! {
            <button type="button" class={classes!("missiles-handle", lit.then_some("missiles-handle-lit"))}
                ~style={props.chart.position(point(heights, missile))}
                aria-label={text.missile(missile + 1, &numeral, system + 1)} {onpointerdown} {onclick} {onkeydown}>
                <small>{ numeral }</small><span>{ system + 1 }</span>
            </button>
        }
    };
    html! {
        <div ref={plot} class="missiles-overlay" ~style={format!("--missiles:{}", props.view.len())}
            {onpointermove} onpointerup={&release} onpointercancel={&release}>
            { for props.view.clone().map(handle) }
        </div>
    }
}
