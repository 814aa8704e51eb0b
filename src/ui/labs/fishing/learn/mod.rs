//! The lesson: the same deal, one queue or stack operation at a time.

mod board;
mod code;
mod survey;
mod text;
mod textbook;
mod timeline;

use std::rc::Rc;

use board::Board;
use survey::Survey;
use text::{Text, use_text};
use yew::prelude::*;

use super::text::Text as Shared;
use super::{Action, MAX_PLAYS, SavedGame, View, link};
use crate::core::fishing::{Deal, Deck, Ending, Format, Rules, Trace};
use crate::ui::kit::player::{Controls, listing, use_player};
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Button, CopyButton, Icon, Look, ShareButton};
use crate::ui::labs::frame::FoldedCheck;
use crate::worker::check::Problem;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub game: SavedGame,
    /// The step to start at.
    pub step: Option<usize>,
    pub act: Callback<Action>,
}

#[component]
pub(super) fn Lesson(Props { game, step, act }: &Props) -> Html {
    let text = use_text();
    let shared = Shared(text.0);
    let trace = use_memo(Rc::clone(&game.deal), |deal| Trace::new(deal, MAX_PLAYS));
    let chart = use_memo(Rc::clone(&game.deal), |deal| timeline::chart(&trace, deal.cards().len()));
    let player = use_player(Rc::clone(&game.deal), trace.steps());
    // A game in progress is taken up where it stands.
    let resumed = || (game.plays < trace.ending().plays).then(|| trace.steps_after(game.plays));
    let first = *use_memo((), |()| step.or_else(resumed).unwrap_or(0));
    use_effect_with((), {
        let player = player.clone();
        move |()| player.seek(first)
    });
    use_effect_with((player.step(), act.clone()), |(step, act)| act.emit(Action::Stepped(*step)));
    let textbook = use_memo((act.clone(), text.0), |(act, _)| textbook::view(&game.deal, act, text));
    let rules = game.deal.rules();

    let frame = trace.frame(player.step());
    let (heading, mut caption) = match frame.step {
        Some(step) => {
            (text.play_number(frame.plays, shared.name(step.play.kitten)), code::describe(step, rules, text))
        }
        None => (text.before_play().into(), text.opening().into()),
    };
    if player.step() == trace.steps() {
        caption = format!("{caption} {}", shared.ending(trace.ending()).0);
    }
    let (code, line) = code::lines(rules, frame.step, text);
    let flight_ms = player.stepped().then(|| player.step_ms().min(800) / 2);
    html! {
        <>
            <div class="fishing-lesson">
                <section class="panel fishing-watch">
                    <header>
                        <h2>
                            { heading }
                            if rules != Rules::PLAIN {
                                <small class="muted">{ shared.rules_are(shared.rules_name(rules)) }</small>
                            }
                        </h2>
                        <Button label={shared.new_deal()} icon={Icon::Shuffle} look={Look::Quiet}
                            onclick={act.reform(|_| Action::OpenSetup(true))} />
                    </header>
                    <Board deal={Rc::clone(&game.deal)} {frame} {flight_ms} />
                </section>
                <section class="fishing-code" aria-label={text.pseudocode()} ~style={format!("--lit:{line}")}>
                    { listing(&code, Some(line)) }
                </section>
                <div class="panel fishing-controls">
                    <Controls {player} caption={AttrValue::from(caption)}>{ Html::clone(&chart) }</Controls>
                </div>
            </div>
            { Html::clone(&textbook) }
            <div class="fishing-findings">
                { result(&game.deal, trace.ending(), text) }
                <Survey deal={Rc::clone(&game.deal)} />
            </div>
            { check(&game.deal) }
        </>
    }
}

/// The check of a student's program, at first in the format that has the deal's rules.
fn check(deal: &Rc<Deal>) -> Html {
    let format = Format::with_rules(deal.rules());
    let deal = Rc::clone(deal);
    let problem = move |format| Problem::Fishing { format, deal: Deal::clone(&deal), max_plays: MAX_PLAYS };
    html! { <FoldedCheck<Format> {format} {problem} /> }
}

fn result(deal: &Rc<Deal>, ending: &Ending, text: Text) -> Html {
    let shared = Shared(text.0);
    let (headline, detail) = shared.ending(ending);
    let printout = Format::with_rules(deal.rules()).output(ending);
    let (copied, linked) = (printout.clone(), Rc::clone(deal));
    let link = move |()| link::with_query(&linked, View::Learn, None, |query| Route::Fishing.link(query));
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
