//! Stock phrases, emoji, flowers and eggs, and the bots' answers. Nothing that is typed is ever said.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::voice::Banter;
use super::{Character, Line, Phrase, Place, use_voice};
use crate::core::doudizhu::room::REMARK_PAUSE;
use crate::core::doudizhu::{BySeat, Seat, Seats};
use crate::ui::kit::language::{Language, texts};
use crate::ui::kit::widgets::Dialog;

texts! {
    talk_to(name: &str) => "跟{name}聊两句", "Talk to {name}";
    soon => "稍等一下再说…", "One moment…";
    flower => "送花", "Flower";
    egg => "扔鸡蛋", "Egg";
    flower_from(name: &str) => "{name}送来一朵花", "A flower from {name}";
    egg_from(name: &str) => "{name}扔来一个鸡蛋", "An egg from {name}";
}

const EMOJI: [&str; 8] = ["😄", "😂", "😭", "😱", "😎", "😴", "☕", "❤️"];
const FIRST_GIFT: usize = EMOJI.len() + Phrase::ALL.len();
const READING_MS: u32 = 3000;
/// A bot answers once a gift has landed.
const ANSWER_MS: u32 = 800;

/// As rooms send it: a place among the emoji, then the phrases, and then a flower and an egg for each seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Talk(pub u8);

impl Talk {
    pub fn phrase(self) -> Option<Phrase> {
        Phrase::ALL.get(usize::from(self.0).checked_sub(EMOJI.len())?).copied()
    }

    pub fn words(self, language: Language) -> Option<&'static str> {
        EMOJI.get(usize::from(self.0)).copied().or_else(|| Some(self.phrase()?.words(language)))
    }

    /// Whom it is thrown at, and whether it is an egg.
    pub fn gift(self) -> Option<(Seat, bool)> {
        let gift = usize::from(self.0).checked_sub(FIRST_GIFT)?;
        Some((*Seat::ALL.get(gift / 2)?, gift % 2 == 1))
    }

    /// What a bot makes of it.
    fn answer(self) -> Option<Banter> {
        match self.gift() {
            Some((_, is_egg)) => Some(if is_egg { Banter::Egged } else { Banter::Flattered }),
            None => self.phrase()?.answer(),
        }
    }
}

/// Who says what at a table.
pub struct Speech {
    pub talk: Talk,
    pub by: Seat,
    pub name: AttrValue,
    pub voice: Character,
    /// The bot that answers it.
    pub listener: Option<(Seat, Character)>,
}

