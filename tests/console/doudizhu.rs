//! `judge`, `deal` and `engine`.

use serde_json::{Value, json};

use super::{answer, notice, refusal};

#[test]
fn judge_names_both_kinds_and_the_verdict() {
    let verdict =
        |last, this, can| format!("上一手牌型：{last}\n当前牌型：{this}\n当前手牌{can}压过上一手。");
    for (input, expected) in [
        ("3 4 5 6 7\n10 J Q K A\n", verdict("顺子", "顺子", "可以")),
        ("2 2 2 2\nSJ BJ\n", verdict("炸弹", "王炸", "可以")),
        ("3 3 3 4\n5 5 5 6 6\n", verdict("三带一", "三带二", "不能")),
        ("N\n3\n", verdict("不出", "单牌", "可以")),
        ("3\nN\n", verdict("单牌", "不出", "不能")),
        ("3 4\nSJ BJ\n", verdict("无效牌型", "王炸", "不能")),
    ] {
        assert_eq!(answer(&["judge"], input), expected, "{input}");
    }
}

#[test]
fn judge_reads_cards_as_people_type_them() {
    let clean = answer(&["judge"], "9 10 J Q K\n10 J Q K A\n");
    for input in [
        "\u{FEFF}9,10,j,q,k\r\n\r\n[10, J, Q, K, A]\r\n",
        "９　１０　Ｊ　Ｑ　Ｋ\n10、J、Q、K、A",
        "第三题\n910JQK\nTJQKA\n\n",
    ] {
        assert_eq!(answer(&["judge"], input), clean, "{input}");
    }
}

