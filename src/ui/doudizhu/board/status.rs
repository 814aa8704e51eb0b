//! The facts above the table: bottom cards, stake, and the card counter.

use yew::prelude::*;

use crate::core::doudizhu::{Counts, Deal, Mode, Rank, View, Wild};
use crate::ui::doudizhu::board::words::{Text, use_text};
use crate::ui::kit::cards::Face;

/// The bottom cards, face down until they are taken, with the stake and the viewer's multiplier.
pub fn stakes(view: &View, text: Text) -> Html {
    let multipliers = view.multipliers();
    let multiplier = multipliers.of(view.seat());
    let (faces, label) = match view.bottom() {
        Some(cards) => (
            cards.iter().rev().map(|card| Face::of(card, view.wild())).collect(),
            text.cards().ranks(cards.counts().iter().rev()),
        ),
        None => (vec![Face::Back; Deal::BOTTOM_LEN], text.face_down().to_owned()),
    };
    html! {
        <div class={classes!("stakes", (multiplier >= 100).then_some("stakes-high"))}>
            <span class="stakes-bottom" role="img" aria-label={text.bottom_cards(&label)}>
                { for faces.into_iter().map(Face::view) }
            </span>
            for (place, rank) in view.wild().ranks().enumerate() {
                <span class="stakes-bottom stakes-wild" role="img" aria-label={text.wild_turned_up(view.rules().mode, place, rank)}>
                    { Face::Wild(rank.symbol()).view() }
                </span>
            }
            <dl>
                <dt>{ text.stake() }</dt>
                <dd><b key={multipliers.bid}>{ multipliers.bid }</b></dd>
                <dt>{ text.multiplier() }</dt>
                <dd><b key={multiplier}>{ "×" }{ text.figure(multiplier) }</b></dd>
            </dl>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CounterProps {
    pub unseen: Counts,
    #[prop_or_default]
    pub wild: Wild,
    #[prop_or_default]
    pub mode: Mode,
}

/// 记牌器: how many cards of each rank are still out. In 二人, some of them are in nobody's hand.
#[component]
pub fn Counter(&CounterProps { unseen, wild, mode }: &CounterProps) -> Html {
    let text = use_text();
    let column = |rank: Rank| {
        let count = unseen.count(rank);
        let label = match rank {
            Rank::BIG_JOKER => text.big_joker_short(),
            Rank::SMALL_JOKER => text.small_joker_short(),
            _ => rank.symbol(),
        };
        html! {
            <li class={classes!(wild.is(rank).then_some("counter-wild"))} data-count={count.to_string()}>
                <span aria-hidden="true">{ label }</span>
                <b role="img" aria-label={text.unseen(text.cards().rank(rank), count)}>{ count }</b>
            </li>
        }
    };
    let aside = mode.set_aside();
    html! {
        <ul class="counter" aria-label={text.counter()}>
            { for mode.variant().deck().counts().ranks().rev().map(column) }
            if aside > 0 {
                <li class="counter-aside">
                    <span aria-hidden="true">{ text.aside_short() }</span>
                    <b role="img" aria-label={text.aside_counted(aside)}>{ aside }</b>
                </li>
            }
        </ul>
    }
}
