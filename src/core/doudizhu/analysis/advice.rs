//! What the coach says of a sheet as it stands.

use serde::{Deserialize, Serialize};

use super::{ME, Sheet, Standing};
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::bot::guess::{Guess, Hunch, Seen, hunches};
use crate::core::doudizhu::bot::network::Network;
use crate::core::doudizhu::coach::appraisal::{Appraisal, Depth, Priced};
use crate::core::doudizhu::coach::review::{CallReview, Contrast, Grade};
use crate::core::doudizhu::coach::words::Words;
use crate::core::doudizhu::{Counts, PlayView, Seat, Turn};

const MOST_OPTIONS: usize = 5;
/// A card is probably in a hand from this chance on.
const PROBABLE: f32 = 0.7;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suggestion {
    pub play: Turn,
    /// In percent.
    pub chance: u8,
    /// What speaks for it, or for the best turn over it.
    pub why: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// For a hand alone: whether to bid, and why.
    pub call: Option<(CallReview, String)>,
    /// On the player's turn, the best few, the best first.
    pub options: Vec<Suggestion>,
    /// The cards that each other seat probably holds.
    pub probable: Vec<(Seat, Counts)>,
    pub hunches: Vec<Hunch>,
}

impl Advice {
    /// After the last entry that is right. The chances are those among ordinary players.
    pub fn of(network: &Network, sheet: &Sheet, depth: Depth, words: Words) -> Self {
        let on_turn = |view: &PlayView| Self {
            options: suggestions(network, view, depth, words),
            ..Self::guessed(network, &Seen::in_turn(view))
        };
        match (sheet.position.map(|position| sheet.standing(&position)), sheet.follow().views.pop()) {
            (Some(Ok(Standing::Hidden(view))), _) => on_turn(&view),
            (Some(_), _) => Self::default(),
            (_, Some(view)) => match (view.play_view(), Seen::of(&view).filter(|_| view.turn().is_some())) {
                (Some(view), _) => on_turn(&view),
                (_, Some(seen)) => Self::guessed(network, &seen),
                _ => Self::default(),
            },
            (_, None) => {
                let call = sheet.before_bidding().ok().and_then(|view| {
                    let call = CallReview::of(network, &view, None)?;
                    Some((call.clone(), words.call_hint(&view, call.best)?))
                });
                Self { call, ..Self::default() }
            }
        }
    }

    fn guessed(network: &Network, seen: &Seen) -> Self {
        let guess = Guess::new(&network.reader, seen);
        let probable = |seat| {
            let cards = guess.cards_by_chance(seat).into_iter().take_while(|&(_, chance)| chance >= PROBABLE);
            (seat, cards.map(|(rank, _)| rank).collect())
        };
        Self {
            probable: seen.tricks.seats().others(ME).map(probable).collect(),
            hunches: hunches(&network.reader, seen),
            ..Self::default()
        }
    }
}

fn suggestions(network: &Network, view: &PlayView, depth: Depth, words: Words) -> Vec<Suggestion> {
    let options = Appraisal::new(network, Level::default(), view, depth).options();
    let suggestion = |&option: &Priced| Suggestion {
        play: option.turn,
        chance: option.percent,
        why: if Grade::of_turn(options[0].percent - option.percent).is_fault() {
            words.why(view, &Contrast::among(view, [options[0], option], &options))
        } else {
            words.hint(view, option.turn).unwrap_or_default()
        },
    };
    options.iter().take(MOST_OPTIONS).map(suggestion).collect()
}
