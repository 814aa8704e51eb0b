//! A deal that nobody chooses: every player pledges a seed, then reveals it to the host alone. The deal
//! follows from all the seeds, and after the game each phone checks that it did.

use rand::SeedableRng;
use rand_chacha::ChaCha20Rng;
use serde::{Deserialize, Serialize};

use super::seal::Key;
use super::snapshot::Name;
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::{BySeat, Deal, Mode, Record, Rules, Seat, View};

/// A key from each seat that takes part.
pub(super) type Keys = BySeat<Option<Key>>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shuffle {
    pub(super) pledges: Keys,
    /// No more pledges are taken, so it is safe to reveal.
    pub(super) closed: bool,
}

pub(super) fn pledge(seed: &Key) -> Key {
    seed.derive("pledge", &[])
}

/// What `seeds` deal after all have passed `redeals` times.
pub(super) fn deal(seeds: &Keys, mode: Mode, redeals: u8) -> Deal {
    let mixed = seeds.0.iter().flatten().fold(Key([0; 32]), |mixed, seed| mixed.derive("deal", &seed.0));
    let mut dealer = ChaCha20Rng::from_seed(mixed.0);
    let first = Deal::in_mode(mode, &mut dealer);
    (0..redeals).fold(first, |deal, _| deal.again(&mut dealer))
}

/// A deal that is over, as told to one who played it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub round: u32,
    /// The round in which its match began.
    pub opening: u32,
    /// Its place in the match, from 1.
    pub number: u8,
    /// The length of the match.
    pub deals: u8,
    pub record: Record,
    pub seat: Seat,
    /// A bot has none.
    pub names: BySeat<Option<Name>>,
    /// The bots', if there were any.
    pub level: Option<Level>,
    /// The indices of the seat's events that 托管 chose.
    pub autopilot_events: Vec<u16>,
    pub(super) seeds: Keys,
}

/// What a phone found when it checked a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// It followed from the pledged seeds, this phone's among them. So many shuffles before it were
    /// given up after the host had this phone's seed, which is how a host could fish for a better deal.
    Fair { given_up: u8 },
    /// It followed from the seeds, but this phone gave none.
    Absent,
    /// It is not the deal that the pledged seeds give.
    Unfair,
}

/// What a phone knew when it revealed its seed, and the first that it then saw of the deal.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Pin {
    round: u32,
    seat: Seat,
    rules: Rules,
    pledges: Keys,
    first: Option<View>,
}

/// One phone's notes on the shuffles that it has not checked yet.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Audit {
    pins: Vec<Pin>,
}

impl Audit {
    const MAX_PINS: usize = 100;

    pub fn pin(&mut self, round: u32, seat: Seat, rules: Rules, pledges: Keys) {
        if self.pins.len() == Self::MAX_PINS {
            self.pins.remove(0);
        }
        self.pins.push(Pin { round, seat, rules, pledges, first: None });
    }

    pub fn see(&mut self, round: u32, view: &View) {
        if let Some(pin) = self.pins.iter_mut().find(|pin| pin.round == round)
            && pin.first.as_ref().is_none_or(|first| first.redeals() < view.redeals())
        {
            pin.first = Some(view.clone());
        }
    }

    pub fn check(&mut self, finished: &Finished) -> Verdict {
        let Finished { round, record, seat, seeds, .. } = finished;
        let earlier: Vec<_> = self.pins.extract_if(.., |pin| pin.round <= *round).collect();
        let dealt = record.deal();
        if dealt != deal(seeds, record.rules().mode, dealt.redeals()) {
            return Verdict::Unfair;
        }
        let Some(pin) = earlier.last().filter(|pin| pin.round == *round) else { return Verdict::Absent };
        let pledges = seeds.map(|seed| seed.as_ref().map(pledge));
        let as_seen = pin.first.as_ref().is_none_or(|first| {
            first.redeals() < dealt.redeals() || record.game_after(first.events().len()).view(*seat) == *first
        });
        if as_seen && (pin.seat, pin.rules, pin.pledges) == (*seat, record.rules(), pledges) {
            Verdict::Fair { given_up: earlier.len() as u8 - 1 }
        } else {
            Verdict::Unfair
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::Game;

    const SEEDS: Keys = BySeat([Some(Key([1; 32])), Some(Key([2; 32])), None]);
    const CHOSEN: Keys = BySeat([Some(Key([9; 32])), Some(Key([2; 32])), None]);
    const SEAT: Seat = Seat::ALL[1];

    fn game(seeds: &Keys, mode: Mode) -> Game {
        Game::new(Rules::default(), deal(seeds, mode, 0))
    }

    /// The verdict of a phone that revealed in `rounds`, was shown `shown`, and is told of round 3.
    fn verdict(rounds: &[u32], shown: &Game, told: &Game, seeds: Keys) -> Verdict {
        let mut audit = Audit::default();
        for &round in rounds {
            audit.pin(round, SEAT, Rules::default(), SEEDS.map(|seed| seed.as_ref().map(pledge)));
        }
        audit.see(3, &shown.view(SEAT));
        let (record, names, autopilot_events) = (told.record().clone(), BySeat::default(), Vec::new());
        let (round, opening, number, deals) = (3, 1, 1, 3);
        audit.check(&Finished {
            round,
            opening,
            number,
            deals,
            record,
            seat: SEAT,
            names,
            level: None,
            autopilot_events,
            seeds,
        })
    }

    #[test]
    fn every_way_to_choose_a_deal_is_noticed() {
        let (honest, chosen) = (game(&SEEDS, Mode::Classic), game(&CHOSEN, Mode::Classic));
        let other_mode = game(&SEEDS, Mode::Unshuffled);
        assert_eq!(verdict(&[3], &honest, &honest, SEEDS), Verdict::Fair { given_up: 0 });
        assert_eq!(verdict(&[1, 2, 3], &honest, &honest, SEEDS), Verdict::Fair { given_up: 2 });
        assert_eq!(verdict(&[2], &chosen, &chosen, CHOSEN), Verdict::Absent);
        assert_eq!(verdict(&[3], &chosen, &chosen, SEEDS), Verdict::Unfair);
        assert_eq!(verdict(&[3], &chosen, &chosen, CHOSEN), Verdict::Unfair);
        assert_eq!(verdict(&[3], &chosen, &honest, SEEDS), Verdict::Unfair);
        assert_eq!(verdict(&[3], &other_mode, &other_mode, SEEDS), Verdict::Unfair);
    }
}
