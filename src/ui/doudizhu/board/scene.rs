//! What the table shows, as plain data: who sits where, and what lies in front of them.

use super::{Character, Effect, Figure, Mood, Side};
use crate::core::doudizhu::{Call, Cards, Game, Phase, Play, Question, Seat};
use crate::platform::audio::Sound;

/// Where a player sits on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Near,
    Right,
    Left,
    /// The only opponent at a table of two.
    Across,
}

impl Place {
    /// Where `seat` sits for `viewer`. Play runs counter-clockwise, so the next seat is on the right.
    pub fn of(seat: Seat, viewer: Seat) -> Self {
        match seat {
            _ if seat == viewer => Self::Near,
            _ if seat == viewer.next() => Self::Right,
            _ => Self::Left,
        }
    }

    pub fn character(self) -> Character {
        match self {
            Self::Near => Character::Tiger,
            Self::Right => Character::Fox,
            Self::Left | Self::Across => Character::Panda,
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Near => "near",
            Self::Right => "right",
            Self::Left => "left",
            Self::Across => "across",
        }
    }
}

/// Something that a player said or played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Call(Question, Call),
    Pass,
    Play(Cards),
}

impl Move {
    pub fn play(self) -> Option<Play> {
        match self {
            Self::Play(cards) => Play::read(cards.hand()),
            _ => None,
        }
    }

    pub fn sound(self) -> Sound {
        match self {
            Self::Pass | Self::Call(_, Call::Decline) => Sound::Knock,
            Self::Call(..) => Sound::Chime,
            Self::Play(cards) => match Effect::of_cards(cards) {
                Some(Effect::Bomb) => Sound::Bomb,
                Some(Effect::Rocket) => Sound::Rocket,
                Some(Effect::Airplane) => Sound::Airplane,
                _ => Sound::Place,
            },
        }
    }

    fn is_doubling(self) -> bool {
        matches!(self, Self::Call(Question::Double | Question::Redouble, _))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    pub place: Place,
    pub side: Option<Side>,
    pub mood: Mood,
    pub cards_left: usize,
    /// An opponent's cards, where they lie face up.
    pub open: Option<Cards>,
    pub doubled: bool,
    pub score: Option<i32>,
}

impl Player {
    /// A calm player with a hidden hand and no score.
    pub fn new(place: Place, side: Option<Side>, cards_left: usize) -> Self {
        Self { place, side, mood: Mood::Calm, cards_left, open: None, doubled: false, score: None }
    }

    pub fn figure(&self) -> Figure {
        Figure { character: self.place.character(), side: self.side, mood: self.mood }
    }
}

/// How a move lies on the felt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    Fresh,
    /// Beaten, or its player is to move again.
    Stale,
    /// Swept away. It stays in the page for one more move, so that it can be seen to go.
    Collected,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// Two or three.
    pub players: Vec<Player>,
    /// Every move so far.
    pub moves: Vec<(Place, Move)>,
    pub turn: Option<Place>,
}

impl Scene {
    /// `game` from `viewer`'s seat, with players in seat order. Hands lie open if asked, and at the end.
    pub fn of(game: &Game, viewer: Seat, open: bool) -> Self {
        let place = |seat| Place::of(seat, viewer);
        let settlement = match game.phase() {
            Phase::Over(settlement) => Some(settlement),
            _ => None,
        };
        let player = |seat: Seat| {
            let side =
                game.landlord().map(|landlord| if seat == landlord { Side::Landlord } else { Side::Farmer });
            Player {
                mood: settlement
                    .map_or(Mood::Calm, |end| if end.won(seat) { Mood::Happy } else { Mood::Sad }),
                open: (seat != viewer && (open || settlement.is_some())).then(|| game.cards(seat)),
                doubled: game.auction().doubled()[seat],
                ..Player::new(place(seat), side, game.cards(seat).len())
            }
        };
        let calls = game.auction().said().iter().map(|&(seat, asked, call)| (seat, Move::Call(asked, call)));
        let turns = game
            .turns()
            .map(|(seat, cards)| (seat, if cards.is_empty() { Move::Pass } else { Move::Play(cards) }));
        Self {
            players: Seat::ALL.map(player).into(),
            moves: calls.chain(turns).map(|(seat, made)| (place(seat), made)).collect(),
            turn: game.turn().map(place),
        }
    }

