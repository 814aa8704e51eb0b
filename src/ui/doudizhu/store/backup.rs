//! Dou Dizhu's part in an export and an import.

use super::history::History;
use super::save::Save;
use super::version1::{self, Version1};
use crate::platform::storage::{Backup, Document, decode, encode};
use crate::ui::doudizhu::store::bank::Bank;

/// Drops version 1's table and history where they are whole, since version 2's documents have taken them in.
pub fn without_version_1(mut backup: Backup) -> Backup {
    backup.documents.retain(|(name, text)| !version1::owns(name) || !version1::is_whole(name, text));
    backup
}

/// A backup of either version as version 2, without the games in progress that have since been finished.
pub fn upgraded(mut backup: Backup, history: &History) -> Backup {
    if backup.games.is_none() {
        let Version1 { games, bank } = Version1::read(&backup.documents);
        let table = backup.documents.iter().find(|(name, _)| name == version1::TABLE);
        let save = table.and_then(|(_, text)| version1::seated(text)).map(Save::from);
        backup.documents.extend(save.map(|save| (Save::NAME.to_owned(), encode(&save))));
        backup.documents.extend(bank.map(|bank| (Bank::NAME.to_owned(), encode(&bank))));
        backup.games = Some(games);
    }
    for (_, text) in backup.documents.iter_mut().filter(|(name, _)| name == Save::NAME) {
        if let Ok(save) = decode::<Save>(text) {
            *text = encode(&save.importable(history));
        }
    }
    without_version_1(backup)
}

/// How many games of an upgraded backup have more to play.
pub fn games_in_progress(backup: &Backup) -> usize {
    let table = backup.documents.iter().find(|(name, _)| name == Save::NAME);
    table.and_then(|(_, text)| decode::<Save>(text).ok()).map_or(0, |save| save.games_in_progress())
}
