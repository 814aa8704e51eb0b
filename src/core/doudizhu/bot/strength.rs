//! Bidding by the rule of thumb that people use: count the big cards.

use super::Planner;
use crate::core::doudizhu::{Auction, Call, Counts, Mode, Question, Rank, Seats, Showing, View};

/// Points for bombs, jokers, 2s and aces. An average hand of 17 has about 5.5.
pub fn big_cards(hand: Counts) -> f32 {
    let worth = [(Rank::ACE, 0.6), (Rank::TWO, 1.7), (Rank::SMALL_JOKER, 2.3), (Rank::BIG_JOKER, 3.2)];
    worth.iter().map(|&(rank, points)| hand.count(rank) as f32 * points).sum::<f32>()
        + 2.5 * hand.bombs() as f32
}

/// [`big_cards`], and more for a hand that goes out in few turns.
pub fn planned(view: &View) -> f32 {
    const USUAL_TURNS: f32 = 6.5;
    let mut planner = Planner::default();
    let hand = planner.settle(view.hand().counts(), view.wild());
    big_cards(hand) + 0.6 * (USUAL_TURNS - planner.plan(hand).turns() as f32)
}

/// How many points more than in the classic game an average hand has, which its rivals have too.
fn inflation(view: &View) -> f32 {
    let unshuffled = if view.rules().mode.is_unshuffled() { 3.8 } else { 0.0 };
    let short_deck = if view.seats() == Seats::TWO { 1.5 } else { 0.0 };
    unshuffled + short_deck + 2.5 * view.wild().ranks().count() as f32
}

/// The points that a bot gives up to open the bidding, which grow with each seat that has refused to.
/// Nobody sits down to watch the cards being dealt again.
pub fn impatience(auction: &Auction) -> f32 {
    let said = auction.said();
    if said.iter().all(|&(.., call)| call == Call::Decline) { 0.7 + said.len() as f32 } else { 0.0 }
}

/// The answer for a hand of `points`, on the scale of [`big_cards`].
pub fn call(view: &View, points: f32) -> Call {
    let (auction, points) = (view.auction(), points - inflation(view));
    let accept_from = |least: f32| if points >= least { Call::Accept } else { Call::Decline };
    let double_from = |least: f32| {
        if view.rules().super_doubling && points >= least + 3.0 { Call::Super } else { accept_from(least) }
    };
    let opening = 5.0 - 1.8 * impatience(auction);
    match auction.pending().map(|(_, question)| question) {
        Some(Question::Bid { above }) => {
            let bid = [opening, 6.0, 8.5].iter().filter(|&&least| points >= least).count() as u8;
            if bid > above { Call::Bid(bid) } else { Call::Decline }
        }
        Some(Question::Claim) => accept_from(opening),
        Some(Question::Grab) => accept_from(6.0 + f32::from(auction.grabs())),
        Some(Question::Double) if view.landlord() == Some(view.seat()) => double_from(10.0),
        Some(Question::Double) => double_from(6.5),
        Some(Question::Redouble) => double_from(11.0),
        None => Call::Decline,
    }
}

/// Whether to show the hand. It gives the rivals an edge for nothing once another has raised the stake as far.
pub fn shows(view: &View, showing: Showing) -> bool {
    let spread = if view.rules().mode == Mode::Classic { 0.0 } else { 2.5 };
    showing.factor() > view.multipliers().shown && planned(view) - inflation(view) >= 14.0 + spread
}
