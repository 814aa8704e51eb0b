//! Keeps the music going, one bar ahead of the speaker.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Interval;
use wasm_bindgen::JsValue;
use web_sys::GainNode;

use super::speaker::{self, Speaker};
use super::tunes::Tension;

const TICK_MILLISECONDS: u32 = 200;
/// A bar is handed over this long before it begins, so that a busy page doesn't make it late.
const LEAD_SECONDS: f64 = 0.6;

/// Music that plays until it is dropped, whenever the speaker is awake.
pub struct Music {
    band: Rc<RefCell<Band>>,
    _clock: Interval,
}

struct Band {
    tension: Tension,
    bar: usize,
    stage: Option<Stage>,
}

/// The band's place on one speaker. An interruption may bring a new speaker, with a new clock.
struct Stage {
    speaker: Rc<Speaker>,
    volume: GainNode,
    next_bar_at: f64,
}

impl Music {
    pub fn start(tension: Tension) -> Self {
        let band = Rc::new(RefCell::new(Band { tension, bar: 0, stage: None }));
        let clock = Interval::new(TICK_MILLISECONDS, {
            let band = band.clone();
            move || drop(band.borrow_mut().keep_playing())
        });
        Self { band, _clock: clock }
    }

    /// Takes effect at the next bar.
    pub fn set_tension(&self, tension: Tension) {
        let mut band = self.band.borrow_mut();
        if (band.tension == Tension::Final) != (tension == Tension::Final) {
            band.bar = 0;
        }
        band.tension = tension;
    }
}

impl Band {
    fn keep_playing(&mut self) -> Result<(), JsValue> {
        let Some(speaker) = speaker::awake() else { return Ok(()) };
        let stage = match &mut self.stage {
            Some(stage) if Rc::ptr_eq(&stage.speaker, &speaker) => stage,
            other => other.insert(Stage::new(speaker.clone())?),
        };
        let now = speaker.context.current_time();
        if stage.next_bar_at < now + LEAD_SECONDS {
            let start = stage.next_bar_at.max(now + 0.05);
            speaker.synth.play(&self.tension.bar(self.bar), start, &stage.volume)?;
            stage.next_bar_at = start + f64::from(self.tension.bar_seconds());
            self.bar += 1;
        }
        Ok(())
    }
}

impl Stage {
    fn new(speaker: Rc<Speaker>) -> Result<Self, JsValue> {
        let volume = speaker.context.create_gain()?;
        volume.connect_with_audio_node(&speaker.background)?;
        Ok(Self { speaker, volume, next_bar_at: 0.0 })
    }
}

/// Fades out the notes that have been handed over.
impl Drop for Stage {
    fn drop(&mut self) {
        self.volume.gain().set_target_at_time(0.0, self.speaker.context.current_time(), 0.08).ok();
    }
}
