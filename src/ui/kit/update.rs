//! The offer of a new version. Only screens between games show it, so it never interrupts one.

use yew::prelude::*;

use crate::platform::offline::{self, Status};
use crate::ui::kit::text::use_text;
use crate::ui::kit::widgets::{Button, Icon, Look};

#[hook]
pub fn use_offline_status() -> Status {
    let redraw = use_force_update();
    use_memo((), |()| offline::watch(move || redraw.force_update()));
    offline::status()
}

/// Empty until a new version has been downloaded whole.
#[component]
pub fn UpdateOffer() -> Html {
    let text = use_text();
    let status = use_offline_status();
    html! {
        if status == Status::UpdateReady {
            <div class="update-offer" role="status">
                <span>{ text.update_ready() }</span>
                <Button label={text.update_now()} icon={Icon::Refresh} look={Look::Secondary} onclick={|_| offline::update()} />
            </div>
        }
    }
}
