//! The characters, drawn from `static/sprites/characters.svg` and from `static/art/company.svg`, which comes later.

use yew::prelude::*;

use crate::core::doudizhu::table::Character;
use crate::ui::kit::sprites::sprite;

impl Character {
    /// The name of its picture.
    pub fn animal(self) -> &'static str {
        ["tiger", "fox", "panda", "rabbit", "pig", "monkey", "ox", "cat", "dragon-lord"][self as usize]
    }

    /// The colour of its own jacket.
    pub fn jacket(self) -> &'static str {
        ["#b5562b", "#8a4b9c", "#2c7a8a", "#d9668c", "#4f8f3f", "#d18a1f", "#56657f", "#5a4aa0", "#c79a2e"]
            [self as usize]
    }

    /// Whose recorded voice it speaks in.
    pub(super) fn voice(self) -> Self {
        match self {
            Self::Tiger | Self::Monkey => Self::Tiger,
            Self::Fox | Self::Rabbit | Self::Cat => Self::Fox,
            Self::Panda | Self::Pig | Self::Ox | Self::Dragon => Self::Panda,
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
            <svg class="figure" color={self.character.jacket()} data-dress={hat.unwrap_or(animal)} data-mood={mood} viewBox="0 0 120 120" aria-hidden="true">
                { sprite(animal, "figure-body") }
                { sprite(mood, "figure-face") }
                { sprite("outfit", "figure-outfit") }
                { hat.map(|hat| sprite(hat, "figure-hat")) }
            </svg>
        }
    }
}
