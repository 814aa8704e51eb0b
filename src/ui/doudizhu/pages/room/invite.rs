//! A room's link, to send or to scan.

use std::fmt::Write;

use gloo::utils::window;
use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use super::door::route;
use super::text::{Text, use_text};
use crate::core::doudizhu::room::Invitation;
use crate::ui::kit::widgets::{CopyButton, Look, ShareButton};

/// The white border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub fn invite(invitation: Invitation, text: Text) -> Html {
    let link = route(invitation).link(&[]);
    let content = Callback::from({
        let link = link.clone();
        move |()| link.clone()
    });
    let host = window().location().hostname().unwrap_or_default();
    let private = matches!(host.as_str(), "localhost" | "127.0.0.1" | "[::1]");
    html! {
        <div class="room-invite">
            <Code {link} />
            <div>
                <p class="muted">{ if private { text.only_here() } else { text.invite_detail() } }</p>
                <ShareButton label={text.invite()} look={Look::Secondary} content={&content} />
                <CopyButton label={text.copy_link()} {content} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    link: String,
}

#[component]
fn Code(Props { link }: &Props) -> Html {
    let text = use_text();
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Low) else { return Html::default() };
    let mut path = String::new();
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            let _ = write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    html! {
        <svg class="room-code" viewBox={format!("0 0 {side} {side}")} role="img" aria-label={text.qr_code()}>
            <path d={path} />
        </svg>
    }
}
