//! What a room must survive and withstand, on simulated phones.

mod evening;
mod secrecy;

use super::simulation::{Evening, Weather, play_evening, play_match, profile};
use super::*;
use crate::core::doudizhu::bot::Bot;

const MINUTE: Millis = 60_000;

fn snapshot(evening: &Evening, index: usize) -> &Snapshot {
    evening.visitors[index].phone.snapshot().unwrap()
}

fn table(evening: &Evening, index: usize) -> TableView {
    evening.visitors[index].phone.table().unwrap()
}

fn order(evening: &mut Evening, order: Order) {
    evening.request(0, Request::Order(order));
    evening.run(2000);
}

fn stop_playing(evening: &mut Evening) {
    evening.visitors.iter_mut().for_each(|visitor| visitor.plays = false);
}

fn dealt(guests: usize, settings: Settings) -> Evening {
    let mut evening = Evening::new(1, settings, guests, Weather::CALM);
    assert!(evening.start());
    let has_cards =
        |evening: &Evening| evening.visitors[guests].phone.table().is_some_and(|it| it.view.is_some());
    assert!(evening.run_until(3000, has_cards));
    evening
}

/// A game that stands at the first guest's turn to lead or to follow, as nobody plays any more.
fn at_guests_turn(settings: Settings, leading: bool) -> Evening {
    let mut evening = dealt(2, Settings { deals: 12, ..settings });
    let in_turn = |evening: &Evening| {
        let table =
            evening.visitors[1].phone.table().filter(|table| table.stage == Stage::Turn(Seat::ALL[1]));
        table
            .and_then(|it| it.view)
            .is_some_and(|view| view.play_view().is_some() && view.to_beat().is_none() == leading)
    };
    assert!(evening.run_until(30 * MINUTE, in_turn));
    stop_playing(&mut evening);
    evening
}

/// Plays the deal on the table to its end, and no further.
fn finish(evening: &mut Evening) {
    let deals = evening.visitors[0].history.len() + 1;
    evening.visitors.iter_mut().for_each(|visitor| visitor.plays = true);
    assert!(evening.run_until(60 * MINUTE, |evening| evening.visitors[0].history.len() == deals));
    stop_playing(evening);
    evening.run(1000);
}

#[test]
fn every_phone_ends_with_the_same_records_whatever_the_brokers_and_phones_do() {
    for seed in 0..10 {
        assert_eq!(play_match(seed, 2, Weather::STORM).err(), None, "seed {seed}");
    }
}

#[test]
fn nobody_plays_or_scores_a_deal_that_they_did_not_agree_to_or_loses_one_that_they_finished() {
    let mut deals = 0;
    for (seed, weather) in (0..8).zip([Weather::CALM, Weather::STORM].into_iter().cycle()) {
        match play_evening(seed, 15, weather) {
            Ok(evening) => deals += evening.visitors[0].history.len(),
            Err(why) => panic!("seed {seed}: {why}"),
        }
    }
    assert!(deals >= 16, "only {deals} deals");
}

#[test]
fn in_calm_weather_a_deal_costs_under_80_kb() {
    for seed in 0..6 {
        let evening = play_match(seed, 2, Weather::CALM).unwrap();
        for visitor in evening.visitors.iter().filter(|_| evening.visitors.len() <= 3) {
            assert!(visitor.bytes / 2 < 80_000, "seed {seed}: {} bytes", visitor.bytes / 2);
        }
    }
}

#[test]
fn no_phone_publishes_more_than_ten_frames_a_second_in_a_full_room_or_under_a_flood() {
    let mut evening = dealt(MAX_PEOPLE - 1, Settings::default());
    (0..500).for_each(|_| evening.forge_requests(7, 0, Vec::new()));
    finish(&mut evening);
    evening.run(2000);
    for sender in 0..MAX_PEOPLE {
        let times: Vec<_> = evening.wire.iter().filter(|sent| sent.1 == sender).map(|sent| sent.0).collect();
        assert!(times.windows(11).all(|eleven| eleven[10] - eleven[0] > 1000));
    }
    assert_eq!(table(&evening, 6).outcome, table(&evening, 0).outcome);
}

