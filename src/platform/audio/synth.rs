//! Plays notes through Web Audio.

use rand::RngExt;
use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioContext, AudioNode, AudioParam, AudioScheduledSourceNode, BiquadFilterType,
    OscillatorType,
};

use super::note::{Note, Timbre};
use crate::core::random;

const NOISE_SAMPLES: usize = 16_384;
const STRING_RATE: f32 = 22_050.0;
const STRING_PERIOD: usize = 64;
/// Averaging two neighbours delays the wave by half a sample.
const STRING_HERTZ: f32 = STRING_RATE / (STRING_PERIOD as f32 + 0.5);
/// An exponential fade cannot reach zero.
const SILENCE: f32 = 0.001;

pub(super) struct Synth {
    context: AudioContext,
    noise: AudioBuffer,
    string: AudioBuffer,
}

/// A source of sound, the node that it comes out of, and the parameter that sets its pitch.
type Source = (AudioScheduledSourceNode, AudioNode, AudioParam);

impl Synth {
    pub fn new(context: &AudioContext) -> Result<Self, JsValue> {
        let buffer = |samples: Vec<f32>, rate| {
            let buffer = context.create_buffer(1, samples.len() as u32, rate)?;
            buffer.copy_to_channel(&samples, 0).map(|()| buffer)
        };
        let mut rng = random::seeded(0);
        let noise = (0..NOISE_SAMPLES).map(|_| rng.random::<f32>() * 2.0 - 1.0).collect();
        Ok(Self {
            context: context.clone(),
            noise: buffer(noise, context.sample_rate())?,
            string: buffer(plucked_string(), STRING_RATE)?,
        })
    }

    /// Sends `notes` to `output`, from the context's time `start`.
    pub fn play(&self, notes: &[Note], start: f64, output: &AudioNode) -> Result<(), JsValue> {
        notes.iter().try_for_each(|note| self.strike(note, start + f64::from(note.start), output))
    }

    fn strike(&self, note: &Note, start: f64, output: &AudioNode) -> Result<(), JsValue> {
        let (source, node, pitch) = match note.timbre {
            Timbre::Bell => self.tone(OscillatorType::Sine),
            Timbre::Flute => self.tone(OscillatorType::Triangle),
            Timbre::Buzz => self.tone(OscillatorType::Sawtooth),
            Timbre::Zither => self.string(),
            Timbre::Rustle => self.filtered_noise(BiquadFilterType::Bandpass),
            Timbre::Rumble => self.filtered_noise(BiquadFilterType::Lowpass),
        }?;
        let end = start + f64::from(note.seconds);
        let unit = if note.timbre == Timbre::Zither { STRING_HERTZ } else { 1.0 };
        pitch
            .set_value_at_time(note.hertz[0] / unit, start)?
            .exponential_ramp_to_value_at_time(note.hertz[1] / unit, end)?;

        let envelope = self.context.create_gain()?;
        let volume = envelope.gain().set_value_at_time(0.0, start)?;
        if note.timbre == Timbre::Flute {
            self.vibrato(&pitch, note.hertz[0], start, end)?;
            volume
                .linear_ramp_to_value_at_time(note.volume, start + 0.04)?
                .linear_ramp_to_value_at_time(note.volume * 0.7, end - 0.06)?;
        } else {
            volume.linear_ramp_to_value_at_time(note.volume, start + 0.005)?;
        }
        volume.exponential_ramp_to_value_at_time(SILENCE, end)?;
        node.connect_with_audio_node(&envelope)?.connect_with_audio_node(output)?;
        source.start_with_when(start)?;
        source.stop_with_when(end)
    }

    fn tone(&self, wave: OscillatorType) -> Result<Source, JsValue> {
        let oscillator = self.context.create_oscillator()?;
        oscillator.set_type(wave);
        Ok((oscillator.clone().into(), oscillator.clone().into(), oscillator.frequency()))
    }

    fn string(&self) -> Result<Source, JsValue> {
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&self.string));
        Ok((source.clone().into(), source.clone().into(), source.playback_rate()))
    }

    fn filtered_noise(&self, kind: BiquadFilterType) -> Result<Source, JsValue> {
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&self.noise));
        source.set_loop(true);
        let filter = self.context.create_biquad_filter()?;
        filter.set_type(kind);
        source.connect_with_audio_node(&filter)?;
        Ok((source.into(), filter.clone().into(), filter.frequency()))
    }

    /// Makes `pitch` waver, more as the note goes on.
    fn vibrato(&self, pitch: &AudioParam, hertz: f32, start: f64, end: f64) -> Result<(), JsValue> {
        let (source, node, rate) = self.tone(OscillatorType::Sine)?;
        rate.set_value(5.5);
        let depth = self.context.create_gain()?;
        depth
            .gain()
            .set_value_at_time(0.0, start)?
            .linear_ramp_to_value_at_time(hertz * 0.01, start + 0.6)?;
        node.connect_with_audio_node(&depth)?.connect_with_audio_param(pitch)?;
        source.start_with_when(start)?;
        source.stop_with_when(end)
    }
}

/// Two seconds of a string plucked near its end, by Karplus and Strong's method.
fn plucked_string() -> Vec<f32> {
    const NEAR_END: usize = STRING_PERIOD / 8;
    let mut samples = vec![-1.0 / 7.0; STRING_PERIOD + 1];
    samples[1..=NEAR_END].fill(1.0);
    for oldest in 0..2 * STRING_RATE as usize {
        samples.push(0.498 * (samples[oldest] + samples[oldest + 1]));
    }
    samples
}
