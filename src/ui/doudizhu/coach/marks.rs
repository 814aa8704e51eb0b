//! Gets the history's games marked: as each ends, when one is reviewed, and older ones on request.

use std::rc::Rc;

use yew::prelude::*;

use super::text::use_text;
use crate::core::doudizhu::coach::Memory;
use crate::core::doudizhu::coach::review::Marking;
use crate::core::doudizhu::player::{FinishedGame, History, Marks, Mistake, Played, Study};
use crate::platform::storage;
use crate::ui::doudizhu::store::link::Link;
use crate::ui::doudizhu::store::{self, use_history};
use crate::ui::kit::job::use_worker;
use crate::ui::kit::widgets::{Button, Look};
use crate::worker::Host;
use crate::worker::coach::MarkGame;

/// How many of the latest games are marked unasked, and how many more on each request.
const UNASKED: usize = 5;
const ASKED: usize = 50;

/// Marks of an earlier grading give way.
pub fn keep(entry: FinishedGame, marking: Marking) {
    if entry.marks.as_ref().is_none_or(|marks| marks.version < Marks::VERSION) {
        let study = storage::load_or_default::<Study>();
        let has_studied = |old: &Mistake| {
            study.memory(entry.game.game_after(old.action.into()).record()) != Memory::default()
        };
        let marks = Some(Marks::renewed(marking, entry.marks.clone(), has_studied));
        store::amend(FinishedGame { marks, ..entry });
    }
}

/// The game's entry, if it has no marks and can have some.
fn unmarked(game: &Rc<Played>) -> Option<FinishedGame> {
    let entry = game.facts.accuracy.is_none().then(|| game.game())?;
    Link::to(&entry).subject(entry.game.clone()).first_choice().and(Some(entry))
}

/// Marks `entry`, and says whether that has failed.
#[hook]
fn use_marking(entry: Option<FinishedGame>) -> bool {
    let (worker, failed) = (use_worker(Host::Bots), use_state_eq(|| false));
    let fail = failed.setter();
    use_effect_with(entry, move |entry| {
        let Some(entry) = entry.clone() else { return };
        worker.run(
            &MarkGame(Link::to(&entry).subject(entry.game.clone())),
            drop,
            move |output| match output {
                Ok(Ok(Some(marking))) => keep(entry, marking),
                _ => fail.set(true),
            },
        );
    });
    *failed
}

#[derive(PartialEq, Properties)]
pub struct LinkProps {
    pub link: Link,
}

/// 复盘, for a settlement. It shows the accuracy of a game in the history, as soon as that is known.
#[component]
pub fn ReviewLink(LinkProps { link }: &LinkProps) -> Html {
    let (text, history) = (use_text(), use_history());
    let game = link.record().ok().and_then(|record| history?.find(&record, link.seat).cloned());
    use_marking(game.as_ref().and_then(unmarked));
    let autopilot = game.as_ref().map_or_else(|| link.autopilot.clone(), |game| game.game().aids.autopilot);
    html! {
        <a class={classes!(Look::Secondary.class(), "review-link")} href={Link { reviewing: true, autopilot, ..link.clone() }.href()}>
            { text.title() }
            if let Some(accuracy) = game.and_then(|game| game.facts.accuracy) {
                <small>{ text.accurate(accuracy) }</small>
            }
        </a>
    }
}

#[derive(PartialEq, Properties)]
pub struct BacklogProps {
    pub history: Rc<History>,
}

/// Works back through the games that have no marks.
#[component]
pub fn Backlog(BacklogProps { history }: &BacklogProps) -> Html {
    let (text, reach) = (use_text(), use_state(|| UNASKED));
    let next = use_memo(history.clone(), |history| {
        let mut games = history.games().iter().rev().enumerate();
        games.find_map(|(age, game)| Some((age, unmarked(game)?)))
    });
    let due = Option::clone(&next).filter(|(age, _)| *age < *reach);
    let failed = use_marking(due.map(|(_, entry)| entry));
    match *next {
        None => Html::default(),
        _ if failed => html! { <p class="notice notice-error">{ text.marking_failed() }</p> },
        Some((age, _)) if age < *reach => {
            html! { <p class="muted" role="status">{ text.marking(age + 1) }</p> }
        }
        Some((age, _)) => {
            html! { <Button label={text.mark_older()} onclick={move |_| reach.set(age + ASKED)} /> }
        }
    }
}
