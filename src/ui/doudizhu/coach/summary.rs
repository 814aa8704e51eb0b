//! The top of a review: the accuracy, why the game was won or lost, the grades, and a habit.

use yew::prelude::*;

use super::parts::{grade_tag, percent};
use super::{Reviewing, Text, failure, lesson_href};
use crate::core::doudizhu::coach::Theme;
use crate::core::doudizhu::coach::review::{Decision, Grade, Habit, Story};
use crate::ui::kit::widgets::{Button, progress_bar};

pub fn summary(reviewing: &Reviewing, text: Text) -> Html {
    let (review, subject) = (&reviewing.review, &reviewing.subject);
    if let Some(failure) = failure(&reviewing.job, text) {
        let onclick = reviewing.starter().reform(|_| ());
        return html! { <><p class="notice notice-error">{ failure }</p><Button label={text.retry()} {onclick} /></> };
    } else if !reviewing.is_done() {
        let fraction = review.decisions.len() as f64 / review.choices.max(1) as f64;
        return html! { <><p>{ text.working() }</p>{ progress_bar(text.working(), fraction) }</> };
    }
    let times = |grade| review.decisions.iter().filter(|decision| decision.assessed.grade == grade).count();
    let told = match review.story(&subject.record, subject.seat) {
        _ if review.choices == 0 => text.no_choices().to_owned(),
        Some(found) => story(found, text),
        None => text.unfinished().to_owned(),
    };
    html! {
        <>
            <div class="review-verdict">
                { review.accuracy().map(|accuracy| dial(accuracy, text)) }
                <p><b>{ told }</b></p>
            </div>
            if review.choices > 0 {
                <ul class="review-tally">
                    for grade in Grade::ALL {
                        <li class={classes!((times(grade) == 0).then_some("review-none"))}><b>{ times(grade) }</b>{ grade_tag(grade, text) }</li>
                    }
                </ul>
            }
            { review.habit().map(|found| habit(found, text)) }
        </>
    }
}

/// An accuracy in percent, within a ring that is filled as far.
fn dial(accuracy: u8, text: Text) -> Html {
    html! {
        <p class="review-dial" ~style={format!("--filled:{accuracy}%")}>
            <strong>{ format!("{accuracy}%") }</strong><small>{ text.accuracy() }</small>
        </p>
    }
}

fn story(story: Story, text: Text) -> String {
    let fall = |say: fn(Text, usize, &str, u8, u8) -> String, Decision { step, assessed, .. }: &Decision| {
        let [from, to] = [assessed.best_chance, assessed.played_chance].map(percent);
        say(text, *step, &text.quoted(assessed.played), from, to)
    };
    match story {
        Story::StrongDeal(chance) => text.strong_deal(percent(chance)),
        Story::FoundTheWay(found) => {
            text.found_the_way(found.decision.step, &text.quoted(found.decision.assessed.played))
        }
        Story::WonDespite(slip) => fall(Text::won_despite, slip),
        Story::PartnerWentOut(chance) => text.partner_went_out(percent(chance)),
        Story::AgainstTheOdds(chance) => text.against_the_odds(percent(chance)),
        Story::Steady(chance) => text.steady(percent(chance)),
        Story::Slip(slip) => fall(Text::slip, slip),
        Story::PartnerSlip(Decision { step, assessed, .. }) => {
            text.partner_slip(*step, &text.quoted(assessed.played), &text.quoted(assessed.best))
        }
        Story::Drift(loss) => text.drift(percent(loss)),
        Story::Overbid(chance) => text.overbid(percent(chance)),
        Story::WeakDeal(chance) => text.weak_deal(percent(chance)),
        Story::CardsLayBadly(chance) => text.lay_badly(percent(chance)),
    }
}

fn habit(habit: Habit, text: Text) -> Html {
    let (theme, words) = match habit {
        Habit::Passing { passes, wrongly } => (Theme::Passing, text.habit_of_passing(passes, wrongly)),
        Habit::Repeated(theme, times) => (theme, text.habit_of(text.theme(theme), times)),
    };
    html! {
        <p class="notice">
            <b>{ text.habit() }{ text.0.pick("：", ": ") }</b>{ words }{ " " }<a href={lesson_href(theme)}>{ text.practise() }</a>
        </p>
    }
}
