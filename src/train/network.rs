//! `paizhuo-train network`: one thread plays, and another learns from a window of its recent decisions.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Instant;
use std::{fs, io, thread};

use super::duel;
use super::learner::Learner;
use super::model::{self, Sample};
use super::selfplay::SelfPlay;
use crate::core::doudizhu::Mode;
use crate::core::doudizhu::bot::Bot;
use crate::core::doudizhu::bot::arena;
use crate::core::doudizhu::bot::network::Network;
use crate::core::random;

const BATCH: usize = 1024;
const WINDOW: usize = 400_000;
/// The decisions between two updates of the playing network.
const ROUND: usize = 32 * BATCH;
/// The batches learned for each round.
const STEPS: usize = 32;
/// The decisions over which the rate first rises.
const WARM_UP: f32 = 1e6;

#[derive(clap::Args)]
pub struct Args {
    /// Holds the checkpoint, the newest weights (play.bin) and earlier versions
    #[arg(long, default_value = "target/training")]
    folder: PathBuf,
    /// Weights to go on from, where the folder has no checkpoint. Without them, it starts from nothing
    #[arg(long)]
    from: Option<PathBuf>,
    /// The highest learning rate: about 6e-4 from nothing, and a third of that from trained weights
    #[arg(long, default_value_t = 6e-4)]
    rate: f32,
    /// Millions of decisions to train on in all. The learning rate falls to zero over them
    #[arg(long, default_value_t = 300)]
    millions: u64,
    /// Millions of decisions between reports
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..))]
    report_every: u64,
    /// Duplicate deals for each match in a report
    #[arg(long, default_value_t = 4000)]
    deals: u64,
}

pub fn run(args: &Args) -> io::Result<()> {
    fs::create_dir_all(&args.folder)?;
    let start = match &args.from {
        Some(path) => duel::load(path).and_then(|_| fs::read(path)).map(|bytes| model::import(&bytes))?,
        None => model::random(&mut random::seeded(0)),
    };
    let mut learner = Learner::resume(&args.folder.join("checkpoint"), &start)?;
    let (networks, next_network) = mpsc::channel::<Network>();
    let (rounds, next_round) = mpsc::channel();
    let (mut playing, rng) = (random::seeded(learner.decisions), &mut random::seeded(!learner.decisions));
    thread::spawn(move || {
        for network in next_network {
            let mut play = SelfPlay::new(&network, &mut playing);
            while play.samples.len() < ROUND {
                play.game();
            }
            let _ = rounds.send(play.samples);
        }
    });

    let (total, started) = (args.millions * 1_000_000, Instant::now());
    let mut window: VecDeque<Sample> = VecDeque::new();
    // One round is always under way while the last is learned.
    networks.send(learner.network()).map_err(io::Error::other)?;
    while learner.decisions < total {
        networks.send(learner.network()).map_err(io::Error::other)?;
        let round = next_round.recv().map_err(io::Error::other)?;
        let before = learner.decisions;
        learner.decisions += round.len() as u64;
        window.extend(round);
        window.drain(..window.len().saturating_sub(WINDOW));
        let rate = args.rate * (before as f32 / WARM_UP).min(1.0 - before as f32 / total as f32);
        for _ in 0..STEPS {
            learner.step((0..BATCH).map(|_| &window[random::below(rng, window.len())]), rate);
        }

        let crossed =
            |millions: u64| learner.decisions / (millions * 1_000_000) > before / (millions * 1_000_000);
        let reporting = crossed(args.report_every) || learner.decisions >= total;
        if reporting || crossed(2) {
            learner.save(&args.folder.join("checkpoint"))?;
            fs::write(args.folder.join("play.bin"), learner.weights())?;
        }
        if reporting {
            println!(
                "{} million decisions, after {} s",
                learner.decisions / 1_000_000,
                started.elapsed().as_secs()
            );
            report(args, &mut learner)?;
        }
    }
    Ok(())
}

/// Keeps this version, and plays it against those of one and of four reports ago.
fn report(args: &Args, learner: &mut Learner) -> io::Result<()> {
    let version = |millions: u64| args.folder.join(format!("{millions}.bin"));
    let now = learner.decisions / 1_000_000;
    fs::write(version(now), learner.weights())?;
    for then in [1, 4].map(|reports| now.saturating_sub(reports * args.report_every)) {
        if version(then).exists() {
            let earlier = duel::load(&version(then))?;
            let standing = arena::card_play(
                Mode::CLASSIC,
                0..args.deals,
                Bot::Expert(&learner.network()),
                Bot::Expert(&earlier),
            );
            println!("  against {then} million: {standing}");
        }
    }
    Ok(())
}
