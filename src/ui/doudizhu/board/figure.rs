//! The three characters, drawn from `static/sprites/characters.svg`.

use yew::prelude::*;

use crate::core::doudizhu::table::Character;
use crate::ui::kit::sprites::sprite;

impl Character {
    /// The name of its picture and of its voice.
    pub fn animal(self) -> &'static str {
        match self {
            Self::Tiger => "tiger",
            Self::Fox => "fox",
            Self::Panda => "panda",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Landlord,
    Farmer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Happy,
    Sad,
    Startled,
}

/// A character, dressed for its side once it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub character: Character,
    pub side: Option<Side>,
    pub mood: Mood,
}

impl Figure {
    pub fn view(self) -> Html {
        let animal = self.character.animal();
        let mood = match self.mood {
            Mood::Calm => "calm",
            Mood::Happy => "happy",
            Mood::Sad => "sad",
            Mood::Startled => "startled",
        };
        let hat = self.side.map(|side| if side == Side::Landlord { "landlord" } else { "farmer" });
        html! {
            <svg class="figure" data-dress={hat.unwrap_or(animal)} data-mood={mood} viewBox="0 0 120 120" aria-hidden="true">
                { sprite(animal, "figure-body") }
                { sprite(mood, "figure-face") }
                { hat.map(|hat| sprite(hat, "figure-hat")) }
            </svg>
        }
    }
}
