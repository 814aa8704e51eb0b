//! Dou Dizhu against two bots: the lobby and the live game.

pub(super) mod bots;
mod live;
mod lobby;
mod menu;
mod seated;
mod text;

use crate::core::doudizhu::{CodeError, Record};
use crate::ui::doudizhu::board::Stage;
use crate::ui::doudizhu::store::sitting::{Purpose, Sitting};
use crate::ui::doudizhu::store::use_options;
use bots::use_bots;
use live::{Exit, LiveGame};
use lobby::Lobby;
pub use lobby::{Entrances, rule_rows};
pub use menu::{keys, menu};
pub use seated::Seated;
pub(super) use text::Text;
use text::use_text;
use yew::prelude::*;

use crate::platform::address;
use crate::ui::kit::widgets::{use_title, warn};

#[component]
pub fn Page() -> Html {
    let text = use_text();
    use_title(text.words().title());
    let options = use_options();
    let bots = use_bots();
    // The game at the table, and how many were there before it.
    let seated = use_state(|| {
        let practice = Sitting::from_query(address::token);
        if practice.is_none() && address::query("practice").is_some() {
            let newer = address::token("practice")
                .is_some_and(|code| Record::from_code(&code) == Err(CodeError::Newer));
            warn(if newer { text.newer_link() } else { text.bad_link() });
        }
        practice.map(|sitting| (0_u32, sitting))
    });

    let onsit = Callback::from({
        let (seated, bots) = (seated.clone(), bots.clone());
        move |sitting| {
            bots.revive();
            seated.set(Some((seated.as_ref().map_or(0, |(games, _)| games + 1), sitting)));
        }
    });
    let onexit = Callback::from({
        let (seated, onsit, options) = (seated.setter(), onsit.clone(), *options);
        move |exit| match exit {
            Exit::Again(last) => onsit.emit(match last.purpose {
                Purpose::Practice { from } => {
                    Sitting::practice(last.game().record(), from, last.seat, last.level)
                }
                Purpose::Scored(_) => Sitting::deal(&options, false),
            }),
            Exit::AgainShown => onsit.emit(Sitting::deal(&options, true)),
            Exit::Lobby => {
                address::replace_query(&[]);
                seated.set(None);
            }
            Exit::Overtaken => {
                warn(text.overtaken());
                seated.set(None);
            }
        }
    });
    html! {
        <main class="stage-screen">
            <Stage sideways={options.sideways}>
                if let Some((games, start)) = Option::clone(&seated) {
                    <h1 key="title" class="visually-hidden">{ text.words().title() }</h1>
                    <LiveGame key={games} {start} {options} {bots} {onexit} />
                } else {
                    <Lobby {options} {bots} {onsit} />
                }
            </Stage>
        </main>
    }
}
