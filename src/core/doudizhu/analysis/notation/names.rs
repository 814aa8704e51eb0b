//! The notation's words. Of each list, the first is written in Chinese, and the second in English.

use crate::core::doudizhu::analysis::{Field, ME};
use crate::core::doudizhu::{Bidding, Call, Cap, Mode, Rules, Seat};
use crate::core::language::Language;

pub type Names<T> = [(T, &'static str)];

pub const SEATS: &Names<Seat> = &[
    (ME, "我|me|自己|你|you"),
    (Seat::ALL[1], "下家|next|对手|对家|opponent"),
    (Seat::ALL[2], "上家|previous|prev"),
];

pub const FIELDS: &Names<Field> = &[
    (Field::Mode, "场次|mode|玩法|模式"),
    (Field::Wild, "癞子|wild|赖子"),
    (Field::Hand, "手牌|hand|我的牌|我的手牌"),
    (Field::Landlord, "地主|landlord"),
    (Field::Handicap, "让牌|handicap"),
    (Field::Rules, "规则|rules"),
    (Field::Calls, "叫牌|auction|叫分"),
    (Field::Bottom, "底牌|bottom"),
    (Field::Gone, "已出|gone|出过的牌"),
    (Field::ToMove, "轮到|turn"),
    (Field::Beat, "要压|beat"),
];

/// They follow a seat's name.
pub const SEAT_FIELDS: &Names<fn(Seat) -> Field> = &[
    (Field::Shown, "明牌|shows"),
    (Field::Left, "剩|left|剩下|剩牌"),
    (Field::Count, "张数|count"),
    (Field::Has, "有|has"),
];

pub const PARTNER: &str = "队友|partner";

/// What may stand before a play's cards, with the number of each rank that it means where each is written once.
pub const GROUPS: &Names<usize> = &[
    (1, "单张|顺子|三带一|三带二|三带一对|四带二|straight"),
    (2, "对|一对|对子|连对|两对|pair|pair of"),
    (3, "三个|三张|三条|飞机|three|airplane"),
    (4, "四个|炸弹|four|bomb"),
];

pub const MODES: &Names<Mode> = &[
    (Mode::Classic, "经典|classic"),
    (Mode::Unshuffled, "不洗牌|unshuffled"),
    (Mode::Wild, "癞子|wild|赖子|wild cards"),
    (Mode::UnshuffledWild, "不洗牌癞子|unshuffled wild"),
    (Mode::TwoWilds, "天地癞子|two wilds"),
    (Mode::TwoPlayers, "二人|two players|两人"),
];

pub const CALLS: &Names<Call> = &[
    (Call::Decline, "不要|no|不叫|不抢|不加倍|不加|过|pass"),
    (Call::Accept, "要|yes|叫地主|抢地主|加倍|再加倍|叫|抢|call|grab|double|redouble"),
    (Call::Super, "超级加倍|super"),
    (Call::Bid(1), "1分|1|1 分|一分"),
    (Call::Bid(2), "2分|2|2 分|两分|二分"),
    (Call::Bid(3), "3分|3|3 分|三分"),
];

pub const RULE_SETS: [&str; 2] = ["欢乐|happy", "竞技|tournament"];
pub const FORCED: &str = "必叫|forced";

/// Each turns an option on, where it starts from 叫分 and nothing else.
pub const OPTIONS: &Names<fn(&mut Rules)> = &[
    (|rules| rules.bidding = Bidding::Points, "叫分|points"),
    (|rules| rules.bidding = Bidding::Grab, "抢地主|grab"),
    (|rules| rules.doubling = true, "加倍|doubling"),
    (|rules| rules.everyone_doubles = true, "都加倍|everyone"),
    (|rules| rules.super_doubling = true, "超级加倍|super"),
    (|rules| rules.open_hands = true, "明牌|open"),
    (|rules| rules.cap = Cap::X16, "封顶16|cap16"),
    (|rules| rules.cap = Cap::X64, "封顶64|cap64"),
    (|rules| rules.cap = Cap::X256, "封顶256|cap256"),
];

pub fn spelled(names: &'static str, language: Language) -> &'static str {
    names.split('|').nth(language.pick(0, 1)).unwrap_or_default()
}

pub fn name<T: PartialEq>(table: &Names<T>, value: T, language: Language) -> &'static str {
    table.iter().find(|(named, _)| *named == value).map_or("", |(_, names)| spelled(names, language))
}

/// A field's label. A turn has its seat's name instead.
pub fn label(field: Field, language: Language) -> String {
    let of_seat = Seat::ALL.into_iter().find_map(|seat| {
        let (_, names) = SEAT_FIELDS.iter().find(|(of, _)| of(seat) == field)?;
        Some([name(SEATS, seat, language), spelled(names, language)].join(language.pick("", " ")))
    });
    of_seat.unwrap_or_else(|| name(FIELDS, field, language).to_owned())
}
