//! One position at the table, to be answered with one move, and the coach's verdict on the answer.

use yew::prelude::*;

use super::text::{Text, use_text};
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::{Action, Event, Record, View};
use crate::platform::audio::Sound;
use crate::ui::doudizhu::board::{Board, Extras, Stage};
use crate::ui::doudizhu::coach::parts::{call_values, compared, reason_line};
use crate::ui::doudizhu::coach::use_answer;
use crate::ui::doudizhu::seat::explain;
use crate::ui::kit::cards::use_sound;
use crate::ui::kit::widgets::{Button, Dialog, SettingsButton, back_to, use_title};
use crate::worker::coach::{Assess, Judged};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// It ends where the learner is to act.
    pub position: Record,
    pub level: Level,
    pub title: AttrValue,
    pub back: String,
    /// Whether an answer was right. One that came of a hint is not reported.
    pub onjudged: Callback<bool>,
    /// Under the verdict.
    #[prop_or_default]
    pub remark: String,
    /// The way on from the verdict.
    pub onward: Html,
}

/// The view of the seat that is to act.
pub fn learner(position: &Record) -> View {
    let game = position.game();
    game.view(game.turn().unwrap_or_default())
}

/// Give it a new key for each position.
#[component]
pub fn Drill(props: &Props) -> Html {
    let (text, sound, view) = (use_text(), use_sound(), learner(&props.position));
    use_title(&props.title);
    let (tries, answered) = (use_state(|| 0_u32), use_state(|| None::<Action>));
    let (best, hinted) = (use_mut_ref(|| None::<Action>), use_mut_ref(|| false));
    // The hint is the judge's own best move, which is asked for first.
    let asks = answered.is_some() || best.borrow().is_none();
    let answer = use_answer(asks.then(|| Assess {
        view: view.clone(),
        action: *answered,
        level: props.level,
        language: text.0,
    }));
    if let Some(judged) = answer.found.as_deref().filter(|_| answered.is_none()) {
        best.replace(Some(judged.action(&view)));
    }
    let judged = answer.found.filter(|_| answered.is_some());
    let right = judged.as_ref().map(|judged| !judged.grade().is_fault());
    let (onjudged, was_hinted) = (props.onjudged.clone(), *hinted.borrow());
    use_effect_with(right, move |&right| {
        right.into_iter().for_each(|right| sound.emit(if right { Sound::Chime } else { Sound::Refuse }));
        right.filter(|&right| !right || !was_hinted).into_iter().for_each(|right| onjudged.emit(right));
    });

    let hint = *best.borrow();
    let hints = Callback::from(move |()| {
        hinted.replace(true);
        Vec::from_iter(hint)
    });
    let held = answered.is_some() || hint.is_none();
    let extras = Extras {
        caption: props.title.clone(),
        waiting: (held && judged.is_none()).then(|| text.weighing().into()),
        leave: back_to(props.back.clone(), text.0),
        ..Extras::default()
    };
    let onevent = answered.setter();
    let board = html! {
        <Board key={*tries} view={view.clone()} onevent={move |event: Event| onevent.set(Some(event.action))} {hints}
            explain={explain(&view, text.0)} {held} counter=true menu={html! { <SettingsButton /> }} {extras} />
    };
    let again = Callback::from(move |()| {
        tries.set(*tries + 1);
        answered.set(None);
    });
    html! {
        <main class="stage-screen drill">
            <h1 class="visually-hidden">{ &props.title }</h1>
            <Stage>{ for [board] }</Stage>
            if let Some(trouble) = answer.trouble {
                <div class="panel stack paper drill-trouble">{ trouble }</div>
            }
            if let Some((judged, right)) = judged.zip(right) {
                <Dialog title={if !right { text.wrong() } else if was_hinted { text.right_by_hint() } else { text.right() }} class="coach-dialog" onclose={&again}>
                    { verdict(&view, &judged, if right { [text.your_answer(), text.coach().instead()] } else { [text.coach().better(), text.your_answer()] }, text) }
                    if !props.remark.is_empty() {
                        <p class="muted">{ &props.remark }</p>
                    }
                    <div class="review-buttons">
                        <Button label={text.again()} onclick={again.reform(|_| ())} />
                        { props.onward.clone() }
                    </div>
                </Dialog>
            }
        </main>
    }
}

/// The better and the worse turn go by their `labels`.
pub fn verdict(view: &View, judged: &Judged, labels: [&'static str; 2], text: Text) -> Html {
    match judged {
        Judged::Turn(verdict) => compared(view.hand(), verdict, labels, text.coach()),
        Judged::Call(call, why) => html! { <>{ call_values(call, text.coach()) }{ reason_line(why) }</> },
    }
}
