//! What a game that has just ended did for the player's rank, match and achievements.

use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

use super::words::{Text, use_text};
use super::{Achievement, Prize, badge, ranked_games};
use crate::core::doudizhu::career::Placement;
use crate::core::doudizhu::player::{History, Occasion, PLAYER, Played, Rung};
use crate::core::doudizhu::{Record, Seat};
use crate::ui::doudizhu::board::words;
use crate::ui::doudizhu::store::{self, use_history};
use crate::ui::kit::figures::signed;

/// How many new achievements are named.
const MAX_NAMED: usize = 2;

thread_local! {
    static DRAW: Cell<fn(String, Seat) -> Html> = const { Cell::new(|_, _| Html::default()) };
}

/// The root says how to fetch the [`Outcome`], whose code is in another chunk than the table's.
pub fn draw_outcome_with(draw: fn(String, Seat) -> Html) {
    DRAW.set(draw);
}

pub fn outcome(record: &Record, seat: Seat) -> Html {
    DRAW.get()(record.code(), seat)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The game's.
    pub code: String,
    pub seat: Seat,
}

/// A line or two for the settlement, or nothing. The figures come when they are known, and delay nothing.
#[component]
pub fn Outcome(Props { code, seat }: &Props) -> Html {
    let (text, history) = (use_text(), use_history().unwrap_or_default());
    let game = Record::from_code(code).ok().and_then(|record| history.find(&record, *seat));
    let Some(game) = game else { return Html::default() };
    let is_new = |it: &Achievement| it.earned_by(&history).is_some_and(|first| Rc::ptr_eq(&first, game));
    let mut names: Vec<_> = Achievement::all().filter(is_new).map(|it| text.achievement(it).0).collect();
    let more = if names.len() > MAX_NAMED { " …" } else { "" };
    names.drain(..names.len().saturating_sub(MAX_NAMED));
    let prizes =
        Prize::all().filter(|it| it.earned_by(&history).is_some_and(|first| Rc::ptr_eq(&first, game)));
    let (prizes, comma): (Vec<_>, _) = (prizes.map(|it| it.name(text)).collect(), text.0.pick("、", ", "));
    if names.is_empty() && game.facts.occasion == Occasion::Free {
        return Html::default();
    }
    html! {
        <div class="outcome" role="status">
            { contest(&history, game, text) }
            if !names.is_empty() {
                <p class="outcome-feats">{ text.unlocked(&names.join(comma)) }{ more }</p>
            }
            if !prizes.is_empty() {
                <p class="outcome-feats">{ text.new_looks(&prizes.join(comma)) }</p>
            }
        </div>
    }
}

fn contest(history: &History, game: &Rc<Played>, text: Text) -> Html {
    let line = match (game.facts.occasion, game.game().par) {
        (Occasion::Ranked | Occasion::Daily(_), None) => text.comparing().to_owned(),
        (Occasion::Ranked, Some(par)) => {
            return rank(history, game, text.par_won(par.wins(), par.0.len()), text);
        }
        (Occasion::Daily(_), Some(par)) => {
            text.matchpoints(par.matchpoints(game.facts.score()), 2 * par.0.len())
        }
        (Occasion::Match(round), _) if !round.is_knockout() => {
            let deal = text.deal_of(usize::from(round.number) + 1, round.deals.into());
            let beaten = history.ladder().into_iter().position(|last| Rc::ptr_eq(last, game));
            let beaten = beaten
                .map(|rung| words::Text(text.0).character(store::persona().sees(Rung(rung).character())));
            let place = || text.place(history.match_score(round).places()[PLAYER]);
            format!("{deal} · {}", beaten.map_or_else(place, |name| text.beat(name)))
        }
        _ => return Html::default(),
    };
    html! { <p>{ line }</p> }
}

fn rank(history: &History, game: &Rc<Played>, reason: String, text: Text) -> Html {
    let Some(ranked) = ranked_games(history).find(|it| Rc::ptr_eq(it.game, game)) else {
        return Html::default();
    };
    let (title, change) = (ranked.after.title(), ranked.after.points() - ranked.before.points());
    html! {
        <>
            <p>
                { ranked.placing.map(|played| text.placing(played, Placement::GAMES)) }
                { badge(title) }
                <b>{ format!("{} {} ({})", text.title(title), ranked.after.points(), signed(change.into())) }</b>
                <span>{ if game.facts.aided && change == 0 { text.aided().to_owned() } else { reason } }</span>
            </p>
            if title > ranked.before.title() {
                <div class="promotion">{ badge(title) }<b>{ text.promoted(text.title(title)) }</b></div>
            }
        </>
    }
}
