//! The solver's jobs, for puzzles and the analysis board.

use std::cell::RefCell;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::{Context, Job};
use crate::core::doudizhu::bot::solver::{Budget, Endgame, Solver};
use crate::core::doudizhu::coach::puzzle::{Advice, Survey};

super::jobs!(Bots: Advise, Solve);

/// The positions that a job may search before its answer is "unknown".
pub const MAX_NODES: u64 = 200_000_000;

/// A search so far: the positions that it has visited, and what it would answer if stopped now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Searched<T> {
    pub nodes: u64,
    pub found: T,
}

/// The best turn for the seat to move, with the position that it is for. One game's proofs are kept from turn to turn.
#[derive(Serialize, Deserialize)]
pub struct Advise(pub Endgame);

impl Job for Advise {
    type Progress = Searched<Self::Output>;
    type Output = (Endgame, Advice);

    async fn run(self, context: &Context<Self>) -> Self::Output {
        thread_local! {
            static SOLVER: RefCell<Solver> = RefCell::default();
        }
        SOLVER.with_borrow_mut(|solver| {
            let found = (self.0, Advice::guess(&self.0, solver));
            let mut watcher = |nodes| {
                context.report_sparingly(|| Searched { nodes, found });
                ControlFlow::Continue(())
            };
            (self.0, Advice::of(&self.0, solver, &mut Budget::watched(MAX_NODES, &mut watcher)))
        })
    }
}

/// Every winning turn of the seat to move.
#[derive(Serialize, Deserialize)]
pub struct Solve(pub Endgame);

impl Job for Solve {
    type Progress = Searched<Survey>;
    type Output = Searched<Survey>;

    async fn run(self, context: &Context<Self>) -> Searched<Survey> {
        let latest = RefCell::new(Survey::default());
        let mut watcher = |nodes| {
            context.report_sparingly(|| Searched { nodes, found: latest.borrow().clone() });
            ControlFlow::Continue(())
        };
        let budget = &mut Budget::watched(MAX_NODES, &mut watcher);
        let found = Survey::of(&self.0, &mut Solver::default(), budget, |survey| {
            latest.borrow_mut().clone_from(survey)
        });
        Searched { nodes: budget.spent(), found }
    }
}
