//! Every `--format`, and the plain readers faced with those layouts.

use paizhuo::core::check::{Exercise, Ruled};
use paizhuo::core::doudizhu::judge;
use paizhuo::core::{fishing, missiles, polynomial};

use super::{answer, notice, refusal};

fn args(command: &str) -> Vec<&str> {
    let (lab, format) = command.split_once(' ').unwrap();
    vec![lab, "--format", format]
}

const EXAMPLES: [(&str, &str, &str); 28] = [
    ("missiles oj2945", "8\n300 207 155 300 299 170 158 65", "6"),
    ("missiles hdu1257", "2\n929 4\n3 1\n2 3", "1\n3"),
    (
        "missiles poj1887",
        "929\n4\n-1\n4 5\n-1\n-1",
        "Test #1:\n  maximum possible interceptions: 2\n\nTest #2:\n  maximum possible interceptions: 1",
    ),
    ("poly pat1002", "2 1 2.4 0 3.2\n2 2 1.5 1 0.5", "3 2 1.5 1 2.9 0 3.2"),
    ("poly pat1002", "1 9 1.9\n1 9 -1.9", "0"),
    ("poly pat1009", "2 1 2.4 0 3.2\n2 2 1.5 1 0.5", "3 3 3.6 2 6.0 1 1.6"),
    ("poly patb1010", "3 4 -5 2 6 1 -2 0", "12 3 -10 1 6 0"),
    ("poly patb1010", "-4 0", "0 0"),
    ("poly wengkai", "2 3\n1 -2\n0 4\n1 1\n0 5", "3x2-x+9"),
    ("poly wengkai", "0 1\n0 -1", "0"),
    ("poly yan", "(3x+2x^5-1.5x^7)+(4-2x^5)", "3,-1.5,7,3,1,4,0"),
    ("poly yan", "(x^-2+x)-(x+x^-2)", "0"),
    ("poly yan", "(1+x)-(1+x^2)=(x-x^2)", "2,-1,2,1,1"),
    ("poly yan", "(x+1)*(x-1)", "2,1,2,-1,0"),
    ("poly yan", "-2*x×(x^-1+1)=?", "2,-2,1,-2,0"),
    ("poly yan", "(x+1)+3*x", "2,4,1,1,0"),
    ("poly pta-l2018", "3 3 2 1 -1 0 5\n2 1 1 0 1", "3 2 2.0 1 -2.0 0 1.0\n1 0 4.0"),
    ("poly pta-l2018", "2 2 1 0 -1\n2 1 1 0 1", "2 1 1.0 0 -1.0\n0 0 0.0"),
    ("poly pta-l2018", "4 4 1 2 -3 1 -1 0 -1\n3 2 3 1 -2 0 1", "3 2 0.3 1 0.2 0 -1.0\n1 1 -3.1"),
    ("poly pta-l2018", "1 1 1\n1 2 3", "0 0 0.0\n1 1 1.0"),
    ("judge plain", "QQ\nKK", "上一手牌型：对子\n当前牌型：对子\n当前手牌可以压过上一手。"),
    ("fishing lamache", "96J5A898QA\n6278A7Q973", "2J9A7QA6Q6889977"),
    ("fishing lamache", "X23\n4X5", "X24X"),
    ("fishing lamache", "KAA\nAKA", "-1"),
    (
        "fishing aha",
        "2 4 1 2 5 6\n3 1 3 5 6 4",
        "小哼win\n小哼当前手中的牌是 5 6 2 3 1 4 6 5\n桌上的牌是 2 1 3 4",
    ),
    ("judge huawei088", "5 5 5 5-joker JOKER", "joker JOKER"),
    ("judge huawei088", "JOKER-joker\n10 J Q K A-3 4 5 6 7", "JOKER\n10 J Q K A"),
    ("judge huawei088", "2 2-K K K", "ERROR"),
];

#[test]
fn each_format_prints_what_its_judge_asks_for_however_the_input_was_saved() {
    for (command, input, output) in EXAMPLES {
        let wide = |c| if ('!'..='@').contains(&c) { char::from_u32(c as u32 + 0xFEE0).unwrap() } else { c };
        let pasted =
            format!("\u{FEFF}输入样例：\r\n\r\n{}\r\n输出样例：\r\n{output}", input.replace('\n', " \r\n"));
        for input in [input.to_owned(), pasted, input.chars().map(wide).collect()] {
            assert_eq!(answer(&args(command), &input), output, "{command}: {input:?}");
        }
    }
}

