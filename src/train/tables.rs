//! Games among all sorts of players, from which the bots learn to read cards and to tell chances.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::core::doudizhu::bot::network::Network;
use crate::core::doudizhu::bot::{Bot, Level, Style, arena, expert};
use crate::core::doudizhu::{
    Auction, BySeat, Cap, Counts, Deal, Game, Mode, PlayView, RuleSet, Tricks, Turn, View, table,
};
use crate::core::random::Random;

/// Who plays a seat.
#[derive(Clone, Copy)]
pub enum Player {
    Bot(Level, Style),
    /// Plays much as `expert` does, in a fraction of the time.
    Network(Style),
    /// Knows the game, but takes this share of its turns as a beginner would.
    Careless(Level, f64),
    Beginner(Habits),
}

/// Mostly the plain one.
pub fn any_style(rng: &mut Random) -> Style {
    if rng.random_bool(0.7) { Style::Plain } else { *Style::ALL.choose(rng).expect("there are styles") }
}

impl Player {
    pub fn random(rng: &mut Random) -> Self {
        match rng.random_range(0..20) {
            0..11 => Self::Network(any_style(rng)),
            11..15 => Self::Bot(Level::Normal, any_style(rng)),
            15 => Self::Bot(Level::Easy, any_style(rng)),
            16 => Self::Careless(
                if rng.random() { Level::Expert } else { Level::Normal },
                rng.random_range(0.05..0.4),
            ),
            _ => Self::Beginner(Habits::random(rng)),
        }
    }

    pub fn is_loose(self) -> bool {
        !matches!(self, Self::Network(_) | Self::Bot(Level::Expert | Level::Master, _))
    }

    /// The bot that makes its calls.
    fn bot(self, network: &Network) -> (Bot<'_>, Style) {
        let (level, style) = match self {
            Self::Bot(level, style) => (level, style),
            Self::Network(style) => (Level::Expert, style),
            Self::Careless(level, _) => (level, Style::Plain),
            Self::Beginner(_) => (Level::Easy, Style::Plain),
        };
        (Bot::new(level, Some(network)).expect("it has a network"), style)
    }

    pub fn play(self, network: &Network, view: &PlayView, rng: &mut Random) -> Turn {
        match self {
            Self::Network(style) => expert::at_first_sight(network, view, style),
            Self::Beginner(habits) => habits.play(view, rng),
            Self::Careless(_, share) if rng.random_bool(share) => Habits::random(rng).play(view, rng),
            _ => {
                let (bot, style) = self.bot(network);
                bot.play_as(style, view, rng.random(), &|| false)
            }
        }
    }
}

/// A beginner's rules of thumb, as what each adds to the appeal of a play. Each rank of height takes 1 away.
#[derive(Clone, Copy)]
pub struct Habits {
    /// For each card that it sheds.
    haste: f32,
    /// Against each card of a group that it splits.
    tidiness: f32,
    /// Against each rank of height in the wings.
    thrift: f32,
    /// For passing on an opponent's play, and on the partner's.
    patience: [f32; 2],
    /// The most that a whim adds.
    whim: f32,
}

impl Habits {
    fn random(rng: &mut impl Rng) -> Self {
        // Squared, so that many lack a habit altogether.
        let mut up_to = |most: f32| most * rng.random::<f32>().powi(2);
        Self {
            haste: up_to(1.5),
            tidiness: up_to(10.0),
            thrift: 1.0 - up_to(1.0),
            patience: [up_to(14.0) - 22.0, 5.0 - up_to(25.0)],
            whim: up_to(5.0),
        }
    }

    fn play(self, view: &PlayView, rng: &mut impl Rng) -> Turn {
        const AGAINST_BOMBS: f32 = 14.0;
        let mut appeal = |turn: Turn| {
            let Some(play) = turn else { return self.patience[usize::from(view.partner_leads())] };
            let split = view.after(turn).only(play.cards().ranks()).len() + play.wilds();
            let wings: usize = play.wings().ranks().map(|rank| rank.index()).sum();
            100.0 * f32::from(view.tricks().goes_out(turn)) + self.haste * play.cards().len() as f32
                - play.rank().index() as f32
                - self.tidiness * split as f32
                - 0.1 * self.thrift * wings as f32
                - AGAINST_BOMBS * f32::from(play.kind().is_bomb())
                + self.whim * rng.random::<f32>()
        };
        let appeals = view.options().into_iter().map(|turn| (turn, appeal(turn)));
        appeals.max_by(|a, b| a.1.total_cmp(&b.1)).expect("a seat in turn has an option").0
    }
}

/// A finished game, without its suits.
pub struct Played {
    pub players: BySeat<Player>,
    pub auction: Option<Auction>,
    opening: Tricks,
    hands: BySeat<Counts>,
    pub history: Vec<Turn>,
}

impl Played {
    /// Without an auction, the landlord is drawn by lot, as the engine's is.
    pub fn new(
        network: &Network,
        mode: Mode,
        players: BySeat<Player>,
        with_auction: bool,
        rng: &mut Random,
    ) -> Self {
        let mut game = loop {
            let deal = Deal::in_mode(mode, rng);
            let game = if with_auction {
                auction(network, deal, players, rng)
            } else {
                arena::without_bidding(deal)
            };
            if game.tricks().is_some() {
                break game;
            }
        };
        let hands = BySeat::from_fn(|seat| game.cards(seat).counts());
        let turn = |view: &View| {
            let playing = view.play_view().expect("the auction is over");
            let playing = if with_auction { playing } else { playing.without_auction() };
            view.taking(players[view.seat()].play(network, &playing, rng))
        };
        table::play_out(&mut game, turn).expect("players keep the rules");
        let opening = game.tricks().expect("it was played").opening();
        let auction = with_auction.then(|| game.auction().clone());
        Self { players, auction, opening, hands, history: game.history().to_vec() }
    }

    /// The table and the seated players' hands after so many `turns`.
    pub fn after(&self, turns: usize) -> (Tricks, BySeat<Counts>) {
        let mut tricks = self.opening;
        self.history[..turns].iter().for_each(|&turn| tricks.advance(turn));
        (tricks, BySeat::from_fn(|seat| self.hands[seat] - tricks.played(seat)))
    }
}

fn auction(network: &Network, deal: Deal, players: BySeat<Player>, rng: &mut Random) -> Game {
    let mut game =
        Game::new(RuleSet::ALL.choose(rng).expect("rule sets").rules(deal.mode(), Cap::None), deal);
    table::show_strong_hands(&mut game, |_| true);
    while let Some(seat) = game.turn().filter(|_| game.play_view().is_none()) {
        let (bot, style) = players[seat].bot(network);
        game.apply(bot.choose_as(style, &game.view(seat), rng.random(), &|| false))
            .expect("bots keep the rules");
    }
    game
}
