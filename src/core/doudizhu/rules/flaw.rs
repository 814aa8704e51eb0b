//! Why cards make no play: the rule that keeps them from being what they look most like.

use super::{Counts, Kind, Rank, Ranks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("a run stays within 3 to A")]
    RunPastAce,
    /// A straight or a run of pairs.
    #[error("the run is too short")]
    RunTooShort(Kind),
    #[error("the run lacks {}", .0.symbol())]
    RunLacks(Rank),
    #[error("a run has as many cards of each rank")]
    RunUneven,
    #[error("the triples are not in a row")]
    TriplesApart,
    /// The body is that many triples.
    #[error("each triple takes one card, or one pair, or none does")]
    TripleWings(usize),
    #[error("four of a kind take two cards, or two pairs")]
    FourWings,
    #[error("both jokers may not be attached")]
    RocketAttached,
    #[error("four of a kind may not be attached")]
    BombAttached(Rank),
    #[error("an attached card may not have a rank of the body")]
    WingOfBody(Rank),
    #[error("an attached triple may not lengthen the airplane")]
    WingLengthens,
    #[error("the cards are of different ranks, and no run")]
    Unrelated,
    #[error("the wild cards cannot make a play of the others")]
    WildsFallShort,
    #[error("wild cards played alone are their own ranks")]
    WildsAlone,
}

impl Flaw {
    /// The flaw of `cards`, which are no play.
    pub fn of(cards: Counts) -> Self {
        let (triples, fours) = (cards.at_least(3), cards.at_least(4));
        let airplane = (2..=6).rev().find_map(|length| Some((triples.run_starts(length).highest()?, length)));
        let is_run = cards.ranks().len() >= 5 && airplane.is_none() && cards.exactly(1).len() >= 4;
        // Four cards are two pairs for two triples, or a card each for four.
        let would_carry = |body: Counts| {
            let length = body.ranks().len();
            matches!(length, 2 | 4)
                && body.len() == 3 * length
                && !body.exactly(3).run_starts(length).is_empty()
        };
        // The other cards would be just the wings for all triples together, were those in a row.
        let wings = cards - cards.only(triples);
        let is_broken_airplane = fours.is_empty()
            && airplane.is_some_and(|(_, length)| length < triples.len())
            && (wings.is_empty()
                || wings.len() == triples.len()
                || wings.len() == 2 * triples.len() && wings.exactly(2) == wings.ranks());
        let reaches_two =
            triples.lowest().is_some_and(|lowest| triples == Ranks::SUITED.without(Ranks::ALL.below(lowest)));
        match (airplane, fours.highest(), triples.highest()) {
            _ if triples.is_empty() || is_run => Self::of_run(cards),
            (_, Some(four), _) if cards.exactly(4) == cards.ranks() => {
                Self::BombAttached(fours.lowest().unwrap_or(four))
            }
            (Some(_), Some(four), _) if would_carry(cards - Counts::of(four, 4)) => Self::BombAttached(four),
            _ if is_broken_airplane && reaches_two => Self::RunPastAce,
            _ if is_broken_airplane => Self::TriplesApart,
            (Some((lowest, length)), ..) => Self::of_wings(cards, Counts::run(lowest, length, 3)),
            (None, Some(four), _) => Self::of_wings(cards, Counts::of(four, 4)),
            _ if triples == Counts::run(Rank::ACE, 2, 1).ranks() => Self::RunPastAce,
            _ if triples.len() > 1 => Self::TriplesApart,
            (.., triple) => Self::of_wings(cards, Counts::of(triple.unwrap_or(Rank::THREE), 3)),
        }
    }

    fn of_wings(cards: Counts, body: Counts) -> Self {
        let (wings, length) = (cards - body, body.ranks().len());
        let is_four = body.len() == 4;
        let wanted = if is_four { 2 } else { length };
        if wings.contains(Counts::JOKERS) && wings.len() == wanted {
            Self::RocketAttached
        } else if let Some(rank) = wings.only(body.ranks()).ranks().lowest() {
            Self::WingOfBody(rank)
        } else if let Some(rank) = wings.at_least(4).lowest() {
            Self::BombAttached(rank)
        } else if is_four {
            Self::FourWings
        } else if length > 2 && cards.len() == 4 * (length - 1) {
            Self::WingLengthens
        } else {
            Self::TripleWings(length)
        }
    }

    fn of_run(cards: Counts) -> Self {
        let ranks = cards.ranks();
        let Some((lowest, highest)) = ranks.lowest().zip(ranks.highest()) else { return Self::Unrelated };
        let kind =
            if cards.exactly(2).len() > cards.exactly(1).len() { Kind::PairRun } else { Kind::Straight };
        let shape = kind.shape();
        let (even, long_enough) =
            (cards.exactly(shape.width) == ranks, ranks.len() >= *shape.lengths.start());
        let gap = Ranks::ALL.above(lowest).below(highest).without(ranks).lowest();
        match gap {
            _ if long_enough && highest > Rank::ACE => Self::RunPastAce,
            Some(rank) if long_enough => Self::RunLacks(rank),
            None if long_enough => Self::RunUneven,
            None if even && cards.len() > 2 && highest <= Rank::ACE => Self::RunTooShort(kind),
            _ => Self::Unrelated,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Flaw::*;
    use super::*;
    use crate::core::doudizhu::{Play, cards};

    #[test]
    fn each_flaw_is_the_rule_that_the_cards_break() {
        let rank = |letter| Rank::from_letter(letter).unwrap();
        for (texts, flaw) in [
            ("7777BR KKKAAABR", RocketAttached),
            ("7778889 777888345 7778883345", TripleWings(2)),
            ("77734 777BR 777334", TripleWings(1)),
            ("55556666 3334445555", BombAttached(rank('5'))),
            ("77773 7777345 77773345", FourWings),
            ("33344435", WingOfBody(rank('3'))),
            ("3334445556667779", WingLengthens),
            ("JQKA2 23456 KKAA22 AAA222 TJQKAB KKKAAA222678 KKKAAA222 KKKAAA222334455", RunPastAce),
            ("3456 345", RunTooShort(Kind::Straight)),
            ("3344", RunTooShort(Kind::PairRun)),
            ("34578 33445577", RunLacks(rank('6'))),
            ("345567 JJQQK 3334567", RunUneven),
            ("333555 333444777888 333444666 33344466689T", TriplesApart),
            ("34 335 3388 2B", Unrelated),
        ] {
            for text in texts.split(' ') {
                assert_eq!((Play::read(cards(text)), Flaw::of(cards(text))), (None, flaw), "{text}");
            }
        }
    }
}
