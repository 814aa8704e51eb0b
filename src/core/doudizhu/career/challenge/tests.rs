use super::*;
use crate::core::checksum::crc32;
use crate::core::doudizhu::CodeError;
use crate::core::doudizhu::career::Caveat;

/// A match of three deals.
const MATCH_V1: &str = include_str!("../../../../../tests/fixtures/challenge-link-v1.txt");
/// The contest of [`DAY`], played against `normal`.
const DAILY_V1: &str = include_str!("../../../../../tests/fixtures/challenge-link-v1-daily.txt");
/// The same games: the second with 托管, and only the third against `normal`.
const DAILY_V2: &str = include_str!("../../../../../tests/fixtures/challenge-link-v2.txt");
const DAY: Day = Day(20_814);

fn code(link: &str) -> &str {
    link.trim().trim_start_matches("#/challenge/")
}

fn read(link: &str) -> Challenge {
    Challenge::from_code(code(link)).unwrap()
}

/// Reads `body` with a right checksum.
fn read_body(body: &str) -> Result<Challenge, CodeError> {
    Challenge::from_code(&format!("{body}.{:08x}", crc32(body.as_bytes())))
}

fn with_matchpoints(mut challenge: Challenge, matchpoints: [u8; 4]) -> Challenge {
    for (attempt, points) in challenge.attempts.iter_mut().zip(matchpoints) {
        attempt.matchpoints = Some(points);
    }
    challenge
}

#[test]
fn a_match_is_judged_by_its_scores() {
    let challenge = read(MATCH_V1);
    assert_eq!((challenge.day(), challenge.opponents(2)), (None, Level::Expert));
    assert_eq!(challenge.results(), Some(vec![-120, 96, 12]));
    assert_eq!(challenge.total().unwrap().to_string(), "-12");
    assert_eq!(challenge.widest_gap(&challenge), None);
    let mut answer = challenge.clone();
    answer.attempts.swap(1, 2);
    assert_eq!(challenge.widest_gap(&answer), Some(1));
}

#[test]
fn a_day_is_judged_in_the_percent_that_was_sent() {
    let sent = read(DAILY_V2);
    assert_eq!((sent.day(), sent.results()), (Some(DAY), Some(vec![0, 4, 1, 3])));
    assert_eq!(sent.total().unwrap().to_string(), "25%");
    let level = with_matchpoints(sent.clone(), [2, 1, 4, 1]);
    assert_eq!((level.total(), sent.widest_gap(&level)), (sent.total(), None));
    assert!(with_matchpoints(sent.clone(), [0, 4, 1, 4]).total() > sent.total());
}

#[test]
fn a_daily_link_of_version_1_finds_its_day_and_takes_the_friends_par() {
    let sent = read(DAILY_V1);
    assert_eq!((sent.day(), sent.total()), (Some(DAY), None));
    let par = Par(Level::ALL.into_iter().zip([-999, 999, 999, 999]).collect());
    let pars = vec![par; Day::DEALS];
    assert_eq!(sent.measured_by(&pars).total(), Some(Total::Percent(25)));
    assert_eq!(read(DAILY_V2).measured_by(&pars), read(DAILY_V2));
}

#[test]
fn the_friend_plays_a_day_against_its_own_bots_and_sees_what_the_sender_had() {
    let caveats = |challenge: Challenge| {
        assert_eq!([0, 1, 2, 3].map(|number| challenge.opponents(number)), [Day::OPPONENTS; 4]);
        [0, 1, 2, 3].map(|number| challenge.attempts()[number].caveats(Day::OPPONENTS))
    };
    let easier = Caveat::Opponents(Level::Normal);
    assert_eq!(caveats(read(DAILY_V1)), [[easier]; 4]);
    assert_eq!(caveats(read(DAILY_V2)), [vec![], vec![Caveat::Autopilot], vec![easier], vec![]]);
}

#[test]
fn each_deal_of_a_match_keeps_its_own_opponents_and_help() {
    let mut sent = read(MATCH_V1);
    sent.attempts[1].opponents = Level::Normal;
    sent.attempts[2].coached = true;
    let received = Challenge::from_code(&sent.code()).unwrap();
    assert_eq!([0, 1].map(|number| received.opponents(number)), [Level::Expert, Level::Normal]);
    assert_eq!(received.attempts()[2].caveats(Level::Expert), [Caveat::Coach]);
}

#[test]
fn every_link_reads_the_same_when_it_is_written_again_or_words_stick_to_it() {
    assert_eq!(read(DAILY_V2).code(), code(DAILY_V2));
    for link in [MATCH_V1, DAILY_V1, DAILY_V2] {
        let challenge = read(link);
        assert_eq!(read(&challenge.code()), challenge);
        for words in ["。", "%EF%BC%8C%E5%BF%AB", ". Your turn", "abc"] {
            assert_eq!(read(&format!("{}{words}", code(link))), challenge);
        }
    }
}

#[test]
fn a_link_that_is_cut_or_edited_anywhere_is_refused() {
    for code in [MATCH_V1, DAILY_V2].map(code) {
        for at in 0..code.len() {
            let other = if &code[at..=at] == "2" { "1" } else { "2" };
            let edited = [&code[..at], other, &code[at + 1..]].concat();
            assert_eq!(
                [&code[..at], &edited].map(Challenge::from_code),
                [const { Err(CodeError::Damaged) }; 2]
            );
        }
    }
    assert_eq!(read_body("3"), Err(CodeError::Newer));
}

#[test]
fn a_right_checksum_does_not_save_a_wrong_day_or_figure() {
    let (body, _) = code(DAILY_V2).rsplit_once('.').unwrap();
    assert!(read_body(body).is_ok());
    let heads = ["2020815", "2120814", "2099999", "2", "2地"].map(|head| body.replacen("2020814", head, 1));
    let games = [".400", ".240", ".209", ".2地", ".20地"].map(|game| body.replacen(".200", game, 1));
    for wrong in heads.iter().chain(&games) {
        assert_eq!(read_body(wrong), Err(CodeError::Damaged), "{wrong}");
    }
}
