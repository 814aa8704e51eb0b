//! A month of daily contests, with the results of those that were played.

use std::rc::Rc;

use yew::prelude::*;

use super::text::use_text;
use crate::core::doudizhu::career::Day;
use crate::core::doudizhu::player::History;
use crate::ui::doudizhu::career::DailyResult;
use crate::ui::doudizhu::career::calendar::{day_name, day_of_month, month, month_name};
use crate::ui::kit::today::use_today;
use crate::ui::kit::widgets::{Icon, icon_button};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub history: Rc<History>,
    /// The chosen day, whose month is shown first.
    pub day: Day,
    pub onpick: Callback<Day>,
}

#[component]
pub fn Calendar(props: &Props) -> Html {
    let (text, shown) = (use_text(), use_state(|| props.day));
    let (days, today): (Vec<_>, _) = (month(*shown).collect(), use_today().contest);
    let first = days.first().copied().unwrap_or(*shown);
    let turn_to = |day: Option<u16>| {
        let shown = shown.setter();
        day.map(|day| Callback::from(move |_| shown.set(Day(day))))
    };
    let later = first.0.checked_add(days.len() as u16).filter(|&day| day <= today.max(props.day).0);
    let cell = |day: Day| {
        let result = DailyResult::of(&props.history, day);
        let begun = (result.played() > 0).then(|| format!("{}/{}", result.played(), Day::DEALS));
        let mark = result.headline().or(begun).unwrap_or_default();
        html! {
            <button type="button" class={classes!((result.played() == Day::DEALS).then_some("calendar-done"))}
                ~style={format!("grid-column:{}", day.weekday() + 1)} aria-label={format!("{} {mark}", day_name(day, text.0))}
                aria-pressed={(day == props.day).to_string()} aria-current={(day == today).then_some("date")}
                disabled={day > today && mark.is_empty()} onclick={props.onpick.reform(move |_| day)}>
                { day_of_month(day) }<small>{ &mark }</small>
            </button>
        }
    };
    html! {
        <section class="panel stack calendar">
            <header>
                { icon_button(Icon::Back, text.earlier_month(), turn_to(first.0.checked_sub(1))) }
                <h2>{ month_name(first, text.0) }</h2>
                { icon_button(Icon::Forward, text.later_month(), turn_to(later)) }
            </header>
            <div class="calendar-days">
                for weekday in text.weekdays().chars() {
                    <span aria-hidden="true">{ weekday }</span>
                }
                { for days.iter().copied().map(cell) }
            </div>
            <p class="muted">{ text.daily_clock() }</p>
        </section>
    }
}
