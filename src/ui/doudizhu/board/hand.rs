//! The near player's cards, picked by tap, slide or key.

use std::cell::Cell;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::order::upper_row_len;
use super::picking::{Slide, cycle_rank, rank_for_key};
use super::use_keys;
use crate::core::doudizhu::{Card, Cards};
use crate::ui::doudizhu::board::words::use_text;
use crate::ui::kit::cards::Face;

/// A click this soon after a pointer was lifted is that same tap again.
const ECHO_MS: f64 = 400.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Left to right.
    pub cards: Vec<Card>,
    #[prop_or_default]
    pub selected: Cards,
    /// Cards that carry a mark, such as those taken from the bottom.
    #[prop_or_default]
    pub marked: Cards,
    /// Whether a rank's key picks cards. Turn it off while digits mean bids.
    #[prop_or(true)]
    pub rank_keys: bool,
    /// Receives the new selection. Without it the hand is only shown.
    #[prop_or_default]
    pub onselect: Option<Callback<Cards>>,
}

#[component]
pub fn HandView(props: &Props) -> Html {
    let text = use_text();
    let node = use_node_ref();
    // Pointer events can outrun renders, so the slide is read from a cell.
    let slide = use_mut_ref(|| None::<Slide>);
    let lifted_at = use_mut_ref(|| f64::MIN);
    let lit = use_mut_ref(|| Cards::EMPTY);
    let cursor = use_state_eq(|| None::<Card>);
    let (order, selected) = (props.cards.clone(), props.selected);
    // So can keys and taps, and each must build on the one before.
    let latest = use_memo((), |()| Cell::new(selected));
    latest.set(selected);
    let onselect = props.onselect.clone().unwrap_or_default().reform({
        let latest = latest.clone();
        move |cards| {
            latest.set(cards);
            cards
        }
    });
    let (enabled, rank_keys) = (props.onselect.is_some(), props.rank_keys);

    // Yew's listener for this event is passive.
    use_effect_with(node.clone(), |node| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = node
            .get()
            .map(|hand| EventListener::new_with_options(&hand, "touchstart", options, spare_gestures));
        move || drop(listener)
    });

    use_keys(Callback::from({
        let (order, onselect, node, cursor) = (order.clone(), onselect.clone(), node.clone(), cursor.clone());
        let latest = latest.clone();
        move |key: String| {
            match (key.as_str(), rank_for_key(&key)) {
                _ if !enabled => return false,
                ("ARROWLEFT", _) => cursor.set(focus_neighbour(&node, &order, -1)),
                ("ARROWRIGHT", _) => cursor.set(focus_neighbour(&node, &order, 1)),
                ("ESCAPE" | "ARROWDOWN", _) => onselect.emit(Cards::EMPTY),
                (_, Some(rank)) if rank_keys => onselect.emit(cycle_rank(&order, latest.get(), rank)),
                _ => return false,
            }
            true
        }
    }));

    let onpointer = Callback::from({
        let (order, onselect, slide, lifted_at) =
            (order.clone(), onselect.clone(), slide.clone(), lifted_at.clone());
        let (node, latest) = (node.clone(), latest.clone());
        move |event: PointerEvent| {
            if !enabled || !event.is_primary() {
                return;
            }
            let before = *slide.borrow();
            let after = follow(before, &event, &node);
            slide.replace(after);
            if let Some(done) = before.filter(|_| event.type_() == "pointerup") {
                lifted_at.replace(event.time_stamp());
                onselect.emit(done.apply(&order, latest.get()));
            }
            // Marked straight in the page, which spares a tap two renders.
            let touched = after.map_or(Cards::EMPTY, |slide| slide.cards(&order));
            for card in (lit.replace(touched) ^ touched).iter() {
                if let Some(button) = button_of(&node, card) {
                    let _ = button.toggle_attribute_with_force("data-touched", touched.has(card));
                }
            }
        }
    });
    // Keyboards and screen readers click without a pointer.
    let onclick = move |event: MouseEvent| {
        let card = event.target_dyn_into().and_then(card_of);
        if let Some(card) = card.filter(|_| event.time_stamp() - *lifted_at.borrow() > ECHO_MS) {
            onselect.emit(latest.get() ^ card.into());
        }
    };

    let tab_stop = cursor.filter(|card| order.contains(card)).or(order.first().copied());
    let upper = upper_row_len(&order);
    // The page keeps the cards in rank order, so that sorting slides them instead of rebuilding them.
    let held: Cards = order.iter().copied().collect();
    let cards = held.iter().rev().map(|card| {
        let index = order.iter().position(|&other| other == card).unwrap_or_default();
        html! {
            <HandCard key={card.index()} {card} {index} {upper} len={order.len()} {enabled}
                selected={selected.has(card)} marked={props.marked.has(card)} tab_stop={Some(card) == tab_stop} />
        }
    });
    html! {
        <div ref={node} class="hand" role="group" aria-label={text.your_hand()}
            ~style={format!("--cards:{};--longest-row:{}", order.len(), upper.max(order.len() - upper))}
            onpointerdown={&onpointer} onpointermove={&onpointer} onpointerup={&onpointer} onpointercancel={&onpointer}
            oncontextmenu={|event: MouseEvent| event.prevent_default()} {onclick}>
            { for cards }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct CardProps {
    card: Card,
    /// Its place among `len` cards, of which the first `upper` make the upper of two rows.
    index: usize,
    upper: usize,
    len: usize,
    enabled: bool,
    selected: bool,
    marked: bool,
    tab_stop: bool,
}

/// A component, so that a tap does not draw twenty cards again.
#[component]
fn HandCard(props: &CardProps) -> Html {
    let &CardProps { card, index, upper, len, enabled, selected, marked, tab_stop } = props;
    let text = use_text();
    let class =
        classes!("hand-card", (index < upper).then_some("hand-upper"), marked.then_some("hand-marked"));
    let (column, row_len) = if index < upper { (index, upper) } else { (index - upper, len - upper) };
    html! {
        <button type="button" {class} ~style={format!("--index:{index};--column:{column};--row-cards:{row_len}")}
            data-card={card.index().to_string()} tabindex={if tab_stop { "0" } else { "-1" }}
            disabled={!enabled} aria-label={text.cards().card(card)} aria-pressed={selected.to_string()}>
            <span class="hand-face">{ Face::from(card).view() }</span>
        </button>
    }
}

/// The pointer events have done the work. The gestures that would follow hold up the frame that shows it.
fn spare_gestures(event: &Event) {
    if event.cancelable() {
        event.prevent_default();
    }
}

/// The slide after a pointer event. A touch stays bound to its first element, so cards are found by coordinates.
fn follow(slide: Option<Slide>, event: &PointerEvent, hand: &NodeRef) -> Option<Slide> {
    let under =
        || document().element_from_point(event.client_x() as f32, event.client_y() as f32).and_then(card_of);
    match event.type_().as_str() {
        "pointerdown" if event.button() == 0 => {
            let card = event.target_dyn_into().and_then(card_of)?;
            hand.cast::<Element>()?.set_pointer_capture(event.pointer_id()).ok();
            Some(Slide { from: card, to: card })
        }
        "pointermove" => slide.map(|slide| Slide { to: under().unwrap_or(slide.to), ..slide }),
        _ => None,
    }
}

fn card_of(element: Element) -> Option<Card> {
    Card::from_index(element.closest(".hand-card").ok()??.get_attribute("data-card")?.parse().ok()?)
}

fn button_of(hand: &NodeRef, card: Card) -> Option<Element> {
    hand.cast::<Element>()?.query_selector(&format!("[data-card='{}']", card.index())).ok()?
}

/// Moves the focus `step` cards along, or into the hand if it is elsewhere.
fn focus_neighbour(hand: &NodeRef, order: &[Card], step: isize) -> Option<Card> {
    let focused = document().active_element().and_then(card_of);
    let index = match order.iter().position(|&card| Some(card) == focused) {
        Some(index) => (index + order.len()).checked_add_signed(step)? % order.len(),
        None if step < 0 => order.len().checked_sub(1)?,
        None => 0,
    };
    let card = *order.get(index)?;
    wasm_bindgen::JsCast::unchecked_into::<HtmlElement>(button_of(hand, card)?).focus().ok()?;
    Some(card)
}
