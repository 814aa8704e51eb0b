//! Turns that need no judgement: the only legal one, and one that wins however the hidden cards lie.

use std::collections::HashMap;

use crate::core::doudizhu::{Counts, Mode, Play, PlayView, Turn, Wild};

/// The hands looked at before the search for a proof is given up.
const MOST_HANDS: usize = 1000;
/// The merit of doubling the score. Each play costs 1.
const DOUBLING: i32 = 100;

pub fn turn(view: &PlayView) -> Option<Turn> {
    match view.options()[..] {
        [forced] => Some(forced),
        _ => win(view).map(Some),
    }
}

/// Moves the certain turn, if there is one, to the head of `ranked`.
pub fn put_first<T>(view: &PlayView, ranked: &mut [(Turn, T)]) {
    if let Some(place) = turn(view).and_then(|certain| ranked.iter().position(|(turn, _)| *turn == certain)) {
        ranked[..=place].rotate_right(1);
    }
}

/// The whole hand, or the first of plays that no opponent can beat and that leave one last play. The
/// first may be beaten if a bomb is sure to take the lead back.
/// Among such lines it takes the one that scores most, then the shortest, and a bomb before another play.
pub fn win(view: &PlayView) -> Option<Play> {
    let (hand, to_beat, wild) = (view.hand(), view.tricks().to_beat(), view.wild());
    let longest = view.opponents().map(|seat| view.tricks().cards_left(seat)).max()?;
    let mut prover = Prover::new(view, longest);
    // A bomb that takes the lead back must be safe from the partner too.
    let any_bomb = strongest_bomb(wild, view.unseen(), Counts::MAX_LEN);
    let tricks = view.tricks();
    let may_go_out_over = |play: Play, seat| {
        let enough = tricks.cards_to_go(seat)..=tricks.cards_left(seat);
        let bomb = wild.best_bomb(view.unseen(), *enough.end());
        enough.contains(&play.cards().len()) || bomb.is_some_and(|bomb| enough.contains(&bomb.cards().len()))
    };
    let kept = tricks.may_keep(view.seat());
    let mut best = None;
    wild.for_each_thrifty(hand, to_beat, |first| {
        let rest = hand - first.cards();
        let rest = if rest.len() <= kept || prover.holds(first) {
            prover.line(rest, kept, true)
        } else if rest.bombs() > 0 && !view.opponents().any(|seat| may_go_out_over(first, seat)) {
            let lost_spring = DOUBLING * i32::from(spring_is_on(view));
            prover.after_bomb(rest, kept, any_bomb.unwrap_or(first)).map(|merit| merit - lost_spring)
        } else {
            None
        };
        if let Some(rest) = rest {
            let line = (prover.merit(first) + rest, first.kind().is_bomb(), first.cards().len());
            best = best.filter(|&(known, _)| known >= line).or(Some((line, first)));
        }
    });
    best.map(|(_, first)| first)
}

/// Of a hand of `len` cards from `pool`.
fn strongest_bomb(wild: Wild, pool: Counts, len: usize) -> Option<Play> {
    if len >= 2 && pool.contains(Counts::JOKERS) { Some(Play::ROCKET) } else { wild.best_bomb(pool, len) }
}

/// Whether a win would be a 春天 if the other side played no more.
fn spring_is_on(view: &PlayView) -> bool {
    let tricks = view.tricks();
    if view.seat() == tricks.landlord() {
        view.opponents().all(|farmer| tricks.played(farmer).is_empty())
    } else {
        view.history().iter().step_by(tricks.seats().count()).flatten().count() == 1
    }
}

struct Prover {
    mode: Mode,
    wild: Wild,
    /// The cards that the opponents might hold, the most that one of them holds, and its strongest bomb.
    pool: Counts,
    longest: usize,
    bomb: Option<Play>,
    lines: HashMap<(Counts, usize, bool), Option<i32>>,
}

impl Prover {
    fn new(view: &PlayView, longest: usize) -> Self {
        let (mode, wild, pool) = (view.tricks().mode(), view.wild(), view.opposing_cards());
        Self { mode, wild, pool, longest, bomb: strongest_bomb(wild, pool, longest), lines: HashMap::new() }
    }

    fn merit(&self, play: Play) -> i32 {
        DOUBLING * self.mode.factor(play).ilog2() as i32 - 1
    }

    fn holds(&self, play: Play) -> bool {
        match self.bomb {
            Some(bomb) => !bomb.beats(play),
            None if play.kind().is_bomb() || self.longest < play.cards().len() => true,
            None => self.wild.higher_bodies(self.pool, play).is_empty(),
        }
    }

    /// The best merit of a line that starts with a bomb over `to_beat`.
    fn after_bomb(&mut self, hand: Counts, kept: usize, to_beat: Play) -> Option<i32> {
        let mut best = None;
        self.wild.for_each_thrifty(hand, Some(to_beat), |bomb| {
            if bomb.kind().is_bomb() {
                best =
                    best.max(self.line(hand - bomb.cards(), kept, true).map(|rest| self.merit(bomb) + rest));
            }
        });
        best
    }

    /// The best merit of splitting `hand` into plays that hold, and one that need not if `last_is_free`.
    /// Up to `kept` cards may stay behind.
    fn line(&mut self, hand: Counts, kept: usize, last_is_free: bool) -> Option<i32> {
        let Some(lowest) = hand.ranks().lowest().filter(|_| hand.len() > kept) else { return Some(0) };
        if let Some(&known) = self.lines.get(&(hand, kept, last_is_free)) {
            return known;
        } else if self.lines.len() >= MOST_HANDS {
            return None;
        }
        let mut best =
            kept.checked_sub(1).and_then(|kept| self.line(hand - Counts::of(lowest, 1), kept, last_is_free));
        if let Some(bomb) = self.bomb {
            let at_once = self.wild.readings(hand).into_iter().map(|play| self.merit(play)).max();
            best = best.max(at_once).max(self.after_bomb(hand, kept, bomb));
        } else {
            // Unless it stays, some play of the line holds the lowest card, and their order makes no difference.
            self.wild.for_each_thrifty(hand, None, |play| {
                if play.cards().count(lowest) > 0 && (last_is_free || self.holds(play)) {
                    let rest = self.line(hand - play.cards(), kept, last_is_free && self.holds(play));
                    best = best.max(rest.map(|rest| rest + self.merit(play)));
                }
            });
        }
        self.lines.insert((hand, kept, last_is_free), best);
        best
    }
}
