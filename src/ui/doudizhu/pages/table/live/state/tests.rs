use super::*;
use crate::core::doudizhu::player::SavedGame;
use crate::core::doudizhu::{Call, Counts, Rules, Seat, bot::Bot};
use crate::core::random;
use crate::ui::doudizhu::store::sitting::tests::played_until;

/// The player at `seat` of `game`, once the opening pause is over.
fn seated(game: Game, seat: Seat) -> State {
    after(
        State::new(Sitting::from(SavedGame::new(
            game.record().clone(),
            seat,
            Level::Normal,
            Default::default(),
        ))),
        [Action::Paused(0)],
    )
}

/// The player is to move, at a point where `stop` holds of the game and their hand.
fn to_move(stop: impl Fn(&Game, Counts) -> bool) -> State {
    let game = played_until(|game| game.play_view().is_some_and(|view| stop(game, view.hand())));
    let seat = game.turn().unwrap();
    seated(game, seat)
}

fn leading() -> State {
    to_move(|_, _| true)
}

fn after<const N: usize>(mut state: State, actions: [Action; N]) -> State {
    actions.into_iter().for_each(|action| state.update(action));
    state
}

fn answer(state: &State) -> Action {
    Action::Decided(state.step(), Bot::Normal.choose(&state.sitting.host.ask().unwrap().1, 0))
}

fn declining(game: &Game) -> Event {
    game.view(game.turn().unwrap()).calling(Call::Decline).unwrap()
}

/// The player leads a single card.
fn lead(state: &State) -> Action {
    Action::Chosen(state.step(), state.view().taking(state.game().play_view().unwrap().options()[0]))
}

#[test]
fn a_double_tap_plays_once() {
    let before = leading();
    let once = after(before.clone(), [lead(&before)]);
    assert_eq!(once.view().hand().len(), 19);
    assert_eq!(after(once.clone(), [lead(&before)]), once);
}

#[test]
fn a_double_tap_answers_one_question() {
    let game = played_until(|game| {
        game.events().len() == 2 && game.landlord().is_none() && {
            let mut next = game.clone();
            next.apply(declining(game)).is_ok() && next.turn() == game.turn()
        }
    });
    let seat = game.turn().unwrap();
    let decline =
        |state: State| after(state.clone(), [Action::Chosen(state.step(), declining(state.game()))]);
    let state = decline(decline(seated(game, seat)));
    assert_eq!((state.step(), state.is_own_turn(), state.pausing), (1, true, true));
}

#[test]
fn a_bot_waits_for_the_pause_and_a_late_answer_is_dropped() {
    let before = leading();
    let played = after(before.clone(), [lead(&before)]);
    let answered = after(played.clone(), [answer(&played), Action::Paused(0)]);
    assert_eq!(answered.game(), played.game());
    let moved = after(answered, [Action::Paused(1)]);
    assert_eq!(moved.step(), 2);
    assert_eq!(after(moved.clone(), [answer(&played), Action::Paused(2)]).game(), moved.game());
}

#[test]
fn taking_back_control_cancels_the_autopilot_s_move() {
    let before = State { pausing: true, ..leading() };
    let actions = [Action::Autopilot(true), answer(&before), Action::Autopilot(false), Action::Paused(0)];
    let state = after(before.clone(), actions);
    assert_eq!(state.game(), before.game());
    assert!(state.awaits_player());
}

#[test]
fn the_autopilot_waits_before_its_first_move() {
    let before = leading();
    let waiting = after(before.clone(), [Action::Autopilot(true), answer(&before)]);
    assert_eq!(waiting.game(), before.game());
    assert_eq!(after(waiting, [Action::SettledIn]).step(), 1);
}

#[test]
fn stale_advice_is_dropped() {
    let advice = |step| after(leading(), [Action::Advised(step, vec![None])]).advice;
    assert_eq!([advice(0), advice(7)], [vec![None], vec![]]);
}

#[test]
fn a_bot_is_quick_to_pass_when_it_must_and_slow_over_a_lead() {
    let pause = |state: State| State { autopilot: true, ..state }.thinking_ms();
    let stuck = to_move(|game, hand| game.to_beat().is_some_and(|play| !game.wild().can_beat(hand, play)));
    assert!(stuck.is_stuck());
    assert!(2 * pause(stuck) < pause(leading()));
}

#[test]
fn a_bot_with_a_great_hand_shows_it_out_of_turn() {
    let rules = Rules { open_hands: true, ..Rules::default() };
    let shower = Seat::ALL[1];
    let mut deals = (0..).map(|seed| Game::deal(rules, &mut random::seeded(seed)));
    let game =
        deals.find(|game| game.turn() != Some(shower) && bot::shows(&game.view(shower)).is_some()).unwrap();
    assert!(seated(game.clone(), Seat::ALL[0]).game().shown(shower).is_some());
    assert!(seated(game, shower).game().shown(shower).is_none());
}

#[test]
fn only_a_deal_that_all_passed_is_dealt_again() {
    let rng = &mut random::seeded(1);
    let mut game = Game::deal(Rules::default(), rng);
    let next = game.record().deal().again(&mut rng.clone());
    assert_eq!(after(seated(game.clone(), Seat::default()), [Action::Redeal(rng.clone())]).game(), &game);
    (0..3).for_each(|_| game.apply(declining(&game)).unwrap());
    let state = after(seated(game, Seat::default()), [Action::Redeal(rng.clone())]);
    assert_eq!((state.game().record().deal(), state.pause_ms()), (next, DEALING_MS));
}
