//! The drawings that cards, characters and effects are put together from.
//!
//! The build puts every sheet of `static/sprites` into `index.html`. Browsers fetch and parse a linked sheet
//! again and again as its users come and go, and show nothing meanwhile.

use yew::prelude::*;

/// The drawing `id`, for use inside an `<svg>`.
pub fn sprite(id: &str, class: &'static str) -> Html {
    html! { <@{"use"} {class} href={["#", id].concat()} /> }
}
