//! A review as it is told, in one language. The page draws it, and `paizhuo review --json` prints it.

use serde::{Deserialize, Serialize};

use super::{Assessment, CallReview, Decision, Grade, Line, Marking, Review};
use crate::core::doudizhu::coach::Theme;
use crate::core::doudizhu::coach::appraisal::Priced;
use crate::core::doudizhu::coach::words::Words;
use crate::core::doudizhu::{PlayView, Turn};

/// A turn, with its chance in percent.
pub type Chance = (Turn, u8);

fn chance(priced: Priced) -> Chance {
    (priced.turn, priced.percent)
}

/// An [`Assessment`] as it is told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub played: Chance,
    pub grade: Grade,
    /// The best first.
    pub options: Vec<Chance>,
    /// The better and the worse turn that `why` compares. Without them, it speaks of the turn played alone.
    pub compared: Option<[Chance; 2]>,
    pub why: String,
    pub theme: Theme,
}

impl Verdict {
    pub fn of(assessed: &Assessment, view: &PlayView, words: Words) -> Self {
        let contrast = assessed.contrast.as_ref();
        let alone = || words.alone(view, assessed);
        let told = |contrast| {
            if assessed.grade().is_fault() {
                words.why(view, contrast)
            } else {
                words.why_sound(view, contrast)
            }
        };
        Self {
            played: chance(assessed.played),
            grade: assessed.grade(),
            options: assessed.options.iter().copied().map(chance).collect(),
            compared: contrast.map(|it| [it.better, it.worse].map(chance)),
            why: contrast.map_or_else(alone, told),
            theme: assessed.theme(),
        }
    }
}

/// Why the review dwells on a decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Topic {
    Fault,
    /// A decent player would have missed it.
    Find,
    /// It was sound, and mattered most.
    Crux,
    /// It is the partner's worst.
    Partner,
}

/// A decision that the review dwells on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub topic: Topic,
    /// The number of events before it.
    pub step: usize,
    pub verdict: Verdict,
    /// What the real cards make of the two turns, if they are known.
    pub sequel: String,
    /// After the better and the worse turn, where the real cards bear the advice out.
    pub lines: Option<[Line; 2]>,
}

/// One of the seat's turns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub step: usize,
    /// The side's chance before it, and after it.
    pub chances: [u8; 2],
    /// A turn that was forced, or is not yet searched, has none.
    pub grade: Option<Grade>,
}

/// 这把怪谁.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shares {
    pub verdict: String,
    /// Each cause, with its share of the result in percent.
    pub parts: Vec<(String, u8)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// Empty while the review is under way, as is all that rests on the whole game.
    pub headline: String,
    pub marking: Option<Marking>,
    pub calls: Vec<(CallReview, String)>,
    pub turns: Vec<Choice>,
    /// How many of the turns have been searched.
    pub searched: usize,
    /// The step of the one lesson, which is a call or one of the points.
    pub lesson: Option<usize>,
    /// The seat's faults from the costliest, then its best turn, then the partner's worst.
    pub points: Vec<Point>,
    pub habit: Option<(Theme, String)>,
    pub shares: Option<Shares>,
}

impl Report {
    pub fn of(review: &Review, words: Words) -> Self {
        let subject = &review.subject;
        let call = |call: &CallReview| {
            (call.clone(), words.call(&subject.record.game_after(call.step).view(subject.seat), call))
        };
        let choice = |(number, turn): (usize, &Decision)| Choice {
            step: turn.step,
            chances: [turn.assessed.best().percent, turn.assessed.played.percent],
            grade: (turn.is_choice && number < review.searched).then(|| turn.assessed.grade()),
        };
        let so_far = Self {
            calls: review.calls.iter().map(call).collect(),
            turns: review.turns.iter().enumerate().map(choice).collect(),
            searched: review.searched,
            ..Self::default()
        };
        if review.searched < review.turns.len() {
            return so_far;
        }
        let faults = review.turning_points().into_iter().map(|fault| (Topic::Fault, Some(fault)));
        let others = [
            (Topic::Find, review.find()),
            (Topic::Crux, review.crux()),
            (Topic::Partner, review.partner_slip()),
        ];
        let points: Vec<_> = faults
            .chain(others)
            .filter_map(|(topic, found)| Some(Point::of(topic, found?, review.won(), words)))
            .collect();
        let story = review.story();
        Self {
            headline: words.headline(review, story),
            marking: review.marking(),
            lesson: story.and_then(|story| story.step()).or(points.first().map(|point| point.step)),
            points,
            habit: review.habit().map(|habit| words.habit(habit)),
            shares: words.shares(review),
            ..so_far
        }
    }

    /// The grades of the calls, and then of the turns.
    pub fn grades(&self) -> impl Iterator<Item = Grade> {
        self.calls.iter().map(|(call, _)| call.grade).chain(self.turns.iter().filter_map(|turn| turn.grade))
    }
}

impl Point {
    fn of(
        topic: Topic,
        Decision { step, view, assessed, lines, .. }: &Decision,
        won: Option<bool>,
        words: Words,
    ) -> Self {
        // Where experts end otherwise than the game did, their lines would only confuse.
        let lines =
            lines.as_ref().filter(|[_, played]| played.proven || won.is_none_or(|won| won == played.won));
        Self {
            topic,
            step: *step,
            verdict: Verdict::of(assessed, view, words),
            sequel: lines.map(|lines| words.sequel(lines).to_owned()).unwrap_or_default(),
            lines: lines.cloned().filter(|[better, worse]| better.won && !worse.won),
        }
    }
}
