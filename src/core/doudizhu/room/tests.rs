//! What a room must survive and withstand, on simulated phones.

use super::message::{self, Down, News};
use super::simulation::{Evening, Weather, play_match, profile};
use super::*;
use crate::core::doudizhu::bot::Bot;
use crate::core::doudizhu::table::{Character, Position};
use crate::core::doudizhu::{Action, Cards, Game, Play, Rules, Seat, Showing};

const MINUTE: Millis = 60_000;

fn snapshot(evening: &Evening, index: usize) -> &Snapshot {
    evening.visitors[index].phone.snapshot().unwrap()
}

fn game(evening: &Evening) -> &Game {
    evening.visitors[0].phone.hub.as_ref().unwrap().room.game().unwrap()
}

fn order(evening: &mut Evening, order: Order) {
    evening.request(0, Request::Order(order));
    evening.run(1000);
}

fn dealt(guests: usize, settings: Settings) -> Evening {
    let mut evening = Evening::new(1, settings, guests, Weather::CALM);
    assert!(evening.start());
    assert!(evening.run_until(1000, |evening| snapshot(evening, guests).view().is_some()));
    evening
}

/// A game that stands at the first guest's turn to play, as nobody plays any more.
fn at_guests_turn(settings: Settings) -> Evening {
    let mut evening = dealt(2, settings);
    let in_turn = |evening: &Evening| snapshot(evening, 1).view().unwrap().play_view().is_some();
    assert!(evening.run_until(5 * MINUTE, in_turn));
    evening.visitors.iter_mut().for_each(|visitor| visitor.plays = false);
    evening
}

fn finish(evening: &mut Evening, deals: usize) {
    assert!(evening.run_until(60 * MINUTE, |evening| evening.visitors[0].history.len() == deals));
}

#[test]
fn every_phone_ends_with_the_same_records_whatever_the_brokers_and_phones_do() {
    for seed in 0..10 {
        assert_eq!(play_match(seed, 2, Weather::STORM).err(), None, "seed {seed}");
    }
}

#[test]
fn in_calm_weather_every_deal_is_found_fair_and_costs_under_50_kb() {
    for seed in 0..4 {
        for visitor in play_match(seed, 2, Weather::CALM).unwrap().visitors {
            assert!(visitor.history.iter().all(|(_, found)| *found == Some(Verdict::Fair { given_up: 0 })));
            assert!(visitor.bytes / 2 < 50_000, "seed {seed}: {} bytes", visitor.bytes / 2);
        }
    }
}

#[test]
fn a_broker_sees_no_name_card_or_secret() {
    let mut evening = dealt(2, Settings::default());
    finish(&mut evening, 1);
    let (invitation, record) = (evening.visitors[0].phone.invitation(), game(&evening).record());
    let mut secrets = vec!["朋友".into(), invitation.host.0[..8].to_vec(), record.code().into_bytes()];
    secrets.push(invitation.to_string().as_bytes()[..8].to_vec());
    secrets.extend(record.deal().hands().0.iter().map(message::write));
    secrets.extend(evening.visitors.iter().map(|visitor| visitor.phone.guest.public.0.to_vec()));
    assert!(evening.wire.len() > 50);
    for Frame { topic, bytes, .. } in &evening.wire {
        let seen = [topic.as_bytes(), bytes].concat();
        assert!(secrets.iter().all(|secret| !seen.windows(secret.len()).any(|part| part == secret)));
    }
}

