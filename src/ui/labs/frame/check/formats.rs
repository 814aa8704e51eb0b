//! The choice among a lab's formats.

use yew::prelude::*;

use super::text::Text;
use crate::core::lab::Format;
use crate::ui::kit::language::Language;
use crate::ui::kit::widgets::{Button, Look, select};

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
