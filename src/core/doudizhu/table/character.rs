//! The tea house's regulars. Two play at each level, and the tiger is the player's own face until another is chosen.

use crate::core::doudizhu::bot::{Level, Style};
use crate::core::doudizhu::{BySeat, Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Character {
    Tiger,
    Fox,
    Panda,
    Rabbit,
    Pig,
    Monkey,
    Ox,
    Cat,
    Dragon,
}

use Character::{Cat, Dragon, Fox, Monkey, Ox, Panda, Pig, Rabbit, Tiger};

impl Character {
    /// A face is stored and sent as its place here.
    pub const ALL: [Self; 9] = [Tiger, Fox, Panda, Rabbit, Pig, Monkey, Ox, Cat, Dragon];
    /// The opponents, from the lowest rung up.
    pub const LADDER: [Self; 8] = [Rabbit, Pig, Fox, Panda, Monkey, Ox, Cat, Dragon];

    pub fn with_face(face: u8) -> Option<Self> {
        Self::ALL.get(usize::from(face)).copied()
    }

    /// Who plays the hand of `seat` in a recorded game, from whichever seat the table is seen.
    pub fn at(seat: Seat) -> Self {
        Self::ALL[seat.index()]
    }

    /// The table of a `person` against the bots of `level`. The lower rung plays after the person.
    pub fn against(level: Level, person: Seat, seats: Seats) -> BySeat<Self> {
        let order = [Tiger, Self::LADDER[2 * level as usize], Self::LADDER[2 * level as usize + 1]];
        BySeat::from_fn(|seat| order[seats.distance(person, seat)])
    }

    /// How a bot plays this part.
    pub fn style(self) -> Style {
        match self {
            Tiger | Monkey | Dragon => Style::Pushy,
            Fox | Pig => Style::Bold,
            Panda | Cat => Style::Hoarder,
            Rabbit | Ox => Style::Wary,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_level_seats_its_own_pair_with_two_styles() {
        let pairs = Level::ALL.map(|level| Character::against(level, Seat::ALL[1], Seats::THREE).0);
        assert_eq!(pairs.map(|[last, _, next]| [next, last]).concat(), Character::LADDER);
        assert!(pairs.iter().all(|[last, own, next]| *own == Tiger && last.style() != next.style()));
        assert_eq!(Character::against(Level::Master, Seat::ALL[1], Seats::TWO).0[..2], [Cat, Tiger]);
    }
}
