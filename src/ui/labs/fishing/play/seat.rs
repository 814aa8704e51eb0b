//! A kitten, its rod, its name and its pile.

use yew::prelude::*;

use super::round::{Beat, Round};
use super::text::Text;
use super::{Opponent, Shared};
use crate::core::fishing::{Kitten, Outcome};
use crate::ui::kit::cards::Face;
use crate::ui::labs::fishing::art::{Mood, portrait, side};

/// A thicker pile looks no different.
const MAX_BACKS: usize = 16;
/// A catch of this many cards upsets the other kitten.
const BIG_CATCH: usize = 5;

pub fn view(round: &Round, kitten: Kitten, opponent: Opponent, text: Text) -> Html {
    let shared = Shared(text.0);
    let catch = round.showing().filter(|&(_, beat)| beat != Beat::Turning).map(|(play, _)| play);
    let mood = match (round.ending().map(|ending| ending.outcome), catch) {
        (Some(Outcome::Won(winner)), _) if winner != kitten => Mood::Sad,
        (Some(Outcome::Won(_) | Outcome::Endless { .. }), _) => Mood::Happy,
        (_, Some(play)) if play.kitten == kitten => Mood::Happy,
        (_, Some(play)) if play.caught() >= BIG_CATCH => Mood::Sad,
        _ => Mood::Calm,
    };
    let role = (opponent == Opponent::Computer).then(|| [text.you(), shared.computer()][kitten]);
    let active = round.ending().is_none() && round.active() == kitten;
    let haul = catch.filter(|play| play.kitten == kitten);
    let size = round.hand_size(kitten);
    html! {
        <div class={classes!("fishing-seat", side(kitten), active.then_some("fishing-active"))}>
            <div class="fishing-angler">
                <div class={classes!("fishing-rod", haul.map(|_| "fishing-hooked"))}><div class="fishing-line" /></div>
                { portrait(kitten, mood) }
                <p class="fishing-name">{ shared.name(kitten) }<small>{ role }</small></p>
                if let Some(play) = haul {
                    <span class="fishing-haul" aria-hidden="true">{ format!("+{}", play.caught()) }</span>
                }
            </div>
            <div class="fishing-pile">
                for depth in 0..size.min(MAX_BACKS) {
                    <span key={depth} ~style={format!("--depth:{depth}")}>{ Face::Back.view() }</span>
                }
            </div>
            <p class="fishing-count" data-name={shared.name(kitten)}>{ shared.cards(size) }</p>
        </div>
    }
}
