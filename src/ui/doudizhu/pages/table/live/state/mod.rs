//! The live game as a pure reducer. Timers, bots, storage and sound are effects around it.

use std::rc::Rc;

use yew::Reducible;

use crate::core::doudizhu::bot::{self, Level};
use crate::core::doudizhu::{self, Event, Game, Phase, Step, Turn, View};
use crate::core::random::Random;
use crate::ui::doudizhu::board::Effect;
use crate::ui::doudizhu::store::sitting::{Purpose, Sitting};

/// Pauses at normal speed, in milliseconds.
const DEALING_MS: u32 = 1100;
/// A bot that has no choice, one that has, and what each further option adds, up to [`HARD_CHOICE`] of them.
const FORCED_MS: u32 = 500;
const BOT_MS: u32 = 750;
const OPTION_MS: u32 = 70;
const HARD_CHOICE: usize = 8;
const EFFECT_MS: u32 = 600;
/// The wild rank is turned up, or a bot would close the auction to 明牌 by its first call.
const CEREMONY_MS: u32 = 1000;
const THROWN_IN_MS: u32 = 1500;
/// Long enough that a double tap cannot answer two questions.
const SECOND_QUESTION_MS: u32 = 700;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub sitting: Sitting,
    /// The last move is still being shown, and nobody acts until it has been.
    pub pausing: bool,
    /// 托管.
    pub autopilot: bool,
    /// 托管 has only just been switched on, and waits in case that was a slip.
    pub settling_in: bool,
    /// The move that is made when the pause ends.
    decided: Option<Event>,
    /// The strong bot's turns for this step, best first, once they have come.
    pub advice: Vec<Turn>,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// What the player did at this step.
    Chosen(Step, Event),
    Autopilot(bool),
    SettledIn,
    /// The coach has begun to watch.
    Coached,
    Level(Level),
    /// The pause at this step has run out.
    Paused(Step),
    /// A bot, or the setting that passes for the player, has answered this step.
    Decided(Step, Event),
    /// The strong bot has ranked the player's turns at this step.
    Advised(Step, Vec<Turn>),
    /// All have passed, and this makes the next deal.
    Redeal(Random),
}

impl State {
    pub fn new(sitting: Sitting) -> Self {
        Self {
            sitting,
            pausing: true,
            autopilot: false,
            settling_in: false,
            decided: None,
            advice: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        self.sitting.game()
    }

    pub fn view(&self) -> View {
        self.sitting.view()
    }

    pub fn step(&self) -> Step {
        self.sitting.host.step()
    }

    pub fn is_own_turn(&self) -> bool {
        self.game().turn() == Some(self.sitting.seat)
    }

    /// Whether the table waits for the player.
    pub fn awaits_player(&self) -> bool {
        self.is_own_turn() && !self.pausing && !self.autopilot
    }

    /// Whether it is the player's turn, and nothing in hand beats.
    pub fn is_stuck(&self) -> bool {
        self.is_own_turn() && self.view().must_pass()
    }

    /// How long the present position is shown before anyone acts.
    pub fn pause_ms(&self) -> u32 {
        let game = self.game();
        let spectacle = game.history().last().and_then(|&turn| Effect::of_play(turn?));
        let effect = if spectacle.is_some() { EFFECT_MS } else { 0 };
        let last_call = game.auction().said().last().filter(|_| game.history().is_empty());
        let by_player = self.is_own_turn() && !self.autopilot;
        let just_called =
            matches!(game.events().last(), Some(Event { action: doudizhu::Action::Call(..), .. }));
        let turning_up = game.wild().ranks().next().is_some()
            && last_call.is_some_and(|(_, asked, _)| !asked.is_doubling());
        let offered = game.auction().said().is_empty() && game.may_show(self.sitting.seat).is_some();
        let ceremony = if turning_up || offered && !by_player { CEREMONY_MS } else { 0 };
        match game.phase() {
            Phase::ThrownIn => THROWN_IN_MS,
            Phase::Over(_) => 0,
            _ if game.auction().said().is_empty() && (self.step() == 0 || game.events().is_empty()) => {
                DEALING_MS + ceremony
            }
            _ if !by_player => self.thinking_ms() + effect + ceremony,
            _ if just_called && last_call.is_some_and(|&(seat, ..)| seat == self.sitting.seat) => {
                SECOND_QUESTION_MS
            }
            _ => 0,
        }
    }

    /// A bot is quick where it has no choice, and slower the more it has.
    fn thinking_ms(&self) -> u32 {
        match self.game().play_view().map(|view| view.options().len()) {
            None => BOT_MS,
            Some(1) => FORCED_MS,
            Some(options) => BOT_MS + OPTION_MS * (options - 2).min(HARD_CHOICE) as u32,
        }
    }

    fn update(&mut self, action: Action) {
        match action {
            Action::Autopilot(on) => {
                (self.autopilot, self.settling_in) = (on, on);
                self.decided.take_if(|event| event.seat == self.sitting.seat);
            }
            Action::SettledIn => self.settling_in = false,
            Action::Coached => self.sitting.aids.coached = true,
            Action::Level(level) => self.sitting.level = level,
            Action::Paused(step) if step == self.step() => {
                self.pausing = false;
                self.let_bots_show();
            }
            Action::Decided(step, event) if step == self.step() => self.decided = Some(event),
            Action::Advised(step, advice) if step == self.step() => self.advice = advice,
            Action::Redeal(mut dealer) => self.redeal(&mut dealer),
            Action::Chosen(step, event) if step == self.step() && self.takes(event) => self.act(event),
            _ => {}
        }
        let waits = self.pausing || self.settling_in && self.is_own_turn();
        if let Some(event) = self.decided.take_if(|_| !waits) {
            if self.autopilot && event.seat == self.sitting.seat {
                let index = self.game().events().len() as u16;
                self.sitting.aids.autopilot.push(index);
            }
            self.act(event);
        }
    }

    /// 明牌 needs no turn.
    fn takes(&self, event: Event) -> bool {
        self.awaits_player() || matches!(event.action, doudizhu::Action::Show(_))
    }

    /// A bot that is not in turn gets its chance of 明牌 before anyone calls.
    fn let_bots_show(&mut self) {
        let offers = self.sitting.host.offers();
        if let Some(event) =
            offers.iter().filter(|view| view.seat() != self.sitting.seat).find_map(bot::shows)
        {
            self.act(event);
        }
    }

    fn act(&mut self, event: Event) {
        if self.sitting.host.take(self.step(), event).is_ok() {
            self.next_step();
        }
    }

    fn next_step(&mut self) {
        (self.decided, self.advice) = (None, Vec::new());
        self.pausing = self.pause_ms() > 0;
    }

    fn redeal(&mut self, dealer: &mut Random) {
        if !self.sitting.host.deal_again(dealer) {
            return;
        }
        self.sitting.aids.autopilot.clear();
        if let Purpose::Practice { from } = &mut self.sitting.purpose {
            *from = 0;
        }
        self.next_step();
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).update(action);
        self
    }
}

#[cfg(test)]
mod tests;
