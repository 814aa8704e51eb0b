//! Test files, and a student's output against either of the course's formats.

use std::rc::Rc;

use yew::prelude::*;

use super::text::use_text;
use crate::core::polynomial::{Report, samples};
use crate::ui::kit::widgets::segmented;
use crate::ui::labs::frame::{
    self, CheckPanel, Files, Session, Trial, Verdict, case_picker, setter, use_answer,
};
use crate::worker::polynomial::{Check, Load, TestFiles};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Session,
    pub input: Rc<Load>,
    pub trial: Trial<Report>,
    pub oninput: Callback<Load>,
}

#[component]
pub fn CheckOutput(Props { session, input, trial, oninput }: &Props) -> Html {
    let text = use_text();
    let (report, output) = (*trial.format, &trial.output);
    let answer = use_answer(session, Rc::new(Check { report, output: Rc::clone(output) }));
    let source = if let Load::Together(source) = &**input { Some(source) } else { None };
    let picker = case_picker(samples(), source, &oninput.reform(Load::Together), frame::Text(text.0));
    let verdict = match &answer.last {
        Some((check, verdict)) if !check.output.is_empty() => match &**verdict {
            Ok(difference) => difference.clone().into(),
            Err(refusal) => Verdict::Unknown(text.refusal(*refusal)),
        },
        _ => Verdict::Pending,
    };
    let ondownload = {
        let session = session.clone();
        move |files| {
            let loaded = files == Files::Own;
            session.download(
                if loaded { "polynomial.zip" } else { "polynomial-tests.zip" },
                &TestFiles { loaded, report },
            );
        }
    };
    let reports = [(Report::Course, text.course()), (Report::Pta, text.pta())];
    html! {
        <CheckPanel {picker} output={output.clone()} {verdict} {ondownload}>
            { segmented(text.output_format(), &reports, report, setter(&trial.format)) }
            <p>{ if report == Report::Course { text.course_format() } else { text.pta_format() } }</p>
        </CheckPanel>
    }
}
