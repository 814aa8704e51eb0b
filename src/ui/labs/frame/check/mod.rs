//! Checking a student's own program: the judge, test files to download, and what is wrong with its output.

mod formats;
mod judge;
mod sheet;
mod text;

use std::rc::Rc;

use yew::prelude::*;

pub use self::formats::{RewriteOffer, format_choice, format_offer};
pub use self::sheet::Printout;
use self::text::{Text, use_text};
use super::{MAX_MEGABYTES, Session, SourceField, setter, use_answer, use_kept, use_session};
use crate::core::lab::Format;
use crate::core::polynomial::Refusal;
use crate::platform::file;
use crate::ui::kit::widgets::{Button, FileButton, Icon, select, warn};
use crate::worker::check::{Check, Files, Problem, Unanswered};

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub session: Session,
    pub problem: Problem,
    /// Words for the arithmetic's refusals, where it has any.
    #[prop_or_default]
    pub explain: Option<Callback<Refusal, String>>,
    /// Whether the page's input is at fault. Only the judge does without it.
    #[prop_or_default]
    pub stale: bool,
    /// Shown first: the choice of format, unless the page has its own.
    #[prop_or_default]
    pub children: Html,
}

impl Props {
    fn reason(&self, unanswered: Unanswered, text: Text) -> String {
        match (unanswered, &self.explain) {
            (Unanswered::Refused(refusal), Some(explain)) => text.unanswered(&explain.emit(refusal)),
            _ => text.unfit().to_owned(),
        }
    }

    fn download(&self, own: bool, text: Text) -> Callback<MouseEvent> {
        let props = self.clone();
        Callback::from(move |_| {
            let [lab, format] = props.problem.names();
            let name = format!("{lab}-{format}{}.zip", if own { "" } else { "-tests" });
            let (job, asker) = (Files { problem: props.problem.clone(), own }, props.clone());
            props.session.run(&job, move |files| match files {
                Ok(bytes) => file::download(&name, bytes),
                Err(unanswered) => warn(asker.reason(unanswered, text)),
            });
        })
    }
}

/// What the student chose and pasted, which is kept for the visit.
#[derive(Clone, Default)]
struct Trial {
    /// A format's name, and the index of one of its tests.
    test: Option<(&'static str, usize)>,
    output: Rc<str>,
}

#[component]
pub fn CheckPanel(props: &Props) -> Html {
    let text = use_text();
    let [lab, format] = props.problem.names();
    let trial = use_kept(lab, Trial::default());
    let test = trial.test.filter(|&(of, _)| of == format).map(|(_, test)| test);
    let (chosen, output) = (trial.test, Rc::clone(&trial.output));
    let job = Check { problem: props.problem.clone(), test, output: Rc::clone(&output) };
    let answer = use_answer(&props.session, Rc::new(job));

    let onoutput = setter(&trial).reform(move |output| Trial { test: chosen, output });
    let onpick = setter(&trial).reform(move |test: Option<usize>| Trial {
        test: test.map(|test| (format, test)),
        output: Rc::clone(&output),
    });
    let names = answer.output().into_iter().flat_map(|(names, _)| names).enumerate();
    let tests = names.map(|(test, name)| (Some(test), format!("{}.in · {name}", test + 1).into()));
    let tests = std::iter::once((None, text.page_input().into())).chain(tests).collect();
    let (case, verdict) = match answer.last.as_ref().map(|(job, checked)| (job, &checked.1)) {
        Some((job, Ok(sheet))) => {
            (sheet::case(sheet, text), (!job.output.trim().is_empty()).then(|| sheet::verdict(sheet, text)))
        }
        Some((_, &Err(unanswered))) => (sheet::failure(props.reason(unanswered, text)), None),
        None => Default::default(),
    };
    html! {
        <>
            <section class="panel stack lab-judge">
                <h2>{ text.judge() }</h2>
                { props.children.clone() }
                <p>{ text.layout(&props.problem) }</p>
                { judge::view([lab, format], text) }
            </section>
            <section class="panel stack" inert={props.stale}>
                <h2>{ text.test_files() }</h2>
                <div class="cluster">
                    <Button label={text.pack()} icon={Icon::Download} onclick={props.download(false, text)} />
                    <Button label={text.own_input()} icon={Icon::Download} onclick={props.download(true, text)} />
                </div>
                <p class="muted">
                    { text.on_the_console() }
                    <code class="lab-command">{ format!("paizhuo check {lab} --format {format} -- main.cpp") }</code>
                </p>
            </section>
            <section class="panel stack" inert={props.stale}>
                <h2>{ text.compare() }</h2>
                { select(text.case(), tests, test, &onpick) }
                <>{ case }</>
                <SourceField label={text.your_output()} value={Rc::clone(&trial.output)} oninput={&onoutput} rows=4 />
                <div role="status">{ verdict }</div>
                <div class="cluster">
                    <FileButton label={text.open_output()} max_megabytes={MAX_MEGABYTES} onread={onoutput.reform(Rc::from)} />
                </div>
            </section>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct FoldProps<F: Format> {
    /// The format that is chosen at first.
    pub format: F,
    pub problem: Callback<F, Problem>,
}

/// The check of a page that has no tabs. Its worker is not fetched until it is unfolded.
#[component]
pub fn FoldedCheck<F>(props: &FoldProps<F>) -> Html
where
    F: Format,
{
    let text = use_text();
    let state = use_kept(std::any::type_name::<F>(), (false, None));
    let (is_open, chosen) = *state;
    let format = chosen.unwrap_or(props.format);
    html! {
        <div class="lab-fold">
            <button type="button" class="button" aria-expanded={is_open.to_string()}
                onclick={setter(&state).reform(move |_| (!is_open, chosen))}>
                { text.fold() }{ Icon::Forward.view() }
            </button>
            if is_open {
                <Unfolded problem={props.problem.emit(format)}>
                    { format_choice(format, &setter(&state).reform(|format| (true, Some(format))), text.0) }
                </Unfolded>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct UnfoldedProps {
    problem: Problem,
    children: Html,
}

#[component]
fn Unfolded(UnfoldedProps { problem, children }: &UnfoldedProps) -> Html {
    let (session, failure) = use_session();
    failure.unwrap_or_else(
        || html! { <CheckPanel {session} problem={problem.clone()}>{ children.clone() }</CheckPanel> },
    )
}
