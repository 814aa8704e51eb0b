//! Stock phrases and emoji. Nothing that is typed is ever sent, apart from names.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::cast;
use super::text::{Text, use_text};
use crate::core::doudizhu::room::{PersonId, REMARK_PAUSE, Snapshot, TableView};
use crate::ui::doudizhu::board::{Line, Phrase, use_voice};
use crate::ui::kit::widgets::{Dialog, toast};

/// A remark is sent as its place among these, and then the phrases.
const EMOJI: [&str; 8] = ["😄", "😂", "😭", "😱", "😎", "😴", "☕", "❤️"];
const READING_MS: u32 = 3000;

fn phrase(remark: u8) -> Option<Phrase> {
    Phrase::ALL.get(usize::from(remark).checked_sub(EMOJI.len())?).copied()
}

fn words(remark: u8, text: Text) -> Option<&'static str> {
    EMOJI.get(usize::from(remark)).copied().or_else(|| Some(phrase(remark)?.words(text.0)))
}

/// The remarks that are on show, oldest first.
#[derive(Clone, Default, PartialEq)]
pub struct Said(Vec<(PersonId, u8)>);

impl Reducible for Said {
    /// A new remark, or the end of the oldest.
    type Action = Option<(PersonId, u8)>;

    fn reduce(self: Rc<Self>, new: Self::Action) -> Rc<Self> {
        Self(self.0.iter().copied().skip(new.is_none().into()).chain(new).collect()).into()
    }
}

/// The room, the deal that is in view, and who said what.
type Heard = (Snapshot, Option<Rc<TableView>>, PersonId, u8);

pub struct Talk {
    pub said: Said,
    pub hear: Callback<Heard>,
}

/// Speaks what is heard, and shows it at the speaker's seat, or over the page where that seat is not in view.
#[hook]
pub fn use_talk() -> Talk {
    let (text, voice, said) = (use_text(), use_voice(), use_reducer(Said::default));
    let show = said.dispatcher();
    let hear = Callback::from(move |(snapshot, table, id, remark): Heard| {
        let Some((person, words)) = snapshot.person(id).zip(words(remark, text)) else { return };
        let speaker = cast::member(&snapshot, person);
        if let Some(phrase) = phrase(remark) {
            voice.emit((speaker.character, Line::Phrase(phrase)));
        }
        if table.is_none_or(|table| table.terms.seat_of(id).is_none() || table.outcome.is_some()) {
            return toast(text.says(&speaker.name, words));
        }
        show.dispatch(Some((id, remark)));
        let show = show.clone();
        Timeout::new(READING_MS, move || show.dispatch(None)).forget();
    });
    Talk { said: Said::clone(&said), hear }
}

pub fn bubble(Said(said): &Said, id: PersonId, text: Text) -> Html {
    let latest = said.iter().rfind(|&&(by, _)| by == id).map(|&(_, remark)| {
        let class = classes!("bubble", "room-bubble", phrase(remark).is_none().then_some("room-emoji"));
        html! { <span {class} role="status">{ words(remark, text) }</span> }
    });
    latest.unwrap_or_default()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub open: bool,
    pub onsay: Callback<u8>,
    pub onclose: Callback<()>,
}

/// After a remark it asks for a moment's patience, in which the others read it.
#[component]
pub fn Phrases(Props { open, onsay, onclose }: &Props) -> Html {
    let text = use_text();
    let resting = use_state_eq(|| false);
    use_effect_with((*resting, resting.setter()), |(resting, rest)| {
        let rest = rest.clone();
        let timer = resting.then(|| Timeout::new(REMARK_PAUSE as u32, move || rest.set(false)));
        move || drop(timer)
    });
    if !open {
        return Html::default();
    }
    let choice = |remark: usize| {
        let (onsay, rest) = (onsay.clone(), resting.setter());
        let onclick = onclose.reform(move |_| {
            rest.set(true);
            onsay.emit(remark as u8);
        });
        html! { <button type="button" disabled={*resting} {onclick}>{ words(remark as u8, text) }</button> }
    };
    html! {
        <Dialog title={if *resting { text.talk_soon() } else { text.talk() }} class="room-talk" {onclose}>
            <div class="room-emojis">{ for (0..EMOJI.len()).map(choice) }</div>
            <div class="room-phrases">{ for (EMOJI.len()..).take(Phrase::ALL.len()).map(choice) }</div>
        </Dialog>
    }
}
