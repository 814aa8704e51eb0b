//! 擂台: the eight opponents, the record against each, and the way to the next.

use yew::prelude::*;

use super::text::Text;
use crate::core::doudizhu::player::{History, Persona, Rung};
use crate::ui::doudizhu::board::{Character, Figure, Mood};
use crate::ui::kit::widgets::{Button, Look};

/// `ondare` begins a match against the next opponent. There is none while a match is unfinished.
pub fn ladder(history: &History, persona: &Persona, ondare: Option<Callback<Rung>>, text: Text) -> Html {
    let (beaten, words, career) = (history.ladder().len(), text.words(), text.career());
    let name = |rung: Rung| words.character(persona.sees(rung.character()));
    let figure =
        |rung: Rung, mood| Figure { character: persona.sees(rung.character()), side: None, mood }.view();
    let rival = |rung: Rung| {
        let [won, lost] = history.record_against(rung);
        let (class, mood, state) = match rung.0.cmp(&beaten) {
            std::cmp::Ordering::Less => ("rival-beaten", Mood::Sad, Some(text.beaten())),
            std::cmp::Ordering::Equal => ("rival-next", Mood::Happy, None),
            std::cmp::Ordering::Greater => ("rival-locked", Mood::Calm, Some(text.locked())),
        };
        html! {
            <li {class}>
                { figure(rung, mood) }
                <b>{ name(rung) }</b>
                <small>{ format!("{} · {}", words.level(rung.level()), career.style(rung.character().style())) }</small>
                <small>{ career.record(won, lost) }</small>
                <i>{ state }</i>
            </li>
        }
    };
    html! {
        <>
            if let Some((rung, ondare)) = Rung::after(beaten).zip(ondare) {
                <section class="career-hero felt">
                    <div class="career-cast career-star">{ figure(rung, Mood::Happy) }</div>
                    <p>{ text.ladder_pitch() }</p>
                    <Button label={text.dare_rival(name(rung))} look={Look::Primary} onclick={ondare.reform(move |_| rung)} />
                </section>
            }
            <ol class="rivals">{ for (0..Character::LADDER.len()).map(Rung).map(rival) }</ol>
        </>
    }
}
