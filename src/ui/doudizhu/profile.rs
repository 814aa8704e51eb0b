//! Choosing the name and the face that the player has at every table.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::core::doudizhu::player::{Name, NameError};
use crate::core::doudizhu::room::Profile;
use crate::core::random;
use crate::platform;
use crate::ui::doudizhu::board::{Character, Figure, Mood, words};
use crate::ui::doudizhu::store;
use crate::ui::kit::language::{Language, texts};
use crate::ui::kit::widgets::{Icon, Look};

texts! {
    name => "名字", "Name";
    face => "头像", "Face";
    name_empty => "请写一个名字", "Please type a name";
    name_too_long(most: usize) => "名字最多 {most} 个字", "A name has at most {most} characters";
}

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
    /// The face of someone who has none yet.
    pub suggested: Character,
    pub onsubmit: Callback<Profile>,
    /// More buttons.
    #[prop_or_default]
    pub children: Html,
}

/// The player's name and face. What they have not chosen yet is a tea, and the `suggested` face.
pub fn usual(suggested: Character, language: Language) -> Profile {
    let persona = store::persona();
    let (chinese, english) = TEAS[random::below(&mut platform::random(), TEAS.len())];
    let tea = Name::new(language.pick(chinese, english)).expect("teas have short names");
    Profile { face: persona.character().unwrap_or(suggested) as u8, name: persona.name.unwrap_or(tea) }
}

/// A face for a guest who has none, which the host and the bots are unlikely to have.
pub fn any_face() -> Character {
    let others = &Character::ALL[3..];
    others[random::below(&mut platform::random(), others.len())]
}

#[component]
pub fn ProfileForm(props: &Props) -> Html {
    let text = use_text();
    let start = use_memo((), |()| usual(props.suggested, text.0));
    let (typed, face) = (use_state(|| start.name.as_str().to_owned()), use_state(|| start.face));
    let name = Name::new(&typed);
    let onsubmit = {
        let (profile, onsubmit) =
            (name.clone().map(|name| Profile { name, face: *face }), props.onsubmit.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            if let Ok(profile) = &profile {
                store::edit_persona(|own| {
                    (own.name, own.face) = (Some(profile.name.clone()), Some(profile.face))
                });
                onsubmit.emit(profile.clone());
            }
        }
    };
    let choice = |(index, character): (u8, Character)| {
        let (face, on) = (face.setter(), index == *face);
        let onclick = move |_| {
            store::edit_persona(|own| own.face = Some(index));
            face.set(index);
        };
        html! {
            <button type="button" aria-label={words::Text(text.0).character(character)} aria-pressed={on.to_string()} {onclick}>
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
        <form class="profile" {onsubmit}>
            <div class="profile-faces" role="group" aria-label={text.face()}>{ for (0..).zip(Character::ALL).map(choice) }</div>
            <label class="profile-name">
                <span>{ text.name() }</span>
                <input class="input" value={String::clone(&typed)} {oninput} autocomplete="off" spellcheck="false"
                    aria-invalid={fault.is_some().to_string()} />
            </label>
            if let Some(fault) = &fault {
                <p class="field-fault" role="alert">{ Icon::Warning.view() }{ fault }</p>
            }
            <div class="profile-buttons">
                <button type="submit" class={props.look.class()} disabled={fault.is_some()}>{ props.action }</button>
                { props.children.clone() }
            </div>
        </form>
    }
}
