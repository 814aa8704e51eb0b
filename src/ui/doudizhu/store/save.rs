//! The games at the table, stored after every action.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::history::{self, Aids, Entry, History, Occasion, deal_id};
use super::options::Options;
use super::sitting::Sitting;
use super::version1;
use crate::core::checksum::crc32;
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::{Game, Host, Record, Seat};
use crate::platform;
use crate::platform::storage::{self, Document, Trouble};

/// The player's seat against the bots, but for a challenge. The deal picks who bids first.
pub const PLAYER: Seat = Seat::ALL[0];

/// A game that counts. A finished one stays until the player moves on, so that a reload shows its settlement.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Saved {
    game: Record,
    seat: Seat,
    level: Level,
    #[serde(default)]
    occasion: Occasion,
    #[serde(default, skip_serializing_if = "Aids::is_none")]
    aids: Aids,
}

impl Saved {
    pub fn free(game: Record, level: Level) -> Self {
        Self { game, seat: PLAYER, level, occasion: Occasion::Free, aids: Aids::default() }
    }

    fn of(sitting: &Sitting) -> Option<Self> {
        let (game, aids) = (sitting.game().record().clone(), sitting.aids.clone());
        Some(Self { game, seat: sitting.seat, level: sitting.level, occasion: sitting.occasion()?, aids })
    }

    fn sitting(&self) -> Sitting {
        let &Self { seat, level, occasion, .. } = self;
        Sitting { aids: self.aids.clone(), ..Sitting::scored(self.game.game(), seat, level, occasion) }
    }

    fn deal(&self) -> u64 {
        deal_id(self.game.deal(), self.seat)
    }

    fn is_over(&self) -> bool {
        self.game.game().settlement().is_some()
    }

    /// Whether there is more to play: of this deal, or of its match.
    fn goes_on(&self) -> bool {
        !self.is_over()
            || matches!(self.occasion, Occasion::Match(round) if round.number < round.deals.saturating_sub(1))
    }

    /// Whether both want the same place. There is one for free play, one for rank, and one for a match.
    fn rivals(&self, other: &Self) -> bool {
        match (self.occasion, other.occasion) {
            (Occasion::Free, Occasion::Free) | (Occasion::Ranked, Occasion::Ranked) => true,
            (Occasion::Match(_), Occasion::Match(_)) => true,
            _ => self.is_copy_of(other),
        }
    }

    /// Whether both are the same deal, or the same match, at some point of it.
    fn is_copy_of(&self, other: &Self) -> bool {
        match (self.occasion, other.occasion) {
            (Occasion::Match(own), Occasion::Match(theirs)) => own.id == theirs.id,
            // Two tabs may take a free game different ways, and then both are kept.
            (Occasion::Free, Occasion::Free) => {
                let agree = self.game.events().iter().zip(other.game.events()).all(|(a, b)| a == b);
                agree && (self.game.deal(), self.game.rules()) == (other.game.deal(), other.game.rules())
            }
            _ => self.deal() == other.deal(),
        }
    }

    fn progress(&self) -> (u8, usize) {
        let deals = if let Occasion::Match(round) = self.occasion { round.number } else { 0 };
        (deals, self.game.events().len())
    }

