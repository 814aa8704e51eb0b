//! Finding what bots make of a game's deal, in the background.

use std::rc::Rc;

use yew::prelude::*;

use super::text::use_text;
use crate::core::doudizhu::player::{FinishedGame, Occasion, Played};
use crate::ui::doudizhu::store;
use crate::ui::kit::job::use_worker;
use crate::ui::kit::widgets::Button;
use crate::worker::Host;
use crate::worker::career::FindPar;

/// Works out and stores the par of a game that lacks one, and the slips of a ranked game. Gives a notice while that fails.
#[hook]
pub fn use_par(game: Option<Rc<Played>>) -> Html {
    let (text, worker) = (use_text(), use_worker(Host::Bots));
    let (attempt, failed) = (use_state(|| 0_u32), use_state_eq(|| false));
    use_effect_with((game.as_ref().map(|game| game.facts.deal), *attempt), {
        let failed = failed.setter();
        move |_| {
            failed.set(false);
            let Some(entry) = game.map(|game| game.game()) else { return };
            let job = FindPar {
                record: entry.game.clone(),
                seat: entry.seat,
                opponents: entry.level.unwrap_or_default(),
                ranked: entry.occasion == Occasion::Ranked,
            };
            worker.run(&job, drop, move |output| match output {
                Ok(Ok((par, slips))) => {
                    store::amend(FinishedGame { par: entry.par.clone().or(Some(par)), slips, ..entry })
                }
                _ => failed.set(true),
            });
        }
    });
    html! {
        if *failed {
            <div class="notice notice-error cluster" role="alert">
                <span>{ text.par_failed() }</span>
                <Button label={text.retry()} onclick={move |_| attempt.set(*attempt + 1)} />
            </div>
        }
    }
}
