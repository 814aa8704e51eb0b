//! The sparse polynomial lab.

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

use self::list::ListPanel;
use self::plot::PlotPanel;
use self::results::ResultsPanel;
use self::text::use_text;
use self::values::ValuesPanel;
use crate::core::polynomial::Precision;
use crate::ui::kit::widgets::{Frame, segmented};
use crate::ui::labs::frame::{
    self, CheckPanel, Choice, setter, use_answer, use_draft, use_kept, use_on_show, use_session,
};
use crate::worker::check::Problem;
use crate::worker::polynomial::Load;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Results,
    Values,
    List,
    Check,
}

const TAB: Choice<Tab> = Choice {
    key: "tab",
    options: &[
        (Tab::Results, "results"),
        (Tab::Values, "values"),
        (Tab::List, "list"),
        (Tab::Check, "check"),
    ],
};

#[component]
pub fn Page() -> Html {
    let text = use_text();
    let shared = frame::Text(text.0);
    let (session, failure) = use_session();
    let draft = use_draft::<Load>();
    let on_show = use_on_show(&[TAB.key, list::OPERATION.key], Rc::clone(&draft.input));
    let tab = on_show.get(&TAB);
    let precision = use_kept("polynomial-precision", Precision::Exact);
    let answer = use_answer(&session, Rc::clone(&draft.input));

    let faulty = answer.output().is_some_and(|loaded| loaded.previews.iter().any(Result::is_err));
    let revision = answer.output().map_or(0, |loaded| loaded.revision);
    let session = session.at_revision(revision);
    let fields = input::view(&draft, &answer, &session, &on_show, text);
    let precisions = [(Precision::Exact, text.exact()), (Precision::TwoDecimals, text.two_decimals())];
    let precision_switch = segmented(text.precision(), &precisions, *precision, setter(&precision));
    let results = match tab {
        _ if revision == 0 && tab != Tab::Check => {
            html! { if !faulty { <p class="muted">{ shared.working() }</p> } }
        }
        Tab::Results => {
            html! { <ResultsPanel {session} precision={*precision}>{ precision_switch }</ResultsPanel> }
        }
        Tab::Values => html! {
            <>
                <PlotPanel session={session.clone()} />
                <ValuesPanel {session} precision={*precision}>{ precision_switch }</ValuesPanel>
            </>
        },
        Tab::List => html! { <ListPanel {session} on_show={on_show.clone()} /> },
        Tab::Check => {
            html! { <CheckPanel {session} problem={Problem::Polynomial(draft.input.format())} explain={text.explainer()}
            stale={faulty || revision == 0} /> }
        }
    };
    let tabs = [
        (Tab::Results, text.results_tab()),
        (Tab::Values, text.values_tab()),
        (Tab::List, text.list_tab()),
        (Tab::Check, shared.check_tab()),
    ];
    let stale = faulty && tab != Tab::Check && failure.is_none();
    html! {
        <Frame title={text.title()}>
            { frame::layout(
                fields,
                segmented(shared.sections(), &tabs, tab, on_show.setter(&TAB)),
                failure.unwrap_or(results),
                stale,
            ) }
        </Frame>
    }
}
