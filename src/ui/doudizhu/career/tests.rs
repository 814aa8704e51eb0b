use super::*;
use crate::core::doudizhu::Record;
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::career::{Day, Par};
use crate::core::doudizhu::player::tests::holding;
use crate::core::doudizhu::player::{Accepted, Aids, FinishedGame, History, Occasion, Round, deals_played};
use crate::platform::storage::{Document, decode};

const DAY: Day = Day(20_814);
const DAILY_GAMES: &str = include_str!("../../../../tests/fixtures/daily-games.txt");
/// Seat 0 wins it.
const SPRING: &str = "AQIAwNTUVFRUqKioqKhVCpOQkAAECAwQFBgcICQobICAAQIDBQYHC0_Kn9LA";

fn entry(code: &str, occasion: Occasion) -> FinishedGame {
    FinishedGame {
        occasion,
        ..FinishedGame::new(Record::from_code(code).unwrap(), Day::SEAT, Some(Level::Expert))
    }
}

fn history(entries: Vec<FinishedGame>) -> std::rc::Rc<History> {
    holding(&(1..).zip(entries).map(|(order, entry)| FinishedGame { order, ..entry }).collect::<Vec<_>>())
}

/// A day on which the player beat every bot.
fn perfect_day() -> Vec<FinishedGame> {
    let par = Some(Par(Level::ALL.map(|level| (level, -9999)).into()));
    DAILY_GAMES
        .lines()
        .map(|code| FinishedGame { par: par.clone(), ..entry(code, Occasion::Daily(DAY)) })
        .collect()
}

fn each_help() -> [Aids; 2] {
    [Aids { autopilot: vec![3], ..Aids::default() }, Aids { coached: true, ..Aids::default() }]
}

fn earned(entries: Vec<FinishedGame>) -> Vec<Achievement> {
    let history = history(entries);
    Achievement::all().filter(|achievement| achievement.earned_by(&history).is_some()).collect()
}

#[test]
fn games_with_help_earn_no_achievement_on_any_occasion() {
    let round = Round { id: 7, deals: 1, number: 0 };
    let occasions = [
        (vec![entry(SPRING, Occasion::Match(round))], Achievement::MatchWin),
        (vec![entry(SPRING, Occasion::Room(round))], Achievement::FriendsWin),
        (perfect_day(), Achievement::DailyTop),
    ];
    for (entries, achievement) in occasions {
        assert!(earned(entries.clone()).contains(&achievement), "{achievement:?}");
        for aids in each_help() {
            let helped = entries.iter().map(|entry| FinishedGame { aids: aids.clone(), ..entry.clone() });
            assert_eq!(earned(helped.collect()), []);
        }
    }
}

#[test]
fn looks_are_unlocked_by_the_games_that_earn_them() {
    let unlocked = |entries| {
        let history = history(entries);
        let prizes = Prize::all().filter(|prize| prize.look > 0 && prize.is_unlocked(&history));
        prizes.map(|prize| (prize.kind, prize.look)).collect::<Vec<_>>()
    };
    let won = entry(SPRING, Occasion::Match(Round { id: 7, deals: 1, number: 0 }));
    assert_eq!(unlocked(vec![won.clone()]), [(0, 1), (1, 2)]);
    for aids in each_help() {
        assert_eq!(unlocked(vec![FinishedGame { aids, ..won.clone() }]), []);
    }
}

#[test]
fn help_in_one_deal_costs_the_whole_match_its_achievement() {
    let deal = |number| Occasion::Match(Round { id: 7, deals: 2, number });
    let won = DAILY_GAMES.lines().map(|code| entry(code, deal(1)));
    let mut last = won
        .filter(|last| earned(vec![entry(SPRING, deal(0)), last.clone()]).contains(&Achievement::MatchWin));
    let last = last.next().expect("the spring outweighs a daily deal");
    for aids in each_help() {
        let first = FinishedGame { aids, ..entry(SPRING, deal(0)) };
        assert!(!earned(vec![first, last.clone()]).contains(&Achievement::MatchWin));
    }
}

#[test]
fn a_day_with_help_or_other_opponents_in_one_deal_is_marked_and_earns_no_star() {
    assert_eq!(DailyResult::of(&history(perfect_day()), DAY).headline().unwrap(), "100%");
    let (mut helped, mut easier) = (perfect_day(), perfect_day());
    helped[0].aids.autopilot = vec![3];
    easier[2].level = Some(Level::Normal);
    for day in [helped, easier] {
        assert_eq!(DailyResult::of(&history(day.clone()), DAY).headline().unwrap(), "100%*");
        assert!(!earned(day).contains(&Achievement::DailyTop));
    }
}

#[test]
fn an_accepted_challenge_is_in_progress_until_its_last_deal_is_played() {
    let accepted: Accepted = decode(include_str!("../../../../tests/fixtures/challenges-v1.json")).unwrap();
    assert_eq!(Accepted::default().merge(accepted.clone()).merge(accepted.clone()), accepted);
    let begun = history(perfect_day()[..3].to_vec());
    let challenges = accepted.in_progress(&begun);
    assert_eq!(challenges.iter().map(|challenge| deals_played(&begun, challenge)).collect::<Vec<_>>(), [3]);
    assert_eq!(accepted.in_progress(&history(perfect_day())), []);
}
