//! 教练: 错题本, the lessons, and the player's accuracy.
//!
//! `?lesson=THEME` opens a lesson `&n=1` its first exercise and `&n=more` new ones. `?book=due` asks the mistakes
//! that are due, and `?book=THEME` all of one kind. `?lesson=reading` is the drill in reading cards.

mod book;
mod drill;
mod hub;
mod lesson;
mod riddle;
mod syllabus;
mod text;

use yew::prelude::*;

use crate::core::doudizhu::coach::Theme;
use crate::core::doudizhu::coach::course::Exercise;
use crate::platform::address;
use crate::ui::doudizhu::store::use_history;

const READING: &str = "reading";

#[component]
pub fn Page() -> Html {
    let (history, exercises) = (use_history(), use_memo((), |()| Exercise::shipped()));
    let asked = use_state(|| ["lesson", "n", "book"].map(address::token));
    let [lesson, number, book] = (*asked).clone();
    if lesson.as_deref() == Some(READING) {
        return html! { <riddle::Guessing /> };
    }
    let lesson = lesson.and_then(|name| Theme::named(&name)).filter(|&theme| theme != Theme::Judgement);
    match (lesson, book, history) {
        (Some(theme), ..) => html! { <lesson::Lesson {theme} {number} {exercises} /> },
        (_, Some(name), Some(history)) => html! { <book::Book {history} theme={Theme::named(&name)} /> },
        (_, Some(_), None) => Html::default(),
        (_, None, history) => html! { <hub::Hub {history} {exercises} /> },
    }
}
