//! Turns that need no judgement: the only legal one, and one that wins however the hidden cards lie.

use crate::core::doudizhu::{Counts, Kind, Play, PlayView, Turn, Wild};

/// The hands looked at after one first play, before its proof is given up.
const STEPS: u32 = 400;

pub fn turn(view: &PlayView) -> Option<Turn> {
    match view.options()[..] {
        [forced] => Some(forced),
        _ => win(view).map(Some),
    }
}

/// The whole hand, or the first of plays that no opponent can beat and that leave one last play. The
/// first may be beaten if a bomb is sure to take the lead back.
/// Among such lines it takes the one with most bombs, then the shortest.
fn win(view: &PlayView) -> Option<Play> {
    let (hand, to_beat, wild) = (view.hand(), view.tricks().to_beat(), view.wild());
    if let Ok(all) = wild.checked(hand, to_beat) {
        return Some(all[0]);
    }
    let pool = view.opposing_cards();
    let longest = view.opponents().map(|seat| view.tricks().cards_left(seat)).max()?;
    let mut best = None;
    wild.for_each_thrifty(hand, to_beat, |first| {
        let (rest, mut prover) = (hand - first.cards(), Prover { wild, pool, longest, steps: STEPS });
        let ends_it = |left| {
            left == first.cards().len()
                || left == 4 && wild.best_bomb(view.unseen()).is_some()
                || left == 4 && view.unseen().bombs() > 0
        };
        let rest = if prover.holds(first) {
            prover.line(rest, true)
        } else if rest.bombs() > 0 && !view.opponents().any(|seat| ends_it(view.tricks().cards_left(seat))) {
            prover.comeback(rest, view.unseen())
        } else {
            None
        };
        if let Some(rest) = rest {
            let line = (merit(first) + rest, first.cards().len());
            best = best.filter(|&(known, _)| known >= line).or(Some((line, first)));
        }
    });
    best.map(|(_, first)| first)
}

fn merit(play: Play) -> i32 {
    if play.kind().is_bomb() { 100 } else { -1 }
}

struct Prover {
    wild: Wild,
    /// The cards that the opponents might hold, and the most that one of them holds.
    pool: Counts,
    longest: usize,
    steps: u32,
}

impl Prover {
    fn holds(&self, play: Play) -> bool {
        if play.kind() == Kind::Rocket {
            return true;
        }
        let rocket = self.longest >= 2 && self.pool.contains(Counts::JOKERS);
        let bomb = self.longest >= 4 && self.wild.best_bomb(self.pool).is_some_and(|bomb| bomb.beats(play));
        let higher = play.kind() != Kind::Bomb
            && self.longest >= play.cards().len()
            && !self.wild.higher_bodies(self.pool, play).is_empty();
        !(rocket || bomb || higher)
    }

    /// The best merit of a line that starts with a bomb which nobody can beat, not even a partner.
    fn comeback(&mut self, hand: Counts, unseen: Counts) -> Option<i32> {
        let anyone = Self { wild: self.wild, pool: unseen, longest: Counts::MAX_LEN, steps: 0 };
        let mut best = None;
        self.wild.for_each_thrifty(hand, None, |bomb| {
            if bomb.kind().is_bomb() && anyone.holds(bomb) {
                best = best.max(self.line(hand - bomb.cards(), true).map(|rest| merit(bomb) + rest));
            }
        });
        best
    }

    /// The best merit of splitting `hand` into plays that hold, and one that need not if `last_is_free`.
    fn line(&mut self, hand: Counts, last_is_free: bool) -> Option<i32> {
        let Some(lowest) = hand.ranks().lowest() else { return Some(0) };
        self.steps = self.steps.checked_sub(1)?;
        let mut best = None;
        self.wild.for_each_thrifty(hand, None, |play| {
            if play.cards().count(lowest) > 0 && (last_is_free || self.holds(play)) {
                let rest = self.line(hand - play.cards(), last_is_free && self.holds(play));
                best = best.max(rest.map(|rest| rest + merit(play)));
            }
        });
        best
    }
}