#[test]
fn all_that_a_guest_or_watcher_can_open_holds_no_other_hand_or_seed() {
    let mut evening = dealt(3, Settings::default());
    let nearly_over = |evening: &Evening| Seat::ALL.iter().any(|&seat| game(evening).cards(seat).len() < 6);
    assert!(evening.run_until(10 * MINUTE, nearly_over));
    let so_far = evening.wire.clone();
    assert_eq!(game(&evening).settlement(), None);
    finish(&mut evening, 1);
    let Finished { seeds, record, .. } = &evening.visitors[0].history[0].0;
    for index in 1..=3 {
        let (guest, own) = (&evening.visitors[index].phone.guest, snapshot(&evening, index).seat());
        assert_eq!(own.is_none(), index == 3);
        let others = Seat::ALL.into_iter().filter(|&seat| Some(seat) != own);
        let hands = others.clone().map(|seat| message::write(&record.deal().hands()[seat]));
        let hidden: Vec<_> =
            hands.chain(others.clone().map(|seat| seeds[seat].unwrap().0.to_vec())).collect();
        let mut views = 0;
        for frame in &so_far {
            let keys = [guest.pair.down, guest.pair.up, guest.invitation.key()];
            for text in keys.iter().filter_map(|key| key.open(&frame.bytes)) {
                assert!(hidden.iter().all(|secret| !text.windows(secret.len()).any(|part| part == secret)));
                if let Some(Down { news: News::Whole(snapshot), .. }) = message::read(&text)
                    && let Some(view) = snapshot.view()
                {
                    assert!(others.clone().all(|seat| view.cards(seat).is_none()));
                    views += 1;
                }
            }
        }
        assert!(views > 0);
    }
}

#[test]
fn forged_replayed_oversized_and_illegal_messages_change_nothing() {
    let mut evening = at_guests_turn(Settings::default());
    let before = [0, 1, 2].map(|index| snapshot(&evening, index).clone());
    let (position, view) = (before[1].position().unwrap(), before[1].view().unwrap());
    let legal = Request::Act(position, Bot::Normal.choose(view, 0).action);

    // The third player asks in their own name, then in the second's, and then poses as the host.
    let orders = [Order::Lock(true), Order::Remove(before[1].you), Order::Start].map(Request::Order);
    evening.forge_requests(2, 1000, [orders.as_slice(), std::slice::from_ref(&legal)].concat());
    let (own, victim) = (evening.visitors[2].phone.guest.public, evening.visitors[1].phone.guest.public);
    evening.visitors[2].phone.guest.public = victim;
    evening.forge_requests(2, 2000, vec![legal.clone()]);
    let third = &mut evening.visitors[2].phone.guest;
    third.public = own;
    third.stamp.restart();
    let news = News::Out(Out::Removed);
    let down = message::write(&Down { stamp: third.stamp, answered: 0, clock: None, news });
    for frame in [third.pair.down.seal(&down), third.invitation.key().seal(&down)] {
        evening.visitors[..2].iter_mut().for_each(|visitor| visitor.phone.receive(&frame, evening.now));
    }

    // A broker repeats everything, also with a bit flipped, cut short, or made too long.
    let mut frames = Vec::new();
    for Frame { bytes, .. } in &evening.wire {
        let mut flipped = bytes.clone();
        flipped[20] ^= 1;
        frames.extend([bytes.clone(), flipped, bytes[..bytes.len() - 1].to_vec(), bytes.repeat(200)]);
    }
    for visitor in &mut evening.visitors {
        frames.iter().for_each(|frame| visitor.phone.receive(frame, evening.now));
    }

    // The player in turn plays another's card, and answers a turn that has gone.
    let theirs = game(&evening).cards(Seat::ALL[2]).iter().next_back().unwrap();
    let play = Play::read(Cards::from(theirs).counts()).unwrap();
    evening.request(1, Request::Act(position, Action::Play(theirs.into(), play)));
    evening.request(
        1,
        Request::Act(Position::new(0, view.redeals(), view.events()), Bot::Normal.choose(view, 0).action),
    );
    evening.run(2000);
    assert_eq!([0, 1, 2].map(|index| snapshot(&evening, index).clone()), before);

    evening.request(1, legal);
    evening.run(500);
    assert_ne!(snapshot(&evening, 2).position(), Some(position));
}

#[test]
fn a_flood_is_cut_to_the_stated_rate_and_holds_nobody_else_up() {
    let mut evening = at_guests_turn(Settings::default());
    evening.run(1500);
    let sent = evening.wire.len();
    (0..500).for_each(|_| evening.forge_requests(2, 0, Vec::new()));
    assert!((1..=hub::RATE as usize).contains(&(evening.wire.len() - sent)));
    evening.request(1, Request::Autopilot(true));
    evening.run(250);
    assert!(snapshot(&evening, 1).own().unwrap().autopilot);
}

