//! Facts that speak for one turn over others, worked out from a [`PlayView`] alone.
//!
//! A reason never says that a turn is better: a bot or the review does. It names something true of the
//! advised turn and untrue of its rivals. Where several apply, the most pressing is given.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::core::doudizhu::bot::Planner;
use crate::core::doudizhu::bot::fewest_plays;
use crate::core::doudizhu::{Counts, Kind, Play, PlayView, Rank, Role, Seat, Turn, for_each_play, plays};

/// A seat with no more cards than this is about to go out.
const FEW_CARDS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// It empties the hand.
    GoesOut(Play),
    /// No opponent can beat it, and what is left is one play.
    RunsOut(Play),
    /// It leaves this opponent, who holds so few cards, fewer ways to go out at once.
    Blocks(Role, usize),
    /// It beats the play of this opponent, who holds so few cards.
    Stops(Role, usize),
    /// It lets the partner's play stand, or leaves the partner, who holds so few cards, more ways to go out.
    HelpsPartner(usize),
    /// The rivals break up this group of the hand's [plan](Planner::groups).
    KeepsWhole(Play),
    /// No opponent can beat it.
    Unbeatable(Play),
    /// It is a pass, and the play to beat is the partner's.
    SparesPartner,
    /// The rivals spend this bomb or the rocket.
    KeepsBomb(Play),
    /// No opponent can beat it without a bomb or the rocket.
    OnlyBombsBeat(Play),
    /// The rival is a pass that hands this opponent the lead.
    ContestsLead(Role),
    /// The hand can then be emptied in fewer plays.
    Shorter { advised: usize, rival: usize },
    /// The rivals spend every card of this rank, which no unseen single beats.
    KeepsTop(Rank),
}

impl Reason {
    /// Why `better` rather than `played`. Both must be legal.
    pub fn between(view: &PlayView, better: Turn, played: Turn) -> Option<Self> {
        let case = Case { view, advised: better, rivals: vec![played] };
        case.pressing().or_else(|| case.shorter(played)).or_else(|| case.keeps_top())
    }

    /// Why the legal turn `advised` rather than any other. It is quick enough for the page's thread.
    pub fn for_hint(view: &PlayView, advised: Turn) -> Option<Self> {
        let rivals: Vec<_> = view.options().into_iter().filter(|&turn| turn != advised).collect();
        let case = Some(Case { view, advised, rivals }).filter(|case| !case.rivals.is_empty())?;
        case.pressing().or_else(|| case.keeps_top())
    }
}

struct Case<'a> {
    view: &'a PlayView,
    advised: Turn,
    rivals: Vec<Turn>,
}

