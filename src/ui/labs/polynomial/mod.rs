//! The sparse polynomial lab.

mod check;
mod input;
mod list;
mod operand;
mod plot;
mod results;
mod text;
mod typeset;
mod values;

use std::rc::Rc;

use yew::prelude::*;

use self::check::CheckOutput;
use self::list::ListPanel;
use self::plot::PlotPanel;
use self::results::ResultsPanel;
use self::text::use_text;
use self::values::ValuesPanel;
use crate::core::polynomial::{Precision, Report};
use crate::ui::kit::widgets::{Frame, segmented};
use crate::ui::labs::frame::{self, setter, use_answer, use_session, use_trial};
use crate::worker::polynomial::Load;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Results,
    Values,
    List,
    Check,
}

#[component]
pub fn Page() -> Html {
    let text = use_text();
    let shared = frame::Text(text.0);
    let (session, failure) = use_session();
    let input = use_state(|| Rc::new(input::initial(shared)));
    let tab = use_state(|| Tab::Results);
    let precision = use_state(|| Precision::Exact);
    let trial = use_trial(Report::Course);
    let answer = use_answer(&session, Rc::clone(&input));

    let oninput = setter(&input).reform(Rc::new);
    let last_typed = use_mut_ref(input::example);
    if let Load::Apart(_) = **input {
        last_typed.replace(Load::clone(&input));
    }
    let onleave = oninput.reform(move |()| last_typed.borrow().clone());

    let faulty = answer.output().is_some_and(|loaded| loaded.previews.iter().any(Result::is_err));
    let revision = answer.output().map_or(0, |loaded| loaded.revision);
    let session = session.at_revision(revision);
    let precisions = [(Precision::Exact, text.exact()), (Precision::TwoDecimals, text.two_decimals())];
    let precision_switch = segmented(text.precision(), &precisions, *precision, setter(&precision));
    let results = match *tab {
        _ if revision == 0 => html! { if !faulty { <p class="muted">{ shared.working() }</p> } },
        Tab::Results => {
            html! { <ResultsPanel {session} precision={*precision}>{ precision_switch }</ResultsPanel> }
        }
        Tab::Values => html! {
            <>
                <PlotPanel session={session.clone()} />
                <ValuesPanel {session} precision={*precision}>{ precision_switch }</ValuesPanel>
            </>
        },
        Tab::List => html! { <ListPanel {session} /> },
        Tab::Check => {
            html! { <CheckOutput {session} input={Rc::clone(&input)} {trial} oninput={&oninput} /> }
        }
    };
    let tabs = [
        (Tab::Results, text.results_tab()),
        (Tab::Values, text.values_tab()),
        (Tab::List, text.list_tab()),
        (Tab::Check, shared.check_tab()),
    ];
    let stale = faulty && failure.is_none();
    html! {
        <Frame title={text.title()}>
            { frame::layout(
                input::view(&input, &answer, &oninput, &onleave, text),
                segmented(shared.sections(), &tabs, *tab, setter(&tab)),
                failure.unwrap_or(results),
                stale,
            ) }
        </Frame>
    }
}
