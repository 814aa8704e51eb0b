//! An endgame as it is being typed, and its place in the page's address.

use crate::core::doudizhu::bot::solver::{Endgame, EndgameError};
use crate::core::doudizhu::coach::puzzle::Setup;
use crate::core::doudizhu::reading::{self, ReadError};
use crate::core::doudizhu::{Counts, Play, Seat};

/// The query's key for the number of hands.
pub const HANDS: &str = "hands";
/// The field after the three hands holds the play to beat.
pub const TO_BEAT: usize = 3;
const FIELD_KEYS: [&str; 4] = ["a", "b", "c", "beat"];
const SEAT_KEYS: [&str; 3] = ["seat", "turn", "by"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub three: bool,
    pub fields: [String; 4],
    pub player: Seat,
    pub turn: Seat,
    /// Who made the play to beat, if that is not the seat in turn.
    pub owner: Seat,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// A field cannot be read. It says why itself.
    Unread,
    NotAPlay,
    Impossible(EndgameError),
}

impl Draft {
    pub fn of(setup: &Setup) -> Self {
        let endgame = setup.endgame();
        let [a, b, c] = Seat::ALL.map(|seat| endgame.hand(seat));
        Self {
            three: !c.is_empty(),
            fields: [a, b, c, endgame.to_beat().map_or(Counts::EMPTY, Play::cards)].map(reading::write),
            player: setup.player(),
            turn: endgame.turn(),
            owner: endgame.last_play().map_or(endgame.turn(), |(owner, _)| owner),
        }
    }

    pub fn from_query(value: impl Fn(&str) -> Option<String>) -> Self {
        let seat = |key| Seat::try_from(value(key)?.parse::<u8>().ok()?).ok();
        let [player, turn, owner] = SEAT_KEYS.map(|key| seat(key).unwrap_or_default());
        let fields = FIELD_KEYS.map(|key| value(key).unwrap_or_default());
        Self { three: value(HANDS).is_some_and(|hands| hands == "3"), fields, player, turn, owner }.settled()
    }

    pub fn query(&self) -> Vec<(&'static str, &str)> {
        let seats = [self.player, self.turn, self.owner].map(|seat| ["0", "1", "2"][seat.index()]);
        let fields = FIELD_KEYS.into_iter().zip(self.fields.iter().map(String::as_str));
        let hands = [(HANDS, if self.three { "3" } else { "2" })];
        hands
            .into_iter()
            .chain(fields)
            .chain(SEAT_KEYS.into_iter().zip(seats))
            .filter(|(_, value)| !value.is_empty())
            .collect()
    }

    pub fn seats(&self) -> &'static [Seat] {
        &Seat::ALL[..if self.three { 3 } else { 2 }]
    }

    /// With each chosen seat one that is at the table.
    pub fn settled(mut self) -> Self {
        let seats = self.seats();
        for seat in [&mut self.player, &mut self.turn] {
            *seat = if seats.contains(seat) { *seat } else { seats[0] };
        }
        if self.owner == self.turn || !seats.contains(&self.owner) {
            self.owner = seats[(self.turn.index() + seats.len() - 1) % seats.len()];
        }
        self
    }

    pub fn read(&self, field: usize) -> Result<Counts, ReadError> {
        reading::read(&self.fields[field])
    }

    pub fn setup(&self) -> Result<Setup, Problem> {
        let read = |field| self.read(field).or(Err(Problem::Unread));
        let hands: Vec<_> = (0..self.seats().len()).map(read).collect::<Result<_, _>>()?;
        let to_beat = read(TO_BEAT)?;
        let mut endgame = Endgame::new(&hands, self.turn).map_err(Problem::Impossible)?;
        if !to_beat.is_empty() {
            let play = Play::read(to_beat).ok_or(Problem::NotAPlay)?;
            endgame = endgame.facing(self.owner, play).map_err(Problem::Impossible)?;
        }
        Setup::new(endgame, self.player).ok_or(Problem::Impossible(EndgameError::NoSuchSeat(self.player)))
    }
}

/// `typed` as it was before its last card, if it can be read and has one.
pub fn without_last_card(typed: &str) -> Option<&str> {
    let hand = reading::read(typed).ok()?;
    let starts = typed.char_indices().rev().map(|(at, _)| &typed[..at]);
    let mut shorter =
        starts.filter(|start| reading::read(start).is_ok_and(|rest| rest != hand && hand.contains(rest)));
    shorter.next().map(str::trim_end)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::Rank;

    fn typed(fields: [&str; 4]) -> Result<String, Problem> {
        let draft = Draft { fields: fields.map(str::to_owned), ..Draft::default() };
        draft.settled().setup().map(|setup| setup.to_string())
    }

    #[test]
    fn an_endgame_survives_the_editor_and_its_address() {
        for code in ["33A-K2.0.0", "33A-K2.1.1.0.5", "45TBR-3KK-K.2.1.2.33"] {
            let draft = Draft::of(&code.parse().unwrap());
            let query = draft.query();
            let value =
                |key: &str| query.iter().find(|(name, _)| *name == key).map(|&(_, value)| value.to_owned());
            assert_eq!(Draft::from_query(value).setup().unwrap().to_string(), code);
        }
    }

    #[test]
    fn the_card_that_is_taken_back_is_the_last_one_typed() {
        for (typed, rest) in [("A 3", "A"), ("K 10 ", "K"), ("2 BJ", "2"), ("3 4 大王", "3 4"), ("K3", "K")]
        {
            assert_eq!(without_last_card(typed).unwrap_or_default(), rest, "{typed}");
        }
        assert_eq!(without_last_card(" "), None);
    }

    #[test]
    fn each_problem_is_told_apart() {
        assert_eq!(typed(["３，３、a", "k 大王", "unused", "10"]), Ok("33A-KR.0.0.1.T".into()));
        assert_eq!(typed(["3Z", "4", "", ""]), Err(Problem::Unread));
        assert_eq!(typed(["3", "4", "", "5 6"]), Err(Problem::NotAPlay));
        assert_eq!(typed(["KKK", "K", "", "K"]), Err(Problem::Impossible(EndgameError::TooMany(Rank::KING))));
        assert_eq!(typed(["3", "", "", ""]), Err(Problem::Impossible(EndgameError::EmptyHand(Seat::ALL[1]))));
    }
}
