//! A lesson: its rules of thumb, and its exercises.

use std::rc::Rc;

use yew::prelude::*;

use super::drill::{Drill, Verdict, contrast};
use super::syllabus;
use super::text::{Text, use_text};
use crate::core::doudizhu::coach::Theme;
use crate::core::doudizhu::coach::course::{Exercise, Key};
use crate::core::doudizhu::player::Study;
use crate::core::doudizhu::{Action, Turn};
use crate::platform::storage;
use crate::ui::doudizhu::coach::lesson_href;
use crate::ui::doudizhu::coach::parts::{call_values, hand_plan};
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Frame, Icon, Look, leaving_for};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub theme: Theme,
    /// The exercise, from 1.
    pub number: Option<usize>,
    pub exercises: Rc<Vec<Exercise>>,
}

fn exercise_href(theme: Theme, number: usize) -> String {
    format!("{}&n={number}", lesson_href(theme))
}

#[component]
pub fn Lesson(&Props { theme, number, ref exercises }: &Props) -> Html {
    let (text, answer) = (use_text(), use_state(|| None::<Action>));
    let own: Vec<_> = exercises.iter().filter(|exercise| exercise.theme == theme).collect();
    let Some((number, &exercise)) = (1..).zip(&own).find(|&(at, _)| Some(at) == number) else {
        return introduction(theme, &own, text);
    };
    let verdict = answer.and_then(|answer| verdict(exercise, answer, text));
    let (exercise, position) = (Exercise::clone(exercise), exercise.game.clone());
    let onanswer = Callback::from(move |action: Option<Action>| {
        if action.is_some_and(|action| exercise.key.is_right(action)) {
            storage::update(|study: &mut Study| study.solve(&exercise.game));
        }
        answer.set(action);
    });
    let (label, href) = match number < own.len() {
        true => (text.next(), exercise_href(theme, number + 1)),
        false => (text.finish(), Route::Coach.href()),
    };
    let onclick = leaving_for(href.clone());
    html! {
        <Drill {position} title={text.numbered(text.coach().theme(theme), number, own.len())} back={lesson_href(theme)}
            {onanswer} {verdict} onward={html! { <a class={Look::Primary.class()} {href} {onclick}>{ label }</a> }} />
    }
}

fn introduction(theme: Theme, exercises: &[&Exercise], text: Text) -> Html {
    let ([motto, points @ ..], study) = (syllabus::of(theme, text.0), storage::load_or_default::<Study>());
    let solved: Vec<_> = exercises.iter().map(|exercise| study.has_solved(&exercise.game)).collect();
    let next = 1 + solved.iter().position(|solved| !solved).unwrap_or_default();
    html! {
        <Frame title={text.coach().theme(theme)} back={Route::Coach} class="coach-introduction">
            <section class="panel stack">
                <h2>{ motto }</h2>
                <ul class="review-notes">{ for points.map(|point| html! { <li>{ point }</li> }) }</ul>
            </section>
            <section class="panel stack">
                <a class={Look::Primary.class()} href={exercise_href(theme, next)}>{ text.start_lesson() }</a>
                <div class="puzzles-grid">
                    for (number, solved) in (1..).zip(solved) {
                        <a class={classes!(solved.then_some("puzzles-solved"))} href={exercise_href(theme, number)}
                            aria-label={if solved { text.exercise_solved(number) } else { text.exercise(number) }}>
                            { number }{ solved.then(|| Icon::Check.view()) }
                        </a>
                    }
                </div>
                <p class="muted">{ text.exercises_about() }</p>
            </section>
        </Frame>
    }
}

fn verdict(Exercise { game, key, .. }: &Exercise, answer: Action, text: Text) -> Option<Verdict> {
    let (game, right, coach) = (game.game(), key.is_right(answer), text.coach());
    let body = match (key, answer) {
        (Key::Calls(points), Action::Call(question, made)) => html! {
            <>
                { call_values(question, points, made, coach) }
                <p class="muted">{ coach.calls_about() }</p>
                { hand_plan(game.cards(game.turn()?), game.wild(), None, coach) }
            </>
        },
        (Key::Turns(chances), _) => {
            let share = |&(turn, percent): &(Turn, u8)| (turn, f32::from(percent) / 100.0);
            let (labels, worse) = match right {
                true => ([text.your_answer(), coach.instead()], chances.get(1)?),
                false => (
                    [coach.better(), text.your_answer()],
                    chances.iter().find(|(turn, _)| Some(*turn) == answer.turn())?,
                ),
            };
            contrast(&game, labels, [share(chances.first()?), share(worse)], text)
        }
        _ => return None,
    };
    Some(Verdict { right, body })
}
