//! A player for anything that happens in numbered steps: an algorithm at work, or a recorded game.
//!
//! The player owns only a number. A view calls [`use_player`], draws the state at [`Player::step`], and
//! shows [`Controls`]. Since nothing else is remembered, a seek can never leave a stale picture.

mod controls;
mod keys;
mod listing;
mod playback;
mod text;

use std::cell::Cell;

pub use controls::Controls;
use gloo::timers::callback::Timeout;
pub use listing::listing;
use playback::{Command, Playback};
use yew::prelude::*;

/// Where the player stands, and the means to move it.
#[derive(Clone, PartialEq)]
pub struct Player {
    playback: Playback,
    send: Callback<Command>,
}

impl Player {
    /// From 0 to the last step, inclusive.
    pub fn step(&self) -> usize {
        self.playback.step
    }

    /// Whether this step was reached from the one before, so that the change is worth animating.
    pub fn stepped(&self) -> bool {
        self.playback.stepped
    }

    /// How long a step lasts at the chosen speed.
    pub fn step_ms(&self) -> u32 {
        self.playback.step_ms()
    }

    /// Pauses at `step`.
    pub fn seek(&self, step: usize) {
        self.send.emit(Command::Seek(step));
    }
}

/// A paused player of the steps `0..=last`. It rewinds whenever `subject` or `last` changes.
#[hook]
pub fn use_player<S>(subject: S, last: usize) -> Player
where
    S: PartialEq + 'static,
{
    let state = use_memo((subject, last), |_| Cell::new(Playback::new(last)));
    let redraw = use_force_update();
    let playback = state.get();
    let send = Callback::from(move |command| {
        state.set(state.get().after(command));
        redraw.force_update();
    });
    let player = Player { playback, send };
    use_clock(&player);
    player
}

#[hook]
fn use_clock(player: &Player) {
    let send = player.send.clone();
    use_effect_with(player.playback, move |playback| {
        let tick =
            playback.playing.then(|| Timeout::new(playback.step_ms(), move || send.emit(Command::Tick)));
        move || drop(tick)
    });
}
