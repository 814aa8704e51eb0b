//! Spoken calls.

use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

/// A little quicker than reading aloud, as calls are at a table.
const RATE: f32 = 1.2;

/// Android's in-app browsers have no speech at all.
fn speech() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|speech| !speech.is_undefined())
}

/// A voice that runs on the device, since a remote one would send the words to another origin.
fn local_voice(speech: &SpeechSynthesis, language: &str) -> Option<SpeechSynthesisVoice> {
    speech
        .get_voices()
        .iter()
        .map(JsCast::unchecked_into::<SpeechSynthesisVoice>)
        .find(|voice| voice.local_service() && voice.lang().replace('_', "-").starts_with(language))
}

/// Says `words` in `language` (a tag such as `zh-CN`), cutting short the call before. A `pitch` of 1 is the voice's own.
pub fn speak(words: &str, language: &str, pitch: f32) {
    if let Some(speech) = speech()
        && let Some(voice) = local_voice(&speech, language)
        && let Ok(utterance) = SpeechSynthesisUtterance::new_with_text(words)
    {
        utterance.set_voice(Some(&voice));
        utterance.set_lang(language);
        utterance.set_pitch(pitch);
        utterance.set_rate(RATE);
        speech.cancel();
        speech.speak(&utterance);
    }
}

/// Stops the call being spoken.
pub fn hush() {
    if let Some(speech) = speech() {
        speech.cancel();
    }
}
