//! A whole game, from the deal to the settlement, driven by events alone.

use std::ops::Deref;

use rand::Rng;

use super::{BySeat, Cards, Deal, Event, Illegal, PlayView, Public, Record, Rules, Seat, View};

/// What is [`Public`], and every hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    record: Record,
    hands: BySeat<Cards>,
    public: Public,
}

impl Deref for Game {
    type Target = Public;
    fn deref(&self) -> &Public {
        &self.public
    }
}

impl Game {
    /// A new deal, made as `rules` ask.
    pub fn deal(rules: Rules, rng: &mut impl Rng) -> Self {
        Self::new(rules, Deal::in_mode(rules.mode, rng))
    }

    /// The mode is the one that `deal` was made in.
    pub fn new(rules: Rules, deal: Deal) -> Self {
        let rules = Rules { mode: deal.mode(), ..rules };
        let record = Record { rules, deal, events: Vec::new() };
        Self { record, hands: deal.hands(), public: Public::new(rules, deal) }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn events(&self) -> &[Event] {
        &self.record.events
    }

    /// What `seat` holds now.
    pub fn cards(&self, seat: Seat) -> Cards {
        self.hands[seat]
    }

    /// What `seat` knows.
    pub fn view(&self, seat: Seat) -> View {
        self.seen_from(seat, true)
    }

    /// What a watcher knows who stands behind `seat`, but may not look at its cards.
    pub fn watcher_view(&self, seat: Seat) -> View {
        self.seen_from(seat, false)
    }

    fn seen_from(&self, seat: Seat, seated: bool) -> View {
        let over = self.settlement().is_some();
        let visible = |other| seated && other == seat || over || self.shown(other).is_some();
        View {
            seat,
            hands: BySeat::from_fn(|other| visible(other).then_some(self.hands[other])),
            first: self.record.deal.first(),
            redeals: self.record.deal.redeals(),
            events: self.record.events.clone(),
            public: self.public.clone(),
        }
    }

    /// What the seat in turn knows, during the card play only.
    pub fn play_view(&self) -> Option<PlayView> {
        let seat = self.turn()?;
        PlayView::of(&self.public, self.hands[seat].counts())
    }

    /// An illegal event changes nothing.
    pub fn apply(&mut self, event: Event) -> Result<(), Illegal> {
        let bottom_lay = self.bottom().is_none();
        self.public.apply(event, self.hands[event.seat], self.record.deal)?;
        self.hands[event.seat] = self.hands[event.seat] - event.action.cards();
        if let (true, Some(bottom), Some(landlord)) = (bottom_lay, self.bottom(), self.landlord()) {
            self.hands[landlord] = self.hands[landlord] | bottom;
        }
        self.record.events.push(event);
        Ok(())
    }
}
