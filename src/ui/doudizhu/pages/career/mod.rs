//! The pages of rank, the ladder, matches, the daily contest, challenges, and achievements with what they unlock.

pub mod achievements;
mod calendar;
pub mod challenge;
mod comparison;
pub mod daily;
mod due;
mod knockout;
mod ladder;
pub mod matches;
mod par;
mod picture;
pub mod rank;
mod sharing;
mod summary;
mod text;
mod wardrobe;

pub use due::Due;
use yew::prelude::*;

use crate::core::doudizhu::player::{Played, SavedGame};
use crate::ui::doudizhu::seat::Solo;
use crate::ui::doudizhu::store::link::Link;
use crate::ui::kit::cards::use_sound;
use crate::ui::kit::figures::signed;

/// A page's table while the player sits at it, and the means to sit down.
///
/// After a game the player goes on to the one that `next` gives, or else back to the page.
#[hook]
fn use_table(next: Callback<(), Option<SavedGame>>) -> (Option<Html>, Callback<Option<SavedGame>>) {
    // The tap that starts a game must already wake the speaker, for the deal to be heard.
    use_sound();
    let seated = use_state(|| None);
    let setter = seated.setter();
    let sit = Callback::from(move |game| setter.set(game));
    let table = |start: SavedGame| html! { <Solo {start} {next} onleave={sit.reform(|()| None)} /> };
    (Option::clone(&seated).map(table), sit)
}

/// A game's score, as the way to its replay. One that is `marked` has a star.
fn score_link(game: &Played, marked: bool) -> Html {
    html! { <a href={Link::to(&game.game()).href()}>{ signed(game.facts.score()) }{ summary::star(marked) }</a> }
}
