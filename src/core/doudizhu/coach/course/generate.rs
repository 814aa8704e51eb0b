//! Finds exercises in games between experts, and has a deep search confirm each.

use std::mem::{Discriminant, discriminant};

use rand::RngExt;

use super::{Exercise, Key};
use crate::core::doudizhu::bot::Bot;
use crate::core::doudizhu::bot::arena::{self, Mean};
use crate::core::doudizhu::bot::network::{Caller, Network, Situation, Valuer};
use crate::core::doudizhu::coach::Theme;
use crate::core::doudizhu::coach::reason::Reason;
use crate::core::doudizhu::coach::review::search_deeply;
use crate::core::doudizhu::{Bidding, BySeat, Call, Cards, Deal, Game, PlayView, Rank, Rules, Turn, table};
use crate::core::random::Random;

const EACH: usize = 4;
/// How many exercises of one lesson may have the same kind of reason.
const ALIKE: usize = 2;
const DEALS: usize = 600;
const MOST_OPTIONS: usize = 14;
/// The least chance after the right answer, and the least that any other loses.
const LEAST_CHANCE: f32 = 0.4;
const LEAST_LOSS: f32 = 0.13;
/// The deals in which each call is played out.
const CALL_DEALS: usize = 300;

/// Four exercises for each theme but [`Theme::Judgement`], in the themes' order.
pub fn generate(network: &Network, rng: &mut Random) -> Vec<Exercise> {
    let mut exercises = card_play(network, rng);
    for call in [Call::Accept, Call::Decline, Call::Decline, Call::Accept] {
        exercises.extend(std::iter::repeat_with(|| bidding(network, call, rng)).flatten().next());
    }
    exercises.sort_by_key(|exercise| exercise.theme);
    exercises
}

fn card_play(network: &Network, rng: &mut Random) -> Vec<Exercise> {
    let (mut found, mut kinds) = (Vec::new(), Vec::<(Theme, Discriminant<Reason>, bool)>::new());
    let mut valuer = Valuer::new(network);
    while found.len() < EACH * (Theme::ALL.len() - 2) {
        let rules = Rules { doubling: false, ..Rules::default() };
        let game = arena::whole_game(rules, Deal::random(rng), rng.random(), |_| Bot::Expert(network));
        let exercise = (0..game.events().len()).find_map(|step| {
            let game = game.record().game_after(step);
            let view = game.play_view().filter(|view| (3..=MOST_OPTIONS).contains(&view.options().len()))?;
            // Control is wasted in one way on a lead, and in another on a reply.
            let kind = |theme: Theme, reason: Reason| {
                (theme, discriminant(&reason), theme == Theme::Control && game.to_beat().is_none())
            };
            let wanted = |theme: Theme, reason: Reason| {
                kinds.iter().filter(|&&(taken, ..)| taken == theme).count() < EACH
                    && kinds.iter().filter(|&&taken| taken == kind(theme, reason)).count() < ALIKE
            };
            let mut guesses = Vec::new();
            valuer.turns(&Situation::of(&view), view.hand(), &view.options(), |turn, value| {
                guesses.push((turn, value.chance));
            });
            guesses.sort_by(|a, b| b.1.total_cmp(&a.1));
            lesson(&view, &guesses).filter(|&(theme, reason)| wanted(theme, reason))?;

            let chances = search_deeply(network, &view, DEALS, step as u64);
            let (theme, reason) = lesson(&view, &chances).filter(|found| wanted(found.0, found.1))?;
            let chances =
                chances.iter().map(|&(turn, chance)| (turn, (100.0 * chance).round() as u8)).collect();
            let key = Key::Turns(chances);
            Some((Exercise { theme, game: game.record().clone(), key }, kind(theme, reason)))
        });
        if let Some((exercise, kind)) = exercise {
            found.push(exercise);
            kinds.push(kind);
        }
    }
    found
}

/// What the runner-up among `chances` teaches, if it is clearly worse for a reason that a lesson is about.
fn lesson(view: &PlayView, chances: &[(Turn, f32)]) -> Option<(Theme, Reason)> {
    use Reason::*;
    let [(best, top), (tempting, chance), ..] = *chances else { return None };
    let reason = Reason::between(view, best, tempting)?;
    let teaches = match reason {
        KeepsWhole(group) => group.cards().len() > 2 && !group.kind().is_bomb(),
        HelpsPartner(_) => best.is_some(),
        RunsOut(play) | Unbeatable(play) | OnlyBombsBeat(play) => {
            play.rank() < Rank::TWO && play.cards().len() <= 2 && tempting.is_some()
        }
        KeepsControl(cards) => cards.ranks().highest() >= Some(Rank::TWO),
        ContestsLead(_) | Shorter { .. } | Guards(_) | Blocks(..) => true,
        SparesPartner | KeepsBomb(_) | Bombs { .. } => true,
        _ => false,
    };
    let is_clear = top >= LEAST_CHANCE && top - chance >= LEAST_LOSS;
    (teaches && is_clear).then(|| (Theme::of(Some(reason), tempting), reason))
}

/// A first call in 抢地主 that is not plain to see, if the deal has one whose answer is `right`.
fn bidding(network: &Network, right: Call, rng: &mut Random) -> Option<Exercise> {
    let rules = Rules { bidding: Bidding::Grab, doubling: false, ..Rules::default() };
    let deal = Deal::random(rng);
    let (game, seat) = (Game::new(rules, deal), deal.first());
    let wrong = if right == Call::Accept { Call::Decline } else { Call::Accept };
    let guesses = Valuer::new(network).calls(Caller::of(&game.view(seat)));
    let lead: f32 = guesses.iter().map(|&(call, points)| if call == right { points } else { -points }).sum();
    if !(1.0..2.0).contains(&lead) {
        return None;
    }
    let [mut gain, mut after_right, mut after_wrong] = [Mean::default(); 3];
    for _ in 0..CALL_DEALS {
        let mut rest = (Cards::DECK - deal.hands()[seat]).shuffled(rng).into_iter();
        let mut draw = || rest.by_ref().take(Deal::HAND_LEN).collect();
        let hands = BySeat::from_fn(|other| if other == seat { deal.hands()[seat] } else { draw() });
        let game = Game::new(rules, Deal::new(hands, seat, 0)?);
        let [won, lost] = [right, wrong].map(|call| score_after(network, game.clone(), call));
        gain.add(won - lost);
        after_right.add(won);
        after_wrong.add(lost);
    }
    let points = [(right, after_right), (wrong, after_wrong)];
    let key =
        Key::Calls(points.map(|(call, mean)| (call, (10.0 * mean.value()).round() as f32 / 10.0)).into());
    (gain.value() > gain.margin()).then(|| Exercise {
        theme: Theme::Bidding,
        game: game.record().clone(),
        key,
    })
}

/// What the first seat scores among experts after `call`: nothing if all pass.
fn score_after(network: &Network, mut game: Game, call: Call) -> f64 {
    let seat = game.record().deal().first();
    table::play_out(&mut game, |view| {
        let first = view.calling(call).filter(|_| view.events().is_empty());
        first.unwrap_or_else(|| Bot::Expert(network).choose(view, 0))
    })
    .expect("bots keep the rules");
    game.settlement().map_or(0.0, |end| end.scores()[seat] as f64)
}
