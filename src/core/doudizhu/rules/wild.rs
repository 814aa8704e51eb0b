//! 癞子: the ranks whose cards may stand for others, and the plays that cards can then be read as.
//!
//! A reading is a kind and a body. Natural cards of the body's ranks belong to it, wild cards fill its
//! gaps, and the rest are its wings. So the cost follows the number of bodies, not of substitutions.

use std::fmt::{self, Write};
use std::str::FromStr;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Counts, CountsError, Flaw, Kind, Play, Rank, Ranks, Refusal};
use crate::core::random;

/// The wild ranks in force: none, one or two. With none, all that follows is the plain game.
///
/// As text, it is their letters in the order in which they were turned up.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Option<String>", try_from = "Option<String>")]
pub struct Wild([u8; 2]);

/// In place of a rank's index. [`Counts`] has room for it, and never a card there.
const NO_RANK: u8 = Rank::COUNT as u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WildError {
    #[error("the wild rank is one of 3456789TJQKA2, and never a joker")]
    Joker,
    #[error("{} is named twice as wild", .0.symbol())]
    Twice(Rank),
    #[error("at most two ranks are wild")]
    TooManyRanks,
    #[error(transparent)]
    Cards(#[from] CountsError),
    #[error("{0} is not a play")]
    NotAPlay(Counts),
    #[error("{cards} cannot stand for {plain}")]
    Misread { cards: Counts, plain: Counts },
    #[error("{cards} cannot stand for that long bomb of rank {}", .rank.letter())]
    NoSuchBomb { cards: Counts, rank: Rank },
}

impl Wild {
    pub const NONE: Self = Self([NO_RANK; 2]);
    /// Each single rank from 3 to 2.
    pub const ALL: [Self; 13] = {
        let (mut all, mut index) = ([Self::NONE; 13], 0);
        while index < all.len() {
            all[index] = Self([index as u8, NO_RANK]);
            index += 1;
        }
        all
    };

    pub fn of(ranks: impl IntoIterator<Item = Rank>) -> Result<Self, WildError> {
        ranks.into_iter().try_fold(Self::NONE, |wild, rank| match wild.0 {
            _ if rank.is_joker() => Err(WildError::Joker),
            _ if wild.is(rank) => Err(WildError::Twice(rank)),
            [NO_RANK, _] => Ok(Self([rank.index() as u8, NO_RANK])),
            [first, NO_RANK] => Ok(Self([first, rank.index() as u8])),
            _ => Err(WildError::TooManyRanks),
        })
    }

    /// So many different ranks, by lot.
    pub(super) fn draw(ranks: usize, rng: &mut impl Rng) -> Self {
        let mut left: Vec<_> = Ranks::SUITED.collect();
        let drawn = (0..ranks).map(|_| left.remove(random::below(rng, left.len())));
        Self::of(drawn).expect("no variant has more than two")
    }

    /// In the order in which they are turned up.
    pub fn ranks(self) -> impl Iterator<Item = Rank> + Clone {
        self.0.into_iter().filter(|&index| index != NO_RANK).map(|index| Rank::at(index.into()))
    }

    /// Only the first `count` of its ranks.
    #[must_use]
    pub fn first(self, count: usize) -> Self {
        Self(std::array::from_fn(|place| if place < count { self.0[place] } else { NO_RANK }))
    }

    pub fn is(self, rank: Rank) -> bool {
        self.0.contains(&(rank.index() as u8))
    }

    pub fn has_two_ranks(self) -> bool {
        self.0[1] != NO_RANK
    }

    /// The most cards that a bomb can have.
    pub fn longest_bomb(self) -> usize {
        if self.has_two_ranks() { 12 } else { 4 }
    }

    /// Those of `cards` that are wild.
    #[inline]
    pub fn among(self, cards: Counts) -> Counts {
        cards.only(Ranks::from_bits(1 << (4 * self.0[0]) | 1 << (4 * self.0[1])))
    }

    /// How many of `cards` are wild.
    #[inline]
    pub fn count(self, cards: Counts) -> usize {
        self.0.into_iter().map(|index| (cards.bits() >> (4 * index) & 0xF) as usize).sum()
    }

    /// `cards` without the wild ones.
    #[inline]
    pub fn naturals(self, cards: Counts) -> Counts {
        cards - self.among(cards)
    }

    /// Whether `play` was read with these wild ranks.
    pub fn allows(self, play: Play) -> bool {
        play.wild() == if self.count(play.cards()) > 0 { self } else { Self::NONE }
    }

    /// Each play that `cards` can be, the strongest first.
    pub fn readings(self, cards: Counts) -> Vec<Play> {
        let naturals = self.naturals(cards);
        let as_printed = || Play::read(cards).map(|play| self.mark(play));
        if naturals == cards {
            return as_printed().into_iter().collect();
        }
        let mut readings: Vec<_> = self.as_bomb(cards).into_iter().collect();
        if naturals.is_empty() {
            readings.extend(as_printed().filter(|play| play.kind() != Kind::Bomb));
            return readings;
        }
        for kind in Kind::ALL.into_iter().rev().filter(|kind| !kind.is_bomb()) {
            let Some(length) = kind.length_for(cards.len()) else { continue };
            for rank in Ranks::SUITED.run_starts(length).rev() {
                let body = Counts::run(rank, length, kind.shape().width);
                let play = self.mark(Play::unchecked(cards, kind, rank, length));
                let inside = naturals.only(body.ranks());
                if body.contains(inside) && (body - inside).len() <= play.wilds() && play.wings_can_be_legal()
                {
                    readings.push(play);
                }
            }
        }
        readings
    }

    /// The bomb that `cards` make, if they do. One of wild cards alone has the highest rank among them.
    pub(super) fn as_bomb(self, cards: Counts) -> Option<Play> {
        let naturals = self.naturals(cards).ranks();
        let rank = naturals.highest().or(cards.ranks().highest())?;
        let is_bomb =
            (4..=self.longest_bomb()).contains(&cards.len()) && naturals.len() <= 1 && !rank.is_joker();
        is_bomb.then(|| self.mark(Play::unchecked(cards, Kind::Bomb, rank, 1)))
    }

    /// The [readings](Self::readings) that may follow `to_beat` (`None` for a lead). There is at least one.
    pub fn checked(self, cards: Counts, to_beat: Option<Play>) -> Result<Vec<Play>, Refusal> {
        let readings = self.readings(cards);
        let legal: Vec<_> = readings.iter().filter_map(|play| play.over(to_beat).ok()).collect();
        if !legal.is_empty() {
            return Ok(legal);
        }
        let nearest = readings.iter().find(|play| Some(play.kind()) == to_beat.map(Play::kind));
        let flaw = || match self.count(cards) {
            0 => Flaw::of(cards),
            wilds if wilds == cards.len() => Flaw::WildsAlone,
            _ => Flaw::WildsFallShort,
        };
        let refusal = nearest.or(readings.first()).and_then(|play| play.over(to_beat).err());
        Err(refusal.unwrap_or_else(|| Refusal::NotAPlay(flaw())))
    }

    /// `cards`, read as the plain play `plain`.
    pub fn read(self, cards: Counts, plain: Counts) -> Result<Play, WildError> {
        let meant = Play::read(plain).ok_or(WildError::NotAPlay(plain))?;
        let naturals = self.naturals(cards);
        let fits = plain.len() == cards.len()
            && plain.contains(naturals)
            && (plain - naturals).only(Counts::JOKERS.ranks()).is_empty();
        let reading = self.readings(cards).into_iter().find(|play| play.outline() == meant.outline());
        reading.filter(|_| fits).ok_or(WildError::Misread { cards, plain })
    }

    /// A play as it is [displayed](Play): `CARDS=PLAIN`, or `CARDS` where those are the same.
    pub fn parse(self, text: &str) -> Result<Play, WildError> {
        let (cards, plain) = text.split_once('=').unwrap_or((text, text));
        let cards = cards.parse()?;
        let meant: Vec<_> = plain.chars().map(Rank::try_from).collect::<Result<_, _>>()?;
        match meant[..] {
            [rank, _, _, _, _, ..] if self.has_two_ranks() && meant.iter().all(|&other| other == rank) => {
                let len = meant.len();
                let bomb = self.as_bomb(cards).filter(|bomb| bomb.rank() == rank && cards.len() == len);
                bomb.ok_or(WildError::NoSuchBomb { cards, rank })
            }
            _ => self.read(cards, plain.parse()?),
        }
    }

    pub(super) fn mark(self, play: Play) -> Play {
        if self.count(play.cards()) > 0 { play.with_wild(self) } else { play }
    }
}

impl Default for Wild {
    fn default() -> Self {
        Self::NONE
    }
}

impl fmt::Display for Wild {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.ranks().try_for_each(|rank| f.write_char(rank.letter()))
    }
}

