//! Finds exercises in games between bots.

use rand::RngExt;

use crate::core::doudizhu::bot::network::Network;
use crate::core::doudizhu::bot::{Bot, Level, arena, expert};
use crate::core::doudizhu::coach::Theme;
use crate::core::doudizhu::coach::appraisal::Depth;
use crate::core::doudizhu::coach::review::{Assessment, CallReview, Grade};
use crate::core::doudizhu::{Bidding, Deal, Game, Record, Rules};
use crate::core::random::Random;

/// With a smaller chance after the right answer, an exercise would feel hopeless.
const LEAST_CHANCE: u8 = 35;
/// By how many tenths of a point the right call leads. More would be plain to see.
const CALL_LEAD: std::ops::Range<i32> = 8..20;

/// A position that teaches `theme`, if one more game has any. It ends where the learner is to act.
pub fn drill(network: &Network, theme: Theme, rng: &mut Random) -> Option<Record> {
    let rules = Rules { bidding: Bidding::Grab, doubling: false, ..Rules::default() };
    if theme == Theme::Bidding {
        let game = Game::deal(rules, rng);
        let call = CallReview::of(network, &game.view(game.turn()?), None)?;
        let lead = (call.worth[0].1 - call.worth[1].1).abs();
        return CALL_LEAD.contains(&lead).then(|| game.record().clone());
    }
    let whole = arena::whole_game(rules, Deal::random(rng), rng.random(), |_| Bot::Normal);
    let teaches = |game: &Game| {
        game.play_view().filter(|view| view.options().len() > 1).is_some_and(|view| {
            [Depth::Glance, Depth::Full].into_iter().all(|depth| {
                let best = Assessment::of(network, Level::Expert, &view, None, depth);
                !view.tricks().goes_out(best.played.turn) && best.theme() == theme && is_clear(&best)
            })
        })
    };
    let mut positions = (0..whole.events().len()).map(|step| whole.record().game_after(step));
    positions.find(teaches).map(|game| game.record().clone())
}

/// Whether the best turn has a reason, and every other way to play is a fault.
pub fn is_clear(best: &Assessment) -> bool {
    let mut others =
        best.options.iter().filter(|other| expert::body(other.turn) != expert::body(best.played.turn));
    best.played.percent >= LEAST_CHANCE
        && best.has_reason()
        && others.all(|other| Grade::of_turn(best.played.percent - other.percent).is_fault())
}
