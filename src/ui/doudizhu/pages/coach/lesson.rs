//! A lesson: a worked example, its rules of thumb, four exercises, and then drills without end.

use std::rc::Rc;

use yew::prelude::*;

use super::drill::{Drill, learner, verdict};
use super::syllabus;
use super::text::use_text;
use crate::core::doudizhu::Record;
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::coach::Theme;
use crate::core::doudizhu::coach::course::Exercise;
use crate::core::doudizhu::player::Study;
use crate::platform::{random_seed, storage};
use crate::ui::doudizhu::coach::parts::position;
use crate::ui::doudizhu::coach::{lesson_href, use_answer};
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Button, Frame, Icon, Look, leaving_for};
use crate::worker::coach::{Assess, MakeDrill};

/// Exercises are chosen and marked as among experts.
const LEVEL: Level = Level::Expert;
/// In place of an exercise's number.
const MORE: &str = "more";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub theme: Theme,
    /// The exercise, from 1, or [`MORE`].
    pub number: Option<String>,
    pub exercises: Rc<Vec<Exercise>>,
}

fn exercise_href(theme: Theme, number: impl std::fmt::Display) -> String {
    format!("{}&n={number}", lesson_href(theme))
}

#[component]
pub fn Lesson(&Props { theme, ref number, ref exercises }: &Props) -> Html {
    let text = use_text();
    let mut own =
        exercises.iter().filter(|exercise| exercise.theme == theme).map(|exercise| exercise.game.clone());
    let (Some(example), exercises) = (own.next(), own.collect::<Vec<_>>()) else { return Html::default() };
    if number.as_deref() == Some(MORE) {
        return html! { <Endless {theme} /> };
    }
    let Some((number, position)) =
        (1..).zip(exercises.clone()).find(|(at, _)| Some(at.to_string()) == *number)
    else {
        return html! { <Introduction {theme} {example} {exercises} /> };
    };
    let solved = position.clone();
    let onjudged = Callback::from(move |right: bool| {
        right.then(|| storage::update(|study: &mut Study| study.solve(&solved)));
    });
    let (label, href) = match number < exercises.len() {
        true => (text.next(), exercise_href(theme, number + 1)),
        false => (text.more(), exercise_href(theme, MORE)),
    };
    let onclick = leaving_for(href.clone());
    html! {
        <Drill {position} level={LEVEL} title={text.numbered(text.coach().says().theme(theme), number, exercises.len())} back={lesson_href(theme)}
            {onjudged} onward={html! { <a class={Look::Primary.class()} {href} {onclick}>{ label }</a> }} />
    }
}

#[derive(PartialEq, Properties)]
struct IntroductionProps {
    theme: Theme,
    example: Record,
    exercises: Vec<Record>,
}

#[component]
fn Introduction(&IntroductionProps { theme, ref example, ref exercises }: &IntroductionProps) -> Html {
    let (text, view) = (use_text(), learner(example));
    let worked =
        use_answer(Some(Assess { view: view.clone(), action: None, level: LEVEL, language: text.0 }));
    let ([motto, points @ ..], study) = (syllabus::of(theme, text.0), storage::load_or_default::<Study>());
    let solved: Vec<_> = exercises.iter().map(|exercise| study.has_solved(exercise)).collect();
    let next =
        solved.iter().position(|solved| !solved).map_or(MORE.to_owned(), |place| (place + 1).to_string());
    html! {
        <Frame title={text.coach().says().theme(theme)} back={Route::Coach} class="coach-introduction">
            <section class="panel stack coach-example" aria-label={text.example()}>
                <h2>{ motto }</h2>
                { position(&example.game(), view.seat(), text.coach()) }
                { worked.found.map(|judged| verdict(&view, &judged, [text.good_play(), text.tempting_play()], text)) }
                { worked.trouble }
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
                    <a href={exercise_href(theme, MORE)} aria-label={text.more()}>{ "∞" }</a>
                </div>
                <ul class="review-notes">{ for points.map(|point| html! { <li>{ point }</li> }) }</ul>
                <p class="muted">{ text.exercises_about() }</p>
            </section>
        </Frame>
    }
}

#[derive(PartialEq, Properties)]
struct EndlessProps {
    theme: Theme,
}

#[component]
fn Endless(&EndlessProps { theme }: &EndlessProps) -> Html {
    let (text, seed) = (use_text(), use_state(random_seed));
    let (made, name) = (use_answer(Some(MakeDrill(theme, *seed))), text.coach().says().theme(theme));
    let Some(position) = made.found.as_deref().cloned() else {
        let waiting = html! { <p class="notice" role="status">{ text.making() }</p> };
        return html! { <Frame title={name} back={Route::Coach}>{ made.trouble.unwrap_or(waiting) }</Frame> };
    };
    let onward = html! { <Button label={text.next()} look={Look::Primary} onclick={move |_| seed.set(random_seed())} /> };
    html! { <Drill {position} level={LEVEL} title={name} back={lesson_href(theme)} onjudged={Callback::noop()} {onward} /> }
}
