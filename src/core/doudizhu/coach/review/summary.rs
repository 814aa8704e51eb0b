//! What a review's decisions come to: accuracy, turning points, habits, the best turn, and the game's story.

use serde::{Deserialize, Serialize};

use super::{Assessment, Decision, Grade, Review, grade};
use crate::core::doudizhu::coach::Theme;
use crate::core::doudizhu::coach::reason::Reason;
use crate::core::doudizhu::{Call, Play, Record, Seat, Turn};

const TURNING_POINTS: usize = 3;
/// A hand that starts under the first chance is weak, and one over the second strong.
const WEAK: f32 = 0.4;
const STRONG: f32 = 0.65;
/// A gap in chance that can decide a game.
const DECISIVE: f32 = 0.12;
/// A search prices a pass as if the seat would play well later, which makes each of them cheap. For a seat
/// that never plays, a pass that some play bettered costs at least this.
const IDLE_PASS: f32 = 1.2;

/// What is kept of a review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marking {
    /// In percent.
    pub accuracy: u8,
    /// Each fault's step and theme, and the points of winning chance that it cost.
    pub faults: Vec<(usize, Theme, u8)>,
}

/// A fault that came up again and again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// The seat passed so often with a play in hand, and a play was better `wrongly` times.
    Passing {
        passes: usize,
        wrongly: usize,
    },
    Repeated(Theme, usize),
}

/// A good decision, beside the likeliest other way to play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Highlight<'a> {
    pub decision: &'a Decision,
    pub rival: Turn,
    pub rival_chance: f32,
    pub reason: Option<Reason>,
}

impl Highlight<'_> {
    fn margin(&self) -> f32 {
        self.decision.assessed.played_chance - self.rival_chance
    }
}

