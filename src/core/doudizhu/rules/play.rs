//! The 27,471 plays: what a set of cards is, and what it beats.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Counts, CountsError, Flaw, Kind, Rank, Ranks, Wild, WildError};

/// Cards that may be played together, with their reading. Without wild cards there is only one.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Play {
    cards: Counts,
    kind: Kind,
    rank: Rank,
    length: u8,
    /// None, unless it holds a wild card.
    wild: Wild,
}

/// The classes of bombs, from low to high. They rank bombs of one length, and a longer bomb beats a shorter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Power {
    Ordinary,
    /// 软炸: a bomb of natural and wild cards.
    Soft,
    /// A bomb with none, as are all bombs of the plain game.
    Hard,
    /// Wild cards alone, of both wild ranks.
    MixedWilds,
    /// The four cards of one wild rank.
    FourWilds,
    Rocket,
}

/// Why cards may not be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the cards make no play: {0}")]
    NotAPlay(Flaw),
    #[error("it is not the same kind as {needs}")]
    WrongKind { needs: Play },
    #[error("it is not as long as {needs}")]
    WrongLength { needs: Play },
    #[error("it is not higher than {needs}")]
    TooLow { needs: Play },
}

impl Play {
    pub const ROCKET: Self = Self::unchecked(Counts::JOKERS, Kind::Rocket, Rank::SMALL_JOKER, 2);

    pub(super) const fn unchecked(cards: Counts, kind: Kind, rank: Rank, length: usize) -> Self {
        Self { cards, kind, rank, length: length as u8, wild: Wild::NONE }
    }

    pub(super) const fn with_cards(self, cards: Counts) -> Self {
        Self { cards, ..self }
    }

    pub(super) const fn with_wild(self, wild: Wild) -> Self {
        Self { wild, ..self }
    }

    /// The play that these cards make when none is wild, if any.
    pub fn read(cards: Counts) -> Option<Self> {
        if cards == Counts::JOKERS {
            return Some(Self::ROCKET);
        }
        Kind::ALL.into_iter().filter(|&kind| kind != Kind::Rocket).find_map(|kind| {
            let length = kind.length_for(cards.len())?;
            let starts = cards.exactly(kind.shape().width).run_starts(length);
            starts.map(|rank| Self::unchecked(cards, kind, rank, length)).find(|play| play.has_legal_wings())
        })
    }

    /// The play that `cards` make when none is wild, if it may follow `to_beat` (`None` for a lead).
    pub fn checked(cards: Counts, to_beat: Option<Self>) -> Result<Self, Refusal> {
        Self::read(cards).ok_or_else(|| Refusal::NotAPlay(Flaw::of(cards)))?.over(to_beat)
    }

    /// Itself, if it may follow `to_beat`.
    pub fn over(self, to_beat: Option<Self>) -> Result<Self, Refusal> {
        match to_beat {
            Some(needs) if !self.beats(needs) => Err(if self.kind.is_bomb() {
                Refusal::TooLow { needs }
            } else if self.kind != needs.kind {
                Refusal::WrongKind { needs }
            } else if self.length != needs.length {
                Refusal::WrongLength { needs }
            } else {
                Refusal::TooLow { needs }
            }),
            _ => Ok(self),
        }
    }

    /// For a play without wild cards.
    pub(super) fn has_legal_wings(self) -> bool {
        let wings = self.cards - self.body();
        match self.kind.shape().wing_width {
            2 => wings.exactly(2) == wings.ranks(),
            1 => {
                let triples = self.cards.at_least(3);
                let longer_bodies = triples.run_starts(self.length() + 1);
                wings.bombs() == 0 && longer_bodies.is_empty()
            }
            _ => true,
        }
    }

    /// Whether its attached wild cards, if any, can stand for ranks that make its wings legal.
    pub(super) fn wings_can_be_legal(self) -> bool {
        let wings = self.wings();
        let naturals = self.wild.naturals(wings);
        if self.kind.shape().wing_width == 2 {
            let odd = naturals.exactly(1);
            naturals.at_least(3).is_empty()
                && odd.without(Ranks::SUITED).is_empty()
                && odd.len() <= self.wild.count(wings)
        } else {
            self.with_cards(self.body() + naturals).has_legal_wings()
        }
    }

