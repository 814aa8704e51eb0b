//! Bidding by the rule of thumb that people use: count the big cards.

use crate::core::doudizhu::{AuctionView, Call, Hand, Question, Rank};

/// Points for bombs, jokers, 2s and aces. An average hand of 17 has about 5.5.
pub fn big_cards(hand: Hand) -> f32 {
    let worth = [(Rank::ACE, 0.6), (Rank::TWO, 1.7), (Rank::SMALL_JOKER, 2.3), (Rank::BIG_JOKER, 3.2)];
    worth.iter().map(|&(rank, points)| hand.count(rank) as f32 * points).sum::<f32>()
        + 2.5 * hand.bombs() as f32
}

/// The answer for a hand of `points`, on the scale of [`big_cards`].
pub fn call(view: &AuctionView, points: f32) -> Call {
    let accept_from = |least: f32| if points >= least { Call::Accept } else { Call::Decline };
    match view.auction.pending().map(|(_, question)| question) {
        Some(Question::Bid { above }) => {
            let bid = [5.5, 7.0, 8.5].iter().filter(|&&least| points >= least).count() as u8;
            if bid > above { Call::Bid(bid) } else { Call::Decline }
        }
        Some(Question::Claim) => accept_from(6.0),
        Some(Question::Grab) => accept_from(7.5 + f32::from(view.auction.grabs())),
        Some(Question::Double) => accept_from(8.0),
        Some(Question::Redouble) => accept_from(12.0),
        None => Call::Decline,
    }
}
