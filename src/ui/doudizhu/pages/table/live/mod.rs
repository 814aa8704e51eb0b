//! A game in progress against the bots.

mod controls;
mod drivers;
mod log;
mod settlement;
mod sounds;
mod state;

use controls::{controls, remark};
use drivers::{use_bot_moves, use_clock, use_saving};
use log::log;
use settlement::SettlementSheet;
use sounds::use_sounds;
use state::{Action, State};
use yew::prelude::*;

use super::bots::{Bots, Weights, weights_failure};
use super::menu::menu;
use super::text::use_text;
use crate::core::doudizhu::Cards;
use crate::core::doudizhu::bot::Level;
use crate::ui::doudizhu::board::{
    Buttons, Counter, Effect, HandView, Table, hand_order, stakes, tool, use_keys,
};
use crate::ui::doudizhu::store::options::OptionsHandle;
use crate::ui::doudizhu::store::sitting::Sitting;
use crate::ui::kit::widgets::{Dialog, Icon, icon_button};

/// How a game at the table comes to an end.
#[derive(Clone, Debug, PartialEq)]
pub enum Exit {
    /// 再来一局, after this game.
    Again(Box<Sitting>),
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
    let log_open = use_state_eq(|| false);
    let (sitting, view) = (&state.sitting, state.view());
    let scene = sitting.scene();
    let ending = sitting.settlement();
    let order = use_memo((state.hand(), options.grouped), |&(hand, grouped)| hand_order(hand, grouped));

    use_saving(&state, onexit.reform(|()| Exit::Overtaken));
    use_clock(&state, options.auto_pass);
    use_bot_moves(&state, bots);
    use_sounds(&state, &scene, options.voice);

    let dispatcher = state.dispatcher();
    let send = Callback::from(move |action| dispatcher.dispatch(action));
    let show_log = log_open.setter();
    let show_log = Callback::from(move |open| show_log.set(open));
    let autopilot = state.autopilot;
    let (sort, hand_over) = (
        options.callback(|options, ()| options.grouped ^= true),
        send.reform(move |()| Action::Autopilot(!autopilot)),
    );
    use_keys(Callback::from({
        let shortcuts = [("S", sort.clone()), ("G", hand_over.clone()), ("L", show_log.reform(|()| true))];
        move |key: String| {
            shortcuts.iter().find(|(own, _)| *own == key).map(|(_, act)| act.emit(())).is_some()
        }
    }));

    let bar = html! {
        <>
            { icon_button(Icon::Back, text.to_lobby(), Some(onexit.reform(|_| Exit::Lobby))) }
            if options.counter {
                <Counter unseen={view.unseen()} />
            }
            { stakes(&view, words) }
            { icon_button(Icon::List, text.log(), Some(show_log.reform(|_| true))) }
            { menu(options, text) }
        </>
    };
    let tools = html! {
        if ending.is_none() {
            { tool(Icon::Sort, text.sort(), options.grouped, sort) }
            { tool(Icon::Robot, text.autopilot(), autopilot, hand_over) }
        }
    };
    let effect = match ending {
        Some(end) => end.multipliers.spring.filter(|_| state.pausing).map(Effect::Spring),
        None => scene.moves.is_empty().then_some(Effect::Deal),
    };
    // The bottom cards stay marked until the first lead.
    let marked = view.bottom().filter(|_| view.history().is_empty()).unwrap_or_default();
    let onselect = ending.is_none().then(|| send.reform(Action::Select));
    let use_normal = send.reform(|()| Action::Level(Level::Normal));
    html! {
        <>
            <Table scene={scene.clone()} {bar} {tools} note={remark(&state, bots.weights(), text)}
                actions={html! { <Buttons controls={controls(&state, &send, text)} /> }}
                onfelt={send.reform(|()| Action::Select(Cards::EMPTY))}>
                <HandView key={view.redeals()} cards={Vec::clone(&order)}
                    selected={state.selected} {marked} rank_keys={view.landlord().is_some()} {onselect} />
            </Table>
            { effect.map(|effect| effect.view(words)) }
            if let Some(settlement) = ending.filter(|_| !state.pausing) {
                <SettlementSheet sitting={sitting.clone()} {settlement} onleave={onexit.reform(|()| Exit::Lobby)}
                    onagain={let sitting = sitting.clone(); onexit.reform(move |()| Exit::Again(sitting.clone().into()))} />
            }
            if *log_open {
                { log(&scene, show_log.reform(|()| false), text) }
            }
            if ending.is_none() && sitting.level.needs_weights() && bots.weights() == Weights::Failed {
                <Dialog title={words.level(sitting.level)} onclose={onexit.reform(|()| Exit::Lobby)}>
                    { weights_failure(bots, use_normal, text) }
                </Dialog>
            }
        </>
    }
}
