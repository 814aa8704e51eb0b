//! The player's own page: the name and face, the looks, and every achievement, the earned ones first and linked to their games.

use yew::prelude::*;

use super::text::use_text;
use super::wardrobe::wardrobe;
use crate::core::doudizhu::player::Played;
use crate::ui::doudizhu::board::Character;
use crate::ui::doudizhu::career::Achievement;
use crate::ui::doudizhu::profile::ProfileForm;
use crate::ui::doudizhu::store::link::Link;
use crate::ui::doudizhu::store::{use_history, use_persona};
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Frame, Icon, Look, progress_bar, toast};

#[component]
pub fn Page() -> Html {
    let (text, history) = (use_text(), use_history());
    let (words, persona) = (text.career(), use_persona());
    let tile = |achievement, game: Option<&Played>| {
        let (name, terms) = words.achievement(achievement);
        let initial: String = name.chars().take(1).collect();
        let face = html! { <><span class="seal" aria-hidden="true">{ initial }</span><span><b>{ name }</b><small>{ terms }</small></span></> };
        html! {
            <li>
                if let Some(game) = game {
                    <a href={Link::to(&game.game()).href()}>{ face }{ Icon::Play.view() }</a>
                } else {
                    <div>{ face }</div>
                }
            </li>
        }
    };
    let list = history.map(|history| {
        let all = Achievement::all().map(|it| (it, it.earned_by(&history)));
        let (earned, ahead): (Vec<_>, Vec<_>) = all.partition(|(_, game)| game.is_some());
        let count = earned.len() + ahead.len();
        html! {
            <>
                <div class="career">
                    <section class="panel stack">
                        <h2>{ text.who() }</h2>
                        <ProfileForm action={text.save()} look={Look::Primary} suggested={Character::Tiger} onsubmit={move |_| toast(text.saved())} />
                        <p class="muted">{ text.who_note() }</p>
                    </section>
                    { wardrobe(&history, &persona, text) }
                </div>
                <section class="career-hero felt">
                    <h2>{ text.earned(earned.len(), count) }</h2>
                    { progress_bar(words.achievements(), earned.len() as f64 / count as f64) }
                    <p class="muted">{ text.earned_note() }</p>
                </section>
                <ul class="achievements">{ for earned.iter().chain(&ahead).map(|(it, game)| tile(*it, game.as_deref())) }</ul>
            </>
        }
    });
    html! { <Frame title={text.own_page()} back={Route::Doudizhu}>{ list }</Frame> }
}
