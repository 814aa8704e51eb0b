//! This tab's [`Player`], joined to the browser's storage and to the components that show it.

pub mod link;
pub mod live;
mod options;
pub mod practice;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Promise;
pub use options::{OptionsHandle, edit_persona, persona, use_options, use_persona};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use yew::prelude::*;

use crate::core::doudizhu::Record;
use crate::core::doudizhu::player::{
    self, Bank, FinishedGame, History, Import, Overtaken, Player, Round, SavedGame, SavedGames, Tab,
    Unfinished,
};
use crate::core::storage::{Backup, Document, Documents, Kind};
use crate::platform::asset_url;
use crate::platform::storage::{self, Database};

thread_local! {
    /// It is opened when it is first needed.
    static PLAYER: RefCell<Option<Player>> = const { RefCell::new(None) };
    static READERS: RefCell<Vec<Callback<()>>> = const { RefCell::new(Vec::new()) };
    /// The last synchronising that was asked for, and whether it has yet to start.
    static QUEUE: RefCell<Promise> = RefCell::new(Promise::resolve(&JsValue::NULL));
    static WAITING: Cell<bool> = const { Cell::new(false) };
    static RETRY: Cell<Option<Timeout>> = const { Cell::new(None) };
}

struct ThisTab;

impl Tab for ThisTab {
    fn with<T>(&self, action: impl FnOnce(&mut Player, &mut Documents) -> T) -> T {
        let result = storage::with_documents(|documents| {
            PLAYER.with_borrow_mut(|player| action(player.get_or_insert_with(|| open(documents)), documents))
        });
        READERS.with_borrow(Clone::clone).iter().for_each(|reader| reader.emit(()));
        result
    }

    fn build(&self) -> String {
        asset_url("")
    }
}

fn open(documents: &mut Documents) -> Player {
    storage::watch_names(&[SavedGames::NAME, Bank::NAME, Database::SIGNAL], synchronise).forget();
    Player::open(documents, || js_sys::Date::now() as u64)
}

/// Has memory and storage brought into step, after any run that is under way.
fn synchronise() {
    if WAITING.replace(true) {
        return;
    }
    let earlier = QUEUE.with_borrow(Clone::clone);
    QUEUE.set(future_to_promise(async {
        JsFuture::from(earlier).await?;
        WAITING.set(false);
        let refused = player::synchronise(&ThisTab, &Database).await.is_err();
        RETRY.set(refused.then(|| Timeout::new(storage::RETRY_MS, synchronise)));
        Ok(JsValue::NULL)
    }));
}

async fn synchronised() {
    synchronise();
    let _ = JsFuture::from(QUEUE.with_borrow(Clone::clone)).await;
}

/// Makes a change, and takes any game that it finished on to the log.
fn change<T>(action: impl FnOnce(&mut Player, &mut Documents) -> T) -> T {
    storage::ask_to_persist();
    let before = history();
    let result = ThisTab.with(action);
    if before.is_none() || before != history() {
        synchronise();
    }
    result
}

/// The history, once it has been read.
pub fn history() -> Option<Rc<History>> {
    PLAYER.with_borrow(|player| player.as_ref()?.history())
}

/// What the player can go on with, once the history has been read.
pub fn unfinished() -> Option<Rc<Unfinished>> {
    PLAYER.with_borrow(|player| player.as_ref()?.unfinished())
}

#[hook]
pub fn use_history() -> Option<Rc<History>> {
    use_stored(history)
}

#[hook]
pub fn use_unfinished() -> Option<Rc<Unfinished>> {
    use_stored(unfinished)
}

/// Draws the component again whenever this tab or another changes what `read` gives.
#[hook]
fn use_stored<T: PartialEq + 'static>(read: fn() -> T) -> T {
    let shown = use_state_eq(read).setter();
    use_effect_with((), move |()| {
        let reader = Callback::from(move |()| shown.set(read()));
        READERS.with_borrow_mut(|readers| readers.push(reader.clone()));
        synchronise();
        move || READERS.with_borrow_mut(|readers| readers.retain(|other| *other != reader))
    });
    read()
}

/// Calls back whenever another tab changes a game in progress, until the result is dropped.
pub fn watch(changed: impl Fn() + 'static) -> EventListener {
    storage::watch::<SavedGames>(changed)
}

// Each of these does what the `Player` method of its name does.

pub fn begin(game: SavedGame) -> SavedGame {
    change(|player, documents| player.begin(documents, game))
}

pub fn advance(before: &Record, game: &SavedGame) -> Result<(), Overtaken> {
    change(|player, documents| player.advance(documents, before, game))
}

pub fn is_overtaken(game: &SavedGame) -> bool {
    ThisTab.with(|player, documents| player.is_overtaken(documents, game))
}

pub fn abandon(game: &SavedGame) {
    change(|player, documents| player.abandon(documents, game));
}

pub fn end_match(round: Round) {
    change(|player, documents| player.end_match(documents, round));
}

pub fn keep(game: FinishedGame) {
    change(|player, documents| player.keep(documents, game));
}

pub fn amend(game: FinishedGame) {
    change(|player, documents| player.amend(documents, &game));
}

pub fn export() -> String {
    ThisTab.with(|player, documents| player.export(documents))
}

pub async fn import(backup: Backup, kinds: &[Kind]) -> Import {
    synchronised().await;
    let import = change(|player, documents| player.import(documents, backup, kinds));
    synchronised().await;
    import
}
