//! What lies on the free side of a table of two: the cards that were set aside, and the handicap.

use yew::prelude::*;

use super::FEW_CARDS;
use super::words::Text;
use crate::core::doudizhu::{Seat, Seats, View};
use crate::ui::kit::cards::Face;

/// At a table of three it is nothing.
pub fn handicap_plaque(view: &View, name: impl Fn(Seat) -> AttrValue, text: Text) -> Html {
    if view.seats() != Seats::TWO {
        return Html::default();
    }
    let handicap = view.auction().handicap();
    let race = view.tricks().filter(|tricks| tricks.winner().is_none()).map(|tricks| {
        let farmer = tricks.seats().next(tricks.landlord());
        let to_go = tricks.cards_to_go(farmer);
        html! {
            <p class={classes!("handicap-race", (to_go <= FEW_CARDS).then_some("handicap-near"))}>
                <span>{ name(farmer) }</span><b>{ text.cards_to_win(to_go) }</b>
            </p>
        }
    });
    html! {
        <div class="handicap">
            <p class="handicap-given">
                <span class="handicap-aside" role="img" aria-label={text.set_aside(view.rules().mode.set_aside())}>
                    { for [Face::Back; 3].map(Face::view) }
                </span>
                <b key={handicap}>{ if handicap == 0 { text.no_handicap().to_owned() } else { text.handicap(handicap) } }</b>
            </p>
            { race }
        </div>
    }
}
