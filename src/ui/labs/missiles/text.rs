use crate::core::lab::{Format as _, Misread};
use crate::core::missiles::{Cause, Count, Heights, Method, Reading, Shape};
use crate::ui::kit::language::texts;
use crate::ui::labs::frame::{self, grouped};
use crate::worker::missiles::MAX_HEIGHTS;

texts! {
    title => "拦截导弹", "Missile interception";
    problem => "一套系统的每一发都不能高于前一发。它最多能拦截几枚？全部拦截最少要几套？",
        "A system's next shot may not be higher than its last. How many missiles can one stop, and how few can stop them all?";
    answers_tab => "答案", "Answers";
    steps_tab => "单步", "Steps";
    race_tab => "竞速", "Race";

    heights => "导弹高度", "Heights";
    notations => "高度可以是整数或小数，用空格、逗号或换行分隔。第一行如果只有一个数，且等于后面的个数，就当作个数。",
        "Heights are integers or decimals, separated by spaces, commas or line breaks. A first line with one number is a count if it equals the count of the rest.";
    limits(most: &str, dragged: &str) => "最多 {most} 个高度；不超过 {dragged} 个时可以在图上拖动。",
        "There may be {most} heights. With {dragged} or fewer, they can be dragged on the chart.";
    how_many => "导弹数", "Missiles";
    read(count: &str) => "读到 {count} 个数，都是高度。", "Numbers read: {count}, all as heights.";
    read_with_count(count: &str) => "第一个数是个数，后面是 {count} 个高度。", "The first number is a count. Heights read: {count}.";
    read_but_could_be_count(count: &str) => "读到 {count} 个高度。第一个数也可能是个数。",
        "Heights read: {count}. The first number could also be their count.";
    read_cases(cases: usize, case: usize, count: &str) => "共 {cases} 组数据，正在看第 {case} 组，有 {count} 个高度。",
        "Showing case {case} of {cases}. Its heights: {count}.";
    skipped(line: usize) => "第 {line} 行当作标题或合计跳过了。", " Line {line} was skipped as a heading or a total.";
    first_number => "第一个数是", "The first number is";
    is_count => "个数", "a count";
    is_height => "高度", "a height";
    first_is_count => "第一个数是个数", "The first number is a count";
    all_are_heights => "每个数都是高度", "Every number is a height";
    read_as(title: &str) => "按“{title}”读", "Read it as {title}";
    empty(most: &str) => "请输入高度，用空格、逗号或换行分隔，最多 {most} 个",
        "Enter up to {most} heights, separated by spaces, commas or line breaks";
    not_a_number(word: &str) => "“{word}”不是数字", "“{word}” is not a number";
    too_many_digits(most: u32) => "位数太多：整数和小数部分合计最多 {most} 位", "Too many digits: the heights may span at most {most}";
    too_many(most: &str) => "高度太多，最多 {most} 个", "Too many heights: the limit is {most}";
    wrong_count(count: &str, following: usize) => "个数写的是 {count}，后面却有 {following} 个高度",
        "The count is {count}, but {following} heights follow";
    ambiguous_count(count: &str, following: usize) => "第一行的 {count} 像是个数，后面却有 {following} 个高度。请改正，或把它当作高度",
        "The {count} on the first line looks like a count, but {following} heights follow. Correct it, or read it as a height";
    ambiguous_comma(word: &str) => "“{word}”是一个数还是几个数？一个数请去掉逗号（小数点用“.”），几个数请在逗号后加空格",
        "Is “{word}” one height or several? For one, remove the comma or make it a point. For several, put a space after it";
    ambiguous_column => "表格有好几列，请把高度那一列命名为“高度”", "The table has several columns. Name one of them “height”";
    empty_cell => "表格的这一行不完整。请补全；如果是合计，请删掉", "This row of the table is incomplete. Fill it in, or remove it if it is a total";
    numbered => "有些数像是序号。请删掉序号，或写成“1. 389”，每行一个", "Some numbers seem to number the others. Remove them, or write each line as “1. 389”";
    other_format(title: &str) => "这像是 {title} 的多组数据，不是一串高度", "This looks like several cases for {title}, not one list of heights";
    not_a_count(word: &str) => "每组数据应以个数开头，“{word}”不是个数", "A case starts with its count, and “{word}” is not one";
    unended => "这组数据后面缺少 -1", "This case has no -1 after it";
    extra => "这个 -1 已经结束了输入，后面却还有内容", "This -1 ends the input, but more follows";

    most_stopped => "一套最多拦截", "Most stopped by one";
    fewest_systems => "最少需要系统", "Fewest systems";
    proof => "证明", "Proof";
    interception => "最长拦截", "Longest";
    systems => "系统分配", "Systems";
    rising => "为何不能更少", "Why no fewer";
    interception_claim(count: &str) => "这 {count} 枚的高度从不上升，一套系统就能全部拦下；再没有更长的了。",
        "These never rise, so one system stops them all. No such run is longer than {count}.";
    system_claim(system: u32, count: &str) => "系统 {system} 依次拦截这 {count} 枚。每枚导弹都分给了一套系统。",
        "System {system} stops these in turn, {count} in all. Every missile has its system.";
    rising_claim(count: &str) => "这 {count} 枚一枚比一枚高，任何两枚都不能共用一套系统，所以至少要 {count} 套。",
        "Each of these is higher than the one before, so no two can share a system: it takes at least {count}.";
    system(system: u32) => "系统 {system}", "System {system}";
    load(count: &str) => "{count} 枚", "stops {count}";

    order => "到达顺序", "Order of arrival";
    height => "高度", "Height";
    chart(first: &str, last: &str) => "第 {first} 到第 {last} 枚导弹的高度", "The heights of missiles {first} to {last}";
    missile(missile: usize, height: &str, system: u32) => "第 {missile} 枚，高度 {height}，系统 {system}",
        "Missile {missile}, height {height}, system {system}";
    pan => "左右移动", "Scroll the chart";
    drag_hint => "圆圈里是系统编号。点一下点亮该系统，上下拖动改变高度。",
        "Each circle shows its system. Tap it to light the system, or drag it up or down.";
    number_hint => "圆圈里是系统编号，点一下点亮该系统。", "Each circle shows its system. Tap it to light the system.";
    tap_hint => "点一枚导弹点亮它的系统；放大后可看到编号。", "Tap a missile to light its system. Zoom in to see the numbers.";
    thinned_hint => "重叠的导弹只画一枚，放大可看到全部。点一下点亮所在的系统。",
        "Missiles that overlap are drawn once: zoom in to see all. Tap one to light its system.";
}

