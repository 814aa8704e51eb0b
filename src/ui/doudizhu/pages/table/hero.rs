//! The shop sign, with the player between the chosen level's opponents, and what those are known for.

use yew::prelude::*;

use super::text::use_text;
use crate::core::doudizhu::Seats;
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::player::{Persona, Rung};
use crate::ui::doudizhu::board::{Character, Figure, Mood};
use crate::ui::doudizhu::career;
use crate::ui::doudizhu::store::use_history;
use crate::ui::kit::widgets::use_painted;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub seats: Seats,
    pub level: Level,
    pub persona: Persona,
}

/// The pictures cost more to draw than all the rest, and so come a frame later.
#[component]
pub fn Hero(Props { seats, level, persona }: &Props) -> Html {
    let (text, painted, history) = (use_text(), use_painted(), use_history());
    let (words, career) = (text.seat().words(), career::words::Text(text.0));
    let [right, left] = Rung::at(*level);
    let figure = |character, mood| Figure { character, side: None, mood }.view();
    let rival = |rung: Rung| figure(persona.sees(rung.character()), Mood::Calm);
    let about = |rung: Rung| {
        let record =
            history.as_ref().map(|history| history.record_against(rung)).filter(|&record| record != [0, 0]);
        html! {
            <li>
                <b>{ words.character(persona.sees(rung.character())) }{ record.map(|[won, lost]| html! { <i>{ " " }{ career.record(won, lost) }</i> }) }</b>
                { " " }{ career.style(rung.character().style()) }
            </li>
        }
    };
    html! {
        <div class="lobby-hero">
            <h1>{ words.title() }</h1>
            <div class="lobby-cast">
                if painted {
                    <span>{ (*seats == Seats::THREE).then(|| rival(left)) }</span>
                    <span class="own-figure">{ figure(persona.character().unwrap_or(Character::Tiger), Mood::Happy) }</span>
                    <span>{ rival(right) }</span>
                }
            </div>
            <ul class="lobby-opponents">{ (*seats == Seats::THREE).then(|| about(left)) }{ about(right) }</ul>
        </div>
    }
}
