//! The finished games: what they add up to, and the list of them.

mod figures;
mod list;
mod summary;
mod text;

use crate::ui::doudizhu::store::history::{CAPACITY, History};
use summary::Summary;
use text::{Text, use_text};
use yew::prelude::*;

use crate::platform::storage;
use crate::ui::doudizhu::board::{Character, Figure, Mood};
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Button, Frame, Look};

/// How many games the list starts with. It doubles on request.
const FIRST_ROWS: usize = 20;

#[component]
pub fn Page() -> Html {
    let text = use_text();
    let load = || Summary::of(&History::load());
    let summary = use_state(load);
    use_effect_with((), {
        let summary = summary.setter();
        move |()| {
            let watcher = storage::watch::<History>(move || summary.set(load()));
            move || drop(watcher)
        }
    });
    let shown = use_state(|| FIRST_ROWS);
    let rows = *shown;
    html! {
        <Frame title={text.title()} back={Route::Doudizhu}>
            if summary.unreadable > 0 {
                <p class="notice notice-error">{ text.unreadable(summary.unreadable) }</p>
            }
            if summary.games.is_empty() {
                { invitation(text) }
            } else {
                <div class="history">
                    <div class="stack">
                        { figures::totals(&summary, text) }
                        { figures::trend(&summary, text) }
                        { figures::rates(&summary, text) }
                    </div>
                    <section class="panel stack">
                        <h2>{ text.list() }</h2>
                        <ol class="history-list rows">
                            { for summary.games.iter().rev().take(rows).map(|game| list::row(game, text)) }
                        </ol>
                        if rows < summary.games.len() {
                            <Button label={text.more()} onclick={move |_| shown.set(2 * rows)} />
                        }
                        <p class="muted">{ text.kept(CAPACITY) }</p>
                    </section>
                </div>
            }
        </Frame>
    }
}

fn invitation(text: Text) -> Html {
    html! {
        <section class="history-empty stack">
            { Figure { character: Character::Tiger, side: None, mood: Mood::Calm }.view() }
            <h2>{ text.empty() }</h2>
            <p class="muted">{ text.empty_advice() }</p>
            <a class={Look::Primary.class()} href={Route::Doudizhu.href()}>{ text.go_play() }</a>
        </section>
    }
}
