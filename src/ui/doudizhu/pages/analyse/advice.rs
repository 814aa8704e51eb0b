//! What the coach says of a sheet: at a glance first, and then after its search.

use yew::prelude::*;

use super::solved::Solved;
use super::text::{Text, use_text};
use crate::core::doudizhu::analysis::{Advice, Entry, ME, Sheet, Standing, Suggestion};
use crate::core::doudizhu::coach::appraisal::Depth;
use crate::core::doudizhu::{Cards, Counts, Tricks};
use crate::ui::doudizhu::board::Counter;
use crate::ui::doudizhu::coach::hunches::hunches_view;
use crate::ui::doudizhu::coach::parts::{call_values, hand_plan, hand_view, reason_line};
use crate::ui::doudizhu::coach::use_answer;
use crate::worker::coach::Analyse;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: Sheet,
    pub ontry: Callback<Entry>,
}

/// How the cards stand for the player.
struct Seen {
    tricks: Tricks,
    hand: Counts,
    unseen: Counts,
}

#[component]
pub fn Findings(Props { sheet, ontry }: &Props) -> Html {
    let text = use_text();
    let standing = sheet.position.map(|position| sheet.standing(&position));
    let course = sheet.follow();
    let seen = match &standing {
        Some(Ok(Standing::Hidden(view))) => {
            Some(Seen { tricks: *view.tricks(), hand: view.hand(), unseen: view.unseen() })
        }
        Some(_) => None,
        None => course.views.last().and_then(|view| {
            Some(Seen { tricks: *view.tricks()?, hand: view.hand().counts(), unseen: view.unseen() })
        }),
    };
    let dealt = sheet.before_bidding().ok().filter(|_| standing.is_none() && seen.is_none());
    let is_own_turn =
        seen.as_ref().is_some_and(|seen| seen.tricks.turn() == ME && seen.tricks.winner().is_none());
    // Each has a worker of its own, so a glance never waits for a search.
    let job = |depth| Analyse { code: sheet.code(), depth, language: text.0 };
    let glance = use_answer((seen.is_some() || dealt.is_some()).then(|| job(Depth::Glance)));
    let search = use_answer(is_own_turn.then(|| job(Depth::Full)));
    let is_rough = is_own_turn && search.found.is_none() && search.trouble.is_none();
    let advice = search.found.or(glance.found).unwrap_or_default();
    // A position cannot be played on.
    let ontry = Some(ontry).filter(|_| standing.is_none() && course.fault.is_none());
    // Until there are turns, the fields take the whole screen.
    let is_first = standing.is_some() || dealt.is_some();
    let body = match (standing, seen, dealt) {
        (Some(Ok(Standing::Open(setup))), ..) => {
            html! { <><Solved key={sheet.code()} {setup} playable={sheet.handicap == 0} /></> }
        }
        (_, Some(seen), _) if seen.tricks.winner().is_none() => in_play(sheet, &seen, &advice, ontry, text),
        (.., Some(view)) => html! {
            <>
                { advice.call.as_ref().map(|(call, why)| html! { <>{ reason_line(why) }{ call_values(call, text.coach()) }</> }) }
                { hand_plan(view.hand(), view.wild(), None, text.coach()) }
            </>
        },
        _ => return Html::default(),
    };
    html! { <section class={classes!("panel", "stack", "analyse-advice", is_first.then_some("analyse-first"))} aria-label={text.advice()} data-rough={is_rough.then_some("")}>{ body }{ glance.trouble }</section> }
}

fn in_play(
    sheet: &Sheet,
    Seen { tricks, hand, unseen }: &Seen,
    advice: &Advice,
    ontry: Option<&Callback<Entry>>,
    text: Text,
) -> Html {
    let (coach, wild) = (text.coach(), sheet.wild);
    let option = |&Suggestion { play, chance, ref why }: &Suggestion| {
        html! {
            <button type="button" ~style={format!("--filled:{chance}%")} disabled={ontry.is_none()}
                onclick={ontry.map(|ontry| ontry.reform(move |_| Entry::of(play, wild)))}>
                <span><b>{ text.words().turn(play) }</b><small>{ why }</small></span><b>{ format!("{chance}%") }</b>
            </button>
        }
    };
    html! {
        <>
            <Counter unseen={*unseen} {wild} mode={sheet.mode} />
            { hand_view(Cards::DECK.pick(*hand), wild, coach) }
            if !advice.options.is_empty() {
                <div class="review-candidates" role="group" aria-label={coach.candidates()}>{ for advice.options.iter().map(option) }</div>
            }
            for seat in tricks.seats().others(ME) {
                <p>
                    { text.holds(coach.says().who(seat, ME, tricks), tricks.cards_left(seat)) }
                    if let Some(&(_, cards)) = advice.probable.iter().find(|&&(other, cards)| other == seat && !cards.is_empty()) {
                        { text.probably() }<b>{ text.cards(cards) }</b>
                    }
                </p>
            }
            { hunches_view(&advice.hunches, ME, tricks, coach) }
        </>
    }
}
