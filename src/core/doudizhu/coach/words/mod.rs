//! The coach's voice: one source for the review's sentences, the hints and the first game's tips.

mod blame;
mod hints;
mod reasons;
mod review;

use super::Theme;
use super::review::Grade;
use crate::core::doudizhu::{Play, Record, Role, Seat, Seats, Tricks, Turn, words};
use crate::core::language::{Language, texts};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Words(pub Language);

texts! {
    nth_turn(who: &str, number: usize) => "{who}的第 {number} 手", { if who == "You" { format!("Your turn {number}") } else { format!("{who}’s turn {number}") } };
    facing(name: &str, play: &str) => "{name}出了{play}", "{name} played {play}";
    leading(name: &str) => "轮到{name}先出", "{name} to lead";
    holds(name: &str, cards: usize) => "{name}剩 {cards} 张", "{name}: {cards} left";
    points(points: &str) => "{points} 分", "{points} pts";
}

/// Puts a space wherever Chinese meets a Latin letter or a digit.
fn spaced(text: &str) -> String {
    let is_han = |c: char| ('一'..='龥').contains(&c);
    let mut spaced = String::new();
    for c in text.chars() {
        let meets = |last: char| {
            is_han(last) && c.is_ascii_alphanumeric()
                || (last.is_ascii_alphanumeric() || last == '%') && is_han(c)
        };
        spaced.extend(spaced.ends_with(meets).then_some(' '));
        spaced.push(c);
    }
    spaced
}

impl Words {
    fn game(self) -> words::Text {
        words::Text(self.0)
    }

    /// A turn within a sentence.
    pub fn turn(self, turn: Turn) -> String {
        let [open, close] = self.0.pick(["", ""], ["“", "”"]);
        [open, &self.game().turn(turn), close].concat()
    }

    /// The same as something done: 出对 5.
    fn doing(self, turn: Turn) -> String {
        [if turn.is_some() { self.0.pick("出", "") } else { "" }, &self.turn(turn)].concat()
    }

    fn plays(self, plays: impl IntoIterator<Item = Play>) -> String {
        let names: Vec<_> = plays.into_iter().map(|play| self.turn(Some(play))).collect();
        names.join(self.0.pick("和", " and "))
    }

    /// An opponent, within a sentence.
    fn opponent(self, role: Role, tricks: &Tricks) -> &'static str {
        match role {
            Role::Landlord => self.0.pick("地主", "the landlord"),
            _ if tricks.seats() == Seats::TWO => self.0.pick("农民", "the farmer"),
            Role::FirstFarmer => self.0.pick("下家", "the next seat"),
            Role::LastFarmer => self.0.pick("上家", "the previous seat"),
        }
    }

    /// What `seat` is to `viewer`.
    pub fn who(self, seat: Seat, viewer: Seat, tricks: &Tricks) -> &'static str {
        let landlord = tricks.landlord();
        match seat {
            _ if seat == viewer => self.0.pick("你", "You"),
            _ if seat == landlord => self.0.pick("地主", "Landlord"),
            _ if viewer != landlord => self.0.pick("队友", "Partner"),
            _ if tricks.seats() == Seats::TWO => self.0.pick("农民", "Farmer"),
            _ if seat == tricks.seats().next(viewer) => self.0.pick("下家", "Next seat"),
            _ => self.0.pick("上家", "Previous seat"),
        }
    }

    /// The turn after `step` events, as `viewer` would say it: 你的第 1 手. `None` if it is no turn of the card play.
    pub fn step(self, record: &Record, step: usize, viewer: Seat) -> Option<String> {
        let game = record.game_after(step);
        let tricks = game.tricks().filter(|tricks| tricks.winner().is_none())?;
        let number = 1 + game.history().len() / tricks.seats().count();
        Some(Text(self.0).nth_turn(self.who(tricks.turn(), viewer, tricks), number))
    }

    /// What the seat in turn faces, and how many cards the others hold.
    pub fn situation(self, tricks: &Tricks, viewer: Seat) -> [String; 2] {
        let (text, who) = (Text(self.0), |seat| self.who(seat, viewer, tricks));
        let facing = match tricks.last_play() {
            Some((seat, play)) => spaced(&text.facing(who(seat), &self.turn(Some(play)))),
            None => text.leading(who(tricks.turn())),
        };
        let held =
            tricks.seats().others(tricks.turn()).map(|seat| text.holds(who(seat), tricks.cards_left(seat)));
        [facing, held.collect::<Vec<_>>().join(" · ")]
    }

    /// A mean score, with its sign unless it is nothing.
    pub fn points(self, tenths: i32) -> String {
        let sign = ["−", "", "+"][(tenths.signum() + 1) as usize];
        Text(self.0).points(&format!("{sign}{}.{}", tenths.abs() / 10, tenths.abs() % 10))
    }

    pub fn grade(self, grade: Grade) -> &'static str {
        match grade {
            Grade::Best => self.0.pick("最佳", "Best"),
            Grade::Good => self.0.pick("不错", "Good"),
            Grade::Doubtful => self.0.pick("欠妥", "Doubtful"),
            Grade::Mistake => self.0.pick("失误", "Mistake"),
            Grade::Blunder => self.0.pick("败着", "Blunder"),
        }
    }

    pub fn theme(self, theme: Theme) -> &'static str {
        match theme {
            Theme::Planning => self.0.pick("理牌", "Planning a hand"),
            Theme::Bidding => self.0.pick("叫牌", "Bidding"),
            Theme::Control => self.0.pick("留大牌", "Keeping control"),
            Theme::Passing => self.0.pick("该出就出", "When not to pass"),
            Theme::Counting => self.0.pick("记大牌", "Counting cards"),
            Theme::Guarding => self.0.pick("顶牌与防守", "Guarding"),
            Theme::Partner => self.0.pick("配合队友", "Helping a partner"),
            Theme::Bombs => self.0.pick("炸弹时机", "When to bomb"),
            Theme::Judgement => self.0.pick("局面判断", "Judgement"),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn chinese_is_set_apart_from_cards_and_figures() {
        assert_eq!(super::spaced("别拆三个 2，出K就有60%的胜率"), "别拆三个 2，出 K 就有 60% 的胜率");
    }
}
