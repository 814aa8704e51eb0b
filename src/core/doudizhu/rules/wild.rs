//! 癞子: reading and listing plays while the cards of one rank may stand for others.
//!
//! A reading is a kind and a body. Natural cards of the body's ranks belong to it, wild cards fill its
//! gaps, and the rest are its wings. So the cost follows the number of bodies, not of substitutions.

use serde::{Deserialize, Serialize};

use super::moves::{attach, higher_bodies};
use super::{Counts, Flaw, Kind, Play, Power, Rank, Ranks, Refusal, for_each_play};

/// The wild rank in force, if any. With none, all that follows is the plain game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Option<Rank>", try_from = "Option<Rank>")]
pub struct Wild(Option<Rank>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WildError {
    #[error("the wild rank is one of 3456789TJQKA2, and never a joker")]
    Joker,
    #[error("{0} is not a play")]
    NotAPlay(Counts),
    #[error("{cards} cannot stand for {plain}")]
    Misread { cards: Counts, plain: Counts },
}

impl From<Wild> for Option<Rank> {
    fn from(wild: Wild) -> Self {
        wild.0
    }
}

impl TryFrom<Option<Rank>> for Wild {
    type Error = WildError;
    fn try_from(rank: Option<Rank>) -> Result<Self, WildError> {
        if rank.is_some_and(Rank::is_joker) { Err(WildError::Joker) } else { Ok(Self(rank)) }
    }
}

/// Which of a hand's plays are listed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spending {
    Any,
    /// A wild card only fills a gap that the hand's natural cards leave in a body.
    Thrifty,
}

impl Wild {
    pub const NONE: Self = Self(None);
    /// Each rank from 3 to 2.
    pub const ALL: [Self; 13] = {
        let (mut all, mut index) = ([Self::NONE; 13], 0);
        while index < all.len() {
            all[index] = Self(Some(Rank::at(index)));
            index += 1;
        }
        all
    };

    pub const fn rank(self) -> Option<Rank> {
        self.0
    }

    /// In the order in which they are turned up.
    pub fn ranks(self) -> impl Iterator<Item = Rank> {
        self.0.into_iter()
    }

    /// Only the first `count` of its ranks.
    #[must_use]
    pub fn first(self, count: usize) -> Self {
        if count == 0 { Self::NONE } else { self }
    }

    pub(super) fn draw(ranks: usize, rng: &mut impl rand::Rng) -> Self {
        if ranks == 0 { Self::NONE } else { Self::ALL[crate::core::random::below(rng, Self::ALL.len())] }
    }

    pub fn is(self, rank: Rank) -> bool {
        self.0 == Some(rank)
    }

    /// How many of `cards` are wild.
    pub fn count(self, cards: Counts) -> usize {
        self.0.map_or(0, |rank| cards.count(rank))
    }

    /// `count` wild cards.
    pub fn cards(self, count: usize) -> Counts {
        self.0.map_or(Counts::EMPTY, |rank| Counts::of(rank, count))
    }

    /// `cards` without the wild ones.
    pub fn naturals(self, cards: Counts) -> Counts {
        cards - self.cards(self.count(cards))
    }

    /// Whether `play` was read with this wild rank.
    pub fn allows(self, play: Play) -> bool {
        play.wild() == if self.count(play.cards()) > 0 { self } else { Self::NONE }
    }

    /// Each play that `cards` can be, the strongest first.
    pub fn readings(self, cards: Counts) -> Vec<Play> {
        let naturals = self.naturals(cards);
        if naturals == cards || naturals.is_empty() {
            return Play::read(cards).map(|play| self.mark(play)).into_iter().collect();
        }
        let mut readings = Vec::new();
        for kind in Kind::ALL.into_iter().rev().filter(|&kind| kind != Kind::Rocket) {
            let Some(length) = kind.length_for(cards.len()) else { continue };
            for rank in Ranks::SUITED.run_starts(length).rev() {
                let body = Counts::run(rank, length, kind.shape().width);
                let play = self.mark(Play::unchecked(cards, kind, rank, length));
                let inside = naturals.only(body.ranks());
                if body.contains(inside) && (body - inside).len() <= play.wilds() && play.wings_can_be_legal()
                {
                    readings.push(play);
                }
            }
        }
        readings
    }