#[test]
fn a_guest_who_knocks_while_the_host_sleeps_is_seated_when_it_wakes() {
    let mut evening = Evening::new(1, Settings::default(), 1, Weather::CALM);
    evening.visitors[0].asleep_until = 5 * MINUTE;
    evening.run(5 * MINUTE - 1000);
    let guest = &evening.visitors[1].phone;
    assert!(guest.snapshot().is_none() && guest.host_is_away());
    evening.run(4000);
    assert_eq!(snapshot(&evening, 1).own().unwrap().seat, Some(Seat::ALL[1]));
}

#[test]
fn the_game_and_its_clock_wait_for_the_host() {
    for offline in [false, true] {
        let mut evening = at_guests_turn(Settings::default(), false);
        let (before, back) = (table(&evening, 1), evening.now + 5 * MINUTE);
        let host = &mut evening.visitors[0];
        *(if offline { &mut host.offline_until } else { &mut host.asleep_until }) = back;
        evening.run(MINUTE);
        assert!(evening.visitors[1].phone.host_is_away());
        evening.visitors[..2].iter_mut().for_each(simulation::Visitor::reload);
        evening.run(4 * MINUTE + 5000);
        let guest = &evening.visitors[1].phone;
        assert_eq!((guest.host_is_away(), guest.table()), (false, Some(before)));
        assert!(guest.deadline().unwrap() > evening.now + 20_000);
    }
}

#[test]
fn a_move_made_in_time_stands_however_long_the_hosts_socket_stalls() {
    let mut evening = at_guests_turn(Settings { clock: Some(15), ..Settings::default() }, false);
    let TableView { position, view, .. } = table(&evening, 1);
    let (view, history) = (view.unwrap(), evening.visitors[1].history.len());
    let event = Bot::Normal.choose(&view, 0);
    evening.run(10_000);
    evening.visitors[0].stalled_until = evening.now + MINUTE;
    evening.intend(1, Intent::Act(position, event.action));
    evening.run(MINUTE + 4000);
    assert_eq!(table(&evening, 2).view.unwrap().events()[view.events().len()], event);
    finish(&mut evening);
    assert!(!evening.visitors[1].history[history].autopilot_events.contains(&(view.events().len() as u16)));
}

#[test]
fn a_player_whose_clock_runs_out_is_played_for_by_their_own_phone() {
    let mut evening = at_guests_turn(Settings::default(), true);
    let position = table(&evening, 0).position;
    evening.run(25_000);
    assert_eq!(table(&evening, 0).position, position);
    evening.run(15_000);
    assert!(table(&evening, 0).position != position && snapshot(&evening, 2).people[1].autopilot);
}

#[test]
fn blind_showing_is_in_the_first_view_and_cannot_be_claimed_later() {
    use crate::core::doudizhu::{Rules, Showing};
    let rules = Rules { open_hands: true, ..Rules::default() };
    let mut evening = Evening::new(1, Settings { rules, ..Settings::default() }, 2, Weather::CALM);
    stop_playing(&mut evening);
    evening.intend(1, Intent::Blind(true));
    evening.run(2000);
    assert!(evening.start());
    evening.run(3000);
    evening.intend(2, Intent::Blind(true));
    evening.intend(2, Intent::Act(table(&evening, 2).position, Action::Show(Showing::Blind)));
    evening.run(1000);
    let view = table(&evening, 0).view.unwrap();
    assert_eq!(Seat::ALL.map(|seat| view.shown(seat)), [None, Some(Showing::Blind), None]);
    assert_eq!(view.cards(Seat::ALL[1]), Some(table(&evening, 1).view.unwrap().hand()));
}

#[test]
fn a_host_whose_words_cannot_be_read_is_of_another_version() {
    let mut evening = dealt(1, Settings::default());
    evening.forge(1, true, &[0xff; 40]);
    assert_eq!(evening.visitors[1].phone.out(), Some(Out::OtherVersion));
}

#[test]
fn a_bot_takes_a_free_face_and_plays_in_that_character() {
    use crate::core::doudizhu::table::Character;
    for (face, free) in [(1, Character::Panda), (2, Character::Fox), (0, Character::Fox)] {
        let mut evening = Evening::new(1, Settings::default(), 1, Weather::CALM);
        evening.request(1, Request::Sit(Profile { face, ..profile(1) }));
        assert!(evening.start());
        let bot_turn = |evening: &Evening| evening.visitors[0].phone.pending()?.bot_turn;
        assert!(evening.run_until(5 * MINUTE, |evening| bot_turn(evening).is_some()));
        assert_eq!(bot_turn(&evening).unwrap().style(), free.style());
    }
}
