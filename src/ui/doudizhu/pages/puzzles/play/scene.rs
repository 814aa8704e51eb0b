//! An endgame as the table draws it.

use super::state::State;
use crate::core::doudizhu::{Action, Seat, Seats};
use crate::ui::doudizhu::board::{Mood, Place, Player, Scene, Side};

pub fn scene(state: &State) -> Scene {
    let (start, endgame, viewer) = (state.setup.endgame(), state.endgame(), state.setup.player());
    let alone = start.seats().count() == 2;
    let place =
        |seat| if alone && seat != viewer { Place::Across } else { Place::of(seat, viewer, Seats::THREE) };
    let player = |seat: Seat| {
        let (cards, side) =
            (state.cards(seat), if seat == start.landlord() { Side::Landlord } else { Side::Farmer });
        let won = endgame.winner().map(|winner| endgame.same_side(winner, seat));
        Player {
            mood: won.map_or(Mood::Calm, |won| if won { Mood::Happy } else { Mood::Sad }),
            open: (seat != viewer).then_some(cards),
            ..Player::new(place(seat), Some(side), cards.len())
        }
    };

    let mut moves = Vec::new();
    if let Some((owner, play)) = start.last_play() {
        moves.push((place(owner), Action::Play(state.setup.cards().1, play)));
        let next = Seats::THREE.next(owner);
        moves.extend((!alone && next != start.turn()).then(|| (place(next), Action::Pass)));
    }
    moves.extend(state.events().iter().map(|event| (place(event.seat), event.action)));
    let turn = endgame.winner().is_none().then(|| place(endgame.turn()));
    Scene { players: start.seats().map(player).collect(), moves, turn }
}
