//! The race of the four methods.

mod results;
mod text;

use std::rc::Rc;

use yew::prelude::*;

use self::results::Measure;
use self::text::use_text;
use crate::core::lab::Shape as _;
use crate::core::missiles::race::{Lap, ROUNDS, Race};
use crate::core::missiles::{Method, Shape};
use crate::platform::file::download;
use crate::ui::kit::job::{Status, explain, use_job};
use crate::ui::kit::widgets::{Button, Icon, Look, labelled, progress_bar, segmented};
use crate::ui::labs::frame::setter;

const BUDGETS: [(u32, &str); 3] = [(1, "1 s"), (3, "3 s"), (10, "10 s")];

#[component]
pub fn RacePanel() -> Html {
    let text = use_text();
    let page = super::text::Text(text.0);
    let job = use_job::<Race>();
    let shape = use_state(|| Method::WORST_INPUT);
    let raced = use_state(|| *shape);
    let seconds = use_state(|| BUDGETS[1].0);
    let measure = use_state(|| Measure::Time);
    let laps = job.progress().unwrap_or_default();
    let running = job.status() == Status::Running;

    let race = Race { shape: *shape, budget_ms: f64::from(*seconds) * 1000.0 };
    let (label, icon) = if running { (text.stop(), Icon::Stop) } else { (text.start(), Icon::Play) };
    let onclick = {
        let (job, raced) = (job.clone(), raced.setter());
        move |_| {
            if running {
                return job.stop();
            }
            raced.set(race.shape);
            job.start(&race);
        }
    };
    let export = {
        let (laps, raced) = (Rc::clone(&laps), *raced);
        move |_| download("missiles-race.csv", results::csv(raced, &laps))
    };
    let status = match job.status() {
        Status::Idle => "",
        Status::Running => text.running(),
        Status::Done => text.finished(),
        Status::Stopped => text.stopped(),
        Status::Failed(failure) => explain(failure, text.0),
    };
    let shapes: Vec<_> = Shape::NAMED.iter().map(|&(shape, _)| (shape, page.shape(shape))).collect();
    let measures = [Measure::Time, Measure::Comparisons].map(|measure| (measure, text.measure(measure)));
    html! {
        <section class="panel stack">
            <p class="muted">{ text.about() }</p>
            { segmented(text.input(), &shapes, *shape, setter(&shape)) }
            { labelled(text.budget(), segmented(text.budget(), &BUDGETS, *seconds, setter(&seconds))) }
            <div class="cluster">
                <Button {label} {icon} look={Look::Primary} {onclick} />
                <Button label={text.export()} icon={Icon::Download} disabled={laps.is_empty()} onclick={export} />
                <span class="muted" role="status">{ status }</span>
            </div>
            if running {
                { progress_bar(text.progress(), progress(&laps)) }
            }
            if !laps.is_empty() {
                <div class="labelled">
                    <h2>{ text.raced(page.shape(*raced)) }</h2>
                    { segmented(text.vertical_axis(), &measures, *measure, setter(&measure)) }
                </div>
                { results::chart(&laps, *measure, text) }
            }
            { results::table(&laps, text) }
        </section>
    }
}

/// The share of laps that are run, or that a dropped method will never run.
fn progress(laps: &[Lap]) -> f64 {
    let settled = |lap: &Lap| 1 + if lap.dropped { ROUNDS.end() - lap.size.ilog2() } else { 0 };
    f64::from(laps.iter().map(settled).sum::<u32>()) / (ROUNDS.count() * Method::ALL.len()) as f64
}
