//! How a score came about, item by item.

use yew::AttrValue;

use super::text::Text;
use crate::core::doudizhu::{Kind, Seat, Seats, Settlement};

/// A name and its figure.
pub type Item = (String, String);

/// How the player's score came about.
pub struct Bill {
    /// The stake, and each thing that multiplied it.
    pub items: Vec<Item>,
    pub total: Item,
    /// The total after each item.
    pub running: Vec<i64>,
    /// What the landlord won from each farmer, or a partner's doubling, which is no part of the player's account.
    pub footnote: Option<Item>,
}

impl Bill {
    pub fn of(settlement: &Settlement, own: Seat, name: impl Fn(Seat) -> AttrValue, text: Text) -> Self {
        let (words, multipliers) = (text.words(), settlement.multipliers);
        let landlord = settlement.landlord;
        let times = |factor: i64| format!("×{factor}");
        let rules = multipliers.rules;
        let farmers = rules.seats().others(landlord);
        // The farmers whose accounts are the player's.
        let accounts: Vec<_> = farmers.clone().filter(|&farmer| own == landlord || own == farmer).collect();
        let doublers = farmers.filter(|&farmer| multipliers.doubling[farmer] > 1);
        let (counted, partner): (Vec<_>, Vec<_>) = doublers.partition(|&farmer| accounts.contains(&farmer));

        let mut factors = vec![
            (text.grabs(multipliers.grabs), 1 << multipliers.grabs),
            (words.show_hand().to_owned(), multipliers.shown.into()),
            (text.bombs(multipliers.bombs), multipliers.bombs_factor),
            (words.kind(Kind::Rocket).to_owned(), multipliers.rocket_factor),
        ];
        factors.extend(multipliers.spring.map(|spring| (words.spring(spring).to_owned(), 2)));
        let doubling = multipliers.doubling.map(i64::from);
        factors.extend(counted.iter().map(|&farmer| (text.doubled_by(&name(farmer)), doubling[farmer])));
        let by_landlord =
            accounts.iter().map(|&farmer| multipliers.landlord_factor(farmer)).max().unwrap_or(1);
        let call = if rules.everyone_doubles { text.landlord_doubled() } else { text.redoubled() };
        factors.push((call.to_owned(), by_landlord.into()));
        let grabs_in_stake = if rules.seats() == Seats::TWO { multipliers.bid - 1 } else { 0 };
        let stake =
            if grabs_in_stake > 0 { text.grabbed_stake(grabs_in_stake) } else { words.stake().to_owned() };
        let mut items = vec![(stake, multipliers.bid.to_string())];
        // Each account starts at 1. The total limits what each farmer doubled apart.
        let mut running = vec![accounts.len() as i64];
        for (name, factor) in factors.into_iter().filter(|&(_, factor)| factor > 1) {
            items.push((name, times(factor)));
            running.push((running[running.len() - 1] * factor).min(multipliers.of(own)));
        }

        let is_capped = accounts.iter().any(|&farmer| multipliers.of(farmer) < multipliers.uncapped(farmer));
        items.extend(
            rules.cap.factor().filter(|_| is_capped).map(|cap| (text.cap().to_owned(), text.at_most(cap))),
        );

        let account = |farmer| match settlement.scores()[farmer] {
            points @ 0.. => text.lost_to(&name(farmer), points),
            points => text.won_from(&name(farmer), -points),
        };
        let apart = |&farmer| (text.doubled_apart(&name(farmer)), times(multipliers.of(farmer)));
        let (total, footnote) = match accounts[..] {
            [first, second] => (
                text.both_multipliers(),
                Some(([first, second].map(account).join(text.0.pick("，", ", ")), String::new())),
            ),
            _ => (text.your_multiplier(), partner.first().map(apart)),
        };
        Self { items, total: (total.to_owned(), times(multipliers.of(own))), running, footnote }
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
        let Bill { items, total, footnote, .. } =
            Bill::of(&settlement, own, |seat| text.words().seated(seat, own).into(), text);
        items
            .into_iter()
            .chain([total])
            .chain(footnote)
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
        assert_eq!(
            bill(0),
            format!("{shared} 狐小妹加倍 ×2; 地主再加倍 ×2; 总倍数 ×40; 输狐小妹 96，输熊掌柜 24 ; ")
        );
        assert_eq!(bill(1), format!("{shared} 你加倍 ×2; 地主再加倍 ×2; 你的倍数 ×32; "));
        assert_eq!(bill(2), format!("{shared} 你的倍数 ×8; 狐小妹加了倍，单独算 ×32; "));
    }
}
