//! The coach's judgement of one turn, from what its player could see.

use super::Grade;
use super::grade::cost;
use crate::core::doudizhu::bot::network::Network;
use crate::core::doudizhu::bot::{Level, expert, normal};
use crate::core::doudizhu::coach::Theme;
use crate::core::doudizhu::coach::appraisal::{Appraisal, Depth, Priced};
use crate::core::doudizhu::coach::endings::{Difference, Evidence};
use crate::core::doudizhu::coach::reason::Reason;
use crate::core::doudizhu::{PlayView, Turn};

#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    pub played: Priced,
    /// The best first. The turn played is among them.
    pub options: Vec<Priced>,
    /// What it takes off the game's accuracy. It rests on the chances among experts, so that tables compare.
    pub cost: f32,
    /// A fault beside the best turn, or the best turn beside a tempting one that is clearly worse.
    pub contrast: Option<Contrast>,
    /// Whether the turn was sound, and a decent player would have taken that worse one.
    pub is_a_find: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Contrast {
    pub better: Priced,
    pub worse: Priced,
    pub reason: Option<Reason>,
    pub(in crate::core::doudizhu::coach) evidence: Option<Evidence>,
}

impl Contrast {
    fn of(appraisal: &mut Appraisal, view: &PlayView, [better, worse]: [Priced; 2]) -> Self {
        let endings = appraisal.endings(better.turn).zip(appraisal.endings(worse.turn));
        let difference =
            endings.map(|endings| Difference { endings: endings.into(), left: view.after(worse.turn) });
        let reason = Reason::deciding(view, [better, worse], &appraisal.options(), difference.as_ref());
        let evidence =
            difference.filter(|_| better.percent < 100).and_then(|it| it.evidence(reason.as_ref()));
        Self { better, worse, reason, evidence }
    }

    /// By the `options` alone, with no look at how their games end.
    pub fn among(view: &PlayView, [better, worse]: [Priced; 2], options: &[Priced]) -> Self {
        Self { better, worse, reason: Reason::deciding(view, [better, worse], options, None), evidence: None }
    }

    pub fn gap(&self) -> u8 {
        self.better.percent - self.worse.percent
    }

    pub fn theme(&self) -> Theme {
        Theme::of(self.reason.as_ref(), self.worse.turn)
    }
}

impl Assessment {
    /// Of the legal turn `played`, or else of the best one.
    pub fn of(network: &Network, level: Level, view: &PlayView, played: Option<Turn>, depth: Depth) -> Self {
        let mut appraisal = Appraisal::new(network, level, view, depth);
        let played = appraisal.price(played.unwrap_or_else(|| appraisal.options()[0].turn));
        let options = appraisal.options();
        let best = options[0];
        let grade = Grade::of_turn(best.percent - played.percent);
        let noise = appraisal.noise([best.turn, played.turn]);
        let cost =
            cost(played.among_experts, best.among_experts, noise).clamp(grade.cost(), grade.most_cost());

        // What a person would weigh: `normal`'s hints in their order, and a pass.
        let tempting = normal::hints(view).into_iter().chain([None]);
        let mut tempting = tempting.filter_map(|turn| options.iter().find(|option| option.turn == turn));
        let is_clearly_worse =
            |other: &&Priced| Grade::of_turn(played.percent.saturating_sub(other.percent)).is_fault();
        let rival = tempting.find(is_clearly_worse).filter(|_| grade == Grade::Best);
        let pair = if grade.is_fault() { Some([best, played]) } else { rival.map(|&rival| [played, rival]) };
        let contrast = pair.map(|pair| Contrast::of(&mut appraisal, view, pair));

        let pass = options.iter().find(|option| option.turn.is_none() && played.turn.is_some());
        let is_a_find = grade == Grade::Best
            && !view.tricks().goes_out(played.turn)
            && rival.is_some_and(|rival| {
                rival.turn == normal::play(view) && expert::body(rival.turn) != expert::body(played.turn)
            })
            && pass.is_none_or(|pass| is_clearly_worse(&pass));
        Self { played, options, cost, contrast, is_a_find }
    }

    pub fn best(&self) -> Priced {
        self.options[0]
    }

    /// In points of winning chance.
    pub fn loss(&self) -> u8 {
        self.best().percent - self.played.percent
    }

    pub fn grade(&self) -> Grade {
        Grade::of_turn(self.loss())
    }

    pub fn has_reason(&self) -> bool {
        self.contrast.as_ref().is_some_and(|contrast| contrast.reason.is_some())
    }

    pub fn theme(&self) -> Theme {
        self.contrast.as_ref().map_or(Theme::Judgement, Contrast::theme)
    }
}