/// Why a game was won or lost. A bare chance is the side's at the seat's first turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Story<'a> {
    StrongDeal(f32),
    FoundTheWay(Highlight<'a>),
    WonDespite(&'a Decision),
    PartnerWentOut(f32),
    AgainstTheOdds(f32),
    Steady(f32),
    Slip(&'a Decision),
    PartnerSlip(&'a Decision),
    /// Small losses came to this much.
    Drift(f32),
    Overbid(f32),
    WeakDeal(f32),
    /// With the highest chance that the side had.
    CardsLayBadly(f32),
}

impl Review {
    /// In percent, once every choice has been searched. `None` if there was none.
    pub fn accuracy(&self) -> Option<u8> {
        let least = if self.never_played() { IDLE_PASS } else { 0.0 };
        let cost = |Decision { assessed, .. }: &Decision| match assessed.best {
            Some(_) => assessed.cost.max(least),
            None => assessed.cost,
        };
        (self.choices > 0 && self.decisions.len() == self.choices)
            .then(|| grade::accuracy(self.decisions.iter().map(cost)))
    }

    /// Whether the seat passed at each of several choices, though a play was better at least once.
    fn never_played(&self) -> bool {
        let assessed = || self.decisions.iter().map(|decision| &decision.assessed);
        assessed().count() >= 2
            && assessed().all(|found| found.played.is_none())
            && assessed().any(|found| found.cost > 0.0)
    }

    pub fn marking(&self) -> Option<Marking> {
        let fault = |Decision { step, assessed, .. }: &Decision| {
            (*step, assessed.theme(), (100.0 * assessed.loss()).round() as u8)
        };
        Some(Marking { accuracy: self.accuracy()?, faults: self.faults().map(fault).collect() })
    }

    /// The decisions that are doubtful or worse, in the order of play.
    pub fn faults(&self) -> impl Iterator<Item = &Decision> {
        self.decisions.iter().filter(|decision| decision.assessed.grade >= Grade::Doubtful)
    }

    /// Every flagged decision, and the costliest doubtful ones to make up three, in the order of play.
    pub fn turning_points(&self) -> Vec<&Decision> {
        let mut points: Vec<_> = self.faults().collect();
        tiny_sort::stable::sort_by(&mut points, |a, b| {
            (b.assessed.grade.cmp(&a.assessed.grade)).then(by_loss(b, a))
        });
        let flagged = points.iter().filter(|point| point.assessed.grade.is_flagged()).count();
        points.truncate(flagged.max(TURNING_POINTS));
        tiny_sort::stable::sort_by_key(&mut points, |point| point.step);
        points
    }

    /// The costliest fault that broke up the hand's layout, with the group that it broke.
    pub fn break_up(&self) -> Option<(&Decision, Play)> {
        let broken = self.faults().filter_map(|fault| match fault.assessed.reason? {
            Reason::KeepsWhole(group) => Some((fault, group)),
            _ => None,
        });
        broken.max_by(|a, b| by_loss(a.0, b.0))
    }

    pub fn habit(&self) -> Option<Habit> {
        let passed = || self.decisions.iter().filter(|decision| decision.assessed.played.is_none());
        let (passes, wrongly) = (passed().count(), passed().filter(|pass| pass.assessed.cost > 0.0).count());
        let mostly_passed = 3 * passes >= 2 * self.decisions.len();
        if wrongly >= 3 && mostly_passed || self.never_played() {
            return Some(Habit::Passing { passes, wrongly });
        }
        let times = |theme| self.faults().filter(|fault| fault.assessed.theme() == theme).count();
        let themes = Theme::ALL.into_iter().filter(|&theme| theme != Theme::Judgement && times(theme) >= 2);
        themes.max_by_key(|&theme| times(theme)).map(|theme| Habit::Repeated(theme, times(theme)))
    }

    /// 最佳一手: the good decision that gained most on the next best way to play, of those with a reason if
    /// there are any. Playing out the last cards is no feat.
    pub fn highlight(&self, record: &Record) -> Option<Highlight<'_>> {
        let good = self.decisions.iter().filter(|decision| decision.assessed.grade <= Grade::Good);
        let highlights = good.filter_map(|decision| {
            let (own, view) = (&decision.assessed, record.game_after(decision.step).play_view()?);
            let differs = |turn: Turn| turn.map(Play::body) != own.played.map(Play::body);
            let worse = |&&(turn, chance): &&(Turn, f32)| differs(turn) && chance < own.played_chance - 0.01;
            let &(rival, rival_chance) = own.tried.iter().find(worse)?;
            let reason = Reason::between(&view, own.played, rival);
            (!view.after(own.played).is_empty()).then_some(Highlight {
                decision,
                rival,
                rival_chance,
                reason,
            })
        });
        let merit = |found: &Highlight| {
            // Holding a bomb back is most often plain to see.
            let is_plain = found.rival.is_some_and(|play| play.kind().is_bomb()) || found.reason.is_none();
            found.margin() * if is_plain { 0.25 } else { 1.0 }
        };
        highlights.max_by(|a, b| merit(a).total_cmp(&merit(b)))
    }

    /// `None` unless the game is over and the seat had a turn.
    pub fn story(&self, record: &Record, seat: Seat) -> Option<Story<'_>> {
        let (end, &(step, after_first)) = (record.game().settlement()?, self.curve.first()?);
        let start = self.at(step).map_or(after_first, |first| first.assessed.best_chance);
        let is_big = |found: &Assessment| found.grade.is_flagged() || found.loss() >= 1.5 * DECISIVE;
        let worst = self.faults().filter(|fault| is_big(&fault.assessed)).max_by(|a, b| by_loss(a, b));
        if end.won(seat) {
            let feat = self.highlight(record).filter(|found| found.margin() >= DECISIVE);
            return Some(match (worst, feat) {
                (Some(worst), _) => Story::WonDespite(worst),
                _ if start >= STRONG => Story::StrongDeal(start),
                (_, Some(feat)) => Story::FoundTheWay(feat),
                _ if end.winner != seat => Story::PartnerWentOut(start),
                _ if start < WEAK => Story::AgainstTheOdds(start),
                _ => Story::Steady(start),
            });
        }
        let slips = self.decisions.iter().filter(|slip| slip.assessed.grade > Grade::Best);
        let drift: f32 = slips.map(|slip| slip.assessed.loss()).sum();
        let overbid = self.calls.iter().any(|call| {
            call.grade >= Some(Grade::Doubtful)
                && !call.question.is_doubling()
                && call.best() == Call::Decline
        });
        let partner = self.partner.as_ref().filter(|slip| worst.is_none_or(|own| by_loss(slip, own).is_gt()));
        let peak = self.curve.iter().fold(start, |peak, &(_, chance)| peak.max(chance));
        Some(match (partner, worst) {
            (Some(slip), _) => Story::PartnerSlip(slip),
            (_, Some(slip)) => Story::Slip(slip),
            _ if self.faults().count() > 0 && drift >= DECISIVE.min(start / 2.0) => Story::Drift(drift),
            _ if overbid && end.landlord == seat => Story::Overbid(start),
            _ if start < WEAK && peak < STRONG => Story::WeakDeal(start),
            _ => Story::CardsLayBadly(peak),
        })
    }
}

fn by_loss(a: &Decision, b: &Decision) -> std::cmp::Ordering {
    a.assessed.loss().total_cmp(&b.assessed.loss())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A review of passes, each of which lost so much of a chance of 70%.
    fn passes(losses: &[f32]) -> Review {
        let decision = |(step, &loss): (usize, &f32)| {
            let assessed = Assessment {
                played: None,
                played_chance: 0.7 - loss,
                best: Some(Play::ROCKET),
                best_chance: 0.7,
                tried: Vec::new(),
                grade: Grade::of_turn(0.7 - loss, 0.7, 0.0),
                cost: grade::cost(0.7 - loss, 0.7, 0.0),
                reason: None,
            };
            Decision { step, assessed, sequel: None }
        };
        let decisions = losses.iter().enumerate().map(decision).collect();
        Review { choices: losses.len(), decisions, ..Review::default() }
    }

    #[test]
    fn turning_points_are_all_flagged_turns_or_the_three_costliest() {
        let steps =
            |losses| passes(losses).turning_points().iter().map(|point| point.step).collect::<Vec<_>>();
        assert_eq!(steps(&[0.3, 0.0, 0.2, 0.07, 0.15, 0.4]), [0, 2, 4, 5]);
        assert_eq!(steps(&[0.08, 0.07, 0.02, 0.3, 0.1]), [0, 3, 4]);
    }

    #[test]
    fn passing_is_a_habit_only_where_playing_was_better() {
        assert_eq!(passes(&[0.02, 0.0, 0.03, 0.01]).habit(), Some(Habit::Passing { passes: 4, wrongly: 3 }));
        assert_eq!(passes(&[0.0, 0.0, 0.0]).habit(), None);
        assert!(passes(&[0.02, 0.01, 0.01]).accuracy() < Some(50));
    }

    #[test]
    fn a_game_without_a_choice_has_no_accuracy() {
        assert_eq!((passes(&[]).accuracy(), passes(&[0.0]).accuracy()), (None, Some(100)));
    }
}
