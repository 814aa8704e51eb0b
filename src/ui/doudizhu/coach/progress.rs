//! Accuracy over time and by side, and the kinds of mistake that cost most.

use std::rc::Rc;

use yew::prelude::*;

use super::marks::Backlog;
use super::notebook::{self, Fault};
use super::text::{Text, use_text};
use super::{book_href, lesson_href};
use crate::core::doudizhu::Mode;
use crate::core::doudizhu::coach::Theme;
use crate::core::doudizhu::player::History;
use crate::ui::doudizhu::board::Side;
use crate::ui::kit::chart::{Axis, Chart, Ink, Point};

const SIDES: [(Side, Ink); 2] = [(Side::Landlord, Ink::Gold), (Side::Farmer, Ink::Jade)];
/// A line runs through the mean of so many games.
const SMOOTHED: usize = 10;
const COSTLIEST: usize = 3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub history: Rc<History>,
    /// `None` is any.
    #[prop_or_default]
    pub mode: Option<Mode>,
}

#[component]
pub fn Progress(&Props { ref history, mode }: &Props) -> Html {
    let text = use_text();
    let faults = use_memo((history.clone(), mode), |(history, mode)| notebook::faults(history, *mode));
    let mut games: Vec<_> = notebook::recent(history, mode).map(|game| game.facts).collect();
    games.reverse();
    let with_autopilot = games.iter().filter(|facts| facts.autopilot).count();
    let sides = SIDES.map(|(side, _)| {
        let own = (1..).zip(&games).filter(|(_, facts)| facts.landlord == (side == Side::Landlord));
        own.filter_map(|(number, facts)| Some((f64::from(number), facts.accuracy?.into()))).collect()
    });
    html! {
        <section class="panel stack coach-progress" aria-label={text.accuracy()}>
            <h2>{ text.accuracy() }</h2>
            if games.is_empty() {
                <p class="muted">{ text.nothing_marked() }</p>
            } else {
                { trend(&sides, games.len(), text) }
                if with_autopilot > 0 {
                    <p class="muted">{ text.with_autopilot(with_autopilot) }</p>
                }
                { costliest(&faults, text) }
            }
            <Backlog history={history.clone()} />
        </section>
    }
}

fn mean(points: &[Point]) -> f64 {
    points.iter().map(|(_, accuracy)| accuracy).sum::<f64>() / points.len() as f64
}

fn trend(sides: &[Vec<Point>; 2], games: usize, text: Text) -> Html {
    let chart = Chart {
        x: Axis::counting(0.0, games as f64).titled(text.games()),
        y: Axis::counting(0.0, 100.0).titled("%"),
    };
    let played = || SIDES.into_iter().zip(sides).filter(|(_, points)| !points.is_empty());
    let marks = played().flat_map(|((_, ink), points)| {
        let smoothed =
            |last: usize| (points[last].0, mean(&points[(last + 1).saturating_sub(SMOOTHED)..=last]));
        [chart.dots(ink, points), chart.line(ink, &(0..points.len()).map(smoothed).collect::<Vec<_>>())]
    });
    let summed = |side, points: &[Point]| {
        text.side_accuracy(text.words().side(side), mean(points).round() as u8, points.len())
    };
    html! {
        <>
            <ul class="coach-legend">
                for ((side, ink), points) in played() {
                    <li>{ ink.key() }{ summed(side, points) }</li>
                }
            </ul>
            { chart.view(text.trend_in_words(SMOOTHED).into(), marks.collect(), Html::default()) }
        </>
    }
}

fn costliest(faults: &[Fault], text: Text) -> Html {
    let of = |theme| faults.iter().filter(move |fault| fault.theme == theme);
    let cost = |theme| of(theme).map(|fault| usize::from(fault.loss)).sum::<usize>();
    let mut themes: Vec<_> = Theme::ALL.into_iter().filter(|&theme| cost(theme) > 0).collect();
    tiny_sort::stable::sort_by_key(&mut themes, |&theme| std::cmp::Reverse(cost(theme)));
    html! {
        if !themes.is_empty() {
            <h3>{ text.costliest() }</h3>
            <ol class="coach-costs rows">
                for theme in themes.into_iter().take(COSTLIEST) {
                    <li>
                        <span>
                            <b>{ text.says().theme(theme) }</b>
                            <small class="muted">{ text.cost(of(theme).count(), cost(theme) / of(theme).count()) }</small>
                        </span>
                        if of(theme).any(Fault::is_problem) {
                            <a class="button" href={book_href(Some(theme))}>{ text.redo() }</a>
                        }
                        if theme != Theme::Judgement {
                            <a class="button" href={lesson_href(theme)}>{ text.lesson() }</a>
                        }
                    </li>
                }
            </ol>
        }
    }
}