impl Text {
    pub fn shape(self, shape: Shape) -> &'static str {
        match shape {
            Shape::Random => self.0.pick("随机", "Random"),
            Shape::Rising => self.0.pick("递增", "Rising"),
            Shape::Falling => self.0.pick("递减", "Falling"),
            Shape::Equal => self.0.pick("全等", "Equal"),
            Shape::Sawtooth => self.0.pick("锯齿", "Sawtooth"),
        }
    }

    pub fn method(self, method: Method) -> &'static str {
        match method {
            Method::Enumeration => self.0.pick("枚举", "Enumerate"),
            Method::DynamicProgramming => self.0.pick("动态规划", "Dynamic"),
            Method::Greedy => self.0.pick("贪心", "Greedy"),
            Method::BinarySearch => self.0.pick("二分", "Binary"),
        }
    }

    pub fn reading(self, reading: Reading) -> String {
        match reading {
            Reading::Count(Count::First) => self.first_is_count().to_owned(),
            Reading::Count(Count::None) => self.all_are_heights().to_owned(),
            Reading::Format(format) => self.read_as(format.title()),
        }
    }

    pub fn misread(self, Misread { place, cause }: &Misread<Cause>) -> String {
        let word = &place.excerpt;
        match *cause {
            Cause::Empty => self.empty(&grouped(MAX_HEIGHTS)),
            Cause::NotANumber => self.not_a_number(word),
            Cause::TooManyDigits => self.too_many_digits(Heights::DIGITS),
            Cause::TooMany { limit } => self.too_many(&grouped(limit)),
            Cause::WrongCount { following } => self.wrong_count(word, following),
            Cause::AmbiguousCount { following } => self.ambiguous_count(word, following),
            Cause::AmbiguousComma => self.ambiguous_comma(word),
            Cause::AmbiguousColumn => self.ambiguous_column().to_owned(),
            Cause::EmptyCell => self.empty_cell().to_owned(),
            Cause::Numbered => self.numbered().to_owned(),
            Cause::OtherFormat(format) => self.other_format(format.title()),
            Cause::NotACount => self.not_a_count(word),
            Cause::Unended => self.unended().to_owned(),
            Cause::Doubt(_) => frame::Text(self.0).doubtful().to_owned(),
            Cause::Extra => self.extra().to_owned(),
        }
    }
}
