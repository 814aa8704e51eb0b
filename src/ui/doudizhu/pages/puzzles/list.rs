//! The puzzle that fits the player's rating, the day's puzzle, and all of them in chapters.

use std::rc::Rc;

use yew::prelude::*;

use super::href;
use super::text::{Text, use_text};
use crate::core::doudizhu::Wild;
use crate::core::doudizhu::coach::puzzle::{Idea, Puzzle};
use crate::core::doudizhu::player::SolvedPuzzles;
use crate::platform::{address, storage};
use crate::ui::doudizhu::board::wild_first;
use crate::ui::doudizhu::coach::endgame_href;
use crate::ui::kit::cards::fan;
use crate::ui::kit::route::Route;
use crate::ui::kit::today::use_today;
use crate::ui::kit::widgets::{Frame, Icon, Look};

const MOST_STARS: usize = 3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzles: Rc<Vec<Puzzle>>,
}

/// The list, open at a chapter.
pub fn list_href(idea: Idea) -> String {
    href(&[("chapter", &(idea as usize + 1).to_string())])
}

#[component]
pub fn List(Props { puzzles }: &Props) -> Html {
    let (text, today) = (use_text(), use_today());
    let progress = use_state(storage::load_or_default::<SolvedPuzzles>);
    let opened = *use_state(|| address::token("chapter").and_then(|number| number.parse::<usize>().ok()));
    let ideas = use_memo((), |()| puzzles.iter().map(Puzzle::idea).collect::<Vec<_>>());
    let chapter = |(number, idea): (usize, Idea)| {
        let own: Vec<_> = puzzles
            .iter()
            .zip(&*ideas)
            .filter(|(_, own)| **own == idea)
            .map(|(puzzle, _)| (puzzle, progress.stars(puzzle)))
            .collect();
        let ([name, about], stars) = (text.idea(idea), own.iter().map(|(_, stars)| stars).sum::<usize>());
        html! {
            <details open={opened == Some(number)}>
                <summary class="coach-lesson" onclick={move |_| address::replace_query(&[("chapter", &number.to_string())])}>
                    <span class="coach-number">{ number }</span>
                    <span><b>{ name }</b><small class="muted">{ about }</small></span>
                    <small class="muted">{ format!("★ {stars}/{}", MOST_STARS * own.len()) }</small>
                </summary>
                <div class="puzzles-grid">{ for (1..).zip(own).map(|(number, (puzzle, stars))| tile(number, puzzle, stars, text)) }</div>
            </details>
        }
    };
    html! {
        <Frame title={text.title()} back={Route::Doudizhu} class="puzzles">
            <div class="stack">
                <section class="panel stack felt puzzles-daily">
                    <h2>{ text.rating(progress.rating(puzzles)) }</h2>
                    <p class="muted">{ text.about() }</p>
                    if let Some(next) = progress.next(puzzles, |_| true) {
                        <a class={Look::Primary.class()} href={endgame_href(&next.setup) + "&rated=1"}>{ text.rated() }</a>
                    }
                </section>
                { Puzzle::of_day(puzzles, today.local.into()).map(|puzzle| daily(puzzle, progress.stars(puzzle) > 0, text)) }
            </div>
            <section class="panel stack puzzles-all" aria-label={text.chapters()}>
                <div class="rows">{ for (1..).zip(Idea::ALL).map(chapter) }</div>
                <p class="muted">{ text.stars_about() }</p>
            </section>
            <section class="panel stack">
                <p class="muted">{ text.own_about() }</p>
                <a class="button" href={href(&[("hands", "2")])}>{ Icon::Edit.view() }{ text.enter_own() }</a>
            </section>
        </Frame>
    }
}

fn daily(puzzle: &Puzzle, solved: bool, text: Text) -> Html {
    let hand = wild_first(puzzle.setup.cards().0[puzzle.setup.player()], Wild::NONE);
    html! {
        <section class="panel stack">
            <h2>{ text.daily() }<small class="muted puzzles-grade">{ text.grade(puzzle.grade) }</small></h2>
            <div class="puzzles-preview">{ fan(&hand, text.words().cards()) }</div>
            if solved {
                <p class="muted">{ text.daily_solved() }</p>
            }
            <a class={Look::Secondary.class()} href={endgame_href(&puzzle.setup)}>{ if solved { text.once_more() } else { text.solve_it() } }</a>
        </section>
    }
}

fn tile(number: usize, puzzle: &Puzzle, stars: usize, text: Text) -> Html {
    let label = [Some(text.number(number)), (stars > 0).then(|| text.solved(stars))];
    html! {
        <a class={classes!((stars > 0).then_some("puzzles-solved"))} href={endgame_href(&puzzle.setup)}
            aria-label={label.into_iter().flatten().collect::<Vec<_>>().join(", ")}>
            { number }<small>{ if stars > 0 { "★".repeat(stars) } else { text.grade(puzzle.grade).to_owned() } }</small>
        </a>
    }
}
