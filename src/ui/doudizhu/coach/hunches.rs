//! Who probably holds the big cards, as the seat in turn could tell.

use yew::prelude::*;

use super::Text;
use super::parts::percent;
use crate::core::doudizhu::bot::guess::{Holding, Hunch};
use crate::core::doudizhu::{Seat, Tricks};

/// A row for each other player, named as `viewer` would say it.
pub fn hunches_view(hunches: &[Hunch], viewer: Seat, tricks: &Tricks, text: Text) -> Html {
    let name = |holding| match holding {
        Holding::BigJoker => text.big_joker(),
        Holding::SmallJoker => text.small_joker(),
        Holding::Two => text.any_two(),
        Holding::Bomb => text.any_bomb(),
    };
    let chance = |hunch: &Hunch| match hunch.chance {
        0.0 => text.surely_not().to_owned(),
        1.0 => text.surely().to_owned(),
        chance => format!("{}%", percent(chance)),
    };
    let of_seat = |seat| hunches.iter().filter(move |hunch| hunch.seat == seat);
    html! {
        if !hunches.is_empty() {
            <h3>{ text.hunches() }</h3>
            <table class="review-hunches">
                <tr>
                    <td></td>
                    for hunch in of_seat(tricks.next()) {
                        <th scope="col">{ name(hunch.holding) }</th>
                    }
                </tr>
                for seat in tricks.seats().others(tricks.turn()) {
                    <tr>
                        <th scope="row">{ text.who(seat, viewer, tricks) }</th>
                        for hunch in of_seat(seat) {
                            <td ~style={format!("--filled:{:.0}%", 100.0 * hunch.chance)}>{ chance(hunch) }</td>
                        }
                    </tr>
                }
            </table>
            <p class="muted">{ text.hunches_about() }</p>
        }
    }
}
