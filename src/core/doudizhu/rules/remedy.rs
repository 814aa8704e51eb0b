//! What a refused player could have played instead.

use super::{Counts, Kind, Play, Power, Wild};

/// A class of plays, all of which beat the play on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// One of the same kind, length and strength, with a higher body.
    Higher,
    /// Any bomb.
    Bomb,
    /// A bomb of as many cards, and of this higher class.
    Stronger(Power),
    /// A bomb of more cards.
    Longer,
    Rocket,
}

impl Remedy {
    /// Every class that a deck has over `play`, from the cheapest up. Over the rocket there is none.
    pub fn all_over(play: Play, wild: Wild) -> Vec<Self> {
        let mut remedies = Vec::new();
        let mut note = |answer| {
            let remedy = Self::of(answer, play);
            if !remedies.iter().any(|&(_, known)| known == remedy) {
                remedies.push((answer.strength(), remedy));
            }
        };
        // A bomb needs one natural rank at most, which spares listing the plays of a whole deck with wild cards.
        for rank in Counts::DECK.ranks() {
            let cards =
                wild.naturals(Counts::DECK.only(Counts::of(rank, 1).ranks())) + wild.among(Counts::DECK);
            wild.plays(cards, Some(play))
                .into_iter()
                .filter(|answer| answer.kind() == Kind::Bomb)
                .for_each(&mut note);
        }
        if play != Play::ROCKET {
            note(Play::ROCKET);
        }
        tiny_sort::stable::sort_by_key(&mut remedies, |&(strength, _)| strength);
        let has_higher = !play.kind().is_bomb() && !Wild::NONE.higher_bodies(Counts::DECK, play).is_empty();
        has_higher
            .then_some(Self::Higher)
            .into_iter()
            .chain(remedies.into_iter().map(|(_, remedy)| remedy))
            .collect()
    }

    /// The class of `answer`, which beats `play`.
    pub fn of(answer: Play, play: Play) -> Self {
        match answer {
            _ if answer.strength() == play.strength() => Self::Higher,
            Play::ROCKET => Self::Rocket,
            _ if !play.kind().is_bomb() => Self::Bomb,
            _ if answer.cards().len() > play.cards().len() => Self::Longer,
            _ => Self::Stronger(answer.power()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Remedy::*;
    use super::*;
    use crate::core::doudizhu::{Cards, cards};
    use crate::core::random;

    fn over(play: &str, wild: &str) -> Vec<Remedy> {
        let wild: Wild = cards(wild);
        Remedy::all_over(wild.parse(play).unwrap(), wild)
    }

    #[test]
    fn the_remedies_follow_the_wild_ranks_in_force() {
        assert_eq!(over("KK", ""), [Higher, Bomb, Rocket]);
        assert_eq!(over("22", "7"), [Bomb, Rocket]);
        assert_eq!(over("2222", ""), [Rocket]);
        assert_eq!(over("2222", "7"), [Stronger(Power::FourWilds), Rocket]);
        assert_eq!(over("AAAA", "2"), [Stronger(Power::FourWilds), Rocket]);
        assert_eq!(over("5555", "7"), [Higher, Stronger(Power::FourWilds), Rocket]);
        assert_eq!(over("2227=2222", "7"), [Stronger(Power::Hard), Stronger(Power::FourWilds), Rocket]);
        assert_eq!(over("JJJJ", "7J"), [Longer, Rocket]);
        assert_eq!(over("BR", "7J"), []);
    }

    #[test]
    fn every_legal_answer_is_among_the_remedies() {
        let rng = &mut random::seeded(1);
        for wild in ["", "7", "2", "7J", "A2"].repeat(20).into_iter().map(cards::<Wild>) {
            let deck: Vec<_> =
                Cards::DECK.iter().skip(4 * random::below(rng, 9)).collect::<Cards>().shuffled(rng);
            let [first, second] =
                [&deck[..9], &deck[9..18]].map(|hand| hand.iter().map(|card| card.rank()).collect());
            let leads = wild.plays(first, None);
            for play in [leads[random::below(rng, leads.len())], leads[leads.len() - 1]] {
                let remedies = Remedy::all_over(play, wild);
                for answer in wild.plays(second, Some(play)) {
                    assert!(
                        remedies.contains(&Remedy::of(answer, play)),
                        "{answer} over {play} with {wild:?}"
                    );
                }
            }
        }
    }
}
