//! A whole game as numbered steps, each of them one queue or stack operation.
//!
//! A trace keeps a position every [`CHECKPOINT_PLAYS`] plays and replays from the nearest, so any step
//! is reached in a bounded time, forwards or backwards.

use super::{Card, Deal, Ending, Game, Play, Rules};

const CHECKPOINT_PLAYS: u32 = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// The head of the queue is turned up.
    Dequeue,
    /// It matches nothing, and goes on the stack.
    Push,
    /// It matches, and goes to the tail of the queue.
    EnqueuePlayed,
    /// The top of the stack is picked up.
    Pop,
    /// The lowest card of the catch is picked up, while the matching card waits at the head of the queue.
    Lift {
        /// How many cards lay on it.
        above: usize,
    },
    /// What was picked up goes to the tail of the queue.
    EnqueueCaught,
}

impl Play {
    fn steps(self) -> usize {
        2 + 2 * self.taken
    }

    fn operation(self, step: usize, rules: Rules) -> Operation {
        let step = match step.checked_sub(2 * self.taken) {
            _ if !rules.from_match_up => step,
            Some(after_the_catch) => after_the_catch,
            None if step.is_multiple_of(2) => return Operation::Lift { above: self.taken - 1 - step / 2 },
            None => return Operation::EnqueueCaught,
        };
        match step {
            0 => Operation::Dequeue,
            1 if !self.matched => Operation::Push,
            1 => Operation::EnqueuePlayed,
            _ if step.is_multiple_of(2) => Operation::Pop,
            _ => Operation::EnqueueCaught,
        }
    }
}

/// One operation, the card that it moved, and the play that it is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub operation: Operation,
    pub card: Card,
    pub play: Play,
}

/// The cards after some number of steps, which may be in the middle of a play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub game: Game,
    /// The card that has left one container and not yet entered the next.
    pub held: Option<Card>,
    /// The plays begun so far.
    pub plays: u32,
    /// The step that led here: none at the start.
    pub step: Option<Step>,
}

impl Frame {
    fn apply(&mut self, play: Play, step: usize) {
        let operation = play.operation(step, self.game.rules());
        let carried = self.held.take();
        match (operation, carried) {
            (Operation::Dequeue, _) => self.held = self.game.dequeue(),
            (Operation::Pop, _) => self.held = Some(self.game.lift(0)),
            (Operation::Lift { above }, _) => self.held = Some(self.game.lift(above)),
            (Operation::Push, Some(card)) => self.game.push(card),
            (Operation::EnqueuePlayed | Operation::EnqueueCaught, Some(card)) => self.game.enqueue(card),
            (_, None) => unreachable!("every play picks a card up before it puts one down"),
        }
        self.step = self.held.or(carried).map(|card| Step { operation, card, play });
    }
}

/// A position between two plays.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Checkpoint {
    game: Game,
    plays: u32,
    steps: usize,
}

impl Checkpoint {
    fn play(&mut self) -> Option<Play> {
        self.game.play().inspect(|play| {
            self.plays += 1;
            self.steps += play.steps();
        })
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Trace {
    ending: Ending,
    steps: usize,
    checkpoints: Vec<Checkpoint>,
}

impl Trace {
    pub fn new(deal: &Deal, max_plays: u32) -> Self {
        let ending = Ending::of(deal, max_plays);
        let mut at = Checkpoint { game: Game::new(deal), plays: 0, steps: 0 };
        let mut checkpoints = vec![at.clone()];
        while at.plays < ending.plays && at.play().is_some() {
            if at.plays.is_multiple_of(CHECKPOINT_PLAYS) {
                checkpoints.push(at.clone());
            }
        }
        Self { ending, steps: at.steps, checkpoints }
    }

    pub fn ending(&self) -> &Ending {
        &self.ending
    }

    /// The number of steps, which is also the number of the last frame.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// The number of steps in the first `plays` plays.
    pub fn steps_after(&self, plays: u32) -> usize {
        let plays = plays.min(self.ending.plays);
        let mut at = self.checkpoints[(plays / CHECKPOINT_PLAYS) as usize].clone();
        while at.plays < plays && at.play().is_some() {}
        at.steps
    }

    /// The cards after `steps` steps, or at the end if there are fewer.
    pub fn frame(&self, steps: usize) -> Frame {
        let steps = steps.min(self.steps);
        let nearest = self.checkpoints.partition_point(|checkpoint| checkpoint.steps < steps);
        let mut before = self.checkpoints[nearest.saturating_sub(1)].clone();
        // `ahead` runs one play in front, to see which play holds the step before `before` makes it.
        let mut ahead = before.clone();
        let mut play = ahead.play();
        while ahead.steps < steps {
            before.play();
            play = ahead.play();
        }
        let mut frame = Frame { game: before.game, held: None, plays: before.plays, step: None };
        if let Some(play) = play.filter(|_| steps > 0) {
            frame.plays += 1;
            (0..steps - before.steps).for_each(|step| frame.apply(play, step));
        }
        frame
    }
}
