//! A whole game, from the deal to the settlement: all the views at once.

use std::ops::Deref;

use rand::Rng;

use super::{
    BySeat, Cards, Deal, Event, Illegal, Opening, PlayView, Public, Record, Rules, Seat, TurnedUp, View,
};

/// What is [`Public`], and every hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    record: Record,
    hands: BySeat<Option<Cards>>,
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
        let opening = Opening { rules, first: deal.first(), redeals: deal.redeals(), wild: deal.wild() };
        let public = Public::new(opening).expect("a deal fits its mode");
        let hands = BySeat::from_fn(|seat| rules.seats().has(seat).then_some(deal.hands()[seat]));
        Self { record: Record { rules: public.rules(), deal, events: Vec::new() }, hands, public }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn events(&self) -> &[Event] {
        &self.record.events
    }

    /// What `seat` holds now.
    pub fn cards(&self, seat: Seat) -> Cards {
        self.hands[seat].unwrap_or_default()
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
        let hands = BySeat::from_fn(|other| self.hands[other].filter(|_| visible(other)));
        View { seat, hands, events: self.record.events.clone(), public: self.public.clone() }
    }

    /// What the seat in turn knows, during the card play only.
    pub fn play_view(&self) -> Option<PlayView> {
        PlayView::of(&self.public, self.cards(self.turn()?).counts())
    }

    /// An illegal event changes nothing.
    pub fn apply(&mut self, event: Event) -> Result<(), Illegal> {
        let deal = self.record.deal;
        let turned_up = TurnedUp { wild: deal.wild(), bottom: Some(deal.bottom()), hands: BySeat::default() };
        self.public.apply(event, &mut self.hands, turned_up)?;
        self.record.events.push(event);
        Ok(())
    }
}
