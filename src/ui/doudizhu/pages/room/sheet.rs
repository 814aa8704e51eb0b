//! The dialog about the room: its people, its score, its options and its invitation.

use std::rc::Rc;

use yew::prelude::*;

use super::cast;
use super::invite::invite;
use super::options::options;
use super::people::{People, confirming};
use super::picture::picture_button;
use super::session::RoomHandle;
use super::text::{Text, use_text};
use super::trust::{details, promise, trust_line};
use crate::core::doudizhu::room::{Order, Request, Snapshot, Stage};
use crate::ui::doudizhu::career::Scoreboard;
use crate::ui::kit::widgets::{Button, Dialog, Question, segmented};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    People,
    Score,
    Options,
    Invite,
    /// Who can see which cards. It has a dialog of its own.
    Trust,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: RoomHandle,
    pub snapshot: Rc<Snapshot>,
    pub tab: Tab,
    /// `None` closes it.
    pub onopen: Callback<Option<Tab>>,
}

#[component]
pub fn Sheet(Props { room, snapshot, tab, onopen }: &Props) -> Html {
    let text = use_text();
    let tabs = [
        (Tab::People, text.people()),
        (Tab::Score, text.score()),
        (Tab::Options, text.options()),
        (Tab::Invite, text.invite_tab()),
    ];
    let body = match tab {
        Tab::People => html! {
            <>
                { trust_line(promise(room, snapshot, text), &onopen.reform(Some)) }
                <People room={room.clone()} {snapshot} />
            </>
        },
        Tab::Score => score(room, snapshot, text),
        Tab::Trust => {
            return html! {
                <Dialog title={text.trust()} onclose={onopen.reform(|()| None)}>{ details(room, snapshot, text) }</Dialog>
            };
        }
        Tab::Options => options(room, snapshot, text),
        Tab::Invite => html! {
            <>
                { snapshot.locked.then(|| html! { <p class="notice">{ text.locked_note() }</p> }) }
                { invite(room.invitation, text) }
            </>
        },
    };
    html! {
        <Dialog title={text.room()} class="room-sheet" onclose={onopen.reform(|()| None)}>
            <div class="stack">{ segmented(text.room(), &tabs, *tab, onopen.reform(Some)) }{ body }</div>
        </Dialog>
    }
}

fn score(room: &RoomHandle, snapshot: &Rc<Snapshot>, text: Text) -> Html {
    let has_begun = !snapshot.gathering || !snapshot.score.lines.is_empty();
    let length = if has_begun { snapshot.score.length } else { snapshot.settings.deals };
    let is_playing = room.table.as_ref().is_some_and(|table| table.stage != Stage::Ended);
    let end = Question {
        title: text.end_question().into(),
        detail: text.end_detail().into(),
        action: text.end_match().into(),
    };
    html! {
        <>
            <Scoreboard columns={cast::columns(snapshot, text)} {length} />
            <div class="room-buttons">
                if !snapshot.score.lines.is_empty() {
                    { picture_button(snapshot, text) }
                }
                if snapshot.is_host() && !snapshot.gathering {
                    <Button label={if is_playing { text.end_later() } else { text.end_match() }} disabled={is_playing}
                        onclick={confirming(room, end, Request::Order(Order::EndMatch))} />
                }
            </div>
        </>
    }
}
