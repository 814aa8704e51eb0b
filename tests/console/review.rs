//! `paizhuo review`, and the engine's `analyse`.

use serde_json::Value;

use super::{answer, refusal};

/// The player could go out at their last turn, and leads a 4 instead.
const GAME: &str = "手牌：2222 小王 大王 4 5 6 7 8 9 10 J Q K A\n地主：下家\n底牌：A A A\n下家：3333\n下家：AAA\n下家：444555666777\n我：2222\n我：大王 小王\n我：4\n下家：8\n";

#[test]
fn a_game_is_reviewed_in_words_and_as_json() {
    assert!(answer(&["review", "--chinese"], GAME).contains("顺子 4–A 一出就赢了"));
    let report: Value = serde_json::from_str(&answer(&["review", "--json"], GAME)).unwrap();
    let verdict = &report["points"][0]["verdict"];
    assert_eq!((&verdict["grade"], &verdict["options"][0][1]), (&"blunder".into(), &100.into()));
}

#[test]
fn a_hand_gets_its_bid_and_open_hands_their_proof() {
    assert!(answer(&["review"], "hand: 2222 SJ BJ 456789TJQKA").starts_with("Call landlord"));
    let solved = answer(&["review", "--json"], "mode: two players; hand: 33A; next has: K2");
    assert_eq!(solved, r#"{"winning":["33"]}"#);
}

#[test]
fn a_fault_is_refused_with_its_entry_and_its_cause() {
    assert!(refusal(&["review"], &GAME.replace("我：4\n", "我：3\n")).contains("(3): the hand has no 3"));
    assert!(refusal(&["review"], &"P\n".repeat(40_000)).contains("65536 bytes"));
}

#[test]
fn the_engine_ranks_up_to_five_turns() {
    let request = r#"{"op":"analyse","seed":3,"hand":"33456799TJQKAA22B","bottom":"89K","history":["4"]}"#;
    let reply: Value = serde_json::from_str(&answer(&["engine"], request)).unwrap();
    let wins: Vec<_> =
        reply["options"].as_array().unwrap().iter().map(|it| it["win"].as_f64().unwrap()).collect();
    assert!(wins.len() == 5 && wins.is_sorted_by(|a, b| a >= b) && wins[0] < 1.0, "{reply}");
}
