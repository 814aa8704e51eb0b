//! What is heard when one scene gives way to the next.

use super::Line;
use crate::core::doudizhu::{Action, Call, Power, Question, Spring, Wild};
use crate::platform::audio::{Sound, Tension};
use crate::ui::doudizhu::board::{FEW_CARDS, Mood, Place, Player, Scene, Side, sound_of};

/// The music quickens once a hand is down to this many cards.
const RISING_CARDS: usize = 6;

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Cues {
    pub sounds: Vec<Sound>,
    pub lines: Vec<(Place, Line)>,
}

impl Cues {
    /// A game that is resumed or taken back repeats nothing.
    pub fn between(before: Option<&Scene>, now: &Scene) -> Self {
        let mut cues = Self::default();
        let heard = before.map(|before| before.moves.len());
        if now.moves.is_empty() && heard != Some(0) {
            cues.sounds.push(Sound::Deal);
        }
        let Some(before) = before.filter(|before| before.moves.len() < now.moves.len()) else { return cues };
        // Moves may arrive together. Of a whole round or more, as after an absence, only the last matters.
        let missed = now.moves.len() - before.moves.len();
        let first = now.moves.len() - if missed < now.players.len() { missed } else { 1 };
        (first..now.moves.len()).for_each(|number| cues.add_move(now, number));
        if has_landlord(now) && !has_landlord(before) {
            cues.sounds.push(Sound::Gong);
        }
        if now.turn == Some(Place::Near) {
            cues.sounds.push(Sound::Turn);
        }
        if now.turn.is_some() && now.remark() != before.remark() {
            cues.add_remark(now);
        }
        cues
    }

    /// What follows the last play, after a pause.
    pub fn of_ending(scene: &Scene, spring: Option<Spring>) -> Self {
        let mut cues = Self::default();
        let won = scene.player(Place::Near).is_some_and(|near| near.mood == Mood::Happy);
        match spring.zip(scene.moves.last()) {
            Some((spring, &(place, _))) => {
                cues.sounds.push(Sound::Spring);
                cues.lines.push((place, Line::Spring(spring)));
            }
            None => {
                cues.sounds.push(if won { Sound::Win } else { Sound::Lose });
                cues.add_remark(scene);
            }
        }
        cues
    }

    fn add_move(&mut self, scene: &Scene, number: usize) {
        let (place, action) = scene.moves[number];
        let Some(player) = scene.player(place) else { return };
        self.sounds.push(sound_of(action));
        let passes = scene.moves[..number].iter().filter(|&&made| made == (place, Action::Pass)).count();
        let line = match action {
            Action::Pass if passes % 2 == 1 => Line::PassAgain,
            Action::Play(_, play) if play.is_long_bomb() => Line::LongBomb,
            Action::Play(_, play) if play.power() == Power::Hard && player.wild != Wild::NONE => {
                Line::HardBomb
            }
            _ => Line::Move(action),
        };
        self.lines.push((place, line));
        let grab = Action::Call(Question::Grab, Call::Accept);
        if action == grab && scene.player(Place::Across).is_some() {
            let grabs = scene.moves[..=number].iter().filter(|&&(_, made)| made == grab).count();
            self.lines.push((place, Line::Handicap(grabs)));
        }
        if action.play().is_some() && (1..=FEW_CARDS).contains(&player.cards_to_go()) {
            self.sounds.push(Sound::Warning);
            self.lines.extend((player.may_keep == 0).then_some((place, Line::CardsLeft(player.cards_left))));
        }
    }

    fn add_remark(&mut self, scene: &Scene) {
        self.lines.extend(scene.remark().map(|(place, remark)| (place, Line::Remark(remark))));
    }
}

fn has_landlord(scene: &Scene) -> bool {
    scene.players.iter().any(|player| player.side == Some(Side::Landlord))
}

pub(super) fn is_over(scene: &Scene) -> bool {
    scene.players.iter().any(|player| player.cards_to_go() == 0)
}

/// The music for `scene`, which stops once the game is over.
pub fn tension(scene: &Scene) -> Option<Tension> {
    match scene.players.iter().map(Player::cards_to_go).min()? {
        0 => None,
        1..=FEW_CARDS => Some(Tension::Final),
        fewest if fewest <= RISING_CARDS => Some(Tension::Rising),
        _ => Some(Tension::Calm),
    }
}
