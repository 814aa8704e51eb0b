//! The review of whole games, and the shipped lessons. Nothing here rests on a close choice of the network's.

use paizhuo::core::doudizhu::bot::network::Network;
use paizhuo::core::doudizhu::bot::{Bot, Level, arena};
use paizhuo::core::doudizhu::coach::Theme;
use paizhuo::core::doudizhu::coach::course::{Exercise, Key};
use paizhuo::core::doudizhu::coach::reason::Reason;
use paizhuo::core::doudizhu::coach::review::{self, Grade, Habit, Review};
use paizhuo::core::doudizhu::{BySeat, Cards, Deal, Game, Mode, PlayView, Record, Rules, Seat, Turn, table};
use paizhuo::core::random;

fn turn(text: &str) -> Turn {
    text.parse().ok()
}

/// The landlord's view after `history`, in which `-` passes.
fn view(hand: &str, history: &str) -> PlayView {
    let history = history.split_whitespace().map(turn).collect();
    PlayView::new(hand.parse().unwrap(), "345".parse().unwrap(), history).unwrap()
}

fn reviewed(record: &Record, seat: Seat, autopilot: &[u16]) -> Review {
    let network = Network::embedded();
    Review::of(network, Level::Expert, record, seat, autopilot, |_| ()).explained(network, record, seat)
}

#[test]
fn a_thrown_away_win_is_a_blunder_and_the_win_is_best() {
    // The next farmer holds one card.
    let view = view("322", "3456789TJQ 56789TJQKA - - 334455 - 667788 - - B - -");
    let assess = |played| review::assess(Network::embedded(), Level::Expert, &view, turn(played), 1);
    let (blunder, right) = (assess("3"), assess("22"));
    assert_eq!((blunder.grade, blunder.best, right.grade), (Grade::Blunder, turn("22"), Grade::Best));
    assert!(blunder.reason.is_some() && right.played_chance > blunder.played_chance + 0.5, "{right:?}");
}

#[test]
fn going_out_is_advised_before_any_other_win() {
    let view = view("34567", "3456789TJQ - - 9TJQK - -");
    let assessed = review::assess(Network::embedded(), Level::Expert, &view, turn("3"), 1);
    assert_eq!((assessed.best, assessed.best_chance), (turn("34567"), 1.0));
}

#[test]
fn a_joker_or_a_two_that_is_led_for_nothing_has_a_reason() {
    for (code, led) in [
        (
            "AQBUoJCQ1emkqORQpJWACJN0gIBAaYCAAQIDEFGAgCEsLW6AJDAxcoCABAUICQxNgBUWGhsdXoCAT2CAb4CAX2WAaoCAS2iAc4CAYoCAa4CAdYCABkePQXYE",
            "B",
        ),
        ("AQjkpKSUkFDQlKSQpOWkCJNTZGyAdICAcIB1gIBPaIBygIBiZYBqgIACAwYHCkuAgBsfIycrboCAc4CAb57CQtw", "2"),
    ] {
        let record = Record::from_code(code).unwrap();
        let is_led = |(step, event): (usize, &paizhuo::core::doudizhu::Event)| {
            let view = record.game_after(step).play_view()?;
            let leads = view.seat() == Seat::ALL[0] && view.tricks().to_beat().is_none();
            (leads && event.action.turn() == Some(turn(led))).then_some(view)
        };
        let view = record.events().iter().enumerate().find_map(is_led).unwrap();
        let longest = view.options().into_iter().flatten().filter(|play| play.length() > 2);
        let better = longest.max_by_key(|play| play.cards().len());
        assert!(better.is_some() && Reason::between(&view, better, turn(led)).is_some(), "{code}");
    }
}

