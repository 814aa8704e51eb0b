use yew::prelude::*;

use crate::ui::widgets::Frame;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub code: AttrValue,
}

#[component]
pub fn Page(props: &Props) -> Html {
    html! { <Frame title="replay">{ &props.code }</Frame> }
}
