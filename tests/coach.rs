//! The review of whole games, and the shipped lessons. Nothing here rests on a close choice of the network's.

#[path = "common/reviews.rs"]
mod reviews;

use paizhuo::core::doudizhu::bot::network::Network;
use paizhuo::core::doudizhu::bot::{Bot, Level, arena};
use paizhuo::core::doudizhu::coach::Theme;
use paizhuo::core::doudizhu::coach::appraisal::Depth;
use paizhuo::core::doudizhu::coach::course::{self, Exercise, Riddle};
use paizhuo::core::doudizhu::coach::reason::Reason;
use paizhuo::core::doudizhu::coach::review::{Assessment, CallReview, Grade, Habit, Subject};
use paizhuo::core::doudizhu::{BySeat, Cards, Deal, Game, Mode, PlayView, Record, Seat, Turn, table};
use paizhuo::core::random;
use reviews::{amateur_game, check, reviewed, subject};

fn turn(text: &str) -> Turn {
    text.parse().ok()
}

/// The landlord's view after `history`, in which `-` passes.
fn view(hand: &str, history: &str) -> PlayView {
    let history = history.split_whitespace().map(turn).collect();
    PlayView::new(hand.parse().unwrap(), "345".parse().unwrap(), history).unwrap()
}

fn assess(view: &PlayView, played: Option<Turn>) -> Assessment {
    Assessment::of(Network::embedded(), Level::Expert, view, played, Depth::Full)
}

#[test]
fn a_thrown_away_win_is_a_blunder_and_the_win_is_best() {
    // The next farmer holds one card.
    let view = view("322", "3456789TJQ 56789TJQKA - - 334455 - 667788 - - B - -");
    let [blunder, right] = ["3", "22"].map(|played| assess(&view, Some(turn(played))));
    assert_eq!(
        (blunder.grade(), blunder.best().turn, right.grade()),
        (Grade::Blunder, turn("22"), Grade::Best)
    );
    assert!(blunder.loss() > 50 && blunder.contrast.unwrap().reason.is_some(), "{right:?}");
}

#[test]
fn going_out_is_advised_before_any_other_win() {
    let best = assess(&view("34567", "3456789TJQ - - 9TJQK - -"), Some(turn("3"))).best();
    assert_eq!((best.turn, best.percent), (turn("34567"), 100));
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
        assert!(better.is_some() && !Reason::all(&view, better, turn(led)).is_empty(), "{code}");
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
    let reviews =
        games.filter(|game| choices(game) >= 5).map(|game| reviewed(subject(game.record(), seat)).0);
    let found: Vec<_> = reviews
        .take(3)
        .map(|review| (review.accuracy().unwrap(), review.habit(), review.find().is_some()))
        .collect();
    assert!(found.iter().all(|it| matches!(it, (_, Some(Habit::Passing { .. }), false))), "{found:?}");
    assert!(found.iter().map(|&(accuracy, ..)| u32::from(accuracy)).sum::<u32>() < 3 * 60, "{found:?}");
}

#[test]
fn in_every_mode_a_review_agrees_with_itself_and_the_cards() {
    for (seed, mode) in (0..12).zip(Mode::ALL.into_iter().flat_map(|mode| [mode; 2])) {
        let (review, report) = reviewed(amateur_game(mode, seed));
        assert!(!report.headline.is_empty() && report.shares.is_some(), "{mode:?}");
        check(&review, &report);
    }
}

#[test]
fn games_whose_calls_and_reasons_are_easily_misjudged_are_told_truly() {
    let reports: Vec<_> = (include_str!("fixtures/reviews.txt").lines())
        .map(|code| reviewed(subject(&Record::from_code(code).unwrap(), Seat::default())))
        .inspect(|(review, report)| check(review, report))
        .map(|(_, report)| report)
        .collect();
    let says =
        |game: usize, words| reports[game].points.iter().any(|point| point.verdict.why.contains(words));
    assert!(!says(2, "顺手就过") && says(3, "拆") && !says(6, "送他走"), "{reports:?}");
}

#[test]
fn the_turns_of_autoplay_are_not_graded() {
    let own = amateur_game(Mode::Classic, 2);
    let aided = Subject { autopilot: (0..own.record.events().len() as u16).collect(), ..own.clone() };
    assert!(own.first_choice().is_some() && aided.first_choice().is_none());
    let (_, report) = reviewed(aided);
    assert_eq!((report.grades().count(), report.marking), (0, None));
}

#[test]
fn nothing_is_said_of_hands_that_are_made_up() {
    let (review, report) = reviewed(Subject { made_up: true, ..amateur_game(Mode::Classic, 0) });
    assert!(review.others.is_empty() && report.points.iter().all(|point| point.sequel.is_empty()));
    assert_eq!(report.shares.unwrap().parts.len(), 3);
}

#[test]
fn each_lesson_has_an_example_and_four_exercises_with_a_reason_for_their_answer() {
    let exercises = Exercise::shipped();
    let themes = Theme::ALL.into_iter().filter(|&theme| theme != Theme::Judgement);
    assert!(exercises.iter().map(|exercise| exercise.theme).eq(themes.flat_map(|theme| [theme; 5])));
    let is_unclear = |exercise: &&Exercise| {
        let game = exercise.game.game();
        match CallReview::of(Network::embedded(), &game.view(game.turn().unwrap()), None) {
            Some(call) => (call.worth[0].1 - call.worth[1].1).abs() < 6,
            None => !course::is_clear(&assess(&game.play_view().unwrap(), None)),
        }
    };
    let unclear: Vec<_> = exercises.iter().filter(is_unclear).map(Exercise::to_string).collect();
    assert!(unclear.is_empty(), "{unclear:#?}");
}

#[test]
fn a_new_drill_teaches_its_theme() {
    let rng = &mut random::seeded(3);
    for theme in [Theme::Planning, Theme::Passing, Theme::Partner] {
        let found = std::iter::repeat_with(|| course::drill(Network::embedded(), theme, rng))
            .take(200)
            .flatten()
            .next();
        assert_eq!(assess(&found.unwrap().game().play_view().unwrap(), None).theme(), theme);
    }
}

#[test]
fn the_bots_name_more_of_the_landlords_last_cards_than_chance_would() {
    let rng = &mut random::seeded(0);
    let (mut named, mut by_chance) = (0.0, 0.0);
    for riddle in std::iter::repeat_with(|| Riddle::find(Network::embedded(), rng)).flatten().take(30) {
        let (answer, unseen) = (riddle.answer(), riddle.game.game().play_view().unwrap().unseen());
        assert_eq!((riddle.bots.len(), riddle.score(answer)), (answer.len(), answer.len()));
        named += riddle.score(riddle.bots) as f32;
        by_chance += answer.len().pow(2) as f32 / unseen.len() as f32;
    }
    assert!(named > 1.3 * by_chance, "{named} beside {by_chance}");
}
