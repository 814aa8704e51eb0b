//! What can be proven without searching: sure wins, and plays that another play always matches.

use super::key::links;
use crate::core::doudizhu::Ranks;
use crate::core::doudizhu::{Counts, Play};

/// The ranks of `hand` held `width` times that some opponent can beat with a group of that size.
#[inline]
pub fn beatable(hand: Counts, width: usize, opposing: [Counts; 2]) -> Ranks {
    let top = opposing[0].at_least(width).highest().max(opposing[1].at_least(width).highest());
    top.map_or(Ranks::NONE, |top| hand.exactly(width).below(top))
}

/// Whether a leader goes out with groups of one rank that nobody can beat, and then one last play.
#[inline]
pub fn runs_out(hand: Counts, opposing: [Counts; 2]) -> bool {
    if opposing[0].bombs() + opposing[1].bombs() > 0 {
        return false;
    }
    let plain = if hand.contains(Counts::JOKERS) { hand - Counts::JOKERS } else { hand };
    let weak = |width| beatable(plain, width, opposing).len();
    // Each triple carries off a single or a pair.
    weak(3) + (weak(1) + weak(2)).saturating_sub(plain.exactly(3).len()) <= 1
}

/// Rules out wings that give up a higher card and keep a lower one of no more use.
///
/// Take two singles (or two pairs) that are in no run. Whatever the lower can do later, the higher can
/// do as well, leaving opponents no more answers. That fails for a farmer with a partner, who may need
/// a low card to let the partner in.
pub struct Wings {
    singles: Ranks,
    pairs: Ranks,
}

impl Wings {
    pub fn of(hand: Counts) -> Self {
        let links = links(hand);
        let free = |width| hand.exactly(width).without(Ranks::from_bits(links | links << 4));
        Self { singles: free(1), pairs: free(2) }
    }

    #[inline]
    pub fn are_wasteful(&self, play: Play) -> bool {
        let wings = play.wings();
        let skips_one = |free: Ranks, width| {
            let kept = free.without(wings.ranks());
            let given = free.without(free.without(wings.exactly(width)));
            kept.lowest().is_some_and(|lowest| !given.above(lowest).is_empty())
        };
        !wings.is_empty() && (skips_one(self.singles, 1) || skips_one(self.pairs, 2))
    }
}
