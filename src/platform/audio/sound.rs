//! Every effect, written as a short score.

use super::note::Timbre::{Bell, Buzz, Flute, Rumble, Rustle, Zither};
use super::note::{Note, note, pitch};
use super::speaker;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A card is picked up.
    Tick,
    /// A run of cards is dealt.
    Deal,
    /// Cards land on the table.
    Place,
    /// A knock on the table, for a pass.
    Knock,
    /// It is the player's turn.
    Turn,
    /// Something good: a bid, a catch.
    Chime,
    /// The landlord is named.
    Gong,
    /// A move is not allowed.
    Refuse,
    /// A player is nearly out of cards.
    Warning,
    Straight,
    PairRun,
    Airplane,
    /// A string of firecrackers.
    SoftBomb,
    Bomb,
    /// Thunder.
    WildBomb,
    /// A bomb of this many cards: a blast for each beyond the third.
    LongBomb(u8),
    Rocket,
    Spring,
    /// The settlement counts its multiplier of this number, a step higher than the last.
    Count(u8),
    Win,
    Lose,
}

/// Plays an effect now, if the speaker is awake.
pub fn play(sound: Sound) {
    if let Some(speaker) = speaker::awake() {
        speaker.synth.play(&sound.notes(), speaker.context.current_time(), &speaker.output).ok();
    }
}

/// Plucks these steps of the scale `beat` seconds apart.
fn run(steps: impl IntoIterator<Item = i32>, beat: f32) -> Vec<Note> {
    let pluck = |(index, step)| note(Zither, index as f32 * beat, 1.2, [pitch(step); 2], 0.25);
    steps.into_iter().enumerate().map(pluck).collect()
}

fn explosion(start: f32) -> Vec<Note> {
    vec![note(Rumble, start, 1.1, [2400.0, 90.0], 0.9), note(Bell, start, 0.6, [150.0, 38.0], 0.7)]
}

/// The small gong of Peking opera, whose partials rise after the stroke.
fn gong(start: f32) -> Vec<Note> {
    let partial = |(hertz, volume)| note(Bell, start, 1.2, [hertz, hertz * 1.1], volume);
    [(520.0, 0.16), (790.0, 0.08), (1270.0, 0.05), (1830.0, 0.03)].map(partial).into()
}

fn crackers() -> Vec<Note> {
    let crack = |start| {
        [note(Rumble, start, 0.14, [5200.0, 700.0], 0.7), note(Bell, start, 0.08, [260.0, 90.0], 0.3)]
    };
    [0.2, 0.3, 0.37, 0.48, 0.54, 0.66, 0.72].into_iter().flat_map(crack).collect()
}

impl Sound {
    fn notes(self) -> Vec<Note> {
        let one = |timbre, seconds, hertz, volume| vec![note(timbre, 0.0, seconds, hertz, volume)];
        let two = |timbre, gap, seconds, hertz, volume| {
            vec![note(timbre, 0.0, seconds, hertz, volume), note(timbre, gap, seconds, hertz, volume)]
        };
        match self {
            Self::Tick => one(Rustle, 0.05, [3200.0, 4600.0], 0.35),
            Self::Deal => (0..17u8)
                .map(|card| note(Rustle, f32::from(card) * 0.05, 0.06, [1800.0, 3600.0], 0.35))
                .collect(),
            Self::Place => vec![
                note(Rustle, 0.0, 0.12, [2600.0, 900.0], 0.7),
                note(Bell, 0.03, 0.09, [210.0, 110.0], 0.35),
            ],
            Self::Knock => two(Bell, 0.11, 0.07, [420.0, 260.0], 0.3),
            Self::Turn => one(Bell, 0.45, [pitch(8); 2], 0.1),
            Self::Chime => run([5, 7, 8], 0.07),
            Self::Gong => gong(0.0),
            Self::Refuse => two(Buzz, 0.12, 0.11, [220.0, 185.0], 0.12),
            Self::Warning => two(Bell, 0.18, 0.2, [pitch(10); 2], 0.16),
            Self::Straight => run(0..=10, 0.04),
            Self::PairRun => run([3, 3, 5, 5, 7, 7, 8, 8], 0.075),
            Self::Airplane => {
                [one(Buzz, 1.4, [170.0, 105.0], 0.1), one(Rustle, 1.4, [1500.0, 500.0], 0.5)].concat()
            }
            Self::SoftBomb => crackers(),
            Self::LongBomb(cards) => {
                (0..cards - 3).flat_map(|blast| explosion(0.35 + 0.16 * f32::from(blast))).collect()
            }
            Self::Bomb => [one(Bell, 0.4, [1500.0, 500.0], 0.1), explosion(0.35)].concat(),
            Self::WildBomb => {
                [one(Buzz, 0.4, [90.0, 1400.0], 0.1), explosion(0.3), explosion(0.55), gong(0.3)].concat()
            }
            Self::Rocket => [one(Rustle, 0.9, [300.0, 4200.0], 0.9), explosion(0.6)].concat(),
            Self::Spring => {
                let chirp = |start| note(Flute, start, 0.12, [pitch(12), pitch(14)], 0.06);
                [run(3..=12, 0.06), [0.7, 0.86, 1.15, 1.31].map(chirp).into()].concat()
            }
            Self::Count(number) => one(Bell, 0.25, [pitch(7 + i32::from(number)); 2], 0.12),
            Self::Win => [run([3, 4, 5, 7, 8, 7, 8, 10], 0.11), gong(0.77)].concat(),
            Self::Lose => run([7, 6, 5, 4, 2, -1], 0.2),
        }
    }
}
