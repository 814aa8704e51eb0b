//! The laws of polynomials, the linked list against the array, and text in both directions.

use paizhuo::core::polynomial::list::{Action, List, Operation};
use paizhuo::core::polynomial::{
    self, Coefficient, MAX_TERMS, Notation, Polynomial, Precision, Refusal, Term, read_number,
};
use paizhuo::core::random::{Random, below, seeded};

/// Unsorted terms with fractions, zeros, long coefficients, and repeated and negative exponents.
fn terms(rng: &mut Random) -> Vec<Term> {
    let count = below(rng, 7);
    let mut between = |low: i64, high: i64| low + below(rng, (high - low + 1) as usize) as i64;
    let mut term = |_| {
        let scale = Coefficient::from(10).pow([0, 0, 0, -3, 40][between(0, 4) as usize]);
        Term::new(
            Coefficient::from(between(-3, 3)) / Coefficient::from(between(1, 3)) * scale,
            between(-3, 4),
        )
    };
    (0..count).map(&mut term).collect()
}

fn triples() -> impl Iterator<Item = [Polynomial; 3]> {
    let mut rng = seeded(5);
    (0..400).map(move |_| std::array::from_fn(|_| Polynomial::new(terms(&mut rng)).unwrap()))
}

fn parse(text: &str) -> Polynomial {
    let [typed] = polynomial::read(text).unwrap_or_else(|misread| panic!("{text:?}: {misread:?}"));
    typed.polynomial
}

fn times(a: &Polynomial, b: &Polynomial) -> Polynomial {
    a.times(b).unwrap()
}

#[test]
fn ring_laws_hold() {
    let (zero, one) = (Polynomial::default(), parse("1"));
    for [a, b, c] in triples() {
        assert_eq!(&a + &b, &b + &a);
        assert_eq!(&(&a + &b) + &c, &a + &(&b + &c));
        assert_eq!([&a + &zero, times(&a, &one), &(&a - &b) + &b], [a.clone(), a.clone(), a.clone()]);
        assert_eq!(&a + &(&zero - &a), zero);
        assert_eq!(times(&a, &b), times(&b, &a));
        assert_eq!(times(&times(&a, &b), &c), times(&a, &times(&b, &c)));
        assert_eq!(times(&a, &(&b + &c)), &times(&a, &b) + &times(&a, &c));
    }
}

#[test]
fn a_product_is_the_sum_of_every_pair() {
    for [a, b, _] in triples() {
        let pairs = a.terms().iter().flat_map(|s| {
            b.terms().iter().map(|t| Term::new(&s.coefficient * &t.coefficient, s.exponent + t.exponent))
        });
        assert_eq!(times(&a, &b), Polynomial::new(pairs.collect()).unwrap());
    }
}

#[test]
fn derivatives_follow_the_product_rule() {
    let derive = |polynomial: &Polynomial| polynomial.derivative().unwrap();
    assert_eq!(derive(&parse("3x^4 - x + 5 + 2x^-2")), parse("12x^3 - 1 - 4x^-3"));
    for [a, b, _] in triples() {
        assert_eq!(derive(&times(&a, &b)), &times(&derive(&a), &b) + &times(&a, &derive(&b)));
    }
    assert_eq!(parse("x^-9223372036854775808").derivative(), Err(Refusal::ExponentOverflow));
}

#[test]
fn a_value_is_the_sum_of_its_terms() {
    for ([a, ..], x) in triples().zip(["1", "-1", "2", "-2/3", "0.1"].into_iter().cycle()) {
        let x = read_number(x).unwrap();
        let values: Vec<_> =
            a.terms().iter().map(|term| &term.coefficient * x.pow(term.exponent as isize)).collect();
        let exact = values.iter().fold(Coefficient::ZERO, |sum, value| sum + value);
        assert_eq!(a.value_at(&x).as_ref(), Ok(&exact));
        let scale: f64 = values.iter().map(|value| value.to_f64_fast().abs()).sum();
        assert!((a.approximate(x.to_f64_fast()) - exact.to_f64_fast()).abs() <= scale * 1e-12);
    }
}

