//! `paizhuo poly`.

use super::{answer, refusal};

const POLY: &[&str] = &["poly"];
const PTA: &[&str] = &["poly", "--format", "pta"];
const COURSE_OUTPUT: &str = "A = 3.00x^4 - 2.00x^2 + 5.00\nB = 1.00x^3 + 2.00x^2 - 5.00\n\
    A+B = 3.00x^4 + 1.00x^3\nA-B = 3.00x^4 - 1.00x^3 - 4.00x^2 + 10.00";

/// How `input` is printed when it is A.
fn printed(input: &str) -> String {
    answer(POLY, &format!("{input}\n0")).lines().next().unwrap().replace("A = ", "")
}

#[test]
fn the_way_the_input_is_written_changes_nothing() {
    for input in [
        "3\n3 4\n-2 2\n5 0\n3\n1 3\n2 2\n-5 0\n",
        "3 3 4 -2 2 5 0 3 1 3 2 2 -5 0",
        "3\n3\n4\n-2\n2\n5\n0\n3\n1\n3\n2\n2\n-5\n0",
        "\u{FEFF}系数,指数\r\n3,\r\n3.0,4\r\n−2,2\r\n5,0\r\n\r\n3,\r\n1,3\r\n2e0,2.0\r\n-5,0\r\n,\r\n",
        "coefficient\texponent\n3\t3\t4\t-2\t2\t5\t0\n3\t1\t3\t2\t2\t-5\t0",
        "[3, 3, 4, -2, 2, 5, 0]\n[3, 1, 3, 2, 2, -5, 0]",
        "[(3, 4), (-2, 2), (5, 0)]\n[[1,3],[2,2],[-5,0]]",
        "3 (3,4) (-2,2) (5,0)\nx^3+2x^2-5",
        "3x^4 - 2x^2 + 5\nx^3+2*x^2-5\n",
        "3x⁴ − 2x² ＋ 5\nX³ + 2X² － ５\n",
        "3*x**4 - 2 * x ** 2 + 5\r\r(x^3 + 2·x^(2) + -5)",
        "$3x^{4} - \\frac{4}{2}x^{2} + 5$\n\\(x^{3} + 2 \\cdot x^{2} - 5\\)",
        "[3x^4 - 2x^2 + 5, x^3 + 2x^2 - 5]",
        "[\"3x^4 - 2x^2 + 5\",\n \"x^3 + 2x^2 - 5\"]",
        "3x^4 - 2x^2 + 5; x^3 + 2x^2 - 5",
        "多项式加减法\n```\nf(x) = 3x^4 - 2x^2 + 5，\ng(x) = x^3 + 2x^2 - 5。\n```",
        "多项式A：\n3 3 4 -2 2 5 0\n多项式B：\n3 1 3 2 2 -5 0",
        "B = x^3 + 2x^2 - 5\nA = 3x^4 - 2x^2 + 5",
        COURSE_OUTPUT,
    ] {
        assert_eq!(answer(POLY, input), COURSE_OUTPUT, "{input:?}");
    }
}

#[test]
fn textbook_inputs_are_sorted_merged_and_exact() {
    assert_eq!(
        answer(POLY, "4\n6 -3\n-1 1\n4.4 2\n-1.2 9\n4\n-6 -3\n5.4 2\n-1 2\n7.8 15\n"),
        "A = -1.20x^9 + 4.40x^2 - 1.00x + 6.00x^-3\nB = 7.80x^15 + 4.40x^2 - 6.00x^-3\n\
         A+B = 7.80x^15 - 1.20x^9 + 8.80x^2 - 1.00x\nA-B = -7.80x^15 - 1.20x^9 - 1.00x + 12.00x^-3"
    );
    assert!(answer(POLY, "2\n0.1 2\n0.2 2\n1\n0.3 2\n").ends_with("A-B = 0"));
    assert_eq!(printed("1 1 -2000000000"), "1.00x^-2000000000");
    assert_eq!(printed("0.1 + 0.2 - 0.3"), "0");
    assert_eq!(printed("[]"), "0");
}

#[test]
fn terms_take_their_usual_meaning() {
    for (input, output) in [
        ("-x", "-1.00x"),
        ("1/3x", "0.33x"),
        ("\\frac12x + \\frac{12}x", "0.50x + 12.00x^-1"),
        ("x/4", "0.25x"),
        ("1/(2x)", "0.50x^-1"),
        ("x^-2 + x⁻³ + x^{-4}", "1.00x^-2 + 1.00x^-3 + 1.00x^-4"),
        ("-2^2 + 1.5e2x", "150.00x - 4.00"),
        ("(-2x)^3", "-8.00x^3"),
        ("1 - 2", "-1.00"),
        ("1/2+1/4", "0.75"),
        ("5", "5.00"),
    ] {
        assert_eq!(printed(input), output, "{input:?}");
    }
}

