//! Inputs that can be read in two ways, and their neighbours that cannot.

use super::{answer, notice, refusal};

const CLASSIC: &str = "389 207 155 300 299 170 158 65";
const TEXTBOOK: &str = "2 4 1 2 5 6\n3 1 3 5 6 4";

/// The input is refused with both `flags`, and each of them gets another answer.
#[track_caller]
fn assert_doubtful(lab: &str, input: &str, flags: [&str; 2]) {
    let message = refusal(&[lab], input);
    let answers = flags.map(|flag| {
        assert!(message.contains(&format!("pass {flag}")), "{input:?}: {message}");
        answer(&Vec::from_iter([lab].into_iter().chain(flag.split(' '))), input)
    });
    assert_ne!(answers[0], answers[1], "{input:?}");
}

#[test]
fn a_first_number_may_be_a_count_or_a_height() {
    for input in [&format!("8 {CLASSIC}"), "3,1,1,1", "4 9 8\n7 6", "高度\n3\n5\n4\n6", "2 1.5 0.5"] {
        assert_doubtful("missiles", input, ["--count first", "--count none"]);
    }
    assert_eq!(answer(&["missiles", "--format", "plain"], &format!("8 {CLASSIC}")), "6\n3");
    // Both readings have the same answers, but not the same systems.
    assert_eq!(answer(&["missiles"], "3 1 4 2"), "2\n2");
    assert!(refusal(&["missiles", "--show"], "3 1 4 2").contains("--count first"));
}

#[test]
fn a_column_under_a_wrong_count_is_refused() {
    let column = CLASSIC.replace(' ', "\n");
    for top in ["7", "9", "10", "高度\n9"] {
        let message = refusal(&["missiles"], &format!("{top}\n{column}"));
        assert!(message.contains("but 8 heights follow") && message.contains("--count none"), "{message}");
    }
    assert!(refusal(&["missiles"], "4\n1\n1\n1").contains("says 4, but 3"));
    assert!(refusal(&["missiles"], &format!("n = 80\n{column}")).contains("the count is 80, but 8"));
    for (input, output) in [("1", "1\n1"), ("高度\n1\n2\n3", "1\n3"), (&format!("80\n{column}"), "6\n3")] {
        assert_eq!(answer(&["missiles"], input), output, "{input:?}");
    }
}

#[test]
fn a_list_of_heights_may_be_a_judges_cases() {
    for (input, format) in [
        ("2 50 40 3 7 8 9", "--format hdu1257"),
        ("4 50 40 60 10\n3 7 8 9\n0", "--format hdu1257"),
        ("2\n50\n40\n1\n70", "--format hdu1257"),
        ("50 40 -1", "--format poj1887"),
    ] {
        assert_doubtful("missiles", input, [format, "--count none"]);
    }
    assert_eq!(notice(&["missiles"], "1 2 1 2") + &notice(&["missiles"], "4 1 1 1"), "");
}

#[test]
fn missing_heights_are_never_taken_from_another_column() {
    for input in [
        "id,height\n1,\n2,\n3,",
        "序号,高度\n1\n2\n3",
        "time,height\n10,\n20,",
        "time\theight\n10\t\n20\t",
        "height\tid\n\t1\n\t2",
        "height\tid\n389\t1\n\t2",
        "| id | height |\n|---|---|\n| 1 | |\n| 2 | |",
        "id height\n1\n2\n3",
        "序号 高度\n1 389\n2\n3 155",
    ] {
        assert!(refusal(&["missiles"], input).contains("table is incomplete"), "{input:?}");
    }
    for input in [
        "序号,海拔\n1,\n2,\n3,",
        "No.,H\n1\n2\n3",
        "time,altitude\n10,\n20,300",
        "time\taltitude\n10\t\n20\t",
        "序号 海拔\n1\n2\n3",
        "id altitude\n101 389\n102 207",
    ] {
        assert!(refusal(&["missiles"], input).contains("name one of them"), "{input:?}");
    }
    assert_eq!(answer(&["missiles"], "导弹，数据\n2\n389,207"), "2\n1");
    assert!(refusal(&["missiles"], "序号\n1\n2\n3").contains("no heights"));
    assert_eq!(answer(&["missiles"], "拦截导弹，高度如下\n3\n389,207,155"), "3\n1");
    for input in ["Missile height\n389\n207", "拦截导弹，高度\n389\n207", "height\tnote\n389\t\n207\t"]
    {
        assert_eq!(answer(&["missiles"], input), "2\n1", "{input:?}");
    }
}

