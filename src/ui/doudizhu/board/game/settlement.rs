//! The end of a game: who won what, why, and the cards left over.

use std::rc::Rc;

use web_sys::HtmlElement;
use yew::prelude::*;

use super::bill::{Bill, Item};
use super::tally::Tally;
use super::text::{Text, use_text};
use crate::core::doudizhu::{BySeat, Seat, Settlement, View};
use crate::ui::doudizhu::board::{Effect, Player, side_tag, use_keys, wild_first};
use crate::ui::kit::cards::wild_fan;

/// What a page adds to the settlement.
#[derive(Clone, Default, PartialEq)]
pub struct Ending {
    /// A few words after the winners' names.
    pub remark: AttrValue,
    /// How many games the player has won in a row, with this one.
    pub streak: usize,
    /// A line or two above the buttons.
    pub extra: Html,
    pub buttons: Html,
    /// The Enter key.
    pub onenter: Callback<()>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: Rc<View>,
    pub settlement: Settlement,
    /// In seat order.
    pub players: Vec<Player>,
    pub names: BySeat<AttrValue>,
    pub watching: bool,
    pub ending: Ending,
}

#[component]
pub fn Sheet(props: &Props) -> Html {
    let text = use_text();
    let Props { view, settlement, names, ending, .. } = props;
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| drop(node.cast::<HtmlElement>().map(|sheet| sheet.focus())));
    let onenter = ending.onenter.clone();
    use_keys(Callback::from(move |key: String| (key == "ENTER").then(|| onenter.emit(())).is_some()));
    let (own, won) = (view.seat(), settlement.won(view.seat()) && !props.watching);
    let winners = if settlement.landlord_won() { text.landlord_wins() } else { text.farmers_win() };
    let handicap =
        Some(view.auction().handicap()).filter(|&cards| cards > 0).map(|cards| text.words().handicap(cards));
    let mut title = if won { text.won() } else { text.lost() };
    let mut bill = Bill::of(settlement, own, |seat| names[seat].clone(), text);
    if props.watching {
        (title, bill.total.0) = (text.game_over(), text.words().multiplier().into());
    }
    let items = bill.items.len();
    let stars = view.seats().from(own).filter(|&seat| settlement.won(seat));
    let line = |(name, value): Item, place: usize| {
        html! { <div ~style={format!("--item:{place}")}><dt>{ name }</dt><dd>{ value }</dd></div> }
    };
    html! {
        <div class={classes!("settlement", won.then_some("settlement-won"), props.watching.then_some("settlement-watched"))} ~style={format!("--item:{items}")}>
            <section ref={node} class="settlement-sheet paper" role="dialog" aria-label={title} tabindex="-1">
                <div class="settlement-head">
                    <div class="settlement-winners">{ for stars.map(|seat| star(props, seat)) }</div>
                    <h2>{ title }</h2>
                    if won && ending.streak > 1 {
                        <b class="settlement-streak">{ text.streak(ending.streak) }</b>
                    }
                    <p>{ winners }{ handicap.map(|handicap| format!(" · {handicap}")) }{ (!ending.remark.is_empty()).then_some(" · ") }{ &ending.remark }</p>
                </div>
                <div class="settlement-body">
                    <ul class="settlement-players">{ for view.seats().from(own).map(|seat| player(props, seat, text)) }</ul>
                    <dl class="settlement-items">
                        { for bill.items.into_iter().enumerate().map(|(place, item)| line(item, place)) }
                        <div class="settlement-total"><dt>{ bill.total.0 }</dt><dd><Tally running={bill.running} /></dd></div>
                        { bill.footnote.filter(|_| !props.watching).map(|item| line(item, items)) }
                    </dl>
                </div>
                <div class="settlement-extra">{ ending.extra.clone() }</div>
                <div class="settlement-buttons">{ ending.buttons.clone() }</div>
            </section>
            { won.then(|| Effect::Fortune.view(text.words())) }
        </div>
    }
}

fn star(props: &Props, seat: Seat) -> Html {
    let own = seat == props.view.seat() && !props.watching;
    html! { <span class={classes!(own.then_some("own-figure"))}>{ props.players[seat.index()].figure().view() }</span> }
}

fn player(props: &Props, seat: Seat, text: Text) -> Html {
    let (words, player, wild) = (text.words(), props.players[seat.index()], props.view.wild());
    let left = wild_first(props.view.cards(seat).unwrap_or_default(), wild);
    let score = props.settlement.scores()[seat];
    html! {
        <li>
            { player.figure().view() }
            <span class="settlement-who">
                <b>{ &props.names[seat] }</b>
                { player.side.map(|side| side_tag(side, words)) }
            </span>
            <span class="settlement-cards">
                if left.is_empty() {
                    <small>{ text.went_out() }</small>
                } else {
                    { wild_fan(&left, wild, words.cards()) }
                }
            </span>
            <span class="settlement-score">
                <b class={classes!((score > 0).then_some("settlement-gain"))}>{ format!("{score:+}") }</b>
                { player.score.map(|total| html! { <small>{ words.total(total) }</small> }) }
            </span>
        </li>
    }
}
