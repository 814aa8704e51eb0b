//! The totals, the win rates and the chart of the score.

use yew::prelude::*;

use super::summary::{Summary, Tally};
use super::text::Text;
use crate::core::doudizhu::bot::Level;
use crate::ui::doudizhu::board::Side;
use crate::ui::kit::chart::{Axis, Chart, Ink};
use crate::ui::kit::figures::signed;

/// A long history is drawn through about this many of its games.
const MOST_POINTS: usize = 500;
const SIDES: [Option<Side>; 3] = [Some(Side::Landlord), Some(Side::Farmer), None];

pub fn totals(summary: &Summary, text: Text) -> Html {
    let score = summary.running_score().pop().unwrap_or_default();
    let figures = [
        (text.games(), summary.games.len().to_string()),
        (text.win_rate(), format!("{}%", summary.tally(None, None).percent().unwrap_or_default())),
        (text.score(), signed(score)),
        (text.streak(), summary.longest_streak().to_string()),
    ];
    html! {
        <dl class="history-totals felt">
            for (name, figure) in figures {
                <div><dt>{ name }</dt><dd>{ figure }</dd></div>
            }
        </dl>
    }
}

pub fn rates(summary: &Summary, text: Text) -> Html {
    let words = text.words();
    let levels = Level::ALL.map(Some).into_iter().chain([None]);
    let played = levels.filter(|&level| summary.tally(None, level).games > 0);
    html! {
        <section class="panel stack">
            <h2>{ text.win_rate() }</h2>
            <table class="history-rates">
                <tr>
                    <th scope="col">{ text.level() }</th>
                    for side in SIDES {
                        <th scope="col">{ side.map_or(text.all(), |side| words.side(side)) }</th>
                    }
                </tr>
                for level in played {
                    <tr>
                        <th scope="row">{ level.map_or(text.all(), |level| words.level(level)) }</th>
                        { for SIDES.map(|side| rate(summary.tally(side, level), text)) }
                    </tr>
                }
            </table>
        </section>
    }
}

fn rate(tally: Tally, text: Text) -> Html {
    html! {
        <td>
            if let Some(percent) = tally.percent() {
                <b>{ format!("{percent}%") }</b><small>{ text.tally(tally.won, tally.games) }</small>
            } else {
                <small>{ text.no_games() }</small>
            }
        </td>
    }
}

pub fn trend(summary: &Summary, text: Text) -> Html {
    let (scores, games) = (summary.running_score(), summary.games.len());
    let (low, high) = scores.iter().fold((0, 0), |(low, high), &score| (score.min(low), score.max(high)));
    let drawn = (0..games).step_by(games / MOST_POINTS + 1).chain([games]);
    let points: Vec<_> = drawn.map(|game| (game as f64, scores[game] as f64)).collect();
    let chart = Chart {
        x: Axis::counting(0.0, games as f64).titled(text.games_axis()),
        y: Axis::counting(low as f64, high as f64),
    };
    let marks = [
        chart.area(Ink::Jade, &points, 0.0),
        chart.line(Ink::Jade, &points),
        chart.dots(Ink::Jade, &points[points.len() - 1..]),
    ];
    let description = text.trend_in_words(games, low, high, scores[games]);
    html! {
        <section class="panel history-trend">
            <h2>{ text.trend() }</h2>
            { chart.view(description.into(), marks.into_iter().collect(), Html::default()) }
        </section>
    }
}