    pub fn player(&self, place: Place) -> Option<&Player> {
        self.players.iter().find(|player| player.place == place)
    }

    /// Whether move `number` opens a round: the doubling, or a trick.
    pub fn opens_round(&self, number: usize) -> bool {
        let before = &self.moves[..number];
        match self.moves[number].1 {
            Move::Play(_) => {
                let mut replies = before.iter().rev().take(self.players.len() - 1);
                replies.all(|(_, made)| !matches!(made, Move::Play(_)))
            }
            made => made.is_doubling() && !before.iter().any(|(_, made)| made.is_doubling()),
        }
    }

    /// The last two moves made from `place`, each with its number, oldest first.
    pub(super) fn on_felt(&self, place: Place) -> Vec<(usize, Move, Standing)> {
        let round = (0..self.moves.len()).rfind(|&number| self.opens_round(number)).unwrap_or_default();
        let recent = self.moves.len().saturating_sub(2 * self.players.len());
        let standing = |number: usize, made| {
            let mut later = self.moves[number + 1..].iter();
            if number < round || later.clone().any(|&(by, _)| by == place) {
                Standing::Collected
            } else if self.turn == Some(place)
                || matches!(made, Move::Play(_)) && later.any(|(_, reply)| matches!(reply, Move::Play(_)))
            {
                Standing::Stale
            } else {
                Standing::Fresh
            }
        };
        let own = self.moves.iter().enumerate().skip(recent).filter(|(_, (by, _))| *by == place);
        own.map(|(number, &(_, made))| (number, made, standing(number, made))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Place::{Across, Left, Near, Right};
    use super::Standing::{Collected, Fresh, Stale};
    use super::*;

    /// Players at `places` take `turns` in order, where an empty one is a pass.
    fn scene(places: &[Place], turns: &[&str]) -> Scene {
        let made = |turn: &&str| match *turn {
            "" => Move::Pass,
            ranks => Move::Play(Cards::DECK.pick(ranks.parse().unwrap())),
        };
        Scene {
            players: places.iter().map(|&place| Player::new(place, None, 17)).collect(),
            moves: places.iter().copied().cycle().zip(turns.iter().map(made)).collect(),
            turn: Some(places[turns.len() % places.len()]),
        }
    }

    fn standings(scene: &Scene) -> Vec<Vec<Standing>> {
        let of = |player: &Player| {
            scene.on_felt(player.place).into_iter().map(|(.., standing)| standing).collect()
        };
        scene.players.iter().map(of).collect()
    }

    #[test]
    fn every_seat_keeps_its_last_move_through_a_trick() {
        let scene = scene(&[Near, Right, Left], &["3", "4", "", "5"]);
        assert_eq!(standings(&scene), [vec![Collected, Fresh], vec![Stale], vec![Fresh]]);
    }

    #[test]
    fn a_new_lead_collects_the_trick() {
        let three = scene(&[Near, Right, Left], &["3", "", "", "5"]);
        assert_eq!(standings(&three), [vec![Collected, Fresh], vec![Collected], vec![Collected]]);
        let two = scene(&[Near, Across], &["3", "", "5"]);
        assert_eq!(standings(&two), [vec![Collected, Fresh], vec![Collected]]);
    }

    #[test]
    fn the_next_seat_is_on_the_right_of_any_viewer() {
        for viewer in Seat::ALL {
            assert_eq!([0, 1, 2].map(|turns| Place::of(viewer.after(turns), viewer)), [Near, Right, Left]);
        }
    }
}
