//! The judge: what two sets of cards are, whether the second beats the first, and why.

mod state;
mod text;

use state::{Action, Entry, Slot, State};
pub use text::Text;
use text::use_text;
use yew::prelude::*;

use crate::core::doudizhu::judge::{Reading, Verdict};
use crate::core::doudizhu::{Card, Cards, Deal};
use crate::platform::{self, address};
use crate::ui::doudizhu::board::plain_order;
use crate::ui::kit::cards::{Face, fan};
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Button, Fault, Frame, Icon, Look, TextField, labelled, segmented};

/// The keys of the two plays in the page's address.
const QUERY: [&str; 2] = ["last", "reply"];

const EXAMPLES: [[&str; 2]; 5] = [
    ["QQQ5", "KKK3"],
    ["34567", "456789"],
    ["10JQKA", "JQKA2"],
    ["333344", "5555"],
    ["33344455", "555666777888"],
];

#[component]
pub fn Page() -> Html {
    let text = use_text();
    let state = use_reducer(|| State {
        entries: QUERY.map(|key| Entry::typed(address::query(key).unwrap_or_default())),
        deal: Deal::random(&mut platform::random()),
        picking: Slot::Last,
    });
    use_effect_with(state.entries.clone(), |entries| {
        let pairs = QUERY.into_iter().zip(entries).map(|(key, entry)| (key, entry.text.as_str()));
        address::replace_query(&pairs.filter(|(_, typed)| !typed.is_empty()).collect::<Vec<_>>());
    });
    let dispatcher = state.dispatcher();
    let send = Callback::from(move |action| dispatcher.dispatch(action));
    html! {
        <Frame title={text.title()} back={Route::Doudizhu} class="judge">
            <section class="panel stack judge-plays">
                { play(&state, Slot::Last, &send, text) }
                { play(&state, Slot::Reply, &send, text) }
                <p class="muted">{ text.syntax() }</p>
                <div class="cluster">
                    <Button label={text.swap()} icon={Icon::Shuffle} onclick={send.reform(|_| Action::Swap)} />
                    <Button label={text.clear()} icon={Icon::Trash} onclick={send.reform(|_| Action::Fill(["", ""]))} />
                    <a class="button button-quiet" href={Route::Rules.href()}>{ text.rules() }</a>
                </div>
            </section>
            { deal(&state, &send, text) }
            <section class="panel stack judge-examples">
                <h2>{ text.examples() }</h2>
                <div class="cluster">
                    for example in EXAMPLES {
                        <Button label={example.join(" → ")} onclick={send.reform(move |_| Action::Fill(example))} />
                    }
                </div>
            </section>
            { verdict(&state, text) }
        </Frame>
    }
}

fn slot_name(slot: Slot, text: Text) -> &'static str {
    if slot == Slot::Last { text.last() } else { text.reply() }
}

fn play(state: &State, slot: Slot, send: &Callback<Action>, text: Text) -> Html {
    let entry = state.entry(slot);
    let read = entry.read();
    let fault = read
        .as_ref()
        .err()
        .map(|error| Fault { message: text.fault(error), place: Some(error.place.clone()) });
    html! {
        <div class="judge-play">
            <TextField label={slot_name(slot, text)} value={entry.text.clone()} {fault}
                oninput={send.reform(move |typed| Action::Type(slot, typed))} />
            if let Ok(hand) = read {
                <div class="judge-felt felt">
                    { (!hand.is_empty()).then(|| fan(&plain_order(entry.cards(hand)), text.words().cards())) }
                    <b class={classes!("judge-kind", (Reading::of(hand) == Reading::Invalid).then_some("judge-invalid"))}>
                        { text.reading(Reading::of(hand)) }
                    </b>
                </div>
            }
        </div>
    }
}

fn verdict(state: &State, text: Text) -> Html {
    let (beats, reason) = match state.entries.each_ref().map(Entry::read) {
        _ if state.entries.iter().all(|entry| entry.text.is_empty()) => (None, text.prompt().to_owned()),
        [Ok(last), Ok(reply)] => (Some(Verdict::of(last, reply).beats()), text.reason(last, reply)),
        _ => (None, text.mend_first().to_owned()),
    };
    let headline = beats.map(|beats| {
        let (icon, words) =
            if beats { (Icon::Check, text.beats()) } else { (Icon::Close, text.does_not_beat()) };
        html! { <strong>{ icon.view() }{ words }</strong> }
    });
    html! {
        <p class="judge-verdict" role="status" data-beats={beats.map(|beats| beats.to_string())}>
            { headline }<span>{ reason }</span>
        </p>
    }
}

fn deal(state: &State, send: &Callback<Action>, text: Text) -> Html {
    let card = |card: Card| {
        let slot = state.slot_of(card);
        html! {
            <button type="button" aria-label={text.words().cards().card(card)} aria-pressed={slot.is_some().to_string()}
                data-slot={slot.map(|slot| slot_name(slot, text))} onclick={send.reform(move |_| Action::Pick(card))}>
                { Face::from(card).view() }
            </button>
        }
    };
    let pile = |(name, cards): (String, Cards)| {
        html! {
            <div role="group" aria-label={name.clone()}>
                <h3>{ name }</h3>
                <div class="judge-pile">{ for cards.iter().rev().map(card) }</div>
            </div>
        }
    };
    let hands = (1..).map(|number| text.player(number)).zip(state.deal.hands().0);
    let slots = [Slot::Last, Slot::Reply].map(|slot| (slot, slot_name(slot, text)));
    let redeal = send.reform(|_| Action::Deal(Deal::random(&mut platform::random())));
    html! {
        <section class="panel stack judge-deal felt">
            <div class="labelled">
                <h2>{ text.deal_title() }</h2>
                <Button label={text.deal()} look={Look::Primary} icon={Icon::Refresh} onclick={redeal} />
            </div>
            { labelled(text.pick_for(), segmented(text.pick_for(), &slots, state.picking, send.reform(Action::PickFor))) }
            { for hands.chain([(text.bottom().to_owned(), state.deal.bottom())]).map(pile) }
        </section>
    }
}
