//! Pictures of the real nodes, taken after each action.

use serde::{Deserialize, Serialize};

use super::{Action, List, Node};
use crate::core::polynomial::{Precision, Term, TermText};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Operation {
    Insert,
    Add,
    Subtract,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NodeText {
    pub id: u32,
    pub term: TermText,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub action: Action,
    /// The list being changed, without its head node.
    pub list: Vec<NodeText>,
    /// The index of `p` in `list`.
    pub passed: usize,
    /// The nodes still to be moved, from `q` on.
    pub other: Vec<NodeText>,
}

impl Operation {
    /// Every step of moving `other` into `list`. Both must be sorted, except `other` for an insertion.
    /// Each step holds all nodes, so this is for short lists.
    pub fn steps(self, list: &[Term], other: &[Term]) -> Vec<Step> {
        let mut steps: Vec<Step> = Vec::new();
        let mut watch = |action, pre: &Node, passed: usize, other: &Node| {
            // A singly linked list cannot look back, so the nodes before `pre` come from the last picture.
            let before = steps.last().map_or(&[][..], |last| &last.list[..passed.saturating_sub(1)]);
            let from_pre = (passed > 0).then_some(pre).into_iter().chain(pre.following());
            let list = before.iter().cloned().chain(from_pre.map(picture)).collect();
            steps.push(Step { action, list, passed, other: other.following().map(picture).collect() });
        };
        let (mut own, other) = (List::chain(list, 0), List::chain(other, list.len() as u32));
        match self {
            Self::Insert => own.insert_watched(other, &mut watch),
            Self::Add => own.add_watched(other, &mut watch),
            Self::Subtract => own.subtract_watched(other, &mut watch),
        }
        steps
    }
}

/// At most `most` terms of each sorted list. Both are cut at one exponent, so that no term loses its like
/// term, and their sum is how the whole sum begins.
pub fn leading(lists: [&[Term]; 2], most: usize) -> [&[Term]; 2] {
    let cut = lists.iter().filter_map(|terms| terms.get(most)).map(|term| term.exponent).max();
    lists.map(|terms| &terms[..terms.partition_point(|term| Some(term.exponent) > cut)])
}

fn picture(node: &Node) -> NodeText {
    NodeText { id: node.id, term: TermText::new(&node.term, Precision::Exact) }
}
