//! `expert`: takes the option that the network values most, and once the opening is over tries the close ones in a few guessed deals.

use super::lookahead::{self, Effort};
use super::manners::Manners;
use super::{Style, certain, normal, strength};
use crate::core::doudizhu::bot::network::{Caller, Network, Situation, Value, Valuer};
use crate::core::doudizhu::{Auction, Call, Counts, Kind, Mode, Play, PlayView, Turn, View};

/// The points that it gives up to contest an auction or to double, so that the stakes vary.
const SPIRIT: f32 = 0.4;
/// What 超级加倍 must gain over 加倍 where everyone doubles, as a share of the stake. Else any edge would be worth it.
const CAUTION: f32 = 1.0;
/// It looks ahead once the players hold no more cards than this in all.
const LOOKS_AHEAD_FROM: usize = 37;
/// A hint this far under the best is offered only if `normal` would offer it too.
const HINT_SPREAD: f32 = 0.12;

/// Each legal answer with its points, less those that a plain `expert` holds against declining and `keenness` more.
pub fn appeals(valuer: &mut Valuer, caller: Caller, keenness: f32) -> Vec<(Call, f32)> {
    let mut calls = valuer.calls(caller);
    let auction = caller.auction;
    for (call, points) in &mut calls {
        match (*call, auction.pending()) {
            (Call::Decline, _) => *points -= keenness + self::keenness(auction),
            (Call::Super, Some((seat, _))) if auction.rules().everyone_doubles => {
                *points -= CAUTION * auction.at_stake(seat) as f32;
            }
            _ => {}
        }
    }
    calls
}

pub fn keenness(auction: &Auction) -> f32 {
    let is_bidding = auction.landlord().is_none();
    // Where bombs are common, a poor bid costs more points, so it takes more to get one.
    let (spirit, stakes) = match auction.rules().mode {
        Mode::Unshuffled | Mode::UnshuffledWild => (if is_bidding { 10.0 * SPIRIT } else { SPIRIT }, 2.0),
        Mode::Wild | Mode::TwoWilds => (SPIRIT, 0.8),
        Mode::Classic => (SPIRIT, 0.4),
        // Grabs are common here without any urging.
        Mode::TwoPlayers => (0.0, 0.5),
    };
    spirit + stakes * strength::impatience(auction)
}

pub fn call(network: &Network, view: &View, style: Style) -> Call {
    let calls = appeals(&mut Valuer::new(network), Caller::of(view), style.keenness());
    calls.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Call::Decline, |(call, _)| call)
}

pub fn play(network: &Network, view: &PlayView) -> Turn {
    play_as(network, view, Style::Plain)
}

pub fn play_as(network: &Network, view: &PlayView, style: Style) -> Turn {
    certain::turn(view).unwrap_or_else(|| considered(network, view, &Manners::in_style(view, style))[0].0)
}

/// The turn that the network likes best, with no look ahead.
pub fn at_first_sight(network: &Network, view: &PlayView, style: Style) -> Turn {
    let best = || ranked(&mut Valuer::new(network), view, &Manners::in_style(view, style))[0].0;
    certain::turn(view).unwrap_or_else(best)
}

/// Every legal turn with its value: its choice, and then the others as the network ranks them.
fn considered(network: &Network, view: &PlayView, manners: &Manners) -> Vec<(Turn, Value)> {
    let mut valuer = Valuer::new(network);
    let mut ranked = ranked(&mut valuer, view, manners);
    if view.tricks().cards_in_hands() <= LOOKS_AHEAD_FROM {
        // The view alone fixes the choice, so that a hint is what it would play.
        let seed = view.history().len() as u64;
        let best = lookahead::best(valuer, view, manners, &ranked, Effort::EXPERT, seed, &|| false);
        ranked.sort_by_key(|&(turn, _)| turn != best);
    }
    ranked
}

/// 提示: the sensible turns, best first, each body once. `None` comes only first, and advises passing.
pub fn hints(network: &Network, view: &PlayView) -> Vec<Turn> {
    let (manners, usual) = (Manners::new(view), normal::hints(view));
    let mut ranked = match certain::turn(view) {
        Some(_) => self::ranked(&mut Valuer::new(network), view, &manners),
        None => considered(network, view, &manners),
    };
    certain::put_first(view, &mut ranked);
    thin_wings(&mut ranked, 1);
    let least = manners.merit(ranked[0]) - HINT_SPREAD;
    let is_usual = |turn| usual.iter().any(|&hint| body(hint) == body(turn));
    let is_close = |place, option| place < 4 && manners.merit(option) >= least;
    let offered = ranked.into_iter().enumerate().filter(|&(place, option @ (turn, _))| {
        place == 0 || turn.is_some() && (is_usual(turn) || is_close(place, option))
    });
    offered.map(|(_, (turn, _))| turn).collect()
}

/// Every legal turn with its value, best first.
pub(in crate::core::doudizhu) fn ranked(
    valuer: &mut Valuer,
    view: &PlayView,
    manners: &Manners,
) -> Vec<(Turn, Value)> {
    let mut ranked = Vec::new();
    valuer.turns(&Situation::of(view), view.hand(), &view.options(), |turn, value| {
        ranked.push((manners.merit((turn, value)), (turn, value)));
    });
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.into_iter().map(|(_, option)| option).collect()
}

/// Keeps only the first `most` of turns that differ in their wings alone.
pub(in crate::core::doudizhu) fn thin_wings(options: &mut Vec<(Turn, Value)>, most: usize) {
    let mut bodies = Vec::new();
    options.retain(|&(turn, _)| {
        bodies.push(body(turn));
        bodies.iter().filter(|&&earlier| earlier == body(turn)).count() <= most
    });
}

pub(in crate::core::doudizhu) fn body(turn: Turn) -> Option<(Kind, Counts)> {
    turn.map(Play::outline)
}
