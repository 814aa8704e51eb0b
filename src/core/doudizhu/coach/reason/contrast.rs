//! The facts that tell one turn from a single rival. The review uses them, and hints do not.

use std::collections::HashMap;

use super::{Reason, only_bombs_beat, ranks_above};
use crate::core::doudizhu::bot::fewest_plays;
use crate::core::doudizhu::coach::layout;
use crate::core::doudizhu::{Counts, Kind, Play, PlayView, Rank, Role, Seat, Tricks, Turn};

/// A lead of this many cards is a long one.
const LONG: usize = 5;

pub struct Contrast<'a> {
    pub view: &'a PlayView,
    pub advised: Turn,
    pub rival: Turn,
}

fn same_shape(a: Play, b: Play) -> bool {
    (a.kind(), a.length()) == (b.kind(), b.length())
}

fn is_small(play: Play) -> bool {
    matches!(play.kind(), Kind::Single | Kind::Pair)
}

impl Contrast<'_> {
    pub fn wings(&self) -> Option<Reason> {
        let (advised, rival) = self.advised.zip(self.rival).filter(|(a, b)| a.body() == b.body())?;
        let shed = advised.cards().saturating_sub(rival.cards());
        let kept = rival.cards().saturating_sub(advised.cards());
        let lower = shed.ranks().highest()? < kept.ranks().lowest()? && advised.wilds() == rival.wilds();
        lower.then_some(Reason::Wings { shed, kept })
    }

    pub fn bombs(&self) -> Option<Reason> {
        let is_bomb = |turn: Turn| turn.is_some_and(|play| play.kind().is_bomb());
        (is_bomb(self.advised) && !is_bomb(self.rival) && !self.leads())
            .then(|| Reason::Bombs { plays_left: self.plays_after(self.advised) })
    }

    pub fn guards(&self) -> Option<Reason> {
        let view = self.view;
        let guard = self.advised.filter(|&play| is_small(play) && play.rank() >= Rank::TEN)?;
        let reaching = self.rival.or(view.tricks().to_beat().filter(|_| view.partner_leads()))?;
        let is_open = same_shape(guard, reaching) && reaching.rank() < guard.rank().min(Rank::KING);
        (is_open && view.tricks().role(view.seat()) == Role::LastFarmer).then_some(Reason::Guards(reaching))
    }

    pub fn keeps_control(&self) -> Option<Reason> {
        let rival = self.rival.filter(|&play| !self.view.tricks().goes_out(Some(play)))?;
        if rival.wilds() > self.advised.map_or(0, Play::wilds) {
            return Some(Reason::KeepsWild);
        }
        let big = |cards: Counts| cards.only(cards.ranks().above(Rank::KING));
        let (spent, own) = (big(rival.cards()), big(self.advised.map_or(Counts::EMPTY, Play::cards)));
        let measure = |cards: Counts| (cards.ranks().highest(), cards.len());
        (measure(spent) > measure(own)).then(|| Reason::KeepsControl(spent.saturating_sub(own)))
    }

    pub fn shorter(&self) -> Option<Reason> {
        let [advised, rival] = [self.advised, self.rival].map(|turn| self.plays_after(turn));
        // A farmer with a handicap need not play them all.
        (advised < rival && self.view.tricks().may_keep(self.view.seat()) == 0)
            .then_some(Reason::Shorter { advised, rival })
    }

    /// The weakest reasons, for when nothing else tells the two apart.
    pub fn rule_of_thumb(&self) -> Option<Reason> {
        let Some(advised) = self.advised else {
            let role = self.view.tricks().role(self.view.seat());
            return (role == Role::FirstFarmer && self.view.partner().is_some())
                .then_some(Reason::LeavesToPartner);
        };
        let rival = self.rival?;
        if advised.kind().is_bomb() && same_shape(advised, rival) {
            // Bombs rank by class first, so the ranks above them say nothing.
            return None;
        }
        let lowest = |play: Play| play.parts().into_iter().map(|(_, meant)| meant).min();
        let low = lowest(advised).filter(|&low| low <= Rank::TEN && Some(low) < lowest(rival));
        let low_first =
            low.filter(|&low| advised.cards().count(low) > rival.cards().count(low)).map(Reason::LowFirst);
        if same_shape(advised, rival) {
            let [advised, rival] = [advised, rival].map(|play| ranks_above(self.view, play).len());
            return (3 * advised <= 2 * rival && advised < rival)
                .then_some(Reason::Presses { advised, rival })
                .or(low_first);
        }
        let cards = advised.cards().len();
        (self.regains(advised).filter(|_| self.regains(rival).is_none()).map(Reason::Regains))
            .or_else(|| {
                self.passed_on(advised).filter(|_| self.passed_on(rival).is_none()).map(Reason::PassedOn)
            })
            .or_else(|| self.partner_led().filter(|&led| same_shape(led, advised)).map(Reason::PartnerLed))
            .or((self.leads() && cards >= LONG && cards > rival.cards().len())
                .then_some(Reason::LongFirst(cards)))
            .or(low_first)
    }

    fn leads(&self) -> bool {
        self.view.tricks().to_beat().is_none()
    }

    /// Exact, unless the hand holds a wild card: then it is the length of the layout.
    fn plays_after(&self, turn: Turn) -> usize {
        let (rest, wild) = (self.view.after(turn), self.view.wild());
        match wild.count(self.view.hand()) {
            0 => fewest_plays(rest, &mut HashMap::new()),
            _ => layout::plays(rest, wild).len(),
        }
    }

    /// The lowest play left in hand that follows `lead`, and that only a bomb beats.
    fn regains(&self, lead: Play) -> Option<Play> {
        let replies = self.view.wild().plays(self.view.after(Some(lead)), Some(lead)).into_iter();
        let sure = replies.filter(|&reply| reply.wilds() == 0 && only_bombs_beat(self.view, reply));
        sure.min_by_key(|reply| reply.rank()).filter(|_| self.leads() && is_small(lead))
    }

    /// Each earlier turn, with the table as it then stood.
    fn past(&self) -> impl Iterator<Item = (Tricks, Turn)> {
        self.view.history().iter().scan(self.view.tricks().opening(), |tricks, &turn| {
            let before = *tricks;
            tricks.advance(turn);
            Some((before, turn))
        })
    }

    fn passed_on(&self, play: Play) -> Option<Play> {
        let lowest_passed = |seat: Seat| {
            let passes = self.past().filter(|(tricks, turn)| tricks.turn() == seat && turn.is_none());
            let passed = passes.filter_map(|(tricks, _)| tricks.last_play());
            let ours =
                passed.filter(|&(by, _)| !self.view.tricks().same_side(by, seat)).map(|(_, play)| play);
            ours.filter(|&old| same_shape(old, play) && old.rank() <= play.rank())
                .min_by_key(|old| old.rank())
        };
        let passed: Option<Vec<_>> = self.view.opponents().map(lowest_passed).collect();
        // A 2 or a joker probes nothing.
        passed?.into_iter().max_by_key(|old| old.rank()).filter(|_| play.rank() < Rank::TWO)
    }

    fn partner_led(&self) -> Option<Play> {
        let partner = self.view.partner().filter(|_| self.leads())?;
        self.past().filter(|(tricks, _)| tricks.turn() == partner && tricks.to_beat().is_none()).last()?.1
    }
}
