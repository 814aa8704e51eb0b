//! The sheet that holds a review: its overview, or the analysis of one step.

use yew::prelude::*;

use super::explorer::Explorer;
use super::parts::grade_tag;
use super::{Reviewing, Text, chart, opening, point, summary};
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Button, Icon, Look, back_link, icon_button, segmented};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Overview,
    Steps,
}

/// Where the sheet stands, and what it can ask of the replay around it.
pub struct Sheet {
    pub tab: Tab,
    pub step: usize,
    /// `None` closes the sheet.
    pub ontab: Callback<Option<Tab>>,
    pub onseek: Callback<usize>,
    /// Seeks, and brings the table into view.
    pub onshow: Callback<usize>,
}

pub fn panel(reviewing: &Reviewing, sheet: &Sheet, text: Text) -> Html {
    let tabs = [(Tab::Overview, text.overview()), (Tab::Steps, text.by_step())];
    let body = match sheet.tab {
        Tab::Overview => overview(reviewing, sheet, text),
        Tab::Steps => steps(reviewing, sheet, text),
    };
    html! {
        <aside class="review paper" aria-label={text.title()}>
            <header class="review-header on-dark">
                { back_link(&Route::Doudizhu, text.0) }
                <h2 class="visually-hidden">{ text.title() }</h2>
                { segmented(text.title(), &tabs, sheet.tab, sheet.ontab.reform(Some)) }
                <Button label={text.to_replay()} look={Look::Quiet} onclick={sheet.ontab.reform(|_| None)} />
            </header>
            { for [html! { <div key={sheet.tab as u8} class="review-body" tabindex="0">{ body }</div> }] }
        </aside>
    }
}

fn overview(reviewing: &Reviewing, sheet: &Sheet, text: Text) -> Html {
    let Reviewing { subject, review, .. } = reviewing;
    let points = (1..).zip(review.turning_points()).filter(|_| reviewing.is_done());
    html! {
        <>
            <div class="stack">
                <section class="panel stack">
                    <div class="stack review-summary" role="status">{ summary::summary(reviewing, text) }</div>
                    <div class="review-chart">
                        <h3>{ text.chart() }</h3>
                        { chart::full(reviewing, &sheet.onshow, text) }
                    </div>
                </section>
                for (number, found) in points {
                    { point::turning_point(subject, number, found, found.step == sheet.step, &sheet.onshow, text) }
                }
            </div>
            <div class="stack">
                if reviewing.is_done() && review.choices > 0 {
                    { point::highlight(subject, review.highlight(&subject.record), text) }
                }
                { opening::plan(subject, review, text) }
                { opening::calls(&review.calls, text) }
                <p class="muted">{ text.method() }</p>
            </div>
        </>
    }
}

fn steps(reviewing: &Reviewing, &Sheet { step, ref onseek, .. }: &Sheet, text: Text) -> Html {
    let subject = &reviewing.subject;
    let events = subject.record.events();
    let mut turns = (0..events.len()).filter(|&step| events[step].action.turn().is_some());
    let seek = |to: Option<usize>| to.map(|to| onseek.reform(move |_| to));
    let tricks = subject.record.game_after(step).tricks().copied().filter(|tricks| tricks.winner().is_none());
    let mover = tricks.map(|tricks| text.turn_of(text.who(tricks.turn(), subject.seat, &tricks)));
    html! {
        <>
            <section class="panel stack">
                <div class="review-stepper">
                    { icon_button(Icon::Back, text.earlier(), seek(turns.clone().rfind(|&turn| turn < step))) }
                    <h3>{ text.step(step) }{ mover.map(|mover| format!(" · {mover}")) }</h3>
                    { icon_button(Icon::Forward, text.later(), seek(turns.find(|&turn| turn > step))) }
                </div>
                <Explorer subject={subject.clone()} {step} />
            </section>
            <section class="panel stack" aria-label={text.your_choices()}>
                <h2>{ text.your_choices() }</h2>
                <div class="review-choices">
                    for decision in &reviewing.review.decisions {
                        <button type="button" aria-pressed={(decision.step == step).to_string()} onclick={seek(Some(decision.step))}>
                            <small>{ text.step(decision.step) }</small>
                            <span>{ text.turn(decision.assessed.played) }</span>
                            { grade_tag(decision.assessed.grade, text) }
                        </button>
                    }
                </div>
                <p class="muted">{ text.method() }</p>
            </section>
        </>
    }
}
