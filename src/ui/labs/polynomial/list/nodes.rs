//! The two lists as boxes and arrows, with the pointers under their nodes.

use yew::prelude::*;

use super::text::Text;
use crate::core::polynomial::list::{Action, NodeText, Step};
use crate::ui::labs::polynomial::typeset;
use crate::worker::polynomial::Trace;

pub fn view(trace: Trace, steps: &[Step], step: &Step, text: Text) -> Html {
    let (name, other_name) = match trace {
        Trace::BuildA => ("A", text.waiting()),
        Trace::BuildB => ("B", text.waiting()),
        Trace::Add => ("A", "B"),
        Trace::Subtract => ("A", "−B"),
    };
    // Places count from the head node.
    let (pointers, marked): (&[_], _) = match step.action {
        Action::Finish | Action::Negate => (&[], None),
        Action::Link => (&[("pre", step.passed), ("p", step.passed + 1)], Some(step.passed)),
        Action::Merge => (&[("pre", step.passed), ("p", step.passed + 1)], Some(step.passed + 1)),
        _ => (&[("pre", step.passed), ("p", step.passed + 1)], None),
    };
    let longest = |nodes: fn(&Step) -> usize| steps.iter().map(nodes).max().unwrap_or(0);
    let list = Chain { nodes: &step.list, pointers, marked, room: longest(|step| step.list.len()) };
    let q: &[_] = if pointers.is_empty() { &[] } else { &[("q", 1)] };
    let other =
        Chain { nodes: &step.other, pointers: q, marked: None, room: longest(|step| step.other.len()) };
    // Nodes keep the colour of the list that they started in.
    let own = |node: &NodeText| steps[0].list.iter().any(|first| first.id == node.id);
    html! { <>{ list.view(name, &own, text) }{ other.view(other_name, &own, text) }</> }
}

struct Chain<'a> {
    nodes: &'a [NodeText],
    pointers: &'a [(&'static str, usize)],
    /// The place of the node that has just changed.
    marked: Option<usize>,
    /// The most nodes that it ever has. Room is kept for them, so that the buttons below stay put.
    room: usize,
}

impl Chain<'_> {
    fn view(&self, name: &'static str, is_own: &dyn Fn(&NodeText) -> bool, text: Text) -> Html {
        let cell = |place: usize, key: String, class: Classes, content: Html| {
            let pointer = self.pointers.iter().find(|&&(_, at)| at == place).map(|&(name, _)| name);
            html! { <li {key} {class}><div>{ content }</div><b>{ pointer }</b></li> }
        };
        let head = cell(0, "head".into(), "polynomial-head".into(), html! { <span>{ name }</span> });
        let nodes = (1..).zip(self.nodes).map(|(place, node)| {
            let class = classes!(
                if is_own(node) { "polynomial-own" } else { "polynomial-moved" },
                (self.marked == Some(place)).then_some("polynomial-marked"),
                (node.term.coefficient.digits == "0").then_some("polynomial-zero"),
            );
            let exponent = typeset::with_minus(&node.term.exponent);
            let content = html! { <>{ typeset::number(&node.term.coefficient) }<span class="polynomial-exponent">{ exponent }</span></> };
            cell(place, node.id.to_string(), class, content)
        });
        let end = cell(self.nodes.len() + 1, "end".into(), "polynomial-end".into(), "∧".into());
        let spare = (self.nodes.len()..self.room)
            .map(|at| html! { <li key={format!("spare{at}")} aria-hidden="true" /> });
        html! {
            <ol class="polynomial-chain" aria-label={text.list(name)}>
                { for std::iter::once(head).chain(nodes).chain([end]).chain(spare) }
            </ol>
        }
    }
}
