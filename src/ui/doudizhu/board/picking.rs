//! How slides and keys change the selection.

use tiny_sort::stable::sort_by_key;

use crate::core::doudizhu::{Card, Cards, Picker, Rank};

/// A finger's path along the hand, from the card it came down on to the card it is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slide {
    pub from: Card,
    pub to: Card,
}

impl Slide {
    /// The cards of `order` that it spans; none if an end has left the hand meanwhile.
    pub fn cards(self, order: &[Card]) -> Cards {
        let place = |end| order.iter().position(|&card| card == end);
        let Some((from, to)) = place(self.from).zip(place(self.to)) else { return Cards::EMPTY };
        order[from.min(to)..=from.max(to)].iter().copied().collect()
    }

    /// A slide from a selected card puts cards back. Any other picks them up, with the `picker`'s help.
    pub fn apply(self, order: &[Card], selected: Cards, picker: Option<&Picker>) -> Cards {
        let crossed = self.cards(order);
        let meant = match picker {
            _ if selected.has(self.from) => return selected - crossed,
            Some(picker) if crossed.len() == 1 => picker.tap(selected.counts(), self.from.rank()),
            Some(picker) if selected.is_empty() && !crossed.is_empty() => picker.slide(crossed.counts()),
            _ => return selected | crossed,
        };
        let touched = (selected | crossed).pick(meant);
        // The nearest cards are taken first, which are those of the same group after 理牌.
        let start = order.iter().position(|&card| card == self.from).unwrap_or_default();
        let mut nearest: Vec<_> = order.iter().enumerate().collect();
        sort_by_key(&mut nearest, |&(place, _)| (place.abs_diff(start), place));
        nearest.into_iter().fold(touched, |picked, (_, &card)| {
            let wanted = picked.counts().count(card.rank()) < meant.count(card.rank());
            if wanted { picked | card.into() } else { picked }
        })
    }
}

/// The rank that a key stands for: its letter, or `0` or `1` for a ten.
pub(super) fn rank_for_key(key: &str) -> Option<Rank> {
    match key.parse().ok()? {
        '0' | '1' => Some(Rank::TEN),
        letter => Rank::from_letter(letter),
    }
}

/// Selects one more card of `rank`, or puts them all back when there is no more.
pub(super) fn cycle_rank(order: &[Card], selected: Cards, rank: Rank) -> Cards {
    let mut of_rank = order.iter().copied().filter(|card| card.rank() == rank);
    let all: Cards = of_rank.clone().collect();
    of_rank.find(|&card| !selected.has(card)).map_or(selected - all, |card| selected | card.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn order() -> Vec<Card> {
        Cards::DECK.pick("34556".parse().unwrap()).iter().rev().collect()
    }

    #[test]
    fn a_slide_works_in_either_direction_and_follows_its_first_card() {
        let order = order();
        let picked = Slide { from: order[3], to: order[1] }.apply(&order, Cards::EMPTY, None);
        assert_eq!(picked.counts().to_string(), "455");
        assert_eq!(
            Slide { from: order[0], to: order[1] }.apply(&order, picked, None).counts().to_string(),
            "4556"
        );
        assert_eq!(
            Slide { from: order[2], to: order[4] }.apply(&order, picked, None).counts().to_string(),
            "5"
        );
    }

    #[test]
    fn a_tap_raises_its_own_card_with_the_nearest_and_a_second_lowers_only_it() {
        let order: Vec<_> = Cards::DECK.pick("9999".parse().unwrap()).iter().collect();
        let picker = Picker::new("9999".parse().unwrap(), Default::default(), "44".parse().ok());
        let tap = |selected| Slide { from: order[3], to: order[3] }.apply(&order, selected, Some(&picker));
        assert_eq!(tap(Cards::EMPTY), order[2..].iter().copied().collect());
        assert_eq!(tap(tap(Cards::EMPTY)), order[2].into());
    }

    #[test]
    fn a_slide_over_a_card_that_was_played_changes_nothing() {
        let order = order();
        assert_eq!(
            Slide { from: order[0], to: order[2] }.apply(&order[1..], Cards::EMPTY, None),
            Cards::EMPTY
        );
    }

    #[test]
    fn a_rank_key_counts_up_and_then_clears() {
        let press = |&selected: &Cards| Some(cycle_rank(&order(), selected, rank_for_key("5")?));
        let counts: Vec<_> =
            std::iter::successors(Some(Cards::EMPTY), press).take(4).map(Cards::len).collect();
        assert_eq!(counts, [0, 1, 2, 0]);
        assert_eq!([rank_for_key("0"), rank_for_key("TAB")], [Some(Rank::TEN), None]);
    }
}
