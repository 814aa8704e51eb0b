//! What the solver makes of the typed endgame.

use yew::prelude::*;

use crate::core::doudizhu::coach::puzzle::{Setup, Survey};
use crate::ui::doudizhu::board::play_order;
use crate::ui::doudizhu::pages::puzzles::play_href;
use crate::ui::doudizhu::pages::puzzles::text::{Text, use_text};
use crate::ui::kit::cards::fan;
use crate::ui::kit::job::{Status, explain, use_job};
use crate::ui::kit::widgets::{Button, Icon, Look, progress_bar};
use crate::worker::puzzles::Solve;

/// The most winning turns that are drawn.
const SHOWN: usize = 12;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Setup,
}

/// Give it the endgame as its key, so that no verdict outlives its cards.
#[component]
pub fn Verdict(&Props { setup }: &Props) -> Html {
    let (text, job) = (use_text(), use_job::<Solve>());
    let (starting, stopping) = (job.clone(), job.clone());
    let searched = job.output().filter(|_| job.status() == Status::Done).or(job.progress());
    let (nodes, survey) =
        searched.map(|searched| (searched.nodes, searched.found.clone())).unwrap_or_default();
    let running = job.status() == Status::Running;
    html! {
        <>
            <div class="editor-buttons">
                if running {
                    <Button label={text.stop()} icon={Icon::Stop} onclick={move |_| stopping.stop()} />
                } else {
                    <Button label={text.solve()} look={Look::Primary} onclick={move |_| starting.start(&Solve(*setup.endgame()))} />
                }
                <a class={Look::Secondary.class()} href={play_href(&setup)}>{ text.play_it() }</a>
            </div>
            <div class="stack" role="status">
                if let Status::Failed(failure) = job.status() {
                    <p class="notice notice-error">{ explain(failure, text.0) }</p>
                } else if job.status() != Status::Idle {
                    { findings(&setup, &survey, running, text) }
                }
            </div>
            if running {
                <p class="muted">{ text.searching(nodes) }</p>
                { progress_bar(text.solve(), survey.settled as f64 / survey.options.max(1) as f64) }
            }
        </>
    }
}

fn findings(setup: &Setup, survey: &Survey, running: bool, text: Text) -> Html {
    let (endgame, words) = (setup.endgame(), text.words());
    let ours = endgame.same_side(endgame.turn(), setup.player());
    let headline = match survey.wins().map(|wins| wins == ours) {
        Some(true) => text.can_win(),
        Some(false) => text.cannot_win(),
        None if running => return Html::default(),
        None => text.unknown(),
    };
    let (hand, count) = (setup.cards().0[endgame.turn()], survey.winning.len());
    html! {
        <>
            <h3>{ headline }</h3>
            if count > 0 {
                <p class="muted">{ if survey.is_complete() { text.winning_turns(count) } else { text.winning_so_far(count) } }</p>
                <div class="cluster editor-cards felt">
                    for turn in survey.winning.iter().take(SHOWN) {
                        if let Some(play) = turn {
                            { fan(&play_order(hand.pick(play.cards()), *play), words.cards()) }
                        } else {
                            <span class="move-words">{ words.pass() }</span>
                        }
                    }
                    { (count > SHOWN).then_some("…") }
                </div>
            }
        </>
    }
}
