//! The chances of a position's turns. The review, the drills and the analysis board all take them from here.
//!
//! The position alone fixes the turns that are tried and the deals that they meet, so a turn has one chance wherever it shows.

use super::endings::Endings;
use crate::core::doudizhu::bot::network::forecast::edge;
use crate::core::doudizhu::bot::network::{Forecast, Network, Situation, Valuer};
use crate::core::doudizhu::bot::search::{Search, Trial};
use crate::core::doudizhu::bot::{Level, Manners, certain, expert, normal};
use crate::core::doudizhu::{PlayView, Turn};

/// The network's favourites that are tried, beside the turns that a person would weigh.
const FAVOURITES: usize = 5;
const MOST_DEALS: usize = 240;
/// So many deals will do, once the search has valued [`WORK`] turns.
const LEAST_DEALS: usize = 32;
const WORK: u64 = 130_000;
/// The deals that the network's own opinion counts for.
const PRIOR_DEALS: f32 = 24.0;
/// The most that the network may move the level of the searched results, in log odds.
const MOST_SHIFT: f32 = 1.0;
/// The deals in which a turn's games are followed to their end.
const FOLLOWED_DEALS: usize = 48;

/// How far the turns are searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Depth {
    /// The network alone.
    Glance,
    Full,
}

/// A turn, with the chance that the seat's side wins after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Priced {
    pub turn: Turn,
    /// At the game's table. Only a certain win has 100.
    pub percent: u8,
    pub among_experts: f32,
}

pub struct Appraisal<'a> {
    view: &'a PlayView,
    search: Search<'a>,
    forecast: Forecast,
    /// The first of a line that wins however the cards lie.
    sure: Option<Turn>,
}

impl<'a> Appraisal<'a> {
    pub fn new(network: &'a Network, level: Level, view: &'a PlayView, depth: Depth) -> Self {
        let mut valuer = Valuer::new(network);
        let ranked = expert::ranked(&mut valuer, view, &Manners::new(view));
        let sure = certain::win(view).map(Some);
        let mut turns = ranked.clone();
        expert::thin_wings(&mut turns, 2);
        turns.truncate(FAVOURITES);
        let weighed = [sure, Some(normal::play(view)), Some(None)];
        let others =
            ranked.iter().filter(|option| weighed.contains(&Some(option.0)) && !turns.contains(option));
        turns.extend(others.collect::<Vec<_>>());

        let forecast = valuer.forecast(&Situation::of(view), view.hand(), level);
        let mut search = Search::new(valuer, view, &turns, view.history().len() as u64);
        let deals = if depth == Depth::Full { MOST_DEALS } else { 0 };
        while turns.len() > 1
            && search.dealt() < deals
            && (search.dealt() < LEAST_DEALS || search.work() < WORK)
        {
            search.deal();
        }
        Self { view, search, forecast, sure }
    }

    /// The turns that have been tried, the best first. Equals stand as the network ranks them.
    pub fn options(&self) -> Vec<Priced> {
        let mut options: Vec<_> = self.search.trials.iter().map(|trial| self.priced(trial)).collect();
        options.sort_by_key(|option| (100 - option.percent, Some(option.turn) != self.sure));
        options
    }

    /// Any legal turn. From then on it is among the options.
    pub fn price(&mut self, turn: Turn) -> Priced {
        if self.search.trials.iter().all(|trial| trial.turn != turn) {
            self.search.add(self.view, turn);
        }
        self.priced(self.trial(turn))
    }

    /// The standard error of the gap between two turns that have been tried, among experts.
    pub(super) fn noise(&self, turns: [Turn; 2]) -> f32 {
        let [first, second] = turns.map(|turn| self.trial(turn));
        self.trust() * self.search.gap(first, second, |value| value.chance).noise
    }

    /// `None` where nothing was searched.
    pub(super) fn endings(&mut self, turn: Turn) -> Option<Endings> {
        Endings::of(self.view, &self.search.games(turn, FOLLOWED_DEALS))
    }

    fn trial(&self, turn: Turn) -> &Trial {
        self.search.trials.iter().find(|trial| trial.turn == turn).expect("it has been tried")
    }

    fn trust(&self) -> f32 {
        let deals = self.search.dealt() as f32;
        deals / (deals + PRIOR_DEALS)
    }

    /// Guessed hands hang together less well than real ones, so the search flatters its own seat. It is good at the gaps
    /// between turns, and the network, whose chances come true, sets their level by its own favourite.
    fn priced(&self, trial: &Trial) -> Priced {
        let turn = trial.turn;
        if Some(turn) == self.sure || self.view.tricks().goes_out(turn) {
            return Priced { turn, percent: 100, among_experts: 1.0 };
        }
        let (searched, favourite) = (|trial| edge(self.search.mean(trial).chance), &self.search.trials[0]);
        let shift = (edge(favourite.prior.chance) - searched(favourite)).clamp(-MOST_SHIFT, MOST_SHIFT);
        let shifted = 1.0 / (1.0 + libm::expf(-searched(trial) - shift));
        let among_experts = trial.prior.chance + self.trust() * (shifted - trial.prior.chance);
        let percent = ((100.0 * self.forecast.chance(among_experts)).round() as u8).clamp(1, 99);
        Priced { turn, percent, among_experts }
    }
}
