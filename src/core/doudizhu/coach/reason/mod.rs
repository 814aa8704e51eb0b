//! Facts that speak for one turn over others, worked out from a [`PlayView`] alone.
//!
//! A reason never says that a turn is better: a bot or the review does. It names something true of the
//! advised turn and untrue of its rivals. Where several apply, the most pressing is given.

mod contrast;

use contrast::Contrast;
use serde::{Deserialize, Serialize};

use super::layout;
use crate::core::doudizhu::{Counts, Kind, Play, PlayView, Rank, Role, Seat, Turn};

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
    /// The rivals break up this group of the hand's [layout](layout::plays).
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
    /// The rival spends these aces, 2s or jokers, and it spends fewer or lower ones.
    KeepsControl(Counts),
    /// The rival spends more wild cards.
    KeepsWild,
    /// The two have one body. It attaches `shed`, where the rival attaches the higher `kept`.
    Wings { shed: Counts, kept: Counts },
    /// 顶牌: the landlord plays next, and the rival lets this lower play reach them.
    Guards(Play),
    /// It is a bomb, the rival is none, and the rest of the hand makes so many plays.
    Bombs { plays_left: usize },
    /// It is a lead that this play in hand can take back, which only a bomb beats.
    Regains(Play),
    /// It is at least as high as this play of its kind, which every opponent has let pass.
    PassedOn(Play),
    /// It leads the kind of this play, which was the partner's last lead.
    PartnerLed(Play),
    /// It is a pass, and the partner has yet to answer the landlord.
    LeavesToPartner,
    /// The two are of one kind, and opponents might hold so many ranks above each.
    Presses { advised: usize, rival: usize },
    /// It leads this many cards, five or more, and the rival fewer.
    LongFirst(usize),
    /// It sheds a card of this rank, 10 at most, and the rival only higher ones.
    LowFirst(Rank),
}

impl Reason {
    /// Why `better` rather than `played`. Both must be legal.
    pub fn between(view: &PlayView, better: Turn, played: Turn) -> Option<Self> {
        let case = Case { view, advised: better, rivals: vec![played] };
        let contrast = Contrast { view, advised: better, rival: played };
        (case.urgent().or_else(|| contrast.wings()).or_else(|| contrast.bombs()))
            .or_else(|| case.keeps_whole())
            .or_else(|| case.keeps_bomb())
            .or_else(|| contrast.guards())
            .or_else(|| contrast.keeps_control())
            .or_else(|| case.holds_the_lead())
            .or_else(|| contrast.shorter())
            .or_else(|| case.contests_lead())
            .or_else(|| contrast.rule_of_thumb())
    }

    /// Why the legal turn `advised` rather than any other. It is quick enough for the page's thread.
    pub fn for_hint(view: &PlayView, advised: Turn) -> Option<Self> {
        let rivals: Vec<_> = view.options().into_iter().filter(|&turn| turn != advised).collect();
        let case = Some(Case { view, advised, rivals }).filter(|case| !case.rivals.is_empty())?;
        (case.urgent().or_else(|| case.keeps_whole()).or_else(|| case.holds_the_lead()))
            .or_else(|| case.keeps_bomb())
            .or_else(|| case.contests_lead())
            .or_else(|| case.keeps_top())
    }
}

struct Case<'a> {
    view: &'a PlayView,
    advised: Turn,
    rivals: Vec<Turn>,
}

