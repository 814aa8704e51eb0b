//! What is said of a sheet that cannot be read, or cannot be right.

use super::notation::names::{SEATS, label, name};
use super::{Cause, Fault, Field, MAX_TEXT_BYTES, Misread, Sheet, Slip};
use crate::core::doudizhu::{Counts, Seat, reading, words};
use crate::core::language::texts;

texts! {
    nth_turn(number: usize, cards: &str) => "第 {number} 手（{cards}）", "Turn {number} ({cards})";
    missing => "还没填", "it has yet to be entered";
    too_many(rank: &str, held: usize) => "一副牌只有 {held} 张 {rank}，连别处的加起来就多了",
        "with those elsewhere, that is more of {rank} than the {held} in a deck";
    not_in_deck(rank: &str) => "这个场次没有 {rank}", "this game’s deck has no {rank}";
    size(found: usize, expected: usize) => "应该是 {expected} 张，现在是 {found} 张", "it takes {expected} cards, and has {found}";
    too_long(found: usize, most: usize) => "最多 {most} 张，现在是 {found} 张", "it can be {most} cards at most, and is {found}";
    not_held(cards: &str) => "手里没有 {cards}", "the hand has no {cards} for it";
    elsewhere => "和底牌或者已知的手牌对不上", "it does not go with the bottom cards, or with a hand that is known";
    must_lead => "轮到他先出，不能不出", "the seat that leads may not pass";
    doubt(first: &str, second: &str) => "癞子有不止一种当法，请写明是 {first} 还是 {second}",
        "the wild cards can be read in more than one way. Write {first} or {second}";
    misread => "这些牌当不成等号后面的牌", "those cards cannot stand for the ones after the =";
    after_the_end => "已经有人出完了", "somebody has already gone out";
    unfit => "和场次或者别的记录对不上", "it does not go with the mode, or with the other entries";
    bad_calls => "先后次序或者叫法不合规则", "these calls cannot have been made in this order";
    not_your_turn => "不知道别人的全部手牌时，只能分析你自己出牌", "while a hand is hidden, it must be your own turn";
    sum(found: usize, expected: usize) => "各家的张数加上出过的牌是 {found} 张，应该是 {expected} 张",
        "with the cards that each seat holds, these make {found}, and a deck has {expected}";

    text_too_long(kilobytes: usize) => "文字太长，最多 {kilobytes} KB", "the text is over the limit of {kilobytes} KB";
    too_many_turns => "一局牌没有这么多手", "no game has so many turns";
    not_a_card(excerpt: &str) => "“{excerpt}”不是一张牌", "“{excerpt}” is not a card";
    doubtful(excerpt: &str, first: &str, second: &str) => "“{excerpt}”可能是{first}，也可能是{second}，请写明",
        "“{excerpt}” may be {first} or {second}. Write which";
    over_a_deck(rank: &str, held: usize) => "一副牌只有 {held} 张 {rank}", "a deck holds only {held} of {rank}";
    unknown_label => "冒号前面不是认得的名称。可以写手牌、地主、底牌，或者我、下家、上家",
        "that is no known label. Try hand, landlord or bottom, or me, next or previous";
    bad_value(field: &str) => "看不懂{field}写的是什么", "that is not understood as “{field}”";
    empty_turn => "没写出的什么牌。不出请写“过”", "the turn has no cards. For a pass, write P";
    twice(field: &str) => "{field}写了两遍", "“{field}” is given twice";
    no_landlord => "还不知道谁是地主。请加一行，比如“地主：下家”", "nothing says who is landlord. Add a line such as “landlord: next”";
    turn_in_position => "局面里不能再记出牌。要压的牌请写在“要压”后面", "a position has no turns. Give the play to beat after “beat”";
}

impl Text {
    pub fn seat(self, seat: Seat) -> &'static str {
        name(SEATS, seat, self.0)
    }

    pub fn label(self, field: Field) -> String {
        label(field, self.0)
    }

    /// It names the entry, and the cause.
    pub fn fault(self, sheet: &Sheet, Fault { field, cause }: Fault) -> String {
        let game = words::Text(self.0);
        let cards =
            |cards: Counts| if cards.is_empty() { game.pass().to_owned() } else { game.ranks(cards.iter()) };
        let entry = match field {
            Field::Turn(number) => self.nth_turn(number + 1, &cards(sheet.turns[number].cards)),
            field => self.label(field),
        };
        // An endgame with open hands may have any cards.
        let is_open = sheet.position.is_some_and(|position| position.counts.0.iter().all(Option::is_none));
        let deck = if is_open { Counts::DECK } else { sheet.deck() };
        let cause = match cause {
            Cause::Missing => self.missing().into(),
            Cause::TooMany(rank) => match deck.count(rank) {
                0 => self.not_in_deck(game.rank(rank)),
                held => self.too_many(game.rank(rank), held),
            },
            Cause::Size { found, expected } => self.size(found, expected),
            Cause::TooLong { found, most } => self.too_long(found, most),
            Cause::NotHeld(lacking) => self.not_held(&cards(lacking)),
            Cause::Elsewhere => self.elsewhere().into(),
            Cause::Refused(refusal) => game.refusal(refusal, sheet.wild),
            Cause::MustLead => self.must_lead().into(),
            Cause::Doubt(plays) => {
                let [first, second] =
                    plays.map(|play| [play.cards(), play.plain()].map(reading::write).join("="));
                self.doubt(&first, &second)
            }
            Cause::Misread => self.misread().into(),
            Cause::AfterTheEnd => self.after_the_end().into(),
            Cause::Unfit if field == Field::Calls => self.bad_calls().into(),
            Cause::Unfit if field == Field::ToMove => self.not_your_turn().into(),
            Cause::Unfit => self.unfit().into(),
            Cause::Sum { found, expected } => self.sum(found, expected),
        };
        [entry, cause].join(self.0.pick("：", ": "))
    }

    /// Without its place.
    pub fn slip(self, Misread { place, slip }: &Misread) -> String {
        let (game, excerpt) = (words::Text(self.0), place.as_ref().map_or("", |place| &place.excerpt));
        match *slip {
            Slip::TooLong => self.text_too_long(MAX_TEXT_BYTES >> 10),
            Slip::TooManyTurns => self.too_many_turns().into(),
            Slip::Cards(reading::Cause::TooLong) => self.text_too_long(reading::MAX_TEXT_BYTES >> 10),
            Slip::Cards(reading::Cause::NotACard) => self.not_a_card(excerpt),
            Slip::Cards(reading::Cause::Doubt(doubt)) => {
                let [first, second] = doubt.0.map(|cards| game.ranks(cards.iter()));
                self.doubtful(excerpt, &first, &second)
            }
            Slip::Cards(reading::Cause::TooMany(rank)) => {
                self.over_a_deck(game.rank(rank), Counts::DECK.count(rank))
            }
            Slip::UnknownLabel => self.unknown_label().into(),
            Slip::Value(Field::Turn(_)) => self.empty_turn().into(),
            Slip::Value(field) => self.bad_value(&self.label(field)),
            Slip::Twice(field) => self.twice(&self.label(field)),
            Slip::NoLandlord => self.no_landlord().into(),
            Slip::TurnInPosition => self.turn_in_position().into(),
        }
    }
}
