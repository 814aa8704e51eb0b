//! Matches on duplicate deals: each is played twice, with the sides exchanged, so that luck cancels.

use std::fmt;
use std::ops::Range;

use rand::{Rng, RngExt};

use super::Bot;
use crate::core::doudizhu::{
    Action, Call, Deal, Event, Game, Mode, Phase, PlayView, Question, Rules, Seat, Turn, View, table,
};
use crate::core::random;

/// A mean, with its 95% margin.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Mean {
    pub fn add(&mut self, value: f64) {
        self.count += 1.0;
        self.sum += value;
        self.squares += value * value;
    }

    /// The mean of the values of both.
    #[must_use]
    pub fn joined(self, other: Self) -> Self {
        Self {
            count: self.count + other.count,
            sum: self.sum + other.sum,
            squares: self.squares + other.squares,
        }
    }

    pub fn value(self) -> f64 {
        self.sum / self.count
    }

    pub fn margin(self) -> f64 {
        let variance = (self.squares / self.count - self.value().powi(2)).max(0.0);
        1.96 * (variance / (self.count - 1.0)).sqrt()
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.3} ±{:.3}", self.value(), self.margin())
    }
}

/// The first player's results.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// The share of games won.
    pub wins: Mean,
    /// Points a game: 2 for a win, multiplied by each bomb.
    pub points: Mean,
}

impl Tally {
    #[must_use]
    pub fn joined(self, other: Self) -> Self {
        Self { wins: self.wins.joined(other.wins), points: self.points.joined(other.points) }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "WP {}, ADP {}", self.wins, self.points)
    }
}

/// The deal at its first turn of card play, with its first seat as landlord.
/// At a table of two, the suits decide how often the seats grab, and so the landlord and the handicap.
pub fn without_bidding(deal: Deal) -> Game {
    let mut game = Game::new(Rules { doubling: false, ..Rules::default() }, deal);
    let lot = deal.hands()[deal.first()].iter().map(|card| card.index() % 4).sum::<u8>() % 5;
    while let Phase::Asking(seat, question) = game.phase() {
        let call = match question {
            Question::Bid { .. } => Call::Bid(Question::TOP_BID),
            Question::Grab if game.auction().grabs() == lot => Call::Decline,
            _ => Call::Accept,
        };
        game.apply(Event { seat, action: Action::Call(question, call) }).expect("it answers what was asked");
    }
    game
}

/// Plays on to the end, or until the deal is thrown in. `bots` may differ by phase and by seat.
fn finish<'a>(game: &mut Game, rng: &mut impl Rng, mut bots: impl FnMut(&View) -> Bot<'a>) {
    table::show_strong_hands(game, |_| true);
    table::play_out(game, |view| bots(view).choose(view, rng.random())).expect("bots keep the rules");
}

/// A whole game from `deal`, dealt again for as long as all pass.
pub fn whole_game<'a>(rules: Rules, deal: Deal, seed: u64, mut bots: impl FnMut(&View) -> Bot<'a>) -> Game {
    // Redeals draw on their own, so that they do not depend on the calls.
    let (dealer, rng) = (&mut random::seeded(!seed), &mut random::seeded(seed));
    let mut game = Game::new(rules, deal);
    loop {
        finish(&mut game, rng, &mut bots);
        if game.phase() != Phase::ThrownIn {
            return game;
        }
        game = Game::new(game.rules(), game.record().deal().again(dealer));
    }
}

/// A new deal after its auction, between two of `bot` and a person who always declines.
pub fn auction_beside_decliner(bot: Bot, rules: Rules, seed: u64) -> Game {
    let mut game = Game::deal(rules, &mut random::seeded(seed));
    while let Phase::Asking(seat, _) = game.phase() {
        let view = game.view(seat);
        let declined = view.calling(Call::Decline).filter(|_| seat == Seat::default());
        game.apply(declined.unwrap_or_else(|| bot.choose(&view, seed))).expect("bots keep the rules");
    }
    game
}

/// Each unforced turn of a game from `deal` between three of `bot`, and whether its side went on to win.
pub fn positions(bot: Bot, deal: Deal, seed: u64) -> Vec<(PlayView, bool)> {
    let mut views = Vec::new();
    let game = whole_game(Rules { mode: deal.mode(), ..Rules::default() }, deal, seed, |view| {
        views.extend(view.play_view().filter(|view| view.options().len() > 1));
        bot
    });
    let end = game.settlement().expect("it was played out");
    let won: Vec<_> = views.iter().map(|view| end.won(view.seat())).collect();
    views.into_iter().zip(won).collect()
}

/// One of those of a new classic game.
///
/// The turn's number is drawn whatever the game's length, since the length gives away the result.
pub fn position(bot: Bot, seed: u64) -> (PlayView, bool) {
    const MOST_TURNS: usize = 60;
    // Apart from the matches' deals, which follow from small seeds.
    let rng = &mut random::seeded(seed | 1 << 60);
    loop {
        let positions = positions(bot, Deal::random(rng), seed);
        if let Some(position) = positions.into_iter().nth(random::below(rng, MOST_TURNS)) {
            return position;
        }
    }
}

/// The points a game that a seat earns by calling as `ours` beside two that call as `theirs`.
/// It takes each place in turn, so like callers would earn exactly nothing. All play their cards as `player`.
pub fn calling(rules: Rules, seeds: Range<u64>, [ours, theirs, player]: [Bot; 3]) -> Mean {
    let mut points = Mean::default();
    for seed in seeds {
        let deal = Deal::in_mode(rules.mode, &mut random::seeded(seed));
        let score = |seat: Seat| {
            let bots = |view: &View| match view.tricks() {
                Some(_) => player,
                None if view.seat() == seat => ours,
                None => theirs,
            };
            whole_game(rules, deal, seed, bots).settlement().expect("it was played out").scores()[seat] as f64
        };
        points.add(rules.seats().all().map(score).sum::<f64>() / rules.seats().count() as f64);
    }
    points
}

/// Card play alone, on the deals of these seeds. As in the engine, the bots are told of no auction.
pub fn card_play(mode: Mode, seeds: Range<u64>, ours: Bot, theirs: Bot) -> Tally {
    duplicate(mode, seeds, |is_ours, view, seed| if is_ours { ours } else { theirs }.play(view, seed))
}

/// The same between any two sides. `play` is told whether the turn is ours.
pub fn duplicate(mode: Mode, seeds: Range<u64>, mut play: impl FnMut(bool, &PlayView, u64) -> Turn) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let rng = &mut random::seeded(seed);
        let deal = Deal::in_mode(mode, rng);
        let results = [true, false].map(|as_landlord| {
            let mut game = without_bidding(deal);
            let our_turn = |view: &View| (view.turn() == view.landlord()) == as_landlord;
            let turn = |view: &View| {
                let playing = view.play_view().expect("the auction is over").without_auction();
                view.taking(play(our_turn(view), &playing, rng.random()))
            };
            table::play_out(&mut game, turn).expect("bots keep the rules");
            let end = game.settlement().expect("card play ends with a winner");
            let points = (2 * end.multipliers.bombs_factor * end.multipliers.rocket_factor) as f64;
            if end.landlord_won() == as_landlord { points } else { -points }
        });
        tally.wins.add(results.iter().filter(|&&points| points > 0.0).count() as f64 / 2.0);
        tally.points.add(results.iter().sum::<f64>() / 2.0);
    }
    tally
}
