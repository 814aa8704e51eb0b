//! What the host chooses, and the others see.

use yew::prelude::*;

use super::saved::Rooms;
use super::session::RoomHandle;
use super::text::Text;
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::career::Match;
use crate::core::doudizhu::room::{Intent, Order, Settings, Snapshot, Stage};
use crate::ui::doudizhu::house_rules::{Entrances, rule_rows};
use crate::ui::kit::widgets::{labelled, segmented, switch};

pub fn summary(settings: Settings, text: Text) -> String {
    let clock = settings.clock.map_or_else(|| text.no_clock().to_owned(), |seconds| text.per_turn(seconds));
    [text.words().mode(settings.rules.mode), &text.deal_count(settings.deals), &clock].join(" · ")
}

/// A callback that changes the room's settings, and those that the host's next room starts with.
fn changing<T: 'static>(room: &RoomHandle, settings: Settings, change: fn(&mut Settings, T)) -> Callback<T> {
    room.orders(move |value| {
        let mut settings = settings;
        change(&mut settings, value);
        Rooms::edit(|rooms| rooms.settings = settings);
        Order::Configure(settings)
    })
}

pub fn options(room: &RoomHandle, snapshot: &Snapshot, text: Text) -> Html {
    let (now, words) = (snapshot.settings, text.words());
    let open = snapshot.is_host() && room.table.as_ref().is_none_or(|table| table.stage == Stage::Ended);
    let goes_on = !snapshot.gathering && !snapshot.score.is_over();
    let other_table = room.table.as_ref().is_some_and(|table| table.terms.seats() != now.rules.seats());
    let note = match () {
        () if !snapshot.is_host() => Some(text.host_chooses()),
        () if !open => Some(text.fixed_in_play()),
        () if goes_on && other_table => Some(text.other_table()),
        () => (goes_on && snapshot.score.length != now.deals).then(|| text.next_match()),
    };
    let lengths: Vec<_> = Match::LENGTHS.into_iter().zip(["3", "6", "12"]).collect();
    let clocks = [(Some(15), "15"), (Some(30), "30"), (Some(60), "60"), (None, text.no_clock())];
    let levels = Level::ALL.map(|level| (level, words.level(level)));
    html! {
        <>
            { note.map(|note| html! { <p class="notice">{ note }</p> }) }
            <fieldset class="room-options rows" disabled={!open}>
                <Entrances mode={now.rules.mode} onchange={changing(room, now, |it, mode| it.rules.mode = mode)} />
                { labelled(text.deals(), segmented(text.deals(), &lengths, now.deals, changing(room, now, |it, deals| it.deals = deals))) }
                { labelled(text.clock(), segmented(text.clock(), &clocks, now.clock, changing(room, now, |it, clock| it.clock = clock))) }
                { rule_rows(now.rules, &changing(room, now, |it, rules| it.rules = rules), text.0) }
                { labelled(text.level(), segmented(text.level(), &levels, now.level, changing(room, now, |it, level| it.level = level))) }
                { switch(words.counter(), now.counter, changing(room, now, |it, on| it.counter = on)) }
                { switch(text.hints(), now.hints, changing(room, now, |it, on| it.hints = on)) }
            </fieldset>
        </>
    }
}

/// 明牌开始, where the rules have it.
pub fn blind_switch(room: &RoomHandle, snapshot: &Snapshot, text: Text) -> Html {
    let own = snapshot.own().filter(|own| own.seat.is_some() && snapshot.settings.rules.open_hands);
    own.map(|_| switch(text.blind(), room.blind, room.intends(Intent::Blind))).unwrap_or_default()
}