    pub fn power(self) -> Power {
        match (self.kind, self.wilds()) {
            (Kind::Rocket, _) => Power::Rocket,
            (Kind::Bomb, 0) => Power::Hard,
            (Kind::Bomb, wilds) if wilds < self.cards.len() => Power::Soft,
            (Kind::Bomb, _) if self.cards.ranks().len() > 1 => Power::MixedWilds,
            (Kind::Bomb, _) => Power::FourWilds,
            _ => Power::Ordinary,
        }
    }

    /// Whether it is a bomb of more than four cards.
    pub fn is_long_bomb(self) -> bool {
        self.kind == Kind::Bomb && self.cards.len() > 4
    }

    /// A play beats any of less strength, whatever their ranks.
    pub fn strength(self) -> (usize, Power) {
        match self.kind {
            Kind::Rocket => (usize::MAX, Power::Rocket),
            Kind::Bomb => (self.cards.len(), self.power()),
            _ => (0, Power::Ordinary),
        }
    }

    pub fn beats(self, other: Self) -> bool {
        if self.strength() == other.strength() {
            (self.kind, self.length) == (other.kind, other.length) && self.rank > other.rank
        } else {
            self.strength() > other.strength()
        }
    }

    pub const fn cards(self) -> Counts {
        self.cards
    }

    pub const fn kind(self) -> Kind {
        self.kind
    }

    /// The lowest rank of the body.
    pub const fn rank(self) -> Rank {
        self.rank
    }

    /// The highest rank of the body.
    pub const fn top_rank(self) -> Rank {
        Rank::at(self.rank.index() + self.length() - 1)
    }

    /// How many ranks the body spans.
    pub const fn length(self) -> usize {
        self.length as usize
    }

    /// The cards that give the play its strength, with each wild one as what it stands for. A bomb's is four cards.
    pub const fn body(self) -> Counts {
        Counts::run(self.rank, self.length(), self.kind.shape().width)
    }

    /// The cards attached to the body.
    #[inline]
    pub fn wings(self) -> Counts {
        if self.wild == Wild::NONE {
            return self.cards - self.body();
        }
        if self.kind == Kind::Bomb {
            return Counts::EMPTY;
        }
        let beyond_body = self.cards.saturating_sub(self.body());
        let naturals = self.wild.naturals(beyond_body);
        let wilds = self.cards.len() - self.body().len() - naturals.len();
        naturals + self.wild.among(beyond_body).iter().take(wilds).collect()
    }

    /// The wild ranks, if it holds a wild card.
    pub const fn wild(self) -> Wild {
        self.wild
    }

    /// How many wild cards it holds.
    pub fn wilds(self) -> usize {
        self.wild.count(self.cards)
    }

    /// A play without wild cards that it stands for. Attached wild cards stay themselves where they can.
    /// For a long bomb it is four of its rank, since no deck has more.
    pub fn plain(self) -> Counts {
        let wings = self.wings();
        let mut plain = self.body() + self.wild.naturals(wings);
        let width = self.kind.shape().wing_width;
        if width == 2 {
            plain += (plain - self.body()).only((plain - self.body()).exactly(1));
        }
        while plain.len() < self.body().len() + wings.len() {
            let themselves = self.wild.among(wings.saturating_sub(plain - self.body())).ranks();
            let free = themselves.chain(Ranks::SUITED).find(|&rank| plain.count(rank) + width <= 2);
            plain += Counts::of(free.expect("most ranks are free"), width);
        }
        plain
    }

    /// Each card's rank with the rank that it stands for: the body from low to high, then the wings.
    pub fn parts(self) -> Vec<(Rank, Rank)> {
        let mut stand_ins = self.cards.saturating_sub(self.plain()).iter();
        let mut printed = self.cards;
        let part = |meant| {
            let is_printed = printed.count(meant) > 0;
            printed = printed.saturating_sub(Counts::of(meant, 1));
            (if is_printed { meant } else { stand_ins.next().unwrap_or(meant) }, meant)
        };
        let meant = self.body().iter().chain((self.plain() - self.body()).iter());
        meant.chain(std::iter::repeat(self.rank)).take(self.cards.len()).map(part).collect()
    }