    /// The [readings](Self::readings) that may follow `to_beat` (`None` for a lead). There is at least one.
    pub fn checked(self, cards: Counts, to_beat: Option<Play>) -> Result<Vec<Play>, Refusal> {
        let readings = self.readings(cards);
        let legal: Vec<_> = readings.iter().filter_map(|play| play.over(to_beat).ok()).collect();
        if !legal.is_empty() {
            return Ok(legal);
        }
        let nearest = readings.iter().find(|play| Some(play.kind()) == to_beat.map(Play::kind));
        let flaw = || if self.count(cards) > 0 { Flaw::WildsFallShort } else { Flaw::of(cards) };
        let refusal = nearest.or(readings.first()).and_then(|play| play.over(to_beat).err());
        Err(refusal.unwrap_or_else(|| Refusal::NotAPlay(flaw())))
    }

    /// `cards`, read as the plain play `plain`.
    pub fn read(self, cards: Counts, plain: Counts) -> Result<Play, WildError> {
        let meant = Play::read(plain).ok_or(WildError::NotAPlay(plain))?;
        let naturals = self.naturals(cards);
        let fits = plain.len() == cards.len()
            && plain.contains(naturals)
            && (plain - naturals).only(Counts::JOKERS.ranks()).is_empty();
        let reading = self.readings(cards).into_iter().find(|play| play.outline() == meant.outline());
        reading.filter(|_| fits).ok_or(WildError::Misread { cards, plain })
    }

    /// Each play in `hand` that may follow `to_beat` (`None` for a lead): once for its cards and reading.
    pub fn plays(self, hand: Counts, to_beat: Option<Play>) -> Vec<Play> {
        let mut found = Vec::with_capacity(64);
        self.for_each(hand, to_beat, Spending::Any, &mut |play| found.push(play));
        found
    }

    /// Those of the [plays](Self::plays) that waste no wild card, or that empty the hand.
    #[inline]
    pub fn for_each_thrifty(self, hand: Counts, to_beat: Option<Play>, mut visit: impl FnMut(Play)) {
        self.for_each(hand, to_beat, Spending::Thrifty, &mut visit);
    }

    pub fn can_beat(self, hand: Counts, play: Play) -> bool {
        let mut found = false;
        self.for_each(hand, Some(play), Spending::Any, &mut |_| found = true);
        found
    }

    /// Where the bodies start that `hand` can make, that are shaped like `play`'s, and that are higher.
    pub(in crate::core::doudizhu) fn higher_bodies(self, hand: Counts, play: Play) -> Ranks {
        if self.count(hand) == 0 {
            return higher_bodies(hand, play);
        }
        self.bodies(hand, play.kind(), play.length()).above(play.rank())
    }

    /// The strongest bomb of four cards in `hand`.
    pub(in crate::core::doudizhu) fn best_bomb(self, hand: Counts) -> Option<Play> {
        let (naturals, wilds) = (self.naturals(hand).only(Ranks::SUITED), self.count(hand));
        let rank = if wilds == 4 {
            self.0
        } else {
            naturals.at_least(4).highest().or_else(|| naturals.at_least(4 - wilds).highest())
        }?;
        let own = naturals.count(rank);
        Some(self.mark(Play::unchecked(Counts::of(rank, own) + self.cards(4 - own), Kind::Bomb, rank, 1)))
    }

    fn mark(self, play: Play) -> Play {
        if self.count(play.cards()) > 0 { play.with_wild(self) } else { play }
    }

    /// Where the bodies of that kind and length start whose gaps the wild cards of `hand` can fill.
    fn bodies(self, hand: Counts, kind: Kind, length: usize) -> Ranks {
        let (shape, naturals, wilds) = (kind.shape(), self.naturals(hand), self.count(hand));
        let can_fill = |&rank: &Rank| {
            let body = Counts::run(rank, length, shape.width);
            let gaps = body.saturating_sub(naturals).len();
            let wilds_alone = gaps == body.len() && shape.wings == 0;
            gaps == 0 || gaps <= wilds && !rank.is_joker() && (!wilds_alone || self.is(rank))
        };
        let starts = match length {
            1 if wilds < shape.width => naturals.at_least(shape.width - wilds),
            _ if naturals.len() + wilds < shape.width * length => Ranks::NONE,
            _ => Ranks::ALL.run_starts(length),
        };
        starts.filter(can_fill).collect::<Counts>().ranks()
    }

    #[inline]
    fn for_each(self, hand: Counts, to_beat: Option<Play>, spending: Spending, visit: &mut impl FnMut(Play)) {
        if self.count(hand) == 0 && to_beat.is_none_or(|last| last.wild() == Self::NONE) {
            for_each_play(hand, to_beat, visit);
        } else {
            self.for_each_with_wilds(hand, to_beat, spending, visit);
        }
    }

