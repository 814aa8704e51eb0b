//! The player's state, and how each command changes it.

/// How long a step lasts at normal speed.
const STEP_MS: u32 = 900;

/// The speeds on offer, in percent.
pub const SPEEDS: [u32; 6] = [50, 100, 200, 400, 800, 3200];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Plays or pauses. At the end, plays again from the start.
    Toggle,
    /// A step's time is up.
    Tick,
    Forward,
    Back,
    Seek(usize),
    Speed(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playback {
    pub step: usize,
    pub last: usize,
    pub playing: bool,
    /// Whether the last move was one step forward.
    pub stepped: bool,
    pub speed: u32,
}

impl Playback {
    pub fn new(last: usize) -> Self {
        Self { step: 0, last, playing: false, stepped: false, speed: 100 }
    }

    pub fn step_ms(self) -> u32 {
        STEP_MS * 100 / self.speed
    }

    pub fn after(self, command: Command) -> Self {
        match command {
            Command::Toggle if self.playing => Self { playing: false, ..self },
            Command::Toggle if self.step == self.last => Self { playing: self.last > 0, ..self.seek(0) },
            Command::Toggle => self.forward(true),
            Command::Tick if self.playing => self.forward(true),
            Command::Tick => self,
            Command::Forward => self.forward(false),
            Command::Back => self.seek(self.step.saturating_sub(1)),
            Command::Seek(step) => self.seek(step),
            Command::Speed(speed) => Self { speed, ..self },
        }
    }

    fn forward(self, keep_playing: bool) -> Self {
        let step = self.last.min(self.step + 1);
        Self { step, playing: keep_playing && step < self.last, stepped: step > self.step, ..self }
    }

    fn seek(self, step: usize) -> Self {
        Self { step: step.min(self.last), playing: false, stepped: false, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::Command::{Back, Forward, Seek, Speed, Tick, Toggle};
    use super::*;

    /// The step, and whether it is playing, after `commands` on a player of `0..=3`.
    fn after(commands: &[Command]) -> (usize, bool) {
        let playback = commands.iter().copied().fold(Playback::new(3), Playback::after);
        (playback.step, playback.playing)
    }

    #[test]
    fn plays_to_the_end_and_then_from_the_start() {
        assert_eq!(after(&[Toggle, Speed(200), Tick]), (2, true));
        assert_eq!(after(&[Toggle, Tick, Tick, Tick]), (3, false));
        assert_eq!(after(&[Seek(3), Toggle]), (0, true));
    }

    #[test]
    fn moving_by_hand_pauses_and_a_late_tick_does_nothing() {
        assert_eq!(after(&[Toggle, Seek(2), Tick]), (2, false));
        assert_eq!(after(&[Toggle, Forward, Back, Tick]), (1, false));
    }

    #[test]
    fn stays_within_its_steps() {
        assert_eq!(after(&[Back]), (0, false));
        assert_eq!(after(&[Seek(99), Forward]), (3, false));
        assert!(!Playback::new(0).after(Toggle).playing);
    }

    #[test]
    fn only_a_single_step_forward_is_animated() {
        let stepped = |command| Playback::new(3).after(Forward).after(command).stepped;
        assert_eq!([Forward, Back, Seek(2)].map(stepped), [true, false, false]);
    }
}
