//! Test files, and a student's output against either of the course's formats.

use std::rc::Rc;

use yew::prelude::*;

use super::plot::Props;
use super::text::use_text;
use crate::core::polynomial::Report;
use crate::ui::lab::{CheckPanel, Files, Verdict, setter, use_answer};
use crate::ui::widgets::segmented;
use crate::worker::polynomial::{Check, TestFiles};

#[component]
pub fn CheckOutput(Props { session }: &Props) -> Html {
    let text = use_text();
    let report = use_state(|| Report::Course);
    let output = use_state(|| Rc::<str>::from(""));
    let answer = use_answer(session, Rc::new(Check { report: *report, output: Rc::clone(&output) }));
    let verdict = match &answer.last {
        Some((check, verdict)) if !check.output.is_empty() => match &**verdict {
            Ok(difference) => difference.clone().into(),
            Err(refusal) => Verdict::Unknown(text.refusal(*refusal)),
        },
        _ => Verdict::Pending,
    };
    let ondownload = {
        let (session, report) = (session.clone(), *report);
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
        <CheckPanel output={Rc::clone(&output)} onoutput={setter(&output)} {verdict} {ondownload}>
            { segmented(text.output_format(), &reports, *report, setter(&report)) }
            <p>{ if *report == Report::Course { text.course_format() } else { text.pta_format() } }</p>
        </CheckPanel>
    }
}
