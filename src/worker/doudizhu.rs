//! The jobs of the bots' worker.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Context, Download, Job, fetch};
use crate::core::doudizhu::bot::network::{Kernel, Network, file};
use crate::core::doudizhu::bot::{Bot, Level, Style, expert};
use crate::core::doudizhu::{Event, Turn, View};

/// A slow device cuts `master` short after this long.
const DEADLINE_MS: f64 = 1500.0;

thread_local! {
    static NETWORK: OnceCell<Rc<Network>> = const { OnceCell::new() };
    static FASTEST: Cell<Kernel> = const { Cell::new(Kernel::PLAIN) };
}

/// The weights did not arrive, or are not this build's. The next job that needs them tries again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NoWeights;

/// The network, downloaded on first use.
pub async fn network() -> Result<Rc<Network>, NoWeights> {
    load(|_| ()).await
}

async fn load(on_progress: impl FnMut(Download)) -> Result<Rc<Network>, NoWeights> {
    if let Some(network) = NETWORK.with(|loaded| loaded.get().cloned()) {
        return Ok(network);
    }
    let bytes = fetch("weights/play.bin", on_progress).await.map_err(|_| NoWeights)?;
    let mut network = file::read(&bytes).map_err(|_| NoWeights)?;
    if network.agrees_on(FASTEST.get()) {
        network = network.on(FASTEST.get());
    }
    Ok(NETWORK.with(|loaded| loaded.get_or_init(|| Rc::new(network)).clone()))
}

/// Downloads the weights ahead of their use.
#[derive(Serialize, Deserialize)]
pub struct LoadWeights;

impl Job for LoadWeights {
    type Progress = Download;
    type Output = Result<(), NoWeights>;

    async fn run(self, context: &Context<Self>) -> Self::Output {
        // The server's figure is that of the compressed file.
        let report = |so_far| context.report(&Download { announced: file::BYTES as u32, ..so_far });
        load(report).await.map(drop)
    }
}

/// What a bot does on its turn.
#[derive(Serialize, Deserialize)]
pub struct Think {
    pub level: Level,
    pub style: Style,
    pub view: View,
    pub seed: u64,
}

impl Job for Think {
    type Progress = ();
    type Output = Result<Event, NoWeights>;
    const PATIENCE_SECONDS: u32 = 8;

    async fn run(self, context: &Context<Self>) -> Self::Output {
        let network = if self.level.needs_weights() { Some(network().await?) } else { None };
        let bot = Bot::new(self.level, network.as_deref()).ok_or(NoWeights)?;
        let deadline = context.now() + DEADLINE_MS;
        Ok(bot.choose_as(self.style, &self.view, self.seed, &|| context.now() > deadline))
    }
}

/// 提示 by `expert`: the sensible turns, best first.
#[derive(Serialize, Deserialize)]
pub struct Advise {
    pub view: View,
}

impl Job for Advise {
    type Progress = ();
    type Output = Result<Vec<Turn>, NoWeights>;

    async fn run(self, _: &Context<Self>) -> Self::Output {
        let network = network().await?;
        Ok(self.view.play_view().map(|view| expert::hints(&network, &view)).unwrap_or_default())
    }
}

super::jobs!(Bots: LoadWeights, Think, Advise);

/// Runs the worker on scalar code, for browsers without WebAssembly SIMD.
pub fn main() {
    super::serve(&[JOBS, super::career::JOBS, super::coach::JOBS, super::puzzles::JOBS]);
}

/// Runs the worker on SIMD code, which nothing else may reach.
pub fn main_simd() {
    #[cfg(target_arch = "wasm32")]
    FASTEST.set(Kernel::SIMD);
    main();
}
