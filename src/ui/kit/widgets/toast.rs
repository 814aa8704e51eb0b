//! Short messages that show over the page and then go.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::{Button, Icon, Look, icon_button};
use crate::ui::kit::text::{Text, use_text};

const TOAST_MS: u32 = 2_500;
const UNDO_MS: u32 = 10_000;
const WARNING_MS: u32 = 12_000;
const REMEDY_MS: u32 = 3_600_000;

#[derive(Clone)]
struct Message {
    id: u32,
    text: AttrValue,
    kind: Kind,
}

#[derive(Clone, PartialEq)]
enum Kind {
    Passing,
    Undoable(Callback<()>),
    Warning,
    /// A warning with a named button that puts it right.
    Remedy(&'static str, Callback<()>),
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
    show(text.into(), Kind::Passing, TOAST_MS);
}

/// Says that something went wrong, for long enough to be read.
pub fn warn(text: impl Into<AttrValue>) {
    show(text.into(), Kind::Warning, WARNING_MS);
}

/// Says that something is wrong until the user presses the button `label`, which calls `remedy`.
pub fn offer_remedy(text: impl Into<AttrValue>, label: &'static str, remedy: impl Fn() + 'static) {
    show(text.into(), Kind::Remedy(label, Callback::from(move |()| remedy())), REMEDY_MS);
}

/// Says what was just replaced or removed, with a button that calls `undo`.
pub fn offer_undo(text: impl Into<AttrValue>, undo: impl Fn() + 'static) {
    show(text.into(), Kind::Undoable(Callback::from(move |()| undo())), UNDO_MS);
}

/// Withdraws the offer, as when the page that it would act on has gone.
pub fn forget_undo() {
    edit(|board| board.messages.retain(|message| !matches!(message.kind, Kind::Undoable(_))));
}

/// Takes a message down that no longer holds.
pub fn withdraw(text: &str) {
    edit(|board| board.messages.retain(|message| message.text != text));
}

fn show(text: AttrValue, kind: Kind, milliseconds: u32) {
    edit(|board| {
        let id = board.new_id();
        board.messages.retain(|message| match message.kind {
            Kind::Passing => false,
            Kind::Undoable(_) => !matches!(kind, Kind::Undoable(_)),
            Kind::Warning | Kind::Remedy(..) => message.text != text,
        });
        board.messages.push(Message { id, text, kind });
        Timeout::new(milliseconds, move || dismiss(id)).forget();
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
        <div class="toasts" aria-live="polite">{ for messages.into_iter().map(|message| message.view(text)) }</div>
    }
}

impl Message {
    fn view(self, text: Text) -> Html {
        let Self { id, text: words, kind } = self;
        let close = Callback::from(move |_| dismiss(id));
        let action = |label: &'static str, act: Callback<()>| {
            let close = close.clone();
            let onclick = act.reform(move |event| close.emit(event));
            Some(html! { <Button {label} look={Look::Quiet} {onclick} /> })
        };
        let (icon, button) = match kind {
            Kind::Passing => (Icon::Info, None),
            Kind::Warning => (Icon::Warning, Some(icon_button(Icon::Close, text.close(), Some(close)))),
            Kind::Undoable(undo) => (Icon::Info, action(text.undo(), undo)),
            Kind::Remedy(label, remedy) => (Icon::Warning, action(label, remedy)),
        };
        html! {
            <div key={id} class="toast">
                { icon.view() }<span>{ words }</span>{ button }
            </div>
        }
    }
}
