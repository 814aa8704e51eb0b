//! `paizhuo fishing`.

use super::{answer, refusal};

const TEXTBOOK: &str = "小哈win\n小哈当前手中的牌是：1 6 5 2 3 4 1\n桌上的牌是：3 4 5 6 2";

#[track_caller]
fn play(input: &str) -> String {
    answer(&["fishing"], input)
}

#[test]
fn reads_the_textbook_deal_however_it_is_laid_out() {
    for input in [
        "2 4 1 2 5 6\n3 1 3 5 6 4\n",
        "2 4 1 2 5 6 3 1 3 5 6 4",
        "2 4 1 2\n5 6 3 1\n3 5 6 4",
        "2，4，1，2，5，6\r\n\r\n3，1，3，5，6，4\r\n",
        "\u{FEFF}２、４、１、２、５、６。\r３　１　３　５　６　４。",
        "[2, 4, 1, 2, 5, 6]\n[3, 1, 3, 5, 6, 4]",
        "[[2,4,1,2,5,6],[3,1,3,5,6,4]]",
        "小猫钓鱼\n小哼：2 4 1 2 5 6\n小哈：3 1 3 5 6 4",
        "小哈：3 1 3 5 6 4\n小哼：2 4 1 2 5 6",
        "Player 1: 2\t4\t1\t2\t5\t6\nPlayer 2: 3;1;3;5;6;4",
        "小哼,2,4,1,2,5,6\n小哈,3,1,3,5,6,4",
        "q1 = {2,4,1,2,5,6};\nq2 = {3,1,3,5,6,4};",
    ] {
        assert_eq!(play(input), TEXTBOOK, "{input:?}");
    }
}

#[test]
fn plays_unequal_hands() {
    let expected = "小哈win\n小哈当前手中的牌是：4 5 6\n桌上的牌是：1 3 2";
    assert_eq!(play("1 2\n3 4 5 6\n"), expected);
    for input in [
        "[1, 2] [3, 4, 5, 6]",
        "小哼：\n1 2\n小哈：\n3 4 5 6",
        "小猫钓鱼\n小哈\n3 4\n5 6\n小哼\n1 2",
        "Player 1:\n1 2\nPlayer 2:\n3 4 5 6",
        "A:\n1 2\nB:\n3 4 5 6",
        "小哼：1 2\n小哈：3 4\n5 6",
    ] {
        assert_eq!(play(input), expected, "{input:?}");
    }
}

#[test]
fn an_empty_queue_loses_at_once() {
    assert_eq!(play("5\n5\n"), "小哈win\n小哈当前手中的牌是：5\n桌上的牌是：5");
    assert_eq!(play("5 6\n7\n"), "小哼win\n小哼当前手中的牌是：6\n桌上的牌是：5 7");
}

#[test]
fn prints_cards_as_they_were_typed_and_matches_them_by_rank() {
    assert_eq!(play("10jQ\nk t 13 a"), play("10 J Q\nK 10 13 A"));
    assert_eq!(play("a 2\n1 j"), "小哈win\n小哈当前手中的牌是：J 1 A\n桌上的牌是：2");
}

#[test]
fn an_endless_deal_is_a_draw() {
    assert_eq!(play("1 1 1\n1 2 1\n"), "平局\n循环起点：出牌 0 次后\n循环周期：10 次出牌");
}

#[test]
fn a_game_past_the_limit_is_undecided() {
    let textbook = "2 4 1 2 5 6\n3 1 3 5 6 4";
    assert!(answer(&["fishing", "--max-plays", "48"], textbook).starts_with("未决\n已达到 48 次"));
    assert_eq!(answer(&["fishing", "--max-plays", "49"], textbook), TEXTBOOK);
}

#[test]
fn refusals_name_the_place_and_the_cause() {
    let too_many = format!("1 2\n{}", "3 ".repeat(1001));
    for (input, message) in [
        ("2 4 ?\n3 1 3\n", "line 1, column 5: \"?\" is not a card"),
        ("2 4\n3 14", "line 2, column 3: \"14\" is not a card"),
        ("2 0\n3 1", "\"0\" is not a card"),
        ("2 -4\n3 1", "\"-4\" is not a card"),
        ("2 1.5\n3 1", "\"1.5\" is not a card"),
        ("joker\n3 1", "line 1, column 1: \"joker\" is not a card"),
        ("241256\n313564", "put spaces between cards"),
        ("", "the first hand (小哼) is empty"),
        ("[1, 2]\n[]", "the second hand (小哈) is empty"),
        ("小哼：\n小哈：1 2", "the first hand (小哼) is empty"),
        ("小哼：1 2", "the second hand (小哈) is empty"),
        ("1 2 3", "odd number of cards (3)"),
        (&too_many, "line 2, column 2001: the second hand (小哈) is over the limit of 1000 cards"),
        (&"1 ".repeat(40_000), "over the limit of 65536 bytes"),
    ] {
        let refusal = refusal(&["fishing"], input);
        assert!(refusal.contains(message), "{refusal}");
    }
}
