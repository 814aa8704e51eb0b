//! Everything said before the first card: 叫分 or 抢地主, then 加倍. All of it is public.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{BySeat, Illegal, Multipliers, Rules, Seat};

/// Four to find the landlord, and three for 加倍.
const MOST_CALLS: usize = 7;

/// What a seat is asked on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Question {
    /// 叫分: pass, or bid more than `above`, up to 3.
    Bid { above: u8 },
    /// 叫地主 or 不叫.
    Claim,
    /// 抢地主 or 不抢.
    Grab,
    /// 加倍 or 不加倍: of a farmer, and of the landlord where everyone doubles.
    Double,
    /// Elsewhere the same of the landlord, once a farmer has doubled.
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
    /// 超级加倍.
    Super,
}

impl Question {
    pub const TOP_BID: u8 = 3;

    /// Whether it is asked once the landlord is known.
    pub fn is_doubling(self) -> bool {
        matches!(self, Self::Double | Self::Redouble)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Auction {
    rules: Rules,
    first: Seat,
    last_chance: bool,
    said: ArrayVec<(Seat, Question, Call), MOST_CALLS>,
}

impl Auction {
    /// With `last_chance`, `first` becomes landlord if all pass.
    pub fn new(rules: Rules, first: Seat, last_chance: bool) -> Self {
        Self { rules, first, last_chance, said: ArrayVec::new() }
    }

    /// Lets `seat` bid first, for having shown its hand first.
    pub(super) fn start_with(&mut self, seat: Seat) {
        self.first = seat;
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

    /// As it stood before the answer at `place`.
    pub fn before(&self, place: usize) -> Self {
        Self { said: self.said.iter().copied().take(place).collect(), ..*self }
    }

    /// Who is asked what now; `None` once the auction is over.
    pub fn pending(&self) -> Option<(Seat, Question)> {
        self.pending_bid().or_else(|| self.pending_double())
    }

    /// The legal answers to the pending question, [`Call::Decline`] first.
    pub fn answers(&self) -> Vec<Call> {
        match self.pending() {
            None => Vec::new(),
            Some((_, Question::Bid { above })) => {
                std::iter::once(Call::Decline).chain((above + 1..=Question::TOP_BID).map(Call::Bid)).collect()
            }
            Some((_, asked)) if asked.is_doubling() && self.rules.super_doubling => {
                vec![Call::Decline, Call::Accept, Call::Super]
            }
            Some(_) => vec![Call::Decline, Call::Accept],
        }
    }

    /// Takes the answer to the pending question.
    pub fn answer(&mut self, call: Call) -> Result<(), Illegal> {
        let (seat, question) =
            self.pending().filter(|_| self.answers().contains(&call)).ok_or(Illegal::OutOfPlace)?;
        self.said.push((seat, question, call));
        Ok(())
    }

    /// Known once bidding has ended, unless all passed.
    pub fn landlord(&self) -> Option<Seat> {
        if self.pending_bid().is_some() {
            return None;
        }
        self.offers().last().map(|&(seat, ..)| seat).or(self.last_chance.then_some(self.first))
    }

    /// 让牌: a farmer wins as soon as it holds no more than this many cards.
    pub fn handicap(&self) -> usize {
        self.rules.mode.variant().handicap(self)
    }

    /// What `seat` stands to win or lose by the calls so far.
    pub fn at_stake(&self, seat: Seat) -> i64 {
        let multipliers = Multipliers::new(self, 1, &[], false);
        i64::from(multipliers.bid) * multipliers.of(seat)
    }

    /// How many times a seat has said 抢地主.
    pub fn grabs(&self) -> u8 {
        self.offers().filter(|(_, question, _)| *question == Question::Grab).count() as u8
    }

    /// What each seat has multiplied by in 加倍: 1, 2 or 4.
    pub fn doubling(&self) -> BySeat<u8> {
        let mut factors = BySeat([1; 3]);
        for &(seat, _, call) in self.said.iter().filter(|(_, question, _)| question.is_doubling()) {
            factors[seat] = match call {
                Call::Accept => 2,
                Call::Super => 4,
                Call::Decline | Call::Bid(_) => 1,
            };
        }
        factors
    }

    /// The seat that is asked first.
    pub(super) fn first(&self) -> Seat {
        self.first
    }

    /// The first seat that asked to be landlord.
    pub(super) fn caller(&self) -> Option<Seat> {
        self.offers().next().map(|&(seat, ..)| seat)
    }

    /// The answers before 加倍.
    pub(super) fn bids(&self) -> impl Iterator<Item = &(Seat, Question, Call)> {
        self.said.iter().filter(|(_, question, _)| !question.is_doubling())
    }

    /// The answers that asked to be landlord.
    fn offers(&self) -> impl Iterator<Item = &(Seat, Question, Call)> {
        self.bids().filter(|(.., call)| *call != Call::Decline)
    }

    pub(super) fn top_bid(&self) -> u8 {
        match self.offers().last() {
            Some(&(.., Call::Bid(points))) => points,
            _ => 0,
        }
    }

    fn pending_bid(&self) -> Option<(Seat, Question)> {
        self.rules.mode.variant().next_bid(self)
    }

    fn pending_double(&self) -> Option<(Seat, Question)> {
        let landlord = self.landlord().filter(|_| self.rules.doubling)?;
        let farmers = self.rules.seats().others(landlord).map(|farmer| (farmer, Question::Double));
        let redouble = (self.doubling() != BySeat([1; 3])).then_some(Question::Redouble);
        let last = if self.rules.everyone_doubles { Some(Question::Double) } else { redouble };
        farmers.chain(last.map(|question| (landlord, question))).nth(self.said.len() - self.bids().count())
    }
}

#[cfg(test)]
mod tests {
    use super::Call::{Accept, Bid, Decline};
    use super::*;
    use crate::core::doudizhu::{Bidding, Cap, Mode, RuleSet};

    const SEATS: [Seat; 3] = Seat::ALL;

    fn after(bidding: Bidding, doubling: bool, calls: &[Call]) -> Auction {
        let mut auction = Auction::new(Rules { bidding, doubling, ..Rules::default() }, SEATS[1], false);
        for &call in calls {
            assert!(auction.answer(call).is_ok(), "{call:?} after {:?}", auction.said);
        }
        auction
    }

    #[test]
    fn points_go_one_round_and_three_ends_it() {
        let round = after(Bidding::Points, false, &[Bid(1), Bid(2), Decline]);
        assert_eq!((round.pending(), round.landlord(), round.top_bid()), (None, Some(SEATS[2]), 2));
        let top = after(Bidding::Points, false, &[Bid(3)]);
        assert_eq!((top.pending(), top.landlord(), top.top_bid()), (None, Some(SEATS[1]), 3));
        for call in [Bid(0), Bid(2), Bid(4), Accept] {
            assert!(after(Bidding::Points, false, &[Bid(2)]).answer(call).is_err());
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
        assert_eq!((all.pending(), all.landlord(), all.grabs()), (None, Some(SEATS[1]), 3));
    }

    #[test]
    fn all_passing_finds_a_landlord_only_on_the_last_chance() {
        for bidding in [Bidding::Points, Bidding::Grab] {
            let mut passed = after(bidding, true, &[Decline; 3]);
            assert_eq!((passed.pending(), passed.landlord()), (None, None));
            passed.last_chance = true;
            assert_eq!(passed.landlord(), Some(SEATS[1]));
        }
    }

    #[test]
    fn the_landlord_may_redouble_only_after_a_double() {
        assert_eq!(after(Bidding::Points, true, &[Bid(3), Decline, Decline]).pending(), None);
        let doubled = after(Bidding::Points, true, &[Bid(3), Accept, Decline]);
        assert_eq!(doubled.pending(), Some((SEATS[1], Question::Redouble)));
        assert_eq!(doubled.doubling(), BySeat([1, 1, 2]));
    }

    #[test]
    fn at_a_table_of_two_the_seats_grab_in_turn_up_to_four_times() {
        let end = |calls: &[Call]| {
            let rules = Rules { mode: Mode::TwoPlayers, doubling: false, ..Rules::default() };
            let mut auction = Auction::new(rules, SEATS[1], false);
            assert!(calls.iter().all(|&call| auction.answer(call).is_ok()) && auction.pending().is_none());
            (auction.landlord(), auction.handicap(), auction.at_stake(SEATS[0]))
        };
        assert_eq!(end(&[Decline, Decline]), (None, 0, 1));
        assert_eq!(end(&[Decline, Accept]), (Some(SEATS[0]), 0, 1));
        assert_eq!(end(&[Accept, Decline]), (Some(SEATS[1]), 0, 1));
        assert_eq!(end(&[Accept, Accept, Decline]), (Some(SEATS[0]), 1, 2));
        assert_eq!(end(&[Accept; 5]), (Some(SEATS[1]), 4, 5));
    }

    #[test]
    fn where_everyone_doubles_the_landlord_is_asked_last_and_doubles_both_accounts() {
        let mut auction = Auction::new(RuleSet::Happy.rules(Mode::Classic, Cap::None), SEATS[0], false);
        assert!(
            [Accept, Decline, Decline, Decline, Decline].iter().all(|&call| auction.answer(call).is_ok())
        );
        assert_eq!(auction.pending(), Some((SEATS[0], Question::Double)));
        let mut farmer_doubled = auction.before(4);
        auction.answer(Call::Super).unwrap();
        assert_eq!(SEATS.map(|seat| auction.at_stake(seat)), [8, 4, 4]);
        assert!([Accept, Accept].iter().all(|&call| farmer_doubled.answer(call).is_ok()));
        assert_eq!(SEATS.map(|seat| farmer_doubled.at_stake(seat)), [6, 2, 4]);
    }

    #[test]
    fn super_doubling_needs_its_rule_and_a_question_of_doubling() {
        let mut auction = after(Bidding::Points, true, &[Bid(3)]);
        assert!(auction.answer(Call::Super).is_err());
        auction.rules.super_doubling = true;
        assert!([Call::Super, Decline, Call::Super].iter().all(|&call| auction.answer(call).is_ok()));
        assert_eq!(auction.doubling(), BySeat([1, 4, 4]));
        assert!(Auction::new(auction.rules, SEATS[0], false).answer(Call::Super).is_err());
    }
}
