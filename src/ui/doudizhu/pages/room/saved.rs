//! What a device remembers of rooms: its owner's name and choices, and its place in the last few.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use crate::core::doudizhu::room::{Invitation, Phone, Profile, Settings};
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
    pub(super) profile: Option<Profile>,
    pub(super) settings: Settings,
    /// The latest first.
    places: Vec<Place>,
}

impl Document for Rooms {
    const NAME: &'static str = "local.rooms";
    const VERSION: u32 = 1;
}

impl Rooms {
    pub(super) fn load() -> Self {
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
        self.places.retain(|place| place.code != code);
        self.places
            .insert(0, Place { code, restarts: phone.restarts(), phone: STANDARD.encode(phone.save()) });
        self.places.truncate(MAX_PLACES);
    }
}
