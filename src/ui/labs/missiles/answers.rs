//! Both answers, and the three parts of their proof.

use std::rc::Rc;

use yew::prelude::*;

use super::sky::Sky;
use super::text::{Text, use_text};
use crate::core::missiles::{Height, Heights};
use crate::ui::kit::chart::Ink;
use crate::ui::kit::widgets::segmented;
use crate::ui::labs::frame::{self, grouped, pager, setter, use_kept};
use crate::worker::missiles::Solution;

const MISSILES_A_PAGE: usize = 30;
const SYSTEMS_A_PAGE: usize = 12;

/// The part of the proof that is lit.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lit {
    Interception,
    System(u32),
    Rising,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub solution: Rc<Solution>,
    /// Gives a missile a new height, if they can be moved.
    pub onmove: Option<Callback<(usize, Height)>>,
}

#[component]
pub fn AnswersPanel(Props { solution, onmove }: &Props) -> Html {
    let text = use_text();
    let chosen = use_kept("missiles-proof", Lit::Interception);
    let page = use_state(|| 0);
    let proof = &solution.proof;
    let lit = match *chosen {
        Lit::System(system) => Lit::System(system.min(proof.rising.len().saturating_sub(1) as u32)),
        other => other,
    };
    let loads = use_memo(Rc::clone(solution), |solution| solution.proof.loads());
    let run = use_memo((Rc::clone(solution), lit), |_| match lit {
        Lit::Interception => proof.interception.clone(),
        Lit::System(system) => proof.stopped_by(system),
        Lit::Rising => proof.rising.clone(),
    });
    let light = {
        let (chosen, page) = (chosen.setter(), page.setter());
        Callback::from(move |lit| {
            chosen.set(lit);
            page.set(0);
        })
    };

    let length = grouped(run.len());
    let (ink, claim, system) = match lit {
        Lit::Interception => (Ink::Jade, text.interception_claim(&length), None),
        Lit::System(system) => (Ink::Indigo, text.system_claim(system + 1, &length), Some(system)),
        Lit::Rising => (Ink::Vermilion, text.rising_claim(&length), None),
    };
    let parts = [
        (Lit::Interception, text.interception()),
        (Lit::System(system.unwrap_or(0)), text.systems()),
        (Lit::Rising, text.rising()),
    ];
    let figure =
        |name: &'static str, value: usize| html! { <div><dt>{ name }</dt><dd>{ grouped(value) }</dd></div> };
    let onpick = light.reform(Lit::System);
    html! {
        <section class={classes!("panel", "stack", ink.class())}>
            <dl class="missiles-answers" aria-live="polite">
                { figure(text.most_stopped(), proof.interception.len()) }
                { figure(text.fewest_systems(), proof.rising.len()) }
            </dl>
            if !proof.systems.is_empty() {
                <Sky solution={Rc::clone(solution)} run={Rc::clone(&run)} {ink} every_system={system.is_some()}
                    onpick={&onpick} onmove={onmove.clone()} />
                { segmented(text.proof(), &parts, lit, light) }
                { system.map(|system| systems(&loads, system, &onpick, text)).unwrap_or_default() }
                <p aria-live="polite">{ claim }</p>
                { missiles(&solution.heights, &run, *page, setter(&page), text) }
            }
        </section>
    }
}

/// A button for each system on the page that holds the lit one.
fn systems(loads: &[u32], lit: u32, onpick: &Callback<u32>, text: Text) -> Html {
    let page = lit as usize / SYSTEMS_A_PAGE;
    let buttons = (0..).zip(loads).skip(page * SYSTEMS_A_PAGE).take(SYSTEMS_A_PAGE).map(|(system, &load): (u32, _)| {
        html! {
            <button type="button" aria-pressed={(system == lit).to_string()} onclick={onpick.reform(move |_| system)}>
                { text.system(system + 1) }<small>{ text.load(&grouped(load)) }</small>
            </button>
        }
    });
    let onturn = onpick.reform(|page: usize| (page * SYSTEMS_A_PAGE) as u32);
    html! {
        <>
            <div class="missiles-systems">{ for buttons }</div>
            { pager(page, SYSTEMS_A_PAGE, loads.len(), onturn, frame::Text(text.0)) }
        </>
    }
}

fn missiles(heights: &Heights, run: &[u32], page: usize, onturn: Callback<usize>, text: Text) -> Html {
    let page = page.min(run.len().saturating_sub(1) / MISSILES_A_PAGE);
    let items = run.iter().skip(page * MISSILES_A_PAGE).take(MISSILES_A_PAGE).map(|&missile| {
        let height = heights.numeral(heights.values[missile as usize]);
        html! { <li><small>{ format!("#{} ", missile + 1) }</small><b>{ height }</b></li> }
    });
    html! {
        <>
            <ol class="missiles-run">{ for items }</ol>
            { pager(page, MISSILES_A_PAGE, run.len(), onturn, frame::Text(text.0)) }
        </>
    }
}
