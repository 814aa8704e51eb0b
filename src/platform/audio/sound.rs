//! Every sound, written as a short score.

/// What a note is made of.
#[derive(Clone, Copy)]
pub(super) enum Timbre {
    /// A pure tone: bells and thumps.
    Bell,
    /// A triangle wave: a plucked string.
    Pluck,
    /// A sawtooth wave: an engine.
    Buzz,
    /// Noise in a band around the pitch: paper and wind.
    Rustle,
    /// Noise below the pitch: an explosion.
    Rumble,
}

/// One note, which strikes, glides from one pitch to another and dies away.
#[derive(Clone, Copy)]
pub(super) struct Note {
    pub timbre: Timbre,
    /// Seconds after the sound begins.
    pub start: f32,
    pub seconds: f32,
    /// The first and the last pitch.
    pub hertz: [f32; 2],
    pub volume: f32,
}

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
    /// A move is not allowed.
    Refuse,
    /// A player is nearly out of cards.
    Warning,
    Bomb,
    Rocket,
    Airplane,
    Win,
    Lose,
}

/// The pentatonic scale from middle C, in hertz.
const SCALE: [f32; 11] = [261.6, 293.7, 329.6, 392.0, 440.0, 523.3, 587.3, 659.3, 784.0, 880.0, 1046.5];

fn note(timbre: Timbre, start: f32, seconds: f32, hertz: [f32; 2], volume: f32) -> Note {
    Note { timbre, start, seconds, hertz, volume }
}

/// Plucks these degrees of the scale `beat` seconds apart, each with a bell an octave above.
fn tune(degrees: &[usize], beat: f32) -> Vec<Note> {
    let strike = |(index, &degree): (usize, &usize)| {
        let (start, pitch) = (index as f32 * beat, SCALE[degree]);
        [
            note(Timbre::Pluck, start, 0.7, [pitch; 2], 0.22),
            note(Timbre::Bell, start, 0.3, [pitch * 2.0; 2], 0.06),
        ]
    };
    degrees.iter().enumerate().flat_map(strike).collect()
}

fn explosion(start: f32) -> [Note; 2] {
    [
        note(Timbre::Rumble, start, 1.1, [2400.0, 90.0], 0.9),
        note(Timbre::Bell, start, 0.6, [150.0, 38.0], 0.7),
    ]
}

impl Sound {
    pub(super) fn notes(self) -> Vec<Note> {
        use Timbre::{Bell, Buzz, Pluck, Rustle};
        let pair = |timbre, gap, seconds, hertz, volume| {
            vec![note(timbre, 0.0, seconds, hertz, volume), note(timbre, gap, seconds, hertz, volume)]
        };
        match self {
            Self::Tick => vec![note(Rustle, 0.0, 0.05, [3200.0, 4600.0], 0.35)],
            Self::Deal => (0..17u8)
                .map(|card| note(Rustle, f32::from(card) * 0.05, 0.06, [1800.0, 3600.0], 0.35))
                .collect(),
            Self::Place => vec![
                note(Rustle, 0.0, 0.12, [2600.0, 900.0], 0.7),
                note(Bell, 0.03, 0.09, [210.0, 110.0], 0.35),
            ],
            Self::Knock => pair(Bell, 0.11, 0.07, [420.0, 260.0], 0.3),
            Self::Turn => vec![note(Bell, 0.0, 0.45, [SCALE[9]; 2], 0.1)],
            Self::Chime => tune(&[5, 7, 8], 0.07),
            Self::Refuse => pair(Pluck, 0.12, 0.11, [220.0, 185.0], 0.3),
            Self::Warning => pair(Bell, 0.18, 0.2, [1175.0; 2], 0.16),
            Self::Bomb => [&[note(Bell, 0.0, 0.4, [1500.0, 500.0], 0.1)][..], &explosion(0.35)].concat(),
            Self::Rocket => [&[note(Rustle, 0.0, 0.9, [300.0, 4200.0], 0.9)][..], &explosion(0.6)].concat(),
            Self::Airplane => {
                vec![note(Buzz, 0.0, 1.4, [170.0, 105.0], 0.1), note(Rustle, 0.0, 1.4, [1500.0, 500.0], 0.5)]
            }
            Self::Win => tune(&[3, 4, 5, 7, 8, 7, 8, 10], 0.11),
            Self::Lose => tune(&[7, 6, 5, 4, 2], 0.2),
        }
    }
}
