//! What a good player owes the table, whatever the odds say. People judge a partner by its worst turn.

use super::Planner;
use crate::core::doudizhu::{Counts, Kind, Play, PlayView, Rank, Ranks, Role, Turn};

/// How badly a turn fails in a duty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lapse {
    None,
    /// It raises an eyebrow.
    Slight,
    /// It makes a person groan.
    Grave,
}

/// A seat with this few cards is about to go out.
const LAST_CARDS: usize = 2;
/// A card under this rank is low.
const LOW: Rank = Rank::JACK;
/// With fewer cards to go, the choice of wings is a matter for calculation.
const LONG_WAY: usize = 6;

pub fn lapse(view: &PlayView, turn: Turn, planner: &mut Planner) -> Lapse {
    if view.tricks().goes_out(turn) {
        Lapse::None
    } else if opens_gate(view, turn)
        || turn.is_none() && sits_out(view)
        || turn.is_some_and(|play| starves_partner(view, play) || has_dear_wing(view, play, planner))
    {
        Lapse::Grave
    } else if turn.is_none() && could_cover(view, planner) {
        if view.opponent_cards() <= LAST_CARDS { Lapse::Grave } else { Lapse::Slight }
    } else {
        Lapse::None
    }
}

/// The single or pair that the landlord will face next, unless this seat beats it.
fn small_play_at_gate(view: &PlayView) -> Option<Play> {
    let partner_is_leaving = view.partner_leads() && view.tricks().cards_left(view.partner()?) <= LAST_CARDS;
    let guards = view.tricks().role(view.seat()) == Role::LastFarmer && !partner_is_leaving;
    view.tricks().to_beat().filter(|play| guards && matches!(play.kind(), Kind::Single | Kind::Pair))
}

/// The landlord could go out on the play, and the seat's highest answer would leave it fewer ways to.
fn opens_gate(view: &PlayView, turn: Turn) -> bool {
    let Some(last) = small_play_at_gate(view) else { return false };
    let ways_out = |play| view.wild().higher_bodies(view.opposing_cards(), play).len();
    let facing = turn.unwrap_or(last);
    let answers = || view.options().into_iter().flatten().filter(|play| play.kind() == last.kind());
    view.opponent_cards() == last.cards().len()
        && !facing.kind().is_bomb()
        && answers().any(|answer| ways_out(answer) < ways_out(facing))
}

/// 顶牌: a low play is on its way to the landlord, and the seat has a spare answer that is not low.
fn could_cover(view: &PlayView, planner: &mut Planner) -> bool {
    small_play_at_gate(view).filter(|last| last.rank() < LOW).is_some_and(|last| {
        let spare = loose(view, view.hand(), last.cards().len(), planner).without(Ranks::ALL.below(LOW));
        // Jokers and 2s are kept for the lead, until the landlord is about to go out.
        let limited = if view.opponent_cards() <= LAST_CARDS { spare } else { spare.below(Rank::TWO) };
        !limited.is_empty() && view.might_beat(view.tricks().next(), last)
    })
}

/// The seat has yet to play a card, and a low pair is on its way to the landlord past its court cards.
fn sits_out(view: &PlayView) -> bool {
    let high_pairs = view.wild().naturals(view.hand()).exactly(2).above(Rank::TEN).below(Rank::TWO);
    view.tricks().played(view.seat()).is_empty()
        && !high_pairs.is_empty()
        && small_play_at_gate(view).is_some_and(|last| last.kind() == Kind::Pair && last.rank() < LOW)
}

/// The partner is next with one card, and the lead is neither the lowest card nor sure to hold.
fn starves_partner(view: &PlayView, lead: Play) -> bool {
    let (tricks, next) = (view.tricks(), view.tricks().next());
    let lowest = view.hand().ranks().lowest().map(|rank| Counts::of(rank, 1));
    tricks.to_beat().is_none()
        && view.partner() == Some(next)
        && tricks.cards_left(next) == 1
        && !tricks.sees_all()
        && Some(lead.cards()) != lowest
        && view.might_beat(tricks.landlord(), lead)
}

/// A 2 or a joker rides as a wing, where a low loose card could.
fn has_dear_wing(view: &PlayView, play: Play, planner: &mut Planner) -> bool {
    let rest = view.hand() - play.cards();
    let width = if matches!(play.kind(), Kind::TripleWithPair | Kind::AirplaneWithPairs | Kind::FourWithPairs)
    {
        2
    } else {
        1
    };
    !play.wings().ranks().above(Rank::ACE).is_empty()
        && rest.len() >= LONG_WAY
        && !loose(view, rest, width, planner).below(LOW).is_empty()
}

/// The ranks of which `hand` holds just `width` cards outside its runs.
fn loose(view: &PlayView, hand: Counts, width: usize, planner: &mut Planner) -> Ranks {
    let naturals = view.wild().naturals(hand);
    naturals.only(planner.plan(naturals).loose.exactly(width)).exactly(width)
}
