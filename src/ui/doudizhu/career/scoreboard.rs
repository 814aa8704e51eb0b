//! A match's scores deal by deal, and its podium once it is over.

use yew::prelude::*;

use crate::core::doudizhu::career::Match;
use crate::core::doudizhu::{BySeat, Seat, Seats};
use crate::ui::doudizhu::board::{Character, Figure, Mood};
use crate::ui::kit::figures::signed;
use crate::ui::kit::language::texts;

texts! {
    deal => "局", "Deal";
    total => "总分", "Total";
    podium => "名次", "Places";
    progress(done: usize, length: u8) => "已打 {done} 局，共 {length} 局", "{done} of {length} deals played";
    ended(done: usize) => "打了 {done} 局，已结束", "Over, after deal {done}";
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contestant {
    pub name: AttrValue,
    pub character: Character,
}

/// One player's part of the scoreboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub contestant: Contestant,
    pub is_own: bool,
    /// For each deal, unless they sat it out.
    pub points: Vec<Option<i64>>,
    pub total: i64,
    /// From 1.
    pub place: usize,
}

impl Column {
    /// The reader's comes first.
    pub fn of_match(score: &Match, seats: Seats, players: &BySeat<Contestant>, own: Seat) -> Vec<Self> {
        let column = |seat| Self {
            contestant: players[seat].clone(),
            is_own: seat == own,
            points: score.deals().iter().map(|scores| Some(scores[seat])).collect(),
            total: score.totals()[seat],
            place: score.places()[seat],
        };
        seats.from(own).map(column).collect()
    }

    fn figure(&self, mood: Mood) -> Html {
        Figure { character: self.contestant.character, side: None, mood }.view()
    }

    fn cell(&self, points: Option<i64>) -> Html {
        let class = classes!(
            self.is_own.then_some("scoreboard-own"),
            (points > Some(0)).then_some("scoreboard-gain")
        );
        html! { <td {class}>{ points.map_or_else(|| "–".to_owned(), signed) }</td> }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub columns: Vec<Column>,
    /// Of the match, in deals.
    pub length: u8,
    /// A line under the table.
    #[prop_or_default]
    pub footnote: Option<String>,
}

/// It takes the colours of the surface that it stands on.
#[component]
pub fn Scoreboard(Props { columns, length, footnote }: &Props) -> Html {
    let text = use_text();
    let played = columns.first().map_or(0, |column| column.points.len());
    let is_over = played == usize::from(*length);
    html! {
        <div class="scoreboard">
            if is_over {
                { podium(columns, text) }
            }
            <table>
                <caption>{ if played > 0 && played == usize::from(*length) { text.ended(played) } else { text.progress(played, *length) } }</caption>
                <thead>
                    <tr>
                        <th scope="col">{ text.deal() }</th>
                        for column in columns {
                            <th scope="col" class={classes!(column.is_own.then_some("scoreboard-own"))}>
                                { (!is_over).then(|| column.figure(Mood::Calm)) }
                                <span>{ &column.contestant.name }</span>
                            </th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for deal in 0..played {
                        <tr><th scope="row">{ deal + 1 }</th>{ for columns.iter().map(|column| column.cell(column.points[deal])) }</tr>
                    }
                </tbody>
                <tfoot>
                    <tr><th scope="row">{ text.total() }</th>{ for columns.iter().map(|column| column.cell(Some(column.total))) }</tr>
                </tfoot>
            </table>
            if let Some(footnote) = footnote {
                <p class="muted">{ footnote }</p>
            }
        </div>
    }
}

fn podium(columns: &[Column], text: Text) -> Html {
    let moods = [Mood::Happy, Mood::Calm, Mood::Sad];
    let step = |(column, mood): (&Column, Mood)| {
        html! {
            <li data-place={column.place.to_string()}>
                { column.figure(mood) }
                <span class="podium-name">{ &column.contestant.name }</span>
                <span class="podium-step"><b>{ column.place }</b>{ signed(column.total) }</span>
            </li>
        }
    };
    let placed = (1..).zip(moods).flat_map(|(place, mood)| {
        columns.iter().filter(move |it| it.place == place).map(move |it| (it, mood))
    });
    html! { <ol class="podium" aria-label={text.podium()}>{ for placed.map(step) }</ol> }
}
