//! Test files, and a student's output against the answers.

use std::rc::Rc;

use yew::prelude::*;

use super::text::use_text;
use crate::core::lab::first_difference;
use crate::core::missiles::{Answers, Count, samples};
use crate::ui::kit::widgets::segmented;
use crate::ui::labs::frame::{self, CheckPanel, Files, Session, Trial, Verdict, case_picker, setter};
use crate::worker::missiles::{Solve, TestFiles};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Session,
    pub input: Rc<Solve>,
    pub answers: Answers,
    pub trial: Trial<Count>,
    pub oninput: Callback<Solve>,
}

#[component]
pub fn Check(props: &Props) -> Html {
    let text = use_text();
    let Trial { format, output } = &props.trial;
    let verdict = Verdict::from(first_difference(&props.answers.to_string(), output));
    let picker = case_picker(
        samples(),
        Some(&props.input.source),
        &props.oninput.reform(Solve::from),
        frame::Text(text.0),
    );
    let (session, input, count) = (props.session.clone(), Rc::clone(&props.input), **format);
    let ondownload = move |files| match files {
        Files::Samples => session.download("missiles-tests.zip", &TestFiles { own: None, count }),
        Files::Own => session.download("missiles.zip", &TestFiles { own: Some(Rc::clone(&input)), count }),
    };
    let layouts = [(Count::First, text.with_count()), (Count::None, text.heights_only())];
    html! {
        <CheckPanel {picker} output={output.clone()} {verdict} {ondownload}>
            { segmented(text.input_format(), &layouts, count, setter(format)) }
            <p>{ text.formats() }</p>
        </CheckPanel>
    }
}