#[test]
fn hands_may_be_laid_out_in_two_ways() {
    for (input, layout) in [
        ("6 2 4 1 2 5 6\n6 3 1 3 5 6 4", "--layout counted"),
        ("6 2 4 1 2 5 6 6 3 1 3 5 6 4", "--layout counted"),
        ("小哼：6 2 4 1 2 5 6\n小哈：6 3 1 3 5 6 4", "--layout counted"),
        ("小哈：6 3 1 3 5 6 4\n小哼：6 2 4 1 2 5 6", "--layout counted"),
        ("A: 6 2 4 1 2 5 6\nB: 6 3 1 3 5 6 4", "--layout counted"),
        ("小哼\n6\n2 4 1 2 5 6\n小哈\n6\n3 1 3 5 6 4", "--layout counted"),
        ("手牌\n6 2 4 1 2 5 6\n6 3 1 3 5 6 4", "--layout counted"),
        ("张三,李四\n6,6\n2,3\n4,1\n1,3\n2,5\n5,6\n6,4", "--layout counted"),
        ("手牌\n6 6\n2 4 1 2 5 6 3 1 3 5 6 4", "--layout counts-first"),
        ("序号,张三,李四\n1,2,3\n2,4,1\n3,1,3\n4,2,5\n5,5,6\n6,6,4", "--layout columns"),
        ("1 2 3\n2 4 1\n3 1 3\n4 2 5\n5 5 6\n6 6 4", "--layout columns"),
        ("6 6\n2 4 1 2 5 6 3 1 3 5 6 4", "--layout counts-first"),
        ("6\n2 4 1 2 5 6 3 1 3 5 6 4", "--layout counts-first"),
        ("2 3\n4 1\n1 3\n2 5\n5 6\n6 4", "--layout columns"),
        ("Ann,Bob\n2,3\n4,1\n1,3\n2,5\n5,6\n6,4", "--layout columns"),
        ("2 4 1 2 5 6\n3 1 3 5 6 4\n1 2 3 4 5 6\n6 5 4 3 2 1", "--layout first-deal"),
        ("2 4 1 2 5 6\n3 1 3 5 6 4\n1 2 3 4 5 6", "--layout first-deal"),
        ("小哼：2 4 1 2 5 6\n小哈：3 1 3 5 6 4\n\n小哼：1 2\n小哈：3 4", "--layout first-deal"),
        ("[[2,4,1,2,5,6],[3,1,3,5,6,4]]\n[[1,2],[3,4]]", "--layout first-deal"),
    ] {
        assert_doubtful("fishing", input, ["--layout cards", layout]);
        let flags: Vec<_> = ["fishing"].into_iter().chain(layout.split(' ')).collect();
        assert_eq!(answer(&flags, input), answer(&["fishing"], TEXTBOOK), "{input:?}");
    }
    assert_doubtful("fishing", "2 5 6\n3 1 2 4", ["--layout cards", "--layout counted"]);
    for input in ["张三,李四\n2,3\n4,1", "Ann Bob\n2 3\n4 1", "张三,李四\n2,2\n1,3\n4,6\n5,7"] {
        assert_doubtful("fishing", input, ["--layout cards", "--layout columns"]);
    }
    for (input, flags) in [
        ("小哼,小哈\n6,6\n2,3\n4,1\n1,3\n2,5\n5,6\n6,4", ["--layout columns", "--layout counted"]),
        ("6 2 4 1 2 5 6\n6 3 1 3 5 6 4\n2 1 2\n2 3 4", ["--layout first-deal", "--layout first-counted"]),
    ] {
        assert_doubtful("fishing", input, flags);
        let counted: Vec<_> = ["fishing"].into_iter().chain(flags[1].split(' ')).collect();
        assert_eq!(answer(&counted, input), answer(&["fishing"], TEXTBOOK), "{input:?}");
    }
    assert_doubtful("fishing", "KAA\nAKA", ["--layout cards", "--format lamache"]);
}

