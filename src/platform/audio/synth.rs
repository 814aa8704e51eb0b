//! Plays scores through Web Audio.

use std::cell::OnceCell;

use rand::Rng;
use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioContext, AudioContextState, AudioNode, AudioParam, AudioScheduledSourceNode,
    BiquadFilterType, OscillatorType,
};

use super::sound::{Note, Sound, Timbre};
use crate::core::random;

const NOISE_SAMPLES: u32 = 16_384;
const ATTACK_SECONDS: f64 = 0.005;
/// An exponential fade cannot reach zero.
const SILENCE: f32 = 0.001;

thread_local! {
    static SYNTH: OnceCell<Option<Synth>> = const { OnceCell::new() };
}

/// Wakes the speaker. Browsers allow this only while handling a tap or a key.
pub fn unlock() {
    SYNTH.with(|synth| {
        if let Some(Synth { context, .. }) = synth.get_or_init(|| Synth::new().ok())
            && context.state() != AudioContextState::Running
        {
            context.resume().ok();
        }
    });
}

/// Plays a sound now, once [`unlock`] has woken the speaker.
pub fn play(sound: Sound) {
    SYNTH.with(|synth| {
        // A suspended context would save its notes up and sound them all together.
        if let Some(Some(synth)) = synth.get()
            && synth.context.state() == AudioContextState::Running
        {
            sound.notes().into_iter().try_for_each(|note| synth.strike(note)).ok();
        }
    });
}

struct Synth {
    context: AudioContext,
    noise: AudioBuffer,
}

/// A source of sound, the node that it comes out of, and the parameter that sets its pitch.
type Voice = (AudioScheduledSourceNode, AudioNode, AudioParam);

impl Synth {
    fn new() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let noise = context.create_buffer(1, NOISE_SAMPLES, context.sample_rate())?;
        let mut rng = random::seeded(0);
        let samples: Vec<f32> = (0..NOISE_SAMPLES).map(|_| rng.r#gen::<f32>() * 2.0 - 1.0).collect();
        noise.copy_to_channel(&samples, 0)?;
        Ok(Self { context, noise })
    }

    fn tone(&self, wave: OscillatorType) -> Result<Voice, JsValue> {
        let oscillator = self.context.create_oscillator()?;
        oscillator.set_type(wave);
        Ok((oscillator.clone().into(), oscillator.clone().into(), oscillator.frequency()))
    }

    fn filtered_noise(&self, kind: BiquadFilterType) -> Result<Voice, JsValue> {
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&self.noise));
        source.set_loop(true);
        let filter = self.context.create_biquad_filter()?;
        filter.set_type(kind);
        source.connect_with_audio_node(&filter)?;
        Ok((source.into(), filter.clone().into(), filter.frequency()))
    }

    fn strike(&self, note: Note) -> Result<(), JsValue> {
        let (source, output, pitch) = match note.timbre {
            Timbre::Bell => self.tone(OscillatorType::Sine),
            Timbre::Pluck => self.tone(OscillatorType::Triangle),
            Timbre::Buzz => self.tone(OscillatorType::Sawtooth),
            Timbre::Rustle => self.filtered_noise(BiquadFilterType::Bandpass),
            Timbre::Rumble => self.filtered_noise(BiquadFilterType::Lowpass),
        }?;
        let start = self.context.current_time() + f64::from(note.start);
        let end = start + f64::from(note.seconds);
        pitch
            .set_value_at_time(note.hertz[0], start)?
            .exponential_ramp_to_value_at_time(note.hertz[1], end)?;

        let envelope = self.context.create_gain()?;
        envelope
            .gain()
            .set_value_at_time(0.0, start)?
            .linear_ramp_to_value_at_time(note.volume, start + ATTACK_SECONDS)?
            .exponential_ramp_to_value_at_time(SILENCE, end)?;
        output.connect_with_audio_node(&envelope)?.connect_with_audio_node(&self.context.destination())?;
        source.start_with_when(start)?;
        source.stop_with_when(end)
    }
}
