//! Dou Dizhu against the bots: the lobby, and the games that start from it or from a practice link.

mod hero;
mod lobby;
mod text;
mod unfinished;

use lobby::Lobby;
use text::use_text;
use yew::prelude::*;

use crate::core::doudizhu::player::{Occasion, SavedGame};
use crate::core::doudizhu::{CodeError, Record};
use crate::platform::address;
use crate::ui::doudizhu::seat::{Solo, use_bots};
use crate::ui::doudizhu::store::practice::Practice;
use crate::ui::kit::widgets::warn;

#[component]
pub fn Page() -> Html {
    let text = use_text();
    // The weights load while the player is still in the lobby.
    let bots = use_bots(true);
    let seated = use_state(|| {
        let practice = Practice::from_query(address::token);
        if practice.is_none() && address::query("practice").is_some() {
            let newer = address::token("practice")
                .is_some_and(|code| Record::from_code(&code) == Err(CodeError::Newer));
            warn(if newer { text.newer_link() } else { text.bad_link() });
        }
        practice.map(|it| (SavedGame::new(it.game, it.seat, it.level, Occasion::Free), Some(it.from)))
    });
    let setter = seated.setter();
    match Option::clone(&seated) {
        Some((start, practice_from)) => {
            let onleave = move |()| {
                address::replace_query(&[]);
                setter.set(None);
            };
            html! { <Solo {start} {practice_from} {bots} {onleave} /> }
        }
        None => html! { <Lobby {bots} onsit={move |game| setter.set(Some((game, None)))} /> },
    }
}
