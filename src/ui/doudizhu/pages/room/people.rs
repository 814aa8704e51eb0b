//! Who is in the room, and the ways out of it.

use std::rc::Rc;

use yew::prelude::*;

use super::cast;
use super::session::RoomHandle;
use super::status::{knock, tags};
use super::text::{Text, use_text};
use crate::core::doudizhu::room::{Order, Person, Request, Snapshot};
use crate::ui::doudizhu::board::{Figure, Mood};
use crate::ui::doudizhu::profile::ProfileForm;
use crate::ui::kit::widgets::{Button, Icon, Look, Question, ask, icon_button, switch};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: RoomHandle,
    pub snapshot: Rc<Snapshot>,
}

#[component]
pub fn People(Props { room, snapshot }: &Props) -> Html {
    let text = use_text();
    let editing = use_state(|| false);
    let set_editing = editing.setter();
    let edit = Callback::from(move |on| set_editing.set(on));
    if let Some(own) = snapshot.own().filter(|_| *editing) {
        let sit = room.asks(Request::Sit);
        let save = edit.reform(move |profile| {
            sit.emit(profile);
            false
        });
        let suggested = cast::member(snapshot, own).character;
        return html! { <ProfileForm action={text.save()} look={Look::Primary} {suggested} onsubmit={save} /> };
    }
    let (label, title, detail) = match snapshot.is_host() {
        true => (text.close_room(), text.close_question(), text.close_detail()),
        false => (text.leave(), text.leave_question(), text.leave_detail()),
    };
    let leave = Question { title: title.into(), detail: detail.into(), action: label.into() };
    html! {
        <>
            { knock(room, snapshot, text) }
            <div class="rows">
                <ul class="room-people rows">{ for snapshot.members().map(|person| row(room, snapshot, person, &edit, text)) }</ul>
                if snapshot.is_host() {
                    { switch(text.lock(), snapshot.locked, room.orders(Order::Lock)) }
                    { switch(text.vet(), snapshot.vetting, room.orders(Order::Vet)) }
                } else if let Some(&Person { id, watching, .. }) = snapshot.own() {
                    { switch(text.only_watch(), watching, room.asks(move |on| Request::Watch(id, on))) }
                }
            </div>
            <Button {label} onclick={confirming(room, leave, Request::Leave)} />
        </>
    }
}

pub fn confirming(room: &RoomHandle, question: Question, request: Request) -> Callback<MouseEvent> {
    let proceed = room.asks(move |()| request.clone());
    Callback::from(move |_| {
        let proceed = proceed.clone();
        ask(question.clone(), move || proceed.emit(()));
    })
}

fn row(room: &RoomHandle, snapshot: &Snapshot, person: &Person, edit: &Callback<bool>, text: Text) -> Html {
    let member = cast::member(snapshot, person);
    let (id, watching) = (person.id, person.watching);
    let removal = Question {
        title: text.remove_question(&member.name).into(),
        detail: text.remove_detail().into(),
        action: text.remove().into(),
    };
    html! {
        <li>
            { Figure { character: member.character, side: None, mood: Mood::Calm }.view() }
            <b>{ &member.name }</b>
            <span class="room-tags">{ tags(room, person, snapshot.you, text) }</span>
            if person.id == snapshot.you {
                { icon_button(Icon::Edit, text.edit_profile(), Some(edit.reform(|_| true))) }
            } else if snapshot.is_host() {
                if watching || person.seat.is_some() {
                    <Button label={if watching { text.unbench() } else { text.bench() }} look={Look::Quiet}
                        onclick={room.asks(move |_| Request::Watch(id, !watching))} />
                }
                <Button label={text.remove()} look={Look::Quiet}
                    onclick={confirming(room, removal, Request::Order(Order::Remove(person.id)))} />
            }
        </li>
    }
}
