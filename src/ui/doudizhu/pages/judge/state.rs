//! The two plays under judgement, typed or picked from a deal.

use std::rc::Rc;

use yew::Reducible;

use crate::core::doudizhu::judge::Format;
use crate::core::doudizhu::reading::{self, ReadError};
use crate::core::doudizhu::{Card, Cards, Counts, Deal, Wild};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Last,
    Reply,
}

/// One play. Its text is the truth; picking only writes it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    pub text: String,
    /// The dealt cards that the text was written from.
    pub picked: Cards,
}

impl Entry {
    pub fn typed(text: String) -> Self {
        Self { text, picked: Cards::EMPTY }
    }

    fn of(picked: Cards) -> Self {
        Self { text: reading::write(picked.counts()), picked }
    }

    /// Both plays, if the text is a line of 华为's format.
    pub fn as_both(&self) -> Option<[String; 2]> {
        let [pair] = <[_; 1]>::try_from(Format::Huawei088.read(&self.text).ok()?).ok()?;
        Some(pair.cards.map(reading::write))
    }

    pub fn read(&self) -> Result<Counts, ReadError> {
        reading::read(&self.text)
    }

    /// Cards to show for `hand`, which is what the text reads as.
    pub fn cards(&self, hand: Counts) -> Cards {
        if self.picked.is_empty() { Cards::DECK.pick(hand) } else { self.picked }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub entries: [Entry; 2],
    pub deal: Deal,
    /// Where a tapped card goes.
    pub picking: Slot,
    pub wild: Wild,
    /// Which of its readings the last play has.
    pub reading: usize,
}

pub enum Action {
    Type(Slot, String),
    Fill([String; 2]),
    Swap,
    PickFor(Slot),
    Pick(Card),
    Deal(Deal),
    Wild(Wild),
    Read(usize),
}

impl State {
    pub fn entry(&self, slot: Slot) -> &Entry {
        &self.entries[slot as usize]
    }

    /// The play that `card` was picked for.
    pub fn slot_of(&self, card: Card) -> Option<Slot> {
        [Slot::Last, Slot::Reply].into_iter().find(|&slot| self.entry(slot).picked.has(card))
    }

    /// Both plays, if both can be read.
    pub fn cards(&self) -> Option<[Counts; 2]> {
        Some([self.entries[0].read().ok()?, self.entries[1].read().ok()?])
    }

    fn update(&mut self, action: Action) {
        let before = (self.wild, self.entries[0].read());
        match action {
            Action::Wild(wild) => self.wild = wild,
            Action::Read(reading) => self.reading = reading,
            Action::Type(slot, text) => self.entries[slot as usize] = Entry::typed(text),
            Action::Fill(texts) => self.entries = texts.map(Entry::typed),
            Action::Swap => self.entries.reverse(),
            Action::PickFor(slot) => self.picking = slot,
            Action::Pick(card) => {
                let entry = &mut self.entries[self.slot_of(card).unwrap_or(self.picking) as usize];
                *entry = Entry::of(entry.picked ^ card.into());
            }
            Action::Deal(deal) => {
                self.deal = deal;
                self.entries.iter_mut().for_each(|entry| entry.picked = Cards::EMPTY);
            }
        }
        if before != (self.wild, self.entries[0].read()) {
            self.reading = 0;
        }
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).update(action);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::{Rank, Suit};
    use crate::core::random;

    #[test]
    fn a_tapped_card_joins_the_chosen_play_and_leaves_its_own() {
        let deal = Deal::random(&mut random::seeded(0));
        let mut state =
            State { entries: Default::default(), deal, picking: Slot::Last, wild: Wild::NONE, reading: 0 };
        let [ten, jack, king] = [Rank::TEN, Rank::JACK, Rank::KING].map(|rank| Card::new(rank, Suit::Clubs));
        for action in
            [Action::Pick(jack), Action::Pick(ten), Action::PickFor(Slot::Reply), Action::Pick(king)]
        {
            state.update(action);
        }
        assert_eq!(state.entries.clone().map(|entry| entry.text), ["10 J", "K"]);
        state.update(Action::Pick(ten));
        assert_eq!(state.entries.map(|entry| entry.text), ["J", "K"]);
    }
}
