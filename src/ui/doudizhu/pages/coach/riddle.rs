//! 猜牌: the player names the landlord's last cards, and is scored beside the bots.

use yew::prelude::*;

use super::drill::learner;
use super::text::{Text, use_text};
use crate::core::doudizhu::analysis::Pad;
use crate::core::doudizhu::coach::course::Riddle;
use crate::core::doudizhu::{Cards, Counts, Wild};
use crate::platform::random_seed;
use crate::ui::doudizhu::board::Counter;
use crate::ui::doudizhu::coach::pad::rank_keys;
use crate::ui::doudizhu::coach::parts::{hand_view, turn_name, turns_view};
use crate::ui::doudizhu::coach::use_answer;
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Button, Frame, Look};
use crate::worker::coach::MakeRiddle;

#[derive(Clone, Copy, Default, PartialEq)]
struct Round {
    seed: u64,
    named: Counts,
    revealed: bool,
    /// The cards that the player and the bots have got right so far.
    scores: [usize; 2],
}

#[component]
pub fn Guessing() -> Html {
    let (text, state) = (use_text(), use_state(|| Round { seed: random_seed(), ..Round::default() }));
    let (round, made) = (*state, use_answer(Some(MakeRiddle(state.seed))));
    let set = Callback::from(move |round| state.set(round));
    let waiting = html! { <p class="notice" role="status">{ text.making() }</p> };
    let body =
        made.found.map(|riddle| html! { <>{ clues(&riddle, text) }{ guess(&riddle, round, &set, text) }</> });
    html! { <Frame title={text.riddle()} back={Route::Coach} class="analyse">{ body.or(made.trouble).unwrap_or(waiting) }</Frame> }
}

fn clues(riddle: &Riddle, text: Text) -> Html {
    let (view, coach) = (learner(&riddle.game), text.coach());
    let cells = view.history().iter().map(|&turn| turn_name(turn, coach)).collect();
    html! {
        <div class="analyse-sheet" tabindex="0">
            <section class="panel stack analyse-advice">
                <Counter unseen={view.unseen()} />
                { hand_view(view.hand(), Wild::NONE, coach) }
                <p>{ coach.words().bottom_cards(&coach.words().ranks(view.bottom().unwrap_or_default().counts().iter().rev())) }</p>
            </section>
            <section class="panel" aria-label={coach.all_turns()}>{ view.tricks().map(|tricks| turns_view(tricks, view.seat(), cells, coach)) }</section>
        </div>
    }
}

fn guess(riddle: &Riddle, round: Round, set: &Callback<Round>, text: Text) -> Html {
    let (answer, coach) = (riddle.answer(), text.coach());
    let right = [round.named, riddle.bots].map(|named| riddle.score(named));
    let scores = [0, 1].map(|who| round.scores[who] + right[who]);
    let onpick = set.reform(move |named| Round { named, ..round });
    let rows = [
        (text.really().to_owned(), answer),
        (text.you_named(right[0]), round.named),
        (text.bots_named(right[1]), riddle.bots),
    ];
    html! {
        <section class="analyse-pad" aria-label={text.riddle()}>
            if round.revealed {
                <div class="coach-guesses" role="status">
                    for (label, cards) in rows {
                        <div><small>{ label }</small>{ hand_view(Cards::DECK.pick(cards), Wild::NONE, coach) }</div>
                    }
                </div>
                <p>{ text.riddle_score(scores[0], scores[1]) }</p>
                <Button label={text.next()} look={Look::Primary} onclick={set.reform(move |_| Round { seed: random_seed(), scores, ..Round::default() })} />
            } else {
                <p role="status">{ text.name_them(answer.len()) }<b>{ coach.words().ranks(round.named.iter().rev()) }</b></p>
                { rank_keys(&Pad::of_cards(learner(&riddle.game).unseen(), answer.len()), round.named, &onpick, Some(onpick.reform(|()| Counts::EMPTY)), coach) }
                <Button label={text.reveal()} look={Look::Primary} disabled={round.named.len() < answer.len()}
                    onclick={set.reform(move |_| Round { revealed: true, ..round })} />
            }
        </section>
    }
}
