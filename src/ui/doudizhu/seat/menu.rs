//! The buttons at the top right: turning the table, and its settings.

use yew::prelude::*;

use super::text::{Text, use_text};
use crate::ui::doudizhu::coach;
use crate::ui::doudizhu::store::OptionsHandle;
use crate::ui::kit::language::Language;
use crate::ui::kit::preferences::{Speed, use_chooser, use_preferences};
use crate::ui::kit::widgets::{Icon, SettingsButton, icon_button, switch};

pub fn menu(options: &OptionsHandle, text: Text) -> Html {
    let turn = options.callback(|options, _| options.sideways ^= true);
    html! {
        <>
            <span class="stage-turner">{ icon_button(Icon::Rotate, text.turn_table(), Some(turn)) }</span>
            <SettingsButton>
                <LargeMode />
                { switch(text.auto_pass(), options.auto_pass, options.callback(|options, on| options.auto_pass = on)) }
                { switch(coach::Text(text.0).watch(), options.coach, options.callback(|options, on| options.coach = on)) }
                { switch(text.words().counter(), options.counter, options.callback(|options, on| options.counter = on)) }
                { switch(text.lesson(), options.lesson, options.callback(|options, on| options.lesson = on)) }
                <details class="keys-help"><summary>{ text.keyboard() }</summary>{ keys(text.0) }</details>
            </SettingsButton>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct LargeProps {
    /// For the lobby's bar, in place of a row of the settings.
    #[prop_or_default]
    pub chip: bool,
}

/// The large mode's switch. It sets the speed too, which can then be changed apart.
#[component]
pub fn LargeMode(props: &LargeProps) -> Html {
    let (text, on) = (use_text(), use_preferences().large_mode);
    let onchange = use_chooser().callback(|choices, on| {
        choices.large_mode = on;
        choices.speed = match choices.speed {
            _ if on => Speed::Slow,
            Speed::Slow => Speed::Normal,
            chosen => chosen,
        };
    });
    html! {
        if props.chip {
            <button type="button" class="lobby-large" role="switch" aria-checked={on.to_string()} title={text.large_mode()}
                onclick={onchange.reform(move |_| !on)}><span>{ text.large_chip() }</span></button>
        } else {
            { switch(text.large_mode(), on, onchange) }
        }
    }
}

/// The table's keys, and what each does.
pub fn keys(language: Language) -> Html {
    let text = Text(language);
    let words = text.words();
    let keys = [
        ("← → Space", text.keys_move()),
        ("2–9 0 J Q K A B R", text.keys_rank()),
        ("Enter ↑", words.play()),
        ("Esc ↓", text.keys_clear()),
        ("P", text.keys_pass()),
        ("1 2 3 4 Y", text.keys_bid()),
        ("M", words.show_hand()),
        ("H", words.hint()),
        ("S", words.sort()),
        ("G", words.autopilot()),
        ("L", words.log()),
    ];
    html! {
        <dl class="keys">
            for (key, meaning) in keys {
                <div><dt><kbd>{ key }</kbd></dt><dd>{ meaning }</dd></div>
            }
        </dl>
    }
}
