use super::*;
use crate::core::doudizhu::{BySeat, Counts, Flaw, Host, Kind, Rules, Seat, bot::Bot};
use crate::core::random;
use crate::ui::doudizhu::store::sitting::tests::played_until;

/// The player at `seat` of `game`, once the opening pause is over.
fn seated(game: Game, seat: Seat) -> State {
    let purpose = Purpose::Scored { banked: BySeat::default() };
    after(
        State::new(Sitting { host: Host::new(game), seat, level: Level::Normal, purpose }),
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

fn lowest(state: &State) -> Cards {
    state.hand().iter().take(1).collect()
}

#[test]
fn a_double_tap_plays_once() {
    let before = leading();
    let once = after(before.clone(), [Action::Select(lowest(&before)), Action::Play]);
    assert_eq!((once.hand().len(), once.selected), (19, Cards::EMPTY));
    assert_eq!(after(once.clone(), [Action::Play, Action::Pass]), once);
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
    let state = after(seated(game, seat), [Action::Call(Call::Decline), Action::Call(Call::Decline)]);
    assert_eq!((state.step(), state.is_own_turn(), state.pausing), (1, true, true));
}

#[test]
fn a_refusal_keeps_the_selection_until_it_changes() {
    let before = leading();
    let refused = after(before.clone(), [Action::Select(before.hand()), Action::Play]);
    let why = Refusal::NotAPlay(Flaw::of(before.hand().counts()));
    assert_eq!((refused.remark, refused.selected), (Some(Remark::Refused(why)), before.hand()));
    assert_eq!(refused.game(), before.game());
    assert_eq!(after(refused, [Action::Select(Cards::EMPTY)]).remark, None);
}

#[test]
fn a_selection_survives_the_bots_turns() {
    let landlord = leading().sitting;
    let mut state = seated(landlord.game().clone(), landlord.seat.previous());
    let picked = lowest(&state);
    state.update(Action::Select(picked));
    while !state.awaits_player() {
        state = after(state.clone(), [answer(&state), Action::Paused(state.step())]);
    }
    assert_eq!((state.step(), state.selected), (2, picked));
}

#[test]
fn a_bot_waits_for_the_pause_and_a_late_answer_is_dropped() {
    let before = leading();
    let played = after(before.clone(), [Action::Select(lowest(&before)), Action::Play]);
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
fn hints_come_round_again() {
    let mut state = to_move(|game, hand| {
        game.to_beat()
            .is_some_and(|play| play.kind() == Kind::Single && hand.ranks().above(play.rank()).len() > 4)
    });
    let count = normal::hints(&state.game().play_view().unwrap()).len();
    let mut press = |_| {
        state.update(Action::Hint);
        state.selected
    };
    let shown: Vec<_> = (0..=count).map(&mut press).collect();
    assert_ne!(shown[0], shown[1]);
    assert_eq!(shown[0], shown[count]);
}

#[test]
fn hints_start_with_the_strong_bot_s_turn_unless_it_is_stale() {
    let state = leading();
    let view = state.game().play_view().unwrap();
    let usual = normal::hints(&view);
    let unusual = view.options().into_iter().find(|turn| !usual.contains(turn)).unwrap();
    let first_hint = |step| after(state.clone(), [Action::Advised(step, vec![unusual]), Action::Hint]).remark;
    assert_eq!(first_hint(0), Some(Remark::Hinted(unusual)));
    assert_eq!(first_hint(7), Some(Remark::Hinted(usual[0])));
}

#[test]
fn a_hint_to_pass_clears_the_selection() {
    let stuck = to_move(|game, hand| game.to_beat().is_some_and(|play| !game.wild().can_beat(hand, play)));
    assert!(stuck.is_stuck());
    assert_eq!(after(stuck.clone(), [Action::Select(lowest(&stuck)), Action::Hint]).selected, Cards::EMPTY);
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
