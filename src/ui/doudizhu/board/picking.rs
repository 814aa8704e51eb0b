//! How slides and keys change the selection.

use crate::core::doudizhu::{Card, Cards, Kind, Play, Rank, plays};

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

    /// A slide from a selected card puts cards back; any other picks them up.
    pub fn apply(self, order: &[Card], selected: Cards) -> Cards {
        let crossed = self.cards(order);
        match selected {
            _ if selected.has(self.from) => selected - crossed,
            Cards::EMPTY => run_through(crossed).unwrap_or(crossed),
            _ => selected | crossed,
        }
    }
}

/// The straight or run of pairs that a slide over `crossed` means, leaving out the spare cards on its way.
fn run_through(crossed: Cards) -> Option<Cards> {
    let hand = crossed.counts();
    // Triples in a row may be an airplane that still lacks a wing.
    if Play::read(hand).is_some() || !hand.at_least(3).run_starts(2).is_empty() {
        return None;
    }
    let is_run = |play: &Play| matches!(play.kind(), Kind::Straight | Kind::PairRun);
    let spans_it = |play: &Play| play.cards().ranks() == hand.ranks();
    let runs = plays(hand, None).into_iter().filter(is_run).filter(spans_it);
    runs.max_by_key(|play| play.cards().len()).map(|play| crossed.pick(play.cards()))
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
        let picked = Slide { from: order[3], to: order[1] }.apply(&order, Cards::EMPTY);
        assert_eq!(picked.counts().to_string(), "455");
        assert_eq!(Slide { from: order[0], to: order[1] }.apply(&order, picked).counts().to_string(), "4556");
        assert_eq!(Slide { from: order[2], to: order[4] }.apply(&order, picked).counts().to_string(), "5");
    }

    #[test]
    fn a_slide_along_a_run_leaves_out_spare_cards() {
        for (crossed, picked) in [
            ("33455567", "34567"),
            ("3344455", "334455"),
            ("33445566777", "3344556677"),
            ("3456689", "3456689"),
            ("33344455", "33344455"),
            ("333444567", "333444567"),
            ("JQKKA2", "JQKKA2"),
        ] {
            let order: Vec<_> = Cards::DECK.pick(crossed.parse().unwrap()).iter().collect();
            let slide = Slide { from: order[0], to: order[order.len() - 1] };
            assert_eq!(slide.apply(&order, Cards::EMPTY).counts().to_string(), picked);
        }
    }

    #[test]
    fn a_slide_over_a_card_that_was_played_changes_nothing() {
        let order = order();
        assert_eq!(Slide { from: order[0], to: order[2] }.apply(&order[1..], Cards::EMPTY), Cards::EMPTY);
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
