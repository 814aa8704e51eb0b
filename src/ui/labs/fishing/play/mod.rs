//! The game: two kittens by a pond.

mod pond;
mod round;
mod seat;
mod text;
mod verdict;

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use round::{Beat, Round};
use text::{Text, use_text};
use verdict::Verdict;
use yew::prelude::*;

use super::art::side;
use super::text::Text as Shared;
use super::{Action, MAX_PLAYS, Opponent, SavedGame, View};
use crate::core::fishing::{Deck, Kitten, Outcome, Rules};
use crate::platform::audio::Sound;
use crate::platform::random;
use crate::ui::kit::cards::use_sound;
use crate::ui::kit::preferences::use_preferences;
use crate::ui::kit::widgets::{Button, Icon, Look, offer_undo};

/// How long a card is in the air, at normal speed. Styles read it as `--flight`.
const FLIGHT_MS: u32 = 420;
const LIT_MS: u32 = 650;
/// The gap between two cards of a catch.
const REEL_MS: u32 = 170;
/// How long the computer waits before it turns a card.
const THINK_MS: u32 = 350;

/// A round that reports each play as it is made, so that the game is saved before it is drawn.
#[derive(Clone)]
struct Reported {
    round: Round,
    onplay: Callback<u32>,
}

impl Reducible for Reported {
    type Action = fn(&mut Round);

