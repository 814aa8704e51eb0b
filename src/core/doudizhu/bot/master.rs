//! `master`: searches at every turn.

use super::lookahead::{self, Effort};
use super::manners::Manners;
use super::network::{Network, Valuer};
use super::{Style, certain, expert};
use crate::core::doudizhu::{PlayView, Turn};

/// `late` says when a slow device should settle for what it has.
pub fn play(network: &Network, view: &PlayView, style: Style, seed: u64, late: &dyn Fn() -> bool) -> Turn {
    certain::turn(view).unwrap_or_else(|| {
        let (mut valuer, manners) = (Valuer::new(network), Manners::in_style(view, style));
        let ranked = expert::ranked(&mut valuer, view, &manners);
        lookahead::best(valuer, view, &manners, &ranked, Effort::MASTER, seed, late)
    })
}
