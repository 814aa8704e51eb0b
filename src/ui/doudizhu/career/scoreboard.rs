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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contestant {
    pub name: AttrValue,
    pub character: Character,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub score: Match,
    pub seats: Seats,
    pub players: BySeat<Contestant>,
    /// The reader's seat, which comes first and is marked.
    #[prop_or_default]
    pub own: Option<Seat>,
    /// A line under the table.
    #[prop_or_default]
    pub footnote: Option<String>,
}

/// It takes the colours of the surface that it stands on.
#[component]
pub fn Scoreboard(props: &Props) -> Html {
    let text = use_text();
    let Props { score, seats, players, own, footnote } = props;
    let seats = seats.from(own.unwrap_or_default());
    let mark = |seat| classes!((Some(seat) == *own).then_some("scoreboard-own"));
    let cells = |scores: BySeat<i64>| {
        Html::from_iter(seats.clone().map(|seat| {
            let gain = (scores[seat] > 0).then_some("scoreboard-gain");
            html! { <td class={classes!(mark(seat), gain)}>{ signed(scores[seat]) }</td> }
        }))
    };
    html! {
        <div class="scoreboard">
            if score.is_over() {
                { podium(props, text) }
            }
            <table>
                <caption>{ text.progress(score.deals().len(), score.length()) }</caption>
                <thead>
                    <tr>
                        <th scope="col">{ text.deal() }</th>
                        for seat in seats.clone() {
                            <th scope="col" class={mark(seat)}>
                                if !score.is_over() {
                                    { Figure { character: players[seat].character, side: None, mood: Mood::Calm }.view() }
                                }
                                <span>{ &players[seat].name }</span>
                            </th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for (number, &scores) in (1..).zip(score.deals()) {
                        <tr><th scope="row">{ number }</th>{ cells(scores) }</tr>
                    }
                </tbody>
                <tfoot><tr><th scope="row">{ text.total() }</th>{ cells(score.totals()) }</tr></tfoot>
            </table>
            if let Some(footnote) = footnote {
                <p class="muted">{ footnote }</p>
            }
        </div>
    }
}

fn podium(Props { score, players, .. }: &Props, text: Text) -> Html {
    let (places, totals) = (score.places(), score.totals());
    let step = |seat: Seat| {
        let mood = [Mood::Happy, Mood::Calm, Mood::Sad][places[seat] - 1];
        html! {
            <li data-place={places[seat].to_string()}>
                { Figure { character: players[seat].character, side: None, mood }.view() }
                <span class="podium-name">{ &players[seat].name }</span>
                <span class="podium-step"><b>{ places[seat] }</b>{ signed(totals[seat]) }</span>
            </li>
        }
    };
    html! { <ol class="podium" aria-label={text.podium()}>{ for score.ranking().into_iter().map(step) }</ol> }
}
