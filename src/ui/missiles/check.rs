//! Test files, and a student's output against the answers.

use std::rc::Rc;

use yew::prelude::*;

use super::text::use_text;
use crate::core::lab::first_difference;
use crate::core::missiles::{Answers, Count};
use crate::ui::lab::{CheckPanel, Files, Session, Verdict, setter};
use crate::ui::widgets::segmented;
use crate::worker::missiles::{Solve, TestFiles};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Session,
    pub input: Rc<Solve>,
    pub answers: Answers,
}

#[component]
pub fn Check(props: &Props) -> Html {
    let text = use_text();
    let output = use_state(|| Rc::<str>::from(""));
    let verdict = Verdict::from(first_difference(&props.answers.to_string(), &output));
    let chosen = use_state(|| Count::First);
    let (session, input, count) = (props.session.clone(), Rc::clone(&props.input), *chosen);
    let ondownload = move |files| match files {
        Files::Samples => session.download("missiles-tests.zip", &TestFiles { own: None, count }),
        Files::Own => session.download("missiles.zip", &TestFiles { own: Some(Rc::clone(&input)), count }),
    };
    let layouts = [(Count::First, text.with_count()), (Count::None, text.heights_only())];
    html! {
        <CheckPanel output={Rc::clone(&output)} onoutput={setter(&output)} {verdict} {ondownload}>
            { segmented(text.input_format(), &layouts, count, setter(&chosen)) }
            <p>{ text.formats() }</p>
        </CheckPanel>
    }
}
