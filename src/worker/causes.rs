//! The causes of a failure in Chinese. Their English is in `core/check`.

use crate::core::check::{Cause, Crash, Mistake};

pub fn mistake(mistake: Mistake) -> String {
    const RULES: [[&str; 2]; 4] = [
        ["收牌的人不接着出", "收牌的人接着出"],
        ["相同的那张也被收走", "相同的那张留在桌上"],
        ["收的牌从上往下放", "收的牌从相同的那张往上放"],
        ["每出一张牌都判断胜负", "只在第二个人出牌后判断胜负"],
    ];
    match mistake {
        Mistake::EqualHeights => "< 和 <= 用反了。高度相等的导弹，一套系统就能拦截".into(),
        Mistake::GreedyIsNotLongest => "贪心法里拦得最多的那套系统，不一定是最长的拦截".into(),
        Mistake::SwappedAnswers => "最多拦截数和最少系统数弄反了".into(),
        Mistake::FirstCaseOnly => "只算了第一组数据，应该一直读到输入结束".into(),
        Mistake::Overflow(bits) => format!("{bits} 位整数溢出了"),
        Mistake::CancelledTermsKept => "抵消的项还留着。系数为 0 的项应该删掉".into(),
        Mistake::TinyTermsKept => "舍入后是 0.0 的项还留着。这些项不输出，也不算进项数".into(),
        Mistake::ZeroNotPrinted => "一项不剩时没有输出零".into(),
        Mistake::CoefficientOnePrinted => "输出了系数 1，应该写成 x 和 -x".into(),
        Mistake::ReversedDifference => "减反了：算的是 B−A，要求的是 A−B".into(),
        Mistake::OtherRules { theirs, right } => {
            let points = theirs.differences(right).map(|(rule, on)| RULES[rule][usize::from(on)]);
            format!("规则与这个格式不同。在你的程序里，{}", points.collect::<Vec<_>>().join("，而且"))
        }
        Mistake::EqualPlayBeats => "把 > 写成了 >=。一样大的牌压不过".into(),
        Mistake::LengthIgnored => "比较了张数不同的连牌".into(),
        Mistake::KindByTextLength => "10 占两个字符。要数牌的张数，不能看字符串的长度".into(),
    }
}

pub fn cause(cause: Cause) -> String {
    let words = match cause {
        Cause::Mistake(it) => return mistake(it),
        Cause::Quadratic(growth) => {
            return format!("复杂度是 O(n²) 或更高。输入翻倍，用时变成了 {growth:.1} 倍");
        }
        Cause::Crash(Crash::OutOfBounds) => "下标越界，或者访问了空的容器",
        Cause::Crash(Crash::NoReturn) => "有返回值的函数漏写了 return",
        Cause::Crash(Crash::OutOfBoundsOrNoReturn) => "下标越界，或者有返回值的函数漏写了 return",
        Cause::Crash(Crash::BadAccess) => "空指针或野指针、数组开小了，或者递归太深",
        Cause::Crash(Crash::NullPointer) => "访问了空指针",
        Cause::Crash(Crash::DivisionByZero) => "除以了 0",
        Cause::Crash(Crash::StackOverflow) => "递归太深，或者函数里的数组太大",
        Cause::Crash(Crash::Thrown) => {
            "抛出了异常。网页里 catch 不住异常，程序要靠 catch 的话，请用命令行评测"
        }
        Cause::Crash(Crash::Aborted) => "程序自己中止了",
        Cause::EndlessLoop => "死循环，或者输入结束后还在等输入",
        Cause::Files => "程序在读写文件（比如 freopen）。请改用标准输入输出",
        Cause::Silent => "什么也没有输出。如果用 freopen 写到了文件里，请删掉它",
        Cause::IgnoresInput => "每个测试点的输出都一样。答案要由输入算出来，请删掉 freopen 或写死的数据",
        Cause::Menu => "输入结束后，菜单或提示语还在循环。读一次输入，输出答案就结束",
        Cause::PrintsForEver => "有个循环一直在输出。如果它在读输入，读到文件结束（EOF）就该停",
        Cause::ReadsPastTheEnd => "输入已经结束，程序还在读",
        Cause::VoidMain => "写成了 void main。请改成 int main，最后 return 0",
        Cause::ExitStatus => "main 的返回值不是 0。请写 int main，最后 return 0",
        Cause::Pause => "system(\"pause\") 多输出了一行，请删掉它",
        Cause::Wording => "多了提示语，或者文字和要求的不一样。只按样例输出答案",
        Cause::Punctuation => "空格、换行、标点或小数位数和要求的不一样",
        Cause::Garbled => "输出既不是 UTF-8 也不是 GBK。请把源文件存成 UTF-8",
    };
    words.into()
}
