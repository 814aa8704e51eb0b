//! Whom an output names as the winner of kitten fishing.

use super::values::keywords;
use crate::core::fishing::Kitten;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Word {
    Name(Kitten),
    Wins,
    /// The name comes after it.
    Winner,
    Loses,
    /// It only looks like one of the others.
    Other,
}

const WORDS: [(Word, &str); 6] = [
    (
        Word::Name(Kitten::First),
        "小哼|甲|先手|玩家1|玩家 1|玩家一|1号|一号|第一|a|player1|player 1|playera|p1|q1|first|heng|xiaoheng",
    ),
    (
        Word::Name(Kitten::Second),
        "小哈|乙|后手|玩家2|玩家 2|玩家二|2号|二号|第二|b|player2|player 2|playerb|p2|q2|second|ha|xiaoha",
    ),
    (Word::Wins, "赢|胜|win|wins|won|victory"),
    (Word::Winner, "赢家|胜者|胜方|胜利者|胜的是|赢的是|winner"),
    (Word::Loses, "输|败|lose|loses|lost|loser"),
    (Word::Other, "输入|输出|胜负|输赢"),
];

pub struct Announcement {
    /// Nobody, if the program has names of its own for the players.
    pub kitten: Option<Kitten>,
    pub line_start: usize,
}

/// The last line that tells of a win or a loss, and names somebody if any such line does.
pub fn announced(text: &str) -> Option<Announcement> {
    let mut nameless = None;
    let mut line_start = text.len();
    for line in text.split_inclusive('\n').rev() {
        line_start -= line.len();
        // `Awin` is two words.
        let words = keywords(&line.replace("win", " win"), &WORDS);
        let name = |word: &Word| if let Word::Name(kitten) = *word { Some(kitten) } else { None };
        let place = |wanted| words.iter().position(|&word| word == wanted);
        let Some(at) = place(Word::Wins).or(place(Word::Winner)).or(place(Word::Loses)) else { continue };
        let (before, after) = (words[..at].last().and_then(name), words[at..].iter().find_map(name));
        let Some(kitten) = (if words[at] == Word::Winner { after.or(before) } else { before.or(after) })
        else {
            nameless = Some(Announcement { kitten: None, line_start });
            continue;
        };
        let kitten = if words[at] == Word::Loses { kitten.other() } else { kitten };
        return Some(Announcement { kitten: Some(kitten), line_start });
    }
    nameless
}
