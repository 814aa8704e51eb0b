//! What is heard as a game goes on.

use gloo::utils::document;
use yew::prelude::*;

use crate::core::doudizhu::{Action, Kind};
use crate::platform::audio::{self, Sound};
use crate::ui::doudizhu::board::words::{Text, use_text};
use crate::ui::doudizhu::board::{Character, FEW_CARDS, Mood, Place, Scene, sound_of};
use crate::ui::kit::cards::use_sound;
use crate::ui::kit::preferences::use_preferences;

#[hook]
pub fn use_sounds(scene: &Scene) {
    let (play, text) = (use_sound(), use_text());
    let speaks = !use_preferences().muted;
    use_effect_with((), |()| audio::hush);

    let resumed_at = use_memo((), |()| scene.moves.len());
    let latest = scene.moves.last().copied();
    let left = latest.and_then(|(place, _)| scene.player(place)).map_or(0, |player| player.cards_left);
    use_effect_with(scene.moves.len(), {
        let resumed_at = *resumed_at;
        let play = play.clone();
        move |&step| match latest {
            None => play.emit(Sound::Deal),
            // A resumed game does not repeat its last move.
            Some(_) if step == resumed_at => {}
            Some((place, made)) => {
                let warning = matches!(made, Action::Play(..)) && (1..=FEW_CARDS).contains(&left);
                [Some(sound_of(made)), warning.then_some(Sound::Warning)]
                    .into_iter()
                    .flatten()
                    .for_each(|sound| play.emit(sound));
                if speaks && !document().hidden() {
                    let words = [Some(spoken(made, text)), warning.then(|| text.only_left(left))];
                    let words: Vec<_> = words.into_iter().flatten().collect();
                    audio::speak(&words.join(", "), text.0.tag(), pitch(place.character()));
                }
            }
        }
    });

    let cue = match scene.player(Place::Near).map(|player| player.mood) {
        Some(Mood::Happy) => Some(Sound::Win),
        Some(Mood::Sad) => Some(Sound::Lose),
        _ => (scene.turn == Some(Place::Near)).then_some(Sound::Turn),
    };
    use_effect_with(cue, move |cue| cue.iter().for_each(|&sound| play.emit(sound)));
}

/// A move as it is called out at a table.
fn spoken(made: Action, text: Text) -> String {
    let Some(play) = made.play() else { return text.made(made) };
    let rank = text.spoken_rank(play.rank());
    match play.kind() {
        Kind::Single => rank.to_owned(),
        Kind::Pair => text.spoken_pair(rank),
        Kind::Triple => text.spoken_triple(rank),
        kind => text.kind(kind).replace('+', "with"),
    }
}

fn pitch(character: Character) -> f32 {
    match character {
        Character::Panda => 0.7,
        Character::Tiger => 1.0,
        Character::Fox => 1.4,
    }
}
