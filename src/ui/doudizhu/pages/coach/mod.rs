//! 教练: 错题本, the lessons, and the player's accuracy.
//!
//! `?lesson=THEME` opens a lesson and `&n=1` its first exercise. `?book=due` asks the mistakes that are due,
//! and `?book=THEME` all of one kind.

mod book;
mod drill;
mod hub;
mod lesson;
mod syllabus;
mod text;

use yew::prelude::*;

use crate::core::doudizhu::coach::Theme;
use crate::core::doudizhu::coach::course::Exercise;
use crate::platform::address;
use crate::ui::doudizhu::store::use_history;

#[component]
pub fn Page() -> Html {
    let (history, exercises) = (use_history(), use_memo((), |()| Exercise::shipped()));
    let asked = use_state(|| ["lesson", "n", "book"].map(address::token));
    let [lesson, number, book] = (*asked).clone();
    let lesson = lesson.and_then(|name| Theme::named(&name)).filter(|&theme| theme != Theme::Judgement);
    match (lesson, book, history) {
        (Some(theme), ..) => {
            let number = number.and_then(|number| number.parse().ok());
            html! { <lesson::Lesson {theme} {number} {exercises} /> }
        }
        (_, Some(name), Some(history)) => html! { <book::Book {history} theme={Theme::named(&name)} /> },
        (_, Some(_), None) => Html::default(),
        (_, None, history) => html! { <hub::Hub {history} {exercises} /> },
    }
}
