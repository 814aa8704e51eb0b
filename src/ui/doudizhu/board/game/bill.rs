//! How a score came about, item by item.

use yew::AttrValue;

use super::text::Text;
use crate::core::doudizhu::{Kind, Seat, Settlement};

/// A name and its figure.
pub type Item = (String, String);

/// How the player's score came about.
pub struct Bill {
    /// The stake, and each thing that multiplied it.
    pub items: Vec<Item>,
    pub total: Item,
    /// The total after each item.
    pub running: Vec<i64>,
    /// A partner's doubling, which is no part of the player's account.
    pub partner: Option<Item>,
}

impl Bill {
    pub fn of(settlement: &Settlement, own: Seat, name: impl Fn(Seat) -> AttrValue, text: Text) -> Self {
        let (words, multipliers) = (text.words(), settlement.multipliers);
        let landlord = settlement.landlord;
        let times = |factor: i64| format!("×{factor}");
        let doublers = landlord.others().into_iter().filter(|&farmer| multipliers.doubling[farmer] > 1);
        let (counted, partner): (Vec<_>, Vec<_>) =
            doublers.partition(|&farmer| own == landlord || own == farmer);

        let mut factors = vec![
            (text.grabs(multipliers.grabs), 1 << multipliers.grabs),
            (words.show_hand().to_owned(), multipliers.shown.into()),
            (text.bombs(multipliers.bombs), multipliers.bombs_factor),
            (words.kind(Kind::Rocket).to_owned(), multipliers.rocket_factor),
        ];
        factors.extend(multipliers.spring.map(|spring| (words.spring(spring).to_owned(), 2)));
        let doubling = multipliers.doubling.map(i64::from);
        factors.extend(counted.iter().map(|&farmer| (text.doubled_by(&name(farmer)), doubling[farmer])));
        factors.extend((!counted.is_empty()).then(|| (text.redoubled().to_owned(), doubling[landlord])));
        let mut items = vec![(words.stake().to_owned(), multipliers.bid.to_string())];
        // A landlord has two accounts, which both start at 1. The total caps what each farmer doubled apart.
        let mut running = vec![if own == landlord { 2 } else { 1 }];
        for (name, factor) in factors.into_iter().filter(|&(_, factor)| factor > 1) {
            items.push((name, times(factor)));
            running.push((running[running.len() - 1] * factor).min(multipliers.of(own)));
        }

        let [first, second] = own.others().map(|farmer| multipliers.of(farmer));
        let total = if own == landlord {
            text.both_accounts(first, second)
        } else {
            text.your_multiplier().to_owned()
        };
        let partner =
            partner.first().map(|&farmer| (text.doubled_apart(&name(farmer)), times(multipliers.of(farmer))));
        Self { items, total: (total, times(multipliers.of(own))), running, partner }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::Record;
    use crate::ui::kit::language::Language;

    /// A bid of 3, a bomb, the rocket and 反春. Seat 1 doubled, and seat 0, the landlord, redoubled.
    const GAME: &str = "AQIAQEBAQKSpqampqf1VBZOBkIFAMDEyc4CANHWAgAcLDxMVGBwgJChsVQb6aw";

    fn bill(seat: usize) -> String {
        let (settlement, own) =
            (Record::from_code(GAME).unwrap().game().settlement().unwrap(), Seat::ALL[seat]);
        let text = Text(Language::Chinese);
        let Bill { items, total, partner, .. } =
            Bill::of(&settlement, own, |seat| text.words().seated(seat, own).into(), text);
        items
            .into_iter()
            .chain([total])
            .chain(partner)
            .map(|(name, value)| name + " " + &value + "; ")
            .collect()
    }

    #[test]
    fn the_total_climbs_with_each_item() {
        let settlement = Record::from_code(GAME).unwrap().game().settlement().unwrap();
        let running = |own| Bill::of(&settlement, own, |_| "".into(), Text(Language::Chinese)).running;
        assert_eq!(
            Seat::ALL.map(running),
            [&[2, 4, 8, 16, 32, 40][..], &[1, 2, 4, 8, 16, 32], &[1, 2, 4, 8]]
        );
    }

    #[test]
    fn each_seat_sees_the_multipliers_of_its_own_account() {
        let shared = "底分 3; 炸弹 1 个 ×2; 王炸 ×2; 反春 ×2;";
        assert_eq!(bill(0), format!("{shared} 狐小妹加倍 ×2; 地主再加倍 ×2; 两家合计 32 + 8 ×40; "));
        assert_eq!(bill(1), format!("{shared} 你加倍 ×2; 地主再加倍 ×2; 你的倍数 ×32; "));
        assert_eq!(bill(2), format!("{shared} 你的倍数 ×8; 狐小妹加倍，另计 ×32; "));
    }
}
