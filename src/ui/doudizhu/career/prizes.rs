//! The felts, card backs and outfits, and what unlocks each. `static/styles/career/looks.css` draws them.

use std::rc::Rc;

use super::Achievement;
use super::rank::first_at;
use super::words::Text;
use crate::core::doudizhu::career::{Feat, Title};
use crate::core::doudizhu::player::{History, Played};

/// One of the [`looks`](crate::core::doudizhu::player::Persona::looks).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prize {
    /// The felt, the card back or the outfit.
    pub kind: usize,
    /// From 0, which everyone has.
    pub look: usize,
}

#[derive(Clone, Copy)]
enum Price {
    Free,
    /// By its index.
    Title(usize),
    Earned(Achievement),
}

const PRIZES: [[(&str, &str, Price); 4]; 3] = [
    [
        ("翠绿桌布", "Jade felt", Price::Free),
        ("靛蓝桌布", "Indigo felt", Price::Earned(Achievement::Feat(Feat::LandlordWin))),
        ("绛红桌布", "Crimson felt", Price::Title(3)),
        ("紫檀桌布", "Plum felt", Price::Title(8)),
    ],
    [
        ("铜钱牌背", "Coin back", Price::Free),
        ("青花牌背", "Porcelain back", Price::Earned(Achievement::Feat(Feat::Rocket))),
        ("竹影牌背", "Bamboo back", Price::Earned(Achievement::MatchWin)),
        ("金冠牌背", "Crown back", Price::Earned(Achievement::KnockoutWin)),
    ],
    [
        ("便装", "Everyday", Price::Free),
        ("红围巾", "Red scarf", Price::Earned(Achievement::Streak(5))),
        ("小墨镜", "Shades", Price::Title(6)),
        ("大金链", "Gold chain", Price::Earned(Achievement::LadderTop)),
    ],
];

impl Prize {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..12).map(|number| Self { kind: number / 4, look: number % 4 })
    }

    /// The game that unlocked it, unless it needs none.
    pub fn earned_by(self, history: &History) -> Option<Rc<Played>> {
        match PRIZES[self.kind][self.look].2 {
            Price::Free => None,
            Price::Title(index) => first_at(history, Title::all().nth(index)?),
            Price::Earned(achievement) => achievement.earned_by(history),
        }
    }

    pub fn is_unlocked(self, history: &History) -> bool {
        self.look == 0 || self.earned_by(history).is_some()
    }

    pub fn name(self, text: Text) -> &'static str {
        let (chinese, english, _) = PRIZES[self.kind][self.look];
        text.0.pick(chinese, english)
    }

    /// What it takes.
    pub fn terms(self, text: Text) -> Option<String> {
        match PRIZES[self.kind][self.look].2 {
            Price::Free => None,
            Price::Title(index) => Some(text.reach(text.title(Title::all().nth(index)?))),
            Price::Earned(achievement) => Some(text.achievement(achievement).1.to_owned()),
        }
    }
}
