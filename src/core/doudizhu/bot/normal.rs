//! `normal`: plans its hand, counts the cards that are still out, and plays with its partner.
//!
//! A hand's *burden* is the number of leads it must win to go out: a low group adds one, a group that
//! nothing unseen beats takes one away. A turn is scored by the burden it sheds, the chance that it
//! wins the lead, and what it does for or against a seat that is about to go out.

use tiny_sort::stable::sort_by;

use super::duties::{self, Lapse};
use super::{Style, certain, strength};
use crate::core::doudizhu::bot::Planner;
use crate::core::doudizhu::higher_bodies;
use crate::core::doudizhu::{Call, Counts, Kind, Play, PlayView, Rank, Role, Seat, Turn, View};

const BOMB_BURDEN: f32 = -1.8;
/// A wild card is worth more than the one use that a plan gives it.
const WILD_SPENT: f32 = 0.4;
const SURE_WIN: f32 = 20.0;
/// The points that a win is worth, beside a style's dislikes.
const WIN: f32 = 5.0;
/// A hint that scores this far under the best is not worth offering.
const HINT_SPREAD: f32 = 1.6;

pub fn call(view: &View, style: Style) -> Call {
    strength::call(view, strength::planned(view) + style.keenness())
}

pub fn play(view: &PlayView) -> Turn {
    play_as(view, Style::Plain)
}

pub fn play_as(view: &PlayView, style: Style) -> Turn {
    certain::turn(view).unwrap_or_else(|| ranked(view, style)[0].turn)
}

/// 提示: the sensible turns, best first, each body once. `None` advises passing.
pub fn hints(view: &PlayView) -> Vec<Turn> {
    let mut ranked: Vec<_> = ranked(view, Style::Plain).iter().map(|it| (it.turn, it.score)).collect();
    let best_play = ranked.iter().find(|(turn, score)| turn.is_some() && *score < SURE_WIN / 2.0);
    let least = best_play.map_or(f32::MIN, |(_, score)| score - HINT_SPREAD);
    certain::put_first(view, &mut ranked);
    let shape = |turn: Turn| turn.map(Play::outline);
    let mut hints: Vec<Turn> = Vec::new();
    for (turn, score) in ranked {
        let offered = match turn {
            None => hints.is_empty(),
            Some(play) => {
                hints.is_empty()
                    || score >= least
                    || (play.kind().is_bomb() && view.tricks().to_beat().is_some())
            }
        };
        if offered && hints.iter().all(|&hint| shape(hint) != shape(turn)) {
            hints.push(turn);
        }
    }
    hints
}

#[derive(Clone, Copy)]
pub(super) struct Judged {
    pub turn: Turn,
    pub score: f32,
    pub lapse: Lapse,
}

/// Every legal turn, best first.
pub(super) fn ranked(view: &PlayView, style: Style) -> Vec<Judged> {
    let rivals = if view.tricks().sees_all() { view.opposing_cards() } else { view.unseen() };
    let mut thinker = Thinker { view, unseen: view.wild().naturals(rivals), planner: Planner::default() };
    let now = thinker.outlook(view.hand());
    let judge = |turn: Turn| {
        let lapse = duties::lapse(view, turn, &mut thinker.planner);
        let duty = match lapse {
            Lapse::None => 0.0,
            Lapse::Slight => 0.5,
            Lapse::Grave => 2.0 * SURE_WIN,
        };
        let score = turn.map_or(0.0, |play| thinker.score(play, now));
        Judged { turn, score: score - duty - WIN * style.dislike(view, turn), lapse }
    };
    let mut ranked: Vec<_> = view.options().into_iter().map(judge).collect();
    sort_by(&mut ranked, |a, b| b.score.total_cmp(&a.score));
    ranked
}

#[derive(Clone, Copy)]
struct Outlook {
    burden: f32,
    /// The chance of running out from a lead: of every group but the weakest holding.
    run_out: f32,
}

struct Thinker<'a> {
    view: &'a PlayView,
    unseen: Counts,
    planner: Planner,
}

