//! A page's worker, and results that follow their input as it is typed.

use std::rc::Rc;

use serde_bytes::ByteBuf;
use yew::prelude::*;

use super::text::use_text;
use crate::platform::file;
use crate::platform::worker::{Failure, Worker};
use crate::ui::kit::job::explain;
use crate::ui::kit::widgets::{Button, Icon};
use crate::worker::{Host, Job};

/// One worker for all of a page's questions. After a failure, a retry makes a new session.
#[derive(Clone, PartialEq)]
pub struct Session {
    worker: Worker,
    failure: UseStateSetter<Option<Failure>>,
    /// Names what the worker has loaded. Answers are asked for again when it changes.
    revision: u32,
}

impl Session {
    pub fn at_revision(&self, revision: u32) -> Self {
        Self { revision, ..self.clone() }
    }

    /// Saves what `job` makes as the file `name`.
    pub fn download<J: Job<Output = ByteBuf>>(&self, name: &'static str, job: &J) {
        self.run(job, move |bytes| file::download(name, bytes));
    }

    /// Runs `job` once.
    pub fn run<J: Job>(&self, job: &J, on_done: impl FnOnce(J::Output) + 'static) {
        let failure = self.failure.clone();
        self.worker
            .run(job, drop, move |result| result.map_or_else(|cause| failure.set(Some(cause)), on_done));
    }
}

/// The session, and after a failure the notice that should stand in place of its results.
#[hook]
pub fn use_session() -> (Session, Option<Html>) {
    let text = use_text();
    let worker = use_state(|| Worker::new(Host::Labs));
    let failure = use_state(|| None);
    let notice = failure.map(|cause| {
        let (worker, failure) = (worker.setter(), failure.setter());
        let onclick = move |_| {
            worker.set(Worker::new(Host::Labs));
            failure.set(None);
        };
        html! {
            <div class="notice notice-error cluster" role="alert">
                { explain(cause, text.0) }
                <Button label={text.retry()} icon={Icon::Refresh} {onclick} />
            </div>
        }
    });
    (Session { worker: (*worker).clone(), failure: failure.setter(), revision: 0 }, notice)
}

pub struct Answer<J: Job> {
    /// The last job that was answered, and its output. They stay while a newer job runs.
    pub last: Option<(Rc<J>, Rc<J::Output>)>,
    pub busy: bool,
}

impl<J: Job> Answer<J> {
    pub fn output(&self) -> Option<&J::Output> {
        self.last.as_ref().map(|(_, output)| &**output)
    }
}

struct Asked<J: Job> {
    answer: Answer<J>,
    latest: Option<(Session, Rc<J>)>,
}

/// Keeps `job` answered. One job runs at a time and the newest goes next, so fast typing builds no queue.
#[hook]
pub fn use_answer<J>(session: &Session, job: Rc<J>) -> Answer<J>
where
    J: Job + PartialEq,
{
    let asked = use_memo(session.worker.clone(), |_| {
        std::cell::RefCell::new(Asked::<J> { answer: Answer { last: None, busy: false }, latest: None })
    });
    let redraw = use_force_update();
    let wanted = Some((session.clone(), Rc::clone(&job)));
    let mut state = asked.borrow_mut();
    let start = !state.answer.busy && state.latest != wanted;
    if start {
        (state.answer.busy, state.latest) = (true, wanted);
    }
    let answer = Answer { last: state.answer.last.clone(), busy: state.answer.busy };
    drop(state);
    if start {
        // The worker holds this callback, so a strong reference would keep both alive for ever.
        let (asked, question) = (Rc::downgrade(&asked), Rc::clone(&job));
        session.run(&*job, move |output| {
            if let Some(asked) = asked.upgrade() {
                asked.borrow_mut().answer = Answer { last: Some((question, Rc::new(output))), busy: false };
                redraw.force_update();
            }
        });
    }
    answer
}
