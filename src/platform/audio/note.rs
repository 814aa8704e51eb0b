//! The notes that effects and music are written in.

/// What a note is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Timbre {
    /// A pure tone: bells, wood blocks and drums.
    Bell,
    /// A plucked string, like a guzheng's.
    Zither,
    /// A held tone with vibrato, like a dizi's.
    Flute,
    /// A sawtooth wave: an engine.
    Buzz,
    /// Noise in a band around the pitch: paper and wind.
    Rustle,
    /// Noise below the pitch: an explosion.
    Rumble,
}

/// One note, which strikes, glides from one pitch to another and dies away.
#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub timbre: Timbre,
    /// Seconds after the sound begins.
    pub start: f32,
    pub seconds: f32,
    /// The first and the last pitch.
    pub hertz: [f32; 2],
    pub volume: f32,
}

pub(super) fn note(timbre: Timbre, start: f32, seconds: f32, hertz: [f32; 2], volume: f32) -> Note {
    Note { timbre, start, seconds, hertz, volume }
}

/// The pitch so many steps up the pentatonic scale from the D above middle C.
pub(super) fn pitch(steps: i32) -> f32 {
    const OCTAVE: [f32; 5] = [293.66, 329.63, 369.99, 440.0, 493.88];
    OCTAVE[steps.rem_euclid(5) as usize] * 2f32.powi(steps.div_euclid(5))
}
