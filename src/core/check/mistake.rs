//! The usual mistakes of students' programs.

use serde::{Deserialize, Serialize};

use crate::core::fishing::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Mistake {
    #[error("< for <=, or the reverse. One system can stop equal heights")]
    EqualHeights,
    #[error("the fullest greedy system is not the most that one can stop")]
    GreedyIsNotLongest,
    #[error("the most stopped and the fewest systems are swapped")]
    SwappedAnswers,
    #[error("only the first case is answered. Read on to the end of the input")]
    FirstCaseOnly,
    #[error("overflow of a {0}-bit integer")]
    Overflow(u32),
    #[error("cancelled terms are kept. Drop a term whose coefficient is 0")]
    CancelledTermsKept,
    #[error("terms that round to 0.0 are kept. Leave them out, and do not count them")]
    TinyTermsKept,
    #[error("zero is not printed where no term is left")]
    ZeroNotPrinted,
    #[error("a coefficient of 1 is printed. Write x and -x")]
    CoefficientOnePrinted,
    #[error("B−A is worked out, and A−B was asked for")]
    ReversedDifference,
    #[error("other rules than this format's. In your program, {}", departures(*.theirs, *.right))]
    OtherRules { theirs: Rules, right: Rules },
    #[error(">= for >. A play does not beat its equal")]
    EqualPlayBeats,
    #[error("runs of different lengths are compared")]
    LengthIgnored,
    #[error("10 takes two characters. Count the cards, and not the length of the text")]
    KindByTextLength,
}

fn departures(theirs: Rules, right: Rules) -> String {
    const RULES: [[&str; 2]; 4] = [
        ["a catcher does not play again", "a catcher plays again"],
        ["the matched card is taken", "the matched card stays on the table"],
        ["a catch is picked up from the top down", "a catch is picked up from the matched card up"],
        ["the end is checked after every turn", "the end is checked only after the second player's turn"],
    ];
    let points: Vec<_> = theirs.differences(right).map(|(rule, on)| RULES[rule][usize::from(on)]).collect();
    points.join(", and ")
}