#[test]
fn a_broken_input_is_refused_with_its_cause() {
    for (command, input, cause) in [
        ("missiles oj2945", "3\n1 2", "the count is 3, but 2"),
        ("missiles hdu1257", "1 5\n3 1 2", "line 2, column 1: the count is 3, but 2"),
        ("missiles hdu1257", "-2 1 2", "starts with its count"),
        ("missiles poj1887", "5 -1 4 3", "column 6: the case that starts here has no -1"),
        ("missiles poj1887", "5 -1 -1 4", "more follows"),
        ("poly pat1002", "2 1 2.4\n", "says 2 terms"),
        ("poly patb1010", "3 4 5", "\"5\" has no partner"),
        ("poly wengkai", "1 1\n0 1\n2 2", "line 3, column 1: the polynomial that starts here"),
        ("poly yan", "(x+1)*(x-1)*(x)", "expected (A)+(B)"),
        ("fishing lamache", "X23\n4Z5", "line 2, column 2"),
        ("fishing aha", "1 2\n3 4", "six cards a hand"),
        ("judge huawei088", "3 3", "two plays with a -"),
    ] {
        let found = refusal(&args(command), input);
        assert!(found.contains(cause), "{command}: {found}");
    }
}

#[test]
fn a_plain_reader_names_the_format_that_fits() {
    for (lab, input, format) in [
        ("missiles", "50\n40\n40\n60\n10\n-1\n7\n9\n-1\n-1", "poj1887"),
        ("missiles", "4 50 40 60 10\n3 7 8 9", "hdu1257"),
        ("missiles", "2\n50 40\n3\n7 8 9", "hdu1257"),
        ("poly", "2 3 2.0 1 5.0\n1 3 4.0", "pat1002"),
        ("poly", "2 1 2.4 0 3.2\n2 2 1.5 1 0.5", "pat1009"),
        ("poly", "2 3 -4 1 9 0", "patb1010"),
        ("poly", "4 2\n1 1\n0 0\n4 -1\n0 0", "wengkai"),
        ("poly", "(3x+2x^5)+(4-2x^5)", "yan"),
        ("fishing", "X23\n4X5", "lamache"),
        ("judge", "5 5 5 5-joker JOKER", "huawei088"),
    ] {
        let found = refusal(&[lab], input);
        assert!(found.contains(&format!("--format {format}")), "{input:?}: {found}");
    }
}

#[test]
fn layouts_without_a_format_are_read_rightly() {
    let long = "1 2 3 4 5 6 7 8 9 1 2 3 4 5";
    for (lab, input, clean) in [
        ("poly", "2 2\n4 3 1 1\n5 3 2 0", "4x^3+x\n5x^3+2"),
        ("poly", "1 1\n4 1\n5 3", "4x\n5x^3"),
        ("poly", "2 3 5 1 0 0\n4 2 1 0 0 0", "2x^3+5x\n4x^2+1"),
        ("poly", "0 0\nx", "0\nx"),
        ("poly", "1. x+1\n2. x-1", "x+1\nx-1"),
        ("poly", "多项式\n（1）x+1\n（2）x-1", "x+1\nx-1"),
        ("fishing", "1. 2 4 1\n2. 3 1 3", "2 4 1\n3 1 3"),
        ("judge", "1) 3 3\n2) 4 4", "3 3\n4 4"),
        ("fishing", "3 3\n1 2 3\n4 1 5", "1 2 3\n4 1 5"),
        ("fishing", "3\n1 2 3\n4 1 5", "1 2 3\n4 1 5"),
        ("fishing", "4\n1 2 3 4\n4\n5 6 1 2", "1 2 3 4\n5 6 1 2"),
        ("fishing", &format!("14 2\n{long}\n4 1"), &format!("{long}\n4 1")),
        ("judge", "5 5 5 5\njoker JOKER", "5 5 5 5\nSJ BJ"),
    ] {
        assert_eq!(answer(&[lab], input), answer(&[lab], clean), "{input:?}");
    }
    assert!(refusal(&["fishing"], "3 3\n1 2 3\n4 1 5 6 7").contains("have 3 and 5 cards"));
    assert!(refusal(&["judge"], "XX 3\n4 4\n5 5").contains("line 1, column 1"));
    assert!(notice(&["judge"], "Round 3\n4 4\n5 5").contains("line 1 was skipped"));
    assert!(refusal(&["judge"], "3 3 X\n4 4\n5 5").contains("line 1, column 5"));
}

/// The tests are made from data, and students run `paizhuo` on their text.
fn tests_read_back<E: Exercise>(solve: impl Fn(E, &str) -> String) {
    for &(format, name, _) in E::NAMED {
        for test in format.tests(7, 60) {
            let input = format.write(&test.case);
            assert!(solve(format, &input) == format.key(&test.case).text, "{name}: {input:.200}");
        }
    }
}

#[test]
fn every_test_reads_back_to_its_own_answer() {
    tests_read_back(|format: missiles::Format, input| {
        let cases =
            missiles::Stated { format: Some(format), count: None }.read(input, 100_000).expect(input).0;
        format.output(cases.iter().map(|heights| missiles::Method::BinarySearch.solve(&heights.values)))
    });
    tests_read_back(|format: polynomial::Format, input| {
        format.read(input).expect(input).output().unwrap().to_string()
    });
    tests_read_back(|Ruled { format, .. }, input| {
        format.output(&fishing::Ending::of(&format.read(input).expect(input), 10_000)) + "\n"
    });
    tests_read_back(|format: judge::Format, input| {
        format.answer(input, &format.read(input).expect(input)[0])
    });
}
