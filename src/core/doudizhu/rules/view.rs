//! All that one seat knows. It starts from that seat's hand and takes events, so it needs no whole game.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{
    Action, BySeat, Call, Cards, Counts, Event, Illegal, Opening, Phase, Play, PlayView, Public, Refusal,
    Rules, Seat, Showing, Turn, TurnedUp, Wild,
};

/// What is [`Public`], the seat's own hand, and the hands that lie open. It cannot hold a hidden card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Sent", try_from = "Sent")]
pub struct View {
    pub(super) seat: Seat,
    pub(super) hands: BySeat<Option<Cards>>,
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
    /// The view of `seat` before the first event. A watcher has no `hand`.
    pub fn new(opening: Opening, seat: Seat, hand: Option<Cards>) -> Result<Self, Illegal> {
        let public = Public::new(opening)?;
        let mut hands = BySeat::default();
        if !public.seats().has(seat) || hand.is_some_and(|hand| !public.may_hold(&hands, seat, hand)) {
            return Err(Illegal::NotDealt);
        }
        hands[seat] = hand;
        Ok(Self { seat, hands, events: Vec::new(), public })
    }

    /// Takes any seat's event, with the cards that it turns up. An illegal one changes nothing.
    pub fn apply(&mut self, event: Event, turned_up: TurnedUp) -> Result<(), Illegal> {
        self.public.apply(event, &mut self.hands, turned_up)?;
        self.events.push(event);
        Ok(())
    }

    /// The view after `event`, if that is legal and turns up no card but those it plays.
    pub fn after(&self, event: Event) -> Option<Self> {
        let mut view = self.clone();
        view.apply(event, TurnedUp::default()).ok()?;
        view.settlement().is_none().then_some(view)
    }

    /// Whether `event` is legal, whatever it may turn up.
    pub fn allows(&self, event: Event) -> bool {
        matches!(self.clone().apply(event, TurnedUp::default()), Ok(()) | Err(Illegal::NotTurnedUp))
    }

    /// Cards of these `ranks` that `seat` may hold, for a game whose suits nobody has noted.
    /// With no `seat`, they are cards that may lie at the bottom.
    pub fn with_suits(&self, seat: Option<Seat>, ranks: Counts) -> Result<Cards, Illegal> {
        let surely_held = seat.map_or(Cards::EMPTY, |seat| self.surely_held(&self.hands, seat));
        let known = surely_held.pick(ranks);
        let cards = known | self.hidden(&self.hands).pick(ranks - known.counts());
        let is_open = seat.is_some_and(|seat| self.hands[seat].is_some());
        if cards.len() < ranks.len() || is_open && cards != known { Err(Illegal::NotHeld) } else { Ok(cards) }
    }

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

    pub fn is_own_turn(&self) -> bool {
        self.turn() == Some(self.seat) && self.hands[self.seat].is_some()
    }

    /// 记牌器: the cards that the seat neither holds nor has seen played.
    pub fn unseen(&self) -> Counts {
        (self.unplayed() - self.hand()).counts()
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

impl From<View> for Sent {
    fn from(View { seat, hands, events, public }: View) -> Self {
        let Opening { rules, first, redeals, .. } = public.opening();
        Self { rules, seat, first, redeals, hands, bottom: public.bottom(), wild: public.wild(), events }
    }
}

impl Sent {
    /// What `seat` held when the card play began, if that is known.
    fn before_play(&self, seat: Seat) -> Option<Cards> {
        let own_events = self.events.iter().filter(|event| event.seat == seat);
        Some(own_events.fold(self.hands[seat]?, |hand, event| hand | event.action.cards()))
    }

    fn dealt(&self, seat: Seat) -> Option<Cards> {
        Some(self.before_play(seat)? - self.bottom.unwrap_or_default())
    }
}

/// The events are taken again, so a view that arrives has met every rule.
impl TryFrom<Sent> for View {
    type Error = Illegal;
    fn try_from(sent: Sent) -> Result<Self, Illegal> {
        let Sent { rules, seat, first, redeals, bottom, wild, .. } = sent;
        let mut view = Self::new(Opening { rules, first, redeals, wild }, seat, sent.dealt(seat))?;
        for &event in &sent.events {
            let hands = match event.action {
                Action::Show(Showing::Bottom) => BySeat::from_fn(|seat| sent.before_play(seat)),
                Action::Show(_) => BySeat::from_fn(|seat| sent.dealt(seat)),
                _ => sent.hands,
            };
            view.apply(event, TurnedUp { wild, bottom, hands })?;
        }
        let holds_no_more = view.hands == sent.hands && view.bottom() == bottom && view.wild() == wild;
        if holds_no_more && view.rules() == rules { Ok(view) } else { Err(Illegal::NotDealt) }
    }
}
