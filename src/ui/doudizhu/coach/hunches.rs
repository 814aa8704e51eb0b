//! Who probably holds the big cards, as the seat in turn could tell.

use yew::prelude::*;

use super::Text;
use crate::core::doudizhu::bot::guess::{Holding, Hunch};
use crate::core::doudizhu::{Seat, Tricks};

/// A row for each player whose hand is guessed at, named as `viewer` would say it.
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
        chance => format!("{:.0}%", (100.0 * chance).clamp(1.0, 99.0)),
    };
    let of_seat = |seat| hunches.iter().filter(move |hunch| hunch.seat == seat);
    let seats: Vec<_> = tricks.seats().from(viewer).filter(|&seat| of_seat(seat).next().is_some()).collect();
    html! {
        if hunches.iter().any(|hunch| hunch.chance.fract() > 0.0) {
            <h3>{ text.hunches() }</h3>
            <table class="review-hunches">
                <tr>
                    <td></td>
                    for hunch in of_seat(seats[0]) {
                        <th scope="col">{ name(hunch.holding) }</th>
                    }
                </tr>
                for &seat in &seats {
                    <tr>
                        <th scope="row">{ text.says().who(seat, viewer, tricks) }</th>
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
