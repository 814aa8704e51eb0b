//! What a player can be proud of in one game.

use serde::{Deserialize, Serialize};

use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::{BySeat, Cards, Deal, Game, Kind, Play, Rank, Seat, Settlement, Spring};

/// All but [`Accurate`](Self::Accurate) need a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    FarmerWin,
    LandlordWin,
    Spring,
    CounterSpring,
    /// With no 2 or joker.
    Bare,
    Rocket,
    /// Went out on a bomb or the rocket.
    BombOut,
    TwoBombs,
    /// Beat an opponent's bomb.
    Counterbomb,
    /// Through two of the opponents' bombs.
    Bombproof,
    /// From 3 to A.
    FullStraight,
    /// Five pairs or more.
    LongPairs,
    /// Three triples or more.
    BigAirplane,
    /// Went out in at most three plays.
    Swift,
    /// Went out on a single 3.
    LastThree,
    /// While an opponent held one card.
    Narrow,
    /// Went out from ten cards or more, when an opponent was down to two.
    Comeback,
    /// Made the play on which the partner went out.
    Feed,
    /// At a multiplier of 32 or more.
    HighStakes,
    BeatExpert,
    BeatMaster,
    WildWin,
    UnshuffledWin,
    /// With the hand shown.
    OpenWin,
    /// Reviewed at 95% or more.
    Accurate,
}

/// A set of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feats(u32);

impl Feats {
    /// Those of `seat` in a finished game against bots of `opponents`, reviewed at `accuracy` percent.
    pub fn of(game: &Game, seat: Seat, opponents: Option<Level>, accuracy: Option<u8>) -> Self {
        let win = game.settlement().filter(|end| end.won(seat)).map(|end| Win::new(game, end, seat));
        let done = |&feat: &Feat| match feat {
            Feat::Accurate => accuracy >= Some(95),
            _ => win.as_ref().is_some_and(|win| win.shows(feat, opponents)),
        };
        Self(Feat::ALL.into_iter().filter(done).map(|feat| 1 << feat as u32).sum())
    }

    pub fn has(self, feat: Feat) -> bool {
        self.0 >> feat as u32 & 1 == 1
    }
}

impl Feat {
    pub const ALL: [Self; 25] = {
        use Feat::*;
        [
            FarmerWin,
            LandlordWin,
            Spring,
            CounterSpring,
            Bare,
            Rocket,
            BombOut,
            TwoBombs,
            Counterbomb,
            Bombproof,
            FullStraight,
            LongPairs,
            BigAirplane,
            Swift,
            LastThree,
            Narrow,
            Comeback,
            Feed,
            HighStakes,
            BeatExpert,
            BeatMaster,
            WildWin,
            UnshuffledWin,
            OpenWin,
            Accurate,
        ]
    };
}

/// A game that `seat`'s side won.
struct Win<'a> {
    game: &'a Game,
    end: Settlement,
    seat: Seat,
    /// Every turn, with its seat.
    turns: Vec<(Seat, Option<Play>)>,
}

impl<'a> Win<'a> {
    fn new(game: &'a Game, end: Settlement, seat: Seat) -> Self {
        let turns = game.events().iter().filter_map(|event| Some((event.seat, event.action.turn()?)));
        Self { game, end, seat, turns: turns.collect() }
    }

    fn shows(&self, feat: Feat, opponents: Option<Level>) -> bool {
        let Self { game, end, seat, .. } = *self;
        let own = || self.plays().filter(|&(by, _)| by == seat).map(|(_, play)| play);
        let run = |kinds: &[Kind], length| {
            own().any(|play| kinds.contains(&play.kind()) && play.length() >= length)
        };
        let bombs = || self.plays().filter(|(_, play)| play.kind().is_bomb()).map(|(by, _)| by);
        let last = own().last().filter(|_| end.winner == seat);
        match feat {
            Feat::FarmerWin => seat != end.landlord,
            Feat::LandlordWin => seat == end.landlord,
            Feat::Spring => end.multipliers.spring == Some(Spring::Landlord),
            Feat::CounterSpring => end.multipliers.spring == Some(Spring::Farmers),
            Feat::Bare => self.dealt(seat).iter().all(|card| card.rank() < Rank::TWO),
            Feat::Rocket => run(&[Kind::Rocket], 0),
            Feat::BombOut => last.is_some_and(|play| play.kind().is_bomb()),
            Feat::TwoBombs => bombs().filter(|&by| by == seat).count() >= 2,
            Feat::Counterbomb => self.beat_a_bomb(),
            Feat::Bombproof => bombs().filter(|&by| !end.won(by)).count() >= 2,
            Feat::FullStraight => run(&[Kind::Straight], 12),
            Feat::LongPairs => run(&[Kind::PairRun], 5),
            Feat::BigAirplane => {
                run(&[Kind::Airplane, Kind::AirplaneWithSingles, Kind::AirplaneWithPairs], 3)
            }
            Feat::Swift => last.is_some() && own().count() <= 3,
            Feat::LastThree => {
                last.is_some_and(|play| (play.kind(), play.rank()) == (Kind::Single, Rank::THREE))
            }
            Feat::Narrow => game.seats().others(seat).any(|other| {
                !end.won(other) && game.tricks().is_some_and(|tricks| tricks.cards_to_go(other) == 1)
            }),
            Feat::Comeback => last.is_some() && self.was_far_behind(),
            Feat::Feed => matches!(self.turns[..], [.., (by, Some(_)), _] if by == seat),
            Feat::HighStakes => end.multipliers.of(seat) >= 32,
            Feat::BeatExpert => opponents >= Some(Level::Expert),
            Feat::BeatMaster => opponents == Some(Level::Master),
            Feat::WildWin => game.rules().mode.has_wilds(),
            Feat::UnshuffledWin => game.rules().mode.is_unshuffled(),
            Feat::OpenWin => game.shown(seat).is_some(),
            Feat::Accurate => false,
        }
    }

