//! What a game is worth, and who pays whom.

use super::{Auction, BySeat, Kind, Seat, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spring {
    /// 春天: neither farmer played.
    Landlord,
    /// 反春: the landlord played only once.
    Farmers,
}

/// Everything that has raised the score so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Multipliers {
    /// The base stake: the winning bid, or 1 in 抢地主.
    pub bid: u8,
    pub grabs: u8,
    pub bombs: u8,
    pub rocket: bool,
    /// Known only at the end.
    pub spring: Option<Spring>,
    /// For a farmer, 加倍. For the landlord, redoubling the accounts of the farmers who doubled.
    pub doubled: BySeat<bool>,
    landlord: Option<Seat>,
}

impl Multipliers {
    pub(super) fn new(auction: &Auction, history: &[Turn], over: bool) -> Self {
        let of_kind = |kind| history.iter().flatten().filter(|play| play.kind() == kind).count() as u8;
        let by_landlord = history.iter().step_by(3).flatten().count();
        let by_farmers = history.iter().flatten().count() - by_landlord;
        let spring = match (by_landlord, by_farmers) {
            (_, 0) if over => Some(Spring::Landlord),
            (1, _) if over => Some(Spring::Farmers),
            _ => None,
        };
        Self {
            bid: auction.bid(),
            grabs: auction.grabs(),
            bombs: of_kind(Kind::Bomb),
            rocket: of_kind(Kind::Rocket) > 0,
            spring,
            doubled: auction.doubled(),
            landlord: auction.landlord(),
        }
    }

    /// The factor on every account: 抢, bombs, the rocket and spring.
    pub fn shared(&self) -> i32 {
        1 << (self.grabs + self.bombs + u8::from(self.rocket) + u8::from(self.spring.is_some()))
    }

    /// The factor on the bid for what `seat` wins or loses. The landlord's is the sum of the farmers'.
    pub fn of(&self, seat: Seat) -> i32 {
        let redoubled = self.landlord.is_some_and(|landlord| self.doubled[landlord]);
        if Some(seat) == self.landlord {
            seat.others().into_iter().map(|farmer| self.of(farmer)).sum()
        } else if self.doubled[seat] {
            self.shared() * if redoubled { 4 } else { 2 }
        } else {
            self.shared()
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settlement {
    pub landlord: Seat,
    /// The seat that went out.
    pub winner: Seat,
    pub multipliers: Multipliers,
}

impl Settlement {
    pub fn landlord_won(&self) -> bool {
        self.winner == self.landlord
    }

    pub fn won(&self, seat: Seat) -> bool {
        (seat == self.landlord) == self.landlord_won()
    }

    /// They sum to zero.
    pub fn scores(&self) -> BySeat<i32> {
        let stake = i32::from(self.multipliers.bid);
        BySeat::from_fn(|seat| self.multipliers.of(seat) * if self.won(seat) { stake } else { -stake })
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Call, Rules};
    use super::*;

    fn settle(calls: &[Call], history: &str) -> Settlement {
        let landlord = Seat::ALL[0];
        let mut auction = Auction::new(Rules::default(), landlord, false);
        assert!(calls.iter().all(|&call| auction.answer(call)));
        let history: Vec<Turn> = history.split(' ').map(|play| play.parse().ok()).collect();
        let winner = landlord.after(history.len() - 1);
        Settlement { landlord, winner, multipliers: Multipliers::new(&auction, &history, true) }
    }

    #[test]
    fn each_farmer_has_an_account_with_the_landlord() {
        let calls = [Call::Bid(3), Call::Accept, Call::Decline, Call::Accept];
        let settlement = settle(&calls, "3 4444 - - BR - - 56789TJQKA - - 5");
        assert_eq!(settlement.multipliers.spring, Some(Spring::Farmers));
        assert_eq!(settlement.scores(), BySeat([-120, 96, 24]));
    }

    #[test]
    fn spring_needs_silent_farmers() {
        let calls = [Call::Bid(3), Call::Decline, Call::Decline];
        assert_eq!(settle(&calls, "33445566778899TTJJQQ").scores(), BySeat([12, -6, -6]));
        assert_eq!(settle(&calls, "3 4 - 5 - - 33").scores(), BySeat([6, -3, -3]));
    }
}
