//! The lesson: the same deal, one queue or stack operation at a time.

mod board;
mod survey;
mod text;
mod timeline;

use std::rc::Rc;

use board::Board;
use survey::Survey;
use text::{Text, use_text};
use yew::prelude::*;

use super::text::Text as Shared;
use super::{Action, MAX_PLAYS, SavedGame, View, link};
use crate::core::fishing::{Deal, Deck, Ending, Operation, Step, Trace};
use crate::ui::kit::player::{Controls, listing, use_player};
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Button, CopyButton, Icon, Look, ShareButton};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub game: SavedGame,
    pub act: Callback<Action>,
}

#[component]
pub(super) fn Lesson(Props { game, act }: &Props) -> Html {
    let text = use_text();
    let shared = Shared(text.0);
    let trace = use_memo(Rc::clone(&game.deal), |deal| Trace::new(deal, MAX_PLAYS));
    let chart = use_memo(Rc::clone(&game.deal), |deal| timeline::chart(&trace, deal.cards().len()));
    let player = use_player(Rc::clone(&game.deal), trace.steps());
    // A game in progress is taken up where it stands.
    let resumed = (game.plays < trace.ending().plays).then(|| trace.steps_after(game.plays));
    use_effect_with(resumed, {
        let player = player.clone();
        move |step| player.seek(step.unwrap_or(0))
    });

    let frame = trace.frame(player.step());
    let (heading, mut caption) = match frame.step {
        Some(step) => (text.play_number(frame.plays, shared.name(step.play.kitten)), describe(step, text)),
        None => (text.before_play().into(), text.opening().into()),
    };
    if player.step() == trace.steps() {
        caption = format!("{caption} {}", shared.ending(trace.ending()).0);
    }
    let code: Vec<_> = text.code().lines().collect();
    let line = frame.step.map_or(0, |step| line_of(step.operation));
    let flight_ms = player.stepped().then(|| player.step_ms().min(800) / 2);
    html! {
        <>
            <div class="fishing-lesson">
                <section class="panel fishing-watch">
                    <header>
                        <h2>{ heading }</h2>
                        <Button label={shared.new_deal()} icon={Icon::Shuffle} look={Look::Quiet}
                            onclick={act.reform(|_| Action::OpenSetup(true))} />
                    </header>
                    <Board deal={Rc::clone(&game.deal)} {frame} {flight_ms} />
                </section>
                <div class="fishing-dock">
                    <section class="fishing-code" aria-label={text.pseudocode()} ~style={format!("--lit:{line}")}>
                        { listing(&code, Some(line)) }
                    </section>
                    <div class="panel fishing-controls">
                        <Controls {player} caption={AttrValue::from(caption)}>{ Html::clone(&chart) }</Controls>
                    </div>
                </div>
            </div>
            <div class="fishing-findings">
                { result(&game.deal, trace.ending(), text) }
                <Survey deal={Rc::clone(&game.deal)} />
            </div>
        </>
    }
}

/// The line of the pseudocode that does `operation`.
fn line_of(operation: Operation) -> usize {
    match operation {
        Operation::Dequeue => 1,
        Operation::Push => 3,
        Operation::EnqueuePlayed => 5,
        Operation::Pop | Operation::Lift => 7,
        Operation::EnqueueCaught => 8,
    }
}

fn describe(Step { operation, card, play }: Step, text: Text) -> String {
    let (name, label) = (Shared(text.0).name(play.kitten), card.label());
    match operation {
        Operation::Dequeue => text.dequeue(name, label),
        Operation::Push => text.push(label),
        Operation::EnqueuePlayed => text.enqueue_played(name, label),
        Operation::Pop if card.rank == play.card.rank => text.pop_match(label),
        Operation::Pop | Operation::Lift => text.pop(label),
        Operation::EnqueueCaught => text.enqueue_caught(name, label),
    }
}

fn result(deal: &Rc<Deal>, ending: &Ending, text: Text) -> Html {
    let shared = Shared(text.0);
    let (headline, detail) = shared.ending(ending);
    let printout = ending.to_string();
    let (copied, linked) = (printout.clone(), Rc::clone(deal));
    let link = move |()| link::with_query(&linked, View::Learn, |query| Route::Fishing.link(query));
    html! {
        <section class="panel stack">
            <h2>{ text.result() }<span class="muted">{ shared.deck(Deck::of(deal)) }</span></h2>
            <p><strong>{ headline }</strong>{ " " }{ detail }</p>
            <pre class="fishing-printout" lang="zh-CN" tabindex="0">{ printout }</pre>
            <div class="cluster">
                <CopyButton label={text.copy_result()} content={move |()| copied.clone()} />
                <ShareButton label={text.share_deal()} content={link} />
            </div>
        </section>
    }
}
