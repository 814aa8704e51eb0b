//! The dialog that picks an opponent, and a deck or typed hands.

use std::rc::Rc;

use yew::prelude::*;

use super::text::{Text, use_text};
use super::{Action, MAX_PLAYS, Opponent, SavedGame};
use crate::core::fishing::{Deck, Kitten, MAX_HAND, MAX_TEXT_BYTES, ReadError, read_hands};
use crate::ui::kit::widgets::{Button, Dialog, Fault, Icon, Look, TextField, labelled, segmented};

/// Shuffled decks seldom give a deal that never ends, so one is on offer.
const ENDLESS: [&str; 2] = ["1 1 1", "1 2 1"];

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub game: SavedGame,
    pub typed: [String; 2],
    pub act: Callback<Action>,
}

#[component]
pub(super) fn Setup(Props { game, typed, act }: &Props) -> Html {
    let text = use_text();
    let read = read_hands([&typed[0], &typed[1]]);
    // Text that is there when the dialog opens has had its chance; new text gets until the button.
    let checking = use_state(|| typed.iter().any(|hand| !hand.is_empty()));
    let nodes = [use_node_ref(), use_node_ref()];
    let faulty = read.as_ref().err().map(|(kitten, _)| nodes[*kitten].clone());
    let focus_fault =
        move || faulty.as_ref().and_then(NodeRef::cast::<web_sys::HtmlElement>).map(|field| field.focus());

    let examples = Deck::Textbook.unshuffled().written();
    let field = |kitten: Kitten| {
        let error = read.as_ref().err().filter(|(owner, _)| *checking && *owner == kitten);
        html! {
            <TextField label={text.hand_of(text.name(kitten))} value={typed[kitten].clone()} node={&nodes[kitten]}
                placeholder={text.example(&examples[kitten])} fault={error.map(|(_, error)| fault(error, text))}
                oninput={act.reform(move |hand| Action::Type(kitten, hand))} />
        }
    };
    let start_typed = {
        let (act, checking, deal) = (act.clone(), checking.setter(), read.clone().map(Rc::new));
        move |_| match &deal {
            Ok(deal) => act.emit(Action::Start(Rc::clone(deal))),
            Err(_) => {
                checking.set(true);
                focus_fault();
            }
        }
    };
    let start_endless = act.reform(|_| Action::Start(Rc::new(read_hands(ENDLESS).expect("two hands"))));
    let opponents = [(Opponent::Computer, text.computer()), (Opponent::Person, text.two_players())];
    let current = Deck::of(&game.deal);
    html! {
        <Dialog title={text.new_deal()} class="fishing-setup" onclose={act.reform(|()| Action::OpenSetup(false))}>
            <div class="stack">
                { labelled(text.opponent(), segmented(text.opponent(), &opponents, game.opponent, act.reform(Action::Oppose))) }
                <div class="fishing-decks">
                    for deck in Deck::ALL {
                        <button type="button" aria-current={(current == Some(deck)).then_some("true")}
                            onclick={act.reform(move |_| Action::deal(deck))}>
                            <strong>{ text.deck(Some(deck)) }</strong>
                            <span class="muted">{ text.deck_note(deck) }</span>
                        </button>
                    }
                </div>
                <h3>{ text.type_hands() }</h3>
                { field(Kitten::First) }
                { field(Kitten::Second) }
                <Button label={text.use_hands()} look={Look::Secondary} onclick={start_typed} />
                <p class="muted">{ text.limits(MAX_HAND, MAX_PLAYS) }</p>
                <Button label={text.try_endless()} icon={Icon::Refresh} look={Look::Quiet} onclick={start_endless} />
            </div>
        </Dialog>
    }
}

fn fault(error: &ReadError, text: Text) -> Fault {
    let (message, place) = match error {
        ReadError::TooLong => (text.too_long(MAX_TEXT_BYTES / 1024), None),
        ReadError::UnknownCard(place) => (text.unknown_card(&place.excerpt), Some(place)),
        ReadError::RunTogether(place) => (text.run_together(&place.excerpt), Some(place)),
        ReadError::EmptyHand(kitten) => (text.empty_hand(text.name(*kitten)), None),
        ReadError::TooManyCards(_, place) => (text.too_many(MAX_HAND), Some(place)),
        ReadError::OddCount(count) => (text.odd_count(*count), None),
    };
    Fault { message, place: place.cloned() }
}