#[test]
fn judge_refuses_with_the_place_and_the_cause() {
    for (input, cause) in
        [("3\n4 X\n", "\"X\" is not a card"), ("3 3 3 3 3\n4", "only 4 of 3"), ("3\n", "found 1")]
    {
        let message = refusal(&["judge"], input);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn judge_names_both_readings_of_a_doubtful_input() {
    let message = refusal(&["judge"], "2\nRJ\n");
    assert!(message.contains("big joker, write BJ") && message.contains("write J BJ"), "{message}");
    for jokers in ["2222\nBJ RJ", "2222\nRJ BJ"] {
        assert!(refusal(&["judge"], jokers).contains("the small joker and the big joker, write SJ BJ"));
    }
    for ranges in ["3-7\n4-8", "3-7\n45678"] {
        assert!(refusal(&["judge", "--format", "plain"], ranges).contains("a range such as 3-7 is not read"));
    }
    let message = refusal(&["judge"], "3-3\n4-4\n");
    assert!(message.contains("--format plain") && message.contains("--format huawei088"), "{message}");
    assert_eq!(answer(&["judge", "--format", "plain"], "3-3\n4-4"), answer(&["judge"], "33\n44"));
    assert_eq!(answer(&["judge"], "3-4-5-6-7\n4-5-6-7-8"), answer(&["judge"], "34567\n45678"));
}

#[test]
fn judge_names_the_real_cause_beside_its_output() {
    for (input, cause) in [
        ("N\n7777BR", "this play: the cards make no play: both jokers"),
        ("N\n7778889", "each triple takes one card"),
        ("N\n55556666", "four of a kind may not be attached"),
        ("JQKA2\n3333", "the last play: the cards make no play: a run stays within 3 to A"),
        ("34567\n456789", "not as long as"),
        ("KKK3\nKKKK", "one deck cannot hold both plays, which have 7 of K"),
    ] {
        assert!(notice(&["judge"], input).contains(cause), "{input}");
    }
    assert_eq!(notice(&["judge"], "3\n4"), "");
}

#[test]
fn judge_lists_the_readings_of_wild_cards() {
    let input = "4 5 6 7 7\n4 5 6 7 8";
    assert_eq!(
        answer(&["judge", "--wild", "7", "--last-as", "34567"], input),
        "上一手牌型：顺子\n当前牌型：顺子\n当前手牌可以压过上一手。\n上一手读法：顺子 4 5 6 7 8\n\
         上一手读法：顺子 3 4 5 6 7（按此比较）\n当前读法：顺子 4 5 6 7 8（压得过）"
    );
    assert!(answer(&["judge", "--wild", "7"], input).contains("不能压过"));
    assert!(refusal(&["judge", "--wild", "SJ"], input).contains("never a joker"));
    assert!(refusal(&["judge", "--wild", "7", "--last-as", "56789"], input).contains("cannot stand for"));
}

#[test]
fn a_seed_deals_the_same_cards_in_every_release() {
    for pinned in include_str!("../fixtures/deals.txt").split("# ").skip(1) {
        let (command, cards) = pinned.split_once('\n').unwrap();
        assert_eq!(answer(&command.split(' ').collect::<Vec<_>>(), ""), cards.trim_end(), "{command}");
    }
}

fn replies(requests: &[String]) -> Vec<Value> {
    answer(&["engine"], &requests.join("\n")).lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn the_engine_goes_on_after_a_bad_request() {
    let bad = [
        "not json".to_owned(),
        "x".repeat(100_000),
        json!({"op": "moves", "hand": "33333"}).to_string(),
        json!({"op": "moves", "hand": "3", "beat": "34"}).to_string(),
        json!({"op": "play", "level": "master", "hand": "3", "bottom": "345"}).to_string(),
        json!({"op": "play", "level": "god", "hand": "3", "bottom": "345"}).to_string(),
    ];
    let good = json!({"op": "moves", "hand": "33445", "beat": "3"}).to_string();
    for request in bad {
        let replies = replies(&[request, good.clone()]);
        assert!(replies[0]["error"].is_string(), "{replies:?}");
        assert_eq!(replies[1], json!({"moves": ["4", "5"]}));
    }
}

#[test]
fn every_level_answers_with_a_legal_play_that_its_seed_fixes() {
    for level in ["easy", "normal", "expert", "master"] {
        let request = json!({
            "op": "play", "level": level, "seed": 7, "hand": "4456788TTJQKKAA2B", "bottom": "339", "history": ["33"]
        });
        let replies = replies(&[request.to_string(), request.to_string()]);
        assert!(
            ["", "44", "88", "TT", "KK", "AA"].contains(&replies[0]["play"].as_str().unwrap()),
            "{level}"
        );
        assert_eq!(replies[0], replies[1]);
    }
}

#[test]
fn a_guess_shares_out_the_unseen_cards_and_keeps_the_known_ones() {
    // The last farmer guesses at the landlord, who has yet to play the bottom's 9 and big joker.
    let request = json!({"op": "guess", "hand": "4456788TTJQKKAA2B", "bottom": "39R", "history": ["33", ""]});
    let next: Vec<f64> = serde_json::from_value(replies(&[request.to_string()])[0]["next"].clone()).unwrap();
    assert!(next.len() == 15 && (next.iter().sum::<f64>() - 18.0).abs() < 0.01, "{next:?}");
    assert!(next[6] > 1.0 && next[13..] == [0.0, 1.0], "{next:?}");
    assert!(error_for(json!({"op": "guess", "hand": "3", "bottom": "345"})).contains("must hold 20"));
    assert!(
        error_for(json!({"op": "guess", "level": "easy", "hand": "3", "bottom": "345"})).contains("`level`")
    );
}

#[test]
fn with_a_wild_rank_the_engine_names_each_reading() {
    let ask = |request: Value| replies(&[request.to_string()]).remove(0);
    let moves = ask(json!({"op": "moves", "hand": "45677", "wild": "7", "beat": "34567"}));
    assert_eq!(moves, json!({"moves": ["45677=45678"]}));
    let joker = ask(json!({"op": "moves", "hand": "45677", "wild": "B"}));
    assert!(joker["error"].as_str().unwrap().contains("never a joker"), "{joker}");
    let misread = ask(json!({"op": "moves", "hand": "3", "wild": "7", "beat": "45677=56789"}));
    assert_eq!(misread, json!({"error": "45677 cannot stand for 56789"}));
}

fn error_for(request: Value) -> String {
    let reply = replies(&[request.to_string()]).remove(0);
    reply["error"].as_str().unwrap_or_else(|| panic!("{reply}")).to_owned()
}

#[test]
fn a_key_that_the_request_does_not_have_is_an_error() {
    assert!(error_for(json!({"op": "moves", "hand": "33", "Beat": "3"})).contains("`Beat`"));
    assert!(error_for(json!({"op": "solve", "hands": ["33A", "K2"], "beat": "3"})).contains("`beat`"));
}

#[test]
fn with_two_wild_ranks_bombs_grow_long() {
    let request = json!({"op": "moves", "hand": "555577", "wild": "7J", "beat": "6666J=66666"});
    assert_eq!(replies(&[request.to_string()]), [json!({"moves": ["555577=555555"]})]);
    assert!(error_for(json!({"op": "moves", "hand": "3", "wild": "77"})).contains("named twice"));
    let judged = answer(&["judge", "--wild", "7J", "--last-as", "555555"], "555577\n6666J\n");
    assert!(judged.contains("长炸弹 5 5 5 5 5 5（按此比较）") && judged.contains("不能压过"), "{judged}");
    let whole_deck = "3456789TJQKA2".repeat(4);
    assert!(error_for(json!({"op": "moves", "hand": whole_deck, "wild": "7J"})).contains("at most 20 cards"));
}

#[test]
fn with_two_players_the_farmer_goes_out_within_its_handicap() {
    let solve = |handicap| json!({"op": "solve", "hands": ["2", "556"], "turn": 1, "handicap": handicap});
    assert_eq!(
        replies(&[solve(1).to_string(), solve(2).to_string()]),
        [json!({"winning": ["55"]}), json!({"winning": ["5", "6", "55"]})]
    );
    assert!(error_for(json!({"op": "solve", "hands": ["33A", "K2"], "handicap": 1})).contains("has no 3"));
    assert!(error_for(solve(3)).contains("won already"));
    let play = |hand, level| json!({"op": "play", "level": level, "players": 2, "handicap": 2, "hand": hand, "bottom": "AAA", "history": ["KK"]});
    for level in ["easy", "normal", "expert", "master"] {
        let reply = replies(&[play("5566778899TTJJQ22", level).to_string()]).remove(0);
        assert!(["", "22"].contains(&reply["play"].as_str().unwrap()), "{reply}");
    }
    assert_eq!(error_for(play("3566778899TTJJQ22", "easy")), "this game's deck has no 3");
}