    fn plays(&self) -> impl Iterator<Item = (Seat, Play)> {
        self.turns.iter().filter_map(|&(seat, turn)| Some((seat, turn?)))
    }

    /// With the bottom, for the landlord.
    fn dealt(&self, seat: Seat) -> Cards {
        let deal: Deal = self.game.record().deal();
        deal.hands()[seat] | if seat == self.end.landlord { deal.bottom() } else { Cards::EMPTY }
    }

    /// An opponent's play that the seat's follows at once is one that it beat.
    fn beat_a_bomb(&self) -> bool {
        let mut pairs = self.plays().zip(self.plays().skip(1));
        pairs.any(|((by, play), (next, _))| play.kind().is_bomb() && !self.end.won(by) && next == self.seat)
    }

    fn was_far_behind(&self) -> bool {
        let mut left = BySeat::from_fn(|seat| self.dealt(seat).len());
        self.plays().any(|(by, play)| {
            left[by] -= play.cards().len();
            !self.end.won(by) && left[by] <= 2 && left[self.seat] >= 10
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Feat::*;
    use super::*;
    use crate::core::doudizhu::bot::Bot;
    use crate::core::doudizhu::bot::arena::whole_game;
    use crate::core::doudizhu::{Mode, Record, Rules};
    use crate::core::random;

    fn feats(code: &str, seat: usize, opponents: Level, accuracy: u8) -> Vec<Feat> {
        let game = Record::from_code(code).unwrap().game();
        let feats = Feats::of(&game, Seat::ALL[seat], Some(opponents), Some(accuracy));
        Feat::ALL.into_iter().filter(|&feat| feats.has(feat)).collect()
    }

    /// Seat 0 leads a 3 as landlord. Seat 1, who doubled, plays 2222, the rocket, and 4 to A.
    const BOMBS: &str = "AQIAQEBAQKSpqampqf1VBZOBkIFAMDEyc4CANHWAgAcLDxMVGBwgJChsVQb6aw";
    /// Seat 0, the landlord, plays 3 to A, and then the rest in one more play.
    const SPRING: &str = "AQIAwNTUVFRUqKioqKhVCpOQkAAECAwQFBgcICQobICAAQIDBQYHC0_Kn9LA";

    #[test]
    fn each_seat_has_only_its_own_feats() {
        let winner = [FarmerWin, CounterSpring, Rocket, TwoBombs, Swift, HighStakes, BeatExpert];
        assert_eq!(feats(BOMBS, 1, Level::Expert, 94), winner);
        assert_eq!(feats(BOMBS, 2, Level::Easy, 0), [FarmerWin, CounterSpring, Bare]);
        assert_eq!(feats(BOMBS, 0, Level::Master, 95), [Accurate]);
        assert_eq!(
            feats(SPRING, 0, Level::Normal, 0),
            [LandlordWin, Feat::Spring, Bare, FullStraight, Swift]
        );
    }

    #[test]
    fn the_feats_of_card_play_all_happen_but_not_always() {
        let games = (0..1500).map(|seed| {
            let mode = if seed % 3 == 0 { Mode::Unshuffled } else { Mode::Classic };
            let deal = Deal::in_mode(mode, &mut random::seeded(seed));
            whole_game(Rules::default(), deal, seed, |_| Bot::Normal)
        });
        let all: Vec<_> =
            games.flat_map(|game| Seat::ALL.map(|seat| Feats::of(&game, seat, None, None))).collect();
        for feat in
            [BombOut, Counterbomb, Bombproof, LongPairs, BigAirplane, LastThree, Narrow, Comeback, Feed]
        {
            let count = all.iter().filter(|feats| feats.has(feat)).count();
            assert!((1..all.len() / 4).contains(&count), "{feat:?}: {count}");
        }
    }
}