#[test]
fn a_guest_who_knocks_while_the_host_sleeps_is_seated_when_it_wakes() {
    let mut evening = Evening::new(1, Settings::default(), 1, Weather::CALM);
    evening.visitors[0].asleep_until = 5 * MINUTE;
    evening.run(5 * MINUTE - 1000);
    let guest = &evening.visitors[1].phone;
    assert!(guest.snapshot().is_none() && guest.host_is_away());
    evening.run(4000);
    assert_eq!(snapshot(&evening, 1).seat(), Some(Seat::ALL[1]));
}

#[test]
fn the_game_and_its_clock_wait_for_the_host() {
    for offline in [false, true] {
        let mut evening = at_guests_turn(Settings::default());
        let (before, back) = (snapshot(&evening, 1).clone(), evening.now + 5 * MINUTE);
        let host = &mut evening.visitors[0];
        *(if offline { &mut host.offline_until } else { &mut host.asleep_until }) = back;
        evening.run(MINUTE);
        assert!(evening.visitors[1].phone.host_is_away());
        evening.reload(0);
        evening.reload(1);
        evening.run(4 * MINUTE + 5000);
        let guest = &evening.visitors[1].phone;
        assert_eq!((guest.host_is_away(), guest.snapshot()), (false, Some(&before)));
        assert!(guest.deadline().unwrap() > evening.now + 20_000);
    }
}

#[test]
fn autopilot_plays_for_an_absent_guest_once_the_clock_runs_out_and_never_without_one() {
    for clock in [Some(30), None] {
        let mut evening = at_guests_turn(Settings { clock, ..Settings::default() });
        let position = snapshot(&evening, 0).position();
        evening.visitors[1].asleep_until = evening.now + 45_000;
        evening.run(25_000);
        assert!(snapshot(&evening, 2).people[1].away);
        assert_eq!(snapshot(&evening, 2).position(), position);
        evening.run(15_000);
        assert_eq!(snapshot(&evening, 2).position() != position, clock.is_some());
        evening.run(6000);
        let own = snapshot(&evening, 1).own().unwrap();
        assert_eq!((own.seat, own.away, own.autopilot), (Some(Seat::ALL[1]), false, false));
    }
}

#[test]
fn the_next_deal_waits_for_everyone_and_deals_played_in_absence_reach_the_history() {
    let mut evening = dealt(2, Settings::default());
    evening.visitors[2].asleep_until = Millis::MAX;
    finish(&mut evening, 1);
    evening.run(5 * MINUTE);
    assert_eq!(snapshot(&evening, 0).awaited().map(|person| person.id.0).collect::<Vec<_>>(), [2]);
    order(&mut evening, Order::Start);
    finish(&mut evening, 2);
    evening.visitors[2].asleep_until = 0;
    evening.run(1000);
    let history = evening.visitors[2].history.iter();
    let found: Vec<_> =
        history.map(|(deal, verdict)| (deal.autopilot_events.is_empty(), verdict.unwrap())).collect();
    assert_eq!(found, [(false, Verdict::Fair { given_up: 0 }), (false, Verdict::Absent)]);
}

#[test]
fn a_late_friend_watches_and_takes_a_bots_seat_at_the_next_deal() {
    let mut evening = dealt(1, Settings::default());
    evening.invite();
    finish(&mut evening, 1);
    assert_eq!(snapshot(&evening, 2).seat(), None);
    assert!(snapshot(&evening, 2).is_next(snapshot(&evening, 2).you));
    finish(&mut evening, 2);
    evening.run(1000);
    let history = &evening.visitors[2].history;
    assert_eq!(
        history.iter().map(|(deal, _)| (deal.number, deal.seat.index())).collect::<Vec<_>>(),
        [(2, 2)]
    );
}

