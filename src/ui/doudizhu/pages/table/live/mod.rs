//! A game in progress against the bots.

mod drivers;
mod lesson;
mod state;

use drivers::{autopilot_level, opponents_level, use_bot_moves, use_clock, use_saving};
use state::{Action, State};
use yew::prelude::*;

use super::bots::{Bots, Weights, weights_trouble};
use super::menu::menu;
use super::text::{Text, use_text};
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::coach::reason::Reason;
use crate::core::doudizhu::player::Occasion;
use crate::core::doudizhu::{PlayView, Turn};
use crate::ui::doudizhu::board::{Autopilot, Chair, Ending};
use crate::ui::doudizhu::store::link::Link;
use crate::ui::doudizhu::store::sitting::{Purpose, Sitting};
use crate::ui::doudizhu::store::{OptionsHandle, use_history};
use crate::ui::doudizhu::{career, coach};
use crate::ui::kit::preferences::use_preferences;
use crate::ui::kit::update::UpdateOffer;
use crate::ui::kit::widgets::{Button, Dialog, Icon, Look, icon_button};

/// How a game at the table comes to an end.
#[derive(Clone, Debug, PartialEq)]
pub enum Exit {
    /// 再来一局, after this game.
    Again(Box<Sitting>),
    /// 明牌开始, after a game of free play.
    AgainShown,
    Lobby,
    /// Another tab has taken the game over.
    Overtaken,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Read once: give the component a new key for a new game.
    pub start: Sitting,
    pub options: OptionsHandle,
    pub bots: Bots,
    pub onexit: Callback<Exit>,
}

#[component]
pub fn LiveGame(props: &Props) -> Html {
    let Props { start, options, bots, onexit } = props;
    let text = use_text();
    let words = text.words();
    let state = use_reducer_eq(|| State::new(start.clone()));
    // The seats' scores come from it.
    use_history();
    let (sitting, step, level) = (&state.sitting, state.step(), state.sitting.level);

    use_saving(&state, onexit.reform(|()| Exit::Overtaken));
    use_clock(&state, options.auto_pass);
    use_bot_moves(&state, bots);

    let dispatcher = state.dispatcher();
    let send = Callback::from(move |action| dispatcher.dispatch(action));
    let on = state.autopilot;
    let acting = opponents_level(&state, bots);
    let held_up = acting.is_none() && !state.is_own_turn();
    let waiting = match bots.weights() {
        Weights::Loading(percent) if held_up => Some(text.loading(percent)),
        weights => on.then(|| text.on_autopilot(words.level(autopilot_level(sitting, weights)))),
    };
    let explain =
        state.game().play_view().map(|view| Callback::from(move |turn| explained(&view, turn, text)));
    let over = sitting.settlement().is_some();
    let caption = match acting {
        Some(acting) if acting != level => text.standing_in(words.level(level)),
        _ => words.level(level).to_owned(),
    };
    let troubled = match bots.weights() {
        Weights::Failed => acting.is_none(),
        weights => held_up && weights == Weights::Stalled,
    };
    let free = sitting.occasion() == Some(Occasion::Free);
    let end_lesson = options.callback(|options, ()| options.lesson = false);
    let teaching = options.lesson && free;
    use_effect_with(teaching && over, {
        let end_lesson = end_lesson.clone();
        move |&taught| {
            if taught {
                end_lesson.emit(());
            }
        }
    });
    let view = state.view();
    let aside = teaching.then(|| lesson::lesson(&view, end_lesson, text.0));
    let plain = use_preferences().large_mode;
    let watched = options.coach && !over && !sitting.is_contest();
    use_effect_with((watched, state.dispatcher()), |(watched, state)| {
        if *watched {
            state.dispatch(Action::Coached);
        }
    });
    let chosen = send.reform(move |event| Action::Chosen(step, event));
    let guard = coach::use_guard(watched, &view, state.advice.first().copied(), chosen);
    html! {
        <>
            <Chair {view} onevent={guard.onevent}
                scores={sitting.totals()} {caption} {aside} held={state.pausing || guard.holding}
                advice={state.advice.clone()} {explain} waiting={waiting.map(AttrValue::from)}
                autopilot={(on || !plain).then(|| Autopilot { on, ontoggle: send.reform(move |()| Action::Autopilot(!on)) })}
                counter={options.counter} grouped={options.grouped && !plain}
                onsort={(!plain).then(|| options.callback(|options, ()| options.grouped ^= true))}
                leave={icon_button(Icon::Back, text.to_lobby(), Some(onexit.reform(|_| Exit::Lobby)))} menu={menu(options, text)}
                ending={if over { ending(sitting, free && options.rules.open_hands, onexit, text) } else { Ending::default() }} />
            { guard.warning }
            if troubled && !over {
                <Dialog title={words.level(level)} onclose={onexit.reform(|()| Exit::Lobby)}>
                    { weights_trouble(bots, send.reform(|()| Action::Level(Level::Normal)), text) }
                </Dialog>
            }
        </>
    }
}

/// A hint, with a fact that speaks for it.
fn explained(view: &PlayView, turn: Turn, text: Text) -> Option<String> {
    let coach = coach::Text(text.0);
    Some([coach.turn(turn), coach.reason(Reason::for_hint(view, turn)?)].join(text.0.pick("：", ". ")))
}

/// The ways on from the settlement, with 明牌开始 if the player `may_show`.
fn ending(sitting: &Sitting, may_show: bool, onexit: &Callback<Exit>, text: Text) -> Ending {
    let reviewed = Link {
        level: sitting.level,
        autopilot: sitting.aids.autopilot.clone(),
        ..Link::new(sitting.game().record().code(), sitting.seat)
    };
    let practice = matches!(sitting.purpose, Purpose::Practice { .. });
    let last = sitting.clone();
    let again = onexit.reform(move |()| Exit::Again(last.clone().into()));
    let (leave, go_on) = career::words::Text(text.0).ways_on(sitting.occasion());
    Ending {
        remark: if practice { text.unscored() } else { "" }.into(),
        extra: html! { <><career::Outcome sitting={sitting.clone()} /><UpdateOffer /></> },
        buttons: html! {
            <>
                <Button label={leave.unwrap_or(text.to_lobby())} onclick={onexit.reform(|_| Exit::Lobby)} />
                <coach::ReviewLink link={reviewed} />
                if may_show {
                    <Button class="button-shown" label={text.start_shown()} onclick={onexit.reform(|_| Exit::AgainShown)} />
                }
                <Button label={go_on.unwrap_or(text.again())} look={Look::Primary} onclick={again.reform(|_| ())} />
            </>
        },
        onenter: again,
    }
}
