//! 经典: three seats, one deck, and an auction that goes once round the table.

use super::Variant;
use crate::core::doudizhu::{Auction, Bidding, Question, Seat};

pub struct Classic;

impl Variant for Classic {}

/// In 抢地主, whoever called first may grab once more if another seat has grabbed.
pub fn next_bid(auction: &Auction) -> Option<(Seat, Question)> {
    let seats = auction.rules().seats();
    let turns = auction.bids().count();
    let question = match (auction.rules().bidding, auction.caller()) {
        (Bidding::Points, _) if auction.top_bid() == Question::TOP_BID => return None,
        (Bidding::Points, _) => Question::Bid { above: auction.top_bid() },
        (Bidding::Grab, None) => Question::Claim,
        (Bidding::Grab, Some(caller)) if turns == seats.count() && auction.grabs() > 0 => {
            return Some((caller, Question::Grab));
        }
        (Bidding::Grab, Some(_)) => Question::Grab,
    };
    (turns < seats.count()).then_some((seats.after(auction.first(), turns), question))
}
