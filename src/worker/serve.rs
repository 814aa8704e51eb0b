//! The worker's side: receives requests, runs their jobs and posts the replies.

use std::cell::Cell;
use std::marker::PhantomData;

use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, Performance, console};

use super::Job;
use super::wire::{Reply, Request, encode, pack, unpack};

const SAME_BUILD: &str = "the page and its workers come from one build";

/// What a running job can ask of its worker.
pub struct Context<J> {
    id: u32,
    clock: Performance,
    reported_at: Cell<f64>,
    job: PhantomData<J>,
}

impl<J: Job> Context<J> {
    const REPORT_EVERY_MS: f64 = 80.0;

    /// Milliseconds since the worker started.
    pub fn now(&self) -> f64 {
        self.clock.now()
    }

    /// Sends progress to the page, which also shows that the job is alive.
    pub fn report(&self, progress: &J::Progress) {
        self.reported_at.set(self.now());
        post(&Reply::Progress(self.id, pack::<J>(progress).expect(SAME_BUILD)));
    }

    /// Like [`report`](Self::report), but skipped when the last report is recent: for use in loops.
    pub fn report_sparingly(&self, progress: impl FnOnce() -> J::Progress) {
        if self.now() - self.reported_at.get() >= Self::REPORT_EVERY_MS {
            self.report(&progress());
        }
    }
}

/// A job's name, and how to start it.
pub(super) struct Entry {
    name: &'static str,
    start: fn(Request),
}

impl Entry {
    pub(super) const fn of<J: Job>() -> Self {
        Self { name: J::NAME, start: |request| spawn_local(run::<J>(request)) }
    }
}

async fn run<J: Job>(Request { id, body, .. }: Request) {
    let job = unpack::<J, J>(body).expect(SAME_BUILD);
    let clock = scope().performance().expect("workers have a clock");
    let context = Context { id, reported_at: Cell::new(clock.now()), clock, job: PhantomData };
    let output = job.run(&context).await;
    post(&Reply::Done(id, pack::<J>(&output).expect(SAME_BUILD)));
}

/// Answers requests for the listed jobs until the page ends the worker.
pub(super) fn serve(topics: &'static [&'static [Entry]]) {
    std::panic::set_hook(Box::new(|panic| {
        console::error_1(&panic.to_string().into());
        post(&Reply::Panicked);
    }));
    let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        let request: Request = from_value(event.data()).expect(SAME_BUILD);
        let entry = topics.iter().copied().flatten().find(|entry| entry.name == request.job);
        (entry.expect(SAME_BUILD).start)(request);
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post(&Reply::Ready);
}

pub(super) fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

pub(super) fn post(reply: &Reply) {
    scope().post_message(&encode(reply).expect(SAME_BUILD)).expect("replies are plain data");
}
