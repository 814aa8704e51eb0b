//! The bots: how long they think, what their bidding and 明牌 earn, and how lively it is.

mod common;

use common::{Target, report, timed};
use paizhuo::core::doudizhu::bot::arena::{self, Mean};
use paizhuo::core::doudizhu::bot::{Bot, Level, shows};
use paizhuo::core::doudizhu::{Bidding, Call, Cap, Deal, Game, Mode, RuleSet, Rules};
use paizhuo::core::random;

const TIMED_GAMES: u64 = 40;
const DEALS: u64 = 2000;

fn deal(seed: u64) -> Deal {
    Deal::random(&mut random::seeded(seed))
}

fn thinking() {
    let game = |seed| arena::positions(Bot::embedded(Level::Expert), deal(seed), seed);
    let views: Vec<_> = (0..TIMED_GAMES).flat_map(game).map(|(view, _)| view).collect();
    for (level, limit) in [(Level::Expert, 0.2), (Level::Master, 50.0)] {
        let mut times: Vec<_> =
            views.iter().map(|view| timed(|| Bot::embedded(level).play(view, 1)).1 * 1e3).collect();
        times.sort_by(f64::total_cmp);
        let mean = times.iter().sum::<f64>() / times.len() as f64;
        report(
            &format!("{level:?}, mean of {} unforced turns", times.len()),
            mean,
            "ms",
            Target::AtMost(limit),
        );
        report("  99th percentile", times[times.len() * 99 / 100], "ms", Target::None);
    }
}

fn bidding(rules: Rules) {
    let [expert, normal] = [Level::Expert, Level::Normal].map(Bot::embedded);
    let points = arena::calling(rules, 0..DEALS, [expert, normal, expert]);
    let name = format!("Learned calls against normal's, {:?}, {:?}: {points}", rules.mode, rules.bidding);
    report(&name, points.value() - points.margin(), "at worst", Target::AtLeast(0.0));
}

/// Auctions of two bots and a person who always declines.
fn auctions(level: Level, rules: Rules) {
    let [mut thrown_in, mut contested, mut doubled] = [Mean::default(); 3];
    for seed in 0..DEALS {
        let game = arena::auction_beside_decliner(Bot::embedded(level), rules, seed);
        let raises = |doubling: bool| {
            let said = game.auction().said().iter();
            said.filter(|(_, question, call)| question.is_doubling() == doubling && *call != Call::Decline)
                .count()
        };
        thrown_in.add(f64::from(raises(false) == 0));
        contested.add(f64::from(raises(false) > 1));
        doubled.add(f64::from(raises(true) > 0));
    }
    let name = format!(
        "{level:?}, {:?}, {:?}: {:.0}% contested, {:.0}% doubled, thrown in",
        rules.bidding,
        rules.mode,
        100.0 * contested.value(),
        100.0 * doubled.value()
    );
    report(&name, 100.0 * thrown_in.value(), "%", Target::AtMost(10.0));
}

/// What 明牌 earns, on the deals in which a bot shows its hand as it is dealt.
fn showing(mode: Mode) {
    const SHOWN: usize = 300;
    let rules = |open_hands| Rules { mode, open_hands, ..Rules::default() };
    let shown = (0..).filter_map(|seed| {
        let deal = Deal::in_mode(mode, &mut random::seeded(seed));
        let game = Game::new(rules(true), deal);
        Some((seed, deal, game.seats().all().find(|&seat| shows(&game.view(seat)).is_some())?))
    });
    let (mut gain, mut deals) = (Mean::default(), 0);
    for (seed, deal, seat) in shown.take(SHOWN) {
        let [open, closed] = [true, false].map(|open_hands| {
            let game = arena::whole_game(rules(open_hands), deal, seed, |_| Bot::embedded(Level::Expert));
            game.settlement().expect("it was played out").scores()[seat] as f64
        });
        gain.add(open - closed);
        deals = seed + 1;
    }
    let name = format!("Showing, in {SHOWN} of {deals} deals, {mode:?}: {gain}");
    report(&name, gain.value() - gain.margin(), "at worst", Target::AtLeast(0.0));
}

/// Each topic may be asked for by name.
fn main() {
    let asked: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wanted = |topic: &str| asked.is_empty() || asked.iter().any(|word| word == topic);
    if wanted("thinking") {
        thinking();
    }
    if wanted("bidding") {
        Mode::ALL.into_iter().for_each(|mode| bidding(Rules { mode, ..Rules::default() }));
        bidding(RuleSet::Happy.rules(Mode::Classic, Cap::None));
    }
    if wanted("auctions") {
        let by_grab = Rules { bidding: Bidding::Grab, ..Rules::default() };
        for rules in Mode::ALL.map(|mode| Rules { mode, ..Rules::default() }).into_iter().chain([by_grab]) {
            // `master` calls as `expert` does.
            Level::ALL[..3].iter().for_each(|&level| auctions(level, rules));
        }
    }
    if wanted("showing") {
        Mode::ALL.into_iter().for_each(showing);
    }
}
