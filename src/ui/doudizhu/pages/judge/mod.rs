//! The judge: what two sets of cards are, whether the second beats the first, and why.

mod play;
mod state;
mod text;

use state::{Action, Entry, Slot, State};
pub use text::Text;
use text::use_text;
use yew::prelude::*;

use crate::core::doudizhu::judge::{Verdict, beyond_one_deck};
use crate::core::doudizhu::{Card, Cards, Counts, Deal, Rank, Wild, reading};
use crate::platform::{self, address};
use crate::ui::doudizhu::typed_cards;
use crate::ui::kit::cards::Face;
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Button, Frame, Icon, Look, labelled, segmented, select, warn};

/// The keys of the two plays in the page's address.
const QUERY: [&str; 2] = ["last", "reply"];
const WILD_KEY: &str = "wild";
const READING_KEY: &str = "reading";

const EXAMPLES: [[&str; 2]; 5] = [
    ["QQQ5", "KKK3"],
    ["34567", "456789"],
    ["10JQKA", "JQKA2"],
    ["333344", "5555"],
    ["33344455", "555666777888"],
];

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Draws the check of a student's program, given both plays if they can be read.
    pub check: Callback<Option<[Counts; 2]>, Html>,
}

#[component]
pub fn Page(props: &Props) -> Html {
    let text = use_text();
    let state = use_reducer(|| State {
        entries: QUERY.map(|key| Entry::typed(address::query(key).unwrap_or_default())),
        deal: Deal::random(&mut platform::random()),
        picking: Slot::Last,
        wild: linked_wild(text),
        reading: address::token(READING_KEY).and_then(|index| index.parse().ok()).unwrap_or(0),
    });
    use_effect_with((state.entries.clone(), state.wild, state.reading), |(entries, wild, index)| {
        let wild = reading::write(wild.ranks().collect()).replace(' ', "");
        let index = if *index == 0 { String::new() } else { index.to_string() };
        let pairs = QUERY.into_iter().zip(entries).map(|(key, entry)| (key, entry.text.as_str()));
        let pairs = pairs.chain([(WILD_KEY, wild.as_str()), (READING_KEY, index.as_str())]);
        address::replace_query(&pairs.filter(|(_, typed)| !typed.is_empty()).collect::<Vec<_>>());
    });
    let dispatcher = state.dispatcher();
    let send = Callback::from(move |action| dispatcher.dispatch(action));
    let verdict = state.cards().map(|cards| Verdict::with_wild(state.wild, cards, state.reading));
    let shortage = state.cards().and_then(beyond_one_deck).map(|(rank, count)| {
        let note = text.beyond_one_deck(text.words().cards().rank(rank), count, Counts::DECK.count(rank));
        html! { <p class="notice" role="note">{ note }</p> }
    });
    html! {
        <Frame title={text.title()} back={Route::Doudizhu} class="judge">
            { banner(&state, verdict, text) }
            <div class="judge-sheet">
                <section class="panel stack judge-plays">
                    { play::view(&state, Slot::Last, verdict, &send, text) }
                    { play::view(&state, Slot::Reply, verdict, &send, text) }
                    { shortage }
                    { wild_choice(state.wild, &send, text) }
                    <p class="muted">{ text.syntax() }</p>
                    <div class="cluster">
                        <Button label={text.swap()} icon={Icon::Shuffle} onclick={send.reform(|_| Action::Swap)} />
                        <Button label={text.clear()} icon={Icon::Trash} onclick={send.reform(|_| Action::Fill(Default::default()))} />
                        <a class="button button-quiet" href={Route::Rules.href()}>{ text.rules() }</a>
                    </div>
                </section>
                { deal(&state, &send, text) }
                <section class="panel stack judge-examples">
                    <h2>{ text.examples() }</h2>
                    <div class="cluster">
                        for example in EXAMPLES {
                            <Button label={example.join(" → ")} onclick={send.reform(move |_| Action::Fill(example.map(String::from)))} />
                        }
                    </div>
                </section>
                <div class="judge-check">{ props.check.emit(state.cards()) }</div>
            </div>
        </Frame>
    }
}

/// The wild rank that the page's address names.
fn linked_wild(text: Text) -> Wild {
    let Some(name) = address::token(WILD_KEY) else { return Wild::NONE };
    let named = reading::read(&name).ok().and_then(|ranks| Wild::of(ranks.iter()).ok());
    named.unwrap_or_else(|| {
        warn(text.bad_wild());
        Wild::NONE
    })
}

/// A list of ranks, and once one is chosen, another for 天地癞子.
fn wild_choice(chosen: Wild, send: &Callback<Action>, text: Text) -> Html {
    let choice = |label, place: usize| {
        let before = chosen.first(place);
        let after = chosen.ranks().skip(place + 1);
        let with = |rank: Rank| {
            let ranks = before.ranks().chain([rank]).chain(after.clone().filter(|&later| later != rank));
            Some((Wild::of(ranks).ok()?, text.words().cards().rank(rank).into()))
        };
        let options = std::iter::once((before, text.no_wild().into())).chain(Rank::all().filter_map(with));
        select(label, options.collect(), chosen, &send.reform(Action::Wild))
    };
    html! {
        <>
            { choice(text.wild(), 0) }
            if chosen != Wild::NONE {
                { choice(text.second_wild(), 1) }
            }
        </>
    }
}

fn banner(state: &State, verdict: Option<Verdict>, text: Text) -> Html {
    let (beats, reason) = match verdict {
        _ if state.entries.iter().all(|entry| entry.text.is_empty()) => (None, text.prompt().to_owned()),
        Some(verdict) => (Some(verdict.beats()), text.reason(verdict, state.wild)),
        None => (None, typed_cards::Text(text.0).mend_first().to_owned()),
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
                data-slot={slot.map(|slot| text.slot(slot))} onclick={send.reform(move |_| Action::Pick(card))}>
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
    let slots = [Slot::Last, Slot::Reply].map(|slot| (slot, text.slot(slot)));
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
