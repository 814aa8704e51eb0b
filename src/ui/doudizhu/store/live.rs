//! The hands that the player must play unaided just now, to which the analysis board is closed.

use serde::{Deserialize, Serialize};

use crate::core::doudizhu::player::Unfinished;
use crate::core::doudizhu::{Counts, View};
use crate::core::storage::Document;
use crate::platform::storage;

/// The player's own hand in a room's deal, so that other tabs know it.
#[derive(Default, Serialize, Deserialize)]
pub struct RoomHand {
    forms: Vec<Counts>,
}

impl Document for RoomHand {
    const NAME: &'static str = "local.hand";
    const VERSION: u32 = 1;
}

/// The hand of `view` as it is, before its first play, and without the bottom. There is none once the deal is over.
pub fn forms(view: &View) -> Vec<Counts> {
    let now = view.hand().counts();
    let whole = now + view.tricks().map_or(Counts::EMPTY, |tricks| tricks.played(view.seat()));
    let bottom = view.bottom().filter(|_| view.landlord() == Some(view.seat())).unwrap_or_default();
    if view.settlement().is_some() {
        Vec::new()
    } else {
        vec![now, whole, whole.saturating_sub(bottom.counts())]
    }
}

pub fn note_room_hand(forms: Vec<Counts>) {
    storage::save(&RoomHand { forms });
}

/// Those of the room, and of the `unfinished` contests.
pub fn hands(unfinished: &Unfinished) -> Vec<Counts> {
    let contests = unfinished.games.iter().filter(|saved| saved.occasion.is_contest());
    let contests = contests.flat_map(|saved| forms(&saved.game.game().view(saved.seat)));
    contests.chain(storage::load_or_default::<RoomHand>().forms).collect()
}
