//! The table without its lobby, for the pages that deal their own games.

use yew::prelude::*;

use super::bots::use_bots;
use super::live::{Exit, LiveGame};
use super::text::use_text;
use crate::ui::doudizhu::board::Stage;
use crate::ui::doudizhu::store::sitting::Sitting;
use crate::ui::doudizhu::store::use_options;
use crate::ui::kit::widgets::{use_title, warn};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Read once.
    pub start: Sitting,
    /// Gives the game that follows a finished one. Without one, the player leaves.
    pub next: Callback<(), Option<Sitting>>,
    pub onleave: Callback<()>,
}

#[component]
pub fn Seated(props: &Props) -> Html {
    let (text, options, bots) = (use_text(), use_options(), use_bots());
    use_title(text.words().title());
    // The game at the table, and how many were there before it.
    let seated = use_state(|| (0_u32, props.start.clone()));
    let (games, start) = (*seated).clone();
    let onexit = Callback::from({
        let (next, onleave, bots) = (props.next.clone(), props.onleave.clone(), bots.clone());
        move |exit| {
            if exit == Exit::Overtaken {
                warn(text.overtaken());
                return onleave.emit(());
            }
            bots.revive();
            match matches!(exit, Exit::Again(_)).then(|| next.emit(())).flatten() {
                Some(sitting) => seated.set((games + 1, sitting)),
                None => onleave.emit(()),
            }
        }
    });
    html! {
        <main class="stage-screen">
            <Stage sideways={options.sideways}>
                <h1 key="title" class="visually-hidden">{ text.words().title() }</h1>
                <LiveGame key={games} {start} {options} {bots} {onexit} />
            </Stage>
        </main>
    }
}
