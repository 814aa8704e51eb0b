//! The buttons at the top right, and Dou Dizhu's rows of the settings.

use yew::prelude::*;

use super::text::{Text, use_text};
use crate::ui::doudizhu::coach;
use crate::ui::doudizhu::store::{OptionsHandle, use_options};
use crate::ui::kit::language::Language;
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Icon, SettingsButton, icon_button, switch};

/// Turning the table, and the settings, which open under a link to the rules.
pub fn menu(options: &OptionsHandle, text: Text) -> Html {
    let turn = options.callback(|options, _| options.sideways ^= true);
    html! {
        <>
            <span class="stage-turner">{ icon_button(Icon::Rotate, text.turn_table(), Some(turn)) }</span>
            <SettingsButton>
                <a class="labelled menu-rules" href={Route::Rules.href()}>{ text.rules() }{ Icon::Forward.view() }</a>
            </SettingsButton>
        </>
    }
}

#[component]
pub fn OptionRows() -> Html {
    let (text, options) = (use_text(), use_options());
    html! {
        <>
            <h3 class="menu-heading">{ text.words().title() }</h3>
            { switch(text.words().counter(), options.counter, options.callback(|options, on| options.counter = on)) }
            { switch(text.auto_pass(), options.auto_pass, options.callback(|options, on| options.auto_pass = on)) }
            { switch(coach::Text(text.0).watch(), options.coach, options.callback(|options, on| options.coach = on)) }
            { switch(text.lesson(), options.lesson, options.callback(|options, on| options.lesson = on)) }
            <details class="keys-help"><summary>{ text.keyboard() }</summary>{ keys(text.0) }</details>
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
