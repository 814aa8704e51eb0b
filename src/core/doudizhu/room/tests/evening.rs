//! What friends do: wander off, come back, leave, and go to bed.

use super::*;
use crate::core::doudizhu::{Mode, Rules};

fn out(evening: &Evening, index: usize) -> Option<Out> {
    evening.visitors[index].phone.out()
}

fn seat(evening: &Evening, index: usize) -> Option<Seat> {
    snapshot(evening, index).own().unwrap().seat
}

fn ready(evening: &mut Evening, indices: &[usize]) {
    indices.iter().for_each(|&index| evening.intend(index, Intent::Ready));
    evening.run(3000);
}

fn after_a_deal(guests: usize) -> Evening {
    let mut evening = dealt(guests, Settings::default());
    finish(&mut evening);
    evening
}

#[test]
fn readiness_lapses_with_every_way_of_going_away_and_with_other_settings() {
    let ways: [fn(&mut Evening); 4] = [
        |evening| evening.intend(1, Intent::Elsewhere(true)),
        |evening| evening.visitors[1].reload(),
        |evening| evening.visitors[1].asleep_until = evening.now + 8000,
        |evening| order(evening, Order::Configure(Settings { clock: None, ..Settings::default() })),
    ];
    for go_away in ways {
        let mut evening = after_a_deal(2);
        ready(&mut evening, &[1]);
        go_away(&mut evening);
        ready(&mut evening, &[0, 2]);
        evening.run(MINUTE);
        assert_eq!(table(&evening, 0).stage, Stage::Ended);
        ready(&mut evening, &[0, 2]);
        assert!(evening.visitors[1].phone.is_awaited());
        evening.intend(1, Intent::Elsewhere(false));
        ready(&mut evening, &[1]);
        assert!(matches!(table(&evening, 1).stage, Stage::Turn(_)));
    }
}

#[test]
fn the_table_waits_one_clock_for_a_closed_page_and_never_deals_it_in_again() {
    for clock in [Some(30), None] {
        let mut evening = at_guests_turn(Settings { clock, ..Settings::default() }, false);
        let position = table(&evening, 0).position;
        evening.visitors[1].asleep_until = Millis::MAX;
        evening.run(25_000);
        assert_eq!(
            (snapshot(&evening, 2).people[1].presence, table(&evening, 2).position),
            (Presence::Away, position)
        );
        evening.run(10_000);
        assert_eq!(table(&evening, 2).position != position, clock.is_some());
        assert_eq!(table(&evening, 2).held_up_by.is_empty(), clock.is_some());
        if clock.is_some() {
            let deals = evening.visitors[0].history.len();
            evening.visitors[2].impatient = true;
            finish(&mut evening);
            ready(&mut evening, &[0, 2]);
            order(&mut evening, Order::Start);
            assert_eq!(table(&evening, 0).terms.person(Seat::ALL[1]), None);
            finish(&mut evening);
            evening.visitors[1].asleep_until = 0;
            evening.run(3000);
            assert_eq!(evening.visitors[1].history.len(), deals + 1);
            assert!(!evening.visitors[1].history[deals].autopilot_events.is_empty());
        }
    }
}

#[test]
fn an_absent_leader_is_waited_for_until_all_the_others_agree_on_a_bot_or_on_calling_off() {
    for calls_off in [false, true] {
        let mut evening = at_guests_turn(Settings::default(), true);
        let TableView { position, terms, seat, .. } = table(&evening, 1);
        evening.visitors[1].asleep_until = Millis::MAX;
        for voter in [0, 2] {
            evening.run(2 * MINUTE);
            assert_eq!(
                (table(&evening, 2).position, table(&evening, 2).held_up_by),
                (position, Vec::from_iter(seat))
            );
            assert!(evening.visitors[0].phone.guest.player.transient.views[Seat::ALL[1]].is_none());
            match calls_off {
                true => evening.request(voter, Request::CallOff(terms.round)),
                false => evening.intend(voter, Intent::Release(Seat::ALL[1])),
            }
        }
        evening.run(10_000);
        assert_eq!(table(&evening, 2).outcome, calls_off.then_some(Outcome::CalledOff));
        assert_eq!(table(&evening, 2).position == position, calls_off);
    }
}