    fn keep_if_over(&self) {
        if self.is_over() {
            let entry = Entry::new(self.game.clone(), self.seat, Some(self.level));
            history::keep(Entry { occasion: self.occasion, aids: self.aids.clone(), ..entry });
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    /// Of those that want the same place, the first has it, and the others wait their turn.
    pub(super) games: Vec<Saved>,
    /// The checksum of version 1's table when its game was last taken in.
    absorbed: u32,
}

/// Another tab has moved the game on since this one last saved it.
#[derive(Debug)]
pub struct Overtaken;

impl Document for Save {
    const NAME: &'static str = "table";
    const VERSION: u32 = 2;

    fn salvage(data: &Value) -> Option<Self> {
        let read = |game: &Value| serde_json::from_str(&game.to_string()).ok();
        let games = data["games"].as_array()?.iter().filter_map(read).collect();
        Some(Self { games, absorbed: data["absorbed"].as_u64().unwrap_or_default() as u32 })
    }

    /// Keeps every game that goes on, each at its furthest point.
    fn merge(mut self, imported: Self) -> Self {
        if self.absorbed == 0 {
            self.absorbed = imported.absorbed;
        }
        for game in imported.games {
            match self.games.iter_mut().find(|own| own.is_copy_of(&game)) {
                Some(own) if own.progress() < game.progress() => *own = game,
                None if game.goes_on() => {
                    let free = self.games.iter().position(|own| own.rivals(&game) && !own.goes_on());
                    self.games.insert(free.unwrap_or(self.games.len()), game);
                }
                _ => {}
            }
        }
        self
    }

    fn clashes(&self, imported: &Self) -> bool {
        let is_new = |game: &&Saved| game.goes_on() && !self.games.iter().any(|own| own.is_copy_of(game));
        let is_taken = |game: &Saved| self.games.iter().any(|own| own.rivals(game) && own.goes_on());
        imported.games.iter().filter(is_new).any(is_taken)
    }
}

impl Save {
    /// Takes in version 1's game as well, whenever a tab of that release has changed it.
    pub fn load() -> Self {
        let save: Self = storage::load().unwrap_or_default();
        let old = storage::with_shelf(|shelf| shelf.text(version1::TABLE));
        let Some(old) = old.filter(|old| crc32(old.as_bytes()) != save.absorbed) else {
            return save;
        };
        if !version1::is_whole(version1::TABLE, &old) {
            storage::report(Trouble::Damaged);
        }
        let games = version1::seated(&old).into_iter().collect();
        let save = Self { games, absorbed: crc32(old.as_bytes()) }.merge(save);
        storage::save(&save);
        save
    }

    /// Calls back whenever another tab changes a game, until the result is dropped.
    pub fn watch(changed: impl Fn() + 'static) -> impl Sized {
        storage::watch_names(&[Self::NAME, version1::TABLE], changed)
    }

    /// The game of free play.
    pub fn sitting(&self) -> Option<Sitting> {
        self.find(|occasion| occasion == Occasion::Free)
    }

    /// The first game on a `wanted` occasion.
    pub fn find(&self, wanted: impl Fn(Occasion) -> bool) -> Option<Sitting> {
        self.games.iter().find(|game| wanted(game.occasion)).map(Saved::sitting)
    }

    /// The game at the cards of a [`deal_id`].
    pub fn attempt(&self, deal: u64) -> Option<Sitting> {
        self.games.iter().find(|game| game.deal() == deal).map(Saved::sitting)
    }

    /// Deals a game of free play in place of the stored one, which counts only if it was finished.
    /// The player's hand may be `shown` before they see it.
    pub fn deal(options: &Options, shown: bool) -> Sitting {
        let dealt = Game::deal(options.rules, &mut platform::random());
        let game = Host::starting(dealt, shown.then_some(PLAYER)).into_game();
        Self::begin(Sitting::scored(game, PLAYER, options.level, Occasion::Free))
    }

    /// Stores a new game in place of the one that has its place.
    pub fn begin(sitting: Sitting) -> Sitting {
        if let Some(game) = Saved::of(&sitting) {
            let mut save = Self::load();
            save.remove(|own| own.rivals(&game));
            save.games.insert(0, game);
            storage::save(&save);
        }
        sitting
    }

    /// Clears the table of every finished game. A match stays, for its scoreboard.
    pub fn close() {
        let mut save = Self::load();
        while save.remove(|game| game.is_over() && !matches!(game.occasion, Occasion::Match(_))) {
            storage::save(&save);
        }
    }

    /// Ends the match, be it over or not. Its finished deals stay in the history.
    pub fn end_match() {
        let mut save = Self::load();
        if save.remove(|game| matches!(game.occasion, Occasion::Match(_))) {
            storage::save(&save);
        }
    }

    /// Checks that storage still holds `saved`, or nothing at all.
    pub fn check(saved: &Record) -> Result<(), Overtaken> {
        let save = Self::load();
        let held = save.games.iter().any(|own| own.game == *saved) || storage::load::<Self>().is_none();
        held.then_some(()).ok_or(Overtaken)
    }

    /// Stores `sitting`, which was last stored as `saved`. Once it is over, it enters the history.
    pub fn advance(saved: &Record, sitting: &Sitting) -> Result<(), Overtaken> {
        Self::check(saved)?;
        if let Some(game) = Saved::of(sitting) {
            game.keep_if_over();
            let mut save = Self::load();
            save.games.retain(|own| own.game != *saved);
            save.games.insert(0, game);
            storage::save(&save);
        }
        Ok(())
    }

    /// Only another device's games, and of those in progress none that `history` has seen the end of.
    pub(super) fn importable(mut self, history: &History) -> Self {
        self.games.retain(|game| game.is_over() || history.first_attempt(game.deal()).is_none());
        Self { absorbed: 0, ..self }
    }

    pub(super) fn games_in_progress(&self) -> usize {
        self.games.iter().filter(|game| game.goes_on()).count()
    }

    /// Removes the first `unwanted` game, and says whether there was one.
    fn remove(&mut self, unwanted: impl Fn(&Saved) -> bool) -> bool {
        let removed = self.games.iter().position(unwanted).map(|at| self.games.remove(at));
        removed.inspect(Saved::keep_if_over).is_some()
    }
}

impl From<Saved> for Save {
    fn from(game: Saved) -> Self {
        Self { games: vec![game], absorbed: 0 }
    }
}
