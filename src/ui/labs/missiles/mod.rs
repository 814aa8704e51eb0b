//! The missile interception lab.

mod answers;
mod handles;
mod input;
mod race;
mod sky;
mod steps;
mod text;

use std::rc::Rc;

use yew::prelude::*;

use self::answers::AnswersPanel;
use self::race::RacePanel;
use self::steps::StepsPanel;
use self::text::use_text;
use crate::ui::kit::widgets::{Frame, segmented};
use crate::ui::labs::frame::{self, CheckPanel, Choice, use_answer, use_draft, use_on_show, use_session};
use crate::worker::check::Problem;
use crate::worker::missiles::{Solution, Solve};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Answers,
    Steps,
    Race,
    Check,
}

const TAB: Choice<Tab> = Choice {
    key: "tab",
    options: &[(Tab::Answers, "answers"), (Tab::Steps, "steps"), (Tab::Race, "race"), (Tab::Check, "check")],
};

#[component]
pub fn Page() -> Html {
    let text = use_text();
    let shared = frame::Text(text.0);
    let (session, failure) = use_session();
    let draft = use_draft::<Solve>();
    let on_show = use_on_show(&[&[TAB.key][..], &steps::KEYS].concat(), Rc::clone(&draft.input));
    let tab = on_show.get(&TAB);
    let answer = use_answer(&session, Rc::clone(&draft.input));

    // While the text is half typed, the last solution stays in view.
    let shown = use_mut_ref(|| None::<Rc<Solution>>);
    if let Some(Ok(solution)) = answer.output() {
        shown.replace(Some(Rc::clone(solution)));
    }
    let faulty = matches!(answer.output(), Some(Err(_)));
    let results = match (tab, shown.borrow().clone()) {
        (Tab::Race, _) => Html::default(),
        (Tab::Check, _) => {
            let problem = Problem::Missiles(Rc::clone(&draft.input));
            html! { <CheckPanel session={session.clone()} {problem} stale={faulty} /> }
        }
        (_, None) => html! { if !faulty { <p class="muted">{ shared.working() }</p> } },
        (Tab::Answers, Some(solution)) => {
            let onmove = input::moved(&draft, &solution);
            html! { <AnswersPanel {solution} {onmove} /> }
        }
        (Tab::Steps, Some(solution)) => html! { <StepsPanel {solution} on_show={on_show.clone()} /> },
    };
    // A race goes on, and keeps its results, while another tab is open.
    let own = answer.output().and_then(|read| read.clone().ok());
    let results = html! {
        <>{ failure.clone().unwrap_or(results) }<div hidden={tab != Tab::Race}><RacePanel {own} /></div></>
    };
    let tabs = [
        (Tab::Answers, text.answers_tab()),
        (Tab::Steps, text.steps_tab()),
        (Tab::Race, text.race_tab()),
        (Tab::Check, shared.check_tab()),
    ];
    let stale = faulty && !matches!(tab, Tab::Race | Tab::Check) && failure.is_none();
    html! {
        <Frame title={text.title()}>
            { frame::layout(
                input::view(&draft, &answer, &session, &on_show, text),
                segmented(shared.sections(), &tabs, tab, on_show.setter(&TAB)),
                results,
                stale,
            ) }
        </Frame>
    }
}
