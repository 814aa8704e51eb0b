//! Lists the plays that a hand holds while some of its cards are wild.

use super::moves::{attach, higher_bodies};
use super::{Counts, Kind, Play, Rank, Ranks, Wild, for_each_play};

/// With two wild ranks, a thrifty lead that is no bomb spends at most this many wild cards, and an airplane with
/// wings one fewer. Eight of them could fill nearly any body, and a hand would have tens of thousands of such leads.
const MOST_SPENT: usize = 3;

/// Which of a hand's plays are listed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spending {
    Any,
    /// A wild card only fills a gap that the hand's natural cards leave in a body.
    Thrifty,
}

impl Wild {
    /// Each play in `hand` that may follow `to_beat` (`None` for a lead): once for its cards and reading.
    pub fn plays(self, hand: Counts, to_beat: Option<Play>) -> Vec<Play> {
        self.plays_up_to(usize::MAX, hand, to_beat).unwrap_or_default()
    }

    /// The same, or `None` as soon as there prove to be more than `most`.
    pub fn plays_up_to(self, most: usize, hand: Counts, to_beat: Option<Play>) -> Option<Vec<Play>> {
        let mut found = Vec::with_capacity(64);
        if self.is_plain(hand, to_beat) {
            for_each_play(hand, to_beat, |play| found.push(play));
        } else {
            for outline in self.outlines(hand, to_beat) {
                self.for_each_on(outline, hand, to_beat, Spending::Any, &mut |play| found.push(play));
                if found.len() > most {
                    break;
                }
            }
        }
        (found.len() <= most).then_some(found)
    }

    /// Those of the [plays](Self::plays) that waste no wild card, or that empty the hand.
    #[inline]
    pub fn for_each_thrifty(self, hand: Counts, to_beat: Option<Play>, mut visit: impl FnMut(Play)) {
        if self.is_plain(hand, to_beat) {
            return for_each_play(hand, to_beat, visit);
        }
        for outline in self.outlines(hand, to_beat) {
            self.for_each_on(outline, hand, to_beat, Spending::Thrifty, &mut visit);
        }
    }

    /// Whoever could answer by wasting a wild card could also answer with a bomb, so the thrifty plays tell.
    pub fn can_beat(self, hand: Counts, play: Play) -> bool {
        let mut found = false;
        self.for_each_thrifty(hand, Some(play), |_| found = true);
        found
    }

    /// Where the bodies start that `hand` can make, that are shaped like `play`'s, and that are higher.
    pub(in crate::core::doudizhu) fn higher_bodies(self, hand: Counts, play: Play) -> Ranks {
        if self.count(hand) == 0 {
            return higher_bodies(hand, play);
        }
        self.bodies(hand, play.kind(), play.length()).above(play.rank())
    }

    /// The strongest bomb of at most `most` cards in `hand`. The rocket is left aside.
    pub(in crate::core::doudizhu) fn best_bomb(self, hand: Counts, most: usize) -> Option<Play> {
        let naturals = self.naturals(hand).only(Ranks::SUITED);
        let wilds = self.among(hand);
        let most_alike = (1..=4).take_while(|&count| !naturals.at_least(count).is_empty()).count();
        let len =
            Some((wilds.len() + most_alike).min(most).min(self.longest_bomb())).filter(|&len| len >= 4)?;
        let four =
            |cards: Counts| cards.at_least(4).highest().filter(|_| len == 4).map(|rank| Counts::of(rank, 4));
        let only_wilds = || (wilds.len() >= len).then(|| wilds.iter().rev().take(len).collect());
        let soft = || {
            let rank = naturals.at_least(len - wilds.len()).highest()?;
            let own = Counts::of(rank, naturals.count(rank));
            Some(own + wilds.iter().take(len - own.len()).collect())
        };
        self.as_bomb(four(wilds).or_else(only_wilds).or_else(|| four(naturals)).or_else(soft)?)
    }

    #[inline]
    fn is_plain(self, hand: Counts, to_beat: Option<Play>) -> bool {
        self.count(hand) == 0 && to_beat.is_none_or(|last| last.wild() == Self::NONE)
    }

    /// Where the bodies of that kind and length start whose gaps the wild cards of `hand` can fill.
    fn bodies(self, hand: Counts, kind: Kind, length: usize) -> Ranks {
        let (shape, naturals, wilds) = (kind.shape(), self.naturals(hand), self.count(hand));
        let can_fill = |&rank: &Rank| {
            let body = Counts::run(rank, length, shape.width);
            let gaps = body.saturating_sub(naturals).len();
            let wilds_alone = gaps == body.len() && shape.wings == 0;
            let may_stand_alone = hand.contains(body) || kind == Kind::Bomb && self.is(rank);
            gaps == 0 || gaps <= wilds && !rank.is_joker() && (!wilds_alone || may_stand_alone)
        };
        let starts = match length {
            1 if wilds < shape.width => naturals.at_least(shape.width - wilds),
            _ if naturals.len() + wilds < shape.width * length => Ranks::NONE,
            _ => Ranks::ALL.run_starts(length),
        };
        starts.filter(can_fill).collect::<Counts>().ranks()
    }

    /// The kinds and bodies that `hand` may answer `to_beat` with, as plays that have no cards yet.
    fn outlines(self, hand: Counts, to_beat: Option<Play>) -> Vec<Play> {
        let mut outlines = Vec::new();
        for kind in Kind::ALL.into_iter().filter(|&kind| kind != Kind::Rocket) {
            for length in kind.shape().lengths {
                let follows = |last: Play| (kind, length) == (last.kind(), last.length());
                if kind.cards_for(length) <= hand.len() && (kind == Kind::Bomb || to_beat.is_none_or(follows))
                {
                    let bodies = self.bodies(hand, kind, length);
                    outlines.extend(bodies.map(|rank| Play::unchecked(Counts::EMPTY, kind, rank, length)));
                }
            }
        }
        outlines.extend(hand.contains(Counts::JOKERS).then_some(Play::ROCKET));
        outlines
    }

