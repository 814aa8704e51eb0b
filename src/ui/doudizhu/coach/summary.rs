//! A review's figures: the accuracy, the grades and a habit, and the way into 错题本.

use yew::prelude::*;

use super::parts::grade_tag;
use super::text::use_text;
use super::{Reviewing, Text, book_href, lesson_href, notebook};
use crate::core::doudizhu::coach::review::Grade;
use crate::core::doudizhu::player::{Analysed, FinishedGame, Marks};
use crate::platform::storage;
use crate::ui::kit::widgets::Button;

pub fn summary(Reviewing { subject, report, is_kept, .. }: &Reviewing, text: Text) -> Html {
    let Some(marking) = report.marking.clone() else { return Html::default() };
    let times = |grade| report.grades().filter(|&own| own == grade).count();
    let (accuracy, has_problem) =
        (marking.accuracy, marking.faults.iter().any(|&(.., loss)| loss >= notebook::CLEAR_LOSS));
    let marks = Some(Marks::renewed(marking, None, |_| false));
    html! {
        <>
            <div class="review-verdict">
                <p class="review-dial" ~style={format!("--filled:{accuracy}%")}>
                    <strong>{ format!("{accuracy}%") }</strong><small>{ text.accuracy() }</small>
                </p>
                <ul class="review-tally">
                    for grade in Grade::ALL {
                        <li class={classes!((times(grade) == 0).then_some("review-none"))}>{ grade_tag(grade, text) }<b>{ times(grade) }</b></li>
                    }
                </ul>
            </div>
            if let Some((theme, habit)) = &report.habit {
                <p class="notice">{ habit }{ " " }<a href={lesson_href(*theme)}>{ text.practise() }</a></p>
            }
            if has_problem && !is_kept {
                <Collect game={FinishedGame { marks, ..FinishedGame::new(subject.record.clone(), subject.seat, Some(subject.level)) }} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct CollectProps {
    game: FinishedGame,
}

/// For a game that was not played here.
#[component]
fn Collect(CollectProps { game }: &CollectProps) -> Html {
    let (text, redraw) = (use_text(), use_force_update());
    if storage::load_or_default::<Analysed>().has(game) {
        return html! { <p class="notice" role="status">{ text.collected() }{ " " }<a href={book_href(None)}>{ text.redo() }</a></p> };
    }
    let game = game.clone();
    let onclick = move |_| {
        storage::update(|analysed: &mut Analysed| analysed.add(game.clone()));
        redraw.force_update();
    };
    html! { <Button label={text.collect()} {onclick} /> }
}
