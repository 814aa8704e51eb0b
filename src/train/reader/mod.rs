//! `paizhuo-train reader`: learns to guess the hidden hands, from games whose hands are known.

mod gradient;

use std::collections::VecDeque;
use std::io;
use std::path::PathBuf;
use std::time::Instant;

use gradient::Sample;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::adam::Adam;
use super::folder;
use super::tables::{Played, Player};
use crate::core::doudizhu::bot::guess::Seen;
use crate::core::doudizhu::bot::network::reader::{ROWS, WIDTH};
use crate::core::doudizhu::bot::network::{Network, Reader};
use crate::core::doudizhu::{BySeat, Mode};
use crate::core::random::{self, Random};

/// The views that each thread learns from in a step, and the new games that it plays.
const VIEWS: usize = 128;
const GAMES: usize = 4;
/// Views are drawn from so many of the latest games.
const KEPT_GAMES: usize = 30_000;
const REPORTS: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// The weights whose reader is trained on, and whose network plays the games
    #[arg(long, default_value = "static/weights")]
    from: PathBuf,
    /// The folder where the same weights go with the new reader, at every report
    #[arg(long)]
    to: PathBuf,
    /// Start from an untrained reader
    #[arg(long)]
    afresh: bool,
    /// The highest learning rate, which falls to zero over the run
    #[arg(long, default_value_t = 3e-3)]
    rate: f32,
    /// Millions of views to learn from
    #[arg(long, default_value_t = 40.0)]
    millions: f32,
}

pub fn run(args: &Args) -> io::Result<()> {
    let (mut network, threads) = (folder::load(&args.from)?, rayon::current_num_threads());
    // A run that goes on from another meets new games.
    let rng = &mut random::seeded(crate::core::checksum::crc32(bytemuck::bytes_of(&*network.reader)).into());
    if args.afresh {
        network.reader = untrained(rng);
    }
    let (steps, started) = ((1e6 * args.millions) as usize / (VIEWS * threads), Instant::now());
    let (mut adam, mut loss) = (Adam::new(Reader::WEIGHTS, args.rate, steps), 0.0);
    let mut workers: Vec<_> = (0..threads).map(|_| Worker::new(rng.random(), KEPT_GAMES / threads)).collect();
    for step in 1..=steps {
        let transposed = gradient::transposed(&network.reader);
        loss += workers.par_iter_mut().map(|worker| worker.learn(&network, &transposed)).sum::<f64>();
        let (first, others) = workers.split_first_mut().expect("there is a thread");
        for other in others {
            first
                .gradient
                .flat_mut()
                .iter_mut()
                .zip(other.gradient.flat())
                .for_each(|(sum, slope)| *sum += slope);
        }
        adam.step(network.reader.flat_mut(), first.gradient.flat());
        let between = steps.div_ceil(REPORTS);
        if (steps - step).is_multiple_of(between) {
            let mean = std::mem::take(&mut loss) / (between.min(step) * VIEWS * threads) as f64;
            println!(
                "step {step} of {steps}: {mean:.4} nats a view, after {} s",
                started.elapsed().as_secs()
            );
            folder::save(&args.to, &network)?;
        }
    }
    Ok(())
}

/// Each row starts out as its own mix, and each block as a small change.
fn untrained(rng: &mut Random) -> Box<Reader> {
    let mut reader = Reader::zeros();
    let mut scatter = |rows: &mut [[f32; WIDTH]], spread: f32| {
        rows.as_flattened_mut().fill_with(|| rng.random_range(-spread..spread));
    };
    scatter(&mut reader.last, 0.1);
    for block in &mut reader.blocks {
        scatter(block.mixing.as_flattened_mut(), 0.08);
        scatter(&mut block.first, 0.2);
        scatter(&mut block.second, 0.1);
        (0..ROWS).for_each(|row| block.mixing[row][row] = [0.7; WIDTH]);
    }
    reader
}

/// One thread's games, and the gradient of its last views.
struct Worker {
    rng: Random,
    games: VecDeque<Played>,
    most_games: usize,
    gradient: Box<Reader>,
}

impl Worker {
    fn new(seed: u64, most_games: usize) -> Self {
        Self { rng: random::seeded(seed), games: VecDeque::new(), most_games, gradient: Reader::zeros() }
    }

    /// Returns the summed loss.
    fn learn(&mut self, network: &Network, transposed: &Reader) -> f64 {
        // It starts with enough games that the first are not learned by heart.
        for _ in 0..GAMES.max((self.most_games / 6).saturating_sub(self.games.len())) {
            self.games.push_front(game(network, &mut self.rng));
        }
        self.games.truncate(self.most_games);
        self.gradient.flat_mut().fill(0.0);
        let view = |_| {
            let game = &self.games[self.rng.random_range(0..self.games.len())];
            let turns = self.rng.random_range(0..game.history.len());
            let (tricks, hands) = game.after(turns);
            let others =
                self.rng.random_range(0..tricks.seats().count()) * usize::from(self.rng.random_bool(0.3));
            let (seat, history) = (tricks.seats().after(tricks.turn(), others), &game.history[..turns]);
            let seen =
                Seen { seat, hand: hands[seat], tricks: &tricks, history, auction: game.auction.as_ref() };
            let is_loose = seen.hidden_seats().map(|seat| game.players[seat].is_loose());
            let sample = Sample { seen, hand: hands[seen.hidden_seats()[0]], is_loose };
            gradient::learn(&network.reader, transposed, &mut self.gradient, &sample)
        };
        (0..VIEWS).map(view).sum()
    }
}

fn game(network: &Network, rng: &mut Random) -> Played {
    const MODES: [u32; Mode::ALL.len()] = [64, 8, 9, 2, 8, 9];
    let mode = *Mode::ALL.choose_weighted(rng, |&mode| MODES[mode as usize]).expect("some are dealt");
    // Most tables are of one kind of player.
    let players = if rng.random_bool(0.7) {
        BySeat([Player::random(rng); 3])
    } else {
        BySeat::from_fn(|_| Player::random(rng))
    };
    Played::new(network, mode, players, rng.random_bool(0.55), rng)
}
