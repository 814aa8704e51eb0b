//! The coach at the table. It looks at a turn before the others see it, so taking it back gives nothing away.

use yew::prelude::*;

use super::parts::compared;
use super::text::use_text;
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::coach::review::Verdict;
use crate::core::doudizhu::{Event, Turn, View};
use crate::ui::kit::job::use_worker;
use crate::ui::kit::widgets::{Button, Dialog, Look};
use crate::worker::Host;
use crate::worker::coach::{Assess, Judged};

pub struct Guard {
    /// For the seat's events.
    pub onevent: Callback<Event>,
    /// Whether a turn is being held back.
    pub holding: bool,
    pub warning: Html,
}

#[derive(Clone, PartialEq)]
struct Held {
    /// How many events there were.
    step: usize,
    event: Event,
    flagged: Option<Verdict>,
}

/// Stands between a seat and `onevent` while it is `on`. The `advised` turn needs no look, and if the coach
/// fails, the turn goes through.
#[hook]
pub fn use_guard(
    on: bool,
    level: Level,
    view: &View,
    advised: Option<Turn>,
    onevent: Callback<Event>,
) -> Guard {
    let (text, worker, state) = (use_text(), use_worker(Host::Bots), use_state(|| None::<Held>));
    let step = view.events().len();
    let held = Option::clone(&state).filter(|held| held.step == step);
    let Some(seen) = on.then(|| view.play_view()).flatten() else {
        return Guard { onevent, holding: false, warning: Html::default() };
    };
    let state = state.setter();
    let release = Callback::from({
        let state = state.clone();
        move |event: Option<Event>| {
            state.set(None);
            event.into_iter().for_each(|event| onevent.emit(event));
        }
    });
    let warning = held.as_ref().and_then(|held| Some((held.event, held.flagged.as_ref()?))).map(|(event, found)| {
        html! {
            <Dialog title={text.warning()} class="coach-dialog" onclose={release.reform(|()| None)}>
                { compared(view.hand(), found, [text.better(), text.about_to_play()], text) }
                <div class="review-buttons">
                    <Button label={text.play_anyway()} onclick={release.reform(move |_| Some(event))} />
                    <Button label={text.take_back()} look={Look::Primary} onclick={release.reform(|_| None)} />
                </div>
            </Dialog>
        }
    });
    let view = view.clone();
    let onevent = Callback::from(move |event: Event| {
        let is_open =
            |&turn: &Turn| Some(turn) != advised && seen.options().len() > 1 && !seen.after(turn).is_empty();
        if event.action.turn().filter(is_open).is_none() {
            return release.emit(Some(event));
        }
        state.set(Some(Held { step, event, flagged: None }));
        let (state, release) = (state.clone(), release.clone());
        worker.run(
            &Assess { view: view.clone(), action: Some(event.action), level, language: text.0 },
            drop,
            move |output| match output {
                Ok(Ok(Judged::Turn(found))) if found.grade.is_flagged() => {
                    state.set(Some(Held { step, event, flagged: Some(found) }))
                }
                _ => release.emit(Some(event)),
            },
        );
    });
    Guard { onevent, holding: held.is_some(), warning: warning.unwrap_or_default() }
}
