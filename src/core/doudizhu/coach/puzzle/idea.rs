//! The idea that a puzzle turns on, which is its chapter.

use super::Puzzle;
use crate::core::doudizhu::bot::Planner;
use crate::core::doudizhu::{Counts, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// 先出大牌: the answer is the top single, pair or triple of its kind in hand.
    HighFirst,
    /// 送单: a loose single, and not the lowest card.
    MiddleSingle,
    /// 拆对, or a triple.
    SplitPair,
    /// 拆顺子: the answer takes part of a run.
    SplitRun,
    /// 出牌次序: a whole group, before its natural turn.
    Order,
    /// 骗炸: the other side holds a bomb, which must be drawn or left useless.
    FacingBomb,
    /// 农民配合: the player has a partner.
    Partners,
}

impl Idea {
    pub const ALL: [Self; 7] = [
        Self::HighFirst,
        Self::MiddleSingle,
        Self::SplitPair,
        Self::SplitRun,
        Self::Order,
        Self::FacingBomb,
        Self::Partners,
    ];
}

impl Puzzle {
    pub fn idea(&self) -> Idea {
        let (endgame, player, answer) = (self.setup.endgame(), self.setup.player(), self.answer);
        let (hand, rank) = (endgame.hand(player), answer.rank());
        let (allies, opponents): (Vec<_>, Vec<_>) =
            endgame.seats().partition(|&seat| endgame.same_side(seat, player));
        let rest = hand - answer.cards();
        let mut runs = Planner::default().groups(hand).into_iter().filter(|group| group.length() > 1);
        let breaks = |cards: Counts| !rest.contains(cards) && !answer.cards().contains(cards);
        match (answer.kind(), hand.count(rank)) {
            _ if opponents.iter().any(|&seat| endgame.hand(seat).bombs() > 0) => Idea::FacingBomb,
            _ if allies.len() > 1 => Idea::Partners,
            _ if runs.any(|run| breaks(run.cards())) => Idea::SplitRun,
            (Kind::Single, 2..) | (Kind::Pair, 3..) => Idea::SplitPair,
            (_, held) if answer.length() == 1 && hand.exactly(held).above(rank).is_empty() => Idea::HighFirst,
            (Kind::Single, _) => Idea::MiddleSingle,
            _ => Idea::Order,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzle_goes_by_what_its_answer_does_and_no_chapter_is_empty() {
        let idea = |line: &str| line.parse::<Puzzle>().unwrap().idea();
        let lines = [
            "1 7TTQ-449K.0.0 Q",
            "1 89KB-69TTR.0.0 9",
            "2 5568JJ-4A.0.0 J",
            "2 34567K-4A.0.0 6",
            "2 5568J-4BR.0.0 6",
        ];
        assert_eq!(
            lines.map(idea),
            [Idea::HighFirst, Idea::MiddleSingle, Idea::SplitPair, Idea::SplitRun, Idea::FacingBomb]
        );
        let shipped: Vec<_> = Puzzle::shipped().iter().map(Puzzle::idea).collect();
        let sizes = Idea::ALL.map(|idea| shipped.iter().filter(|&&own| own == idea).count());
        assert!(sizes.iter().all(|&size| size >= 3), "{sizes:?}");
    }
}