impl Case<'_> {
    fn pressing(&self) -> Option<Reason> {
        let view = self.view;
        let holds = |play| view.opponents().all(|seat| !view.might_beat(seat, play));
        let rest = |play| view.after(Some(play));
        let spares_partner = self.advised.is_none() && view.partner_leads();
        (self.merit(|play| rest(play).is_empty()).map(Reason::GoesOut))
            .or_else(|| {
                self.merit(|play| holds(play) && Play::read(rest(play)).is_some()).map(Reason::RunsOut)
            })
            .or_else(|| self.blocks())
            .or_else(|| self.stops())
            .or_else(|| self.helps_partner(spares_partner))
            .or_else(|| spares_partner.then_some(Reason::SparesPartner))
            .or_else(|| self.keeps_whole())
            .or_else(|| self.merit(holds).map(Reason::Unbeatable))
            .or_else(|| self.keeps_bomb())
            .or_else(|| self.merit(|play| self.only_bombs_beat(play)).map(Reason::OnlyBombsBeat))
            .or_else(|| self.contests_lead())
    }

    /// The advised play, if it has a quality that some rival lacks.
    fn merit(&self, has: impl Fn(Play) -> bool) -> Option<Play> {
        self.advised.filter(|&play| has(play) && !self.rivals.iter().all(|rival| rival.is_some_and(&has)))
    }

    /// Whether no rival measures less than the advised turn, and some rival measures more.
    fn is_least<T: Ord>(&self, measure: impl Fn(Turn) -> T) -> bool {
        let (own, rivals) = (measure(self.advised), self.rivals.iter().map(|&rival| measure(rival)));
        rivals.clone().all(|rival| rival >= own) && rivals.clone().any(|rival| rival > own)
    }

    /// Whether the advised turn leaves `cards` in hand and every rival does not.
    fn alone_keeps(&self, cards: Counts) -> bool {
        let keeps = |&turn: &Turn| self.view.after(turn).contains(cards);
        keeps(&self.advised) && !self.rivals.iter().any(keeps)
    }

    /// How many cards `seat` holds, if it is about to go out.
    fn few_cards(&self, seat: Seat) -> Option<usize> {
        Some(self.view.tricks().cards_left(seat)).filter(|&cards| cards <= FEW_CARDS)
    }

    /// How many of the hands that `seat` might hold could be played whole in answer to `turn`.
    fn ways_out(&self, seat: Seat, turn: Turn) -> usize {
        let mut tricks = *self.view.tricks();
        tricks.advance(turn);
        let mut ways = 0;
        if tricks.last_play().map_or(seat == tricks.turn(), |(owner, _)| seat != owner) {
            for_each_play(self.view.possible_cards(seat), tricks.to_beat(), |play| {
                ways += usize::from(play.cards().len() == tricks.cards_left(seat));
            });
        }
        ways
    }

    /// The opponent whose play is to be beaten.
    fn leading_opponent(&self) -> Option<Seat> {
        self.view.tricks().last_play().map(|(seat, _)| seat).filter(|_| !self.view.partner_leads())
    }

    fn blocks(&self) -> Option<Reason> {
        self.view.opponents().find_map(|seat| {
            let cards = self.few_cards(seat)?;
            let blocks = self.advised.is_some() && self.is_least(|turn| self.ways_out(seat, turn));
            blocks.then(|| Reason::Blocks(self.view.tricks().role(seat), cards))
        })
    }

    fn stops(&self) -> Option<Reason> {
        let seat = self.leading_opponent().filter(|_| self.rivals.contains(&None))?;
        Some(Reason::Stops(self.view.tricks().role(seat), self.few_cards(seat)?))
    }

    fn helps_partner(&self, spares_partner: bool) -> Option<Reason> {
        let partner = self.view.partner()?;
        let cards = self.few_cards(partner)?;
        let helps = spares_partner || self.is_least(|turn| std::cmp::Reverse(self.ways_out(partner, turn)));
        helps.then_some(Reason::HelpsPartner(cards))
    }

    /// A play that takes part of a group breaks it, unless the hand is the shorter for it.
    fn keeps_whole(&self) -> Option<Reason> {
        let (hand, planner) = (self.view.hand(), &mut Planner::default());
        let turns = planner.plan(hand).turns();
        let mut groups = planner.groups(hand).into_iter();
        let mut breaks = |turn: Turn, group: Play| {
            let rest = self.view.after(turn);
            !rest.contains(group.cards())
                && !(hand - rest).contains(group.cards())
                && (group.kind().is_bomb() || planner.plan(rest).turns() >= turns)
        };
        let whole = |group: Play| {
            let rest = self.view.after(self.advised);
            rest.contains(group.cards()) || (hand - rest).contains(group.cards())
        };
        groups
            .find(|&group| whole(group) && self.rivals.iter().all(|&rival| breaks(rival, group)))
            .map(Reason::KeepsWhole)
    }

    fn keeps_bomb(&self) -> Option<Reason> {
        let hand = self.view.hand();
        let bombs = hand.at_least(4).map(|rank| Counts::of(rank, 4)).chain([Counts::JOKERS]);
        bombs.filter(|&bomb| self.alone_keeps(bomb)).find_map(Play::read).map(Reason::KeepsBomb)
    }

    fn only_bombs_beat(&self, play: Play) -> bool {
        let outdone_by = |seat| {
            let replies = plays(self.view.possible_cards(seat), Some(play));
            self.view.tricks().cards_left(seat) >= play.cards().len()
                && replies.iter().any(|reply| !reply.kind().is_bomb())
        };
        play.kind() < Kind::Bomb && !self.view.opponents().any(outdone_by)
    }

    fn contests_lead(&self) -> Option<Reason> {
        let seat = self.leading_opponent().filter(|&seat| seat == self.view.seat().next())?;
        (self.rivals == [None]).then(|| Reason::ContestsLead(self.view.tricks().role(seat)))
    }

    fn shorter(&self, played: Turn) -> Option<Reason> {
        let known = &mut HashMap::new();
        let [advised, rival] = [self.advised, played].map(|turn| fewest_plays(self.view.after(turn), known));
        (advised < rival).then_some(Reason::Shorter { advised, rival })
    }

    fn keeps_top(&self) -> Option<Reason> {
        let top = self.view.hand().ranks().highest().filter(|&top| top >= Rank::ACE)?;
        let unbeaten = self.view.unseen().ranks().above(top).is_empty();
        (unbeaten && self.alone_keeps(Counts::of(top, 1))).then_some(Reason::KeepsTop(top))
    }
}

#[cfg(test)]
mod tests;
