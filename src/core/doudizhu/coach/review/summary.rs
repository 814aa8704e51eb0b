//! What a review's decisions come to: accuracy, turning points, a habit, the best turn, and the game's story.

use serde::{Deserialize, Serialize};

use super::{CallReview, Contrast, Decision, Review, grade};
use crate::core::doudizhu::coach::Theme;
use crate::core::doudizhu::coach::reason::Reason;

const TURNING_POINTS: usize = 3;
/// A hand that starts under the first chance is weak, and one from the second on strong.
const WEAK: u8 = 38;
const STRONG: u8 = 65;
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

/// The one thing to say of a game. A bare chance is the side's at the seat's first turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Story<'a> {
    /// The seat's worst fault.
    Slip(&'a Decision),
    BadCall(&'a CallReview),
    NeverPlayed,
    PartnerSlip(&'a Decision),
    Find(&'a Decision),
    StrongDeal(u8),
    WeakDeal(u8),
    EvenDeal(u8),
}

impl Review {
    /// The real choices that have been searched.
    pub fn choices(&self) -> impl Iterator<Item = &Decision> + Clone {
        self.turns[..self.searched].iter().filter(|turn| turn.is_choice)
    }

    /// In percent, once every turn has been searched. `None` if the card play had no choice.
    pub fn accuracy(&self) -> Option<u8> {
        let least = if self.never_played() { IDLE_PASS } else { 0.0 };
        let cost = |Decision { assessed, .. }: &Decision| {
            assessed.cost.max(if assessed.loss() > 0 { least } else { 0.0 })
        };
        let costs = self.choices().map(cost).chain(self.calls.iter().map(|call| call.grade.cost()));
        (self.searched == self.turns.len() && self.choices().next().is_some()).then(|| grade::accuracy(costs))
    }

    /// Whether the seat passed at each of several choices, though a play was better at least once.
    fn never_played(&self) -> bool {
        self.choices().count() >= 3
            && self.choices().all(|choice| choice.assessed.played.turn.is_none())
            && self.choices().any(|choice| choice.assessed.loss() > 0)
    }

    pub fn marking(&self) -> Option<Marking> {
        let fault = |Decision { step, assessed, .. }: &Decision| (*step, assessed.theme(), assessed.loss());
        Some(Marking { accuracy: self.accuracy()?, faults: self.faults().map(fault).collect() })
    }

    /// The choices that are doubtful or worse, in the order of play.
    pub fn faults(&self) -> impl Iterator<Item = &Decision> {
        self.choices().filter(|choice| choice.assessed.grade().is_fault())
    }

    /// Every flagged choice, and the costliest doubtful ones that have a reason, to make up three. The costliest comes first.
    pub fn turning_points(&self) -> Vec<&Decision> {
        let mut points: Vec<_> = self.faults().collect();
        points.sort_by_key(|point| std::cmp::Reverse(point.assessed.loss()));
        let worst = points.first().map(|point| point.step);
        points.retain(|point| {
            Some(point.step) == worst || point.assessed.grade().is_flagged() || point.assessed.has_reason()
        });
        let flagged = points.iter().filter(|point| point.assessed.grade().is_flagged()).count();
        points.truncate(flagged.max(TURNING_POINTS));
        points
    }

    pub fn habit(&self) -> Option<Habit> {
        let passed = self.choices().filter(|choice| choice.assessed.played.turn.is_none());
        let (passes, wrongly) =
            (passed.clone().count(), passed.filter(|pass| pass.assessed.loss() > 1).count());
        if wrongly >= 3 && 3 * passes >= 2 * self.choices().count() || self.never_played() {
            return Some(Habit::Passing { passes, wrongly });
        }
        let times = |theme| self.faults().filter(|fault| fault.assessed.theme() == theme).count();
        let themes = Theme::ALL.into_iter().filter(|&theme| theme != Theme::Judgement && times(theme) >= 2);
        themes.max_by_key(|&theme| times(theme)).map(|theme| Habit::Repeated(theme, times(theme)))
    }

    /// 最佳一手: of the choices that a decent player would have missed, the one that gained most.
    pub fn find(&self) -> Option<&Decision> {
        let finds = self.choices().filter(|choice| choice.assessed.is_a_find && !self.never_played());
        finds.max_by_key(|find| find.assessed.contrast.as_ref().map(Contrast::gap))
    }

    /// 关键一手, for a game with neither fault nor find: the sound choice that mattered most.
    pub fn crux(&self) -> Option<&Decision> {
        // Nobody is tempted to spend a bomb or a wild card on a partner's play.
        let is_idle = |it: &Contrast| {
            it.reason == Some(Reason::SparesPartner)
                && it.worse.turn.is_some_and(|play| play.kind().is_bomb() || play.wilds() > 0)
        };
        let is_open = |Decision { assessed, view, .. }: &&Decision| {
            assessed.has_reason()
                && !view.tricks().goes_out(assessed.played.turn)
                && !assessed.contrast.as_ref().is_some_and(is_idle)
        };
        let crux = self
            .choices()
            .filter(is_open)
            .max_by_key(|choice| choice.assessed.contrast.as_ref().map(Contrast::gap));
        crux.filter(|_| self.faults().next().is_none() && self.find().is_none() && !self.never_played())
    }

    /// The partner's worst turn of those that lost the game.
    pub fn partner_slip(&self) -> Option<&Decision> {
        let slips = self.others.iter().filter(|turn| turn.view.partner() == Some(self.subject.seat));
        slips.max_by_key(|slip| slip.assessed.loss())
    }

    /// The side's chance at the seat's first turn.
    pub fn start(&self) -> Option<u8> {
        Some(self.turns.first()?.assessed.best().percent)
    }

    /// Whether the seat's side won, if the game is over.
    pub fn won(&self) -> Option<bool> {
        Some(self.subject.record.game().settlement()?.won(self.subject.seat))
    }

    /// `None` if there was nothing to judge.
    pub fn story(&self) -> Option<Story<'_>> {
        let slip = self.turning_points().first().copied();
        let call = self.calls.iter().filter(|call| call.grade.is_fault()).max_by_key(|call| call.grade);
        let own = slip.map(|slip| slip.assessed.grade()).max(call.map(|call| call.grade));
        let partner = self.partner_slip().filter(|_| !own.is_some_and(|own| own.is_flagged()));
        Some(match (partner, slip, call, self.find()) {
            _ if self.never_played() => Story::NeverPlayed,
            (Some(partner), ..) => Story::PartnerSlip(partner),
            (_, Some(slip), ..)
                if slip.assessed.grade().is_flagged() || Some(slip.assessed.grade()) == own =>
            {
                Story::Slip(slip)
            }
            (_, _, Some(call), _) => Story::BadCall(call),
            (.., Some(find)) if self.won() == Some(true) => Story::Find(find),
            _ => match self.start()? {
                start @ STRONG.. => Story::StrongDeal(start),
                start @ ..WEAK => Story::WeakDeal(start),
                start => Story::EvenDeal(start),
            },
        })
    }
}

impl Story<'_> {
    /// That of the decision which it tells of.
    pub fn step(self) -> Option<usize> {
        match self {
            Self::Slip(turn) | Self::PartnerSlip(turn) | Self::Find(turn) => Some(turn.step),
            Self::BadCall(call) => Some(call.step),
            _ => None,
        }
    }
}
