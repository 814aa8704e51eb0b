//! A room with no deal on its table: who has come, the invitation, and what will be played.

use std::rc::Rc;

use yew::prelude::*;

use super::cast;
use super::invite::invite;
use super::onward::{self, Onward};
use super::options::{blind_switch, summary};
use super::session::RoomHandle;
use super::sheet::Tab;
use super::status::{strip, tag, tags};
use super::text::{Text, use_text};
use super::trust::{promise, trust_line, verdict};
use crate::core::doudizhu::Seat;
use crate::core::doudizhu::room::Snapshot;
use crate::ui::doudizhu::board::{Figure, Mood};
use crate::ui::kit::cards::use_sound;
use crate::ui::kit::widgets::{Frame, Icon, icon_button};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: RoomHandle,
    pub snapshot: Rc<Snapshot>,
    pub onopen: Callback<Tab>,
}

#[component]
pub fn Lounge(Props { room, snapshot, onopen }: &Props) -> Html {
    let text = use_text();
    // A tap here must already wake the speaker, for the deal to be heard.
    use_sound();
    let watchers = cast::names(snapshot, snapshot.members().filter(|person| person.seat.is_none()), text);
    let actions = icon_button(Icon::People, text.room(), Some(onopen.reform(|_| Tab::People)));
    html! {
        <Frame title={text.title()} felt=true {actions}>
            <div class="room-lounge">
                <div class="room-company">
                    <ul class="room-seats" aria-label={text.seats()}>
                        { for snapshot.settings.rules.seats().all().map(|seat| seat_view(room, snapshot, seat, text)) }
                    </ul>
                    if !watchers.is_empty() {
                        <p class="muted">{ text.watchers(&watchers) }</p>
                    }
                </div>
                <div class="room-side">
                    // In the middle of a match, the way on needs its place.
                    if snapshot.gathering {
                        <section class="panel paper">{ invite(room.invitation, text) }</section>
                    }
                    { trust_line(promise(room, snapshot, text), onopen) }
                </div>
                <div class="room-start">
                    <div class="room-summaries">
                        <button type="button" class="room-summary" onclick={onopen.reform(|_| Tab::Options)}>
                            <b>{ text.options() }</b>
                            <span>{ summary(snapshot.settings, text) }</span>
                            { if snapshot.is_host() { Icon::Edit } else { Icon::Info }.view() }
                        </button>
                        if !snapshot.score.lines.is_empty() {
                            <button type="button" class="room-summary" onclick={onopen.reform(|_| Tab::Score)}>
                                <b>{ if snapshot.gathering { text.last_match() } else { text.score() } }</b>
                            </button>
                        }
                    </div>
                    { blind_switch(room, snapshot, text) }
                    { onward::status(room, snapshot, text).map(|status| html! { <p role="status">{ status }</p> }) }
                    <Onward room={room.clone()} {snapshot} />
                </div>
                { verdict(room, snapshot, text) }
                { strip(room, snapshot, text) }
            </div>
        </Frame>
    }
}

fn seat_view(room: &RoomHandle, snapshot: &Snapshot, seat: Seat, text: Text) -> Html {
    let person = snapshot.at(seat);
    let mood = if person.is_some_and(|person| person.is_here()) { Mood::Happy } else { Mood::Calm };
    html! {
        <li class={classes!(person.is_none().then_some("room-seat-empty"))}>
            { Figure { character: cast::faces(snapshot)[seat], side: None, mood }.view() }
            <span class="seat-plate">
                <span class="seat-name">{ person.map_or(text.empty_seat().into(), |person| cast::member(snapshot, person).name) }</span>
            </span>
            <span class="room-tags">
                { person.map_or_else(|| tag(text.bot_fills(), "tag-idle"), |person| tags(room, person, snapshot.you, text)) }
            </span>
        </li>
    }
}
