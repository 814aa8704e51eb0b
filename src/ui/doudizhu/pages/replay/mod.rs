//! A recorded game, step by step at the table, with its review beside it.

mod practice;
mod text;
mod viewer;

use crate::ui::doudizhu::store::link::Link;
use text::use_text;
use viewer::Viewer;
use yew::prelude::*;

use crate::platform::address;
use crate::ui::kit::route::Route;
use crate::ui::kit::update::UpdateOffer;
use crate::ui::kit::widgets::{Frame, Look};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub code: AttrValue,
}

#[component]
pub fn Page(props: &Props) -> Html {
    let text = use_text();
    let link = Link::read(&props.code, address::token);
    match link.record() {
        Ok(record) => {
            let seat = if record.rules().seats().has(link.seat) { link.seat } else { Default::default() };
            html! { <Viewer {record} link={Link { seat, ..link }} /> }
        }
        Err(fault) => html! {
            <Frame title={text.title()} back={Route::Doudizhu}>
                <section class="panel stack" role="alert">
                    <h2>{ text.cannot_open() }</h2>
                    <p>{ text.fault(fault) }</p>
                    <UpdateOffer />
                    <div><a class={Look::Primary.class()} href={Route::Doudizhu.href()}>{ text.go_play() }</a></div>
                </section>
            </Frame>
        },
    }
}
