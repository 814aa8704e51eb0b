//! Work done off the page's thread.
//!
//! A topic's module declares each [`Job`] and lists them with `jobs!`. The page runs them through
//! `platform::worker`. It links only their types, so whatever `run` calls stays out of its download.

pub mod career;
mod causes;
pub mod check;
pub mod coach;
pub mod doudizhu;
mod fetch;
pub mod files;
pub mod fishing;
pub mod judge;
mod lab;
pub mod missiles;
pub mod polynomial;
pub mod puzzles;
mod serve;
pub(crate) mod wire;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use fetch::{Download, FetchError, fetch};
pub use serve::Context;
use serve::serve;

/// A request, and how a worker answers it.
pub trait Job: Listed + Serialize + DeserializeOwned + 'static {
    type Progress: Serialize + DeserializeOwned;
    type Output: Serialize + DeserializeOwned;

    /// How long the job may go without reporting progress before its worker counts as hung.
    const PATIENCE_SECONDS: u32 = 30;

    /// Does the work. The worker's other jobs run only while this one awaits.
    fn run(self, context: &Context<Self>) -> impl Future<Output = Self::Output>;
}

/// Where a job runs, and under what name. `jobs!` implements it.
pub trait Listed {
    const HOST: Host;
    const NAME: &'static str;
}

/// A worker program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    Bots,
    Labs,
    Files,
    Judge,
}

/// Lists a module's jobs under their host: `jobs!(Labs: Solve, Race);`.
macro_rules! jobs {
    ($host:ident: $($job:ident),* $(,)?) => {
        $(impl $crate::worker::Listed for $job {
            const HOST: $crate::worker::Host = $crate::worker::Host::$host;
            const NAME: &'static str = concat!(module_path!(), "::", stringify!($job));
        })*

        pub(super) const JOBS: &[$crate::worker::serve::Entry] = &[$($crate::worker::serve::Entry::of::<$job>()),*];
    };
}
use jobs;

/// Runs the labs' worker.
pub fn labs_main() {
    serve(&[check::JOBS, fishing::JOBS, missiles::JOBS, polynomial::JOBS]);
}
