//! The room that the table stands in, scaled to the space it is given.

use gloo::utils::document_element;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use crate::platform;

/// The least width and height, in ems, that each layout needs.
const WIDE_EMS: (f64, f64) = (47.5, 24.375);
const TALL_EMS: (f64, f64) = (22.5, 40.0);
const MAX_EM_PIXELS: f64 = 23.0;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Fit {
    width: f64,
    height: f64,
    wide: bool,
    turned: bool,
    em: f64,
}

impl Fit {
    fn new(width: f64, height: f64, sideways: bool) -> Self {
        let turned = sideways && height > width;
        let (width, height) = if turned { (height, width) } else { (width, height) };
        let em_for = |(across, down): (f64, f64)| (width / across).min(height / down);
        let wide = em_for(WIDE_EMS) > em_for(TALL_EMS);
        Self {
            width,
            height,
            wide,
            turned,
            em: em_for(if wide { WIDE_EMS } else { TALL_EMS }).min(MAX_EM_PIXELS),
        }
    }

    /// The em is a length here, so it undoes the browser's enlargement of text.
    fn style(self, text_zoom: f64) -> String {
        let (width, height) = (self.width as u32, self.height as u32);
        let hundredths = (self.em * 100.0 / text_zoom) as u32;
        format!("--stage-width:{width}px;--stage-height:{height}px;font-size:calc({hundredths}px / 100)")
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Turns an upright screen a quarter, for phones whose rotation is locked.
    #[prop_or_default]
    pub sideways: bool,
    pub children: Html,
}

/// Fills its parent, which needs a height: the class `stage-screen` gives it the whole screen.
///
/// Everything inside is sized in ems, and styled under `.stage-wide` or `.stage-tall`.
#[component]
pub fn Stage(props: &Props) -> Html {
    let node = use_node_ref();
    let size = use_state_eq(|| None);
    use_effect_with((node.clone(), size.setter()), |(node, size)| {
        let (space, size) = (node.cast::<Element>().expect("the stage is mounted"), size.clone());
        let watched = space.clone();
        let measure = move || size.set(Some((space.client_width(), space.client_height())));
        measure();
        let measure = Closure::<dyn Fn()>::new(measure);
        let observer = ResizeObserver::new(measure.as_ref().unchecked_ref()).ok();
        observer.iter().for_each(|observer| observer.observe(&watched));
        move || {
            observer.iter().for_each(ResizeObserver::disconnect);
            drop(measure);
        }
    });
    let text_zoom = *use_memo(*size, |_| platform::text_zoom());
    let fit = size.map(|(width, height)| Fit::new(width.into(), height.into(), props.sideways));
    // Dialogs and messages lie outside the stage's transform, and turn by this attribute.
    use_effect_with(fit.is_some_and(|fit| fit.turned), |&turned| {
        let mark = |on| drop(document_element().toggle_attribute_with_force("data-sideways", on));
        mark(turned);
        move || mark(false)
    });
    let stage = fit.map(|fit| {
        let class = classes!(
            "stage",
            if fit.wide { "stage-wide" } else { "stage-tall" },
            fit.turned.then_some("stage-turned")
        );
        html! {
            <div {class} ~style={fit.style(text_zoom)}>
                <div class="stage-room"><div class="stage-felt" /></div>
                { props.children.clone() }
            </div>
        }
    });
    html! {
        <div class="stage-frame on-dark">
            <div ref={node} class="stage-space">{ stage }</div>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn phones_get_full_size_either_way_up() {
        let (upright, level) = (Fit::new(360.0, 640.0, false), Fit::new(844.0, 390.0, false));
        assert_eq!([(upright.wide, upright.em), (level.wide, level.em)], [(false, 16.0), (true, 16.0)]);
    }

    #[test]
    fn only_an_upright_screen_is_turned() {
        assert_eq!(Fit::new(390.0, 844.0, true), Fit { turned: true, ..Fit::new(844.0, 390.0, true) });
        assert!(!Fit::new(844.0, 390.0, true).turned);
    }
}
