//! What the solver makes of a position whose hands are all known.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::text::{Text, use_text};
use crate::core::doudizhu::coach::puzzle::{Setup, Survey};
use crate::ui::doudizhu::board::play_order;
use crate::ui::doudizhu::coach::endgame_href;
use crate::ui::kit::cards::fan;
use crate::ui::kit::job::{Status, explain, use_job};
use crate::ui::kit::widgets::{Button, Icon, Look, progress_bar};
use crate::worker::puzzles::Solve;

/// The most winning turns that are drawn.
const SHOWN: usize = 12;
/// The solver waits so long for another card to be entered.
const PAUSE_MS: u32 = 150;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Setup,
    /// The table takes no handicap.
    pub playable: bool,
}

/// Give it the endgame as its key, so that no verdict outlives its cards.
#[component]
pub fn Solved(&Props { setup, playable }: &Props) -> Html {
    let (text, job) = (use_text(), use_job::<Solve>());
    let (starting, stopping) = (job.clone(), job.clone());
    let start = Callback::from(move |()| starting.start(&Solve(*setup.endgame())));
    use_memo((), |()| {
        let start = start.clone();
        Timeout::new(PAUSE_MS, move || start.emit(()))
    });
    let searched = job.output().filter(|_| job.status() == Status::Done).or(job.progress());
    let (nodes, survey) =
        searched.map(|searched| (searched.nodes, searched.found.clone())).unwrap_or_default();
    let running = job.status() == Status::Running;
    html! {
        <>
            <div class="stack" role="status">
                if let Status::Failed(failure) = job.status() {
                    <p class="notice notice-error">{ explain(failure, text.0) }</p>
                } else if job.status() != Status::Idle {
                    { findings(&setup, &survey, running, text) }
                }
            </div>
            if running {
                <p class="muted">{ text.coach().searching(nodes) }</p>
                { progress_bar(text.solve(), survey.settled as f64 / survey.options.max(1) as f64) }
            }
            <div class="review-buttons">
                if running {
                    <Button label={text.coach().stop()} icon={Icon::Stop} onclick={move |_| stopping.stop()} />
                } else if matches!(job.status(), Status::Stopped | Status::Failed(_)) {
                    <Button label={text.solve()} look={Look::Primary} onclick={start.reform(|_| ())} />
                }
                if playable {
                    <a class={Look::Secondary.class()} href={endgame_href(&setup)}>{ text.play_it() }</a>
                }
            </div>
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
                <div class="cluster analyse-cards felt">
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
