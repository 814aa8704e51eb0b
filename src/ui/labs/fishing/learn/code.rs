//! The pseudocode of the game under any rules, and the words for each of its steps.

use super::Shared;
use super::text::Text;
use crate::core::fishing::{Operation, Rules, Step};

/// The lines, and the index of the one that makes `step`.
pub fn lines(rules: Rules, step: Option<Step>, text: Text) -> (Vec<&'static str>, usize) {
    let mut lines = vec![if rules.ends_by_round { text.by_rounds() } else { text.by_turns() }];
    lines.extend(if rules.from_match_up { text.bottom_up() } else { text.top_down() }.lines());
    match (rules.match_stays, rules.from_match_up) {
        (true, true) => lines[5] = text.above_match(),
        (true, false) => lines[6] = text.until_match(),
        (false, _) => {}
    }
    lines.extend(rules.plays_again.then(|| text.once_more()));
    let lit = step.map_or(0, |Step { operation, play, .. }| match (rules.from_match_up, operation) {
        (_, Operation::Push) => 3,
        (false, Operation::Dequeue) => 1,
        (false, Operation::EnqueuePlayed) => 5,
        (false, Operation::Pop | Operation::Lift { .. }) => 7,
        (false, Operation::EnqueueCaught) => 8,
        (true, Operation::Dequeue) if !play.matched => 3,
        (true, Operation::Pop | Operation::Lift { .. }) => 6,
        (true, Operation::EnqueueCaught) => 7,
        (true, Operation::Dequeue | Operation::EnqueuePlayed) => 8,
    });
    (lines, lit)
}

pub fn describe(Step { operation, card, play }: Step, rules: Rules, text: Text) -> String {
    let (name, label) = (Shared(text.0).name(play.kitten), card.label());
    match operation {
        Operation::Dequeue => text.dequeue(name, label),
        Operation::Push => text.push(label),
        Operation::EnqueuePlayed if rules.match_stays => text.enqueue_beside_match(name, label),
        Operation::EnqueuePlayed if rules.from_match_up => text.enqueue_last(name, label),
        Operation::EnqueuePlayed => text.enqueue_played(name, label),
        Operation::Pop if card.rank == play.card.rank => text.pop_match(label),
        Operation::Pop => text.pop(label),
        Operation::Lift { .. } => text.lift(play.card.label(), label),
        Operation::EnqueueCaught => text.enqueue_caught(name, label),
    }
}
