//! 这把怪谁: the result, shared out among the deal, each player and luck, and how the game was finished.

use super::{CallReview, Contrast, Decision, Review};
use crate::core::doudizhu::{Call, Event, Play, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Culprit {
    Deal,
    Player(Seat),
    /// How the hidden cards lay.
    Luck,
}

/// What the winners played once the losers had played their last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finish {
    /// The losers' last play, if they made any.
    pub beaten: Option<Play>,
    /// It is never empty.
    pub plays: Vec<(Seat, Play)>,
    /// Whether the reviewed seat had several turns meanwhile, and could beat nothing.
    pub helpless: bool,
}

impl Review {
    /// What each did for the result, in percent. `None` unless the game is over and the seat had a turn.
    pub fn blame(&self) -> Option<Vec<(Culprit, u8)>> {
        let (own, won, tricks) = (self.subject.seat, self.won()?, self.turns.first()?.view.tricks());
        // All are in points of chance, on the way from the start to the result.
        let start = u32::from(self.start()?);
        let way = if won { 100 - start } else { start };
        let faults = |seat| self.faults().chain(&self.others).filter(move |fault| fault.view.seat() == seat);
        let own_best =
            self.find().or(self.crux()).and_then(|best| best.assessed.contrast.as_ref()).map(Contrast::gap);
        // A fault counts for half where the game was lost with the better play too.
        let weight = |fault: &Decision| {
            u32::from(fault.assessed.loss())
                / if fault.lines.as_ref().is_some_and(|[best, _]| !best.won) { 2 } else { 1 }
        };
        let by = |seat| {
            if won && seat == own { own_best.map_or(0, u32::from) } else { faults(seat).map(weight).sum() }
        };
        let losers = || tricks.seats().from(own).filter(|&seat| tricks.same_side(seat, own) != won);
        let causes: Vec<_> = won
            .then_some(own)
            .into_iter()
            .chain(losers().filter(|&seat| seat == own || !self.subject.made_up))
            .collect();
        // Where a better play would have turned the result, the cards did not decide it.
        let was_open = losers().flat_map(faults).any(Decision::was_decisive);
        let luck = if was_open { 0 } else { way.saturating_sub(causes.iter().map(|&seat| by(seat)).sum()) };

        // A landlord who should not have bid chose the deal.
        let is_overbid = |call: &CallReview| {
            call.grade.is_fault() && call.best == Call::Decline && !call.question.is_doubling()
        };
        let overbid = !won && tricks.landlord() == own && self.calls.iter().any(is_overbid);
        let deal = 50_u32.saturating_sub(way);
        let chosen = |seat| if overbid && seat == own { deal } else { 0 };
        let mut weights = vec![(Culprit::Deal, deal - chosen(own))];
        weights.extend(causes.iter().map(|&seat| (Culprit::Player(seat), by(seat) + chosen(seat))));
        weights.push((Culprit::Luck, luck));
        Some(percentages(&weights))
    }

    /// `None` unless the game is over.
    pub fn finish(&self) -> Option<Finish> {
        let (events, end) = (self.subject.record.events(), self.subject.record.game().settlement()?);
        let last = events.iter().rposition(|event| !end.won(event.seat) && event.action.play().is_some());
        let after = last.map_or(0, |last| last + 1);
        let plays = events[after..]
            .iter()
            .filter_map(|&Event { seat, action }| Some((seat, action.play()?)))
            .collect();
        let own: Vec<_> = self.turns.iter().filter(|turn| turn.step >= after).collect();
        let helpless = own.len() > 1 && own.iter().all(|turn| turn.view.options() == [None]);
        Some(Finish { beaten: last.and_then(|last| events[last].action.play()), plays, helpless })
    }
}

/// They sum to exactly 100, since it is the running total that is rounded.
fn percentages(weights: &[(Culprit, u32)]) -> Vec<(Culprit, u8)> {
    let total = |count: usize| weights[..count].iter().map(|(_, weight)| weight).sum::<u32>();
    let reached = |count| (100 * total(count) + total(weights.len()) / 2) / total(weights.len()).max(1);
    weights
        .iter()
        .enumerate()
        .map(|(place, &(culprit, _))| (culprit, (reached(place + 1) - reached(place)) as u8))
        .collect()
}
