//! Words beside a character.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

const READING_MILLISECONDS: u32 = 2400;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// New words stay long enough to be read, even if they are withdrawn sooner.
    pub words: Option<&'static str>,
}

#[component]
pub fn Bubble(props: &Props) -> Html {
    let shown = use_state_eq(|| None);
    let timer = use_mut_ref(|| None);
    let show = shown.setter();
    use_effect_with(props.words, move |&words| {
        if words.is_some() {
            show.set(words);
            timer.replace(Some(Timeout::new(READING_MILLISECONDS, move || show.set(None))));
        }
    });
    html! {
        if let Some(words) = *shown {
            <span key={words} class="bubble">{ words }</span>
        }
    }
}
