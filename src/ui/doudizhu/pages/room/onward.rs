//! The way to the next deal: each player's 再来一局, and the host's word to start without those who are not here.

use std::rc::Rc;

use yew::prelude::*;

use super::cast;
use super::session::RoomHandle;
use super::text::{Text, use_text};
use crate::core::doudizhu::room::{Intent, Order, Settings, Snapshot, Stage};
use crate::core::doudizhu::{Mode, Rules, Seats};
use crate::ui::kit::widgets::{Button, Dialog, Look, Question, ask};

fn is_shuffling(room: &RoomHandle, snapshot: &Snapshot) -> bool {
    snapshot.round > 0 && room.table.as_ref().is_none_or(|table| table.stage != Stage::Ended)
}

/// What the next deal waits for, if not for the reader.
pub fn status(room: &RoomHandle, snapshot: &Snapshot, text: Text) -> Option<String> {
    let has_seat = snapshot.own().is_some_and(|own| own.seat.is_some());
    match cast::names(snapshot, snapshot.awaited().filter(|person| person.id != snapshot.you), text) {
        _ if is_shuffling(room, snapshot) => Some(text.shuffling().to_owned()),
        _ if !has_seat => Some(text.watching(snapshot).to_owned()),
        _ if snapshot.gathering && !snapshot.is_host() => Some(text.awaiting_start().to_owned()),
        _ if !room.ready => None,
        names if names.is_empty() => (!snapshot.is_host()).then(|| text.awaiting_start().to_owned()),
        names => Some(text.awaiting(&names)),
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: RoomHandle,
    pub snapshot: Rc<Snapshot>,
}

/// Two people are offered 二人 before a bot.
#[component]
pub fn Onward(Props { room, snapshot }: &Props) -> Html {
    let text = use_text();
    let choosing = use_state_eq(|| false);
    let choose = choosing.setter();
    let choose = Callback::from(move |open| choose.set(open));
    let (ready, order) = (room.intends(|()| Intent::Ready), room.orders(|order| order));
    let start = choose.reform({
        let ready = ready.clone();
        move |settings: Settings| {
            order.emit(Order::Configure(settings));
            ready.emit(());
            order.emit(Order::Start);
            false
        }
    });
    let settings = snapshot.settings;
    let of_two = Settings { rules: Rules { mode: Mode::TwoPlayers, ..settings.rules }, ..settings };
    let is_pair = snapshot.willing() == 2 && settings.rules.seats() == Seats::THREE;
    let go = if is_pair { choose.reform(|_| true) } else { start.reform(move |_| settings) };
    // 不等了 takes the place of 再来一局, so a double tap must not seat a bot.
    let go_alone = Callback::from({
        let start = start.clone();
        move |_| {
            let (title, detail) = (text.alone_question().into(), text.alone_detail().into());
            let start = start.clone();
            ask(Question { title, detail, action: text.start().into() }, move || start.emit(settings));
        }
    });

    let has_seat = snapshot.own().is_some_and(|own| own.seat.is_some());
    let shuffling = is_shuffling(room, snapshot);
    let awaits_the_absent =
        snapshot.awaited().next().is_some() && snapshot.awaited().all(|person| !person.is_here());
    let (label, onclick, disabled) = match snapshot.is_host() {
        false if !has_seat || snapshot.gathering => return Html::default(),
        true if snapshot.gathering => (text.start(), go, shuffling),
        true if room.needs_start && !shuffling => (text.again(), go, false),
        true if room.ready && awaits_the_absent && snapshot.willing() == 1 => {
            (text.wait_no_more(), go_alone, false)
        }
        true if room.ready && awaits_the_absent => (text.wait_no_more(), go, false),
        _ => (text.again(), ready.reform(|_| ()), room.ready || shuffling),
    };
    html! {
        <>
            <Button {label} look={Look::Primary} {disabled} {onclick} />
            if *choosing && is_pair {
                <Dialog title={text.only_two()} class="room-pair" onclose={choose.reform(|()| false)}>
                    <div>
                        <Button label={text.play_two()} look={Look::Primary} onclick={start.reform(move |_| of_two)} />
                        <p>{ text.play_two_detail() }</p>
                    </div>
                    <div>
                        <Button label={text.add_bot()} onclick={start.reform(move |_| settings)} />
                        <p>{ text.add_bot_detail() }</p>
                    </div>
                </Dialog>
            }
        </>
    }
}
