use super::*;
use crate::core::doudizhu::bot::{self, Bot};
use crate::core::doudizhu::{Call, Rules};
use crate::core::random;

const VENUES: [Venue; 4] = [Venue::Casual, Venue::Practice, Venue::Contest, Venue::Room];
const MISSING: [Weights; 3] = [Weights::Loading(50), Weights::Stalled, Weights::Failed];

fn dealt(seed: u64) -> Game {
    Game::deal(Rules { open_hands: true, ..Rules::default() }, &mut random::seeded(seed))
}

/// The first game between `normal` bots that reaches a point where `stop` holds.
fn played_until(stop: impl Fn(&Game) -> bool) -> Game {
    let played = |seed| {
        let mut game = dealt(seed);
        while !stop(&game) {
            game.apply(Bot::Normal.choose(&game.view(game.turn()?), seed)).unwrap();
        }
        Some(game)
    };
    (0..).find_map(played).unwrap()
}

fn seated(venue: Venue, occupants: BySeat<Occupant>, game: Game) -> Table {
    Table::new(
        Terms { venue, level: Level::Master, occupants, round: 0, score: Match::new(1) },
        game,
        Vec::new(),
    )
}

/// The person, whose seat this gives too, is the landlord and leads against two bots.
fn leading(venue: Venue) -> (Table, Seat) {
    let game = played_until(|game| game.tricks().is_some());
    let seat = game.turn().unwrap();
    (seated(venue, solo(seat), game), seat)
}

/// The seat in turn takes its first option.
fn first_option(table: &Table) -> Event {
    let view = table.game().view(table.game().turn().unwrap());
    view.calling(Call::Decline).unwrap_or_else(|| view.taking(view.play_view().unwrap().options()[0]))
}

fn take_turn(table: &mut Table) {
    table.act(table.position(), first_option(table)).unwrap();
}

fn choice(table: &Table) -> Reply {
    let turn = table.pending().bot_turn.unwrap();
    Reply::BotChose(turn.position, Bot::Normal.choose(&turn.view, 0))
}

fn end_pause(table: &mut Table) {
    table.reply(Reply::PauseOver(table.pending().pause.unwrap()));
}

fn pause_ms(table: &Table, pace: f64) -> u32 {
    table.pending().pause.map_or(0, |pause| pause.milliseconds(pace))
}

/// People in every seat, who have all declined.
fn thrown_in(venue: Venue, game: Game) -> Table {
    let mut table = seated(venue, BySeat::from_fn(|_| Occupant::Person), game);
    while table.game().turn().is_some() {
        take_turn(&mut table);
    }
    table
}

fn redeal(table: &mut Table) {
    table.redeal_if_due(|passed| passed.again(&mut random::seeded(9)));
}

#[test]
fn a_double_tap_plays_once_and_nobody_plays_for_a_bot() {
    let (mut table, _) = leading(Venue::Casual);
    let position = table.position();
    let lead = first_option(&table);
    assert_eq!([(); 2].map(|()| table.act(position, lead)), [Ok(()), Err(Illegal::Late)]);
    assert_eq!(table.act(table.position(), first_option(&table)), Err(Illegal::OutOfTurn));
}

#[test]
fn an_event_of_another_round_is_late_and_one_from_before_a_showing_is_not() {
    let mut table = seated(Venue::Room, BySeat::from_fn(|_| Occupant::Person), dealt(0));
    let position = table.position();
    let decline = first_option(&table);
    assert_eq!(table.act(Position { round: 1, ..position }, decline), Err(Illegal::Late));
    let show = |showing| Event { action: Action::Show(showing), ..decline };
    assert_eq!(table.act(position, show(Showing::Blind)), Err(Illegal::OutOfPlace));
    assert_eq!(table.act(position, show(Showing::Dealt)), Ok(()));
    assert_eq!(table.act(position, decline), Ok(()));
}

#[test]
fn a_second_question_in_a_row_waits_out_a_double_tap() {
    let asked_again = |game: &Game| {
        game.tricks().is_none() && game.events().last().is_some_and(|last| Some(last.seat) == game.turn())
    };
    let game = played_until(|game| !game.auction().said().is_empty() && asked_again(game));
    let table = seated(Venue::Casual, solo(game.turn().unwrap()), game);
    assert!(pause_ms(&table, 1.0) >= 500);
    assert_eq!(leading(Venue::Casual).0.pending().bot_turn, None);
}

#[test]
fn a_bot_waits_for_the_pause_and_late_replies_are_dropped() {
    let (mut table, _) = leading(Venue::Casual);
    take_turn(&mut table);
    let events = table.game().events().len();
    let replies = [choice(&table), Reply::PauseOver(table.pending().pause.unwrap())];
    table.reply(replies[0]);
    assert_eq!((table.game().events().len(), table.pending().bot_turn), (events, None));
    table.reply(replies[1]);
    assert_eq!(table.game().events().len(), events + 1);
    let moved = table.clone();
    replies.into_iter().for_each(|reply| table.reply(reply));
    assert_eq!(table, moved);
}

#[test]
fn autopilot_waits_before_its_first_move_at_any_speed_and_its_moves_are_marked() {
    let (mut table, seat) = leading(Venue::Casual);
    let first = table.game().events().len() as u16;
    table.set_occupant(seat, Occupant::Autopilot);
    assert_eq!(pause_ms(&table, 0.5), 1500);
    for _ in Seat::ALL {
        table.reply(choice(&table));
        end_pause(&mut table);
    }
    assert_eq!((table.game().turn(), table.autopilot_events()), (Some(seat), [first].as_slice()));
    assert!(pause_ms(&table, 0.5) < 1500);
}

