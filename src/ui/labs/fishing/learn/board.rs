//! Both queues, the stack and the table of ranks, face up.
//!
//! The card that a step moved leaves a gap where it was, and flies in from there. The flight only
//! decorates a picture that is already right, so cutting it short changes nothing.

use std::rc::Rc;

use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::Shared;
use super::text::{Text, use_text};
use crate::core::doudizhu::Suit;
use crate::core::fishing::{Card, Deal, Frame, Kitten, Operation};
use crate::ui::labs::fishing::art::{Mood, ink, portrait, side, suit};

/// A longer queue shows this many cards at each end.
const END_CARDS: usize = 26;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub deal: Rc<Deal>,
    pub frame: Frame,
    /// How long the moved card takes to arrive, if it is to be seen moving.
    pub flight_ms: Option<u32>,
}

#[component]
pub fn Board(Props { deal, frame, flight_ms }: &Props) -> Html {
    let text = use_text();
    let node = use_node_ref();
    use_effect_with((node.clone(), frame.clone(), *flight_ms), |(node, _, flight_ms)| {
        node.cast().map(|board| launch(&board, *flight_ms));
    });
    let held = match (frame.held, frame.step) {
        (Some(card), _) => tile(card, true),
        (None, Some(_)) => gap(),
        (None, None) => html! { <li class="fishing-tile fishing-slot" aria-hidden="true" /> },
    };
    html! {
        <div ref={node} class="fishing-board">
            { queue(frame, Kitten::First, text) }
            <div class="fishing-middle">
                { stack(frame, text) }
                <div class="fishing-held"><h3>{ text.held() }</h3><ol aria-label={text.held()}>{ held }</ol></div>
            </div>
            { queue(frame, Kitten::Second, text) }
            { book(deal, frame, text) }
        </div>
    }
}

/// Sends the moved card from the gap to its place, or puts it there at once.
fn launch(board: &Element, flight_ms: Option<u32>) -> Option<()> {
    let find = |selector| board.query_selector(selector).ok().flatten();
    let moved: HtmlElement = wasm_bindgen::JsCast::unchecked_into(find(".fishing-moved")?);
    moved.style().set_css_text("");
    let flight_ms = flight_ms?;
    let (from, to) = (find(".fishing-gap")?.get_bounding_client_rect(), moved.get_bounding_client_rect());
    let (x, y) = ((from.x() - to.x()) as i32, (from.y() - to.y()) as i32);
    moved.style().set_css_text(&format!("--x:{x}px;--y:{y}px;--fly:fishing-arrive {flight_ms}ms"));
    Some(())
}

fn tile(card: Card, moved: bool) -> Html {
    let red = matches!(suit(card), Suit::Hearts | Suit::Diamonds);
    let class = classes!("fishing-tile", red.then_some("card-red"), moved.then_some("fishing-moved"));
    html! { <li {class}>{ card.label() }</li> }
}

fn gap() -> Html {
    html! { <li class="fishing-tile fishing-slot fishing-gap" aria-hidden="true" /> }
}

/// The tiles of `cards`, of which the last has just `arrived` or not.
fn tiles(cards: &[Card], arrived: bool) -> impl Iterator<Item = Html> {
    cards.iter().enumerate().map(move |(index, &card)| tile(card, arrived && index + 1 == cards.len()))
}

/// A row of tiles between the names of its two ends.
fn row(label: String, ends: [&'static str; 2], tiles: Vec<Html>) -> Html {
    html! {
        <ol class="fishing-row" aria-label={label}>
            <li class="fishing-end">{ ends[0] }</li>
            { tiles }
            <li class="fishing-end">{ ends[1] }</li>
        </ol>
    }
}

fn queue(frame: &Frame, kitten: Kitten, text: Text) -> Html {
    let shared = Shared(text.0);
    let operation = frame.step.filter(|step| step.play.kitten == kitten).map(|step| step.operation);
    let arrived = matches!(operation, Some(Operation::EnqueuePlayed | Operation::EnqueueCaught));
    let cards: Vec<Card> = frame.game.hand(kitten).iter().copied().collect();
    let mut items = Vec::from_iter((operation == Some(Operation::Dequeue)).then(gap));
    let hidden = cards.len().saturating_sub(2 * END_CARDS);
    let mut rest = &cards[..];
    if hidden > 0 {
        items.extend(tiles(&cards[..END_CARDS], false));
        items.push(html! { <li class="muted">{ text.more(hidden) }</li> });
        rest = &cards[END_CARDS + hidden..];
    }
    items.extend(tiles(rest, arrived));
    let label = text.queue_of(shared.name(kitten));
    let catches = matches!(operation, Some(Operation::Pop | Operation::Lift { .. }));
    let mood = if arrived || catches { Mood::Happy } else { Mood::Calm };
    html! {
        <div class={classes!("fishing-queue", side(kitten))}>
            <h3>{ portrait(kitten, mood) }{ &label }<span class="muted">{ shared.cards(cards.len()) }</span>{ ink(kitten).key() }</h3>
            { row(label, [text.head(), text.tail()], items) }
        </div>
    }
}

fn stack(frame: &Frame, text: Text) -> Html {
    let operation = frame.step.map(|step| step.operation);
    let mut items: Vec<_> = tiles(frame.game.table(), operation == Some(Operation::Push)).collect();
    match operation {
        Some(Operation::Pop) => items.push(gap()),
        Some(Operation::Lift { above }) => items.insert(items.len() - above, gap()),
        _ => {}
    }
    html! {
        <div class="fishing-stack">
            <h3>{ text.stack() }<span class="muted">{ Shared(text.0).cards(frame.game.table().len()) }</span></h3>
            { row(text.stack().into(), [text.bottom(), text.top()], items) }
        </div>
    }
}

fn book(deal: &Deal, frame: &Frame, text: Text) -> Html {
    let played = frame.step.map(|step| step.play.card.rank);
    let ranks: Vec<Card> = deal.one_of_each_rank().collect();
    html! {
        <table class="fishing-book" aria-label={text.book()}>
            <tr>
                <th scope="row">{ "t" }</th>
                for card in &ranks {
                    <th scope="col" aria-current={(played == Some(card.rank)).then_some("true")}>{ card.label() }</th>
                }
            </tr>
            <tr>
                <th scope="row">{ "book" }</th>
                for on_table in ranks.iter().map(|card| frame.game.is_on_table(card.rank)) {
                    <td class={on_table.then_some("fishing-set")}>{ u8::from(on_table) }</td>
                }
            </tr>
        </table>
    }
}
