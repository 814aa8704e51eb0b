//! `easy`: a beginner who sheds low cards first, counts nothing, and sometimes misses a straight.

use rand::{Rng, RngExt};

use super::{Style, strength};
use crate::core::doudizhu::{Call, Kind, Play, PlayView, Rank, Turn, View};

const SEES_RUNS: f64 = 0.8;
/// An opponent with this few cards is worth a bomb or a broken pair.
const ALARM_CARDS: usize = 4;

pub fn call(view: &View, style: Style, rng: &mut impl Rng) -> Call {
    let mood = style.keenness() + rng.random_range(-1.5..1.5);
    strength::call(view, strength::big_cards(view.hand().counts()) + mood)
}

pub fn play(view: &PlayView, rng: &mut impl Rng) -> Turn {
    let (hand, to_beat) = (view.hand(), view.tricks().to_beat());
    let options: Vec<Play> = view.options().into_iter().flatten().collect();
    if let Some(&all) = options.iter().find(|&&play| view.tricks().goes_out(Some(play))) {
        return Some(all);
    }
    let sees_runs = rng.random_bool(SEES_RUNS);
    let alarmed = view.opponent_cards() <= ALARM_CARDS;
    let splits = |play: &Play| hand.only(play.cards().ranks()).len() - play.cards().len();
    let breaks_bomb = |play: &Play| !play.kind().is_bomb() && (hand - play.cards()).bombs() < hand.bombs();
    let dear_wings = |play: &Play| !play.wings().ranks().above(Rank::KING).is_empty();
    let sensible = options.iter().filter(|play| !breaks_bomb(play) && !dear_wings(play));
    match to_beat {
        None => sensible
            .filter(|play| if play.length() > 1 { sees_runs } else { splits(play) == 0 })
            .min_by_key(|play| {
                (play.kind().is_bomb(), play.wilds(), play.rank(), usize::MAX - play.cards().len())
            })
            .or(options.last()),
        Some(last) if view.partner_leads() => sensible
            .filter(|play| matches!(last.kind(), Kind::Single | Kind::Pair) && play.kind() == last.kind())
            .find(|play| splits(play) == 0 && play.rank() <= Rank::QUEEN),
        Some(_) => sensible
            .filter(|play| alarmed || !play.kind().is_bomb())
            .min_by_key(|play| (play.kind().is_bomb(), play.wilds(), splits(play) > 0, play.rank())),
    }
    .copied()
}
