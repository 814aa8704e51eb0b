//! What a chance among experts comes to at a table of other players.
//!
//! The network and the search suppose that experts play on. Looser players give more games back, and one side suffers
//! more from that than the other, by how much play is left and of what kind. So each head has two more outputs for each
//! table, learned from games at that table: how much of an edge lasts, and which side the table favours.

use super::Activations;
use super::features::HEADS;
use super::weights::THIRD;
use crate::core::doudizhu::bot::Level;

/// The tables that are learned. `master` chooses among the turns that `expert` finds close, and shares its table.
pub const TABLES: [Level; 3] = [Level::Easy, Level::Normal, Level::Expert];

/// Some of an edge always lasts, so the better of two turns stays the better.
const LEAST_LASTING: f32 = 0.2;
/// A chance counts as no nearer to certainty than this, in log odds.
const MOST_EDGE: f32 = 9.0;

/// The weights of the two outputs.
pub type Forecaster = [[f32; THIRD]; 2];
/// By table, by whether the game is 不洗牌, and by head.
pub type Forecasters = [[[Forecaster; HEADS]; 2]; TABLES.len()];

pub fn table(level: Level) -> usize {
    (level as usize).min(TABLES.len() - 1)
}

/// For one position at one table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forecast {
    lasting: f32,
    favour: f32,
}

impl Forecast {
    /// Leaves every chance as it is.
    pub const SETTLED: Self = Self { lasting: 1.0, favour: 0.0 };

    /// `third` is the network's last hidden layer, for the position's best turn.
    pub fn new(forecaster: &Forecaster, third: &[i16; THIRD]) -> Self {
        let [lasting, favour] = forecaster.map(|weights| {
            let products = weights.iter().zip(third).map(|(weight, &value)| weight * f32::from(value));
            products.sum::<f32>() / f32::from(Activations::ONES[2])
        });
        Self { lasting: (1.0 + lasting).max(LEAST_LASTING), favour }
    }

    pub fn chance(self, among_experts: f32) -> f32 {
        if among_experts >= 1.0 {
            return 1.0;
        }
        1.0 / (1.0 + libm::expf(-self.lasting * edge(among_experts) - self.favour))
    }
}

/// A chance as log odds.
pub fn edge(chance: f32) -> f32 {
    libm::logf(chance.max(0.0) / (1.0 - chance).max(0.0)).clamp(-MOST_EDGE, MOST_EDGE)
}
