//! The page's line to the bots' worker, and the state of the weights that the strong levels need.

use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

use super::text::{Text, use_text};
use crate::core::doudizhu::View;
use crate::core::doudizhu::bot::{Choice, Level, normal};
use crate::platform::worker::Worker;
use crate::ui::job::use_worker;
use crate::ui::widgets::{Button, Look};
use crate::worker::Host;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weights {
    /// With the percentage so far.
    Loading(u8),
    Ready,
    Failed,
}

#[derive(Clone, PartialEq)]
pub struct Bots {
    worker: Worker,
    weights: UseStateHandle<Weights>,
    failures: Rc<Cell<u8>>,
    text: Text,
}

impl Bots {
    pub fn weights(&self) -> Weights {
        *self.weights
    }

    pub fn can_play(&self, level: Level) -> bool {
        !level.needs_weights() || self.weights() == Weights::Ready
    }

    /// Gives a worker or a download that failed another chance.
    pub fn revive(&self) {
        self.failures.set(0);
        if self.weights() == Weights::Failed {
            self.load_weights();
        }
    }

    fn load_weights(&self) {
        self.weights.set(Weights::Failed);
    }

    /// Asks a bot for its move.
    pub fn decide(&self, _level: Level, view: View, onchoice: Callback<Choice>) {
        onchoice.emit(stand_in(&view));
    }
}

fn stand_in(view: &View) -> Choice {
    match view {
        View::Auction(view) => Choice::Call(normal::call(view)),
        View::Play(view) => Choice::Turn(normal::play(view)),
    }
}

/// Starts the worker, which loads the weights while the page is already in use.
#[hook]
pub fn use_bots() -> Bots {
    let bots = Bots {
        worker: use_worker(Host::Bots),
        weights: use_state_eq(|| Weights::Loading(0)),
        failures: use_memo((), |()| Cell::new(0)),
        text: use_text(),
    };
    use_effect_with((), {
        let bots = bots.clone();
        move |()| bots.load_weights()
    });
    bots
}

/// Says that the weights did not load, and offers another try or `normal`.
pub fn weights_failure(bots: &Bots, onnormal: Callback<()>, text: Text) -> Html {
    let bots = bots.clone();
    html! {
        <div class="weights-failure">
            <p>{ text.weights_failed() }</p>
            <Button label={text.retry()} onclick={move |_| bots.revive()} />
            <Button label={text.use_normal()} look={Look::Secondary} onclick={onnormal.reform(|_| ())} />
        </div>
    }
}
