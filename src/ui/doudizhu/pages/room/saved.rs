//! What a device remembers of rooms: its owner's choices, its place in the last few, and the deals played.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::text::Text;
use crate::core::doudizhu::player::{Aids, FinishedGame, Occasion, Persona, Round};
use crate::core::doudizhu::room::{Finished, Invitation, LinkError, Phone, Settings};
use crate::platform::storage::{self, Document};

const MAX_PLACES: usize = 6;

#[derive(Serialize, Deserialize)]
struct Place {
    /// As in the link, so it names the version that wrote `phone`.
    code: String,
    #[serde(rename = "life")]
    restarts: u32,
    phone: String,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Rooms {
    pub(super) settings: Settings,
    /// The latest first.
    places: Vec<Place>,
}

impl Document for Rooms {
    const NAME: &'static str = "local.rooms";
    const VERSION: u32 = 2;
}

impl Rooms {
    pub(super) fn load() -> Self {
        // Version 1 also held the name and the face, which the next save would drop.
        storage::with_documents(Persona::migrate);
        storage::load().unwrap_or_default()
    }

    pub(super) fn edit(change: impl FnOnce(&mut Self)) {
        let mut rooms = Self::load();
        change(&mut rooms);
        storage::save(&rooms);
    }

    fn place(&self, invitation: Invitation) -> Option<&Place> {
        let code = invitation.to_string();
        self.places.iter().find(|place| place.code == code)
    }

    pub(super) fn phone(&self, invitation: Invitation) -> Option<Phone> {
        Phone::restore(&STANDARD.decode(&self.place(invitation)?.phone).ok()?)
    }

    /// The last room, while this device still has a place in it.
    pub(super) fn latest(&self) -> Option<Invitation> {
        let invitation = self.places.first()?.code.parse().ok()?;
        self.phone(invitation)?.out().is_none().then_some(invitation)
    }

    /// Whether another tab has opened the room since `phone` did.
    pub(super) fn overtakes(&self, phone: &Phone) -> bool {
        self.place(phone.invitation()).is_some_and(|place| place.restarts > phone.restarts())
    }

    pub(super) fn keep(&mut self, phone: &Phone) {
        let code = phone.invitation().to_string();
        self.places
            .retain(|place| place.code != code && place.code.parse::<Invitation>() != Err(LinkError::Older));
        self.places
            .insert(0, Place { code, restarts: phone.restarts(), phone: STANDARD.encode(phone.save()) });
        self.places.truncate(MAX_PLACES);
    }
}

pub(super) fn finished_game(finished: Finished, invitation: Invitation, text: Text) -> FinishedGame {
    let Finished { terms, record, seat, autopilot_events } = finished;
    let round =
        Round { id: invitation.id().wrapping_add(terms.opening), deals: terms.deals, number: terms.number };
    let name = |seat| terms.profile(seat).map_or(text.bot(), |profile| profile.name.as_str()).to_owned();
    FinishedGame {
        occasion: Occasion::Room(round),
        aids: Aids { autopilot: autopilot_events, ..Aids::default() },
        names: Some(terms.seats().all().map(name).collect()),
        ..FinishedGame::new(record, seat, (terms.bots() > 0).then_some(terms.level))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_keeps_its_choices_and_offers_no_way_back_to_its_room() {
        let stored = include_str!("../../../../../tests/fixtures/rooms-v1.json");
        let rooms: Rooms = storage::decode(stored).unwrap();
        assert_eq!((rooms.latest(), rooms.settings.clock), (None, Some(60)));
    }

    #[test]
    fn version_2_opens() {
        let rooms: Rooms =
            storage::decode(include_str!("../../../../../tests/fixtures/rooms-v2.json")).unwrap();
        assert_eq!(rooms.settings.clock, Some(60));
    }
}