#[test]
fn at_a_table_of_two_an_absent_players_hand_opens_to_nobody() {
    let mut evening = dealt(
        1,
        Settings { rules: Rules { mode: Mode::TwoPlayers, ..Rules::default() }, ..Settings::default() },
    );
    evening.request(1, Request::Leave);
    assert!(evening.run_until(10 * MINUTE, |evening| !table(evening, 0).held_up_by.is_empty()
        || table(evening, 0).outcome.is_some()));
    evening.intend(0, Intent::Release(Seat::ALL[1]));
    assert_eq!(table(&evening, 0).release, None);
    evening.request(0, Request::CallOff(snapshot(&evening, 0).round));
    assert!(table(&evening, 0).stage == Stage::Ended && snapshot(&evening, 0).score.lines.is_empty());
}

#[test]
fn a_finished_deal_reaches_a_sleeper_who_was_removed_or_whose_room_was_closed() {
    for closes in [false, true] {
        let mut evening = dealt(2, Settings::default());
        let nearly_over =
            |evening: &Evening| table(evening, 0).view.is_some_and(|view| view.cards_left(Seat::ALL[0]) < 9);
        assert!(evening.run_until(10 * MINUTE, nearly_over));
        let sleeper = snapshot(&evening, 1).you;
        evening.visitors[1].asleep_until = Millis::MAX;
        [0, 2].into_iter().for_each(|index| evening.intend(index, Intent::Release(Seat::ALL[1])));
        finish(&mut evening);
        evening.request(0, if closes { Request::Leave } else { Request::Order(Order::Remove(sleeper)) });
        evening.run(1000);
        evening.visitors[0].asleep_until = if closes { Millis::MAX } else { 0 };
        evening.visitors[1].asleep_until = 0;
        evening.run(2000);
        assert_eq!(out(&evening, 1), Some(if closes { Out::Closed } else { Out::Removed }));
        let records = |index: usize| {
            evening.visitors[index].history.iter().map(|it| it.record.clone()).collect::<Vec<_>>()
        };
        assert_eq!(records(1), records(0));
    }
}

#[test]
fn a_room_is_closed_only_once_a_broker_has_the_notice() {
    let mut evening = dealt(1, Settings::default());
    evening.visitors[0].offline_until = evening.now + MINUTE;
    evening.run(1000);
    evening.request(0, Request::Leave);
    evening.visitors[0].reload();
    evening.run(MINUTE / 2);
    assert_eq!((out(&evening, 0), out(&evening, 1)), (Some(Out::Closing), None));
    evening.run(MINUTE);
    evening.invite();
    evening.run(1000);
    assert_eq!([0, 1, 2].map(|index| out(&evening, index)), [Some(Out::Closed); 3]);
}

#[test]
fn a_score_stays_with_its_person_whoever_takes_the_seat_and_a_leaver_is_announced() {
    let mut evening = after_a_deal(3);
    let (leaver, watcher) = (snapshot(&evening, 1).you, snapshot(&evening, 3).you);
    let total = |evening: &Evening, id| snapshot(evening, 2).score.total(Contender::Person(id));
    let earned = total(&evening, leaver);
    evening.request(1, Request::Leave);
    evening.run(2000);
    assert_eq!(evening.visitors[2].notices, [Notice::Left(profile(1).name)]);
    assert_eq!((seat(&evening, 3), total(&evening, watcher)), (Some(Seat::ALL[1]), 0));
    assert_eq!(snapshot(&evening, 2).person(leaver).map(|person| person.presence), Some(Presence::Gone));

    evening.request(2, Request::Watch(snapshot(&evening, 2).you, true));
    evening.request(1, Request::Sit(profile(1)));
    evening.run(2000);
    assert_eq!((snapshot(&evening, 1).you, seat(&evening, 1)), (leaver, Some(Seat::ALL[2])));
    assert!(earned != 0 && total(&evening, leaver) == earned);
}

#[test]
fn a_bot_takes_a_leavers_seat_only_on_the_hosts_word() {
    let mut evening = after_a_deal(2);
    ready(&mut evening, &[0, 2]);
    evening.request(1, Request::Leave);
    evening.run(5000);
    assert_eq!(table(&evening, 0).stage, Stage::Ended);
    order(&mut evening, Order::Start);
    assert_eq!((table(&evening, 2).terms.bots(), table(&evening, 2).terms.number), (1, 1));
}

