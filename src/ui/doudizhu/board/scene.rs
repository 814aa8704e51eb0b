//! What the table shows, as plain data: who sits where, and what lies in front of them.

use super::{Character, Effect, Figure, Mood, Side};
use crate::core::doudizhu::{Action, Call, Cards, Seat, Seats, View, Wild};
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
    pub fn of(seat: Seat, viewer: Seat, seats: Seats) -> Self {
        match seat {
            _ if seat == viewer => Self::Near,
            _ if seats == Seats::TWO => Self::Across,
            _ if seat == seats.next(viewer) => Self::Right,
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

pub fn sound_of(action: Action) -> Sound {
    match action {
        Action::Pass | Action::Call(_, Call::Decline) => Sound::Knock,
        Action::Call(..) | Action::Show(_) => Sound::Chime,
        Action::Play(_, play) => Effect::of_play(play).map_or(Sound::Place, Effect::sound),
    }
}

fn is_doubling(action: Action) -> bool {
    matches!(action, Action::Call(question, _) if question.is_doubling())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    pub place: Place,
    pub character: Character,
    pub side: Option<Side>,
    /// Whether this is the near player's fellow farmer.
    pub partner: bool,
    pub mood: Mood,
    /// Whether it makes remarks.
    pub talkative: bool,
    pub cards_left: usize,
    /// 让牌: how many of them it need not play.
    pub may_keep: usize,
    /// An opponent's cards, where they lie face up.
    pub open: Option<Cards>,
    /// Which of those are wild.
    pub wild: Wild,
    /// 明牌.
    pub shown: bool,
    /// 1, or 2 or 4 after 加倍.
    pub doubling: u8,
    pub score: Option<i64>,
}

impl Player {
    /// A calm player with a hidden hand and no score.
    pub fn new(place: Place, side: Option<Side>, cards_left: usize) -> Self {
        Self {
            place,
            character: place.character(),
            side,
            partner: false,
            mood: Mood::Calm,
            talkative: false,
            cards_left,
            may_keep: 0,
            open: None,
            wild: Wild::NONE,
            shown: false,
            doubling: 1,
            score: None,
        }
    }

    /// How many cards it must still play to win.
    pub fn cards_to_go(&self) -> usize {
        self.cards_left.saturating_sub(self.may_keep)
    }

    pub fn figure(&self) -> Figure {
        Figure { character: self.character, side: self.side, mood: self.mood }
    }
}

/// How a move lies on the felt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Freshness {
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
    pub moves: Vec<(Place, Action)>,
    pub turn: Option<Place>,
}

impl Scene {
    /// What `view` shows, with the players in seat order.
    pub fn of(view: &View) -> Self {
        let place = |seat| Place::of(seat, view.seat(), view.seats());
        let player = |seat: Seat| {
            let side =
                view.landlord().map(|landlord| if seat == landlord { Side::Landlord } else { Side::Farmer });
            let won = view.settlement().map(|end| end.won(seat));
            Player {
                mood: won.map_or(Mood::Calm, |won| if won { Mood::Happy } else { Mood::Sad }),
                open: view.cards(seat).filter(|_| seat != view.seat()),
                character: Character::at(seat),
                partner: seat != view.seat()
                    && view.landlord().is_some_and(|landlord| ![seat, view.seat()].contains(&landlord)),
                wild: view.wild(),
                may_keep: if side == Some(Side::Farmer) { view.auction().handicap() } else { 0 },
                shown: view.shown(seat).is_some(),
                doubling: view.auction().doubling()[seat],
                ..Player::new(place(seat), side, view.cards_left(seat))
            }
        };
        Self {
            players: view.seats().all().map(player).collect(),
            moves: view.events().iter().map(|event| (place(event.seat), event.action)).collect(),
            turn: view.turn().map(place),
        }
    }

    pub fn player(&self, place: Place) -> Option<&Player> {
        self.players.iter().find(|player| player.place == place)
    }

    /// Whether move `number` opens a round: the doubling, or a trick.
    pub fn opens_round(&self, number: usize) -> bool {
        let before = &self.moves[..number];
        match self.moves[number].1 {
            Action::Play(..) => {
                let mut replies = before.iter().rev().take(self.players.len() - 1);
                replies.all(|(_, made)| !matches!(made, Action::Play(..)))
            }
            made => is_doubling(made) && !before.iter().any(|&(_, made)| is_doubling(made)),
        }
    }

    /// The last two moves made from `place`, each with its number, oldest first.
    pub(super) fn on_felt(&self, place: Place) -> Vec<(usize, Action, Freshness)> {
        let round = (0..self.moves.len()).rfind(|&number| self.opens_round(number)).unwrap_or_default();
        let recent = self.moves.len().saturating_sub(2 * self.players.len());
        let freshness = |number: usize, made| {
            let mut later = self.moves[number + 1..].iter();
            if number < round || later.clone().any(|&(by, _)| by == place) {
                Freshness::Collected
            } else if self.turn == Some(place)
                || matches!(made, Action::Play(..))
                    && later.any(|(_, reply)| matches!(reply, Action::Play(..)))
            {
                Freshness::Stale
            } else {
                Freshness::Fresh
            }
        };
        let own = self.moves.iter().enumerate().skip(recent).filter(|(_, (by, _))| *by == place);
        own.map(|(number, &(_, made))| (number, made, freshness(number, made))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Freshness::{Collected, Fresh, Stale};
    use super::Place::{Across, Left, Near, Right};
    use super::*;

    /// Players at `places` take `turns` in order, where an empty one is a pass.
    fn scene(places: &[Place], turns: &[&str]) -> Scene {
        let made = |turn: &&str| Action::of(turn.parse().ok(), Cards::DECK);
        Scene {
            players: places.iter().map(|&place| Player::new(place, None, 17)).collect(),
            moves: places.iter().copied().cycle().zip(turns.iter().map(made)).collect(),
            turn: Some(places[turns.len() % places.len()]),
        }
    }

    fn freshness(scene: &Scene) -> Vec<Vec<Freshness>> {
        let of = |player: &Player| {
            scene.on_felt(player.place).into_iter().map(|(.., freshness)| freshness).collect()
        };
        scene.players.iter().map(of).collect()
    }

    #[test]
    fn every_seat_keeps_its_last_move_through_a_trick() {
        let scene = scene(&[Near, Right, Left], &["3", "4", "", "5"]);
        assert_eq!(freshness(&scene), [vec![Collected, Fresh], vec![Stale], vec![Fresh]]);
    }

    #[test]
    fn a_new_lead_collects_the_trick() {
        let three = scene(&[Near, Right, Left], &["3", "", "", "5"]);
        assert_eq!(freshness(&three), [vec![Collected, Fresh], vec![Collected], vec![Collected]]);
        let two = scene(&[Near, Across], &["3", "", "5"]);
        assert_eq!(freshness(&two), [vec![Collected, Fresh], vec![Collected]]);
    }

    #[test]
    fn the_next_seat_is_on_the_right_of_any_viewer() {
        for viewer in Seat::ALL {
            assert_eq!(
                [0, 1, 2].map(|turns| Place::of(Seats::THREE.after(viewer, turns), viewer, Seats::THREE)),
                [Near, Right, Left]
            );
        }
    }
}
