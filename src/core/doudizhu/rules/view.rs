//! All that one seat knows, at any time. It cannot hold a hidden card.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{
    Action, BySeat, Call, Cards, Counts, Deal, Event, Game, Phase, Play, PlayView, Public, Refusal, Rules,
    Seat, Turn, Wild,
};

/// What is [`Public`], the seat's own hand, and the hands that lie open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Sent", try_from = "Sent")]
pub struct View {
    pub(super) seat: Seat,
    pub(super) hands: BySeat<Option<Cards>>,
    pub(super) first: Seat,
    pub(super) redeals: u8,
    pub(super) events: Vec<Event>,
    pub(super) public: Public,
}

impl Deref for View {
    type Target = Public;
    fn deref(&self) -> &Public {
        &self.public
    }
}

impl View {
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The seat's own cards. A watcher has none.
    pub fn hand(&self) -> Cards {
        self.hands[self.seat].unwrap_or_default()
    }

    /// What `seat` holds, if that can be seen: it is the own hand, it was shown, or the game is over.
    pub fn cards(&self, seat: Seat) -> Option<Cards> {
        self.hands[seat]
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// How many deals just before this one were passed by all.
    pub fn redeals(&self) -> u8 {
        self.redeals
    }

    pub fn is_own_turn(&self) -> bool {
        self.turn() == Some(self.seat) && self.hands[self.seat].is_some()
    }

    /// 记牌器: the cards that the seat neither holds nor has seen played.
    pub fn unseen(&self) -> Counts {
        let hand = self.hand().counts();
        self.tricks().map_or(Counts::DECK - hand, |tricks| tricks.unseen(hand))
    }

    /// The same knowledge without suits, on the seat's own turn of the card play.
    pub fn play_view(&self) -> Option<PlayView> {
        PlayView::of(&self.public, self.hand().counts()).filter(|_| self.is_own_turn())
    }

    /// Each way to read `cards` that may be played now, the strongest first.
    pub fn readings(&self, cards: Cards) -> Result<Vec<Play>, Refusal> {
        self.wild().checked(cards.counts(), self.to_beat())
    }

    /// Whether there is a play to beat, and nothing in hand beats it.
    pub fn must_pass(&self) -> bool {
        self.to_beat().is_some_and(|play| !self.wild().can_beat(self.hand().counts(), play))
    }

    /// The view after `event`, if that is legal and turns up no card but those it plays.
    pub fn after(&self, event: Event) -> Option<Self> {
        let mut sent = Sent::from(self.clone());
        sent.hands[event.seat] = sent.hands[event.seat].map(|hand| hand - event.action.cards());
        sent.events.push(event);
        sent.try_into().ok()
    }

    pub fn event(&self, action: Action) -> Event {
        Event { seat: self.seat, action }
    }

    /// The event by which the seat takes `turn`.
    pub fn taking(&self, turn: Turn) -> Event {
        self.event(Action::of(turn, self.hand()))
    }

    /// The event by which the seat answers `call`, if it is being asked.
    pub fn calling(&self, call: Call) -> Option<Event> {
        match self.phase() {
            Phase::Asking(seat, asked) if seat == self.seat => Some(self.event(Action::Call(asked, call))),
            _ => None,
        }
    }
}

/// A view as it travels: without all that follows from its events.
#[derive(Serialize, Deserialize)]
struct Sent {
    rules: Rules,
    seat: Seat,
    first: Seat,
    redeals: u8,
    hands: BySeat<Option<Cards>>,
    bottom: Option<Cards>,
    wild: Wild,
    events: Vec<Event>,
}

#[derive(Debug, thiserror::Error)]
#[error("no game leads to this view")]
pub struct ImpossibleView;

impl From<View> for Sent {
    fn from(View { seat, hands, first, redeals, events, public }: View) -> Self {
        let (rules, bottom, wild) = (public.rules(), public.bottom(), public.wild());
        Self { rules, seat, first, redeals, hands, bottom, wild, events }
    }
}

impl Sent {
    /// A deal that fits what was seen, with the hidden cards laid anyhow.
    fn stand_in(&self) -> Option<Deal> {
        let mut hands = self.hands.map(Option::unwrap_or_default);
        for event in &self.events {
            hands[event.seat] = hands[event.seat] | event.action.cards();
        }
        let bottom = self.bottom.unwrap_or_default();
        let mut hidden = hands.0.into_iter().fold(Cards::DECK - bottom, |rest, hand| rest - hand).iter();
        let hands = hands.map(|hand| hand - bottom).map(|seen| {
            seen | hidden.by_ref().take(Deal::HAND_LEN.saturating_sub(seen.len())).collect::<Cards>()
        });
        let wild = if self.wild == Wild::NONE && self.rules.mode.wild { Wild::ALL[0] } else { self.wild };
        Some(Deal::new(hands, self.first, self.redeals)?.dealt_as(self.rules.mode.unshuffled, wild))
    }
}

/// The events are played again on a stand-in deal, so a view that arrives has met every rule.
impl TryFrom<Sent> for View {
    type Error = ImpossibleView;
    fn try_from(sent: Sent) -> Result<Self, ImpossibleView> {
        let mut game = Game::new(sent.rules, sent.stand_in().ok_or(ImpossibleView)?);
        sent.events.iter().try_for_each(|&event| game.apply(event)).or(Err(ImpossibleView))?;
        let seated = sent.hands[sent.seat].is_some();
        let view = if seated { game.view(sent.seat) } else { game.watcher_view(sent.seat) };
        let seen = (view.rules(), view.hands, view.bottom(), view.wild());
        (seen == (sent.rules, sent.hands, sent.bottom, sent.wild)).then_some(view).ok_or(ImpossibleView)
    }
}
