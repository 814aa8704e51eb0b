//! The felts, card backs and outfits to choose from.

use yew::prelude::*;

use super::text::Text;
use crate::core::doudizhu::player::{History, Persona};
use crate::ui::doudizhu::board::{Character, Figure, Mood};
use crate::ui::doudizhu::career::Prize;
use crate::ui::doudizhu::store;

pub fn wardrobe(history: &History, persona: &Persona, text: Text) -> Html {
    let character = persona.character().unwrap_or(Character::Tiger);
    let choice = |prize @ Prize { kind, look }: Prize| {
        let (is_locked, is_worn) = (!prize.is_unlocked(history), usize::from(persona.looks[kind]) == look);
        let [felt, back, outfit] = [0, 1, 2].map(|own| (own == kind).then(|| look.to_string()));
        let figure = outfit.is_some().then(|| Figure { character, side: None, mood: Mood::Calm }.view());
        html! {
            <button type="button" disabled={is_locked} aria-pressed={is_worn.to_string()}
                onclick={move |_| store::edit_persona(|own| own.looks[kind] = look as u8)}>
                <span class="look own-figure" data-felt={felt} data-back={back} data-outfit={outfit}>{ figure }</span>
                <b>{ prize.name(text.career()) }</b>
                <small>{ prize.terms(text.career()).filter(|_| is_locked) }</small>
            </button>
        }
    };
    html! { <section class="panel stack"><h2>{ text.looks() }</h2><div class="wardrobe">{ for Prize::all().map(choice) }</div></section> }
}
