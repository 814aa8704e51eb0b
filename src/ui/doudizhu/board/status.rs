//! The facts above the table: bottom cards, stake, and the card counter.

use yew::prelude::*;

use crate::core::doudizhu::{Counts, Deal, Rank, View};
use crate::ui::doudizhu::board::words::{Text, use_text};
use crate::ui::kit::cards::Face;

/// The bottom cards, face down until they are taken, with the stake and the viewer's multiplier.
pub fn stakes(view: &View, text: Text) -> Html {
    let multipliers = view.multipliers();
    let multiplier = multipliers.of(view.seat());
    let (faces, label) = match view.bottom() {
        Some(cards) => {
            (cards.iter().rev().map(Face::from).collect(), text.cards().ranks(cards.counts().iter().rev()))
        }
        None => (vec![Face::Back; Deal::BOTTOM_LEN], text.face_down().to_owned()),
    };
    html! {
        <div class="stakes">
            <span class="stakes-bottom" role="img" aria-label={text.bottom_cards(&label)}>
                { for faces.into_iter().map(Face::view) }
            </span>
            <dl>
                <dt>{ text.stake() }</dt>
                <dd>{ multipliers.bid }</dd>
                <dt>{ text.multiplier() }</dt>
                <dd><b key={multiplier}>{ "×" }{ multiplier }</b></dd>
            </dl>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CounterProps {
    pub unseen: Counts,
}

/// 记牌器: how many cards of each rank are still out.
#[component]
pub fn Counter(&CounterProps { unseen }: &CounterProps) -> Html {
    let text = use_text();
    let column = |rank: Rank| {
        let count = unseen.count(rank);
        let label = match rank {
            Rank::BIG_JOKER => text.big_joker_short(),
            Rank::SMALL_JOKER => text.small_joker_short(),
            _ => rank.symbol(),
        };
        html! {
            <li data-count={count.to_string()}>
                <span aria-hidden="true">{ label }</span>
                <b role="img" aria-label={text.unseen(text.cards().rank(rank), count)}>{ count }</b>
            </li>
        }
    };
    html! { <ul class="counter" aria-label={text.counter()}>{ for Rank::all().rev().map(column) }</ul> }
}
