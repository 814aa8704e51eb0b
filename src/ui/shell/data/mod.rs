//! Exporting and importing everything stored.

mod import;
mod notice;
#[cfg(test)]
mod tests;
mod text;

use std::rc::Rc;

use import::{Report, import};
pub use notice::StorageNotice;
use text::use_text;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::platform::file;
use crate::platform::storage::{self, AppleWindow, Backend, Backup, Kind, Unreadable, apple_window, encode};
use crate::ui::doudizhu::career::Accepted;
use crate::ui::doudizhu::store::history::{self, use_history};
use crate::ui::doudizhu::store::{
    backup, bank::Bank, options::Options, progress::Progress, save::Save, study::Study,
};
use crate::ui::kit::preferences::{Choices, use_chooser};
use crate::ui::kit::widgets::{Button, CopyButton, FileButton, Icon, Look, TextField, labelled, warn};
use crate::ui::labs::fishing;

/// Room for more than 100,000 games.
const MAX_IMPORT_MEGABYTES: usize = 64;

/// Every document that an import merges.
pub fn documents<B: Backend>() -> Vec<Kind<B>> {
    vec![
        Kind::of::<Choices>(),
        Kind::of::<Options>(),
        Kind::of::<Save>(),
        Kind::of::<Bank>(),
        Kind::of::<Progress>(),
        Kind::of::<Study>(),
        Kind::of::<Accepted>(),
        Kind::of::<fishing::SavedGame>(),
    ]
}

/// The text of a backup. The history must have been read, since a tap's leave to copy lasts no wait.
fn export() -> String {
    Save::load();
    let games = history::current().unwrap_or_default().texts();
    encode(&backup::without_version_1(storage::with_shelf(|shelf| Backup::of(shelf, games))))
}

/// It has the day on the user's own calendar.
fn file_name() -> String {
    let now = js_sys::Date::new_0();
    format!("paizhuo-{}-{:02}-{:02}.json", now.get_full_year(), now.get_month() + 1, now.get_date())
}

#[component]
pub fn DataRow() -> Html {
    let (text, chooser, history) = (use_text(), use_chooser(), use_history());
    let ready = history.is_some();
    // How many imports have finished, and the last one's outcome.
    let last = use_state(|| (0_u32, None));
    let (busy, pasted) = (use_state(|| false), use_state(|| None::<String>));
    let onread = Callback::from({
        let (last, busy, pasted) = (last.clone(), busy.setter(), pasted.setter());
        move |content: String| {
            let (last, busy, pasted, chooser) = (last.clone(), busy.clone(), pasted.clone(), chooser.clone());
            busy.set(true);
            spawn_local(async move {
                let outcome = import(&content).await;
                match outcome {
                    Ok(_) => pasted.set(None),
                    Err(Unreadable::Damaged) => warn(text.not_a_backup()),
                    Err(Unreadable::Newer) => warn(text.newer_backup()),
                }
                last.set((last.0 + 1, outcome.ok().map(Rc::new)));
                busy.set(false);
                chooser.reload();
            });
        }
    });
    let paste = pasted.setter();
    let paste = Callback::from(move |content| paste.set(Some(content)));
    let buttons = html! {
        <div class="cluster">
            <Button label={text.export()} icon={Icon::Download} disabled={!ready} onclick={|_| file::download(&file_name(), export())} />
            <FileButton label={text.import()} max_megabytes={MAX_IMPORT_MEGABYTES} onread={&onread} />
        </div>
    };
    let apple = apple_window()
        .map(|it| if it == AppleWindow::Browser { text.safari_note() } else { text.home_screen_note() });
    html! {
        <div class="data">
            { labelled(text.data(), buttons) }
            if history.is_some_and(|history| history.partial) {
                <p class="notice notice-error">{ text.partial() }</p>
            }
            if *busy {
                <p class="notice" role="status">{ text.importing() }</p>
            } else if let Some(outcome) = last.1.clone() {
                <Report key={last.0} {outcome} />
            }
            <p class="muted">{ text.data_note() }{ " " }{ apple }</p>
            <div class="cluster">
                <span class="muted">{ text.by_clipboard() }</span>
                if ready {
                    <span>
                        <CopyButton label={text.copy_backup()} look={Look::Quiet} content={|()| export()} />
                        <Button label={text.paste_backup()} icon={Icon::Edit} look={Look::Quiet} onclick={paste.reform(|_| String::new())} />
                    </span>
                }
            </div>
            if let Some(content) = Option::clone(&pasted) {
                <TextField label={text.pasted()} value={content.clone()} rows=3 oninput={paste} />
                <Button label={text.import_pasted()} look={Look::Secondary} disabled={*busy || content.is_empty()}
                    onclick={onread.reform(move |_| content.clone())} />
            }
        </div>
    }
}