    /// What plays that differ only in their wings have in common.
    pub const fn outline(self) -> (Kind, Counts) {
        (self.kind, self.body())
    }
}

/// `CARDS`, or `CARDS=PLAIN` where a wild card stands for another rank.
impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.plain() {
            plain if plain == self.cards => plain.fmt(f),
            _ if self.is_long_bomb() => {
                write!(f, "{}={}", self.cards, self.rank.letter().to_string().repeat(self.cards.len()))
            }
            plain => write!(f, "{}={plain}", self.cards),
        }
    }
}

/// As it is displayed, and then `@` and the wild ranks if it holds a wild card: `45677=34567@7`.
impl From<Play> for String {
    fn from(play: Play) -> Self {
        if play.wild == Wild::NONE { play.to_string() } else { format!("{play}@{}", play.wild) }
    }
}

impl FromStr for Play {
    type Err = CountsError;
    fn from_str(text: &str) -> Result<Self, CountsError> {
        let (text, wild) = text.split_once('@').unwrap_or((text, ""));
        match wild.parse().and_then(|wild: Wild| wild.parse(text)) {
            Err(WildError::Cards(error)) => Err(error),
            play => play.or(Err(CountsError::NotAPlay)),
        }
    }
}

impl TryFrom<String> for Play {
    type Error = CountsError;
    fn try_from(text: String) -> Result<Self, CountsError> {
        text.parse()
    }
}

impl fmt::Debug for Play {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::cards;

    #[test]
    fn reads_the_hands_that_other_games_get_wrong() {
        for (text, kind, lowest) in [
            ("KKKAAA69", Kind::AirplaneWithSingles, 'K'),
            ("33344425", Kind::AirplaneWithSingles, '3'),
            ("33344455", Kind::AirplaneWithSingles, '3'),
            ("333344", Kind::FourWithSingles, '3'),
            ("333444555777", Kind::AirplaneWithSingles, '3'),
            ("333555666777", Kind::AirplaneWithSingles, '5'),
            ("QQQKKKAAA222", Kind::AirplaneWithSingles, 'Q'),
            ("555666777888", Kind::Airplane, '5'),
            ("22233", Kind::TripleWithPair, '2'),
            ("TTT3", Kind::TripleWithSingle, 'T'),
            ("222B", Kind::TripleWithSingle, '2'),
        ] {
            let play: Play = cards(text);
            assert_eq!((play.kind(), play.rank().letter()), (kind, lowest), "{text}");
        }
        let illegal = "23456 JQKA2 AA2233 KKAA22 AAA222 JJQQKA 33334444 7777BR 333444BR 33344435 99923 \
                       34445555 3334445555 333BR 3334445556667779";
        for text in illegal.split(' ') {
            assert_eq!(Play::read(cards(text)), None, "{text}");
        }
    }

    #[test]
    fn a_refusal_names_its_cause() {
        let refusal = |play, over| Play::checked(cards(play), Some(cards(over))).err();
        assert_eq!(refusal("QQ", "KK"), Some(Refusal::TooLow { needs: cards("KK") }));
        assert_eq!(refusal("KK", "KK"), Some(Refusal::TooLow { needs: cards("KK") }));
        assert_eq!(refusal("2222", "BR"), Some(Refusal::TooLow { needs: Play::ROCKET }));
        assert_eq!(refusal("A", "KK"), Some(Refusal::WrongKind { needs: cards("KK") }));
        assert_eq!(refusal("555534", "3"), Some(Refusal::WrongKind { needs: cards("3") }));
        assert_eq!(refusal("456789", "34567"), Some(Refusal::WrongLength { needs: cards("34567") }));
        assert_eq!(refusal("34", "3"), Some(Refusal::NotAPlay(Flaw::Unrelated)));
        assert_eq!(refusal("3333", "5555TJ"), None);
        assert_eq!(refusal("BR", "2222"), None);
    }
}
