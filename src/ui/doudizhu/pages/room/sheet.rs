//! The dialog about the room: its people, its score, its options and its invitation.

use std::rc::Rc;

use yew::prelude::*;

use super::cast;
use super::invite::invite;
use super::options::options;
use super::people::People;
use super::session::RoomHandle;
use super::text::use_text;
use crate::core::doudizhu::room::Snapshot;
use crate::ui::doudizhu::career::Scoreboard;
use crate::ui::kit::widgets::{Dialog, segmented};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    People,
    Score,
    Options,
    Invite,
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
        Tab::People => html! { <People room={room.clone()} {snapshot} /> },
        Tab::Score => {
            html! { <Scoreboard score={snapshot.score.clone()} seats={snapshot.seats()} players={cast::players(snapshot, text)} own={snapshot.seat()} /> }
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
