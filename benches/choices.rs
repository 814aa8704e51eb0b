//! A checksum of every level's calls and plays on fixed deals. A refactoring leaves it unchanged.

use paizhuo::core::doudizhu::bot::arena;
use paizhuo::core::doudizhu::bot::{Bot, Level};
use paizhuo::core::doudizhu::{Bidding, Deal, Rules};
use paizhuo::core::random;

fn main() {
    for level in Level::ALL {
        let games = if level == Level::Master { 8 } else { 400 };
        let mut checksum = crc32fast::Hasher::new();
        for seed in 0..games {
            let bidding = if seed % 2 == 0 { Bidding::Points } else { Bidding::Grab };
            let (rules, deal) =
                (Rules { bidding, ..Rules::default() }, Deal::random(&mut random::seeded(seed)));
            let game = arena::whole_game(rules, deal, seed, |_| Bot::embedded(level));
            for (_, _, call) in game.auction().said() {
                checksum.update(format!("{call:?} ").as_bytes());
            }
            for turn in game.history() {
                checksum.update(format!("{} ", turn.map(|play| play.cards()).unwrap_or_default()).as_bytes());
            }
        }
        println!("{level:?}, {games} games: {:08x}", checksum.finalize());
    }
}
