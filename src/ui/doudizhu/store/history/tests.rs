use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::core::doudizhu::bot::arena::whole_game;
use crate::core::doudizhu::bot::{Bot, Level};
use crate::core::doudizhu::career::Par;
use crate::core::doudizhu::{Deal, Rules, Seat};
use crate::core::random;
use crate::ui::doudizhu::career::{Achievement, rating};
use crate::ui::doudizhu::store::version1::{HISTORY, Version1};

const VERSION_1: &str = include_str!("../../../../../tests/fixtures/history-v1.json");

pub fn fixture() -> History {
    holding(Version1::read(&[(HISTORY.into(), VERSION_1.into())]).games)
}

fn holding(texts: Vec<String>) -> History {
    let mut history = History::default();
    history.add(texts);
    history
}

/// A different game for each number.
pub fn entry(number: u64) -> Entry {
    let game = whole_game(Rules::default(), Deal::random(&mut random::seeded(number)), number, |_| Bot::Easy);
    Entry { order: number + 1, ..Entry::new(game.record().clone(), Seat::ALL[0], Some(Level::Easy)) }
}

/// Adds what the history lacks to a log, as `sync` does.
fn write(history: &mut History, log: &mut Vec<(u32, String)>) {
    for (superseded, text) in history.unwritten() {
        log.push((log.last().map_or(1, |(key, _)| key + 1), text.to_owned()));
        log.retain(|&(key, _)| Some(key) != superseded);
    }
    history.catch_up(log.iter().filter(|(key, _)| *key > history.last_key).cloned().collect());
}

#[test]
fn two_tabs_that_amend_one_game_keep_both_changes() {
    let (mut first, mut log) = (holding(vec![encode(&entry(1))]), Vec::new());
    write(&mut first, &mut log);
    let mut second = first.clone();
    let marks = Some(Marks { version: 1, accuracy: 80, mistakes: Vec::new() });
    let par = Some(Par(vec![(Level::Easy, 2)]));
    first.add(vec![encode(&Entry { marks: marks.clone(), ..entry(1) })]);
    second.add(vec![encode(&Entry { par: par.clone(), ..entry(1) })]);
    write(&mut first, &mut log);
    assert_eq!((log.len(), first.unwritten()), (1, Vec::new()));
    write(&mut second, &mut log);
    let mut reopened = History::default();
    reopened.catch_up(log);
    assert_eq!(reopened.texts(), [encode(&Entry { marks, par, ..entry(1) })]);
}

#[test]
fn what_cannot_be_read_costs_no_other_game_and_is_kept_once() {
    let text = encode(&entry(1));
    let unfinished = Entry { game: entry(1).game.game_after(5).record().clone(), ..entry(1) };
    let bad = [text.replace(":2,", ":3,"), text.replace("easy", "?"), encode(&unfinished), "\n\t".into()];
    let (mut history, mut log) = (holding([&bad[..], &bad, &[text]].concat()), Vec::new());
    write(&mut history, &mut log);
    history.add(bad.to_vec());
    assert_eq!((history.games().len(), history.unreadable(), history.unwritten().len()), (1, 4, 0));
    assert!(bad.iter().all(|text| history.texts().contains(text)));
}

#[test]
fn a_clock_set_back_reorders_nothing() {
    let mut history = holding(vec![encode(&Entry { order: 9_000, ..entry(1) })]);
    history.add(vec![encode(&Entry { order: history.next_order(5), ..entry(2) })]);
    assert_eq!(history.games()[1].entry().game, entry(2).game);
}

#[test]
fn only_its_own_build_reads_a_digest_and_only_a_whole_one() {
    let mut history = fixture();
    let round = Round { id: 7, deals: 3, number: 1 };
    history.add(vec![encode(&Entry { occasion: Occasion::Room(round), ..entry(1) }), "\n\t".into()]);
    write(&mut history, &mut Vec::new());
    let mut bytes = digest::write(&history, "a", 9);
    let (read, absorbed) = digest::read(&bytes, "a").unwrap();
    assert_eq!((&read.games, &read.unreadable), (&history.games, &history.unreadable));
    assert_eq!((read.last_key, absorbed), (5, 9));
    assert!(digest::read(&bytes, "b").is_none());
    bytes[20] ^= 1;
    assert!(digest::read(&bytes, "a").is_none());
}

#[test]
fn a_ranked_deal_counts_once_and_old_games_earn_achievements() {
    let par = Some(Par(vec![(Level::Normal, -(1 << 30))]));
    let ranked = Entry { occasion: Occasion::Ranked, par, ..entry(1) };
    let again = whole_game(Rules::default(), ranked.game.deal(), 0, |_| Bot::Normal).record().clone();
    assert_eq!((again.deal(), again == ranked.game), (ranked.game.deal(), false));
    let once = holding(vec![encode(&ranked)]);
    let twice = holding(vec![encode(&ranked), encode(&Entry { game: again, order: 99, ..ranked })]);
    assert!(rating(&once) > rating(&History::default()) && rating(&twice) == rating(&once));

    let history = fixture();
    let spring = Achievement::Feat(crate::core::doudizhu::career::Feat::Spring);
    assert_eq!(spring.earned_by(&history).as_ref(), history.games().last());
    assert_eq!(Achievement::Streak(5).earned_by(&history), None);
}

/// One device's copies of a few games, each with its own time and whatever was learnt about it there.
fn copies() -> impl Strategy<Value = Vec<String>> {
    let copy =
        (0..6_u64, 1..9_u64, any::<Option<i8>>(), any::<bool>()).prop_map(|(game, order, par, ranked)| {
            let par = par.map(|score| Par(vec![(Level::Normal, score.into())]));
            let occasion = if ranked { Occasion::Ranked } else { Occasion::Free };
            encode(&Entry { order, par, occasion, ..entry(game) })
        });
    prop::collection::vec(copy, 0..8)
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn two_devices_merge_alike_in_either_order_and_however_often(first in copies(), second in copies()) {
        let (mut one, mut other) = (holding(first.clone()), holding(second.clone()));
        one.add(second);
        other.add(first);
        prop_assert_eq!(other.add(one.texts()).new, 0);
        prop_assert_eq!((one.texts(), one.totals(), rating(&one)), (other.texts(), other.totals(), rating(&other)));
    }
}
