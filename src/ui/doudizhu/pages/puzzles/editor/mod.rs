//! The editor: any endgame, typed or tapped in.

mod draft;
mod verdict;

pub use draft::HANDS;
use draft::{Draft, Problem, TO_BEAT, without_last_card};
use verdict::Verdict;
use yew::prelude::*;

use super::href;
use super::text::{Text, use_text};
use crate::core::doudizhu::bot::solver::EndgameError;
use crate::core::doudizhu::coach::puzzle::Setup;
use crate::core::doudizhu::{Counts, Rank, Seat};
use crate::platform::address;
use crate::ui::doudizhu::typed_cards;
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Fault, Frame, Icon, TextField, icon_button, labelled, segmented};

/// The editor, filled with `setup`.
pub fn editor_href(setup: &Setup) -> String {
    href(&Draft::of(setup).query())
}

/// A callback that applies `change` to the draft.
fn edit<T: 'static>(draft: &UseStateHandle<Draft>, change: impl Fn(&mut Draft, T) + 'static) -> Callback<T> {
    let draft = draft.clone();
    Callback::from(move |value| {
        let mut changed = Draft::clone(&draft);
        change(&mut changed, value);
        draft.set(changed.settled());
    })
}

#[component]
pub fn Editor() -> Html {
    let text = use_text();
    let draft = use_state(|| Draft::from_query(address::query));
    use_effect_with(Draft::clone(&draft), |draft| address::replace_query(&draft.query()));
    // The field that has the card keys under it.
    let active = use_state_eq(|| 0);

    let name = |seat| seat_name(&draft, seat, text);
    let seats: Vec<_> = draft.seats().iter().map(|&seat| (seat, name(seat))).collect();
    let others: Vec<_> = seats.iter().copied().filter(|&(seat, _)| seat != draft.turn).collect();
    let choice = |label, seats: &[_], chosen, set: fn(&mut Draft, Seat)| {
        labelled(label, segmented(label, seats, chosen, edit(&draft, set)))
    };
    let sizes = [(false, text.two_hands()), (true, text.three_hands())];
    let resize = edit(&draft, |draft, three| (draft.three, draft.player) = (three, Seat::ALL[0]));
    html! {
        <Frame title={text.editor()} back={Route::Puzzles} class="editor">
            <section class="panel stack">
                { segmented(text.hands(), &sizes, draft.three, resize) }
                if draft.three {
                    <p class="muted">{ text.order() }</p>
                }
                for &(seat, name) in &seats {
                    { field(&draft, seat.index(), text.hand_of(name), &active, text) }
                }
                { field(&draft, TO_BEAT, text.to_beat().to_owned(), &active, text) }
            </section>
            <section class="panel stack">
                <div class="rows">
                    { draft.three.then(|| choice(text.you_are(), &seats, draft.player, |draft, seat| draft.player = seat)) }
                    { choice(text.to_move(), &seats, draft.turn, |draft, seat| draft.turn = seat) }
                    if draft.three && !draft.fields[TO_BEAT].is_empty() {
                        { choice(text.played_by(), &others, draft.owner, |draft, seat| draft.owner = seat) }
                    }
                </div>
                { outcome(&draft, text) }
            </section>
        </Frame>
    }
}

fn seat_name(draft: &Draft, seat: Seat, text: Text) -> &'static str {
    match (draft.three, seat == draft.player) {
        (true, _) => [text.landlord(), text.first_farmer(), text.last_farmer()][seat.index()],
        (false, true) => text.you(),
        (false, false) => text.opponent(),
    }
}

fn field(
    draft: &UseStateHandle<Draft>,
    field: usize,
    label: String,
    active: &UseStateHandle<usize>,
    text: Text,
) -> Html {
    let read = draft.read(field);
    let fault = read.as_ref().err().map(|error| Fault {
        message: typed_cards::Text(text.0).fault(error),
        place: Some(error.place.clone()),
    });
    let (shown, active) = (**active == field, active.setter());
    let activate = Callback::from(move |()| active.set(field));
    let write = edit(draft, move |draft, typed| draft.fields[field] = typed);
    html! {
        <div class="editor-field" onfocusin={activate.reform(|_| ())}>
            <TextField {label} value={draft.fields[field].clone()} placeholder="3 3 10 J Q K A" {fault} oninput={&write} />
            if let (true, Ok(hand)) = (shown, read) {
                { card_keys(&draft.fields[field], hand, &write, text) }
            } else if !shown {
                { icon_button(Icon::Grid, text.card_keys(), Some(activate.reform(|_| ()))) }
            }
        </div>
    }
}

/// A key for each rank, and one that takes the last card back. `hand` is what has been `typed`.
fn card_keys(typed: &str, hand: Counts, write: &Callback<String>, text: Text) -> Html {
    let names = text.words().cards();
    let key = |rank: Rank| {
        let more = [typed.trim_end(), rank.symbol()].join(" ").trim_start().to_owned();
        let label =
            if rank.is_joker() { text.0.pick(names.rank(rank), rank.symbol()) } else { rank.symbol() };
        html! {
            <button type="button" disabled={hand.with(rank).is_err()} onclick={write.reform(move |_| more.clone())}>{ label }</button>
        }
    };
    let fewer = without_last_card(typed).map(str::to_owned).map(|fewer| write.reform(move |_| fewer.clone()));
    html! {
        <div class="editor-keys" role="group" aria-label={text.card_keys()}>
            { for Rank::all().map(key) }
            { icon_button(Icon::Undo, text.remove_card(), fewer) }
        </div>
    }
}

fn outcome(draft: &Draft, text: Text) -> Html {
    let words = match draft.setup() {
        Ok(setup) => return html! { <><Verdict key={setup.to_string()} {setup} /></> },
        Err(Problem::Unread) => typed_cards::Text(text.0).mend_first().to_owned(),
        Err(Problem::NotAPlay) => text.not_a_play().to_owned(),
        Err(Problem::Impossible(EndgameError::TooMany(rank))) => {
            typed_cards::Text(text.0).too_many(text.words().cards().rank(rank), Counts::DECK.count(rank))
        }
        Err(Problem::Impossible(EndgameError::LongHand(seat))) => {
            text.long_hand(&text.hand_of(seat_name(draft, seat, text)), Counts::MAX_LEN)
        }
        Err(Problem::Impossible(_)) => return html! { <p class="notice">{ text.fill_hands() }</p> },
    };
    html! { <p class="notice notice-error" role="alert">{ words }</p> }
}
