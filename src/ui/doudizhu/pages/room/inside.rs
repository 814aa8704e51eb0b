//! A device that has a place in a room: which screen it shows, and what it keeps.

use std::rc::Rc;

use yew::prelude::*;

use super::door::Porch;
use super::game::Game;
use super::lounge::Lounge;
use super::profile;
use super::session::{Reach, RoomHandle, use_room};
use super::sheet::{Sheet, Tab};
use super::status::trouble;
use super::talk::use_talk;
use super::text::{Text, use_text};
use crate::core::doudizhu::player::{Aids, FinishedGame, Occasion, Round};
use crate::core::doudizhu::room::{Finished, Invitation, Notice, Out, Request, Snapshot};
use crate::ui::doudizhu::board::{Mood, Stage};
use crate::ui::doudizhu::store::{self, use_options};
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Button, Look};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub invitation: Invitation,
    /// Enters afresh, taking the place back from another tab.
    pub onenter: Callback<()>,
}

#[component]
pub fn Inside(props: &Props) -> Html {
    let (text, options, invitation) = (use_text(), use_options(), props.invitation);
    let talk = use_talk();
    let hear = talk.hear.clone();
    let onnotice = Callback::from(move |(notice, snapshot): (Notice, Option<Snapshot>)| match notice {
        Notice::Finished(finished) => store::keep(finished_game(*finished, invitation, text)),
        Notice::Said(id, remark) => {
            snapshot.into_iter().for_each(|snapshot| hear.emit((snapshot, id, remark)))
        }
    });
    let room = use_room(invitation, onnotice);
    let tab = use_state_eq(|| None::<Tab>);
    let opened = tab.setter();
    let onopen = Callback::from(move |tab| opened.set(tab));
    // A finished deal stays on the table while the next is shuffled.
    let dealt = use_mut_ref(|| None::<Rc<Snapshot>>);

    let Some(room) = room.filter(|room| !room.overtaken) else {
        return html! {
            <Porch heading={text.overtaken()} detail={text.overtaken_detail()} mood={Mood::Calm}>
                <Button label={text.go_on_here()} look={Look::Primary} onclick={props.onenter.reform(|_| ())} />
            </Porch>
        };
    };
    let Some(snapshot) = room.snapshot.clone() else {
        dealt.replace(None);
        onopen.emit(None);
        return room.out.map_or_else(|| knocking(&room, text), |out| outside(&room, out, text));
    };
    if snapshot.view().is_some() {
        dealt.replace(Some(snapshot.clone()));
    }
    let sheet =
        tab.map(|tab| html! { <Sheet room={room.clone()} snapshot={&snapshot} {tab} onopen={&onopen} /> });
    let (dealt, onopen) = (dealt.borrow().clone(), onopen.reform(Some));
    html! {
        <>
            if let Some(snapshot) = dealt {
                <main class="stage-screen">
                    <Stage sideways={options.sideways}>
                        <Game {room} {snapshot} {options} said={talk.said} {onopen} />
                    </Stage>
                </main>
            } else {
                <Lounge {room} {snapshot} {onopen} />
            }
            { sheet }
        </>
    }
}

fn finished_game(finished: Finished, invitation: Invitation, text: Text) -> FinishedGame {
    let Finished { opening, number, deals, record, seat, names, level, autopilot_events, .. } = finished;
    let seats = record.rules().seats();
    let round = Round { id: invitation.id().wrapping_add(opening), deals, number: number.saturating_sub(1) };
    FinishedGame {
        occasion: Occasion::Room(round),
        aids: Aids { autopilot: autopilot_events, ..Aids::default() },
        names: Some(
            names.map(|name| name.map_or_else(|| text.bot().to_owned(), String::from)).0[..seats.count()]
                .to_vec(),
        ),
        ..FinishedGame::new(record, seat, level)
    }
}

fn knocking(room: &RoomHandle, text: Text) -> Html {
    let (heading, detail) = match room.reach {
        Reach::Online if room.host_is_away => (text.host_asleep(), text.host_asleep_detail()),
        Reach::Online | Reach::Connecting => (text.knocking(), text.knocking_detail()),
        Reach::Unreachable | Reach::Unlisted => (text.not_in(), text.not_in_detail()),
    };
    html! {
        <Porch {heading} {detail} mood={Mood::Calm}>
            if matches!(room.reach, Reach::Unreachable | Reach::Unlisted) {
                { trouble(room, text) }
            }
            <Button label={text.stop_waiting()} onclick={room.asks(|_| Request::Leave)} />
        </Porch>
    }
}

fn outside(room: &RoomHandle, out: Out, text: Text) -> Html {
    let (heading, detail) = text.out(out);
    let again = match out {
        Out::Left => Some(text.sit_again()),
        Out::Full | Out::Locked => Some(text.retry()),
        Out::Removed | Out::Closed | Out::OtherVersion => None,
    };
    html! {
        <Porch {heading} {detail} mood={if out == Out::Left { Mood::Calm } else { Mood::Sad }}>
            if let Some(label) = again {
                <Button {label} look={Look::Primary} onclick={room.asks(move |_| Request::Sit(profile::usual(text)))} />
            }
            <a class={Look::Outline.class()} href={Route::Room(String::new()).href()}>{ text.open_own() }</a>
            <a class={Look::Outline.class()} href={Route::History.href()}>{ text.history() }</a>
        </Porch>
    }
}
