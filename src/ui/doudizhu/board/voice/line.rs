//! All that a voice can say, and the clip that says it. `scripts/voices/lines.tsv` has the words.

use super::{Phrase, Remark};
use crate::core::doudizhu::{Action, Call, Kind, Play, Power, Question, Spring};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Move(Action),
    /// A pass in other words, for variety.
    PassAgain,
    /// A bomb without wild cards, in a game that has them.
    HardBomb,
    /// A bomb of five cards or more.
    LongBomb,
    /// The cards that the landlord spots the farmer in a game for two, from one to four.
    Handicap(usize),
    CardsLeft(usize),
    Spring(Spring),
    Remark(Remark),
    Phrase(Phrase),
}

impl Line {
    pub(super) fn clip(self) -> String {
        let name = match self {
            Self::Move(Action::Play(_, play)) => return play_clip(play),
            Self::Move(Action::Call(question, call)) => match (question, call) {
                (_, Call::Bid(points)) => return format!("bid-{points}"),
                (_, Call::Super) => "super-double",
                (Question::Bid { .. } | Question::Claim, Call::Decline) => "no-bid",
                (Question::Bid { .. } | Question::Claim, Call::Accept) => "claim",
                (Question::Grab, Call::Decline) => "no-grab",
                (Question::Grab, Call::Accept) => "grab",
                (Question::Double | Question::Redouble, Call::Decline) => "no-double",
                (Question::Double, Call::Accept) => "double",
                (Question::Redouble, Call::Accept) => "redouble",
            },
            Self::Move(Action::Show(_)) => "show",
            Self::Move(Action::Pass) => "pass",
            Self::PassAgain => "pass-again",
            Self::HardBomb => "hard-bomb",
            Self::LongBomb => "long-bomb",
            Self::Handicap(count) => return format!("handicap-{count}"),
            Self::CardsLeft(count) => return format!("left-{count}"),
            Self::Spring(Spring::Landlord) => "spring",
            Self::Spring(Spring::Farmers) => "counter-spring",
            Self::Remark(Remark::Crowned) => "crowned",
            Self::Remark(Remark::Bombed) => "bombed",
            Self::Remark(Remark::Cheer) => "cheer",
            Self::Remark(Remark::Impressed) => "impressed",
            Self::Remark(Remark::Worried) => "worried",
            // It has no recording, and is only shown.
            Self::Remark(Remark::Thanks) => "thanks",
            Self::Remark(Remark::Won) => "won",
            Self::Remark(Remark::Lost) => "lost",
            Self::Phrase(phrase) => phrase.clip(),
        };
        name.to_owned()
    }
}

fn play_clip(play: Play) -> String {
    let rank = play.rank().letter();
    let name = match play.kind() {
        Kind::Single => return format!("single-{rank}"),
        Kind::Pair => return format!("pair-{rank}"),
        Kind::Triple => return format!("triple-{rank}"),
        Kind::TripleWithSingle => "triple-with-single",
        Kind::TripleWithPair => "triple-with-pair",
        Kind::Straight => "straight",
        Kind::PairRun => "pair-run",
        Kind::Airplane => "airplane",
        Kind::AirplaneWithSingles | Kind::AirplaneWithPairs => "airplane-with-wings",
        Kind::FourWithSingles => "four-with-singles",
        Kind::FourWithPairs => "four-with-pairs",
        Kind::Bomb if play.power() == Power::Soft => "soft-bomb",
        Kind::Bomb if matches!(play.power(), Power::MixedWilds | Power::FourWilds) => "wild-bomb",
        Kind::Bomb => "bomb",
        Kind::Rocket => "rocket",
    };
    name.to_owned()
}
