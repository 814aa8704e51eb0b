//! Short messages that show over the page and then go.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::{Icon, icon_button};
use crate::ui::kit::text::use_text;

const TOAST_MS: u32 = 2_500;
const WARNING_MS: u32 = 12_000;

#[derive(Clone)]
struct Message {
    id: u32,
    text: AttrValue,
    warning: bool,
}

#[derive(Default)]
struct Board {
    messages: Vec<Message>,
    last_id: u32,
    /// Every mounted [`Toasts`]. The last one shows the messages, since a dialog covers all before it.
    hosts: Vec<(u32, UseForceUpdateHandle)>,
}

impl Board {
    fn new_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }
}

thread_local! {
    static BOARD: RefCell<Board> = RefCell::default();
}

fn edit(change: impl FnOnce(&mut Board)) {
    BOARD.with_borrow_mut(change);
    BOARD.with_borrow(|board| board.hosts.clone()).iter().for_each(|(_, host)| host.force_update());
}

/// Confirms something in passing, in place of the last such message.
pub fn toast(text: impl Into<AttrValue>) {
    show(text.into(), false);
}

/// Says that something went wrong, for long enough to be read.
pub fn warn(text: impl Into<AttrValue>) {
    show(text.into(), true);
}

fn show(text: AttrValue, warning: bool) {
    edit(|board| {
        let id = board.new_id();
        board.messages.retain(|message| message.warning && message.text != text);
        board.messages.push(Message { id, text, warning });
        Timeout::new(if warning { WARNING_MS } else { TOAST_MS }, move || dismiss(id)).forget();
    });
}

fn dismiss(id: u32) {
    edit(|board| board.messages.retain(|message| message.id != id));
}

/// Where messages appear.
#[component]
pub fn Toasts() -> Html {
    let text = use_text();
    let redraw = use_force_update();
    let id = *use_memo((), |()| BOARD.with_borrow_mut(Board::new_id));
    use_effect_with((), move |()| {
        edit(|board| board.hosts.push((id, redraw)));
        move || edit(|board| board.hosts.retain(|(host, _)| *host != id))
    });
    let messages = BOARD.with_borrow(|board| match board.hosts.last() {
        Some((host, _)) if *host == id => board.messages.clone(),
        _ => Vec::new(),
    });
    html! {
        <div class="toasts" aria-live="polite">
            for Message { id, text: words, warning } in messages {
                <div key={id} class={classes!("toast", warning.then_some("toast-warning"))}>
                    { if warning { Icon::Warning } else { Icon::Info }.view() }
                    <span>{ words }</span>
                    if warning {
                        { icon_button(Icon::Close, text.close(), Some(Callback::from(move |_| dismiss(id)))) }
                    }
                </div>
            }
        </div>
    }
}
