//! The near player's cards, picked by tap, slide or key.

use std::cell::Cell;

use gloo::utils::document;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::order::upper_row_len;
use super::picking::{Slide, cycle_rank, rank_for_key};
use super::use_keys;
use crate::core::doudizhu::{Card, Cards};
use crate::ui::cards::Face;
use crate::ui::doudizhu::words::use_text;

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
    let redraw = use_force_update();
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
            // A lone card is lit by the styles, which spares a tap two renders.
            if [before, after].iter().flatten().any(|slide| slide.from != slide.to) && after != before {
                redraw.force_update();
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

    let touched = slide.borrow().map_or(Cards::EMPTY, |slide| slide.cards(&order));
    let tab_stop = cursor.filter(|card| order.contains(card)).or(order.first().copied());
    let upper = upper_row_len(&order);
    // The page keeps the cards in rank order, so that sorting slides them instead of rebuilding them.
    let held: Cards = order.iter().copied().collect();
    let cards = held.iter().rev().map(|card| {
        let index = order.iter().position(|&other| other == card).unwrap_or_default();
        let class = classes!(
            "hand-card",
            (index < upper).then_some("hand-upper"),
            touched.has(card).then_some("hand-touched"),
            props.marked.has(card).then_some("hand-marked"),
        );
        html! {
            <button key={card.index()} type="button" {class} ~style={position(index, upper, order.len())}
                data-card={card.index().to_string()} tabindex={if Some(card) == tab_stop { "0" } else { "-1" }}
                disabled={!enabled} aria-label={text.cards().card(card)} aria-pressed={selected.has(card).to_string()}>
                <span class="hand-face"><CardFace {card} /></span>
            </button>
        }
    });
    html! {
        <div ref={node} class="hand" role="group" aria-label={text.your_hand()}
            ~style={format!("--cards:{};--longest-row:{}", order.len(), upper.max(order.len() - upper))}
            onpointerdown={&onpointer} onpointermove={&onpointer} onpointerup={&onpointer} onpointercancel={&onpointer}
            ontouchend={spare_click} oncontextmenu={|event: MouseEvent| event.prevent_default()} {onclick}>
            { for cards }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct FaceProps {
    card: Card,
}

/// A component, so that a tap does not draw twenty faces again.
#[component]
fn CardFace(props: &FaceProps) -> Html {
    Face::from(props.card).view()
}

/// The pointer events have done the work. The click that would follow holds up the frame that shows it.
fn spare_click(event: TouchEvent) {
    if event.cancelable() {
        event.prevent_default();
    }
}

/// Where the card at `index` lies, for both the one-row and the two-row layout.
fn position(index: usize, upper: usize, len: usize) -> String {
    let (column, row_len) = if index < upper { (index, upper) } else { (index - upper, len - upper) };
    format!("--index:{index};--column:{column};--row-cards:{row_len}")
}

/// The slide after a pointer event. A touch stays bound to its first element, so cards are found by coordinates.
fn follow(slide: Option<Slide>, event: &PointerEvent, hand: &NodeRef) -> Option<Slide> {
    let under =
        || document().element_from_point(event.client_x() as f32, event.client_y() as f32).and_then(card_of);
    match event.type_().as_str() {
        "pointerdown" if event.button() == 0 => {
            let card = under()?;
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

/// Moves the focus `step` cards along, or into the hand if it is elsewhere.
fn focus_neighbour(hand: &NodeRef, order: &[Card], step: isize) -> Option<Card> {
    let focused = document().active_element().and_then(card_of);
    let index = match order.iter().position(|&card| Some(card) == focused) {
        Some(index) => (index + order.len()).checked_add_signed(step)? % order.len(),
        None if step < 0 => order.len().checked_sub(1)?,
        None => 0,
    };
    let card = *order.get(index)?;
    let button =
        hand.cast::<Element>()?.query_selector(&format!("[data-card='{}']", card.index())).ok()??;
    wasm_bindgen::JsCast::unchecked_into::<HtmlElement>(button).focus().ok()?;
    Some(card)
}