#[test]
fn passing_at_every_turn_is_a_habit_with_a_low_accuracy() {
    let (seat, rng) = (Seat::ALL[1], &mut random::seeded(1));
    let hand = Cards::DECK.pick("334467789TTJJQQKB".parse().unwrap());
    let games = std::iter::repeat_with(|| {
        let mut rest = (Cards::DECK - hand).shuffled(rng).into_iter();
        let hands = BySeat::from_fn(|at| if at == seat { hand } else { rest.by_ref().take(17).collect() });
        let mut game = arena::without_bidding(Deal::new(hands, Seat::ALL[0], 0).unwrap());
        let answer = table::play_out(&mut game, |view| {
            if view.seat() == seat { view.taking(None) } else { Bot::Normal.choose(view, 0) }
        });
        answer.unwrap();
        game
    });
    // A landlord who runs out at once leaves no room for a habit.
    let choices = |game: &Game| {
        let views = (0..game.events().len()).filter_map(|step| game.record().game_after(step).play_view());
        views.filter(|view| view.seat() == seat && view.options().len() > 1).count()
    };
    let reviews = games.filter(|game| choices(game) >= 5).map(|game| reviewed(game.record(), seat, &[]));
    let found: Vec<_> = reviews.take(3).map(|review| (review.accuracy().unwrap(), review.habit())).collect();
    assert!(found.iter().all(|(_, habit)| matches!(habit, Some(Habit::Passing { .. }))), "{found:?}");
    assert!(found.iter().map(|&(accuracy, _)| u32::from(accuracy)).sum::<u32>() < 3 * 60, "{found:?}");
}

fn easy_game(mode: Mode) -> Game {
    let (rules, deal) = (Rules { mode, ..Rules::default() }, Deal::in_mode(mode, &mut random::seeded(2)));
    arena::whole_game(rules, deal, 2, |_| Bot::Easy)
}

#[test]
fn every_mode_has_a_whole_review() {
    for (mode, seat) in Mode::ALL.into_iter().zip([0, 1, 2, 0, 2, 1].map(|seat| Seat::ALL[seat])) {
        let game = easy_game(mode);
        let review = reviewed(game.record(), seat, &[]);
        assert!(review.marking().is_some() && review.story(game.record(), seat).is_some(), "{mode:?}");
        assert!(review.turning_points().iter().all(|point| point.sequel.is_some()));
        for decision in &review.decisions {
            let options = game.record().game_after(decision.step).play_view().unwrap().options();
            assert!(options.len() > 1 && options.contains(&decision.assessed.best));
        }
    }
}

#[test]
fn the_turns_of_autoplay_are_not_graded() {
    let (game, seat) = (easy_game(Mode::Classic), Seat::ALL[0]);
    let all: Vec<_> = (0..game.events().len() as u16).collect();
    let review = reviewed(game.record(), seat, &all);
    assert_eq!((review.accuracy(), review.decisions.len(), review.calls.len()), (None, 0, 0));
    assert!(review::has_choice(game.record(), seat, &[]) && !review::has_choice(game.record(), seat, &all));
}

#[test]
fn each_lesson_has_four_exercises_whose_keys_hold_every_answer_and_teach_its_theme() {
    let exercises = Exercise::shipped();
    let themes = Theme::ALL.into_iter().filter(|&theme| theme != Theme::Judgement);
    assert!(exercises.iter().map(|exercise| exercise.theme).eq(themes.flat_map(|theme| [theme; 4])));
    for Exercise { theme, game, key } in exercises {
        let game = game.game();
        match key {
            Key::Turns(chances) => {
                let (view, [(right, top), (next, chance)]) =
                    (game.play_view().unwrap(), [chances[0], chances[1]]);
                assert!(view.options().iter().all(|option| chances.iter().any(|(turn, _)| turn == option)));
                assert!(top >= chance + 12 && chances.is_sorted_by(|a, b| a.1 >= b.1), "{chances:?}");
                assert_eq!(Theme::of(Reason::between(&view, right, next), next), theme);
            }
            Key::Calls(points) => {
                assert!(
                    game.auction()
                        .answers()
                        .iter()
                        .all(|answer| points.iter().any(|(call, _)| call == answer))
                );
                assert!(points[0].1 > points[1].1);
            }
        }
    }
}

#[test]
fn the_course_has_positions_in_which_to_feed_a_partner_and_to_bomb() {
    let reason = |Exercise { game, key, .. }: Exercise| match key {
        Key::Turns(chances) => Reason::between(&game.game().play_view()?, chances[0].0, chances[1].0),
        Key::Calls(_) => None,
    };
    let reasons: Vec<_> = Exercise::shipped().into_iter().filter_map(reason).collect();
    assert!(reasons.iter().any(|reason| matches!(reason, Reason::HelpsPartner(_))));
    assert!(reasons.iter().any(|reason| matches!(reason, Reason::Bombs { .. })));
}
