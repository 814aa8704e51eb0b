//! Taking a backup in, and saying what came of it.

use std::rc::Rc;

use yew::prelude::*;

use super::documents;
use super::text::{Text, use_text};
use crate::platform::storage::{self, Backup, Document, Imported, Unreadable};
use crate::ui::doudizhu::store::bank::Bank;
use crate::ui::doudizhu::store::history::{self, Added};
use crate::ui::doudizhu::store::{backup, save::Save};
use crate::ui::kit::widgets::Button;

#[derive(PartialEq)]
pub struct Outcome {
    backup: Backup,
    games: Added,
    documents: Imported,
    score: i64,
    /// Whether all of it will outlast the visit.
    saved: bool,
}

pub async fn import(text: &str) -> Result<Outcome, Unreadable> {
    let backup = Backup::read(text)?;
    // What this device has from version 1 must be in first.
    history::refresh().await;
    Save::load();
    let mut backup = backup::upgraded(backup, &history::current().unwrap_or_default());
    let documents = storage::with_shelf(|shelf| backup.merge_into(shelf, &documents()));
    let games = history::import(backup.games.take().unwrap_or_default()).await;
    let score = history::current().unwrap_or_default().totals().0[0];
    Ok(Outcome {
        backup,
        games,
        documents,
        score,
        saved: storage::with_shelf(|shelf| shelf.hindrance()).is_none(),
    })
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub outcome: Rc<Outcome>,
}

/// What came in, and a question for each clash. Until it is answered, this device's copy comes first.
#[component]
pub fn Report(Props { outcome }: &Props) -> Html {
    let text = use_text();
    let answered = use_state(|| 0);
    let Outcome { backup, games, documents: imported, score, saved } = &**outcome;
    let others = imported.merged.iter().filter(|name| ![Save::NAME, Bank::NAME].contains(name)).count();
    let line = |count, words: fn(Text, usize) -> String| (count > 0).then(|| words(text, count));
    let lines = [
        line(games.new, Text::new_games),
        line(games.known, Text::known_games),
        line(backup::games_in_progress(backup), Text::games_in_progress),
        line(others, Text::others),
        line(imported.set_aside + games.unreadable, Text::set_aside),
        line(imported.left_out, Text::left_out),
        Some(text.score(*score)),
    ];
    let answer = |name: &'static str, take_imported: bool| {
        let (outcome, answered) = (outcome.clone(), answered.clone());
        move |_| {
            if take_imported {
                storage::with_shelf(|shelf| outcome.backup.prefer(name, shelf, &documents()));
            }
            answered.set(*answered + 1);
        }
    };
    html! {
        <div class="notice data-report" role="status">
            <b>{ if *saved { text.imported() } else { text.imported_unsaved() } }</b>
            <ul>
                for line in lines.into_iter().flatten() {
                    <li>{ line }</li>
                }
            </ul>
            if let Some(&name) = imported.clashes.get(*answered) {
                <p>{ if name == Save::NAME { text.table_clash() } else { text.fishing_clash() } }</p>
                <div class="cluster">
                    <Button label={text.keep_own()} onclick={answer(name, false)} />
                    <Button label={text.take_imported()} onclick={answer(name, true)} />
                </div>
            }
        </div>
    }
}
