//! What holds a room up, and how its people stand.

use yew::prelude::*;

use super::session::{Reach, RoomHandle};
use super::text::Text;
use crate::core::doudizhu::room::{Person, PersonId};
use crate::ui::kit::widgets::{Button, Icon, Look};

/// A strip that says why nothing moves, or nothing.
pub fn trouble(room: &RoomHandle, text: Text) -> Html {
    let (line, stuck) = match room.reach {
        Reach::Online if room.host_is_away => (text.host_away(), false),
        Reach::Online => return Html::default(),
        Reach::Connecting => (text.connecting(), false),
        Reach::Unreachable => (text.unreachable(), true),
        Reach::Unlisted => (text.unlisted(), true),
    };
    let retrying = room.clone();
    html! {
        <div class={classes!("room-trouble", (room.reach == Reach::Connecting).then_some("room-trouble-brief"))}
            role={if stuck { "alert" } else { "status" }}>
            { if stuck { Icon::Warning } else { Icon::Info }.view() }
            <span>{ line }</span>
            if stuck {
                <Button label={text.retry()} look={Look::Primary} onclick={move |_| retrying.retry()} />
            }
        </div>
    }
}

/// Only the host's phone notices who is away, so the others tell that of the host themselves.
pub fn is_away(room: &RoomHandle, person: &Person) -> bool {
    person.away || person.id == PersonId::HOST && room.host_is_away
}

pub fn tag(label: &'static str, kind: &'static str) -> Html {
    html! { <span class={classes!("tag", kind)}>{ label }</span> }
}

/// The tags beside a name, away from the table.
pub fn tags(room: &RoomHandle, person: &Person, you: PersonId, text: Text) -> Html {
    html! {
        <>
            { (person.id == you).then(|| tag(text.you(), "tag-partner")) }
            { (person.id == PersonId::HOST).then(|| tag(text.host(), "tag-doubled")) }
            { person.seat.is_none().then(|| tag(text.watcher(), "")) }
            { is_away(room, person).then(|| tag(text.away(), "tag-idle")) }
        </>
    }
}
