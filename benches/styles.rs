//! The styles: whether three games give each away, and what it costs.

mod common;

use std::array;

use common::{Target, report};
use paizhuo::core::doudizhu::bot::{Bot, Level, Style, arena};
use paizhuo::core::doudizhu::{Action, Call, Cap, Game, Mode, Play, Rank, RuleSet, Seat, View, table};
use paizhuo::core::random;

/// Of each style, for the classifier to learn from. As many others are then shown to it.
const GAMES: u64 = 1500;
const WATCHED_GAMES: usize = 3;
const DEALS: u64 = 3000;

/// How often a seat made each choice, in each kind of situation.
type Choices = [[f64; 8]; 21];

/// A kind of situation and the choice made in it, as a person who replays the game would note them.
fn noted(view: &View, action: Action) -> Option<(usize, usize)> {
    let hand = view.hand().counts();
    if let Action::Call(question, call) = action {
        let big_cards = hand.iter().filter(|&rank| rank >= Rank::TWO).count().min(3);
        return Some((
            4 * usize::from(question.is_doubling()) + big_cards,
            usize::from(call != Call::Decline),
        ));
    }
    let (view, turn) = (view.play_view().filter(|view| view.options().len() > 1)?, action.turn()?);
    let plays: Vec<Play> = view.options().into_iter().flatten().collect();
    if view.tricks().to_beat().is_none() {
        let (cards, has_long_play) = (turn?.cards(), plays.iter().any(|play| play.cards().len() >= 4));
        let situation = 8 + 2 * usize::from(has_long_play) + usize::from(hand.len() > 8);
        return Some((
            situation,
            2 * (cards.len() - 1).min(3) + usize::from(cards.ranks().lowest() == hand.ranks().lowest()),
        ));
    }
    let splits_nothing =
        |play: &&Play| !play.kind().is_bomb() && hand.only(play.body().ranks()) == play.body();
    let cheapest = plays.iter().filter(splits_nothing).map(|play| play.rank()).min();
    let price = cheapest.map_or(0, |rank| 1 + usize::from(rank >= Rank::ACE));
    let stance = if view.partner_leads() { 0 } else { 1 + usize::from(view.opponent_cards() <= 4) };
    let choice = match turn {
        None => 0,
        Some(play) if play.kind().is_bomb() => 1,
        Some(play) if Some(play.rank()) == cheapest => 2,
        Some(play) => 3 + usize::from(play.rank() >= Rank::QUEEN) + usize::from(play.rank() >= Rank::TWO),
    };
    Some((12 + 3 * stance + price, choice))
}

/// Those of one seat in `style`, beside two plain ones.
fn choices(bot: Bot, style: Style, seed: u64) -> Choices {
    let (watched, mut choices) = (Seat::default(), Choices::default());
    let mut game = Game::deal(RuleSet::Happy.rules(Mode::Classic, Cap::None), &mut random::seeded(seed));
    let choose = |view: &View| {
        let event =
            bot.choose_as(if view.seat() == watched { style } else { Style::Plain }, view, seed, &|| false);
        if let Some((situation, choice)) = noted(view, event.action).filter(|_| view.seat() == watched) {
            choices[situation][choice] += 1.0;
        }
        event
    };
    table::play_out(&mut game, choose).expect("bots keep the rules");
    choices
}

/// The log of each choice's share in its situation, which is all that naive Bayes learns.
fn log_shares(games: &[Choices]) -> Choices {
    array::from_fn(|situation| {
        let counts: [f64; 8] =
            array::from_fn(|choice| 1.0 + games.iter().map(|game| game[situation][choice]).sum::<f64>());
        counts.map(|count| (count / counts.iter().sum::<f64>()).ln())
    })
}

/// How often naive Bayes names the right one of two styles, in percent.
fn told_apart(games: [&[Choices]; 2]) -> f64 {
    let halves = games.map(|games| games.split_at(GAMES as usize));
    let models = halves.map(|(learned, _)| log_shares(learned));
    let fit = |model: &Choices, games: &[Choices]| -> f64 {
        games
            .iter()
            .flat_map(|game| {
                game.as_flattened().iter().zip(model.as_flattened()).map(|(count, share)| count * share)
            })
            .sum()
    };
    let right = |own: usize| {
        let shown = halves[own].1.chunks(WATCHED_GAMES);
        shown.clone().filter(|games| fit(&models[own], games) > fit(&models[1 - own], games)).count() as f64
            / shown.len() as f64
    };
    50.0 * (right(0) + right(1))
}

fn main() {
    for level in [Level::Normal, Level::Expert] {
        let bot = Bot::embedded(level);
        let [plain, others @ ..] = Style::ALL.map(|style| {
            let first = 2 * GAMES * style as u64;
            (style, (first..first + 2 * GAMES).map(|seed| choices(bot, style, seed)).collect::<Vec<_>>())
        });
        for (style, games) in others {
            let name = format!("{level:?} as {style:?}, told from plain play in three games");
            report(&name, told_apart([&plain.1, &games]), "%", Target::AtLeast(80.0));
            let tally = arena::duplicate(Mode::Classic, 0..DEALS, |ours, view, seed| {
                bot.play_as(if ours { style } else { Style::Plain }, view, seed, &|| false)
            });
            report(
                &format!("  against plain play: {tally}"),
                tally.wins.value(),
                "WP",
                Target::AtLeast(0.485),
            );
        }
    }
}