#[test]
fn blind_showing_is_in_the_first_view_and_cannot_be_claimed_later() {
    let rules = Rules { open_hands: true, ..Rules::default() };
    let mut evening = Evening::new(1, Settings { rules, ..Settings::default() }, 2, Weather::CALM);
    evening.visitors.iter_mut().for_each(|visitor| visitor.plays = false);
    evening.request(1, Request::Blind(true));
    assert!(evening.start());
    evening.run(1000);
    evening.request(2, Request::Blind(true));
    evening.request(2, Request::Act(snapshot(&evening, 2).position().unwrap(), Action::Show(Showing::Blind)));
    evening.run(1000);
    assert_eq!(Seat::ALL.map(|seat| game(&evening).shown(seat)), [None, Some(Showing::Blind), None]);
}

#[test]
fn each_way_to_be_out_has_its_own_reason() {
    let mut evening = Evening::new(1, Settings::default(), MAX_PEOPLE, Weather::CALM);
    let out = |evening: &Evening, index: usize| evening.visitors[index].phone.out();
    evening.run(2000);
    assert_eq!((out(&evening, 7), out(&evening, 8)), (None, Some(Out::Full)));

    let second = snapshot(&evening, 1).you;
    order(&mut evening, Order::Remove(second));
    evening.forge_requests(1, 1000, vec![Request::Sit(profile(1))]);
    evening.request(2, Request::Leave);
    order(&mut evening, Order::Lock(true));
    evening.request(8, Request::Sit(profile(8)));
    evening.run(1000);
    assert_eq!([1, 2, 8].map(|index| out(&evening, index)), [Out::Removed, Out::Left, Out::Locked].map(Some));
    assert_eq!((snapshot(&evening, 0).people.len(), snapshot(&evening, 3).seat()), (6, Some(Seat::ALL[1])));

    order(&mut evening, Order::Lock(false));
    evening.request(2, Request::Sit(profile(2)));
    evening.run(1000);
    assert_eq!((out(&evening, 2), snapshot(&evening, 0).people.len()), (None, 7));

    evening.request(0, Request::Leave);
    evening.visitors[0].asleep_until = Millis::MAX;
    evening.run(1000);
    evening.invite();
    evening.run(1000);
    assert_eq!([0, 3, 9].map(|index| out(&evening, index)), [Some(Out::Closed); 3]);
}

#[test]
fn a_host_whose_words_cannot_be_read_is_of_another_version() {
    let mut evening = dealt(1, Settings::default());
    evening.forge(1, true, &[0xff; 40]);
    assert_eq!(evening.visitors[1].phone.out(), Some(Out::OtherVersion));
}

#[test]
fn a_bot_takes_a_free_face_and_plays_in_that_character() {
    for (face, free) in [(1, Character::Panda), (2, Character::Fox), (0, Character::Fox)] {
        let mut evening = dealt(1, Settings::default());
        evening.request(1, Request::Sit(Profile { face, ..profile(1) }));
        evening.run(500);
        assert_eq!(characters(&snapshot(&evening, 1).people)[Seat::ALL[2]], free);
        let bot_turn = |evening: &Evening| evening.visitors[0].phone.pending()?.bot_turn;
        assert!(evening.run_until(5 * MINUTE, |evening| bot_turn(evening).is_some()));
        assert_eq!(bot_turn(&evening).unwrap().style(), free.style());
    }
}

#[test]
fn a_room_of_the_first_stored_version_goes_on() {
    use base64::Engine;
    let stored: serde_json::Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/rooms-v1.json")).unwrap();
    let saved = base64::engine::general_purpose::STANDARD
        .decode(stored["data"]["places"][0]["phone"].as_str().unwrap());
    let mut phone = Phone::restore(&saved.unwrap()).unwrap();
    phone.tick(true, 0);
    let before = phone.snapshot().unwrap().view().unwrap().clone();
    assert_eq!((before.hand().len(), before.landlord()), (15, Some(before.seat())));
    phone.request(Request::Autopilot(true), 0);
    while let Some(Pending { pause: Some(pause), bot_turn: Some(turn) }) = phone.pending() {
        phone.reply(Reply::BotChose(turn.position, Bot::Normal.choose(&turn.view, 0)), 0);
        phone.reply(Reply::PauseOver(pause), 0);
    }
    assert!(phone.snapshot().unwrap().view().unwrap().events().len() > before.events().len());
}
