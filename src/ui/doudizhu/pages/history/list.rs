//! One game in the list, with the ways to its replay and its review.

use js_sys::{Date, JSON};
use yew::prelude::*;

use super::summary::Played;
use super::text::Text;
use crate::ui::doudizhu::board::side_tag;
use crate::ui::doudizhu::coach;
use crate::ui::doudizhu::store::link::Link;
use crate::ui::doudizhu::store::save::PLAYER;

pub fn row(game: &Played, text: Text) -> Html {
    let (words, multipliers) = (text.words(), game.settlement.multipliers);
    let link =
        Link { level: game.entry.level, from_history: true, ..Link::new(game.entry.game.clone(), PLAYER) };
    let mut facts = vec![words.level(game.entry.level).to_owned(), format!("×{}", multipliers.of(PLAYER))];
    facts.extend(multipliers.spring.map(|spring| words.spring(spring).to_owned()));
    html! {
        <li class={classes!(game.won().then_some("history-won"))}>
            <a class="history-game" href={link.href()}>
                <span class="seal">{ if game.won() { text.won() } else { text.lost() } }</span>
                <span>{ side_tag(game.side(), words) }{ " " }{ facts.join(" · ") }</span>
                <small>{ date(game.entry.ended, text) }</small>
                <b>{ format!("{:+}", game.score()) }</b>
            </a>
            <a class="button" href={Link { reviewing: true, ..link.clone() }.href()}>{ coach::Text(text.0).title() }</a>
        </li>
    }
}

fn date(seconds: u32, text: Text) -> String {
    let style = JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    Date::new(&(f64::from(seconds) * 1000.0).into()).to_locale_string(text.0.tag(), &style).into()
}