impl fmt::Debug for Wild {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "wild \"{self}\"")
    }
}

impl FromStr for Wild {
    type Err = WildError;
    fn from_str(text: &str) -> Result<Self, WildError> {
        Self::of(text.chars().map(Rank::try_from).collect::<Result<Vec<_>, _>>()?)
    }
}

impl From<Wild> for Option<String> {
    fn from(wild: Wild) -> Self {
        (wild != Wild::NONE).then(|| wild.to_string())
    }
}

impl TryFrom<Option<String>> for Wild {
    type Error = WildError;
    fn try_from(text: Option<String>) -> Result<Self, WildError> {
        text.unwrap_or_default().parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::{Mode, cards};

    const SEVEN: Wild = Wild::ALL[4];

    fn readings(text: &str) -> String {
        SEVEN.readings(cards(text)).iter().map(Play::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_same_cards_may_have_several_readings() {
        assert_eq!(readings("45677"), "45677=45678 45677=34567");
        assert_eq!(readings("33447"), "33447=33444 33447=33344");
        assert_eq!(readings("3337"), "3337=3333 3337");
        assert_eq!(readings("7777"), "7777");
        assert_eq!(readings("7B"), "");
    }

    #[test]
    fn bombs_rank_by_class_before_rank() {
        let bomb = |text| SEVEN.readings(cards(text))[0];
        let rising = ["3777", "2227", "3333", "2222", "7777", "BR"].map(bomb);
        for (place, higher) in rising.into_iter().enumerate() {
            assert!(rising[..place].iter().all(|&lower| higher.beats(lower) && !lower.beats(higher)));
        }
        assert_eq!(rising.map(|play| Mode::Wild.factor(play)), [2, 2, 4, 4, 4, 4]);
    }

    #[test]
    fn a_reading_that_the_cards_cannot_have_is_refused() {
        let read = |played, plain| SEVEN.read(cards(played), cards(plain)).map(|play| play.to_string());
        assert_eq!(read("3337", "3339"), Ok("3337".into()));
        for (played, plain) in [("77", "88"), ("3337", "333B"), ("45677", "56789"), ("7B", "BR"), ("37", "3")]
        {
            assert!(matches!(read(played, plain), Err(WildError::Misread { .. })), "{played}={plain}");
        }
        assert_eq!(Wild::of([Rank::BIG_JOKER]), Err(WildError::Joker));
        assert_eq!("JJ".parse::<Wild>(), Err(WildError::Twice(Rank::JACK)));
    }

    #[test]
    fn with_two_ranks_a_longer_bomb_beats_any_shorter_one() {
        let wild: Wild = cards("J7");
        let rising = [
            "37JJ=3333",
            "7222=2222",
            "3333",
            "2222",
            "77JJ=JJJJ",
            "7777",
            "JJJJ",
            "33337=33333",
            "7777J=JJJJJ",
            "555577=555555",
            "BR",
        ];
        let bombs = rising.map(|text| wild.parse(text).unwrap());
        assert_eq!(bombs.map(|bomb| bomb.to_string()), rising);
        for (place, higher) in bombs.into_iter().enumerate() {
            assert!(bombs[..place].iter().all(|&lower| higher.beats(lower) && !lower.beats(higher)));
        }
        assert_eq!(bombs.map(|bomb| Mode::TwoWilds.factor(bomb)), [2, 2, 4, 4, 4, 4, 4, 6, 6, 6, 6]);
        assert_eq!(wild.readings(cards("7J")), []);
        assert!(wild.parse("77JJ=7777").is_err() && wild.parse("55557=555555").is_err());
    }
}
