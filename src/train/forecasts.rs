//! `paizhuo-train forecasts`: learns what a chance comes to at each table, by logistic regression on games there.

use std::io;
use std::path::PathBuf;

use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::adam::Adam;
use super::folder;
use super::tables::{Played, Player, any_style};
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::bot::network::features::{self, HEADS};
use crate::core::doudizhu::bot::network::forecast::{self, Forecast, Forecaster, TABLES};
use crate::core::doudizhu::bot::network::weights::THIRD;
use crate::core::doudizhu::bot::network::{Activations, Network, Situation, Valuer};
use crate::core::doudizhu::{BySeat, Mode};
use crate::core::random;

const STEPS: usize = 3000;
const BATCH: usize = 1024;
const RATE: f32 = 2e-3;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value = "static/weights")]
    from: PathBuf,
    /// The folder where the same weights go with the new forecasts, after every table
    #[arg(long)]
    to: PathBuf,
    /// Games at each table, in each mode
    #[arg(long, default_value_t = 20_000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
}

/// A turn that was taken, and how its game ended.
struct Sample {
    head: usize,
    /// For the position's best turn.
    third: [i16; THIRD],
    among_experts: f32,
    won: bool,
}

pub fn run(args: &Args) -> io::Result<()> {
    let mut network = folder::load(&args.from)?;
    *network.forecasters = [[[[[0.0; THIRD]; 2]; HEADS]; 2]; TABLES.len()];
    for level in TABLES {
        for mode in Mode::ALL {
            let samples: Vec<_> = (0..args.games)
                .into_par_iter()
                .flat_map_iter(|seed| game(&network, level, mode, seed))
                .collect();
            let fitted = fit(&samples);
            let forecasters =
                &mut network.forecasters[forecast::table(level)][usize::from(mode.is_unshuffled())];
            samples.iter().for_each(|sample| forecasters[sample.head] = fitted[sample.head]);
            println!("{level:?}, {mode:?}: {} turns", samples.len());
        }
        folder::save(&args.to, &network)?;
    }
    Ok(())
}

fn game(network: &Network, level: Level, mode: Mode, seed: u64) -> Vec<Sample> {
    // Apart from the benchmark's deals, which follow from small seeds.
    let rng = &mut random::seeded(seed | (mode as u64) << 40 | 1 << 58);
    let game = Played::new(network, mode, BySeat::from_fn(|_| Player::Bot(level, any_style(rng))), true, rng);
    let (opening, mut hands) = game.after(0);
    let winner = game.after(game.history.len()).0.winner().expect("it was played out");
    let (mut valuer, mut samples) = (Valuer::new(network), Vec::new());
    let mut situation = Situation::opening(&opening, game.auction.as_ref());
    for &turn in &game.history {
        let (tricks, seat) = (situation.tricks(), situation.tricks().turn());
        if let Some(best) = valuer.best_hidden_layer(&situation, hands[seat]) {
            samples.push(Sample {
                head: features::head(tricks),
                third: best,
                among_experts: valuer.best(&situation, hands[seat], &[turn]).1.chance,
                won: tricks.same_side(seat, winner),
            });
        }
        turn.into_iter().for_each(|play| hands[seat] -= play.cards());
        situation = situation.after(turn);
    }
    samples
}

fn fit(samples: &[Sample]) -> [Forecaster; HEADS] {
    let (mut fitted, rng) = ([[[0.0; THIRD]; 2]; HEADS], &mut random::seeded(0));
    let mut adam = Adam::new(HEADS * 2 * THIRD, RATE, STEPS);
    for _ in 0..STEPS {
        let mut slopes = [[[0.0; THIRD]; 2]; HEADS];
        for sample in samples.choose_iter(rng).expect("games have turns").take(BATCH) {
            let chance = Forecast::new(&fitted[sample.head], &sample.third).chance(sample.among_experts);
            let miss = (chance - f32::from(sample.won)) / f32::from(Activations::ONES[2]);
            for (slopes, factor) in
                slopes[sample.head].iter_mut().zip([forecast::edge(sample.among_experts), 1.0])
            {
                slopes
                    .iter_mut()
                    .zip(sample.third)
                    .for_each(|(sum, value)| *sum += miss * factor * f32::from(value));
            }
        }
        adam.step(bytemuck::cast_slice_mut(&mut fitted), bytemuck::cast_slice(&slopes));
    }
    fitted
}
