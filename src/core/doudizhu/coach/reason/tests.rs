use std::collections::HashMap;

use super::Reason::*;
use super::*;
use crate::core::doudizhu::bot::fewest_plays;
use crate::core::doudizhu::cards;

/// The view after `history`, in which `-` passes. Seat 0 is the landlord and took `bottom`.
fn view(hand: &str, bottom: &str, history: &str) -> PlayView {
    let history = history.split_whitespace().map(|turn| turn.parse().ok()).collect();
    PlayView::new(cards(hand), cards(bottom), history).unwrap()
}

fn between(view: &PlayView, better: &str, played: &str) -> Option<Reason> {
    let [better, played] = [better, played].map(|turn| turn.parse().ok());
    assert!(view.options().contains(&better) && view.options().contains(&played));
    Reason::between(view, better, played)
}

fn hint(view: &PlayView, advised: &str) -> Option<Reason> {
    Reason::for_hint(view, advised.parse().ok())
}

/// The landlord plays 18 cards unopposed.
const LONG_RUN: &str = "334455667788 - - 99TTJJ - -";

#[test]
fn a_broken_straight_or_bomb_is_named() {
    let view = view("345679999JJJKKAA2", "QQQ", "4");
    assert_eq!(between(&view, "2", "5"), Some(KeepsWhole(cards("34567"))));
    assert_eq!(between(&view, "-", "9"), Some(KeepsWhole(cards("9999"))));
    assert_eq!(between(&view, "2", "9999"), Some(KeepsBomb(cards("9999"))));
    assert_eq!(between(&view, "5", "6"), Some(LowFirst(cards::<Play>("5").rank())));
}

#[test]
fn a_hint_to_pass_names_the_group_that_every_reply_breaks() {
    let view = view("33445566789TJQKA2", "QQ2", "777");
    assert_eq!(hint(&view, "-"), None, "a forced pass needs no reason");
    let view = self::view("3344556677889TJBR", "QQ2", "2");
    assert_eq!(hint(&view, "-"), Some(KeepsBomb(Play::ROCKET)));
}

#[test]
fn going_out_comes_before_all_else() {
    let pair = view("22", "345", LONG_RUN);
    assert_eq!(between(&pair, "22", "2"), Some(GoesOut(cards("22"))));
    let view = view("3R", "345", "334455667788 - - 99TTJJ - -");
    assert_eq!(between(&view, "R", "3"), Some(OnlyBombsBeat(cards("R"))), "bombs are still out");
}

#[test]
fn the_landlords_last_card_is_blocked() {
    let view = view("33445566778899TK2", "345", &format!("{LONG_RUN} Q"));
    assert_eq!(between(&view, "2", "-"), Some(Stops(Role::Landlord, 1)));
    let view = self::view("33445566778899TK", "345", &format!("{LONG_RUN} Q 2 - -"));
    assert_eq!(between(&view, "33", "K"), Some(Blocks(Role::Landlord, 1)));
    assert_eq!(between(&view, "K", "T"), Some(Blocks(Role::Landlord, 1)));
    assert_eq!(hint(&view, "33"), Some(Blocks(Role::Landlord, 1)));
    assert_eq!(hint(&view, "K"), None, "other leads block better");
}

#[test]
fn the_partner_is_let_through() {
    let early = view("3456789TJQKAA222B", "QQ2", "3 K");
    assert_eq!(between(&early, "-", "2"), Some(SparesPartner));
    let late = view("3456789TJQKAA222B", "QQ2", "3 K - - 334455667788 - - 999");
    assert_eq!(between(&late, "-", "222"), Some(HelpsPartner(1)));
}

#[test]
fn plays_are_counted_exactly() {
    for (hand, fewest) in [("", 0), ("3334", 1), ("3455667789", 2), ("33344456BR", 2), ("3579J2", 6)] {
        assert_eq!(fewest_plays(cards(hand), &mut HashMap::new()), fewest, "{hand}");
    }
}
