//! The table's music: two pentatonic tunes, arranged bar by bar for flute, zither, wood block and drum.

use super::note::Timbre::{Bell, Flute, Rustle, Zither};
use super::note::{Note, note, pitch};

/// How near the game is to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tension {
    Calm,
    /// The same tune, quicker and with a drum.
    Rising,
    /// A tune in the minor mode, in tremolo.
    Final,
}

/// The scale in numbered notation, from low to high: `s` and `l` are the low 5 and 6, and `i`, `j` and `k`
/// the high 1, 2 and 3.
const SCALE: &[u8] = b"sl12356ijk";

/// A bar: its bass, and its eight half beats, where `-` holds the note before.
type Bar = (u8, &'static [u8; 8]);

/// In the gong mode, which ends on 1.
#[rustfmt::skip]
const TEAHOUSE: [Bar; 16] = [
    (b'1', b"3-56i-65"), (b'l', b"6-533---"), (b'1', b"1-235-32"), (b's', b"1-l1s---"),
    (b'1', b"3-56i-ji"), (b'l', b"6-i65-3-"), (b'2', b"2-3532l-"), (b'1', b"1-------"),
    (b'l', b"6-6ij-i6"), (b'1', b"5-6535--"), (b'l', b"3-356-53"), (b'2', b"2-32l12-"),
    (b'l', b"6-6ij-kj"), (b'1', b"i-ji6-5-"), (b's', b"356-5-32"), (b'1', b"1-21----"),
];

/// In the yu mode, which ends on 6.
#[rustfmt::skip]
const CHASE: [Bar; 8] = [
    (b'l', b"6-636-i6"), (b'l', b"5653-23-"), (b'l', b"6-636-ij"), (b's', b"i6i5-35-"),
    (b'2', b"j-jij-kj"), (b'1', b"iji6-56-"), (b's', b"356ii653"), (b'l', b"2356-6--"),
];

impl Tension {
    fn half_beat(self) -> f32 {
        let beats_a_minute = match self {
            Self::Calm => 92.0,
            Self::Rising => 116.0,
            Self::Final => 148.0,
        };
        30.0 / beats_a_minute
    }

    pub(super) fn bar_seconds(self) -> f32 {
        8.0 * self.half_beat()
    }

    /// The notes of bar `number`. The flute and the zither take the tune in turn.
    pub(super) fn bar(self, number: usize) -> Vec<Note> {
        let tune: &[Bar] = if self == Self::Final { &CHASE } else { &TEAHOUSE };
        let (bass, melody) = tune[number % tune.len()];
        let half = self.half_beat();
        let pluck = |at: f32, step, volume| note(Zither, at * half, 1.6, [pitch(step); 2], volume);
        let mut notes = Vec::new();

        for (at, &symbol) in melody.iter().enumerate().filter(|(_, symbol)| **symbol != b'-') {
            let length = 1 + melody[at + 1..].iter().take_while(|&&symbol| symbol == b'-').count();
            let (at, step) = (at as f32, step(symbol));
            if self == Self::Final {
                let strokes =
                    (0..2 * length).map(|stroke| (at + stroke as f32 / 2.0, [0.13, 0.08][stroke % 2]));
                notes.extend(strokes.map(|(at, volume)| Note { seconds: 0.5, ..pluck(at, step, volume) }));
            } else if (number / tune.len()).is_multiple_of(2) {
                notes.push(pluck(at, step, 0.16));
                if length >= 4 {
                    notes.extend([1.5, 2.0].map(|later| pluck(at + later, step + 5, 0.04)));
                }
            } else {
                notes.push(note(Flute, at * half, length as f32 * half, [pitch(step + 5); 2], 0.035));
            }
        }

        let root = step(bass) - 5;
        let broken_chord = [(0.0, 0, 0.12), (2.0, 3, 0.06), (4.0, 5, 0.07), (6.0, 3, 0.05)];
        notes.extend(broken_chord.map(|(at, above, volume)| pluck(at, root + above, volume)));

        let (blocks, drums): (&[f32], &[f32]) = match self {
            Self::Calm => (&[2.0, 6.0], &[]),
            Self::Rising => (&[2.0, 3.0, 6.0], &[0.0, 4.0]),
            Self::Final => (&[1.0, 2.0, 5.0, 7.0], &[0.0, 3.0, 4.0, 6.0]),
        };
        notes.extend(blocks.iter().map(|at| note(Bell, at * half, 0.05, [1180.0, 1050.0], 0.03)));
        notes.extend(drums.iter().map(|at| note(Bell, at * half, 0.3, [190.0, 95.0], 0.14)));
        if self == Self::Final && number.is_multiple_of(2) {
            notes.push(note(Rustle, 0.0, 0.6, [6500.0, 5000.0], 0.07));
        }
        notes
    }
}

fn step(symbol: u8) -> i32 {
    SCALE.iter().position(|&own| own == symbol).expect("tunes keep to the scale") as i32 - 2
}

#[cfg(test)]
mod tests {
    use super::*;

    const RISING: [Tension; 3] = [Tension::Calm, Tension::Rising, Tension::Final];

    #[test]
    fn every_note_starts_within_its_bar() {
        for tension in RISING {
            for note in (0..32).flat_map(|number| tension.bar(number)) {
                assert!((0.0..tension.bar_seconds()).contains(&note.start), "{tension:?} {note:?}");
            }
        }
    }

    #[test]
    fn the_music_tightens() {
        let notes_a_second = RISING.map(|tension| {
            (0..32).map(|number| tension.bar(number).len()).sum::<usize>() as f32 / tension.bar_seconds()
        });
        assert!(notes_a_second.is_sorted_by(|calmer, tenser| *tenser > 1.3 * calmer), "{notes_a_second:?}");
    }
}