#[test]
fn a_huge_degree_is_answered_or_refused_but_never_expanded() {
    let huge = parse("x^1000000000 + 1");
    let value = |x: i32| huge.value_at(&x.into());
    assert_eq!(
        [0, 1, -1, 2].map(value),
        [Ok(1.into()), Ok(2.into()), Ok(2.into()), Err(Refusal::NumberTooLong)]
    );
    assert_eq!(times(&huge, &huge), parse("x^2000000000 + 2x^1000000000 + 1"));
    assert_eq!([0.0, 0.5, -1.0].map(|x| huge.approximate(x)), [1.0, 1.0, 2.0]);
    assert!(huge.approximate(2.0).is_nan() && parse("1/x").approximate(0.0).is_nan());
    assert_eq!(parse("1/x").value_at(&0.into()), Err(Refusal::DivisionByZero));
}

#[test]
fn printing_then_parsing_returns_the_same_polynomial() {
    for polynomial in triples().flatten() {
        for notation in [Notation::Text, Notation::Latex, Notation::Pairs] {
            let text = polynomial.display(notation, Precision::Exact).to_string();
            assert_eq!(parse(&text), polynomial, "{text}");
        }
    }
}

#[test]
fn each_notation_has_its_usual_look() {
    let print =
        |notation| parse("1/3x^10 - x + 1/2 - 1/1024/x").display(notation, Precision::Exact).to_string();
    assert_eq!(print(Notation::Text), "(1/3)x^10 - x + 0.5 - (1/1024)x^-1");
    assert_eq!(print(Notation::Latex), "\\frac{1}{3}x^{10} - x + 0.5 - \\frac{1}{1024}x^{-1}");
    assert_eq!(print(Notation::Pairs), "4 1/3 10 -1 1 0.5 0 -1/1024 -1");
}

#[test]
fn the_list_agrees_with_the_array() {
    let mut rng = seeded(6);
    for [a, b, _] in triples() {
        let (mut sum, mut difference, mut inserted) = (List::from(&a), List::from(&a), List::from(&a));
        let unsorted = terms(&mut rng);
        sum.add(List::from(&b));
        difference.subtract(List::from(&b));
        inserted.insert(&unsorted);
        assert!(sum.terms().eq((&a + &b).terms()));
        assert!(difference.terms().eq((&a - &b).terms()));
        assert!(inserted.terms().eq((&a + &Polynomial::new(unsorted).unwrap()).terms()));
    }
}

#[test]
fn the_steps_show_nodes_linked_merged_and_unlinked() {
    use Action::{Advance, Finish, Higher, Like, Link, Lower, Merge, Start, Unlink};
    let steps = Operation::Add.steps(parse("3x^4 - 2x^2 + 5").terms(), parse("x^3 + 2x^2").terms());
    let seen: Vec<_> = steps
        .iter()
        .map(|step| (step.action, step.passed, step.list.iter().map(|node| node.id).collect()))
        .collect();
    let (before, linked, after) = (vec![0, 1, 2], vec![0, 3, 1, 2], vec![0, 3, 2]);
    let expected: [(_, _, Vec<u32>); _] = [
        (Start, 0, before.clone()),
        (Higher, 0, before.clone()),
        (Advance, 1, before.clone()),
        (Lower, 1, before),
        (Link, 2, linked.clone()),
        (Like, 2, linked.clone()),
        (Merge, 2, linked),
        (Unlink, 2, after.clone()),
        (Finish, 0, after),
    ];
    assert_eq!(seen, expected);
    assert_eq!(steps[6].list[2].term.coefficient.digits, "0");
}

#[test]
fn a_list_of_a_million_nodes_can_be_dropped() {
    let long =
        Polynomial::new((0..MAX_TERMS as i64).map(|exponent| Term::new(1, exponent)).collect()).unwrap();
    let list = List::from(&long);
    assert_eq!(list.terms().count(), MAX_TERMS);
    drop(list);
}