    /// Each way that `hand` has of making a play with the kind and body of `outline` that may follow `to_beat`.
    fn for_each_on(
        self,
        outline: Play,
        hand: Counts,
        to_beat: Option<Play>,
        spending: Spending,
        visit: &mut dyn FnMut(Play),
    ) {
        let mut offer = |play: Play| {
            if to_beat.is_none_or(|last| play.beats(last)) {
                visit(play);
            }
        };
        let len = outline.kind().cards_for(outline.length());
        let is_pruned =
            spending == Spending::Thrifty && self.has_two_ranks() && to_beat.is_none() && len < hand.len();
        let most_spent = MOST_SPENT - usize::from(outline.length() > 1 && outline.kind().shape().wings > 0);
        match outline.kind() {
            Kind::Rocket => offer(outline),
            Kind::Bomb => self.for_each_bomb(outline.rank(), hand, spending, &mut offer),
            _ if is_pruned && outline.body().saturating_sub(self.naturals(hand)).len() > most_spent => {}
            _ => self.for_each_ordinary(outline, hand, spending, &mut offer),
        }
    }

    fn for_each_bomb(self, rank: Rank, hand: Counts, spending: Spending, visit: &mut dyn FnMut(Play)) {
        let wilds = self.among(hand);
        let held = self.naturals(hand).count(rank);
        let fewest = if spending == Spending::Any { held.min(1) } else { held };
        let mut offer =
            |cards| self.as_bomb(cards).filter(|bomb| bomb.rank() == rank).into_iter().for_each(&mut *visit);
        for len in 4..=self.longest_bomb().min(held + wilds.len()) {
            for own in (fewest..=held).rev().filter(|own| len - own <= wilds.len()) {
                if spending == Spending::Thrifty && own > 0 {
                    offer(Counts::of(rank, own) + cheapest(wilds, Counts::EMPTY, len - own));
                } else {
                    for_each_part(wilds, len - own, &mut |part| offer(Counts::of(rank, own) + part));
                }
            }
        }
    }

    fn for_each_ordinary(self, outline: Play, hand: Counts, spending: Spending, visit: &mut dyn FnMut(Play)) {
        let (body, naturals, wilds) = (outline.body(), self.naturals(hand), self.among(hand));
        let gaps = body.saturating_sub(naturals);
        let spare = naturals - naturals.only(body.ranks());
        let len = outline.kind().cards_for(outline.length());
        let lavish = spending == Spending::Any;
        let mut with_wings = |start: Counts| {
            for_each_part(spare, len - start.len(), &mut |wings| {
                let play = self.mark(outline.with_cards(start + wings));
                // Wild cards that are played with no others are their own ranks.
                let is_legal = if self.naturals(play.cards()).is_empty() {
                    Play::read(play.cards()).is_some_and(|printed| printed.outline() == outline.outline())
                } else {
                    play.wings_can_be_legal()
                };
                if is_legal {
                    visit(play);
                }
            });
        };
        let mut with_body = |inside: Counts| {
            let in_body = body.len() - inside.len();
            let most_in_wings = if lavish || len == hand.len() { wilds.len() - in_body } else { 0 };
            for spent in in_body..=in_body + most_in_wings.min(len - body.len()) {
                if lavish {
                    for_each_part(wilds, spent, &mut |part| with_wings(inside + part));
                } else {
                    with_wings(inside + cheapest(wilds, gaps, spent));
                }
            }
        };
        // Wild cards may also replace natural ones that are held, but never a joker.
        let replaceable = (body - gaps).only(Ranks::SUITED);
        for replaced in 0..=if lavish { wilds.len() - gaps.len() } else { 0 } {
            for_each_part(replaceable, replaced, &mut |part| with_body(body - gaps - part));
        }
    }
}

/// `count` of `wilds`: those that fill `gaps` as themselves, and then those of the scarcer rank.
pub(in crate::core::doudizhu) fn cheapest(wilds: Counts, gaps: Counts, count: usize) -> Counts {
    let others = wilds.saturating_sub(gaps);
    let scarcer = others.ranks().min_by_key(|&rank| others.count(rank));
    let scarce = scarcer.map_or(Counts::EMPTY, |rank| Counts::of(rank, others.count(rank)));
    [wilds - others, scarce, others - scarce].into_iter().flat_map(Counts::iter).take(count).collect()
}

/// Each way to take `len` of `cards`.
fn for_each_part(cards: Counts, len: usize, visit: &mut impl FnMut(Counts)) {
    if len == 0 { visit(Counts::EMPTY) } else { attach(Counts::EMPTY, cards, cards.ranks(), len, 1, visit) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::cards;

    #[test]
    fn eight_wild_cards_have_very_many_leads_and_few_thrifty_ones() {
        let (hand, wild): (Counts, Wild) = (cards("3456789TJQKBAAAA2222"), cards("A2"));
        let all = wild.plays(hand, None).len();
        assert_eq!(wild.plays_up_to(all - 1, hand, None), None);
        let mut thrifty = 0;
        wild.for_each_thrifty(hand, None, |_| thrifty += 1);
        assert!(all > 50_000 && thrifty < 2000, "{thrifty} of {all}");
    }
}
