//! `paizhuo-train network`: each thread plays its part of a batch of decisions, and sums their gradient.

mod choice;
mod gradient;
mod learner;
mod returns;
mod selfplay;

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;
use std::{fs, io, thread};

use learner::Learner;
use selfplay::{SelfPlay, Stage};

use super::folder;
use crate::core::doudizhu::Mode;
use crate::core::doudizhu::bot::network::Network;
use crate::core::doudizhu::bot::network::weights::Weights;
use crate::core::doudizhu::bot::{Bot, arena};
use crate::core::random;

/// The decisions between two steps.
const BATCH: u64 = 10_000;
/// The decisions over which the rate first rises.
const WARM_UP: f32 = 6e6;
/// The last share of the training, which is [`Stage::SETTLING`].
const SETTLING: f32 = 0.25;

#[derive(clap::Args)]
pub struct Args {
    /// Holds the checkpoint, and a folder for the newest weights and for each earlier version
    #[arg(long, default_value = "target/training")]
    folder: PathBuf,
    /// A folder of weights to go on from, where --folder has no checkpoint. Without them, it starts from nothing
    #[arg(long)]
    from: Option<PathBuf>,
    /// Learn only the inputs and heads of 二人, 天地癞子 and the doubles of 欢乐, and leave the other games as they are
    #[arg(long, requires = "from")]
    added_games: bool,
    /// The highest learning rate: about 1.5e-3 from nothing, and half of that from trained weights
    #[arg(long, default_value_t = 1.5e-3)]
    rate: f32,
    /// Millions of decisions to train on in all. The learning rate falls to zero over them
    #[arg(long, default_value_t = 300)]
    millions: u64,
    /// Millions of decisions between reports
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..))]
    report_every: u64,
    /// The threads that share each batch
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u64).range(1..=64))]
    threads: u64,
    /// Duplicate deals for each match in a report
    #[arg(long, default_value_t = 4000)]
    deals: u64,
}

pub fn run(args: &Args) -> io::Result<()> {
    fs::create_dir_all(&args.folder)?;
    let start = args.from.as_deref().map(folder::load).transpose()?;
    let start = start.unwrap_or_else(|| learner::untrained(&mut random::seeded(0)));
    let mut learner = Learner::resume(&args.folder.join("checkpoint"), &start)?;
    learner.only_added = args.added_games;
    let mut gradients: Vec<_> = (0..args.threads).map(|_| Weights::zeros()).collect();
    let (total, started) = (args.millions * 1_000_000, Instant::now());
    while learner.decisions < total {
        let (before, to_go) = (learner.decisions, 1.0 - learner.decisions as f32 / total as f32);
        let stage = if to_go > SETTLING { Stage::LEARNING } else { Stage::SETTLING };
        let stage = if args.added_games { stage.of_added_games() } else { stage };
        learner.decisions += batch(&learner, stage, &mut gradients);
        let rate = args.rate * (before as f32 / WARM_UP).min(to_go);
        learner.step(&mut gradients, rate);

        let crossed =
            |millions: u64| learner.decisions / (millions * 1_000_000) > before / (millions * 1_000_000);
        let reporting = crossed(args.report_every) || learner.decisions >= total;
        if reporting || crossed(args.threads) {
            learner.save(&args.folder.join("checkpoint"))?;
            folder::save(&args.folder.join("newest"), &learner.averaged)?;
        }
        if reporting {
            let millions = learner.decisions / 1_000_000;
            println!("{millions} million decisions, after {} s", started.elapsed().as_secs());
            report(args, millions, &learner.averaged, &start)?;
        }
    }
    Ok(())
}

/// Plays a batch, on a thread for each of `gradients`. Returns how many decisions it came to.
fn batch(learner: &Learner, stage: Stage, gradients: &mut [Box<Weights<f32>>]) -> u64 {
    let made = &AtomicU64::new(0);
    thread::scope(|scope| {
        for (seed, gradient) in (learner.decisions..).zip(gradients) {
            scope.spawn(move || {
                let rng = &mut random::seeded(seed | 1 << 59);
                let mut play = SelfPlay::new(&learner.averaged, stage, rng);
                while made.fetch_add(std::mem::take(&mut play.decisions), Ordering::Relaxed) < BATCH {
                    play.game();
                }
                learner.learn(play.samples, gradient);
            });
        }
    });
    made.load(Ordering::Relaxed)
}

/// Keeps this version, and plays it against the weights that the training started from.
fn report(args: &Args, millions: u64, now: &Network, start: &Network) -> io::Result<()> {
    folder::save(&args.folder.join(millions.to_string()), now)?;
    if args.deals > 0 {
        let modes = if args.added_games { &[Mode::TwoPlayers, Mode::TwoWilds][..] } else { &[Mode::Classic] };
        for &mode in modes {
            println!(
                "  {mode:?}: {}",
                arena::card_play(mode, 0..args.deals, Bot::Expert(now), Bot::Expert(start))
            );
        }
    }
    Ok(())
}
