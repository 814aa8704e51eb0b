//! Lists the plays that a hand holds without wild cards, in time proportional to their number.

use super::{Counts, Kind, Play, Ranks};

/// Each play in `hand` that may follow `to_beat` (`None` for a lead), once. Passing is not listed.
pub fn plays(hand: Counts, to_beat: Option<Play>) -> Vec<Play> {
    let mut found = Vec::with_capacity(if to_beat.is_some() { 8 } else { 64 });
    for_each_play(hand, to_beat, |play| found.push(play));
    found
}

/// [`plays`] without the list: by kind, then by length, then low to high.
pub fn for_each_play(hand: Counts, to_beat: Option<Play>, mut visit: impl FnMut(Play)) {
    match to_beat {
        None => {
            for kind in Kind::ALL.into_iter().filter(|&kind| kind != Kind::Rocket) {
                for_each_of_kind(hand, kind, &mut visit);
            }
        }
        Some(Play::ROCKET) => return,
        Some(last) => {
            let starts = higher_bodies(hand, last);
            for_each_at(hand, last.kind(), last.length(), starts, &mut visit);
            if last.kind() != Kind::Bomb {
                for_each_at(hand, Kind::Bomb, 1, hand.at_least(4), &mut visit);
            }
        }
    }
    if hand.contains(Counts::JOKERS) {
        visit(Play::ROCKET);
    }
}

/// Where the bodies in `hand` start that are shaped like `play`'s and higher.
pub fn higher_bodies(hand: Counts, play: Play) -> Ranks {
    hand.at_least(play.kind().shape().width).run_starts(play.length()).above(play.rank())
}

#[inline]
pub fn for_each_of_kind(hand: Counts, kind: Kind, visit: &mut impl FnMut(Play)) {
    let shape = kind.shape();
    let held = hand.at_least(shape.width);
    for length in shape.lengths {
        let starts = held.run_starts(length);
        if starts.is_empty() {
            break;
        }
        for_each_at(hand, kind, length, starts, visit);
    }
}

#[inline]
fn for_each_at(hand: Counts, kind: Kind, length: usize, starts: Ranks, visit: &mut impl FnMut(Play)) {
    let shape = kind.shape();
    for rank in starts {
        let body = Counts::run(rank, length, shape.width);
        if shape.wings == 0 {
            visit(Play::unchecked(body, kind, rank, length));
            continue;
        }
        let spare = hand - hand.only(body.ranks());
        let choices = spare.at_least(shape.wing_width);
        if shape.wings * length == 1 {
            // A lone wing is always legal.
            for wing in choices {
                visit(Play::unchecked(body + Counts::of(wing, shape.wing_width), kind, rank, length));
            }
            continue;
        }
        attach(body, spare, choices, shape.wings * length, shape.wing_width, &mut |cards| {
            let play = Play::unchecked(cards, kind, rank, length);
            if play.has_legal_wings() {
                visit(play);
            }
        });
    }
}

/// Adds `wings` groups of `width` cards from `spare` to `cards`, in every way, ranks never falling.
pub(super) fn attach(
    cards: Counts,
    spare: Counts,
    choices: Ranks,
    wings: usize,
    width: usize,
    visit: &mut impl FnMut(Counts),
) {
    for rank in choices {
        let wing = Counts::of(rank, width);
        if wings == 1 {
            visit(cards + wing);
        } else {
            let rest = spare.only(Ranks::ALL.above(rank)) + spare.only(wing.ranks()) - wing;
            attach(cards + wing, rest, rest.at_least(width), wings - 1, width, visit);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::core::doudizhu::{Cards, Wild, cards};
    use crate::core::random;

    #[test]
    fn the_deck_holds_the_tabulated_number_of_each_kind() {
        let all = plays(Counts::DECK, None);
        let counts = Kind::ALL.map(|kind| all.iter().filter(|play| play.kind() == kind).count());
        assert_eq!(counts, [15, 13, 13, 182, 156, 36, 52, 45, 21_822, 2_939, 1_326, 858, 13, 1]);
        assert_eq!(all.iter().map(|play| play.cards()).collect::<HashSet<_>>().len(), 27_471);
        for play in all {
            assert_eq!(Play::read(play.cards()), Some(play));
        }
    }

    fn subsets(hand: Counts) -> Vec<Counts> {
        hand.ranks().fold(vec![Counts::EMPTY], |found, rank| {
            let more = |part: Counts| (0..=hand.count(rank)).map(move |count| part + Counts::of(rank, count));
            found.into_iter().flat_map(more).collect()
        })
    }

    #[test]
    fn the_generator_and_the_checker_agree() {
        let rng = &mut random::seeded(1);
        for round in 0..120 {
            // Fewer ranks make airplanes and fours common.
            let deck: Cards = Cards::DECK.iter().skip(round % 4 * 10).collect();
            let mut draw = || deck.shuffled(rng).into_iter().take(20).collect::<Cards>().counts();
            let (hand, others) = (draw(), plays(draw(), None));
            let parts = subsets(hand);
            for to_beat in [None, Some(others[random::below(rng, others.len())])] {
                let checked: HashSet<_> =
                    parts.iter().filter_map(|&part| Play::checked(part, to_beat).ok()).collect();
                let listed = plays(hand, to_beat);
                assert_eq!(listed.len(), checked.len(), "{hand} over {to_beat:?}");
                assert!(listed.iter().all(|play| checked.contains(play)), "{hand} over {to_beat:?}");
            }
        }
    }

    #[test]
    fn nothing_beats_the_rocket() {
        assert!(!Wild::NONE.can_beat(cards("2222"), Play::ROCKET));
        assert!(Wild::NONE.can_beat(cards("3333"), cards("22")));
    }
}
