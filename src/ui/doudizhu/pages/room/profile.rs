//! Choosing a name and a face.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::saved::Rooms;
use super::text::{Text, use_text};
use crate::core::doudizhu::room::{Name, NameError, Profile};
use crate::core::random;
use crate::platform;
use crate::ui::doudizhu::board::{Character, Figure, Mood};
use crate::ui::kit::widgets::{Icon, Look};

/// The names that are ready for those who type none.
const TEAS: [(&str, &str); 12] = [
    ("龙井", "Longjing"),
    ("普洱", "Pu’er"),
    ("铁观音", "Oolong"),
    ("碧螺春", "Sencha"),
    ("大红袍", "Red Robe"),
    ("毛尖", "Maojian"),
    ("茉莉", "Jasmine"),
    ("白牡丹", "Peony"),
    ("金骏眉", "Assam"),
    ("竹叶青", "Bamboo"),
    ("祁红", "Keemun"),
    ("抹茶", "Matcha"),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The label of the button that submits.
    pub action: &'static str,
    #[prop_or_default]
    pub look: Look,
    /// Shown as chosen until a face is. At the table, someone who chose none gets one that is free.
    pub suggested: Character,
    pub onsubmit: Callback<Profile>,
    /// More buttons.
    #[prop_or_default]
    pub children: Html,
}

/// The name and the face that this device last used, or a tea and any face.
pub fn usual(text: Text) -> Profile {
    Rooms::load().profile.unwrap_or_else(|| {
        let (chinese, english) = TEAS[random::below(&mut platform::random(), TEAS.len())];
        Profile {
            name: Name::new(text.0.pick(chinese, english)).expect("teas have short names"),
            face: u8::MAX,
        }
    })
}

#[component]
pub fn ProfileForm(props: &Props) -> Html {
    let text = use_text();
    let start = use_memo((), |()| usual(text));
    let (typed, face) = (use_state(|| start.name.as_str().to_owned()), use_state(|| start.face));
    let name = Name::new(&typed);
    let onsubmit = {
        let (profile, onsubmit) =
            (name.clone().map(|name| Profile { name, face: *face }), props.onsubmit.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            if let Ok(profile) = &profile {
                Rooms::edit(|rooms| rooms.profile = Some(profile.clone()));
                onsubmit.emit(profile.clone());
            }
        }
    };
    let chosen = Character::ALL.get(usize::from(*face)).copied().unwrap_or(props.suggested);
    let choice = |(index, character): (u8, Character)| {
        let (face, on) = (face.setter(), character == chosen);
        html! {
            <button type="button" aria-label={text.words().character(character)} aria-pressed={on.to_string()}
                onclick={move |_| face.set(index)}>
                { Figure { character, side: None, mood: if on { Mood::Happy } else { Mood::Calm } }.view() }
            </button>
        }
    };
    let retype = typed.setter();
    let oninput =
        move |event: InputEvent| retype.set(event.target_unchecked_into::<HtmlInputElement>().value());
    let fault = name.err().map(|error| match error {
        NameError::Empty => text.name_empty().to_owned(),
        NameError::TooLong => text.name_too_long(Name::MAX_CHARS),
    });
    html! {
        <form class="room-profile" {onsubmit}>
            <div class="room-faces" role="group" aria-label={text.face()}>{ for (0..).zip(Character::ALL).map(choice) }</div>
            <label class="room-name">
                <span>{ text.name() }</span>
                <input class="input" value={String::clone(&typed)} {oninput} autocomplete="off" spellcheck="false"
                    aria-invalid={fault.is_some().to_string()} />
            </label>
            if let Some(fault) = &fault {
                <p class="field-fault" role="alert">{ Icon::Warning.view() }{ fault }</p>
            }
            <div class="room-buttons">
                <button type="submit" class={props.look.class()} disabled={fault.is_some()}>{ props.action }</button>
                { props.children.clone() }
            </div>
        </form>
    }
}
