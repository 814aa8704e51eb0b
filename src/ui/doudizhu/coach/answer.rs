//! Asking the coach's worker, whose loaded network is worth more than a job cut short.

use std::rc::Rc;

use yew::prelude::*;

use super::text::use_text;
use crate::ui::kit::job::{explain, use_worker};
use crate::ui::kit::widgets::Button;
use crate::worker::Job;
use crate::worker::doudizhu::NoWeights;

pub struct Answer<T> {
    pub found: Option<Rc<T>>,
    /// This job's answer, or until that comes, the one before.
    pub latest: Option<Rc<T>>,
    /// If the job has failed, why, and a button to try again.
    pub trouble: Option<Html>,
}

/// The answer to `job`. A new job waits for the running one, and those in between are skipped.
#[hook]
pub fn use_answer<T, J>(job: Option<J>) -> Answer<T>
where
    T: 'static,
    J: Job<Output = Result<T, NoWeights>> + Clone + PartialEq,
{
    use_growing_answer(job, Callback::noop())
}

#[hook]
pub fn use_growing_answer<T, J>(job: Option<J>, onprogress: Callback<J::Progress>) -> Answer<T>
where
    T: 'static,
    J: Job<Output = Result<T, NoWeights>> + Clone + PartialEq,
{
    let (text, worker, redraw) = (use_text(), use_worker(J::HOST), use_force_update());
    let state = use_mut_ref(|| State::<T, J> { asked: None, running: false, outcome: Err("") });
    let is_answered = job.is_some() && !state.borrow().running && state.borrow().asked == job;
    let outcome = state.borrow().outcome.clone();
    let retry = Callback::from({
        let (state, redraw) = (state.clone(), redraw.clone());
        move |_| {
            state.borrow_mut().asked = None;
            redraw.force_update();
        }
    });
    use_effect(move || {
        let is_due = |job: &J| !state.borrow().running && state.borrow().asked.as_ref() != Some(job);
        let Some(job) = job.filter(is_due) else { return };
        state.borrow_mut().asked = Some(job.clone());
        state.borrow_mut().running = true;
        worker.run(
            &job,
            move |progress| onprogress.emit(progress),
            move |output| {
                let output = output.map_err(|failure| explain(failure, text.0));
                state.borrow_mut().outcome =
                    output.and_then(|found| found.map(Rc::new).or(Err(text.no_weights())));
                state.borrow_mut().running = false;
                redraw.force_update();
            },
        );
    });
    let trouble = outcome.as_ref().err().filter(|_| is_answered).map(|why| trouble(why, text.retry(), retry));
    Answer { found: outcome.clone().ok().filter(|_| is_answered), latest: outcome.ok(), trouble }
}

struct State<T, J> {
    asked: Option<J>,
    running: bool,
    /// Of the last job that ended.
    outcome: Result<Rc<T>, &'static str>,
}

fn trouble(why: &str, label: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! { <><p class="notice notice-error">{ why }</p><Button {label} {onclick} /></> }
}
