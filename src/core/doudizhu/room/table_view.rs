//! What a page may draw of a deal.

use super::sealed::{Lock, Step};
use super::{HOST_SEAT, Outcome, Phone, Stage, Terms};
use crate::core::doudizhu::table::Position;
use crate::core::doudizhu::{Event, Seat, View};

/// The latest deal, as one phone may show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableView {
    pub terms: Terms,
    pub stage: Stage,
    pub position: Position,
    /// A watcher has none.
    pub seat: Option<Seat>,
    /// Once the cards are dealt.
    pub view: Option<View>,
    /// Its person's move, while it is on its way.
    pub sent: Option<Event>,
    pub outcome: Option<Outcome>,
    /// It was played to the end, but not enough seeds have come to check it.
    pub was_unchecked: bool,
    /// See [`SealedDeal::watchword`](super::SealedDeal::watchword).
    pub watchword: Option<u16>,
    /// How many shuffles this phone joined just before, which came to nothing.
    pub given_up: u8,
    /// The absent seats without which it cannot go on.
    pub held_up_by: Vec<Seat>,
    /// The one of those whose hand the others could give to a bot, and which seats have agreed to that.
    pub release: Option<(Seat, Vec<Seat>)>,
    /// The seats whose hands a bot on the host's phone plays while their people are absent.
    pub released: Vec<Seat>,
}

impl Phone {
    pub fn table(&self) -> Option<TableView> {
        let (room, deal, player) = (self.snapshot()?, self.deal()?, &self.guest.player);
        let (seats, stage) = (deal.terms().seats(), deal.stage());
        let own_view = player.seat.and_then(|seat| player.transient.views[seat].clone());
        let view = own_view.or_else(|| deal.view(player.seat.unwrap_or(HOST_SEAT), None).ok());
        let held_up_by = room.holding_up(deal);
        let release =
            held_up_by.first().filter(|&&absent| stage == Stage::Turn(absent)).and_then(|&absent| {
                let step = Step::Unlock(Lock::Hand(absent));
                let has_agreed = |&seat: &Seat| {
                    deal.has_told(seat, step) || player.seat == Some(seat) && player.releases == Some(absent)
                };
                let can_agree =
                    |seat| has_agreed(&seat) || deal.may_tell(seat, step) && !room.is_absent(deal, seat);
                seats
                    .others(absent)
                    .all(can_agree)
                    .then(|| (absent, seats.others(absent).filter(has_agreed).collect()))
            });
        Some(TableView {
            terms: deal.terms().clone(),
            stage,
            position: deal.position(),
            seat: player.seat,
            view: view.filter(|_| !matches!(stage, Stage::Showing(_))),
            sent: player.chosen.map(|(_, made)| made.event).filter(|event| Some(event.seat) == player.seat),
            outcome: deal.outcome().cloned(),
            was_unchecked: deal.table().is_some_and(|table| table.settlement().is_some())
                && matches!(deal.outcome(), None | Some(Outcome::CalledOff)),
            watchword: deal.watchword(),
            given_up: player.given_up,
            held_up_by,
            release,
            released: seats.all().filter(|&seat| deal.is_released(seat)).collect(),
        })
    }
}