impl Thinker<'_> {
    fn score(&mut self, play: Play, now: Outlook) -> f32 {
        let rest = self.view.hand() - play.cards();
        if self.view.tricks().goes_out(Some(play)) {
            return 2.0 * SURE_WIN;
        }
        let (after, holds) = (self.outlook(rest), self.holds(play));
        let shed =
            now.burden - after.burden - 0.01 * play.rank().index() as f32 - WILD_SPENT * play.wilds() as f32;
        let finish = holds * after.run_out;
        if finish > 0.99 {
            return SURE_WIN + shed;
        }
        let situation = match self.view.tricks().to_beat() {
            None => self.leading(play, holds),
            Some(last) if self.view.partner_leads() => self.over_partner(play, last, holds),
            Some(_) => self.over_opponent(play, holds, after),
        };
        shed + situation + 3.0 * finish * finish
    }

    fn leading(&self, play: Play, holds: f32) -> f32 {
        let (view, len) = (self.view, play.cards().len());
        let mut score = if play.length() > 1 { 0.7 } else { 0.06 * len as f32 };
        if view.opponents().any(|seat| self.could_go_out_with(seat, len)) && len <= 2 {
            let risk = if len == 1 { 6.0 } else { 2.0 };
            score -=
                risk * (1.0 - holds) + if len == 1 { 1.5 - 0.25 * play.rank().index() as f32 } else { 0.0 };
        }
        if let Some(partner) =
            view.partner().filter(|&seat| view.tricks().cards_left(seat) == len && len <= 2)
        {
            let reaches = partner == view.tricks().next() || view.opponent_cards() != len;
            if reaches && !higher_bodies(self.unseen, play).is_empty() {
                score += if len == 1 { 10.0 - 0.6 * play.rank().index() as f32 } else { 0.5 };
            }
        }
        score
    }

    fn could_go_out_with(&self, seat: Seat, cards: usize) -> bool {
        (self.view.tricks().cards_to_go(seat)..=self.view.tricks().cards_left(seat)).contains(&cards)
    }

    /// Lets the partner through, unless the landlord is next and could follow cheaply or go out.
    fn over_partner(&self, play: Play, last: Play, holds: f32) -> f32 {
        let view = self.view;
        let landlord_next = view.tricks().role(view.seat()) == Role::LastFarmer;
        let partner_close = view.partner().is_some_and(|seat| view.tricks().cards_left(seat) <= 2);
        let small = matches!(play.kind(), Kind::Single | Kind::Pair);
        if !small || play.rank() > Rank::KING || (partner_close && !landlord_next) || self.holds(last) > 0.5 {
            return -SURE_WIN;
        }
        if landlord_next { 0.5 * holds } else { -0.3 }
    }

    fn over_opponent(&self, play: Play, holds: f32, after: Outlook) -> f32 {
        let view = self.view;
        let leader_cards = view.tricks().last_play().map_or(0, |(seat, _)| view.tricks().cards_to_go(seat));
        let urgency = match leader_cards {
            0..=2 => 2.5,
            3..=5 => 0.9,
            6..=9 => 0.4,
            _ => 0.0,
        };
        if play.kind().is_bomb() {
            // A bomb doubles a loss too, so it waits for a hand that can use the lead.
            return if after.burden < 2.0 { 1.2 + urgency } else { 0.4 * urgency };
        }
        let next = view.tricks().next();
        let blocks = play.kind() == Kind::Single
            && view.tricks().cards_to_go(next) == 1
            && Some(next) != view.partner();
        let block = if blocks { 0.5 * play.rank().index() as f32 } else { 0.0 };
        0.5 + 0.9 * holds + urgency + block
    }

    /// A rough chance that no opponent has a higher play of the same kind.
    fn holds(&self, play: Play) -> f32 {
        let tricks = self.view.tricks();
        let len = play.cards().len();
        let held: usize =
            self.view.opponents().map(|seat| tricks.cards_left(seat)).filter(|&left| left >= len).sum();
        if held == 0 || play.kind().is_bomb() {
            return 1.0;
        }
        let share = held as f32 / self.unseen.len() as f32;
        let higher = higher_bodies(self.unseen, play);
        let (threats, each) = match play.kind() {
            Kind::Single => (self.unseen.only(higher).len(), 0.15 + 0.25 * share),
            Kind::Pair => (higher.len(), 0.15 + 0.25 * share),
            _ => (higher.len(), 0.1 + 0.1 * share),
        };
        (0..threats).fold(1.0, |chance, _| chance * (1.0 - each))
    }

    fn burden(&self, group: Play) -> f32 {
        let above = higher_bodies(self.unseen, group);
        let fading = |rate: f32, steps: usize| (0..steps).fold(1.0, |left, _| left * rate);
        let single = 1.0 - 2.0 * fading(0.8, self.unseen.only(self.unseen.ranks().above(group.rank())).len());
        match group.kind() {
            Kind::Bomb | Kind::Rocket => BOMB_BURDEN,
            Kind::Single => single,
            Kind::Pair => (1.0 - 2.0 * fading(0.68, above.len())).min(2.0 * single),
            Kind::Triple => (1.0 - 1.5 * fading(0.8, above.len())).min(3.0 * single),
            _ => 0.7 - 0.7 * fading(0.75, above.len()),
        }
    }

    fn outlook(&mut self, hand: Counts) -> Outlook {
        let hand = self.planner.settle(hand, self.view.wild());
        let groups = self.planner.groups(hand);
        let mut wings: usize = groups
            .iter()
            .filter(|group| matches!(group.kind(), Kind::Triple | Kind::Airplane))
            .map(|group| group.length())
            .sum();
        let mut weighed: Vec<_> = groups.into_iter().map(|group| (group, self.burden(group))).collect();
        sort_by(&mut weighed, |a, b| b.1.total_cmp(&a.1));
        let mut may_keep = self.view.tricks().may_keep(self.view.seat());
        weighed.retain(|(group, burden)| {
            if *burden > 0.0 && group.cards().len() <= may_keep {
                may_keep -= group.cards().len();
                return false;
            }
            let rides = wings > 0 && *burden > 0.0 && matches!(group.kind(), Kind::Single | Kind::Pair);
            wings -= usize::from(rides);
            !rides
        });
        let mut holds: Vec<_> = weighed.iter().map(|&(group, _)| self.holds(group)).collect();
        sort_by(&mut holds, f32::total_cmp);
        Outlook {
            burden: weighed.iter().map(|(_, burden)| burden).sum(),
            run_out: if Play::read(hand).is_some() { 1.0 } else { holds.iter().skip(1).product() },
        }
    }
}
