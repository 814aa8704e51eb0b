use super::Reason::*;
use super::*;
use crate::core::doudizhu::cards;

/// The view after `history`, in which `-` passes. Seat 0 is the landlord and took `bottom`.
fn view(hand: &str, bottom: &str, history: &str) -> PlayView {
    let history = history.split_whitespace().map(|turn| turn.parse().ok()).collect();
    PlayView::new(cards(hand), cards(bottom), history).unwrap()
}

fn all(view: &PlayView, better: &str, worse: &str) -> Vec<Reason> {
    let [better, worse] = [better, worse].map(|turn| turn.parse().ok());
    assert!(view.options().contains(&better) && view.options().contains(&worse));
    Reason::all(view, better, worse)
}

fn first(view: &PlayView, better: &str, worse: &str) -> Option<Reason> {
    all(view, better, worse).into_iter().next()
}

fn hint(view: &PlayView, advised: &str) -> Option<Reason> {
    Reason::for_hint(view, advised.parse().ok())
}

/// The landlord plays 18 cards unopposed.
const LONG_RUN: &str = "334455667788 - - 99TTJJ - -";

#[test]
fn a_broken_straight_or_bomb_is_named() {
    let view = view("345679999JJJKKAA2", "QQQ", "4");
    assert_eq!(first(&view, "2", "5"), Some(KeepsWhole(vec![cards("34567")])));
    assert_eq!(first(&view, "-", "9"), Some(KeepsWhole(vec![cards("9999")])));
    assert_eq!(first(&view, "2", "9999"), Some(KeepsBomb(cards("9999"))));
}

#[test]
fn a_longer_straight_is_seen_to_break_pairs() {
    let view = view("3344667789TJQQAA222R", "334", "");
    assert_eq!(first(&view, "89TJQ", "6789TJQ"), Some(KeepsWhole(vec![cards("77"), cards("66")])));
}

#[test]
fn one_bomb_is_not_praised_by_a_word_against_another() {
    let view = view("3333456789TJQKKKK", "QQQ", "2");
    assert!(all(&view, "3333", "KKKK").iter().all(|fact| !matches!(fact, KeepsBomb(_) | Bombs)));
}

#[test]
fn a_joker_never_goes_for_free() {
    let view = view("33445566789TJQKAB", "QQ2", "2");
    assert!(!all(&view, "B", "-").contains(&Shorter));
}

#[test]
fn a_hint_to_pass_names_what_a_reply_would_cost() {
    let view = view("33445566789TJQKA2", "QQ2", "777");
    assert_eq!(hint(&view, "-"), None, "a forced pass needs no reason");
    let view = self::view("3344556677889TJBR", "QQ2", "22");
    assert_eq!(hint(&view, "-"), Some(KeepsBomb(Play::ROCKET)));
}

#[test]
fn going_out_comes_before_all_else() {
    assert_eq!(first(&view("22", "345", LONG_RUN), "22", "2"), Some(GoesOut));
}

#[test]
fn the_landlords_last_card_is_blocked() {
    let view = view("33445566778899TK2", "345", &format!("{LONG_RUN} Q"));
    assert_eq!(first(&view, "2", "-"), Some(Stops(Role::Landlord, 1)));
    let view = self::view("33445566778899TK", "345", &format!("{LONG_RUN} Q 2 - -"));
    assert_eq!(first(&view, "33", "K"), Some(Blocks(Role::Landlord, 1)));
    assert_eq!(first(&view, "K", "T"), Some(Blocks(Role::Landlord, 1)));
    assert_eq!(hint(&view, "33"), Some(Blocks(Role::Landlord, 1)));
}

#[test]
fn overtaking_the_partner_is_never_a_feed() {
    let late = view("3456789TJQKAA222B", "QQ2", "3 K - - 334455667788 - - 999");
    assert_eq!(first(&late, "-", "222"), Some(SparesPartner));
    assert!(all(&late, "222", "-").iter().all(|fact| !matches!(fact, FeedsPartner(_))));
}

#[test]
fn of_several_facts_the_one_that_tells_good_turns_from_bad_is_given() {
    let view = view("345679999JJJKKAA2", "QQQ", "4");
    let deciding = |chances: [(&str, u8); 4]| {
        let options =
            chances.map(|(turn, percent)| Priced { turn: turn.parse().ok(), percent, among_experts: 0.5 });
        Reason::deciding(&view, [options[0], options[3]], &options, None)
    };
    // An ace breaks a pair and is a big card. The king only breaks a pair, and the 2 is only big.
    assert!(matches!(deciding([("-", 60), ("2", 60), ("K", 40), ("A", 40)]), Some(KeepsWhole(_))));
    assert!(matches!(deciding([("-", 60), ("K", 60), ("2", 30), ("A", 40)]), Some(KeepsControl(_))));
}
