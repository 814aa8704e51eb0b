//! What several games add up to: matches, the knock-out, rank, the daily contest, challenges and feats.

mod attempt;
mod challenge;
mod daily;
mod feats;
mod knockout;
mod matches;
mod par;
mod placement;
mod rating;

pub use attempt::{Attempt, Caveat};
pub use challenge::{Challenge, Total};
pub use daily::{Day, Verdict};
pub use feats::{Feat, Feats};
pub use knockout::{Entrant, Knockout};
pub use matches::Match;
pub use par::Par;
pub use placement::{Placement, Slips};
pub use rating::{Rating, Title};

use super::{Bidding, Cap, Deal, Game, Mode, Record, RuleSet, Rules, Seat};

/// A daily game, or a ranked one under 竞技. Without 加倍, no one call outweighs the play.
pub fn contest(deal: Deal) -> Game {
    decisive(Rules { bidding: Bidding::Points, doubling: false, ..Rules::default() }, deal)
}

pub fn ranked(rule_set: RuleSet, deal: Deal) -> Game {
    match rule_set {
        RuleSet::Happy => decisive(rule_set.rules(Mode::Classic, Cap::None), deal),
        RuleSet::Tournament => contest(deal),
    }
}

/// A game that cannot be thrown in, so that all who are compared on it play the same cards.
fn decisive(rules: Rules, deal: Deal) -> Game {
    Game::new(rules, deal.as_last_chance())
}

/// What `seat` won or lost, if it played the game to its end.
pub fn score(record: &Record, seat: Seat) -> Option<i64> {
    let settlement = record.game().settlement()?;
    record.rules().seats().has(seat).then(|| settlement.scores()[seat])
}