#[test]
fn taking_over_cancels_the_move_of_autopilot() {
    let (mut table, seat) = leading(Venue::Casual);
    let before = table.game().clone();
    table.set_occupant(seat, Occupant::Autopilot);
    let replies = [choice(&table), Reply::PauseOver(table.pending().pause.unwrap())];
    table.reply(replies[0]);
    table.set_occupant(seat, Occupant::Person);
    replies.into_iter().for_each(|reply| table.reply(reply));
    assert_eq!((table.game(), table.pending().bot_turn), (&before, None));
}

#[test]
fn a_bot_is_quick_to_pass_when_it_must_but_autopilot_in_a_room_gives_nothing_away() {
    let after_single = |game: &Game| {
        game.history().last().is_some_and(|turn| turn.is_some_and(|play| play.cards().len() == 1))
    };
    let options = |game: &Game| game.play_view().map_or(0, |view| view.options().len());
    let stuck = played_until(|game| after_single(game) && options(game) == 1);
    let free = played_until(|game| after_single(game) && options(game) > 8);
    let pauses = |occupant| {
        [&stuck, &free]
            .map(|game| pause_ms(&seated(Venue::Room, BySeat::from_fn(|_| occupant), game.clone()), 1.0))
    };
    let [quick, slow] = pauses(Occupant::Bot(Character::Fox));
    assert!(2 * quick < slow);
    let [forced, chosen] = pauses(Occupant::Autopilot);
    assert_eq!(forced, chosen);
}

#[test]
fn a_bot_shows_a_great_hand_out_of_turn_and_a_person_is_left_to_choose() {
    let seat = Seat::ALL[1];
    let is_great = |game: &Game| game.turn() != Some(seat) && bot::shows(&game.view(seat)).is_some();
    let game = (0..).map(dealt).find(is_great).unwrap();
    let shown = |person| seated(Venue::Casual, solo(person), game.clone()).game().shown(seat);
    assert_eq!([Seat::default(), seat].map(shown), [Some(Showing::Dealt), None]);
}

#[test]
fn a_deal_that_all_passed_is_dealt_again_after_its_pause_and_a_blind_showing_holds() {
    let seat = Seat::ALL[1];
    let mut table = thrown_in(Venue::Casual, show_blind(dealt(0), [seat]));
    let passed = table.game().clone();
    redeal(&mut table);
    assert_eq!(table.game(), &passed);
    end_pause(&mut table);
    redeal(&mut table);
    let game = table.game().clone();
    assert_eq!(game.record().deal(), passed.record().deal().again(&mut random::seeded(9)));
    assert_eq!((game.shown(seat), game.multipliers().shared()), (Some(Showing::Blind), 5));
    end_pause(&mut table);
    redeal(&mut table);
    assert_eq!(table.game(), &game);
}

#[test]
fn practice_keeps_its_cards_when_all_pass_and_then_finds_a_landlord() {
    let mut table = thrown_in(Venue::Practice, dealt(0));
    end_pause(&mut table);
    redeal(&mut table);
    assert_eq!(table.game().record().deal().hands(), dealt(0).record().deal().hands());
    Seat::ALL.into_iter().for_each(|_| take_turn(&mut table));
    assert_eq!(table.game().landlord(), dealt(0).turn());
}

#[test]
fn a_contest_is_played_against_its_own_level_or_waits() {
    let (mut table, seat) = leading(Venue::Contest);
    table.set_level(Level::Normal);
    table.set_occupant(seat, Occupant::Autopilot);
    assert_eq!(table.pending().bot_turn.unwrap().level(Weights::Ready), Some(Level::Normal));
    take_turn(&mut table);
    let turn = table.pending().bot_turn.unwrap();
    assert_eq!(MISSING.map(|weights| turn.level(weights)), [None; 3]);
    assert_eq!((turn.level(Weights::Ready), turn.style()), (Some(Level::Master), Style::Plain));
}

#[test]
fn normal_stands_in_early_in_free_play_and_in_a_room_once_the_download_is_stuck() {
    let stand_ins = |venue: Venue, turns| {
        let game = played_until(|game| game.history().len() == turns);
        MISSING.map(|weights| venue.bot_level(Level::Master, weights, &game) == Some(Level::Normal))
    };
    assert_eq!([5, 6].map(|turns| stand_ins(Venue::Casual, turns)), [[true, true, false], [false; 3]]);
    assert_eq!([5, 6].map(|turns| stand_ins(Venue::Room, turns)), [[false, true, true]; 2]);
}

#[test]
fn every_venue_runs_a_match_to_its_end_on_replies_alone() {
    for (seed, venue) in (0..).step_by(3).zip(VENUES) {
        let mut score = Match::new(3);
        let mut settled = Vec::new();
        while !score.is_over() {
            let round = settled.len() as u32;
            let terms = Terms { venue, level: Level::Normal, occupants: solo(Seat::default()), round, score };
            let mut table = Table::new(terms, dealt(seed + u64::from(round)), Vec::new());
            table.set_occupant(Seat::default(), Occupant::Autopilot);
            while table.pending() != Pending::default() {
                if table.pending().bot_turn.is_some() {
                    table.reply(choice(&table));
                }
                end_pause(&mut table);
                redeal(&mut table);
            }
            let own = (0..).zip(table.game().events()).filter(|(_, event)| event.seat == Seat::default());
            assert_eq!(table.autopilot_events(), own.map(|(index, _)| index).collect::<Vec<u16>>());
            settled.push(table.game().settlement().unwrap().scores());
            score = table.terms().score.clone();
        }
        assert_eq!(score.deals(), settled);
    }
}

fn solo(person: Seat) -> BySeat<Occupant> {
    Occupant::solo(person, BySeat::from_fn(Character::at))
}
