//! Running one job at a time from a component.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::platform::worker::{Failure, Worker};
use crate::ui::kit::language::Language;
use crate::ui::kit::text::Text;
use crate::worker::{Host, Job};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Idle,
    Running,
    Done,
    Stopped,
    Failed(Failure),
}

/// A job's state, and the means to start and stop it.
pub struct JobHandle<J: Job> {
    state: Rc<RefCell<State<J>>>,
    worker: Worker,
    redraw: UseForceUpdateHandle,
}

struct State<J: Job> {
    status: Status,
    progress: Option<Rc<J::Progress>>,
    output: Option<Rc<J::Output>>,
}

impl<J: Job> State<J> {
    const IDLE: Self = Self { status: Status::Idle, progress: None, output: None };
}

impl<J: Job> Clone for JobHandle<J> {
    fn clone(&self) -> Self {
        Self { state: Rc::clone(&self.state), worker: self.worker.clone(), redraw: self.redraw.clone() }
    }
}

impl<J: Job> JobHandle<J> {
    /// Starts a job in place of any that is running.
    pub fn start(&self, job: &J) {
        self.worker.stop();
        self.edit(|state| (state.status, state.progress) = (Status::Running, None));
        let (reporting, ending) = (self.clone(), self.clone());
        self.worker.run(
            job,
            move |progress| reporting.edit(|state| state.progress = Some(Rc::new(progress))),
            move |result| {
                ending.edit(|state| {
                    state.status =
                        result.as_ref().map_or_else(|&failure| Status::Failed(failure), |_| Status::Done);
                    state.output = result.ok().map(Rc::new);
                });
            },
        );
    }

    /// Ends a running job, keeping its last progress.
    pub fn stop(&self) {
        if self.status() == Status::Running {
            self.worker.stop();
            self.edit(|state| (state.status, state.output) = (Status::Stopped, None));
        }
    }

    /// Ends a running job and forgets all results.
    pub fn reset(&self) {
        self.worker.stop();
        self.edit(|state| *state = State::IDLE);
    }

    pub fn status(&self) -> Status {
        self.state.borrow().status
    }

    /// The latest job's last report.
    pub fn progress(&self) -> Option<Rc<J::Progress>> {
        self.state.borrow().progress.clone()
    }

    /// The last output. It stays while the next job runs, so that results do not flicker.
    pub fn output(&self) -> Option<Rc<J::Output>> {
        self.state.borrow().output.clone()
    }

    fn edit(&self, change: impl FnOnce(&mut State<J>)) {
        change(&mut self.state.borrow_mut());
        self.redraw.force_update();
    }
}

/// A worker that lives as long as the component.
#[hook]
pub fn use_worker(host: Host) -> Worker {
    let worker = Worker::clone(&use_memo(host, |&host| Worker::new(host)));
    use_effect_with(worker.clone(), |worker| {
        let worker = worker.clone();
        move || worker.stop()
    });
    worker
}

/// Runs jobs of one type on a worker of their own, redrawing the component as they go.
#[hook]
pub fn use_job<J>() -> JobHandle<J>
where
    J: Job,
{
    JobHandle { state: use_mut_ref(|| State::IDLE), worker: use_worker(J::HOST), redraw: use_force_update() }
}

/// What to tell the user about a failed job.
pub fn explain(failure: Failure, language: Language) -> &'static str {
    Text(language).failure(failure)
}
