//! 理牌: a hand laid out as the plays that it makes.

use tiny_sort::stable::sort_by_key;

use crate::core::doudizhu::bot::Planner;
use crate::core::doudizhu::{Counts, Kind, Play, Rank, Wild, cheapest};

/// What a play does for its hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A low single or pair, which needs a lead or a lucky turn to go.
    Weak,
    Plain,
    /// It is likely to win the lead back.
    Control,
}

impl Part {
    pub fn of(play: Play) -> Self {
        match (play.kind(), play.rank()) {
            (Kind::Bomb | Kind::Rocket, _) => Self::Control,
            (Kind::Single | Kind::Pair, rank) if rank <= Rank::TEN => Self::Weak,
            (Kind::Single, rank) if rank < Rank::TWO => Self::Plain,
            (_, rank) if rank >= Rank::ACE => Self::Control,
            _ => Self::Plain,
        }
    }
}

/// The low singles and pairs among `plays`.
pub fn weak(plays: &[Play]) -> impl Iterator<Item = Play> {
    plays.iter().copied().filter(|&play| Part::of(play) == Part::Weak)
}

/// The planner's groups, without wings, in the cards that `hand` really holds.
pub(super) fn groups(hand: Counts, wild: Wild) -> Vec<Play> {
    with_real_cards(plain_groups(hand, wild), hand, wild)
}

/// Plays that empty `hand`, the longest first. Triples carry the lowest loose cards.
pub fn plays(hand: Counts, wild: Wild) -> Vec<Play> {
    let mut plays = plain_groups(hand, wild);
    let carriers = plays.iter().filter(|play| matches!(play.kind(), Kind::Airplane | Kind::Triple));
    for body in carriers.copied().collect::<Vec<_>>() {
        let choices = [Kind::Single, Kind::Pair].into_iter().filter_map(|kind| winged(body, kind, &plays));
        if let Some((play, wings)) = choices.min_by_key(|(_, wings)| wings.last().map(|wing| wing.rank())) {
            plays.retain(|group| *group != body && !wings.contains(group));
            plays.push(play);
        }
    }
    let mut plays = with_real_cards(plays, hand, wild);
    sort_by_key(&mut plays, |play| {
        (play.kind().is_bomb(), std::cmp::Reverse(play.cards().len()), play.rank())
    });
    plays
}

fn plain_groups(hand: Counts, wild: Wild) -> Vec<Play> {
    let mut planner = Planner::default();
    let settled = planner.settle(hand, wild);
    planner.groups(settled)
}

/// `body` with the lowest groups of `kind` attached, and those groups. No 2 or joker is spent so.
fn winged(body: Play, kind: Kind, groups: &[Play]) -> Option<(Play, Vec<Play>)> {
    let mut wings = groups.to_vec();
    wings.retain(|wing| wing.kind() == kind && Part::of(*wing) != Part::Control);
    sort_by_key(&mut wings, |wing| wing.rank());
    let wings = wings.get(..body.length())?.to_vec();
    let play = Play::read(wings.iter().fold(body.cards(), |cards, wing| cards + wing.cards()))?;
    Some((play, wings))
}

/// Fills what `hand` lacks of each plain play with its wild cards.
fn with_real_cards(plain: Vec<Play>, hand: Counts, wild: Wild) -> Vec<Play> {
    let mut naturals = wild.naturals(hand);
    let mut wilds = wild.among(hand);
    let real = |play: Play| {
        let lacking = play.cards().saturating_sub(naturals);
        naturals -= play.cards() - lacking;
        let stand_ins = cheapest(wilds, lacking, lacking.len());
        wilds -= stand_ins;
        let cards = play.cards() - lacking + stand_ins;
        // Wild cards with no natural one beside them are only themselves.
        match wild.read(cards, play.cards()).ok().or_else(|| wild.readings(cards).first().copied()) {
            Some(whole) => vec![whole],
            None => {
                cards.ranks().flat_map(|rank| wild.readings(Counts::of(rank, cards.count(rank)))).collect()
            }
        }
    };
    plain.into_iter().flat_map(real).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::{Deal, Mode, cards};
    use crate::core::random;

    fn laid(hand: &str, wild: Wild) -> String {
        plays(cards(hand), wild).iter().map(Play::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn triples_carry_the_lowest_loose_cards() {
        assert_eq!(laid("356789JJJK2BR", Wild::NONE), "56789 3JJJ K 2 BR");
        assert_eq!(laid("44999Q2", Wild::NONE), "44999 Q 2");
        assert_eq!(laid("9992", Wild::NONE), "999 2");
        assert_eq!(laid("3467K", Wild::ALL[10]), "3467K=34567");
    }

    #[test]
    fn the_plays_hold_the_whole_hand_in_every_mode() {
        let rng = &mut random::seeded(1);
        for mode in Mode::ALL.into_iter().cycle().take(600) {
            let deal = Deal::in_mode(mode, rng);
            let hand = (deal.hands().0[0] | deal.bottom()).counts();
            let plays = plays(hand, deal.wild());
            assert_eq!(plays.iter().fold(Counts::EMPTY, |sum, play| sum + play.cards()), hand);
            assert!(plays.iter().all(|&play| deal.wild().allows(play)), "{plays:?}");
        }
    }
}