#[test]
fn lone_numbers_are_constants_only_where_they_cannot_be_counts() {
    assert_eq!(answer(PTA, "5\n-3"), "-15 0\n2 0");
    assert_eq!(answer(PTA, "A = 5.00\nB = 0\nA+B = 5.00\nA-B = 5.00"), "0 0\n5 0");
    assert_eq!(answer(PTA, "0\n1 2 3\n"), "0 0\n2 3");
    assert!(refusal(POLY, "3\n3 4\n").contains("says 3 terms, but the input ends after 1"));
}

#[test]
fn two_decimals_round_the_exact_value_to_even() {
    assert_eq!(printed("0.125x^3 + 0.135x^2 + 2.675x - 0.995"), "0.12x^3 + 0.14x^2 + 2.68x - 1.00");
    assert_eq!(printed("0.001x^2 - 0.005x + 0.0051"), "0.00x^2 - 0.00x + 0.01");
}

#[test]
fn pta_prints_the_product_and_the_sum_exactly() {
    assert_eq!(
        answer(PTA, "4 3 4 -5 2 6 1 -2 0\n3 5 20 -7 4 3 1\n"),
        "15 24 -25 22 30 21 -10 20 -21 8 35 6 -33 5 14 4 -15 3 18 2 -6 1\n5 20 -4 4 -5 2 9 1 -2 0"
    );
    assert_eq!(answer(PTA, "x + 1\nx - 1"), "1 2 -1 0\n2 1");
    assert_eq!(answer(PTA, "1/3x\n0.25"), "1/12 1\n1/3 1 0.25 0");
    assert_eq!(answer(PTA, "2^64x\n-2^64x"), "-340282366920938463463374607431768211456 2\n0 0");
}

#[test]
fn refusals_name_the_place_and_the_cause() {
    for (input, message) in [
        ("3x^\nx", "line 1, column 4: expected an exponent"),
        ("x\n3x +", "line 2, column 5: expected a number or x"),
        ("3x ++ 1\nx", "column 5: expected a number or x"),
        ("3x2\nx", "column 3: expected + or -"),
        ("2y + 1\nx", "\"y\" is not part of a polynomial"),
        ("x^1.5\nx", "must be an integer"),
        ("x^(1/2)\nx", "must be an integer"),
        ("(x+1)(x-1)\nx", "expand"),
        ("(2x + 1\nx", "not closed"),
        ("1/0x\nx", "division by zero"),
        ("1,000x\nx", "column 2"),
        ("1\n2O 1\n0", "line 2, column 1: \"2O\" is not a number"),
        ("-1 2 3\n0", "expected the count"),
        ("1 2 3\n1 2 3 4 5", "line 2, column 7"),
        ("x\nx\nx", "line 3, column 1"),
        ("x + 1", "missing"),
        ("", "missing"),
    ] {
        let found = refusal(POLY, input);
        assert!(found.contains(message), "{input:?}: {found}");
    }
}

#[test]
fn limits_are_refused_by_name() {
    let sparse = |step: usize| (0..9000).map(|k| format!("+x^{}", k * step)).collect::<String>();
    for (input, message) in [
        ("2^1000000000\nx".to_owned(), "10000 digits"),
        ("1 1e1000000000 1\n0".to_owned(), "10000 digits"),
        ("x^9223372036854775808\nx".to_owned(), "64 bits"),
        ("x^9223372036854775807\nx".to_owned(), "A*B: an exponent overflows"),
        ("1000001 1 1".to_owned(), "1000000 terms"),
        (format!("{}x\nx", "(".repeat(100_000)), "brackets"),
        (format!("{}\n{}", sparse(1), sparse(9000)), "a few seconds' work"),
    ] {
        let found = refusal(PTA, &input);
        assert!(found.contains(message), "{found}");
    }
}

#[test]
fn the_courses_other_operations_follow_the_usual_lines() {
    let output =
        answer(&["poly", "--product", "--derivative", "--divide", "--at", "-1.5"], "x^2 + 1\n2x - 2");
    assert_eq!(
        output.lines().skip(4).collect::<Vec<_>>(),
        [
            "A*B = 2.00x^3 - 2.00x^2 + 2.00x - 2.00",
            "A' = 2.00x",
            "B' = 2.00",
            "A/B = 0.50x + 0.50",
            "A%B = 2.00",
            "A(-1.5) = 3.25",
            "B(-1.5) = -5.00",
        ]
    );
    assert!(refusal(&["poly", "--divide"], "x\n0").contains("A/B: division by zero"));
    assert!(refusal(&["poly", "--at", "0"], "x^-1\n1").contains("A(0): division by zero"));
    assert!(refusal(&["poly", "--divide"], "x^1000000000000\nx - 1").contains("over the limit"));
}
