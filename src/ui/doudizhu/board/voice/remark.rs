//! How characters react. It follows from the moves alone, which everyone saw, so it gives no card away.

use super::banter::Banter;
use crate::core::doudizhu::{Action, Kind, Play, Power, Rank};
use crate::ui::doudizhu::board::Character::{self, Fox, Tiger};
use crate::ui::doudizhu::board::{FEW_CARDS, Mood, Place, Player, Scene, Side};
use crate::ui::kit::language::Language;

/// A play of this many cards is worth a word.
const LONG_PLAY: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// On becoming landlord.
    Crowned,
    /// On passing after an opponent's bomb.
    Bombed,
    /// On passing after the partner's bomb or long play.
    Cheer,
    /// On passing after an opponent's long play.
    Impressed,
    /// On passing after an opponent who is nearly out.
    Worried,
    /// On playing over the partner's low lead, and so going out or nearly.
    Thanks,
    Won,
    Lost,
}

impl Remark {
    pub fn words(self, character: Character, language: Language) -> &'static str {
        let (chinese, english) = match (character.voice(), self) {
            (_, Self::Thanks) => return Banter::Fed.words(character, language),
            (Tiger, Self::Crowned) => ("这把看我的", "Leave this one to me!"),
            (Tiger, Self::Bombed) => ("好大的动静", "That was loud!"),
            (Tiger, Self::Cheer) => ("打得好", "That’s the way!"),
            (Tiger, Self::Impressed) => ("一下出这么多", "So many at once!"),
            (Tiger, Self::Worried) => ("要小心了", "Careful now!"),
            (Tiger, Self::Won) => ("痛快，再来", "What a game!"),
            (Tiger, Self::Lost) => ("下一把赢回来", "I’ll win it back!"),
            (Fox, Self::Crowned) => ("那我就不客气啦", "Don’t mind if I do!"),
            (Fox, Self::Bombed) => ("哎呀，吓我一跳", "Oh, you made me jump!"),
            (Fox, Self::Cheer) => ("太棒了，就这么打", "Lovely, keep going!"),
            (Fox, Self::Impressed) => ("你的牌也太顺了吧", "Now you’re showing off!"),
            (Fox, Self::Worried) => ("不好，要跑了", "Don’t let them get away!"),
            (Fox, Self::Won) => ("承让啦", "Better luck next time!"),
            (Fox, Self::Lost) => ("这次算你厉害", "You got me this time!"),
            (_, Self::Crowned) => ("今天我来当家", "My house, my table."),
            (_, Self::Bombed) => ("小心我的茶杯", "Mind my teacup."),
            (_, Self::Cheer) => ("好牌，好牌", "Very fine indeed."),
            (_, Self::Impressed) => ("真是大手笔", "Well, look at that."),
            (_, Self::Worried) => ("别慌，慢慢来", "Steady, no need to panic."),
            (_, Self::Won) => ("和气生财", "Good for business."),
            (_, Self::Lost) => ("喝口茶，再来过", "Some tea, then another game."),
        };
        language.pick(chinese, english)
    }
}

impl Scene {
    /// Who has something to say about the latest move. At most one does, and no pass calls forth the same words twice.
    pub fn remark(&self) -> Option<(Place, Remark)> {
        let latest = self.moves.len().checked_sub(1)?;
        let mut talkers = self.players.iter().filter(|player| player.talkative);
        if self.is_fed(latest) {
            return Some((self.moves[latest].0, Remark::Thanks));
        }
        if self.turn.is_none() {
            let near = self.player(Place::Near).filter(|near| near.side.is_some())?;
            let rival = talkers.find(|player| player.side != near.side)?;
            return Some((rival.place, if rival.mood == Mood::Happy { Remark::Won } else { Remark::Lost }));
        }
        if self.moves.iter().all(|&(_, action)| is_bidding(action)) {
            let landlord = talkers.find(|player| player.side == Some(Side::Landlord))?;
            return Some((landlord.place, Remark::Crowned));
        }
        let remark = self.remark_on_pass(latest)?;
        let is_new = (0..latest).all(|earlier| self.remark_on_pass(earlier) != Some(remark));
        is_new.then_some((self.moves[latest].0, remark))
    }

    /// The face that `player` makes: a bomb startles the other side, and pleases its own.
    pub fn mood(&self, player: &Player) -> Mood {
        match self.moves.last() {
            Some(&(by, Action::Play(_, play))) if player.mood == Mood::Calm && is_bomb(play) => {
                if self.is_ally(player, by) { Mood::Happy } else { Mood::Startled }
            }
            _ => player.mood,
        }
    }

    fn is_ally(&self, player: &Player, place: Place) -> bool {
        self.player(place).is_some_and(|other| other.side == player.side)
    }

    /// Whether the `latest` move is a talker's play, nearly its last, on a low single or pair that its partner led.
    fn is_fed(&self, latest: usize) -> bool {
        let (place, action) = self.moves[latest];
        let Some(lead) = (0..latest).rfind(|&number| self.moves[number].1 != Action::Pass) else {
            return false;
        };
        let (by, led) = self.moves[lead];
        let is_low = |play: Play| {
            matches!(play.kind(), Kind::Single | Kind::Pair) && play.rank().index() < Rank::ACE.index() - 3
        };
        let is_grateful = |talker: &Player| {
            talker.talkative && talker.cards_to_go() <= FEW_CARDS && self.is_ally(talker, by)
        };
        by != place
            && action.play().is_some_and(|play| !is_bomb(play))
            && led.play().is_some_and(is_low)
            && self.opens_round(lead)
            && self.player(place).is_some_and(is_grateful)
    }

    /// What move `number` would call forth, if it is a talker's pass.
    fn remark_on_pass(&self, number: usize) -> Option<Remark> {
        let (place, action) = self.moves[number];
        let talker = self.player(place).filter(|player| player.talkative && action == Action::Pass)?;
        let (before, since) = self.moves.split_at(number);
        let (by, play) = before.iter().rev().find_map(|&(by, action)| Some((by, action.play()?)))?;
        let played_since =
            since.iter().filter(|(place, _)| *place == by).map(|(_, action)| action.cards().len());
        let left = self.player(by)?.cards_to_go() + played_since.sum::<usize>();
        let long = play.cards().len() >= LONG_PLAY;
        match self.is_ally(talker, by) {
            true => (long || is_bomb(play)).then_some(Remark::Cheer),
            false if is_bomb(play) => Some(Remark::Bombed),
            false if left <= FEW_CARDS => Some(Remark::Worried),
            false => long.then_some(Remark::Impressed),
        }
    }
}

fn is_bomb(play: Play) -> bool {
    play.power() > Power::Ordinary
}

fn is_bidding(action: Action) -> bool {
    match action {
        Action::Call(question, _) => !question.is_doubling(),
        _ => action.turn().is_none(),
    }
}
