//! Whether the chances that are shown come true. Name `first`, `searched` or `cards` to run only that part.

mod common;

use common::{Target, report};
use paizhuo::core::doudizhu::bot::arena::{self, Mean};
use paizhuo::core::doudizhu::bot::guess::{self, Guess, Seen};
use paizhuo::core::doudizhu::bot::network::Network;
use paizhuo::core::doudizhu::bot::network::forecast::TABLES;
use paizhuo::core::doudizhu::bot::{Bot, Level};
use paizhuo::core::doudizhu::coach::appraisal::{Appraisal, Depth};
use paizhuo::core::doudizhu::{BySeat, Cap, Counts, Deal, Mode, PlayView, Rank, RuleSet, Turn};
use paizhuo::core::random;

const GAMES: u64 = 5000;
const SEARCHED_POSITIONS: usize = 6000;
const GUESSED_GAMES: u64 = 1000;
/// A tenth with fewer claims than this says nothing.
const LEAST_CLAIMS: usize = 200;

/// A turn of a game between bots, with what its seat could not know.
struct Position {
    view: PlayView,
    played: Turn,
    hands: BySeat<Counts>,
    won: bool,
}

impl Position {
    /// As it is shown, after the turn that was played.
    fn chance(&self, level: Level, depth: Depth) -> f32 {
        f32::from(Appraisal::new(Network::embedded(), level, &self.view, depth).price(self.played).percent)
            / 100.0
    }
}

fn positions(level: Level, mode: Mode, seed: u64) -> Vec<Position> {
    let rules = RuleSet::ALL[seed as usize % 2].rules(mode, Cap::None);
    let (deal, mut views) = (Deal::in_mode(mode, &mut random::seeded(seed)), Vec::new());
    let game = arena::whole_game(rules, deal, seed, |view| {
        // A seat that shows its hand is asked again.
        views.truncate(view.history().len());
        views.extend(view.play_view());
        Bot::embedded(level)
    });
    let (end, last) = (game.settlement().expect("it was played out"), game.tricks().expect("likewise"));
    let position = |(view, &played): (PlayView, &Turn)| Position {
        played,
        hands: BySeat::from_fn(|seat| {
            game.cards(seat).counts() + last.played(seat) - view.tricks().played(seat)
        }),
        won: end.won(view.seat()),
        view,
    };
    views.into_iter().zip(game.history()).map(position).collect()
}

/// By tenth of the chance that was claimed, how far each claim was from what happened.
#[derive(Default)]
struct Claims([(usize, Mean); 10]);

impl Claims {
    fn add(&mut self, chance: f32, came_true: bool) {
        let (count, misses) = &mut self.0[((10.0 * chance) as usize).min(9)];
        *count += 1;
        misses.add(100.0 * f64::from(chance - f32::from(came_true)));
    }

    fn report(&self, name: &str, most: f64) {
        let tenths = self.0.iter().filter(|(count, _)| *count >= LEAST_CLAIMS);
        let misses = tenths.map(|(_, misses)| misses.value());
        let by_tenth: Vec<_> = misses.clone().map(|miss| format!("{miss:+.0}")).collect();
        let worst = misses.map(f64::abs).fold(0.0, f64::max);
        report(&format!("{name}: {}", by_tenth.join(" ")), worst, "points", Target::AtMost(most));
    }
}

fn by_side(name: &str, positions: impl Iterator<Item = Position>, chance: impl Fn(&Position) -> f32) {
    let [mut landlord, mut farmers] = <[Claims; 2]>::default();
    for position in positions {
        let is_landlord = position.view.seat() == position.view.tricks().landlord();
        if is_landlord { &mut landlord } else { &mut farmers }.add(chance(&position), position.won);
    }
    landlord.report(&format!("{name}, landlord"), 4.0);
    farmers.report(&format!("{name}, farmers"), 4.0);
}

/// The network's own chance after each turn, with which the chart starts.
fn first() {
    for level in TABLES {
        for mode in Mode::ALL {
            let positions = (0..GAMES).flat_map(|seed| positions(level, mode, seed));
            let chance = |it: &Position| it.chance(level, Depth::Glance);
            by_side(&format!("First, {level:?}, {mode:?}"), positions, chance);
        }
    }
}

/// What the chart settles on. The choices are far apart, so that most are from different games.
fn searched() {
    for level in [Level::Normal, Level::Expert] {
        let choices = (0..)
            .flat_map(|seed| positions(level, Mode::Classic, seed))
            .filter(|it| it.view.options().len() > 1);
        let chance = |it: &Position| it.chance(level, Depth::Full);
        by_side(&format!("Searched, {level:?}"), choices.step_by(23).take(SEARCHED_POSITIONS), chance);
    }
}

/// The guess at each count of each rank, and the coach's hunches.
fn cards() {
    let reader = &Network::embedded().reader;
    let tables = TABLES.map(|level| (level, Mode::Classic)).into_iter();
    for (level, mode) in tables.chain(Mode::ALL[1..].iter().map(|&mode| (Level::Expert, mode))) {
        let [mut counts, mut hunches] = <[Claims; 2]>::default();
        for Position { view, hands, .. } in
            (0..GUESSED_GAMES).flat_map(|seed| positions(level, mode, seed)).step_by(5)
        {
            let (seen, next) = (Seen::in_turn(&view), view.tricks().next());
            for (rank, chances) in Rank::all().zip(Guess::new(reader, &seen).chances()[next]) {
                let open = chances
                    .into_iter()
                    .enumerate()
                    .filter(|&(_, chance)| 0.0 < chance && seen.pool().count(rank) > 0);
                open.for_each(|(count, chance)| counts.add(chance, hands[next].count(rank) == count));
            }
            for hunch in guess::hunches(reader, &seen).into_iter().filter(|hunch| hunch.chance.fract() > 0.0)
            {
                let hand = hands[hunch.seat];
                hunches.add(hunch.chance, hunch.holding.is_in(hand, hand.len(), view.wild()));
            }
        }
        counts.report(&format!("Counts, {level:?}, {mode:?}"), 5.0);
        hunches.report(&format!("Hunches, {level:?}, {mode:?}"), 5.0);
    }
}

fn main() {
    let named: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: [(_, fn()); 3] = [("first", first), ("searched", searched), ("cards", cards)];
    for (name, part) in parts {
        if named.is_empty() || named.iter().any(|word| word == name) {
            part();
        }
    }
}
