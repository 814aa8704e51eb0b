use crate::core::doudizhu::analysis::{self, Field, ME, Sheet};
use crate::core::doudizhu::{Counts, Seat, Seats};
use crate::ui::doudizhu::board::words;
use crate::ui::doudizhu::coach;
use crate::ui::kit::language::texts;

texts! {
    title => "分析", "Analysis";
    new_game => "另记一局", "New game";
    replaced => "换成新的一局了。", "The board has been replaced.";
    closed => "这手牌你正在比赛或者好友房里打。打完再来分析。", "You are playing this hand in a contest or a room. Come back when the deal is over.";
    branch => "正在试另一种打法", "You are trying another play";
    to_game => "回到实战", "Back to the game";

    setup => "手牌、地主和底牌", "Hand, landlord and bottom";
    kind => "记什么", "What to enter";
    game => "整局", "Game";
    position => "局面", "Position";
    mode => "场次", "Mode";
    landlord => "地主", "Landlord";
    handicap => "让牌", "Handicap";
    all_known => "就是上面这些", "Just those above";
    played_by => "是谁出的", "Played by";
    to_move => "轮到", "To move";
    next_turn => "下一手", "Next turn";

    pad => "输入", "Entry";
    dealt(cards: usize) => "点出发到手的 17 张牌（{cards}/17）", "Tap the 17 cards you were dealt ({cards}/17)";
    cards_of(field: &str, cards: usize) => "{field}（{cards} 张）", "{field} ({cards})";
    who_is_landlord => "谁是地主？", "Who is the landlord?";
    calls_asked => "按顺序点出每家怎么叫的", "Tap each call in its order";
    leads(who: &str) => "轮到{who}先出", "{who} to lead";
    answers(who: &str, play: &str) => "轮到{who}，要压 {play}", "{who} to beat {play}";
    nth_turn(number: usize) => "第 {number} 手", "Turn {number}";
    over => "打完了。知道别人剩的牌就填上，复盘会更全。", "The game is over. With the others’ leftover cards, the review says more.";
    done => "好了", "Done";
    ways => "这一手", "This turn";
    correct => "改正", "Correct";
    try_another => "试别的", "Branch";
    insert => "插入", "Insert";
    delete => "删掉这一手", "Delete this turn";
    deleted => "删掉了一手。", "The turn has been deleted.";
    cancel => "不改了", "Leave it";

    advice => "建议", "Advice";
    holds(who: &str, cards: usize) => "{who}剩 {cards} 张", "{who}: {cards} left";
    probably => "，多半有 ", ", probably with ";

    notation => "牌谱", "Game as text";
    notation_about => "一行一项，可以粘贴，也可以直接写", "One entry a line. Paste it, or type it";
    example => "手牌：3 3 4 5 6 7 9 9 10 J Q K A A 2 2 小王\n地主：下家\n底牌：8 9 K\n下家：10 10\n上家：过\n我：A A",
        "hand: 3 3 4 5 6 7 9 9 10 J Q K A A 2 2 SJ\nlandlord: next\nbottom: 8 9 K\nnext: 10 10\nprevious: P\nme: A A";
    copy => "复制牌谱", "Copy";
    read => "读入", "Read it";

    solve => "算一算", "Solve";
    play_it => "亲手打", "Play it out";
    can_win => "你方必胜", "Your side can force a win";
    cannot_win => "对手不失误的话，你方赢不了", "Your side cannot win against the best defence";
    unknown => "胜负未知：还没有算完", "Unknown: the search did not finish";
    winning_turns(count: usize) => "轮到的一方有 {count} 种必胜的出法：", "Winning turns for the seat to move: {count}";
    winning_so_far(count: usize) => "轮到的一方至少有 {count} 种必胜的出法：", "Winning turns for the seat to move: at least {count}";
}

impl Text {
    pub fn words(self) -> words::Text {
        words::Text(self.0)
    }

    pub fn coach(self) -> coach::Text {
        coach::Text(self.0)
    }

    pub fn sheet(self) -> analysis::words::Text {
        analysis::words::Text(self.0)
    }

    /// From high to low, as a hand is held.
    pub fn cards(self, cards: Counts) -> String {
        cards
            .iter()
            .rev()
            .map(|rank| self.0.pick(self.words().rank(rank), rank.symbol()))
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn seat(self, seat: Seat, sheet: &Sheet) -> &'static str {
        match seat.index() {
            _ if seat == ME => self.0.pick("我", "Me"),
            _ if sheet.mode.seats() == Seats::TWO => self.0.pick("对手", "Opponent"),
            1 => self.0.pick("下家", "Next"),
            _ => self.0.pick("上家", "Previous"),
        }
    }

    pub fn count_of(self, seat: Seat, seats: Seats) -> &'static str {
        match seat.index() {
            _ if seats == Seats::TWO => self.0.pick("对手剩几张", "Opponent’s count"),
            1 => self.0.pick("下家剩几张", "Next seat’s count"),
            _ => self.0.pick("上家剩几张", "Previous seat’s count"),
        }
    }

    /// What an empty field shows.
    pub fn blank(self, field: Field) -> &'static str {
        match field {
            Field::Calls | Field::Left(_) | Field::Beat => self.0.pick("可以不填", "optional"),
            Field::Has(_) => self.0.pick("知道几张填几张", "any that you know"),
            _ => self.0.pick("点这里填", "tap to enter"),
        }
    }

    /// What the pad asks for, when it holds so many `cards`.
    pub fn asked(self, field: Field, sheet: &Sheet, cards: usize) -> String {
        if field == Field::Hand && sheet.position.is_none() {
            self.dealt(cards)
        } else {
            self.cards_of(&self.sheet().label(field), cards)
        }
    }
}
