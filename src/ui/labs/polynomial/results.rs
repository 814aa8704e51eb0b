//! Every result, a page of terms at a time.

use std::rc::Rc;

use yew::prelude::*;

use super::text::use_text;
use super::typeset;
use crate::core::polynomial::{Expression, Notation, Precision};
use crate::ui::kit::widgets::{Button, CopyButton, Icon, Look, labelled, segmented};
use crate::ui::labs::frame::{self, Session, pager, setter, use_answer, use_kept};
use crate::worker::polynomial::{Export, Show, TERMS_A_PAGE};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Session,
    pub precision: Precision,
    /// The switch for the precision.
    pub children: Html,
}

#[component]
pub fn ResultsPanel(Props { session, precision, children }: &Props) -> Html {
    let text = use_text();
    let notation = use_kept("polynomial-notation", Notation::Text);
    let notations =
        [(Notation::Text, text.as_text()), (Notation::Latex, "LaTeX"), (Notation::Pairs, text.as_pairs())];
    let row = |expression| {
        html! { <Row session={session.clone()} result={Export { expression, notation: *notation, precision: *precision }} /> }
    };
    html! {
        <section class="panel">
            <div class="rows">{ for Expression::ALL.map(row) }</div>
            <div class="polynomial-options">
                { labelled(text.precision(), children.clone()) }
                { labelled(text.copy_as(), segmented(text.copy_as(), &notations, *notation, setter(&notation))) }
            </div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    session: Session,
    result: Export,
}

#[component]
fn Row(RowProps { session, result }: &RowProps) -> Html {
    let text = use_text();
    let page = use_state(|| 0);
    let answer = use_answer(session, Rc::new(Show { result: *result, page: *page }));
    let name = typeset::name(result.expression);
    let (body, action, pages) = match answer.output() {
        None => Default::default(),
        Some(Err(refusal)) => {
            (html! { <span class="polynomial-refusal">{ text.refusal(*refusal) }</span> }, None, None)
        }
        Some(Ok((excerpt, whole))) => {
            let action = match whole.clone() {
                Some(whole) => html! {
                    <CopyButton label={text.copy(name)} look={Look::Quiet} content={move |()| whole.to_string()} />
                },
                None => {
                    let (session, result) = (session.clone(), *result);
                    let onclick = move |_| session.download("polynomial.txt", &result);
                    html! { <Button label={text.download(name)} icon={Icon::Download} look={Look::Quiet} {onclick} /> }
                }
            };
            let shown = excerpt.start / TERMS_A_PAGE;
            let pages = pager(shown, TERMS_A_PAGE, excerpt.total, setter(&page), frame::Text(text.0));
            (typeset::excerpt(excerpt), Some(action), Some(pages))
        }
    };
    html! {
        <div class="polynomial-row" role="group" aria-label={name} aria-busy={answer.busy.to_string()}>
            <span class="polynomial-name">{ name }</span>
            <p>{ body }</p>
            { action }
            { pages }
        </div>
    }
}
