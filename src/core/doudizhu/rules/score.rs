//! What a game is worth, and who pays whom.

use super::{Auction, BySeat, Kind, Rules, Seat, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spring {
    /// 春天: no farmer played.
    Landlord,
    /// 反春: the landlord played only once.
    Farmers,
}

/// Everything that has raised the score so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Multipliers {
    /// 底分: the winning bid, or what else the variant makes of the auction.
    pub bid: u8,
    /// How many times 抢 has doubled it.
    pub grabs: u8,
    /// 明牌: the largest factor that a hand was shown for, or 1.
    pub shown: u8,
    /// How many bombs were played besides the rocket, and what they multiply by together.
    pub bombs: u8,
    pub bombs_factor: i64,
    pub rocket: bool,
    pub rocket_factor: i64,
    /// Known only at the end.
    pub spring: Option<Spring>,
    /// 1, 2 or 4. A farmer's is on their own account. For the landlord's, see [`Self::landlord_factor`].
    pub doubling: BySeat<u8>,
    landlord: Option<Seat>,
    pub rules: Rules,
}

impl Multipliers {
    pub(super) fn new(auction: &Auction, shown: u8, history: &[Turn], over: bool) -> Self {
        let mode = auction.rules().mode;
        let seats = mode.seats();
        let of_kind = |kind| history.iter().flatten().filter(move |play| play.kind() == kind);
        let factor = |kind| of_kind(kind).map(|&play| i64::from(mode.factor(play))).product();
        let by_landlord = history.iter().step_by(seats.count()).flatten().count();
        let by_farmers = history.iter().flatten().count() - by_landlord;
        let spring = match (by_landlord, by_farmers) {
            (_, 0) if over => Some(Spring::Landlord),
            (1, _) if over => Some(Spring::Farmers),
            _ => None,
        };
        Self {
            bid: mode.variant().stake(auction),
            grabs: mode.variant().doublings(auction),
            shown,
            bombs: of_kind(Kind::Bomb).count() as u8,
            bombs_factor: factor(Kind::Bomb),
            rocket: of_kind(Kind::Rocket).count() > 0,
            rocket_factor: factor(Kind::Rocket),
            spring,
            doubling: auction.doubling(),
            landlord: auction.landlord(),
            rules: auction.rules(),
        }
    }

    /// The factor on every account: 抢, 明牌, bombs, the rocket and spring.
    pub fn shared(&self) -> i64 {
        let doublings = self.grabs + u8::from(self.spring.is_some());
        (i64::from(self.shown) * self.bombs_factor * self.rocket_factor) << doublings
    }

    /// The factor on the bid for what `seat` wins or loses. The landlord's is the sum of the farmers'.
    pub fn of(&self, seat: Seat) -> i64 {
        let seats = self.rules.seats();
        match self.landlord {
            Some(landlord) if seat == landlord => seats.others(seat).map(|farmer| self.of(farmer)).sum(),
            _ if seats.has(seat) => self.uncapped(seat).min(self.rules.cap.factor().unwrap_or(i64::MAX)),
            _ => 0,
        }
    }

    /// The factor on the account of `farmer`, before any 封顶.
    pub fn uncapped(&self, farmer: Seat) -> i64 {
        self.shared() * i64::from(self.doubling[farmer] * self.landlord_factor(farmer))
    }

    /// What the landlord's 加倍 multiplies the account of `farmer` by.
    pub fn landlord_factor(&self, farmer: Seat) -> u8 {
        let counts = self.rules.everyone_doubles || self.doubling[farmer] > 1;
        self.landlord.filter(|_| counts).map_or(1, |landlord| self.doubling[landlord])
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
    pub fn scores(&self) -> BySeat<i64> {
        let stake = i64::from(self.multipliers.bid);
        BySeat::from_fn(|seat| self.multipliers.of(seat) * if self.won(seat) { stake } else { -stake })
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Call, Cap, Seats};
    use super::*;

    fn settle(calls: &[Call], history: &str) -> Settlement {
        let landlord = Seat::ALL[0];
        let mut auction = Auction::new(Rules::default(), landlord, false);
        assert!(calls.iter().all(|&call| auction.answer(call).is_ok()));
        let history: Vec<Turn> = history.split(' ').map(|play| play.parse().ok()).collect();
        let winner = Seats::THREE.after(landlord, history.len() - 1);
        Settlement { landlord, winner, multipliers: Multipliers::new(&auction, 1, &history, true) }
    }

    #[test]
    fn each_farmer_has_an_account_with_the_landlord() {
        let calls = [Call::Bid(3), Call::Accept, Call::Decline, Call::Accept];
        let settlement = settle(&calls, "3 4444 - - BR - - 56789TJQKA - - 5");
        assert_eq!(settlement.multipliers.spring, Some(Spring::Farmers));
        assert_eq!(settlement.scores(), BySeat([-120, 96, 24]));
    }

    #[test]
    fn a_cap_holds_for_each_account() {
        let mut settlement = settle(
            &[Call::Bid(3), Call::Accept, Call::Decline, Call::Accept],
            "3 4444 - - BR - - 56789TJQKA - - 5",
        );
        settlement.multipliers.rules.cap = Cap::X16;
        assert_eq!(settlement.scores(), BySeat([-72, 48, 24]));
    }

    #[test]
    fn spring_needs_silent_farmers() {
        let calls = [Call::Bid(3), Call::Decline, Call::Decline];
        assert_eq!(settle(&calls, "33445566778899TTJJQQ").scores(), BySeat([12, -6, -6]));
        assert_eq!(settle(&calls, "3 4 - 5 - - 33").scores(), BySeat([6, -3, -3]));
    }
}
