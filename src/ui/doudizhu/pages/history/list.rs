//! One game in the list, with the ways to its replay and its review.

use js_sys::{Date, JSON};
use yew::prelude::*;

use super::summary::side;
use super::text::Text;
use crate::core::doudizhu::Mode;
use crate::core::doudizhu::player::Played;
use crate::ui::doudizhu::board::side_tag;
use crate::ui::doudizhu::store::link::Link;
use crate::ui::doudizhu::{career, coach};
use crate::ui::kit::figures::signed;

/// A game that `counts` is the first ending of its deal.
pub fn row(game: &Played, counts: bool, text: Text) -> Html {
    let (words, facts, finished) = (text.words(), &game.facts, game.game());
    let multipliers = finished.game.game().multipliers();
    let link = Link::to(&finished);
    let (times, accuracy) =
        (format!("×{}", multipliers.of(finished.seat)), facts.accuracy.map(|it| text.accuracy(it)));
    let company = finished.names.map(|names| {
        let after_player = names.iter().cycle().skip(finished.seat.index() + 1);
        after_player
            .take(names.len().saturating_sub(1))
            .cloned()
            .collect::<Vec<_>>()
            .join(text.0.pick("、", ", "))
    });
    let about = [
        company.as_deref().or(facts.level.map(|level| words.level(level))),
        (facts.mode != Mode::Classic).then(|| words.mode(facts.mode)),
        Some(&times),
        multipliers.spring.map(|spring| words.spring(spring)),
    ];
    let date = date(finished.ended, text);
    let when = [
        date.as_deref(),
        career::words::Text(text.0).occasion(facts.occasion),
        accuracy.as_deref(),
        facts.autopilot.then(|| text.autopilot()),
        finished.aids.coached.then(|| text.coached()),
        (!counts).then(|| text.repeat()),
    ];
    let line = |parts: &[Option<&str>]| parts.iter().flatten().copied().collect::<Vec<_>>().join(" · ");
    html! {
        <li class={classes!(facts.won().then_some("history-won"))}>
            <a class="history-game" href={link.href()}>
                <span class="seal">{ if facts.won() { text.won() } else { text.lost() } }</span>
                <span>{ side_tag(side(facts), words) }{ " " }{ line(&about) }</span>
                <small>{ line(&when) }</small>
                <b>if counts { { signed(facts.score()) } } else { <s>{ signed(facts.score()) }</s> }</b>
            </a>
            <a class="button" href={Link { reviewing: true, ..link.clone() }.href()}>{ coach::Text(text.0).title() }</a>
        </li>
    }
}

/// A game that was rescued from damage may have none.
fn date(seconds: u32, text: Text) -> Option<String> {
    let style = JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).ok().filter(|_| seconds > 0)?;
    Some(Date::new(&(f64::from(seconds) * 1000.0).into()).to_locale_string(text.0.tag(), &style).into())
}
