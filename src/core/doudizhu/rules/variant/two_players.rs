//! 二人: two seats and no 3s or 4s. Each grab raises the stake by one, and lets the farmer keep one more card.

use super::Variant;
use crate::core::doudizhu::{Auction, Bidding, Call, Cards, Question, Rank, Rules, Seat, Seats};

const MOST_GRABS: u8 = 4;

pub struct TwoPlayers;

impl Variant for TwoPlayers {
    fn seats(&self) -> Seats {
        Seats::TWO
    }

    fn deck(&self) -> Cards {
        Cards::DECK.at_least(Rank::FIVE)
    }

    fn fit(&self, rules: Rules) -> Rules {
        Rules {
            bidding: Bidding::Grab,
            doubling: false,
            super_doubling: false,
            everyone_doubles: false,
            ..rules
        }
    }

    /// If the first seat declines, the other's call makes it landlord at once.
    fn next_bid(&self, auction: &Auction) -> Option<(Seat, Question)> {
        let question = match auction.said() {
            [] | [(_, Question::Claim, Call::Decline)] => Question::Claim,
            [(.., Call::Decline), ..] | [.., (.., Call::Decline)] => return None,
            _ if auction.grabs() == MOST_GRABS => return None,
            _ => Question::Grab,
        };
        Some((Seats::TWO.after(auction.first(), auction.said().len()), question))
    }

    fn stake(&self, auction: &Auction) -> u8 {
        1 + auction.grabs()
    }

    fn doublings(&self, _auction: &Auction) -> u8 {
        0
    }

    fn handicap(&self, auction: &Auction) -> usize {
        auction.grabs().into()
    }
}