    fn for_each_with_wilds(
        self,
        hand: Counts,
        to_beat: Option<Play>,
        spending: Spending,
        visit: &mut dyn FnMut(Play),
    ) {
        let mut offer = |play: Play| {
            let own_rank = self.naturals(play.cards()) != Counts::EMPTY || play.body() == play.cards();
            if own_rank && to_beat.is_none_or(|last| play.beats(last)) {
                visit(play);
            }
        };
        for kind in Kind::ALL.into_iter().filter(|&kind| kind != Kind::Rocket) {
            for length in kind.shape().lengths {
                let follows = |last: Play| (kind, length) == (last.kind(), last.length());
                if kind.cards_for(length) <= hand.len() && (kind == Kind::Bomb || to_beat.is_none_or(follows))
                {
                    for rank in self.bodies(hand, kind, length) {
                        self.for_each_on(
                            Play::unchecked(Counts::EMPTY, kind, rank, length),
                            hand,
                            spending,
                            &mut offer,
                        );
                    }
                }
            }
        }
        if hand.contains(Counts::JOKERS) {
            offer(Play::ROCKET);
        }
    }

    /// Each way that `hand` has of making the play whose kind and body are those of `outline`.
    fn for_each_on(self, outline: Play, hand: Counts, spending: Spending, visit: &mut dyn FnMut(Play)) {
        let (body, naturals, wilds) = (outline.body(), self.naturals(hand), self.count(hand));
        let gaps = body.saturating_sub(naturals);
        let spare = naturals - naturals.only(body.ranks());
        let len = outline.kind().cards_for(outline.length());
        let lavish = spending == Spending::Any;
        let mut with_body = |inside: Counts| {
            let in_body = body.len() - inside.len();
            let most_in_wings = if lavish || len == hand.len() { wilds - in_body } else { 0 };
            for in_wings in 0..=most_in_wings.min(len - body.len()) {
                let start = inside + self.cards(in_body + in_wings);
                for_each_part(spare, len - start.len(), &mut |wings| {
                    let play = self.mark(outline.with_cards(start + wings));
                    if play.wings_can_be_legal() {
                        visit(play);
                    }
                });
            }
        };
        // Wild cards may also replace natural ones that are held, but never a joker.
        let replaceable = (body - gaps).only(Ranks::SUITED);
        for replaced in 0..=if lavish { wilds - gaps.len() } else { 0 } {
            for_each_part(replaceable, replaced, &mut |part| with_body(body - gaps - part));
        }
    }
}

/// Each way to take `len` of `cards`.
fn for_each_part(cards: Counts, len: usize, visit: &mut impl FnMut(Counts)) {
    if len == 0 { visit(Counts::EMPTY) } else { attach(Counts::EMPTY, cards, cards.ranks(), len, 1, visit) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::{Mode, cards};

    const SEVEN: Wild = Wild::ALL[4];

    fn readings(text: &str) -> String {
        SEVEN.readings(cards(text)).iter().map(Play::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_same_cards_may_have_several_readings() {
        assert_eq!(readings("45677"), "45677=45678 45677=34567");
        assert_eq!(readings("33447"), "33447=33444 33447=33344");
        assert_eq!(readings("3337"), "3337=3333 3337");
        assert_eq!(readings("7777"), "7777");
        assert_eq!(readings("7B"), "");
    }

    #[test]
    fn bombs_rank_by_class_before_rank() {
        let bomb = |text| SEVEN.readings(cards(text))[0];
        let rising = ["3777", "2227", "3333", "2222", "7777", "BR"].map(bomb);
        for (place, higher) in rising.into_iter().enumerate() {
            assert!(rising[..place].iter().all(|&lower| higher.beats(lower) && !lower.beats(higher)));
        }
        assert_eq!(rising.map(|play| Mode::Wild.factor(play)), [2, 2, 4, 4, 4, 4]);
    }

    #[test]
    fn a_reading_that_the_cards_cannot_have_is_refused() {
        let read = |played, plain| SEVEN.read(cards(played), cards(plain)).map(|play| play.to_string());
        assert_eq!(read("3337", "3339"), Ok("3337".into()));
        for (played, plain) in [("77", "88"), ("3337", "333B"), ("45677", "56789"), ("7B", "BR"), ("37", "3")]
        {
            assert!(matches!(read(played, plain), Err(WildError::Misread { .. })), "{played}={plain}");
        }
        assert_eq!(Wild::try_from(Some(Rank::BIG_JOKER)), Err(WildError::Joker));
    }
}
