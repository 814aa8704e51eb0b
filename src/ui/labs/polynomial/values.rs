//! Every result's value at one point.

use std::rc::Rc;

use yew::prelude::*;

use super::results::Props;
use super::text::use_text;
use super::typeset;
use crate::core::polynomial::Expression;
use crate::ui::kit::widgets::{CopyButton, Fault, Look};
use crate::ui::labs::frame::{SourceField, setter, use_answer, use_kept};
use crate::worker::polynomial::Evaluate;

/// A longer value gets a row of its own, and a button to copy it.
const MAX_SHORT_CHARS: usize = 8;

#[component]
pub fn ValuesPanel(Props { session, precision, children }: &Props) -> Html {
    let text = use_text();
    let x = use_kept("polynomial-point", Rc::<str>::from("2"));
    let answer = use_answer(session, Rc::new(Evaluate { x: Rc::clone(&x), precision: *precision }));
    let (values, fault) = match answer.output() {
        Some(Ok(values)) => (&values[..], None),
        Some(Err(misread)) => {
            (&[][..], Some(Fault { message: text.misread(misread), place: Some(misread.place.clone()) }))
        }
        None => (&[][..], None),
    };
    let rows = Expression::ALL.into_iter().zip(values).map(|(expression, value)| {
        let name = typeset::name(expression);
        let (shown, is_long) = match value {
            Ok(value) => {
                let digits = value.to_string();
                let is_long = digits.len() > MAX_SHORT_CHARS;
                let copy = is_long.then(|| html! {
                    <CopyButton label={text.copy(name)} look={Look::Quiet} content={move |()| digits.clone()} />
                });
                (html! { <>{ typeset::number(value) }{ copy }</> }, is_long)
            }
            Err(refusal) => (html! { <span class="polynomial-refusal">{ text.refusal(*refusal) }</span> }, true),
        };
        html! {
            <div class={is_long.then_some("polynomial-long")}>
                <dt class="polynomial-name">{ name }</dt><dd>{ shown }</dd>
            </div>
        }
    });
    html! {
        <section class="panel stack">
            <h2>{ text.value_at() }</h2>
            <SourceField label={text.point()} value={Rc::clone(&x)} oninput={setter(&x)} {fault} hint={text.point_hint()} />
            <dl class="polynomial-values" aria-busy={answer.busy.to_string()}>{ for rows }</dl>
            { children.clone() }
        </section>
    }
}
