use crate::core::polynomial::list::{Action, NodeText, Step};
use crate::ui::kit::language::texts;
use crate::worker::polynomial::Coverage;

texts! {
    operation => "操作", "Operation";
    build_a => "插入建 A", "Insert A";
    build_b => "插入建 B", "Insert B";
    about => "带头结点的单链表，按指数从高到低排列。每个结点左边是系数，右边是指数。",
        "A singly linked list with a head node, by descending exponent. Each node shows its coefficient, then its exponent.";
    first_only(count: usize) => "只演示最先输入的 {count} 项，建成的链表不是完整的多项式。",
        "Only the first {count} terms typed are inserted, so the list is not the whole polynomial.";
    down_to(exponent: &str) => "只演示指数不低于 {exponent} 的项，得到的是完整结果的开头。",
        "Only exponents from {exponent} up are stepped through, so the list ends as the start of the whole result.";
    waiting => "待插", "new";
    list(name: &str) => "链表 {name}", "List {name}";

    start => "pre 指向头结点，p 是它的后继，q 是下一个要放入的结点。", "pre is the head node, p follows it, and q is the next node to place.";
    negate => "A − B 就是 A + (−B)：B 的每个系数都已变号。", "A − B is A + (−B), so every coefficient of B has changed its sign.";
    discard => "q 的系数是 0，直接释放。", "q had the coefficient 0, and is freed.";
    higher(p: &str, q: &str) => "p 的指数 {p} 大于 q 的 {q}：q 的位置还在后面。", "p's exponent {p} is above q's {q}, so q belongs further on.";
    lower(p: &str, q: &str) => "p 的指数 {p} 小于 q 的 {q}：q 应排在 p 之前。", "p's exponent {p} is below q's {q}, so q belongs before p.";
    at_end => "p 已到表尾：q 应接在最后。", "p is at the end of the list, so q belongs last.";
    like(exponent: &str) => "p 和 q 的指数都是 {exponent}：是同类项。", "p and q both have the exponent {exponent}: they are like terms.";
    advance => "pre 和 p 各前进一个结点。", "pre and p move on by one node.";
    link => "把 q 摘下来，链入 pre 和 p 之间；pre 移到它上面。", "q is taken off its list and linked in before p. pre moves onto it.";
    merge(sum: &str) => "系数相加得 {sum}，释放 q。", "The coefficients add up to {sum}, and q is freed.";
    unlink => "系数为 0：pre.next = p.next，删除这个结点。", "The coefficient is 0, so pre.next = p.next unlinks the node.";
    finish => "没有结点要放入了，完成。", "No node is left to place. Done.";
}

impl Text {
    /// What a trace leaves out, if anything.
    pub fn coverage(self, coverage: &Coverage) -> Option<String> {
        match coverage {
            Coverage::Whole => None,
            Coverage::First(count) => Some(self.first_only(*count)),
            Coverage::DownTo(exponent) => Some(self.down_to(exponent)),
        }
    }

    /// A step in one sentence.
    pub fn step(self, step: &Step) -> String {
        let (p, q) = (step.list.get(step.passed), step.other.first());
        let exponent =
            |node: Option<&NodeText>| node.map(|node| node.term.exponent.clone()).unwrap_or_default();
        match step.action {
            Action::Start => self.start().into(),
            Action::Negate => self.negate().into(),
            Action::Discard => self.discard().into(),
            Action::Higher => self.higher(&exponent(p), &exponent(q)),
            Action::Lower if p.is_none() => self.at_end().into(),
            Action::Lower => self.lower(&exponent(p), &exponent(q)),
            Action::Like => self.like(&exponent(p)),
            Action::Advance => self.advance().into(),
            Action::Link => self.link().into(),
            Action::Merge => self.merge(&p.map(|p| p.term.coefficient.to_string()).unwrap_or_default()),
            Action::Unlink => self.unlink().into(),
            Action::Finish => self.finish().into(),
        }
    }
}
