//! "What usually happens?": many shuffles of the same cards, played in a worker.

use std::rc::Rc;

use yew::prelude::*;

use super::text::{Text, use_text};
use super::{MAX_PLAYS, Shared};
use crate::core::fishing::{Deal, Histogram, Kitten, Summary};
use crate::platform::random_seed;
use crate::ui::kit::chart::{Axis, Chart, Ink};
use crate::ui::kit::job::{Status, explain, use_job};
use crate::ui::kit::widgets::{Button, Icon, Look, progress_bar};
use crate::ui::labs::frame::{keep, kept};
use crate::worker::fishing::Simulate;

const DEALS: u32 = 100_000;
/// Where the counts are kept while the game is in view.
const KEY: &str = "fishing-survey";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub deal: Rc<Deal>,
}

#[component]
pub fn Survey(Props { deal }: &Props) -> Html {
    let text = use_text();
    let job = use_job::<Simulate>();
    let status = job.status();
    let running = status == Status::Running;
    let summary = if status == Status::Done { job.output() } else { job.progress() };
    let left = || kept::<(Rc<Deal>, Rc<Summary>)>(KEY).filter(|(of, _)| of == deal && status == Status::Idle);
    let summary = summary.or_else(|| Some(left()?.1));
    summary.iter().for_each(|summary| keep(KEY, (Rc::clone(deal), Rc::clone(summary))));
    let played = summary.as_ref().map_or(0, |summary| summary.deals);
    let cards = deal.cards().len();
    let deal = Rc::clone(deal);
    let onclick = move |_| {
        if running {
            job.stop();
        } else {
            job.start(&Simulate {
                deal: Deal::clone(&deal),
                deals: DEALS,
                max_plays: MAX_PLAYS,
                seed: random_seed(),
            });
        }
    };
    let (label, icon) = if running { (text.stop(), Icon::Stop) } else { (text.simulate(), Icon::Chart) };
    let report = match status {
        Status::Idle if played == 0 => String::new(),
        Status::Idle | Status::Running | Status::Done => text.played(played),
        Status::Stopped => text.stopped(played),
        Status::Failed(failure) => explain(failure, text.0).into(),
    };
    html! {
        <section class="panel stack fishing-survey">
            <h2>{ text.survey() }</h2>
            <p>{ text.survey_note(cards) }</p>
            <div class="cluster">
                <Button {label} {icon} look={Look::Secondary} {onclick} />
                <span class="muted" role="status" aria-busy={running.to_string()}>{ report }</span>
            </div>
            if running {
                { progress_bar(text.progress(), f64::from(played) / f64::from(DEALS)) }
            }
            if let Some(summary) = summary {
                { shares(&summary, text) }
                { summary.lengths.as_ref().map(|lengths| histogram(lengths, text)) }
            }
        </section>
    }
}

/// Only none is 0.00%, and only all is 100.00%.
fn percent(part: u32, whole: u32) -> String {
    let exact = 100.0 * f64::from(part) / f64::from(whole.max(1));
    format!("{:.2}%", if part == 0 || part == whole { exact } else { exact.clamp(0.01, 99.99) })
}

fn shares(summary: &Summary, text: Text) -> Html {
    let shared = Shared(text.0);
    let wins = Kitten::BOTH.map(|kitten| (text.wins(shared.name(kitten)), summary.wins[kitten]));
    let endless = (text.endless().into(), summary.endless);
    let undecided = (summary.undecided > 0).then(|| (shared.undecided().into(), summary.undecided));
    html! {
        <dl class="fishing-shares">
            for (name, count) in wins.into_iter().chain([endless]).chain(undecided) {
                <div>
                    <dt>{ name }</dt>
                    <dd><strong>{ percent(count, summary.deals) }</strong></dd>
                    <dd class="muted">{ text.deals(count) }</dd>
                </div>
            }
        </dl>
    }
}

fn histogram(lengths: &Histogram, text: Text) -> Html {
    let width = f64::from(lengths.bar_width);
    let bars: Vec<_> = (0..)
        .zip(&lengths.bars)
        .map(|(bar, &count)| ((f64::from(bar) + 0.5) * width, f64::from(count)))
        .collect();
    let tallest = lengths.bars.iter().copied().max().unwrap_or(0);
    let chart = Chart {
        x: Axis::counting(0.0, bars.len() as f64 * width).titled(text.plays_axis()),
        y: Axis::counting(0.0, f64::from(tallest)).titled(text.deals_axis()),
    };
    html! {
        <>
            <h3>{ text.lengths() }</h3>
            { chart.view(text.lengths().into(), chart.bars(Ink::Jade, &bars, 0.85 * width), Html::default()) }
            <p class="muted">{ text.spread(lengths.median, lengths.longest) }</p>
        </>
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_share_is_never_rounded_to_none_or_all() {
        let shares = [0, 1, 99_999, 100_000].map(|part| super::percent(part, 100_000));
        assert_eq!(shares, ["0.00%", "0.01%", "99.99%", "100.00%"]);
    }
}
