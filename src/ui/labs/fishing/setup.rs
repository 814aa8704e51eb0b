//! The dialog that picks an opponent and rules, and a deck or typed hands. Closing it changes nothing.

use std::rc::Rc;

use yew::prelude::*;

use super::text::{Text, use_text};
use super::{Action, MAX_PLAYS, Opponent, SavedGame};
use crate::core::fishing::{
    Deal, Deck, Format, Kitten, MAX_HAND, MAX_TEXT_BYTES, ReadError, Rules, Stated, read_hands,
};
use crate::platform::random;
use crate::ui::kit::widgets::{
    Button, Dialog, Fault, Icon, Look, TextField, doubt_choice, labelled, segmented, switch,
};
use crate::ui::labs::frame::{self, format_offer, setter};

/// Shuffled decks seldom give a deal that never ends, so one is on offer.
const ENDLESS: [&str; 2] = ["1 1 1", "1 2 1"];

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub game: SavedGame,
    pub aside: Vec<SavedGame>,
    pub typed: [String; 2],
    pub act: Callback<Action>,
}

#[component]
pub(super) fn Setup(Props { game, aside, typed, act }: &Props) -> Html {
    let text = use_text();
    let (opponent, rules) = (use_state(|| game.opponent), use_state(|| game.deal.rules()));
    let (chosen_opponent, chosen_rules) = (*opponent, *rules);
    let start = act.reform(move |deal: Deal| Action::Start(Rc::new(deal), chosen_opponent));
    let read = Stated::default().read_typed([&typed[0], &typed[1]]);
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
        let (start, checking, deal) = (start.clone(), checking.setter(), read.clone());
        move |_| match &deal {
            Ok(deal) => start.emit(deal.clone().under(chosen_rules)),
            Err(_) => {
                checking.set(true);
                focus_fault();
            }
        }
    };
    let offer = Format::fitting(&typed.join("\n"))
        .map(|(format, deal)| format_offer(format, &start.reform(move |_| deal.clone()), text.0));
    let doubt = match read.as_ref().err() {
        Some(&(_, ReadError::Doubt(doubt))) if *checking => {
            let typed = typed.clone();
            let onchoose = frame::filtered(&start, move |reading| {
                let stated = Stated::from(reading);
                let deal = stated.read_typed([&typed[0], &typed[1]]).ok()?;
                Some(deal.under(stated.format.map_or(chosen_rules, Format::rules)))
            });
            Some(doubt_choice(doubt, |reading| text.reading(reading), &onchoose))
        }
        _ => None,
    };
    let start_endless = start.reform(|_| read_hands(ENDLESS).expect("two hands"));
    let same_hands = if chosen_rules != game.deal.rules() {
        let deal = Deal::clone(&game.deal).under(chosen_rules);
        Some((text.same_hands(), start.reform(move |_| deal.clone())))
    } else if chosen_opponent != game.opponent {
        Some((text.go_on(), act.reform(move |_| Action::Oppose(chosen_opponent))))
    } else {
        None
    };
    let opponents = [(Opponent::Computer, text.computer()), (Opponent::Person, text.two_players())];
    let current = Deck::of(&game.deal);
    html! {
        <Dialog title={text.new_deal()} class="fishing-setup" onclose={act.reform(|()| Action::OpenSetup(false))}>
            <div class="stack">
                for (index, game) in aside.iter().enumerate() {
                    <Button label={text.resumed(game)} icon={Icon::Undo} look={if index == 0 { Look::Primary } else { Look::Secondary }}
                        onclick={act.reform(move |_| Action::Resume(index))} />
                }
                <div>
                    { labelled(text.opponent(), segmented(text.opponent(), &opponents, *opponent, setter(&opponent))) }
                    { rules_choice(chosen_rules, &setter(&rules), text) }
                </div>
                if let Some((label, onclick)) = same_hands {
                    <Button {label} look={Look::Secondary} {onclick} />
                }
                <div class="fishing-decks">
                    for deck in Deck::ALL {
                        <button type="button" aria-current={(current == Some(deck)).then_some("true")}
                            onclick={start.reform(move |_| deck.deal_under(chosen_rules, &mut random()))}>
                            <strong>{ text.deck(Some(deck)) }</strong>
                            <span class="muted">{ text.deck_note(deck) }</span>
                        </button>
                    }
                </div>
                <h3>{ text.type_hands() }</h3>
                { field(Kitten::First) }
                { field(Kitten::Second) }
                <>{ offer.or(doubt) }</>
                <Button label={text.use_hands()} look={Look::Secondary} onclick={start_typed} />
                <p class="muted">{ text.limits(MAX_HAND, MAX_PLAYS) }</p>
                <Button label={text.try_endless()} icon={Icon::Refresh} look={Look::Quiet} onclick={start_endless} />
            </div>
        </Dialog>
    }
}

/// The rules that students know by name, and a switch for each point on which they differ.
fn rules_choice(rules: Rules, onchange: &Callback<Rules>, text: Text) -> Html {
    let named = [Rules::PLAIN, Rules::AHA, Rules::LAMACHE].map(|rules| (rules, text.rules_name(rules)));
    let point = |label, field: fn(&mut Rules) -> &mut bool| {
        let set = onchange.reform(move |on| {
            let mut rules = rules;
            *field(&mut rules) = on;
            rules
        });
        switch(label, *field(&mut { rules }), set)
    };
    html! {
        <details class="fishing-rules">
            <summary>{ text.rules_are(text.rules_name(rules)) }</summary>
            { segmented(text.rules(), &named, rules, onchange.clone()) }
            { point(text.plays_again(), |rules| &mut rules.plays_again) }
            { point(text.match_stays(), |rules| &mut rules.match_stays) }
            { point(text.lowest_first(), |rules| &mut rules.from_match_up) }
            { point(text.ends_by_round(), |rules| &mut rules.ends_by_round) }
        </details>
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
        ReadError::WrongCounts(place, [first, second]) => (text.wrong_counts(*first, *second), Some(place)),
        ReadError::OtherFormat(_, place) => (text.run_together(&place.excerpt), Some(place)),
        ReadError::ShortRow(place) => (text.short_row().to_owned(), Some(place)),
        ReadError::Doubt(_) => (frame::Text(text.0).doubtful().to_owned(), None),
        ReadError::NotLaidOut | ReadError::NotSixEach(_) | ReadError::NotTwoStrings(_) => {
            (text.type_hands().to_owned(), None)
        }
    };
    Fault { message, place: place.cloned() }
}