#[test]
fn hands_that_can_mean_only_one_thing_are_played() {
    let long = "1 2 3 4 5 6 7 8 9 1 2 3 4 5";
    for (input, hands) in [
        ("小哼,小哈\n2,3\n4,1\n1,3\n2,5\n5,6\n6,4", TEXTBOOK),
        ("小哈 小哼\n3 2\n1 4\n3 1\n5 2\n6 5\n4 6", TEXTBOOK),
        ("序号,Player 1,Player 2\n1,2,3\n2,4,1\n3,1,3\n4,2,5\n5,5,6\n6,6,4", TEXTBOOK),
        ("| A | B |\n|---|---|\n| 2 | 3 |\n| 4 | 1 |", "2 4\n3 1"),
        ("甲\t乙\n1\t3\n2\t4\n\t5\n\t6", "1 2\n3 4 5 6"),
        ("q1,q2,note\n1.0,3,ok\n2.0,4,ok\n,5,ok", "1 2\n3 4 5"),
        ("JQ JK\n2 3", "J Q J K\n2 3"),
        ("第一题 手牌\n2 4\n3 1", "2 4\n3 1"),
        ("Kitten fishing\n2 4\n3 1", "2 4\n3 1"),
        ("6\n6\n2 4 1 2 5 6\n3 1 3 5 6 4", TEXTBOOK),
        ("手牌\n6 6\n2 4 1 2 5 6\n3 1 3 5 6 4", TEXTBOOK),
        ("6 6\n小哼：2 4 1 2 5 6\n小哈：3 1 3 5 6 4", TEXTBOOK),
        ("小哼\n2\n小哈\n3 4", "2\n3 4"),
        ("小哼：5 1 2 3 4 6\n小哈：5 2 3 4 1 6", "5 1 2 3 4 6\n5 2 3 4 1 6"),
        ("5 1 2 3 4 6\n5 2 3 4 1 6", "5 1 2 3 4 6\n5 2 3 4 1 6"),
        ("5 5 1 2 3 4 6 2 3 4 1 6", "5 5 1 2 3 4\n6 2 3 4 1 6"),
        ("小哼：K\n小哈：A", "K\nA"),
        ("7，4，3\n3，5，6", "7 4 3\n3 5 6"),
        (&format!("14 {long}\n14 {long}"), &format!("{long}\n{long}")),
    ] {
        assert_eq!(
            answer(&["fishing"], input),
            answer(&["fishing", "--layout", "cards"], hands),
            "{input:?}"
        );
    }
    let aha = ["fishing", "--format", "aha"];
    assert_eq!(answer(&aha, "6 2 4 1 2 5 6\n6 3 1 3 5 6 4"), answer(&aha, TEXTBOOK));
    assert!(refusal(&["fishing"], "A,B\n2,3\n,4\n5,6").contains("line 3, column 1: this row lacks a card"));
    assert!(refusal(&["fishing"], "小哼\n2\n4\n1\n5").contains("(小哈) is empty"));
    assert!(refusal(&["fishing"], "小哼 小哈\n2 3\n4").contains("line 3, column 1: this row lacks a card"));
}

#[test]
fn pairs_may_have_their_exponents_first() {
    for input in [
        "2 1 2 0 3\n2 2 1 1 5",
        "2\n1 2 0 3\n2\n2 1 1 5",
        "2 1 2 0 3 2 2 1 1 5",
        "2 1 5 0 3\n2 2 4 0 1",
        "2 3 2.0 1 5.0\n1 3 4.0",
        "指数,系数\n1\n2,3\n1\n4,5",
    ] {
        assert_doubtful("poly", input, ["--format course", "--format pat1002"]);
    }
    for (input, clean) in [
        ("2\n1 2\n0 3\n2\n2 1\n1 5", "x^2\n2x+x^5"),
        ("2 3 2 1 1\n1 4 5", "3x^2+x\n4x^5"),
        ("2 1 1 3 2\n1 4 5", "x+3x^2\n4x^5"),
    ] {
        assert_eq!(answer(&["poly"], input), answer(&["poly"], clean), "{input:?}");
    }
}

#[test]
fn pairs_without_counts_are_never_read_as_counted() {
    for (input, clean) in [
        ("3 4\n-2 2\n5 0\n0 0\n1 3\n2 2\n-5 0\n0 0", "3x^4-2x^2+5\nx^3+2x^2-5"),
        ("3 4 -2 2 0 0 1 3 0 0", "3x^4-2x^2\nx^3"),
        ("0 0\n-1 3\n0 0", "0\n-x^3"),
    ] {
        assert_eq!(answer(&["poly"], input), answer(&["poly"], clean), "{input:?}");
    }
    assert_doubtful("poly", "5 2\n3 1\n0 0\n2 1\n0 0", ["--format course", "--format wengkai"]);
    for input in [
        "3 4 4 0\n1 3 6 1 6 0",
        "3 4 4 0 -1 -1\n1 3 6 1 6 0 -1 -1",
        "2 2\n5 0\n-1 -1\n4 1\n-1 -1",
        "1 2\n3 1\n4 5",
        "2 3 4\n2 1 1 2 2",
    ] {
        assert!(refusal(&["poly"], input).contains("counts seem to be missing or wrong"), "{input:?}");
    }
    assert_eq!(answer(&["poly", "--format", "course"], "1 2\n3 1\n4 5"), answer(&["poly"], "2x^3\n4x^5"));
}
