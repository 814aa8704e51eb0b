//! The kinds of two Dou Dizhu plays and the verdict on them, by any of their usual names.

use super::values::keywords;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Word {
    /// A kind of play, by its names.
    Kind(&'static str),
    Beats(bool),
    /// It only looks like one of the others.
    Other,
}

const fn kind(names: &'static str) -> (Word, &'static str) {
    (Word::Kind(names), names)
}

const WORDS: [(Word, &str); 19] = [
    kind("不出|过牌|不要|pass"),
    kind("无效|非法|不合法|错误|invalid|illegal"),
    kind("单牌|单张|个子|single|solo"),
    kind("对子|对牌|一对|pair"),
    kind("三张|三条|三不带|三个|三同张|triple|trio"),
    kind("三带一|三带1|三带单|三带一张|triple with single|triple with a single"),
    kind("三带二|三带2|三带对|三带一对|triple with pair|triple with a pair"),
    kind("顺子|单顺|straight"),
    kind("连对|双顺|pair run|pair straight|consecutive pairs"),
    kind("飞机|三顺|飞机不带|airplane|plane"),
    kind("飞机带单|飞机带单牌|飞机带单张|airplane with singles"),
    kind("飞机带对|飞机带对子|airplane with pairs"),
    kind("四带二|四带两单|四带两张|four with two|four with singles"),
    kind("四带两对|四带二对|four with two pairs|four with pairs"),
    kind("炸弹|bomb"),
    kind("王炸|火箭|双王|rocket"),
    (Word::Beats(true), "可以|能|能够|压得过|压得住|管得上|打得过|can|beats|yes|true"),
    (
        Word::Beats(false),
        "不能|不能够|不可以|不可|无法|压不过|压不住|管不上|打不过|要不起|cannot|can't|can not|does not|doesn't|no|false",
    ),
    (Word::Other, "能否|能不能|是否能|是否可以|功能|可能"),
];

/// A yes or a no that is too short to be a keyword, as in `是否能压过：是`. It ends a line that asks.
fn short_answer(line: &str) -> Option<bool> {
    let (question, answer) = line.rsplit_once([':', '?', '='])?;
    let asks = ["压", "管", "大过", "beat", "Beat"].iter().any(|word| question.contains(word));
    match answer.trim_matches(|c: char| !c.is_alphanumeric()) {
        "是" | "1" | "Y" | "y" if asks => Some(true),
        "否" | "不是" | "0" | "N" | "n" if asks => Some(false),
        _ => None,
    }
}

/// The kinds in their order, and the last verdict.
fn read(text: &str) -> (Vec<Word>, Option<Word>) {
    let of_line = |line| keywords(line, &WORDS).into_iter().chain(short_answer(line).map(Word::Beats));
    let words = text.lines().flat_map(of_line).filter(|&word| word != Word::Other);
    let (kinds, mut verdicts): (Vec<_>, Vec<_>) = words.partition(|word| matches!(word, Word::Kind(_)));
    (kinds, verdicts.pop())
}

pub fn finds(ours: &str, theirs: &str) -> bool {
    let ((right, verdict), (kinds, said)) = (read(ours), read(theirs));
    said == verdict && kinds.windows(2).any(|pair| pair == right)
}
