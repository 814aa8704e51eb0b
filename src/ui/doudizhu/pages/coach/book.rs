//! 错题本: the player's own mistakes, asked again.

use std::rc::Rc;

use yew::prelude::*;

use super::drill::{Drill, Verdict, contrast};
use super::text::{Text, use_text};
use crate::core::doudizhu::Action;
use crate::core::doudizhu::coach::Theme;
use crate::core::doudizhu::coach::review::{Assessment, Grade};
use crate::core::doudizhu::player::{History, Study};
use crate::platform::address;
use crate::platform::storage;
use crate::ui::doudizhu::coach::notebook::{self, Fault};
use crate::ui::doudizhu::coach::parts::{option, reason_line};
use crate::ui::kit::job::use_worker;
use crate::ui::kit::route::Route;
use crate::ui::kit::today::use_today;
use crate::ui::kit::widgets::{Button, Frame, Look, warn};
use crate::worker::Host;
use crate::worker::coach::Assess;

/// The most problems in one go.
const MAX_PROBLEMS: usize = 10;

fn problems(history: &History) -> impl Iterator<Item = Fault> + use<> {
    notebook::faults(history, None).into_iter().filter(Fault::is_problem)
}

/// How many problems are at each stage.
#[derive(Clone, Copy, PartialEq)]
pub struct Standing {
    pub due: usize,
    pub waiting: usize,
    pub learnt: usize,
    /// The days until the next is due.
    pub soonest: Option<u16>,
}

impl Standing {
    pub fn of(history: &History, study: &Study, today: u16) -> Self {
        let waits: Vec<_> =
            problems(history).map(|fault| study.memory(&fault.position).wait(today)).collect();
        let [due, learnt] = [Some(0), None].map(|stage| waits.iter().filter(|&&wait| wait == stage).count());
        Self { due, waiting: waits.len() - due - learnt, learnt, soonest: waits.into_iter().flatten().min() }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub history: Rc<History>,
    /// Without one, those that are due are asked.
    pub theme: Option<Theme>,
}

#[derive(Clone, PartialEq)]
enum Answer {
    Awaited,
    Weighing,
    Weighed(Assessment),
}

#[component]
pub fn Book(&Props { ref history, theme }: &Props) -> Html {
    let (text, worker) = (use_text(), use_worker(Host::Bots));
    let today = use_today().local;
    let (place, answer) = (use_state(|| 0), use_state(|| Answer::Awaited));
    let asked = use_state(|| {
        let study = storage::load_or_default::<Study>();
        let wait = |fault: &Fault| study.memory(&fault.position).wait(today).unwrap_or(u16::MAX);
        let is_asked = |fault: &Fault| theme.map_or_else(|| wait(fault) == 0, |theme| fault.theme == theme);
        let mut asked: Vec<_> = problems(history).filter(is_asked).collect();
        tiny_sort::stable::sort_by_key(&mut asked, wait);
        asked.truncate(MAX_PROBLEMS);
        asked
    });
    let Some(fault) = asked.get(*place) else {
        return html! {
            <Frame title={text.book()} back={Route::Coach}><p class="notice">{ text.nothing_due() }</p></Frame>
        };
    };
    let onanswer = Callback::from({
        let (position, level, answer) = (fault.position.clone(), fault.level, answer.setter());
        move |action: Option<Action>| {
            let Some(turn) = action.and_then(Action::turn) else { return answer.set(Answer::Awaited) };
            let (game, position, answer) = (position.game(), position.clone(), answer.clone());
            answer.set(Answer::Weighing);
            let view = game.view(game.turn().unwrap_or_default());
            worker.run(&Assess { view, turn, level }, drop, move |output| {
                let Ok(Ok(found)) = output else {
                    warn(text.coach().no_weights());
                    return answer.set(Answer::Awaited);
                };
                storage::update(|study: &mut Study| study.answer(&position, is_right(&found), today));
                answer.set(Answer::Weighed(found));
            });
        }
    });
    let verdict =
        if let Answer::Weighed(found) = &*answer { Some(verdict(fault, found, today, text)) } else { None };
    let (number, count) = (*place + 1, asked.len());
    let onclick = {
        let answer = answer.setter();
        move |_| {
            if number == count {
                return address::leave_for(&Route::Coach.href());
            }
            place.set(number);
            answer.set(Answer::Awaited);
        }
    };
    let onward = html! { <Button label={if number < count { text.next() } else { text.finish() }} look={Look::Primary} {onclick} /> };
    html! {
        <>
            <Drill key={number} position={fault.position.clone()} title={text.numbered(text.book(), number, count)} back={Route::Coach.href()}
                {onanswer} weighing={*answer == Answer::Weighing} {verdict} {onward} />
        </>
    }
}

/// A sound answer will do, though another be a little better.
fn is_right(found: &Assessment) -> bool {
    found.grade <= Grade::Good && found.loss() < f32::from(notebook::CLEAR_LOSS) / 100.0
}

fn verdict(fault: &Fault, found: &Assessment, today: u16, text: Text) -> Verdict {
    let (game, right, coach) = (fault.position.game(), is_right(found), text.coach());
    let own = (found.played, found.played_chance);
    let compared = if right {
        let hand = game.cards(game.turn().unwrap_or_default());
        let why = game
            .play_view()
            .filter(|_| found.played != fault.played)
            .and_then(|view| coach.why(&view, found.played, fault.played));
        html! { <>{ option(text.your_answer(), true, hand, own, coach) }{ why.map(reason_line) }</> }
    } else {
        contrast(&game, [coach.better(), text.your_answer()], [(found.best, found.best_chance), own], text)
    };
    let wait = storage::load_or_default::<Study>().memory(&fault.position).wait(today);
    let body = html! {
        <>
            { compared }
            <p class="muted">
                { text.in_the_game(&coach.quoted(fault.played), fault.loss) }
                { wait.map_or_else(|| text.now_learnt().to_owned(), |days| text.comes_back(days)) }
            </p>
        </>
    };
    Verdict { right, body }
}
