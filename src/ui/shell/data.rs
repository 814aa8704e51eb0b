//! Exporting and importing everything stored.

use yew::prelude::*;

use super::text::use_text;
use crate::platform::file;
use crate::platform::storage::{self, Backend, Imported, Kind, Unreadable};
use crate::ui::doudizhu::store::{history::History, options::Options, progress::Progress, save::Save};
use crate::ui::kit::preferences::{Choices, use_chooser};
use crate::ui::kit::widgets::{Button, FileButton, Icon, labelled, toast, warn};
use crate::ui::labs::fishing;

/// Several times what a browser lets a site store.
const MAX_IMPORT_MEGABYTES: usize = 16;

/// Every document that the site stores.
pub fn documents<B: Backend>() -> Vec<Kind<B>> {
    vec![
        Kind::of::<Choices>(),
        Kind::of::<Options>(),
        Kind::of::<Save>(),
        Kind::of::<History>(),
        Kind::of::<Progress>(),
        Kind::of::<fishing::SavedGame>(),
    ]
}

#[component]
pub fn DataRow() -> Html {
    let text = use_text();
    let chooser = use_chooser();
    let export = |_| {
        let now = String::from(js_sys::Date::new_0().to_iso_string());
        let day = now.split('T').next().unwrap_or_default();
        file::download(&format!("paizhuo-{day}.json"), storage::export(&documents()));
    };
    let import = move |content: String| {
        let outcome = storage::import(&content, &documents());
        chooser.reload();
        match outcome {
            Ok(Imported { skipped: 0, .. }) => toast(text.imported()),
            Ok(Imported { merged, skipped }) => warn(text.partly_imported(merged, skipped)),
            Err(Unreadable::Damaged) => warn(text.not_a_backup()),
            Err(Unreadable::Newer) => warn(text.newer_backup()),
        }
    };
    let buttons = html! {
        <div class="cluster">
            <Button label={text.export()} icon={Icon::Download} onclick={export} />
            <FileButton label={text.import()} max_megabytes={MAX_IMPORT_MEGABYTES} onread={import} />
        </div>
    };
    html! { <div>{ labelled(text.data(), buttons) }<p class="muted">{ text.data_note() }</p></div> }
}
