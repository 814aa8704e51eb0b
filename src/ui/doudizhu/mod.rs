pub mod table;
pub mod words;

use yew::prelude::*;

use crate::ui::widgets::Frame;

#[component]
pub fn Page() -> Html {
    html! { <Frame title="doudizhu" /> }
}
