use crate::core::missiles::{Action, Heights, Method, Outcome, Question, Step};
use crate::ui::kit::language::texts;

texts! {
    method => "方法", "Method";
    question => "问题", "Question";
    first_question => "最多拦截几枚", "Most stopped";
    second_question => "最少几套系统", "Fewest systems";
    first_only(count: usize) => "只演示前 {count} 枚导弹。", "Only the first {count} missiles are stepped through.";
    enumeration_idea => "O(n³)：枚举每一对起点 i 和终点 j，比较它们之间的各条序列。f[j] 是从 i 到 j 的最长长度。",
        "O(n³): for each first missile i and last missile j, compare the runs between them. f[j] is the longest from i to j.";
    dynamic_idea => "O(n²)：f[j] 是以第 j 枚结尾的最长长度，由它前面的 f[k] 推出。",
        "O(n²): f[j] is the longest run that ends with missile j. It follows from the f[k] before it.";
    greedy_idea => "O(n²)：每枚导弹交给够得着它的最低的系统。t 是各系统当前的高度，c 是已拦截数。系统数一定正确；但最满的那套系统可能短于最长拦截。",
        "O(n²): each missile goes to the lowest system that reaches it. t holds the systems' heights, c their hits. The number of systems is always right, but the fullest system may be shorter than the longest interception.";
    binary_idea => "O(n log n)：t[k] 是长度为 k 的序列中最容易接续的结尾。t 总是有序的，所以可以二分查找。",
        "O(n log n): t[k] is the easiest end to follow among runs of length k. t stays sorted, so it can be searched by halves.";
    counter_example => "看一个反例", "See a counter-example";
    own_heights => "回到我的输入", "Back to my input";
    counter_example_lesson => "1 9 8 1：贪心分成 1 1 和 9 8，最满的只有 2 枚；可一套系统能拦截 9 8 1，共 3 枚。",
        "1 9 8 1: greedy makes 1 1 and 9 8, so its fullest system stops 2. Yet one system can stop 9 8 1, which is 3.";

    choose_first(first: usize) => "以第 {first} 枚为起点，清空 f。", "Start from missile {first}, and clear f.";
    possible_last(test: &str, last: usize) => "{test}，第 {last} 枚可以作为终点。", "{test}, so missile {last} can be the last.";
    impossible_last(test: &str, last: usize) => "{test}，第 {last} 枚不能作为终点。", "{test}, so missile {last} cannot be the last.";
    begin(missile: usize) => "第 {missile} 枚自己就是一条长度为 1 的序列。", "Missile {missile} alone is a run of 1.";
    unreached(earlier: usize) => "f[{earlier}] = 0：从起点到不了第 {earlier} 枚。", "f[{earlier}] = 0: no run from the start reaches missile {earlier}.";
    forbidden(test: &str, earlier: usize) => "{test}，不能接在第 {earlier} 枚之后。", "{test}, so it cannot follow missile {earlier}.";
    no_longer(test: &str, earlier: usize) => "{test}，可以接在第 {earlier} 枚之后，但不会更长。", "{test}: it can follow missile {earlier}, but that is no longer.";
    longer(test: &str, earlier: usize, length: usize) => "{test}，接在第 {earlier} 枚之后，长度增加到 {length}。",
        "{test}: after missile {earlier}, its run grows to {length}.";
    reaches(test: &str, system: usize) => "{test}，系统 {system} 够得着。", "{test}, so system {system} reaches it.";
    too_low(test: &str, system: usize) => "{test}，系统 {system} 太低了。", "{test}, so system {system} is too low.";
    assign(height: &str, system: usize) => "系统 {system} 拦截它，高度变为 {height}。", "System {system} stops it, and is now at {height}.";
    open(height: &str, system: usize) => "没有系统够得着 {height}，启用系统 {system}。", "No system reaches {height}, so system {system} is opened.";
    go_right(test: &str) => "{test}，可以接上，到右半边找更长的。", "{test}: it can follow, so look to the right for a longer run.";
    go_left(test: &str) => "{test}，接不上，到左半边去找。", "{test}: it cannot follow, so look to the left.";
    replace(height: &str, length: usize) => "{height} 成为长度 {length} 的序列的新结尾。", "{height} becomes the new end for runs of {length}.";
    append(height: &str, length: usize) => "{height} 接在最后，最长长度增加到 {length}。", "{height} goes at the end: the longest run is now {length}.";
    most_stopped(count: usize) => "答案：一套系统最多拦截 {count} 枚。", "Answer: one system stops at most {count}.";
    fewest_systems(count: usize) => "答案：最少需要 {count} 套系统。", "Answer: the fewest systems is {count}.";
    fullest(count: usize, right: usize) => "最满的系统拦截了 {count} 枚。这只是下界，正确答案是 {right}。",
        "The fullest system stopped {count}. That is only a lower bound; the right answer is {right}.";
}

impl Text {
    pub fn idea(self, method: Method) -> &'static str {
        match method {
            Method::Enumeration => self.enumeration_idea(),
            Method::DynamicProgramming => self.dynamic_idea(),
            Method::Greedy => self.greedy_idea(),
            Method::BinarySearch => self.binary_idea(),
        }
    }

    /// A step in one sentence.
    pub fn step(self, method: Method, question: Question, step: &Step, heights: &Heights) -> String {
        let h = &heights.values;
        let greedy = method == Method::Greedy;
        let test = |earlier, missile: usize| {
            let sign = if earlier >= h[missile] { "≥" } else { "<" };
            format!("{} {sign} {}", heights.numeral(earlier), heights.numeral(h[missile]))
        };
        match step.action {
            Action::ChooseFirst { first } => self.choose_first(first + 1),
            Action::ChooseLast { first, last, possible: true } => {
                self.possible_last(&test(h[first], last), last + 1)
            }
            Action::ChooseLast { first, last, .. } => self.impossible_last(&test(h[first], last), last + 1),
            Action::Begin { missile } => self.begin(missile + 1),
            Action::Extend { earlier, .. } if step.lengths[earlier] == 0 => self.unreached(earlier + 1),
            Action::Extend { earlier, missile, outcome } => {
                let test = test(h[earlier], missile);
                match outcome {
                    Outcome::Forbidden => self.forbidden(&test, earlier + 1),
                    Outcome::NoLonger => self.no_longer(&test, earlier + 1),
                    Outcome::Longer => self.longer(&test, earlier + 1, step.lengths[missile]),
                }
            }
            Action::Ask { missile, system, reaches: true } => {
                self.reaches(&test(step.tails[system], missile), system + 1)
            }
            Action::Ask { missile, system, .. } => {
                self.too_low(&test(step.tails[system], missile), system + 1)
            }
            Action::Halve { missile, middle, fits: true, .. } => {
                self.go_right(&test(step.tails[middle], missile))
            }
            Action::Halve { missile, middle, .. } => self.go_left(&test(step.tails[middle], missile)),
            Action::Replace { missile, slot } if greedy => {
                self.assign(&heights.numeral(h[missile]), slot + 1)
            }
            Action::Replace { missile, slot } => self.replace(&heights.numeral(h[missile]), slot + 1),
            Action::Append { missile, slot } if greedy => self.open(&heights.numeral(h[missile]), slot + 1),
            Action::Append { missile, slot } => self.append(&heights.numeral(h[missile]), slot + 1),
            Action::Answer(count) if question == Question::FewestSystems => self.fewest_systems(count),
            Action::Answer(count) if greedy => {
                self.fullest(count, Method::BinarySearch.solve(h).most_stopped)
            }
            Action::Answer(count) => self.most_stopped(count),
        }
    }
}