#[derive(Clone, PartialEq)]
enum Shown {
    Words(&'static str),
    /// Its thrower, whether it is an egg, and what a screen reader says.
    Gift(Seat, bool, String),
}

/// What is on show at the seats, oldest first, each with a number of its own.
#[derive(Clone, Default, PartialEq)]
pub struct Said(Vec<(u32, Seat, Shown)>);

impl Said {
    /// The latest words at `seat`, and its gifts, as `viewer` sees them.
    pub fn at(&self, seat: Seat, viewer: Seat, seats: Seats) -> Html {
        let here = self.0.iter().filter(|(_, at, _)| *at == seat);
        let latest =
            here.clone().rfind(|(.., shown)| matches!(shown, Shown::Words(_))).map(|(number, ..)| *number);
        let view = |(number, _, shown): &(u32, Seat, Shown)| match *shown {
            Shown::Words(words) => (Some(*number) == latest).then(|| {
                let class = classes!("bubble", "talk-bubble", EMOJI.contains(&words).then_some("talk-emoji"));
                html! { <span key={*number} {class} role="status">{ words }</span> }
            }),
            Shown::Gift(by, is_egg, ref label) => Some(html! {
                <span key={*number} class={classes!("gift", is_egg.then_some("gift-egg"))} role="img" aria-label={label.clone()}
                    data-thrower={Place::of(by, viewer, seats).name()} />
            }),
        };
        here.filter_map(view).collect()
    }
}

/// What is on show, and the means to speak it and show it for a while.
#[hook]
pub fn use_talk() -> (Said, Callback<Speech>) {
    let (text, say, redraw) = (use_text(), use_voice(), use_force_update());
    let state = use_mut_ref(|| (0, Said::default()));
    let said = state.borrow().1.clone();
    let show = Callback::from(move |(seat, shown)| {
        let number = state.borrow().0 + 1;
        state.borrow_mut().0 = number;
        state.borrow_mut().1.0.push((number, seat, shown));
        redraw.force_update();
        let (state, redraw) = (state.clone(), redraw.clone());
        let end = move || {
            state.borrow_mut().1.0.retain(|(other, ..)| *other != number);
            redraw.force_update();
        };
        Timeout::new(READING_MS, end).forget();
    });
    let hear = Callback::from(move |Speech { talk, by, name, voice, listener }| {
        if let Some(phrase) = talk.phrase() {
            say.emit((voice, Line::Phrase(phrase)));
        }
        if let Some(words) = talk.words(text.0) {
            show.emit((by, Shown::Words(words)));
        }
        if let Some((at, is_egg)) = talk.gift() {
            show.emit((
                at,
                Shown::Gift(by, is_egg, if is_egg { text.egg_from(&name) } else { text.flower_from(&name) }),
            ));
        }
        if let Some(((seat, character), banter)) = listener.zip(talk.answer()) {
            let show = show.clone();
            Timeout::new(ANSWER_MS, move || show.emit((seat, Shown::Words(banter.words(character, text.0)))))
                .forget();
        }
    });
    (said, hear)
}

/// Lies over the face at a seat. `name` is whose it is, unless it is the player's own.
pub fn face_button(name: Option<&str>, onclick: Callback<MouseEvent>, language: Language) -> Html {
    let label = name
        .map_or_else(|| language.pick("说句话", "Say something").into(), |name| Text(language).talk_to(name));
    html! { <button type="button" class={classes!("seat-face", name.is_none().then_some("seat-face-own"))} aria-label={label} aria-haspopup="dialog" {onclick} /> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The seat whose face was tapped, while the sheet is open.
    pub tapped: Option<Seat>,
    /// Nothing can be thrown at this seat, nor by someone who has none.
    pub own: Option<Seat>,
    pub names: BySeat<AttrValue>,
    pub onsay: Callback<Talk>,
    pub onclose: Callback<()>,
}

/// After each choice it asks for a moment's patience, in which the others read it.
#[component]
pub fn TalkSheet(Props { tapped, own, names, onsay, onclose }: &Props) -> Html {
    let text = use_text();
    let resting = use_state_eq(|| false);
    let Some(tapped) = *tapped else { return Html::default() };
    let choice = |number: usize, label: Option<&'static str>| {
        let (talk, onsay, rest) = (Talk(number as u8), onsay.clone(), resting.setter());
        let onclick = onclose.reform(move |_| {
            let rest = rest.clone();
            rest.set(true);
            Timeout::new(REMARK_PAUSE as u32, move || rest.set(false)).forget();
            onsay.emit(talk);
        });
        html! { <button type="button" disabled={*resting} {onclick}>{ label.or(talk.words(text.0)) }</button> }
    };
    let gift = own.is_some_and(|own| own != tapped).then_some(FIRST_GIFT + 2 * tapped.index());
    let title = match gift {
        _ if *resting => text.soon().into(),
        Some(_) => text.talk_to(&names[tapped]),
        None => super::words::Text(text.0).talk().into(),
    };
    html! {
        <Dialog {title} class="talk" {onclose}>
            if let Some(gift) = gift {
                <div class="talk-gifts">{ choice(gift, Some(text.flower())) }{ choice(gift + 1, Some(text.egg())) }</div>
            }
            <div class="talk-phrases">{ for (EMOJI.len()..FIRST_GIFT).map(|number| choice(number, None)) }</div>
            <div class="talk-emojis">{ for (0..EMOJI.len()).map(|number| choice(number, None)) }</div>
        </Dialog>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn earlier_numbers_keep_their_meaning_and_unknown_ones_have_none() {
        let read = |number| (Talk(number).words(Language::Chinese), Talk(number).gift());
        assert_eq!([6, 9].map(read), [(Some("☕"), None), (Some("快点吧，茶都凉了"), None)]);
        assert_eq!(
            [16, 21].map(read),
            [(None, Some((Seat::ALL[0], false))), (None, Some((Seat::ALL[2], true)))]
        );
        assert!((22..=u8::MAX).all(|number| read(number) == (None, None) && Talk(number).answer().is_none()));
    }
}
