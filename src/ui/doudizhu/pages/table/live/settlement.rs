//! The end of a game: who won what, why, and the cards left over.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::core::doudizhu::{Kind, Seat, Settlement};
use crate::ui::doudizhu::board::{Effect, side_tag, use_keys};
use crate::ui::doudizhu::coach;
use crate::ui::doudizhu::pages::table::text::{Text, use_text};
use crate::ui::doudizhu::store::link::Link;
use crate::ui::doudizhu::store::sitting::{Purpose, Sitting};
use crate::ui::kit::cards::fan;
use crate::ui::kit::update::UpdateOffer;
use crate::ui::kit::widgets::{Button, Look};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sitting: Sitting,
    pub settlement: Settlement,
    pub onagain: Callback<()>,
    pub onleave: Callback<()>,
}

#[component]
pub fn SettlementSheet(props: &Props) -> Html {
    let text = use_text();
    let Props { sitting, settlement, onagain, onleave } = props;
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| drop(node.cast::<HtmlElement>().map(|sheet| sheet.focus())));
    use_keys(Callback::from({
        let onagain = onagain.clone();
        move |key: String| (key == "ENTER").then(|| onagain.emit(())).is_some()
    }));
    let won = settlement.won(sitting.seat);
    let (title, winners) = (
        if won { text.won() } else { text.lost() },
        if settlement.landlord_won() { text.landlord_wins() } else { text.farmers_win() },
    );
    let bill = Bill::of(sitting, settlement, text);
    let line = |(name, value): Item, class: &'static str| html! { <div {class}><dt>{ name }</dt><dd>{ value }</dd></div> };
    let reviewed = Link {
        level: sitting.level,
        reviewing: true,
        ..Link::new(sitting.game().record().code(), sitting.seat)
    };
    let practice = matches!(sitting.purpose, Purpose::Practice { .. });
    html! {
        <div class={classes!("settlement", won.then_some("settlement-won"))}>
            <section ref={node} class="settlement-sheet paper" role="dialog" aria-label={title} tabindex="-1">
                <div class="settlement-head">
                    <h2>{ title }</h2>
                    <p>{ winners }{ practice.then(|| text.unscored()) }</p>
                </div>
                <ul class="settlement-players">
                    { for (0..3).map(|turns| player(sitting, settlement, sitting.seat.after(turns), text)) }
                </ul>
                <dl class="settlement-items">
                    { for bill.items.into_iter().map(|item| line(item, "")) }
                    { line(bill.total, "settlement-total") }
                    { bill.partner.map(|item| line(item, "")) }
                </dl>
                <div class="settlement-buttons">
                    <Button label={text.to_lobby()} onclick={onleave.reform(|_| ())} />
                    <a class={Look::Secondary.class()} href={reviewed.href()}>{ coach::Text(text.0).title() }</a>
                    <Button label={text.again()} look={Look::Primary} onclick={onagain.reform(|_| ())} />
                </div>
                <UpdateOffer />
            </section>
            { won.then(|| Effect::Fortune.view(text.words())) }
        </div>
    }
}

fn player(sitting: &Sitting, settlement: &Settlement, seat: Seat, text: Text) -> Html {
    let (words, player) = (text.words(), sitting.scene().players[seat.index()]);
    let left: Vec<_> = sitting.game().cards(seat).iter().rev().collect();
    let score = settlement.scores()[seat];
    html! {
        <li>
            { player.figure().view() }
            <span class="settlement-who">
                <b>{ words.name(player.place) }</b>
                { player.side.map(|side| side_tag(side, words)) }
            </span>
            <span class="settlement-cards">
                if left.is_empty() {
                    <small>{ text.went_out() }</small>
                } else {
                    { fan(&left, words.cards()) }
                }
            </span>
            <span class="settlement-score">
                <b class={classes!((score > 0).then_some("settlement-gain"))}>{ format!("{score:+}") }</b>
                { player.score.map(|total| html! { <small>{ text.total(total) }</small> }) }
            </span>
        </li>
    }
}

/// A name and its figure.
type Item = (String, String);

/// How the player's score came about.
struct Bill {
    /// The stake, and each thing that multiplied it.
    items: Vec<Item>,
    total: Item,
    /// A partner's doubling, which is no part of the player's account.
    partner: Option<Item>,
}

impl Bill {
    fn of(sitting: &Sitting, settlement: &Settlement, text: Text) -> Self {
        let (words, multipliers) = (text.words(), settlement.multipliers);
        let (own, landlord) = (sitting.seat, settlement.landlord);
        let times = |factor: i64| format!("×{factor}");
        let name = |seat| words.name(sitting.place(seat));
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
        factors.extend(counted.iter().map(|&farmer| (text.doubled_by(name(farmer)), doubling[farmer])));
        factors.extend((!counted.is_empty()).then(|| (text.redoubled().to_owned(), doubling[landlord])));
        let mut items = vec![(words.stake().to_owned(), multipliers.bid.to_string())];
        let raising = factors.into_iter().filter(|&(_, factor)| factor > 1);
        items.extend(raising.map(|(name, factor)| (name, times(factor))));

        let [first, second] = own.others().map(|farmer| multipliers.of(farmer));
        let total = if own == landlord {
            text.both_accounts(first, second)
        } else {
            text.your_multiplier().to_owned()
        };
        let partner =
            partner.first().map(|&farmer| (text.doubled_apart(name(farmer)), times(multipliers.of(farmer))));
        Self { items, total: (total, times(multipliers.of(own))), partner }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::Record;
    use crate::core::doudizhu::bot::Level;
    use crate::ui::kit::language::Language;

    /// A bid of 3, a bomb, the rocket and 反春. Seat 1 doubled, and seat 0, the landlord, redoubled.
    const GAME: &str = "AQIAQEBAQKSpqampqf1VBZOBkIFAMDEyc4CANHWAgAcLDxMVGBwgJChsVQb6aw";

    fn bill(seat: usize) -> String {
        let record = Record::from_code(GAME).unwrap();
        let sitting = Sitting::practice(&record, record.events().len(), Seat::ALL[seat], Level::Normal);
        let Bill { items, total, partner } =
            Bill::of(&sitting, &sitting.settlement().unwrap(), Text(Language::Chinese));
        items
            .into_iter()
            .chain([total])
            .chain(partner)
            .map(|(name, value)| name + " " + &value + "; ")
            .collect()
    }

    #[test]
    fn each_seat_sees_the_multipliers_of_its_own_account() {
        let shared = "底分 3; 炸弹 1 个 ×2; 王炸 ×2; 反春 ×2;";
        assert_eq!(bill(0), format!("{shared} 狐小妹加倍 ×2; 地主再加倍 ×2; 两家合计 32 + 8 ×40; "));
        assert_eq!(bill(1), format!("{shared} 你加倍 ×2; 地主再加倍 ×2; 你的倍数 ×32; "));
        assert_eq!(bill(2), format!("{shared} 你的倍数 ×8; 熊掌柜加倍，另计 ×32; "));
    }
}
