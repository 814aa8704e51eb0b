//! 猜牌: a game is stopped, and a farmer names the landlord's last cards.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::core::doudizhu::bot::guess::{Guess, Seen};
use crate::core::doudizhu::bot::network::Network;
use crate::core::doudizhu::bot::{Bot, arena};
use crate::core::doudizhu::{Counts, Deal, Game, PlayView, Record, Rules};
use crate::core::random::Random;

/// How many cards the landlord has left, and the partner at least, so that counting alone does not tell.
const LANDLORD_CARDS: std::ops::RangeInclusive<usize> = 3..=5;
const PARTNER_CARDS: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Riddle {
    /// It ends on the turn of the farmer who guesses.
    pub game: Record,
    /// What the bots would name from that seat.
    pub bots: Counts,
}

impl Riddle {
    /// `None` if one more game between experts has no such moment.
    pub fn find(network: &Network, rng: &mut Random) -> Option<Self> {
        let rules = Rules { doubling: false, ..Rules::default() };
        let whole = arena::whole_game(rules, Deal::random(rng), rng.random(), |_| Bot::Expert(network));
        let riddle = |game: Game| {
            let view = game.play_view()?;
            let [landlord, partner] =
                [view.tricks().landlord(), view.partner()?].map(|seat| game.cards_left(seat));
            (LANDLORD_CARDS.contains(&landlord) && partner >= PARTNER_CARDS)
                .then(|| Self { game: game.record().clone(), bots: likeliest(network, &view, landlord) })
        };
        (0..whole.events().len()).map(|step| whole.record().game_after(step)).find_map(riddle)
    }

    /// The landlord's real cards.
    pub fn answer(&self) -> Counts {
        let game = self.game.game();
        game.cards(game.landlord().unwrap_or_default()).counts()
    }

    /// How many of the `named` cards are right.
    pub fn score(&self, named: Counts) -> usize {
        named.len() - named.saturating_sub(self.answer()).len()
    }
}

/// So many `cards`, each as likely as can be to be the landlord's.
fn likeliest(network: &Network, view: &PlayView, cards: usize) -> Counts {
    let guess = Guess::new(&network.reader, &Seen::in_turn(view));
    guess.cards_by_chance(view.tricks().landlord()).into_iter().take(cards).map(|(rank, _)| rank).collect()
}
