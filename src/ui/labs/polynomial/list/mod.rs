//! Stepping through the linked list.

mod nodes;
mod text;

use std::rc::Rc;

use yew::prelude::*;

use self::text::use_text;
use crate::core::polynomial::list::Action;
use crate::ui::kit::player::{Controls, listing};
use crate::ui::kit::widgets::segmented;
use crate::ui::labs::frame::{Choice, OnShow, Session, use_answer, use_linked_player};
use crate::worker::polynomial::Trace;

pub const OPERATION: Choice<Trace> = Choice {
    key: "operation",
    options: &[
        (Trace::Add, "add"),
        (Trace::Subtract, "subtract"),
        (Trace::BuildA, "build-a"),
        (Trace::BuildB, "build-b"),
    ],
};

/// The lines that all operations share, each with the actions that light it.
const PLACE: [(&str, &[Action]); 10] = [
    ("  p = pre.next", &[]),
    ("  if q.coef = 0: free q", &[Action::Discard]),
    ("  elif p and p.exp > q.exp", &[Action::Higher]),
    ("    pre = p", &[Action::Advance]),
    ("  elif p and p.exp = q.exp", &[Action::Like]),
    ("    p.coef += q.coef; free q", &[Action::Merge]),
    ("    if p.coef = 0: unlink p", &[Action::Unlink]),
    ("  else", &[Action::Lower]),
    ("    link q after pre; pre = q", &[Action::Link]),
    ("return head", &[Action::Finish]),
];

fn code(trace: Trace, action: Action) -> Html {
    let opening: &[(&str, &[Action])] = match trace {
        Trace::BuildA | Trace::BuildB => {
            &[("while q = first term left", &[]), ("  if q is new: pre = head", &[Action::Start])]
        }
        Trace::Add => &[("pre = head", &[Action::Start]), ("while q = B.head.next", &[])],
        Trace::Subtract => {
            &[("negate B; pre = head", &[Action::Negate, Action::Start]), ("while q = B.head.next", &[])]
        }
    };
    let (lines, actions): (Vec<_>, Vec<_>) = opening.iter().chain(&PLACE).copied().unzip();
    listing(&lines, actions.iter().position(|actions| actions.contains(&action)))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Session,
    pub on_show: OnShow,
}

#[component]
pub fn ListPanel(Props { session, on_show }: &Props) -> Html {
    let text = use_text();
    let chosen = on_show.get(&OPERATION);
    let answer = use_answer(session, Rc::new(chosen));
    let last_step = answer.output().map_or(0, |(steps, _)| steps.len() - 1);
    let player = use_linked_player(on_show, answer.last.clone(), last_step);
    let traces = [
        (Trace::BuildA, text.build_a()),
        (Trace::BuildB, text.build_b()),
        (Trace::Add, "A+B"),
        (Trace::Subtract, "A−B"),
    ];
    let stepper = answer.last.as_ref().map(|(trace, output)| {
        let (steps, coverage) = &**output;
        let step = &steps[player.step()];
        html! {
            <>
                if let Some(notice) = text.coverage(coverage) {
                    <p class="notice">{ notice }</p>
                }
                <div class="lab-stepper">
                    <div class="stack">
                        { nodes::view(**trace, steps, step, text) }
                        <Controls player={player.clone()} caption={text.step(step)} />
                    </div>
                    { code(**trace, step.action) }
                </div>
            </>
        }
    });
    html! {
        <section class="panel stack">
            { segmented(text.operation(), &traces, chosen, on_show.setter(&OPERATION)) }
            <p class="muted">{ text.about() }</p>
            { stepper }
        </section>
    }
}
