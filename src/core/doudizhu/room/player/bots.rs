//! The turns that a bot takes on this phone: its person's 托管, and on the host's the bots' and released hands'.

use super::Player;
use crate::core::doudizhu::BySeat;
use crate::core::doudizhu::room::sealed::Author;
use crate::core::doudizhu::room::{SealedDeal, Snapshot, Stage, characters};
use crate::core::doudizhu::table::{BotTurn, Moment, Occupant, Pending, Reply, Venue};

impl Player {
    /// Who takes each seat's turns on this phone. `Person` stands for anyone but its bots.
    fn occupants(&self, deal: &SealedDeal, room: Option<&Snapshot>) -> BySeat<Occupant> {
        let terms = deal.terms();
        let faces = characters(|seat| terms.profile(seat));
        BySeat::from_fn(|seat| match terms.person(seat) {
            _ if self.transient.views[seat].is_none() => Occupant::Person,
            None => Occupant::Bot(faces[seat]),
            Some(_) if Some(seat) == self.seat && self.transient.standing.autopilot => Occupant::Autopilot,
            Some(_) if Some(seat) != self.seat && room.is_some_and(|room| room.is_absent(deal, seat)) => {
                Occupant::Autopilot
            }
            Some(_) => Occupant::Person,
        })
    }

    /// Begins the pause of each new turn that falls to a bot here.
    pub(super) fn pace(&mut self, room: Option<&Snapshot>) {
        let turn = self.deal.as_ref().filter(|_| self.chosen.is_none()).and_then(|deal| {
            let Stage::Turn(seat) = deal.stage() else { return None };
            let occupants = self.occupants(deal, room);
            (occupants[seat] != Occupant::Person).then_some((deal.position(), seat, occupants))
        });
        let paced = turn.map(|(position, seat, occupants)| (position, seat, occupants[seat]));
        let super::Transient { pacer, views, paced: last, .. } = &mut self.transient;
        if std::mem::replace(last, paced) != paced
            && let Some((_, seat, occupants)) = turn
            && let Some(view) = &views[seat]
        {
            let dealing = view.auction().said().is_empty();
            let (events, play_view) = (view.events(), view.play_view());
            pacer.begin_turn(&Moment {
                game: view,
                events,
                play_view,
                occupants,
                venue: Venue::Room,
                dealing,
            });
        }
    }

    pub fn set_autopilot(&mut self, on: bool) {
        if let Some(seat) = self.seat.filter(|_| !self.has_ended()) {
            self.transient.standing.autopilot = on;
            self.transient.pacer.hand_over(seat, on);
        }
    }

    /// What a bot or 托管 on this phone waits for.
    pub fn pending(&self) -> Option<Pending> {
        let (position, seat, occupant) = self.transient.paced?;
        let (view, level) = (self.transient.views[seat].clone()?, self.deal.as_ref()?.terms().level);
        Some(self.transient.pacer.pending(Some(BotTurn::new(position, view, occupant, Venue::Room, level))))
    }

    pub fn reply(&mut self, reply: Reply) {
        let Some((position, seat, occupant)) = self.transient.paced else { return };
        if let Some(event) = self.transient.pacer.reply(reply, position, Some(seat)) {
            let author = match occupant {
                Occupant::Bot(_) => Author::Seat,
                _ if Some(seat) == self.seat => Author::Autopilot,
                _ => Author::Host,
            };
            self.choose(position, event, author);
        }
    }
}
