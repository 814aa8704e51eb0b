//! The sheets of drawings that cards, characters and effects are put together from.
//!
//! A sheet is part of the program, and enters the page once. Browsers fetch and parse a linked sheet
//! again and again as its users come and go, and show nothing meanwhile.

use std::sync::Once;

use gloo::utils::{body, document};
use yew::prelude::*;

pub static CARDS: Sheet = Sheet::new(include_str!("cards.svg"));
pub static CHARACTERS: Sheet = Sheet::new(include_str!("characters.svg"));
pub static EFFECTS: Sheet = Sheet::new(include_str!("effects.svg"));

pub struct Sheet {
    source: &'static str,
    inserted: Once,
}

impl Sheet {
    const fn new(source: &'static str) -> Self {
        Self { source, inserted: Once::new() }
    }

    /// The drawing `id`, for use inside an `<svg>`.
    pub fn sprite(&self, id: &str, class: &'static str) -> Html {
        self.inserted.call_once(|| {
            // The site's other program may have been first.
            if document().get_element_by_id(id).is_none() {
                let _ = body()
                    .insert_adjacent_html("beforeend", &["<div hidden>", self.source, "</div>"].concat());
            }
        });
        html! { <@{"use"} {class} href={["#", id].concat()} /> }
    }
}
