//! The page's one audio context: woken by a tap, and asleep while the page is hidden.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::document;
use js_sys::{Date, Promise};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioContext, AudioContextState, AudioNode, GainNode};

use super::synth::Synth;

/// How long a new context may take to start running.
const WAKING_MILLISECONDS: f64 = 1000.0;

thread_local! {
    static SPEAKER: RefCell<Option<Rc<Speaker>>> = const { RefCell::new(None) };
}

pub(super) struct Speaker {
    pub context: AudioContext,
    pub synth: Synth,
    /// A limiter, since a bomb, a voice and the music may coincide.
    pub output: AudioNode,
    /// The way to `output` for the music, which voices turn down.
    pub background: GainNode,
    born: f64,
    _visibility: EventListener,
}

/// Wakes the speaker. Browsers allow this only while handling a tap or a key.
pub fn wake() {
    SPEAKER.with_borrow_mut(|speaker| {
        // After a phone call or an alarm, iOS may never resume a context, but it always starts a new one.
        if !speaker.as_ref().is_some_and(|speaker| speaker.is_awake()) {
            if let Some(old) = speaker.take() {
                super::hush();
                settle(old.context.close());
            }
            *speaker = Speaker::new().ok().map(Rc::new);
        }
        if let Some(speaker) = speaker.as_ref().filter(|speaker| !speaker.is_running()) {
            settle(speaker.context.resume());
        }
    });
}

/// The speaker, if it can be heard now. One that sleeps would save its notes up and sound them all together.
pub(super) fn awake() -> Option<Rc<Speaker>> {
    SPEAKER.with_borrow(Clone::clone).filter(|speaker| speaker.is_awake() && !document().hidden())
}

impl Speaker {
    fn new() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let limiter = context.create_dynamics_compressor()?;
        limiter.threshold().set_value(-6.0);
        limiter.knee().set_value(3.0);
        limiter.connect_with_audio_node(&context.destination())?;
        let background = context.create_gain()?;
        background.connect_with_audio_node(&limiter)?;
        let visibility = EventListener::new(&document(), "visibilitychange", {
            let context = context.clone();
            move |_| {
                super::hush();
                settle(if document().hidden() { context.suspend() } else { context.resume() });
            }
        });
        Ok(Self {
            synth: Synth::new(&context)?,
            context,
            output: limiter.into(),
            background,
            born: Date::now(),
            _visibility: visibility,
        })
    }

    fn is_running(&self) -> bool {
        self.context.state() == AudioContextState::Running
    }

    fn is_awake(&self) -> bool {
        self.is_running() || Date::now() - self.born < WAKING_MILLISECONDS
    }
}

/// Lets a request to the context end as it will, without an unhandled rejection.
fn settle(request: Result<Promise, JsValue>) {
    if let Ok(request) = request {
        spawn_local(async { drop(JsFuture::from(request).await) });
    }
}
