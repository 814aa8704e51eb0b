//! The order and the rows in which cards are laid out.

use crate::core::doudizhu::{Card, Cards, Kind, Play, Wild};

/// The most cards in each of the two rows of an upright screen, and in a hand that keeps to one at the usual size.
const ROW_CARDS: usize = 11;
const ONE_ROW_CARDS: usize = 13;

/// A play as people lay it down: the body before its wings, and runs from low to high.
pub fn play_order(cards: Cards, play: Play) -> Vec<Card> {
    if play.kind() == Kind::Rocket {
        return cards.iter().rev().collect();
    }
    let mut rest = cards;
    let take = |(rank, _)| {
        let card = rest.iter().find(|card| card.rank() == rank)?;
        rest = rest - card.into();
        Some(card)
    };
    play.parts().into_iter().filter_map(take).collect()
}

/// Cards with no wild one among them: in [`play_order`], or from low to high if they make no play.
pub fn plain_order(cards: Cards) -> Vec<Card> {
    Play::read(cards.counts()).map_or_else(|| cards.iter().collect(), |play| play_order(cards, play))
}

/// A hand from high to low, with its wild cards before all others.
pub fn wild_first(hand: Cards, wild: Wild) -> Vec<Card> {
    let wilds = hand.pick(wild.among(hand.counts()));
    group_order(&[wilds, hand - wilds], hand)
}

/// What is left in `hand` of each group, from high to low.
pub(super) fn group_order(groups: &[Cards], hand: Cards) -> Vec<Card> {
    groups.iter().flat_map(|&group| (group & hand).iter().rev()).collect()
}

/// The first card of each group that is left. Single cards stay together.
pub(super) fn group_starts(groups: &[Cards], hand: Cards) -> Cards {
    let left: Vec<_> = groups.iter().map(|&group| group & hand).filter(|group| !group.is_empty()).collect();
    let parted = left.windows(2).filter(|pair| pair[0].len() + pair[1].len() > 2);
    parted.filter_map(|pair| pair[1].iter().next_back()).collect()
}

/// How many of `cards` go in the upper of two rows: about half. Where that fits, the lower row begins with one
/// of the groups' `starts`, or else with another rank.
pub(super) fn upper_row_len(cards: &[Card], starts: Cards, large: bool) -> usize {
    if cards.len() <= if large { ROW_CARDS } else { ONE_ROW_CARDS } {
        return 0;
    }
    let cuts = (cards.len() - ROW_CARDS..=ROW_CARDS).filter(|&at| cards[at - 1].rank() != cards[at].rank());
    // A longer lower row covers the upper one tidily, so a tie goes its way, and so does a near one.
    cuts.min_by_key(|&at| (!starts.has(cards[at]), (2 * at + 1).abs_diff(cards.len())))
        .unwrap_or(cards.len() / 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cards(ranks: &str) -> Cards {
        Cards::DECK.pick(ranks.parse().unwrap())
    }

    #[test]
    fn a_body_comes_before_its_wings() {
        for laid in ["KKK3", "77788834", "34567", "RB", "9999JJ"] {
            assert_eq!(
                play_order(cards(laid), laid.parse().unwrap())
                    .iter()
                    .map(|card| card.rank().letter())
                    .collect::<String>(),
                laid
            );
        }
    }

    #[test]
    fn wild_cards_come_first_and_groups_keep_their_places_as_cards_leave() {
        let letters = |order: Vec<Card>| order.iter().map(|card| card.rank().letter()).collect::<String>();
        let (hand, four) = (cards("3456789KK2"), Wild::ALL[1]);
        assert_eq!(letters(wild_first(hand, four)), "42KK987653");
        let (groups, left) = (["4", "56789", "KK", "2", "3"].map(cards), hand - cards("7"));
        assert_eq!(letters(group_order(&groups, left)), "49865KK23");
        assert_eq!(group_starts(&groups, left).counts().to_string(), "9K2");
    }

    #[test]
    fn rows_keep_ranks_together_where_they_fit() {
        let upper = |ranks| upper_row_len(&cards(ranks).iter().collect::<Vec<_>>(), Cards::EMPTY, false);
        assert_eq!(upper("3456789TJQKA2"), 0);
        assert_eq!(upper("345678888TJQKA"), 5);
        assert_eq!(upper("333444555666777888BR"), 9);
        assert_eq!(upper("33334444555566667777"), 10);
    }
}
