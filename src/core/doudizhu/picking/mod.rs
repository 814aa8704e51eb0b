//! What a player means by a tap or a slide, and the order in which 提示 offers plays.
//!
//! It only ever adds cards to a choice, or leaves some out of a slide, so any play can still be made by hand.

use tiny_sort::stable::sort_by_key;

use super::bot::Planner;
use super::{Counts, Kind, Play, Rank, Turn, Wild};

const MOST_ANSWERS: usize = 20_000;

/// A hand on its turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picker {
    hand: Counts,
    wild: Wild,
    to_beat: Option<Play>,
    /// The legal plays that waste no wild card, the cheapest first.
    plays: Vec<Play>,
}

impl Picker {
    pub fn new(hand: Counts, wild: Wild, to_beat: Option<Play>) -> Self {
        let (mut planner, mut priced) = (Planner::default(), Vec::new());
        let bombs = hand.bombs();
        wild.for_each_thrifty(hand, to_beat, |play| {
            let rest = wild.naturals(hand - play.cards());
            let wings: usize = play.wings().iter().map(Rank::index).sum();
            let harm = (play.strength(), play.wilds(), bombs - rest.bombs(), planner.plan(rest).turns());
            priced.push(((harm, wings, play.rank(), rest.len()), play));
        });
        sort_by_key(&mut priced, |&(price, _)| price);
        Self { hand, wild, to_beat, plays: priced.into_iter().map(|(_, play)| play).collect() }
    }

    /// Whether `cards` may be played.
    pub fn allows(&self, cards: Counts) -> bool {
        self.wild.checked(cards, self.to_beat).is_ok()
    }

    /// The cards of the hand whose rank is in no answer. On a lead there are none.
    pub fn idle(&self) -> Counts {
        let Some(last) = self.to_beat else { return Counts::EMPTY };
        // Eight wild cards can answer in very many ways, and then hardly a card is idle.
        let Some(answers) = self.wild.plays_up_to(MOST_ANSWERS, self.hand, Some(last)) else {
            return Counts::EMPTY;
        };
        answers.into_iter().fold(self.hand, |idle, play| idle - idle.only(play.cards().ranks()))
    }

    /// What is raised once a card of `rank` joins `raised`: the whole play, if they are plainly the start of one.
    pub fn tap(&self, raised: Counts, rank: Rank) -> Counts {
        let begun = raised + Counts::of(rank, 1);
        if self.allows(begun) || self.wild.naturals(begun).is_empty() {
            return begun;
        }
        let in_body = |play: &&Play| !begun.only(play.body().ranks()).is_empty();
        let mut whole = self.plays.iter().filter(|play| play.cards().contains(begun)).filter(in_body);
        let meant = match self.to_beat {
            Some(_) => whole.next(),
            // The cards may as well be the start of a triple with its wing, unless only wild cards make one.
            None => {
                let is_natural_set = |play: &Play| play.wilds() == 0 && !is_chain(play);
                let ambiguous = whole.clone().any(is_natural_set);
                let wilds = self.wild.count(begun) + usize::from(begun.len() > 2);
                whole.find(|play| is_chain(play) && !ambiguous && play.wilds() <= wilds)
            }
        };
        meant.map_or(begun, |play| play.cards())
    }

    /// What a slide over `crossed` raises: the play that it means, without the spare cards on its way.
    pub fn slide(&self, crossed: Counts) -> Counts {
        // Triples in a row may be an airplane that still lacks a wing.
        if self.allows(crossed) || self.to_beat.is_none() && !crossed.at_least(3).run_starts(2).is_empty() {
            return crossed;
        }
        let naturals = self.wild.naturals(crossed);
        let spans = |play: &Play| self.wild.naturals(play.cards()).ranks() == naturals.ranks();
        let mut within = Vec::new();
        let reach = naturals + self.wild.among(self.hand);
        self.wild.for_each_thrifty(reach, self.to_beat, |play| within.push(play));
        let meant = within.into_iter().filter(|play| match self.to_beat {
            Some(_) => !self.wild.naturals(play.cards()).is_empty(),
            None => is_chain(play) && spans(play) && play.wilds() < naturals.ranks().len(),
        });
        let cost =
            |play: &Play| (play.strength(), play.wilds(), (self.hand - play.cards()).len(), play.rank());
        meant.min_by_key(cost).map_or(crossed, Play::cards)
    }

    /// 提示: the `advised` turns, and after them every other answer, each body once.
    pub fn hints(&self, advised: &[Turn]) -> Vec<Turn> {
        let mut hints = advised.to_vec();
        for &play in self.plays.iter().filter(|_| self.to_beat.is_some() || advised.is_empty()) {
            if hints.iter().flatten().all(|hint| hint.outline() != play.outline()) {
                hints.push(Some(play));
            }
        }
        hints
    }
}

fn is_chain(play: &Play) -> bool {
    matches!(play.kind(), Kind::Straight | Kind::PairRun)
}

#[cfg(test)]
mod tests;
