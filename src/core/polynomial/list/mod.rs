//! The textbook's polynomial: a singly linked list with a head node, by descending exponent.
//!
//! Insertion, addition and subtraction all move nodes from another list into this one. `pre` is the last
//! node passed, `p` the one after it, and `q` the first node of the other list.

mod steps;

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

pub use self::steps::{NodeText, Operation, Step, leading};
use super::coefficient::sum;
use super::{Polynomial, Term};

/// What has just happened to the lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// `pre` is set to the head node.
    Start,
    /// Every coefficient of the other list changed its sign.
    Negate,
    /// `q` had a zero coefficient, and was freed.
    Discard,
    /// `p` has the higher exponent.
    Higher,
    /// `q` has the higher exponent, or the list has ended.
    Lower,
    /// The exponents are equal.
    Like,
    /// `pre` and `p` moved on by one node.
    Advance,
    /// `q` was linked in after `pre`.
    Link,
    /// `q` was added to `p`, and freed.
    Merge,
    /// `p` had become zero, and was unlinked.
    Unlink,
    Finish,
}

struct Node {
    term: Term,
    /// Tells nodes apart as they move between lists.
    id: u32,
    next: Option<Box<Node>>,
}

impl Node {
    /// The nodes after this one.
    fn following(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(self.next.as_deref(), |node| node.next.as_deref())
    }

    fn link_next(&mut self, mut node: Box<Self>) {
        node.next = self.next.take();
        self.next = Some(node);
    }

    fn unlink_next(&mut self) -> Option<Box<Self>> {
        let mut node = self.next.take()?;
        self.next = node.next.take();
        Some(node)
    }
}

/// Sees each action, with `pre`, the number of nodes up to it, and the head of the other list.
trait Watch: FnMut(Action, &Node, usize, &Node) {}

impl<F: FnMut(Action, &Node, usize, &Node)> Watch for F {}

pub struct List {
    /// Holds no term of its own, so the first term is linked and unlinked like any other.
    head: Node,
}

impl List {
    /// Links the terms in the order given, with ids that count up from `first_id`.
    fn chain(terms: &[Term], first_id: u32) -> Self {
        let mut head = Node { term: Term::new(0, 0), id: 0, next: None };
        for (index, term) in terms.iter().enumerate().rev() {
            head.link_next(Box::new(Node { term: term.clone(), id: first_id + index as u32, next: None }));
        }
        Self { head }
    }

    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        self.head.following().map(|node| &node.term)
    }

    /// Inserts terms in any order, searching from the head for each: O(n) a term.
    pub fn insert(&mut self, terms: &[Term]) {
        self.insert_watched(Self::chain(terms, 0), &mut |_, _, _, _| {});
    }

    /// Takes over the nodes of `other` in one pass: O(n + m), and no node is allocated.
    pub fn add(&mut self, other: Self) {
        self.add_watched(other, &mut |_, _, _, _| {});
    }

    pub fn subtract(&mut self, other: Self) {
        self.subtract_watched(other, &mut |_, _, _, _| {});
    }

    fn insert_watched(&mut self, mut other: Self, watch: &mut impl Watch) {
        while other.head.next.is_some() {
            watch(Action::Start, &self.head, 0, &other.head);
            Cursor { pre: &mut self.head, passed: 0 }.place(&mut other.head, watch);
        }
        watch(Action::Finish, &self.head, 0, &other.head);
    }

    fn add_watched(&mut self, mut other: Self, watch: &mut impl Watch) {
        watch(Action::Start, &self.head, 0, &other.head);
        let mut cursor = Cursor { pre: &mut self.head, passed: 0 };
        while other.head.next.is_some() {
            cursor = cursor.place(&mut other.head, watch);
        }
        watch(Action::Finish, &self.head, 0, &other.head);
    }

    fn subtract_watched(&mut self, mut other: Self, watch: &mut impl Watch) {
        let mut link = &mut other.head.next;
        while let Some(node) = link {
            node.term = node.term.negated();
            link = &mut node.next;
        }
        watch(Action::Negate, &self.head, 0, &other.head);
        self.add_watched(other, watch);
    }
}

impl From<&Polynomial> for List {
    fn from(polynomial: &Polynomial) -> Self {
        Self::chain(polynomial.terms(), 0)
    }
}

/// Frees the nodes in a loop. The compiler's own drop would recurse once a node, and overflow the stack.
impl Drop for List {
    fn drop(&mut self) {
        while self.head.unlink_next().is_some() {}
    }
}

struct Cursor<'a> {
    pre: &'a mut Node,
    passed: usize,
}

impl Cursor<'_> {
    /// Moves the first node after `other` to its place, which must not be before the cursor.
    fn place(mut self, other: &mut Node, watch: &mut impl Watch) -> Self {
        let Some(Term { coefficient, exponent }) = other.next.as_ref().map(|q| &q.term) else { return self };
        if coefficient.is_zero() {
            other.unlink_next();
            return self.seen(Action::Discard, other, watch);
        }
        loop {
            match self.pre.next.as_ref().map_or(Ordering::Less, |p| p.term.exponent.cmp(exponent)) {
                Ordering::Greater => {
                    self =
                        self.seen(Action::Higher, other, watch).advance().seen(Action::Advance, other, watch);
                }
                Ordering::Less => return self.seen(Action::Lower, other, watch).link(other, watch),
                Ordering::Equal => return self.seen(Action::Like, other, watch).merge(other, watch),
            }
        }
    }

    fn advance(self) -> Self {
        match self.pre.next {
            Some(ref mut p) => Self { pre: p, passed: self.passed + 1 },
            None => self,
        }
    }

    fn link(self, other: &mut Node, watch: &mut impl Watch) -> Self {
        if let Some(q) = other.unlink_next() {
            self.pre.link_next(q);
        }
        self.advance().seen(Action::Link, other, watch)
    }

    fn merge(mut self, other: &mut Node, watch: &mut impl Watch) -> Self {
        let (Some(p), Some(q)) = (&mut self.pre.next, other.unlink_next()) else { return self };
        p.term.coefficient = sum(&p.term.coefficient, &q.term.coefficient);
        let cancelled = p.term.coefficient.is_zero();
        self = self.seen(Action::Merge, other, watch);
        if cancelled {
            self.pre.unlink_next();
            self = self.seen(Action::Unlink, other, watch);
        }
        self
    }

    fn seen(self, action: Action, other: &Node, watch: &mut impl Watch) -> Self {
        watch(action, self.pre, self.passed, other);
        self
    }
}
