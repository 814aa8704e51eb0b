//! A room before its first deal: who has come, the invitation, and what will be played.

use std::rc::Rc;

use yew::prelude::*;

use super::cast;
use super::invite::invite;
use super::options::{blind_switch, summary};
use super::session::RoomHandle;
use super::sheet::Tab;
use super::status::{tag, tags, trouble};
use super::text::{Text, use_text};
use crate::core::doudizhu::Seat;
use crate::core::doudizhu::room::{Order, Snapshot, Stage};
use crate::ui::doudizhu::board::{Figure, Mood};
use crate::ui::kit::cards::use_sound;
use crate::ui::kit::widgets::{Button, Frame, Icon, Look, icon_button};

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
    let watchers = cast::names(snapshot, snapshot.people.iter().filter(|person| person.seat.is_none()), text);
    let actions = icon_button(Icon::People, text.room(), Some(onopen.reform(|_| Tab::People)));
    html! {
        <Frame title={text.title()} felt=true {actions}>
            <div class="room-lounge">
                <div class="room-company">
                    <ul class="room-seats" aria-label={text.seats()}>
                        { for snapshot.seats().all().map(|seat| seat_view(room, snapshot, seat, text)) }
                    </ul>
                    if !watchers.is_empty() {
                        <p class="muted">{ text.watchers(&watchers) }</p>
                    }
                </div>
                <section class="panel paper">{ invite(room.invitation, text) }</section>
                <div class="room-start">
                    <button type="button" class="room-summary" onclick={onopen.reform(|_| Tab::Options)}>
                        <b>{ text.options() }</b>
                        <span>{ summary(snapshot.settings, text) }</span>
                        { if snapshot.is_host() { Icon::Edit } else { Icon::Info }.view() }
                    </button>
                    { blind_switch(room, snapshot, text) }
                    if snapshot.stage != Stage::Waiting {
                        <p role="status">{ text.shuffling() }</p>
                    } else if snapshot.is_host() {
                        <Button label={text.start()} look={Look::Primary} onclick={room.orders(|_| Order::Start)} />
                    } else {
                        <p role="status">{ text.awaiting_start() }</p>
                    }
                </div>
                { trouble(room, text) }
            </div>
        </Frame>
    }
}

fn seat_view(room: &RoomHandle, snapshot: &Snapshot, seat: Seat, text: Text) -> Html {
    let (player, person) = (&cast::players(snapshot, text)[seat], snapshot.at(seat));
    let mood = if person.is_some() { Mood::Happy } else { Mood::Calm };
    html! {
        <li class={classes!(person.is_none().then_some("room-seat-empty"))}>
            { Figure { character: player.character, side: None, mood }.view() }
            <span class="seat-plate">
                <span class="seat-name">{ person.map_or(text.empty_seat().into(), |_| player.name.clone()) }</span>
            </span>
            <span class="room-tags">
                { person.map_or_else(|| tag(text.bot_fills(), "tag-idle"), |person| tags(room, person, snapshot.you, text)) }
            </span>
        </li>
    }
}
