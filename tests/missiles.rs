//! Every method and every proof, held against brute force.

mod common;

use paizhuo::core::lab::Shape as _;
use paizhuo::core::missiles::{
    self, Action, Answers, Cause, Count, Format, Height, Method, Proof, Question, Recipe, Shape, Skim, Stated,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// Short lists with many ties.
fn short() -> impl Strategy<Value = Vec<Height>> {
    (2..9_i64).prop_flat_map(|ceiling| vec(0..ceiling, 0..10))
}

fn generated() -> impl Strategy<Value = Vec<Height>> {
    (select(Shape::NAMED), 1..700_u32, any::<u32>())
        .prop_map(|((shape, _), count, seed)| Recipe { shape, count, seed }.heights())
}

/// Tries every subset for the first answer and every assignment for the second, as the problem states them.
fn brute_force(heights: &[Height]) -> Answers {
    fn fewest(heights: &[Height], systems: &[Height]) -> usize {
        let Some((&height, rest)) = heights.split_first() else { return systems.len() };
        let usable =
            (0..=systems.len()).filter(|&system| systems.get(system).is_none_or(|&last| last >= height));
        let after = |system: usize| {
            [&systems[..system], &[height], systems.get(system + 1..).unwrap_or(&[])].concat()
        };
        usable.map(|system| fewest(rest, &after(system))).min().unwrap()
    }
    let subsets = (0..1_u32 << heights.len()).map(|mask| {
        (0..heights.len()).filter(|at| mask >> at & 1 == 1).map(|at| heights[at]).collect::<Vec<_>>()
    });
    let most_stopped =
        subsets.filter(|run| run.is_sorted_by(|a, b| a >= b)).map(|run| run.len()).max().unwrap();
    Answers { most_stopped, fewest_systems: fewest(heights, &[]) }
}

proptest! {
    #![proptest_config(common::cases(600))]

    #[test]
    fn every_method_agrees_with_brute_force_on_what_it_claims(heights in short()) {
        let right = brute_force(&heights);
        for method in [Method::Enumeration, Method::DynamicProgramming, Method::BinarySearch] {
            assert_eq!(method.solve(&heights), right, "{method:?}");
        }
        let greedy = Method::Greedy.solve(&heights);
        assert_eq!(greedy.fewest_systems, right.fewest_systems);
        assert!(greedy.most_stopped <= right.most_stopped);
    }

    #[test]
    fn every_proof_is_valid(heights in prop_oneof![10 => short(), 1 => generated()]) {
        let proof = Proof::new(&heights);
        let is_run = |missiles: &[u32], follows: fn(Height, Height) -> bool| {
            missiles.is_sorted_by(|&a, &b| a < b && follows(heights[a as usize], heights[b as usize]))
        };
        assert_eq!(proof.answers(), Method::DynamicProgramming.solve(&heights));
        assert!(is_run(&proof.interception, |a, b| a >= b));
        assert!(is_run(&proof.rising, |a, b| a < b));
        assert_eq!(proof.loads().iter().sum::<u32>() as usize, heights.len());
        for system in 0..proof.rising.len() as u32 {
            assert!(is_run(&proof.stopped_by(system), |a, b| a >= b));
        }
    }

    #[test]
    fn the_steps_end_in_the_answer(heights in short(), method in select(&Method::ALL)) {
        let Answers { most_stopped, fewest_systems } = method.solve(&heights);
        let last = |question| method.steps(question, &heights).pop().unwrap().action;
        assert_eq!(last(Question::MostStopped), Action::Answer(most_stopped));
        assert_eq!(last(Question::FewestSystems), Action::Answer(fewest_systems));
    }
}

/// Clean numbers, often under their count, and then whatever people type.
fn skimmable() -> impl Strategy<Value = String> {
    const TYPED: &[&str] = &[
        "3",
        "-1",
        "0",
        "2.5",
        "1e3",
        "0.10000000000000009",
        "1e-12",
        "2147483648",
        "1,200",
        "389,5",
        "４",
        "x",
        "n=",
        "heights:",
        "2.",
        "3)",
        "\"",
        "-",
        "+",
        ",",
        ";",
        "// 7",
        "输出样例：",
        "\u{FEFF}",
        "[]",
        " ",
        " ",
        "\n",
        "\n",
        "\r",
    ];
    let number = prop_oneof![20 => -1..6, 1 => select(&[i32::MIN, i32::MAX, 100])];
    const BLANKS: &[&[&str]] = &[&[" "], &["\n"], &[" ", " ", "\t ", "\n", "\r\n", "\r", " \n\n "]];
    let clean = select(BLANKS).prop_flat_map(move |blanks| vec((number.clone(), select(blanks)), 0..12));
    let start =
        (select(&["", "", "", "\r\n ", "Title\n"]), select(&[None, Some(" "), Some("\n")]), 0..3_usize);
    (start, clean, vec(select(TYPED), 0..5)).prop_map(|((top, counted, more), clean, typed)| {
        let count = counted.map(|blank| format!("{}{blank}", clean.len() + more)).unwrap_or_default();
        let clean: String = clean.iter().map(|(number, blank)| format!("{number}{blank}")).collect();
        [top, &count, &clean, &typed.concat()].concat()
    })
}

proptest! {
    #![proptest_config(common::cases(20_000))]

    #[test]
    fn the_fast_reader_gives_the_forgiving_ones_answers_and_faults(
        text in skimmable(),
        count in select(&[None, None, Some(Count::First), Some(Count::None)]),
        format in select(&[None, None, None, Some(Format::Plain)]),
        limit in select(&[5, 100, 100, 100]),
        chunk in select(&[1, 4, 13, 1000]),
    ) {
        let stated = Stated { format, count };
        let mut input = text.as_bytes();
        let (skim, start) = Skim::read(&mut input, limit, chunk).unwrap();
        let rest = String::from_utf8([&start[..], input].concat()).unwrap();
        let forgiving = missiles::read(&text, stated, limit)
            .map(|(heights, layout)| (Method::DynamicProgramming.solve(&heights.values), layout));
        assert_eq!(skim.solve(&rest, stated, limit), forgiving, "{text:?}");
    }
}

#[test]
fn the_fast_reader_keeps_none_of_a_clean_text() {
    let text = format!("3000\r\n{}7", "5 -2\t9\n".repeat(1000).strip_suffix("9\n").unwrap());
    let (skim, rest) = Skim::read(text.as_bytes(), 3001, 64).unwrap();
    assert_eq!(rest, b"3000\n0");
    assert_eq!(
        skim.solve("3000\n0", Stated::default(), 3001).unwrap().0,
        Answers { most_stopped: 1001, fewest_systems: 3 }
    );
}

#[test]
fn greedy_can_fall_short_of_the_longest_interception() {
    assert_eq!(Method::Greedy.solve(&[1, 9, 8, 1]), Answers { most_stopped: 2, fewest_systems: 2 });
    assert_eq!(brute_force(&[1, 9, 8, 1]).most_stopped, 3);
}

#[test]
fn comparisons_on_the_worst_input_follow_their_formulas() {
    let heights = Recipe { shape: Method::WORST_INPUT, count: 64, seed: 0 }.heights();
    let [enumeration, dynamic, greedy, binary] = Method::ALL.map(|method| method.comparisons(&heights));
    assert_eq!([enumeration, dynamic, greedy], [64 * 63 + 65 * 64 * 63 / 6, 64 * 63, 64 * 63 / 2]);
    assert!((64 * 4..64 * 7).contains(&binary));
}

#[test]
fn heights_read_back_from_their_line() {
    let (heights, _) = missiles::read("10 -0.5 1.25e2 0 7.125", Stated::default(), 10).unwrap();
    assert_eq!(heights.line(), "10 -0.5 125 0 7.125");
}

#[test]
fn the_limit_counts_heights_but_not_their_count() {
    assert!(missiles::read("3\n1 2 3", Stated::default(), 3).is_ok());
    for text in ["1 2 3 4", "1 2 3 4 5 oops"] {
        assert_eq!(
            missiles::read(text, Stated::default(), 3).unwrap_err().cause,
            Cause::TooMany { limit: 3 }
        );
    }
}
