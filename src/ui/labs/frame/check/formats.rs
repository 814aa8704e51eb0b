//! The choice among a lab's formats.

use std::rc::Rc;

use yew::prelude::*;

use super::text::{Text, use_text};
use crate::core::lab::Format;
use crate::ui::kit::language::Language;
use crate::ui::kit::widgets::{Button, Look, select};
use crate::ui::labs::frame::{Session, use_answer};
use crate::worker::Job;

pub fn format_choice<F: Format>(chosen: F, onchange: &Callback<F>, language: Language) -> Html {
    let text = Text(language);
    let formats = F::NAMED.iter().map(|&(format, ..)| (format, text.title(format).into())).collect();
    select(text.format(), formats, chosen, onchange)
}

/// One tap to a format that the input fits.
pub fn format_offer<F: Format>(format: F, onchange: &Callback<F>, language: Language) -> Html {
    let label = Text(language).read_as(Text(language).title(format));
    html! { <Button {label} look={Look::Secondary} onclick={onchange.reform(move |_| format)} /> }
}

#[derive(PartialEq, Properties)]
pub struct RewriteProps<J: PartialEq, I: PartialEq> {
    pub session: Session,
    /// Gives the input as the chosen format would hold it, if it is good in another.
    pub job: Rc<J>,
    pub onrewrite: Callback<I>,
}

/// Choosing a format leaves the text alone. Where the text does not fit, this offers to write it anew.
#[component]
pub fn RewriteOffer<J, I>(props: &RewriteProps<J, I>) -> Html
where
    J: Job<Output = Option<I>> + PartialEq,
    I: Clone + PartialEq + 'static,
{
    let text = use_text();
    let answer = use_answer(&props.session, Rc::clone(&props.job));
    html! {
        if let Some(rewritten) = answer.output().cloned().flatten() {
            <Button label={text.rewrite()} look={Look::Secondary} disabled={answer.busy}
                onclick={props.onrewrite.reform(move |_| rewritten.clone())} />
        }
    }
}