    fn reduce(self: Rc<Self>, change: Self::Action) -> Rc<Self> {
        let mut next = Self::clone(&self);
        change(&mut next.round);
        if next.round.plays() != self.round.plays() {
            next.onplay.emit(next.round.plays());
        }
        Rc::new(next)
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    /// Tells this game from those before and after it.
    pub number: u32,
    pub game: SavedGame,
    pub act: Callback<Action>,
}

#[component]
pub(super) fn Table(Props { number, game, act }: &Props) -> Html {
    let text = use_text();
    let shared = Shared(text.0);
    let number = *number;
    let reported = use_reducer(|| Reported {
        round: Round::resume(&game.deal, game.plays, MAX_PLAYS),
        onplay: act.reform(move |plays: u32| Action::Played { number, plays }),
    });
    let round = &reported.round;
    let auto = use_state(|| false);
    let by_hand = |kitten| !*auto && (kitten == Kitten::First || game.opponent == Opponent::Person);
    let ready = round.ready().filter(|&kitten| by_hand(kitten));
    use_clock(&reported, ready.is_some());
    use_sounds(round, game.opponent);

    let change = |change: fn(&mut Round)| {
        let dispatcher = reported.dispatcher();
        Callback::from(move |_: MouseEvent| dispatcher.dispatch(change))
    };
    let toggle_auto = {
        let auto = auto.clone();
        move |_| auto.set(!*auto)
    };
    let again = {
        let SavedGame { deal, opponent, .. } = game.clone();
        act.reform(move |_| {
            let shuffled = Deck::of(&deal).map(|deck| deck.deal_under(deal.rules(), &mut random()));
            Action::Start(shuffled.map_or_else(|| Rc::clone(&deal), Rc::new), opponent)
        })
    };
    let skip = {
        let (plays, act) = (round.plays(), act.clone());
        change(Round::skip_to_end).reform(move |event| {
            let act = act.clone();
            if plays > 0 {
                offer_undo(text.skipped(), move || act.emit(Action::Rewind(plays)));
            }
            event
        })
    };
    // One button serves both piles, so that the keyboard's focus follows the turn.
    let tapper =
        if game.opponent == Opponent::Person { round.up_next() } else { None }.unwrap_or(Kitten::First);
    let tap = round.up_next().filter(|&kitten| by_hand(kitten)).map(|_| change(Round::turn_card));
    let slots = game.deal.one_of_each_rank().count() + 1;
    html! {
        <div class="fishing-table">
            <div class="fishing-stage">
                <div class="fishing-scene" ~style={format!("--flight:calc({FLIGHT_MS}ms*var(--pace));{}", pond::grid(slots))}>
                    { pond::view(round, slots, text) }
                    for kitten in Kitten::BOTH {
                        { seat::view(round, kitten, game.opponent, text) }
                    }
                    <p class="fishing-status" role="status">{ status(round, game.deal.rules(), text) }</p>
                    if let Some(ending) = round.ending() {
                        <Verdict ending={ending.clone()} />
                    } else {
                        <button type="button" class={classes!("fishing-tap", side(tapper))} data-rapid=""
                            aria-label={text.turn_card(shared.name(tapper))} aria-disabled={ready.is_none().to_string()} onclick={tap}>
                            <span>{ text.tap_me() }</span>
                        </button>
                    }
                </div>
            </div>
            <div class="fishing-tools">
                if round.ending().is_some() {
                    <Button label={text.again()} look={Look::Primary} onclick={again} />
                    <Button label={text.why()} onclick={act.reform(|_| Action::Show(View::Learn))} />
                } else {
                    <button type="button" class="button" aria-pressed={auto.to_string()} onclick={toggle_auto}>
                        { if *auto { Icon::Pause } else { Icon::Robot }.view() }{ text.auto() }
                    </button>
                    <Button label={text.skip()} icon={Icon::ToEnd} onclick={skip} />
                }
                <Button label={shared.new_deal()} icon={Icon::Shuffle} onclick={act.reform(|_| Action::OpenSetup(true))} />
            </div>
        </div>
    }
}

/// Moves the picture on when a beat is over, and turns the cards that no person is to turn.
#[hook]
fn use_clock(reported: &UseReducerHandle<Reported>, awaits_tap: bool) {
    let round = &reported.round;
    let pace = use_preferences().speed.pace();
    let delay = match round.showing() {
        Some((_, Beat::Lit)) => Some(LIT_MS),
        Some((play, Beat::Reeling(count))) if count < play.caught() => Some(REEL_MS),
        Some(_) => Some(FLIGHT_MS),
        None => round.ready().filter(|_| !awaits_tap).map(|_| THINK_MS),
    };
    let change = if round.showing().is_some() { Round::next_beat } else { Round::turn_card };
    let dispatcher = reported.dispatcher();
    use_effect_with((round.plays(), round.showing(), delay), move |_| {
        let timer =
            delay.map(|ms| Timeout::new((f64::from(ms) * pace) as u32, move || dispatcher.dispatch(change)));
        move || drop(timer)
    });
}

#[hook]
fn use_sounds(round: &Round, opponent: Opponent) {
    let speaker = use_sound();
    let sound = match (round.showing(), round.ending().map(|ending| ending.outcome)) {
        (Some((_, Beat::Turning)), _) => Some(Sound::Place),
        (Some((_, Beat::Lit)), _) => Some(Sound::Chime),
        (Some((_, Beat::Reeling(_))), _) => Some(Sound::Tick),
        (_, Some(Outcome::Won(Kitten::Second))) if opponent == Opponent::Computer => Some(Sound::Lose),
        (_, Some(Outcome::Won(_))) => Some(Sound::Win),
        (_, ending) => ending.map(|_| Sound::Chime),
    };
    use_effect_with((sound, round.plays(), round.reeled()), move |&(sound, ..)| {
        sound.into_iter().for_each(|sound| speaker.emit(sound));
    });
}

fn status(round: &Round, rules: Rules, text: Text) -> String {
    let name = |kitten| Shared(text.0).name(kitten);
    match round.showing() {
        _ if round.ending().is_some() => String::new(),
        _ if round.plays() == 0 && rules == Rules::PLAIN => text.rule().into(),
        _ if round.plays() == 0 => Shared(text.0).rules_are(Shared(text.0).rules_name(rules)),
        Some((play, Beat::Lit | Beat::Reeling(_))) if play.taken == 0 => text.taken_back(name(play.kitten)),
        Some((play, Beat::Lit | Beat::Reeling(_))) => text.caught(name(play.kitten), play.caught()),
        Some((play, Beat::Turning)) => text.turned(name(play.kitten), play.card.label()),
        None if round.goes_again() => text.to_play_again(name(round.active())),
        None => text.to_play(name(round.active())),
    }
}
