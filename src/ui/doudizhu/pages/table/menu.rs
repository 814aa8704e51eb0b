//! The buttons at the top right: turning the table, and its settings.

use yew::prelude::*;

use super::text::Text;
use crate::ui::doudizhu::store::options::OptionsHandle;
use crate::ui::kit::language::Language;
use crate::ui::kit::widgets::{Icon, SettingsButton, icon_button, switch};

pub fn menu(options: &OptionsHandle, text: Text) -> Html {
    let turn = options.callback(|options, _| options.sideways ^= true);
    html! {
        <>
            <span class="stage-turner">{ icon_button(Icon::Rotate, text.turn_table(), Some(turn)) }</span>
            <SettingsButton>
                { switch(text.auto_pass(), options.auto_pass, options.callback(|options, on| options.auto_pass = on)) }
                { switch(text.words().counter(), options.counter, options.callback(|options, on| options.counter = on)) }
                { switch(text.voice(), options.voice, options.callback(|options, on| options.voice = on)) }
                <details class="keys-help"><summary>{ text.keyboard() }</summary>{ keys(text.0) }</details>
            </SettingsButton>
        </>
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
        ("1 2 3 Y", text.keys_bid()),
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