#[test]
fn a_friends_abandoned_copy_gives_way_to_someone_who_is_here() {
    let mut evening = Evening::new(1, Settings::default(), 3, Weather::CALM);
    evening.run(2000);
    assert_eq!(seat(&evening, 3), None);
    evening.intend(1, Intent::Elsewhere(true));
    evening.run(2000);
    assert_eq!([1, 3].map(|index| seat(&evening, index)), [None, Some(Seat::ALL[1])]);
}

#[test]
fn a_late_friend_watches_and_takes_a_bots_seat_at_the_next_deal() {
    let mut evening = dealt(1, Settings::default());
    evening.invite();
    finish(&mut evening);
    assert_eq!((table(&evening, 2).seat, seat(&evening, 2)), (None, Some(Seat::ALL[2])));
    finish(&mut evening);
    let history = evening.visitors[2].history.iter();
    assert_eq!(history.map(|deal| (deal.terms.number, deal.seat.index())).collect::<Vec<_>>(), [(1, 2)]);
}

#[test]
fn the_next_day_opens_on_who_has_come_and_starts_nothing() {
    let mut evening = after_a_deal(2);
    let round = snapshot(&evening, 0).round;
    ready(&mut evening, &[1, 2]);
    evening.go_to_bed();
    [Millis::MAX, 0, Millis::MAX]
        .into_iter()
        .zip(&mut evening.visitors)
        .for_each(|(until, it)| it.asleep_until = until);
    evening.run(1000);
    assert_eq!(evening.visitors[1].phone.snapshot(), None);
    evening.visitors[0].asleep_until = 0;
    ready(&mut evening, &[0]);
    let room = snapshot(&evening, 1);
    assert!(room.gathering && room.score.is_over() && room.round == round);
    assert_eq!(room.people.iter().map(Person::is_here).collect::<Vec<_>>(), [true, true, false]);
}

#[test]
fn a_match_that_is_ended_keeps_its_score_until_the_next_begins() {
    let mut evening = after_a_deal(2);
    order(&mut evening, Order::EndMatch);
    let room = snapshot(&evening, 1);
    assert!(room.gathering && room.score.is_over() && room.score.lines.len() == 1);
    assert!(evening.start());
    evening.run(2000);
    assert_eq!((table(&evening, 1).terms.number, snapshot(&evening, 1).score.lines.len()), (0, 0));
}

#[test]
fn each_way_to_be_out_has_its_own_reason_and_after_a_removal_newcomers_wait_for_a_yes() {
    let mut evening = Evening::new(1, Settings::default(), MAX_PEOPLE, Weather::CALM);
    evening.run(4000);
    assert_eq!((out(&evening, 7), out(&evening, 8)), (None, Some(Out::Full)));

    let second = snapshot(&evening, 1).you;
    order(&mut evening, Order::Remove(second));
    evening.forge_requests(1, 1000, vec![Request::Sit(profile(1))]);
    evening.request(2, Request::Leave);
    order(&mut evening, Order::Lock(true));
    evening.request(8, Request::Sit(profile(8)));
    evening.run(3000);
    assert_eq!([1, 2, 8].map(|index| out(&evening, index)), [Out::Removed, Out::Left, Out::Locked].map(Some));

    order(&mut evening, Order::Lock(false));
    evening.request(2, Request::Sit(profile(2)));
    evening.request(8, Request::Sit(profile(8)));
    evening.invite();
    evening.run(3000);
    assert_eq!([2, 8, 9].map(|index| out(&evening, index)), [None, Some(Out::Knocking), Some(Out::Knocking)]);
    assert_eq!([0, 2].map(|index| snapshot(&evening, index).people.len()), [9, 7]);
    let [.., welcome, unwelcome] = &snapshot(&evening, 0).people.clone()[..] else { panic!("two knock") };
    order(&mut evening, Order::Admit(welcome.id));
    order(&mut evening, Order::Remove(unwelcome.id));
    assert_eq!([8, 9].map(|index| out(&evening, index)), [None, Some(Out::Removed)]);
}

#[test]
fn a_second_remark_waits_for_its_turn() {
    let mut evening = dealt(1, Settings::default());
    let speaker = snapshot(&evening, 1).you;
    [3, 3].into_iter().for_each(|remark| evening.request(1, Request::Say(remark)));
    evening.run(1000);
    assert_eq!(evening.visitors[0].notices, [Notice::Said(speaker, 3)]);
    evening.run(2000);
    assert_eq!(evening.visitors[0].notices.len(), 2);
}
