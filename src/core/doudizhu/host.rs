//! The host of a table: it asks the seats in turn, takes their events, and hands out views.
//!
//! It has no clock, transport or storage, and cannot tell a person from a bot. Whoever runs it decides
//! who answers for each seat, and when.

use rand::Rng;

use super::{Action, Event, Game, Illegal, Phase, Seat, Showing, View};

/// What a host can take turns at: a whole game, or a puzzle's endgame.
pub trait Hosted {
    type View;

    /// The seat that must act.
    fn turn(&self) -> Option<Seat>;
    fn view(&self, seat: Seat) -> Self::View;
    /// An illegal event changes nothing.
    fn apply(&mut self, event: Event) -> Result<(), Illegal>;
}

impl Hosted for Game {
    type View = View;

    fn turn(&self) -> Option<Seat> {
        (**self).turn()
    }

    fn view(&self, seat: Seat) -> View {
        self.view(seat)
    }

    fn apply(&mut self, event: Event) -> Result<(), Illegal> {
        self.apply(event)
    }
}

/// Counts a host's positions from 0, so that a late answer is told from a current one.
pub type Step = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Host<G = Game> {
    game: G,
    step: Step,
}

impl<G: Hosted> Host<G> {
    /// Takes over `game` wherever it stands.
    pub fn new(game: G) -> Self {
        Self { game, step: 0 }
    }

    /// With every hand in it: for saving, and not for any seat's eyes.
    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn into_game(self) -> G {
        self.game
    }

    pub fn step(&self) -> Step {
        self.step
    }

    pub fn view(&self, seat: Seat) -> G::View {
        self.game.view(seat)
    }

    /// The seat that the table waits for, and what it may know.
    pub fn ask(&self) -> Option<(Seat, G::View)> {
        self.game.turn().map(|seat| (seat, self.view(seat)))
    }

    /// Takes an event that was chosen at `step`. Its seat must be that of whoever sent it.
    pub fn take(&mut self, step: Step, event: Event) -> Result<(), Illegal> {
        if step != self.step {
            return Err(Illegal::Late);
        } else if event.action == Action::Show(Showing::Blind) {
            // Views have been on offer since the host took over.
            return Err(Illegal::OutOfPlace);
        }
        self.game.apply(event)?;
        self.step += 1;
        Ok(())
    }

    /// Goes on with another game, or another point of this one. Answers to the last are late from now on.
    pub fn replace(&mut self, game: G) {
        (self.game, self.step) = (game, self.step + 1);
    }

    /// Asks `answer` for every seat in turn, until nobody is to act.
    pub fn play_out(&mut self, mut answer: impl FnMut(&G::View) -> Event) -> Result<(), Illegal> {
        while let Some((_, view)) = self.ask() {
            self.take(self.step, answer(&view))?;
        }
        Ok(())
    }
}

impl Host {
    /// Starts `game`, in which the seats of `blind` have asked for 明牌 before seeing a card.
    /// Where the rules have no 明牌, they are not heard.
    pub fn starting(mut game: Game, blind: impl IntoIterator<Item = Seat>) -> Self {
        for seat in blind {
            game.apply(Event { seat, action: Action::Show(Showing::Blind) }).ok();
        }
        Self::new(game)
    }

    /// The views of the seats that may show their hands now. The table does not wait for them.
    pub fn offers(&self) -> Vec<View> {
        let offered = Seat::ALL.into_iter().filter(|&seat| self.game.may_show(seat).is_some());
        offered.map(|seat| self.view(seat)).collect()
    }

    /// Deals again if all have passed, and says whether it did.
    pub fn deal_again(&mut self, dealer: &mut impl Rng) -> bool {
        let thrown_in = self.game.phase() == Phase::ThrownIn;
        if thrown_in {
            self.replace(Game::new(self.game.rules(), self.game.record().deal().again(dealer)));
        }
        thrown_in
    }
}
