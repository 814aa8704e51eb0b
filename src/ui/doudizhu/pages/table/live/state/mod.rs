//! The live game as a pure reducer. Timers, bots, storage and sound are effects around it.

use std::rc::Rc;

use yew::Reducible;

use crate::core::doudizhu::bot::{Level, normal};
use crate::core::doudizhu::{self, Call, Cards, Event, Game, Refusal, Step, Turn, View};
use crate::core::random::Random;
use crate::ui::doudizhu::board::Effect;
use crate::ui::doudizhu::store::sitting::{Purpose, Sitting};

/// Pauses at normal speed, in milliseconds.
const DEALING_MS: u32 = 1100;
const BOT_MS: u32 = 850;
const EFFECT_MS: u32 = 600;
const ENDING_MS: u32 = 1500;
/// Long enough that a double tap cannot answer two questions.
const SECOND_QUESTION_MS: u32 = 700;

/// Why the line above the hand says what it says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Refused(Refusal),
    /// The selection is this hint. `None` advises passing.
    Hinted(Turn),
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub sitting: Sitting,
    /// The last move is still being shown, and nobody acts until it has been.
    pub pausing: bool,
    pub selected: Cards,
    pub remark: Option<Remark>,
    /// Counts refusals, so that a repeated one is felt again.
    pub refusals: u32,
    /// 托管.
    pub autopilot: bool,
    /// The move that is made when the pause ends.
    decided: Option<Event>,
    /// The strong bot's turns for this step, best first, once they have come.
    advice: Vec<Turn>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Select(Cards),
    Hint,
    /// 出牌, with the selected cards.
    Play,
    Pass,
    Call(Call),
    Autopilot(bool),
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
        let selected = Cards::EMPTY;
        Self {
            sitting,
            pausing: true,
            selected,
            remark: None,
            refusals: 0,
            autopilot: false,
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

    pub fn hand(&self) -> Cards {
        self.game().cards(self.sitting.seat)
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
        let last_speaker = game.auction().said().last().filter(|_| game.history().is_empty());
        match game.turn() {
            _ if game.record().events().is_empty() => DEALING_MS,
            None if self.step() == 0 => 0,
            None => ENDING_MS + effect,
            Some(_) if !self.is_own_turn() || self.autopilot => BOT_MS + effect,
            Some(turn) if last_speaker.is_some_and(|&(seat, ..)| seat == turn) => SECOND_QUESTION_MS,
            Some(_) => 0,
        }
    }

    fn update(&mut self, action: Action) {
        match action {
            Action::Select(cards) => (self.selected, self.remark) = (cards & self.hand(), None),
            Action::Autopilot(on) => {
                self.autopilot = on;
                self.decided.take_if(|_| self.sitting.game().turn() == Some(self.sitting.seat));
            }
            Action::Level(level) => self.sitting.level = level,
            Action::Paused(step) if step == self.step() => self.pausing = false,
            Action::Decided(step, event) if step == self.step() => self.decided = Some(event),
            Action::Advised(step, advice) if step == self.step() => self.advice = advice,
            Action::Redeal(mut dealer) => self.redeal(&mut dealer),
            Action::Hint if self.awaits_player() => self.hint(),
            Action::Call(call) if self.awaits_player() => {
                self.view().calling(call).into_iter().for_each(|event| self.act(event))
            }
            Action::Play if self.awaits_player() && !self.selected.is_empty() => self.play(),
            Action::Pass if self.awaits_player() && self.game().to_beat().is_some() => {
                self.selected = Cards::EMPTY;
                self.act(self.view().taking(None));
            }
            _ => {}
        }
        if let Some(event) = self.decided.take_if(|_| !self.pausing) {
            self.act(event);
        }
    }

    fn play(&mut self) {
        let view = self.view();
        match view.readings(self.selected) {
            Ok(readings) => self.act(view.event(doudizhu::Action::Play(self.selected, readings[0]))),
            Err(why) => (self.remark, self.refusals) = (Some(Remark::Refused(why)), self.refusals + 1),
        }
    }

    fn act(&mut self, event: Event) {
        if self.sitting.host.take(self.step(), event).is_ok() {
            self.next_step();
        }
    }

    fn next_step(&mut self) {
        self.selected = if self.game().turn().is_some() { self.selected & self.hand() } else { Cards::EMPTY };
        (self.remark, self.decided, self.advice) = (None, None, Vec::new());
        self.pausing = self.pause_ms() > 0;
    }

    fn redeal(&mut self, dealer: &mut Random) {
        if !self.sitting.host.deal_again(dealer) {
            return;
        }
        if let Purpose::Practice { from } = &mut self.sitting.purpose {
            *from = 0;
        }
        self.next_step();
    }

    /// Selects the next of the sensible plays. A hint to pass selects nothing.
    fn hint(&mut self) {
        let Some(view) = self.game().play_view() else { return };
        let hints = if self.advice.is_empty() { normal::hints(&view) } else { self.advice.clone() };
        let shown = hints.iter().position(|&hint| self.remark == Some(Remark::Hinted(hint)));
        let hint = hints[shown.map_or(0, |shown| (shown + 1) % hints.len())];
        self.selected = hint.map_or(Cards::EMPTY, |play| self.hand().pick(play.cards()));
        self.remark = Some(Remark::Hinted(hint));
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
