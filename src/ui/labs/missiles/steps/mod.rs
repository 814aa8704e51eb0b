//! Stepping through a method, with its arrays and its pseudocode.

mod arrays;
mod code;
mod text;

use std::rc::Rc;

use yew::prelude::*;

use self::text::use_text;
use crate::core::missiles::{Heights, Method, Question};
use crate::ui::kit::player::Controls;
use crate::ui::kit::widgets::{Button, Icon, segmented};
use crate::ui::labs::frame::{Choice, OnShow, use_linked_player};
use crate::worker::missiles::Solution;

/// Enumeration already takes some 700 steps on this many.
const MAX_STEPPED: usize = 16;
/// Greedy's systems stop 1 1 and 9 8, but one system could stop 9 8 1.
const COUNTER_EXAMPLE: [i64; 4] = [1, 9, 8, 1];

const METHOD: Choice<Method> = Choice {
    key: "method",
    options: &[
        (Method::DynamicProgramming, "dynamic-programming"),
        (Method::Enumeration, "enumeration"),
        (Method::Greedy, "greedy"),
        (Method::BinarySearch, "binary-search"),
    ],
};
const QUESTION: Choice<Question> = Choice {
    key: "question",
    options: &[(Question::MostStopped, "most"), (Question::FewestSystems, "fewest")],
};
const HEIGHTS: Choice<bool> =
    Choice { key: "heights", options: &[(false, "own"), (true, "counter-example")] };
pub const KEYS: [&str; 3] = [METHOD.key, QUESTION.key, HEIGHTS.key];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub solution: Rc<Solution>,
    pub on_show: OnShow,
}

#[component]
pub fn StepsPanel(Props { solution, on_show }: &Props) -> Html {
    let text = use_text();
    let method = on_show.get(&METHOD);
    let question = on_show.get(&QUESTION);
    let counter_example = on_show.get(&HEIGHTS) && method == Method::Greedy;
    let heights = if counter_example {
        Heights::whole(COUNTER_EXAMPLE.into())
    } else {
        let own = &solution.heights;
        Heights { values: own.values.iter().copied().take(MAX_STEPPED).collect(), places: own.places }
    };
    let subject = (method, question, heights.clone());
    let steps =
        use_memo(subject.clone(), |(method, question, heights)| method.steps(*question, &heights.values));
    let player = use_linked_player(on_show, subject, steps.len() - 1);
    let step = &steps[player.step()];

    let methods = Method::ALL.map(|method| (method, super::text::Text(text.0).method(method)));
    let questions =
        [(Question::MostStopped, text.first_question()), (Question::FewestSystems, text.second_question())];
    let toggle = {
        let (wanted, question) = (on_show.setter(&HEIGHTS), on_show.setter(&QUESTION));
        move |_| {
            wanted.emit(!counter_example);
            question.emit(Question::MostStopped);
        }
    };
    html! {
        <section class="panel stack">
            { segmented(text.method(), &methods, method, on_show.setter(&METHOD)) }
            { segmented(text.question(), &questions, question, on_show.setter(&QUESTION)) }
            <p class="muted">{ text.idea(method) }</p>
            if method == Method::Greedy {
                if counter_example {
                    <p class="notice">{ text.counter_example_lesson() }</p>
                }
                <Button label={if counter_example { text.own_heights() } else { text.counter_example() }}
                    icon={Icon::Bulb} onclick={toggle} />
            }
            if !counter_example && solution.heights.values.len() > MAX_STEPPED {
                <p class="notice">{ text.first_only(MAX_STEPPED) }</p>
            }
            <div class="lab-stepper">
                <div class="stack">
                    { arrays::view(method, step, &heights) }
                    <Controls player={player.clone()} caption={text.step(method, question, step, &heights)} />
                </div>
                { code::view(method, question, step.action) }
            </div>
        </section>
    }
}
