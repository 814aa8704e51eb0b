//! Everything said before the first card: 叫分 or 抢地主, then 加倍. All of it is public.

use serde::{Deserialize, Serialize};

use super::{BySeat, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Bidding {
    /// 叫分.
    #[default]
    Points,
    /// 抢地主.
    Grab,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    pub bidding: Bidding,
    /// Whether 加倍 is played.
    pub doubling: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { bidding: Bidding::Points, doubling: true }
    }
}

/// What a seat is asked on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// 叫分: pass, or bid more than `above`, up to 3.
    Bid { above: u8 },
    /// 叫地主 or 不叫.
    Claim,
    /// 抢地主 or 不抢.
    Grab,
    /// 加倍 or 不加倍, of a farmer.
    Double,
    /// The same of the landlord, once a farmer has doubled.
    Redouble,
}

/// An answer to a [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Call {
    /// 不叫, 不抢 or 不加倍.
    Decline,
    /// 叫地主, 抢地主 or 加倍.
    Accept,
    /// 1 to 3 points.
    Bid(u8),
}

impl Question {
    pub const TOP_BID: u8 = 3;

    /// The legal answers, [`Call::Decline`] first.
    pub fn answers(self) -> Vec<Call> {
        match self {
            Self::Bid { above } => {
                std::iter::once(Call::Decline).chain((above + 1..=Self::TOP_BID).map(Call::Bid)).collect()
            }
            _ => vec![Call::Decline, Call::Accept],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Auction {
    rules: Rules,
    first: Seat,
    last_chance: bool,
    said: Vec<(Seat, Question, Call)>,
}

impl Auction {
    /// With `last_chance`, `first` becomes landlord if all pass.
    pub fn new(rules: Rules, first: Seat, last_chance: bool) -> Self {
        Self { rules, first, last_chance, said: Vec::new() }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether the first seat becomes landlord if all pass.
    pub fn is_last_chance(&self) -> bool {
        self.last_chance
    }

    /// Every answer so far, in order.
    pub fn said(&self) -> &[(Seat, Question, Call)] {
        &self.said
    }

    /// Who is asked what now; `None` once the auction is over.
    pub fn pending(&self) -> Option<(Seat, Question)> {
        self.pending_bid().or_else(|| self.pending_double())
    }

    /// Takes the answer to the pending question; `false` if it is not a legal one.
    #[must_use]
    pub fn answer(&mut self, call: Call) -> bool {
        let pending = self.pending().filter(|(_, question)| question.answers().contains(&call));
        self.said.extend(pending.map(|(seat, question)| (seat, question, call)));
        pending.is_some()
    }

    /// Known once bidding has ended, unless all passed.
    pub fn landlord(&self) -> Option<Seat> {
        if self.pending_bid().is_some() {
            return None;
        }
        self.offers().last().map(|&(seat, ..)| seat).or(self.last_chance.then_some(self.first))
    }

    /// The highest bid; 1 in 抢地主, and before any bid.
    pub fn bid(&self) -> u8 {
        self.top_bid().max(1)
    }

    /// How many times 抢 has doubled the stake.
    pub fn grabs(&self) -> u8 {
        self.offers().filter(|(_, question, _)| *question == Question::Grab).count() as u8
    }

    /// Which farmers doubled, and whether the landlord redoubled.
    pub fn doubled(&self) -> BySeat<bool> {
        BySeat::from_fn(|seat| {
            [Question::Double, Question::Redouble]
                .iter()
                .any(|&asked| self.said.contains(&(seat, asked, Call::Accept)))
        })
    }

    fn bids(&self) -> impl Iterator<Item = &(Seat, Question, Call)> {
        self.said.iter().filter(|(_, question, _)| !matches!(question, Question::Double | Question::Redouble))
    }

    /// The answers that asked to be landlord.
    fn offers(&self) -> impl Iterator<Item = &(Seat, Question, Call)> {
        self.bids().filter(|(.., call)| *call != Call::Decline)
    }

    fn top_bid(&self) -> u8 {
        match self.offers().last() {
            Some(&(.., Call::Bid(points))) => points,
            _ => 0,
        }
    }

    fn pending_bid(&self) -> Option<(Seat, Question)> {
        let turns = self.bids().count();
        let seat = self.first.after(turns);
        match (self.rules.bidding, self.offers().next()) {
            (Bidding::Points, _) => {
                let above = self.top_bid();
                (turns < 3 && above < Question::TOP_BID).then_some((seat, Question::Bid { above }))
            }
            (Bidding::Grab, None) => (turns < 3).then_some((seat, Question::Claim)),
            (Bidding::Grab, Some(_)) if turns < 3 => Some((seat, Question::Grab)),
            (Bidding::Grab, Some(&(caller, ..))) => {
                (turns == 3 && self.grabs() > 0).then_some((caller, Question::Grab))
            }
        }
    }

    fn pending_double(&self) -> Option<(Seat, Question)> {
        let landlord = self.landlord().filter(|_| self.rules.doubling)?;
        match self.said.len() - self.bids().count() {
            turns @ (0 | 1) => Some((landlord.after(turns + 1), Question::Double)),
            2 if self.doubled().0.contains(&true) => Some((landlord, Question::Redouble)),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Call::{Accept, Bid, Decline};
    use super::*;

    const SEATS: [Seat; 3] = Seat::ALL;

    fn after(bidding: Bidding, doubling: bool, calls: &[Call]) -> Auction {
        let mut auction = Auction::new(Rules { bidding, doubling }, SEATS[1], false);
        for &call in calls {
            assert!(auction.answer(call), "{call:?} after {:?}", auction.said);
        }
        auction
    }

    #[test]
    fn points_go_one_round_and_three_ends_it() {
        let round = after(Bidding::Points, false, &[Bid(1), Bid(2), Decline]);
        assert_eq!((round.pending(), round.landlord(), round.bid()), (None, Some(SEATS[2]), 2));
        let top = after(Bidding::Points, false, &[Bid(3)]);
        assert_eq!((top.pending(), top.landlord(), top.bid()), (None, Some(SEATS[1]), 3));
        for call in [Bid(0), Bid(2), Bid(4), Accept] {
            assert!(!after(Bidding::Points, false, &[Bid(2)]).answer(call));
        }
    }

    #[test]
    fn the_caller_gets_the_last_grab_only_if_someone_grabbed() {
        let alone = after(Bidding::Grab, false, &[Accept, Decline, Decline]);
        assert_eq!((alone.pending(), alone.landlord(), alone.grabs()), (None, Some(SEATS[1]), 0));
        let contested = after(Bidding::Grab, false, &[Decline, Accept, Accept]);
        assert_eq!(contested.pending(), Some((SEATS[2], Question::Grab)));
        let yielded = after(Bidding::Grab, false, &[Decline, Accept, Accept, Decline]);
        assert_eq!((yielded.pending(), yielded.landlord(), yielded.grabs()), (None, Some(SEATS[0]), 1));
        let all = after(Bidding::Grab, false, &[Accept; 4]);
        assert_eq!((all.pending(), all.landlord(), all.bid(), all.grabs()), (None, Some(SEATS[1]), 1, 3));
    }

    #[test]
    fn all_passing_finds_a_landlord_only_on_the_last_chance() {
        for bidding in [Bidding::Points, Bidding::Grab] {
            let mut passed = after(bidding, true, &[Decline; 3]);
            assert_eq!((passed.pending(), passed.landlord()), (None, None));
            passed.last_chance = true;
            assert_eq!((passed.landlord(), passed.bid()), (Some(SEATS[1]), 1));
        }
    }

    #[test]
    fn the_landlord_may_redouble_only_after_a_double() {
        assert_eq!(after(Bidding::Points, true, &[Bid(3), Decline, Decline]).pending(), None);
        let doubled = after(Bidding::Points, true, &[Bid(3), Accept, Decline]);
        assert_eq!(doubled.pending(), Some((SEATS[1], Question::Redouble)));
        assert_eq!(doubled.doubled(), BySeat([false, false, true]));
    }
}