impl Case<'_> {
    /// Somebody is about to go out, or the partner's play is at stake.
    fn urgent(&self) -> Option<Reason> {
        let view = self.view;
        let rest = |play| view.after(Some(play));
        let goes_out = |play| view.tricks().goes_out(Some(play));
        let runs_out = |play| self.holds(play) && !view.wild().readings(rest(play)).is_empty();
        let spares_partner = self.advised.is_none() && view.partner_leads();
        (self.merit(goes_out).map(Reason::GoesOut))
            .or_else(|| self.merit(|play| !goes_out(play) && runs_out(play)).map(Reason::RunsOut))
            .or_else(|| self.blocks())
            .or_else(|| self.stops())
            .or_else(|| self.helps_partner(spares_partner))
            .or_else(|| spares_partner.then_some(Reason::SparesPartner))
    }

    fn holds(&self, play: Play) -> bool {
        self.view.opponents().all(|seat| !self.view.might_beat(seat, play))
    }

    fn holds_the_lead(&self) -> Option<Reason> {
        let strong = |play| only_bombs_beat(self.view, play) || self.holds(play);
        (self.merit(|play| self.holds(play)).map(Reason::Unbeatable))
            .or_else(|| self.merit(strong).map(Reason::OnlyBombsBeat))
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

    /// How many cards `seat` holds, if it is about to play its last.
    fn few_cards(&self, seat: Seat) -> Option<usize> {
        let tricks = self.view.tricks();
        Some(tricks.cards_left(seat)).filter(|&cards| cards <= FEW_CARDS && tricks.may_keep(seat) == 0)
    }

    /// How many of the hands that `seat`, with few cards, might hold could be played whole after `turn`.
    fn ways_out(&self, seat: Seat, turn: Turn) -> usize {
        let mut tricks = *self.view.tricks();
        tricks.advance(turn);
        if tricks.last_play().map_or(seat != tricks.turn(), |(owner, _)| seat == owner) {
            return 0;
        }
        let pool = self.view.possible_cards(seat);
        let one = |rank| Counts::of(rank, 1);
        let hands: Vec<_> = match tricks.cards_left(seat) {
            1 => pool.ranks().map(one).collect(),
            _ => {
                let seconds = |first| (pool - one(first)).ranks().filter(move |&second| second >= first);
                pool.ranks()
                    .flat_map(|first| seconds(first).map(move |second| one(first) + one(second)))
                    .collect()
            }
        };
        hands.into_iter().filter(|&hand| tricks.wild().checked(hand, tricks.to_beat()).is_ok()).count()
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
        let (hand, wild) = (self.view.hand(), self.view.wild());
        let turns = |hand| layout::plays(hand, wild).len();
        let breaks = |turn: Turn, group: Play| {
            let rest = self.view.after(turn);
            !rest.contains(group.cards())
                && !(hand - rest).contains(group.cards())
                && (group.kind().is_bomb() || turns(rest) >= turns(hand))
        };
        let whole = |group: Play| {
            let rest = self.view.after(self.advised);
            rest.contains(group.cards()) || (hand - rest).contains(group.cards())
        };
        layout::groups(hand, wild)
            .into_iter()
            .find(|&group| whole(group) && self.rivals.iter().all(|&rival| breaks(rival, group)))
            .map(Reason::KeepsWhole)
    }

    fn keeps_bomb(&self) -> Option<Reason> {
        let hand = self.view.hand();
        let bombs = hand.at_least(4).map(|rank| Counts::of(rank, 4)).chain([Counts::JOKERS]);
        let soft = self.rivals.iter().flatten().filter(|play| play.kind().is_bomb()).map(|play| play.cards());
        let mut kept = bombs.chain(soft).filter(|&bomb| self.alone_keeps(bomb));
        kept.find_map(|bomb| self.view.wild().readings(bomb).into_iter().find(|play| play.kind().is_bomb()))
            .map(Reason::KeepsBomb)
    }

    fn contests_lead(&self) -> Option<Reason> {
        let seat = self.leading_opponent().filter(|&seat| seat == self.view.tricks().next())?;
        (self.rivals == [None]).then(|| Reason::ContestsLead(self.view.tricks().role(seat)))
    }

    fn keeps_top(&self) -> Option<Reason> {
        let top = self.view.hand().ranks().highest().filter(|&top| top >= Rank::ACE)?;
        let unbeaten = self.view.unseen().ranks().above(top).is_empty();
        (unbeaten && self.alone_keeps(Counts::of(top, 1))).then_some(Reason::KeepsTop(top))
    }
}

/// The ranks at which an opponent might hold a higher play of the same kind as `play`, low to high.
pub fn ranks_above(view: &PlayView, play: Play) -> Vec<Rank> {
    let able = view.opponents().filter(|&seat| view.tricks().cards_left(seat) >= play.cards().len());
    let bodies: Vec<_> =
        able.flat_map(|seat| view.wild().higher_bodies(view.possible_cards(seat), play)).collect();
    Rank::all().filter(|rank| bodies.contains(rank)).collect()
}

fn only_bombs_beat(view: &PlayView, play: Play) -> bool {
    play.kind() < Kind::Bomb && ranks_above(view, play).is_empty()
}

#[cfg(test)]
mod tests;
#[cfg(test)]
mod truth;
