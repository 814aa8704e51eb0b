//! The race of the four methods.

mod results;
mod text;

use std::rc::Rc;

use yew::prelude::*;

use self::results::Measure;
use self::text::use_text;
use crate::core::lab::Shape as _;
use crate::core::missiles::race::Lap;
use crate::core::missiles::{Method, Shape};
use crate::platform::file::download;
use crate::ui::kit::job::{Status, explain, use_job};
use crate::ui::kit::widgets::{Button, Icon, Look, labelled, progress_bar, segmented};
use crate::ui::labs::frame::{grouped, setter};
use crate::worker::missiles::{Race, Solution};

const BUDGETS: [(u32, &str); 3] = [(1, "1 s"), (3, "3 s"), (10, "10 s")];

/// With this many heights or more, the user's own are what is raced unless a shape is chosen.
const MIN_TELLING: usize = 64;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The page's heights, if they could be read.
    pub own: Option<Rc<Solution>>,
}

#[component]
pub fn RacePanel(Props { own }: &Props) -> Html {
    let text = use_text();
    let page = super::text::Text(text.0);
    let job = use_job::<Race>();
    let own = own.clone().filter(|own| own.heights.values.len() > 1);
    let chosen = use_state(|| None::<Option<Shape>>);
    // No shape stands for the user's own heights.
    let shape = match (*chosen, &own) {
        (Some(Some(shape)), _) => Some(shape),
        (chosen, Some(own)) if chosen.is_some() || own.heights.values.len() >= MIN_TELLING => None,
        _ => Some(Method::WORST_INPUT),
    };
    let raced = use_state(|| (shape, Vec::new()));
    let (raced_shape, sizes) = &*raced;
    let seconds = use_state(|| BUDGETS[1].0);
    let measure = use_state(|| Measure::Time);
    let laps = job.progress().unwrap_or_default();
    let running = job.status() == Status::Running;

    let budget_ms = f64::from(*seconds) * 1000.0;
    let (label, icon) = if running { (text.stop(), Icon::Stop) } else { (text.start(), Icon::Play) };
    let onclick = {
        let (job, raced, own) = (job.clone(), raced.setter(), own.clone());
        move |_| {
            if running {
                return job.stop();
            }
            let own = own.as_ref().filter(|_| shape.is_none()).map(|own| own.heights.values.clone());
            let race = Race { shape, own: own.unwrap_or_default(), budget_ms };
            raced.set((shape, race.course().sizes()));
            job.start(&race);
        }
    };
    let export = {
        let (laps, raced) = (Rc::clone(&laps), *raced_shape);
        move |_| download("missiles-race.csv", results::csv(raced, &laps))
    };
    let status = match job.status() {
        Status::Idle => "",
        Status::Running => text.running(),
        Status::Done => text.finished(),
        Status::Stopped => text.stopped(),
        Status::Failed(failure) => explain(failure, text.0),
    };
    let name = |shape: Option<Shape>| shape.map_or(text.own(), |shape| page.shape(shape));
    let shapes = own.iter().map(|_| None).chain(Shape::NAMED.iter().map(|&(shape, _)| Some(shape)));
    let shapes: Vec<_> = shapes.map(|shape| (shape, name(shape))).collect();
    let measures = [Measure::Time, Measure::Comparisons].map(|measure| (measure, text.measure(measure)));
    html! {
        <section class="panel stack">
            <p class="muted">{ text.about() }</p>
            <div class="missiles-courses">{ segmented(text.input(), &shapes, shape, setter(&chosen).reform(Some)) }</div>
            if let (None, Some(own)) = (shape, &own) {
                <p class="muted">{ text.about_own(&grouped(own.heights.values.len())) }</p>
            }
            { labelled(text.budget(), segmented(text.budget(), &BUDGETS, *seconds, setter(&seconds))) }
            <div class="cluster">
                <Button {label} {icon} look={Look::Primary} {onclick} />
                <Button label={text.export()} icon={Icon::Download} disabled={laps.is_empty()} onclick={export} />
                <span class="muted" role="status">{ status }</span>
            </div>
            if running {
                { progress_bar(text.progress(), progress(&laps, sizes)) }
            }
            if !laps.is_empty() {
                <div class="labelled">
                    <h2>{ raced_shape.map_or(text.own().into(), |shape| text.raced(page.shape(shape))) }</h2>
                    { segmented(text.vertical_axis(), &measures, *measure, setter(&measure)) }
                </div>
                { results::chart(&laps, sizes, *measure, text) }
            }
            { results::table(&laps, text) }
        </section>
    }
}

/// The share of laps that are run, or that a dropped method will never run.
fn progress(laps: &[Lap], sizes: &[u32]) -> f64 {
    let settled =
        |lap: &Lap| if lap.dropped { sizes.iter().filter(|&&size| size >= lap.size).count() } else { 1 };
    laps.iter().map(settled).sum::<usize>() as f64 / (sizes.len() * Method::ALL.len()).max(1) as f64
}
