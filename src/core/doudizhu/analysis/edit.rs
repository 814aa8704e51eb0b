//! What may be entered in each field of a sheet.

use super::{Entry, Field, ME, Pad, Sheet};
use crate::core::doudizhu::{Call, Counts, Deal, Question, Rank, Seat, View, Wild};

impl Sheet {
    /// None, for a field that takes no cards.
    pub fn cards(&self, field: Field) -> Counts {
        let position = self.position.unwrap_or_default();
        match field {
            Field::Wild => self.wild.ranks().collect(),
            Field::Hand => self.hand,
            Field::Shown(seat) => self.shown[seat],
            Field::Bottom => self.bottom,
            Field::Left(seat) => self.left[seat],
            Field::Gone => position.gone,
            Field::Has(seat) => position.has[seat],
            Field::Beat => position.beat.cards,
            _ => Counts::EMPTY,
        }
    }

    pub fn set_cards(&mut self, field: Field, cards: Counts) {
        match (field, &mut self.position) {
            (Field::Wild, _) => {
                let kept = self.wild.ranks().filter(|&rank| cards.count(rank) > 0);
                self.wild =
                    Wild::of(kept.chain(cards.saturating_sub(self.cards(field)).iter())).unwrap_or(self.wild);
            }
            (Field::Hand, _) => self.hand = cards,
            (Field::Shown(seat), _) => self.shown[seat] = cards,
            (Field::Bottom, _) => self.bottom = cards,
            (Field::Left(seat), _) => self.left[seat] = cards,
            (Field::Gone, Some(position)) => position.gone = cards,
            (Field::Has(seat), Some(position)) => position.has[seat] = cards,
            (Field::Beat, Some(position)) => position.beat = Entry { cards, meant: None },
            _ => {}
        }
    }

    /// For a field that takes cards. `views` are the sheet's own, as far as it can be followed.
    pub fn pad(&self, field: Field, views: &[View]) -> Option<Pad> {
        let (deck, all) = (self.deck(), Counts::MAX_LEN);
        let besides = |deck: Counts, of: fn(Seat) -> Field| {
            let others = Seat::ALL.map(|seat| if seat == ME { Field::Hand } else { of(seat) });
            others
                .into_iter()
                .filter(|&other| other != field)
                .fold(deck, |deck, other| deck.saturating_sub(self.cards(other)))
        };
        let (pool, most) = match field {
            Field::Turn(number) => {
                return views.get(number).and_then(Pad::of_turn).or(Some(Pad::of_cards(deck, all)));
            }
            Field::Wild => (
                deck.ranks().filter(|rank| !Rank::is_joker(*rank)).collect(),
                self.mode.variant().wild_ranks(),
            ),
            Field::Gone => (besides(deck, Field::Has), deck.len()),
            // An endgame of two hands may have any cards.
            Field::Hand | Field::Has(_) | Field::Beat if self.position.is_some() => {
                (besides(Counts::DECK, Field::Has), all)
            }
            Field::Hand => (deck, self.hand.len().max(Deal::HAND_LEN)),
            Field::Bottom if self.hand.len() == all => (self.hand, Deal::BOTTOM_LEN),
            Field::Bottom => (deck.saturating_sub(self.hand), Deal::BOTTOM_LEN),
            Field::Shown(_) => (deck, all),
            Field::Left(seat) => views.last().map_or((deck, all), |view| {
                let third =
                    Seat::ALL.into_iter().filter(|&other| other != seat).map(|other| self.left[other]);
                (third.fold(view.unseen(), Counts::saturating_sub), view.cards_left(seat))
            }),
            _ => return None,
        };
        Some(Pad::of_cards(pool, most))
    }

    /// Each call that may come next, under any rules that fit those before it.
    pub fn next_calls(&self) -> Vec<(Seat, Question, Call)> {
        let calls = [Call::Decline, Call::Accept, Call::Super, Call::Bid(1), Call::Bid(2), Call::Bid(3)];
        let heard = |next| {
            let sheet = Self { calls: [&self.calls[..], &[next]].concat(), ..self.clone() };
            sheet.auction().ok()?.said().last().copied()
        };
        self.mode.seats().all().flat_map(|seat| calls.map(|call| (seat, call))).filter_map(heard).collect()
    }

    /// Whether its hand is `hand`, or that with a card or two changed.
    pub fn is_about(&self, hand: Counts) -> bool {
        let changed = hand.saturating_sub(self.hand).len().max(self.hand.saturating_sub(hand).len());
        !hand.is_empty() && changed <= hand.len() / 8
    }
}
