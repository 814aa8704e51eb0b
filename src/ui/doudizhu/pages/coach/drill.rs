//! One position at the table, to be answered with one move, and the verdict on the answer.

use yew::prelude::*;

use super::text::{Text, use_text};
use crate::core::doudizhu::{Action, Event, Game, Record, Turn};
use crate::platform::audio::Sound;
use crate::ui::doudizhu::board::{Board, Extras, Stage};
use crate::ui::doudizhu::coach::parts::{layout_view, option, reason_line};
use crate::ui::doudizhu::seat::hints;
use crate::ui::kit::cards::use_sound;
use crate::ui::kit::widgets::{Button, Dialog, SettingsButton, back_to, use_title};

#[derive(Clone, PartialEq)]
pub struct Verdict {
    pub right: bool,
    pub body: Html,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// It ends where the learner is to act.
    pub position: Record,
    pub title: AttrValue,
    pub back: String,
    /// `None` takes the answer back, for another try.
    pub onanswer: Callback<Option<Action>>,
    /// Whether the answer is being weighed.
    #[prop_or_default]
    pub weighing: bool,
    pub verdict: Option<Verdict>,
    /// The way on from the verdict.
    pub onward: Html,
}

#[component]
pub fn Drill(props: &Props) -> Html {
    let (text, sound, tries) = (use_text(), use_sound(), use_state(|| 0_u32));
    use_title(&props.title);
    use_effect_with(props.verdict.as_ref().map(|verdict| verdict.right), move |right| {
        right.iter().for_each(|&right| sound.emit(if right { Sound::Chime } else { Sound::Refuse }));
    });
    let game = props.position.game();
    let view = game.view(game.turn().unwrap_or_default());
    let again = props.onanswer.reform({
        let tries = tries.clone();
        move |()| {
            tries.set(*tries + 1);
            None
        }
    });
    let extras = Extras {
        caption: props.title.clone(),
        waiting: props.weighing.then(|| text.weighing().into()),
        leave: back_to(props.back.clone(), text.0),
        ..Extras::default()
    };
    let hints = hints(&view, Vec::new());
    let board = html! {
        <Board key={*tries} {view} onevent={props.onanswer.reform(|event: Event| Some(event.action))} {hints}
            held={props.weighing || props.verdict.is_some()} counter=true menu={html! { <SettingsButton /> }} {extras} />
    };
    html! {
        <main class="stage-screen drill">
            <h1 class="visually-hidden">{ &props.title }</h1>
            <Stage>{ for [board] }</Stage>
            if let Some(Verdict { right, body }) = props.verdict.clone() {
                <Dialog title={if right { text.right() } else { text.wrong() }} class="coach-dialog" onclose={&again}>
                    { body }
                    <div class="review-buttons">
                        <Button label={text.again()} onclick={again.reform(|_| ())} />
                        { props.onward.clone() }
                    </div>
                </Dialog>
            }
        </main>
    }
}

/// Two turns side by side with their chances, and why the first is better.
pub fn contrast(game: &Game, labels: [&'static str; 2], [good, bad]: [(Turn, f32); 2], text: Text) -> Html {
    let Some(view) = game.play_view() else { return Html::default() };
    let (coach, hand) = (text.coach(), game.cards(view.seat()));
    let left = |turn| layout_view(hand - Action::of(turn, hand).cards(), view.wild(), coach);
    html! {
        <>
            <div class="review-options">
                { option(labels[0], true, hand, good, coach) }
                { option(labels[1], false, hand, bad, coach) }
            </div>
            if let Some(why) = coach.why(&view, good.0, bad.0) {
                { reason_line(why) }
            } else {
                { reason_line(coach.no_rule().to_owned()) }
                <div class="review-options"><div class="review-good">{ left(good.0) }</div><div>{ left(bad.0) }</div></div>
            }
        </>
    }
}
