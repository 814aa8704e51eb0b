//! How the kittens and their cards look.

use yew::prelude::*;

use crate::core::doudizhu::Suit;
use crate::core::fishing::{Card, Kitten};
use crate::ui::kit::chart::Ink;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Happy,
    Sad,
}

/// The class that gives an element, and all inside it, one kitten's colour, picture and places.
pub fn side(kitten: Kitten) -> &'static str {
    ["fishing-first", "fishing-second"][kitten]
}

pub fn portrait(kitten: Kitten, mood: Mood) -> Html {
    let mood = match mood {
        Mood::Calm => "calm",
        Mood::Happy => "happy",
        Mood::Sad => "sad",
    };
    html! { <span class={classes!("fishing-kitten", side(kitten))} data-mood={mood} /> }
}

/// The rules know no suits, so the cards of one rank take them in turn.
pub fn suit(card: Card) -> Suit {
    const SUITS: [Suit; 4] = [Suit::Hearts, Suit::Spades, Suit::Diamonds, Suit::Clubs];
    SUITS[(card.rank.index() + usize::from(card.copy)) % SUITS.len()]
}

/// A kitten's line in charts.
pub fn ink(kitten: Kitten) -> Ink {
    [Ink::Vermilion, Ink::Indigo][kitten]
}
