//! The day's puzzle, and all of them by grade.

use std::rc::Rc;

use yew::prelude::*;

use super::text::{Text, use_text};
use super::{editor, href, play_href};
use crate::core::doudizhu::Wild;
use crate::core::doudizhu::coach::puzzle::{Grade, Puzzle};
use crate::core::doudizhu::player::SolvedPuzzles;
use crate::platform::address;
use crate::platform::storage;
use crate::ui::doudizhu::board::wild_first;
use crate::ui::kit::cards::fan;
use crate::ui::kit::route::Route;
use crate::ui::kit::today::use_today;
use crate::ui::kit::widgets::{Frame, Icon, Look, progress_bar, segmented};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzles: Rc<Vec<Puzzle>>,
}

/// The list, open at `grade`.
pub fn list_href(grade: Grade) -> String {
    href(&[("grade", &grade.stars().to_string())])
}

#[component]
pub fn List(Props { puzzles }: &Props) -> Html {
    let text = use_text();
    let today = use_today();
    let progress = use_state(storage::load_or_default::<SolvedPuzzles>);
    let grade = use_state(|| {
        let asked = address::token("grade").and_then(|stars| stars.parse().ok());
        Grade::ALL.into_iter().find(|grade| Some(grade.stars()) == asked).unwrap_or(Grade::Easy)
    });
    let choose = Callback::from({
        let grade = grade.setter();
        move |chosen: Grade| {
            address::replace_query(&[("grade", &chosen.stars().to_string())]);
            grade.set(chosen);
        }
    });
    let shown: Vec<_> = puzzles.iter().filter(|puzzle| puzzle.grade == *grade).collect();
    let solved = shown.iter().filter(|puzzle| progress.has(puzzle)).count();
    html! {
        <Frame title={text.title()} back={Route::Doudizhu} class="puzzles">
            { Puzzle::of_day(puzzles, today.local.into()).map(|puzzle| daily(puzzle, progress.has(puzzle), text)) }
            <section class="panel stack puzzles-all">
                { segmented(text.grades(), &Grade::ALL.map(|grade| (grade, text.grade(grade))), *grade, choose) }
                <p class="muted">{ text.tally(solved, shown.len()) }</p>
                { progress_bar(text.solved(), solved as f64 / shown.len() as f64) }
                <div class="puzzles-grid">
                    for (number, puzzle) in (1..).zip(shown) {
                        { tile(number, puzzle, progress.has(puzzle), text) }
                    }
                </div>
            </section>
            <section class="panel stack puzzles-own">
                <h2>{ text.editor() }</h2>
                <p class="muted">{ text.editor_about() }</p>
                <a class="button" href={href(&[(editor::HANDS, "2")])}>{ Icon::Edit.view() }{ text.open_editor() }</a>
            </section>
        </Frame>
    }
}

fn daily(puzzle: &Puzzle, solved: bool, text: Text) -> Html {
    let hand = wild_first(puzzle.setup.cards().0[puzzle.setup.player()], Wild::NONE);
    html! {
        <section class="panel stack felt puzzles-daily">
            <h2>{ text.daily() }<span class="tag tag-doubled">{ text.grade(puzzle.grade) }</span></h2>
            <div class="puzzles-preview">{ fan(&hand, text.words().cards()) }</div>
            <p class="muted">{ if solved { text.daily_solved() } else { text.about() } }</p>
            <a class={Look::Primary.class()} href={play_href(&puzzle.setup)}>
                { if solved { text.once_more() } else { text.solve_it() } }
            </a>
        </section>
    }
}

fn tile(number: usize, puzzle: &Puzzle, solved: bool, text: Text) -> Html {
    let label = [Some(text.number(number)), solved.then(|| text.solved().to_owned())];
    html! {
        <a class={classes!(solved.then_some("puzzles-solved"))} href={play_href(&puzzle.setup)}
            aria-label={label.into_iter().flatten().collect::<Vec<_>>().join(", ")}>
            { number }{ solved.then(|| Icon::Check.view()) }
        </a>
    }
}
