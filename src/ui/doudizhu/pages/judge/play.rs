//! One of the two plays: its field, its cards, and what they can be.

use yew::prelude::*;

use super::state::{Action, Slot, State};
use super::text::Text;
use crate::core::doudizhu::judge::Verdict;
use crate::core::doudizhu::reading::{Cause, ReadError, respell};
use crate::core::doudizhu::{Counts, Play};
use crate::ui::doudizhu::board::plain_order;
use crate::ui::doudizhu::typed_cards;
use crate::ui::kit::cards::fan;
use crate::ui::kit::widgets::{Button, Fault, Icon, Look, TextField, doubt_choice};

pub fn view(
    state: &State,
    slot: Slot,
    verdict: Option<Verdict>,
    send: &Callback<Action>,
    text: Text,
) -> Html {
    let entry = state.entry(slot);
    let read = entry.read();
    let fault = read.as_ref().err().map(|error| Fault {
        message: typed_cards::Text(text.0).fault(error),
        place: Some(error.place.clone()),
    });
    let choice = match read.clone() {
        Err(ReadError { place, cause: Cause::Doubt(doubt) }) => {
            let typed = entry.text.clone();
            let onchoose = send.reform(move |meant| Action::Type(slot, respell(&typed, &place, meant)));
            Some(doubt_choice(doubt, |cards| text.meaning(cards), &onchoose))
        }
        _ => None,
    };
    let shown = read.ok().map(|cards| {
        let readings = state.wild.readings(cards);
        let chosen = match slot {
            Slot::Last => readings.get(state.reading).copied(),
            Slot::Reply => verdict.and_then(Verdict::winner),
        };
        let chosen = chosen.or(readings.first().copied());
        let kind = match chosen {
            Some(play) => text.play(play),
            None if cards.is_empty() => text.words().pass(),
            None => text.invalid(),
        };
        let invalid = (chosen.is_none() && cards != Counts::EMPTY).then_some("judge-invalid");
        html! {
            <>
                <div class="judge-felt felt">
                    { (!cards.is_empty()).then(|| fan(&plain_order(entry.cards(cards)), text.words().cards())) }
                    <b class={classes!("judge-kind", invalid)}>{ kind }</b>
                </div>
                if readings.len() > 1 || readings.iter().any(|play| play.plain() != cards) {
                    { list(&readings, slot, state, verdict, send, text) }
                }
            </>
        }
    });
    html! {
        <div class="judge-play">
            <TextField label={text.slot(slot)} value={entry.text.clone()} {fault}
                oninput={send.reform(move |typed| Action::Type(slot, typed))} />
            { choice.or(shown) }
            if let Some(both) = entry.as_both() {
                <Button label={text.read_as_both()} look={Look::Secondary} onclick={send.reform(move |_| Action::Fill(both.clone()))} />
            }
        </div>
    }
}

/// The last play's readings are a choice. Of the reply's, those that win are ticked.
fn list(
    readings: &[Play],
    slot: Slot,
    state: &State,
    verdict: Option<Verdict>,
    send: &Callback<Action>,
    text: Text,
) -> Html {
    let to_beat = state.cards().and_then(|[last, _]| state.wild.readings(last).get(state.reading).copied());
    let item = |(index, &play): (usize, &Play)| {
        let ranks = play.parts().into_iter().map(|(own, meant)| {
            let name = text.words().cards().rank(meant);
            if state.wild.is(own) {
                html! { <mark>{ name }</mark> }
            } else {
                html! { <span>{ name }</span> }
            }
        });
        let face = html! { <><b>{ text.play(play) }</b>{ for ranks }</> };
        let wins = verdict.is_some_and(Verdict::beats) && play.over(to_beat).is_ok();
        match slot {
            Slot::Last => html! {
                <button type="button" aria-pressed={(index == state.reading).to_string()}
                    onclick={send.reform(move |_| Action::Read(index))}>{ face }</button>
            },
            Slot::Reply => html! {
                <p class={classes!(wins.then_some("judge-wins"))}>
                    { face }if wins { <i role="img" aria-label={text.beats()}>{ Icon::Check.view() }</i> }
                </p>
            },
        }
    };
    let name = if slot == Slot::Last { text.read_last_as() } else { text.readings() };
    html! {
        <div class="judge-readings" role="group" aria-label={name}>
            <span class="muted">{ name }</span>
            { for readings.iter().enumerate().map(item) }
        </div>
    }
}
