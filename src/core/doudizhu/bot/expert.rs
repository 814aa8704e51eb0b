//! `expert`: takes the option that the network values most.

use crate::core::doudizhu::network::{Network, Scene, Value, Valuer};
use crate::core::doudizhu::{AuctionView, Call, PlayView, Turn};

pub fn call(network: &Network, view: &AuctionView) -> Call {
    let calls = Valuer::new(network).calls(view);
    calls.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Call::Decline, |(call, _)| call)
}

pub fn play(network: &Network, view: &PlayView) -> Turn {
    match view.options()[..] {
        [forced] => forced,
        _ => ranked(&mut Valuer::new(network), view)[0].0,
    }
}

/// 提示: the sensible turns, best first, each body once. `None` advises passing.
pub fn hints(network: &Network, view: &PlayView) -> Vec<Turn> {
    let _ = network;
    super::normal::hints(view)
}

/// Every legal turn with its value, best first.
pub fn ranked(valuer: &mut Valuer, view: &PlayView) -> Vec<(Turn, Value)> {
    let mut ranked = Vec::new();
    valuer.turns(&Scene::of(view), view.hand(), &view.options(), |turn, value| ranked.push((turn, value)));
    ranked.sort_by(|a, b| b.1.worth().total_cmp(&a.1.worth()));
    ranked
}
