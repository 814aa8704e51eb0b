//! How reading, sums and differences grow, and products beside SymPy and python-flint.

mod common;

use common::cpu::best_cpu_seconds;
use common::growth::tenfold;
use common::peer::peer;
use common::{Target, report};
use paizhuo::core::polynomial::list::List;
use paizhuo::core::polynomial::{self, Notation, Polynomial, Precision, Recipe, Shape, Term};
use serde::Deserialize;

/// Products are compared by their length and by one term in this many, since Python is slow to list millions.
const SAMPLE_STEP: usize = 17;

/// A peer's best time, the length of its product, and a sample of its terms.
#[derive(Deserialize)]
struct Peer {
    seconds: f64,
    count: usize,
    terms: Vec<(i64, i64)>,
}

fn pair(shape: Shape, count: u32) -> [Polynomial; 2] {
    Recipe { shape, count, seed: 1 }.pair().map(|terms| Polynomial::new(terms).expect("no terms merge"))
}

fn growth() {
    let read = |text: &String| polynomial::read::<1>(text).expect("printed polynomials read back");
    let written = |count| pair(Shape::Sparse, count)[0].display(Notation::Text, Precision::Exact).to_string();
    let unsorted = |count| {
        polynomial::Format::Course.input(
            [&Recipe { shape: Shape::Sparse, count, seed: 1 }.pair()[0], &[]],
            polynomial::Operator::Plus,
        )
    };
    tenfold("Reading written terms", written, read);
    tenfold("Reading unsorted pairs", unsorted, |text: &String| {
        polynomial::read::<2>(text).expect("they read back")
    });
    for shape in [Shape::Sparse, Shape::Dense] {
        tenfold(&format!("A+B, {shape:?}"), |count| pair(shape, count), |[a, b]| a + b);
        tenfold(&format!("A-B, {shape:?}"), |count| pair(shape, count), |[a, b]| a - b);
    }
    for (name, operation) in [("A+B", List::add as fn(&mut List, List)), ("A-B", List::subtract)] {
        let linked = |[a, b]: &[Polynomial; 2]| {
            let mut list = List::from(a);
            operation(&mut list, List::from(b));
            list
        };
        tenfold(&format!("{name}, building both linked lists"), |count| pair(Shape::Sparse, count), linked);
    }
}

fn product(shape: Shape, count: u32, peers: &[(&str, f64)]) {
    let factors = pair(shape, count);
    let multiply = || factors[0].times(&factors[1]).expect("the product is within the limits");
    let rounds = if shape == Shape::Dense { 200 } else { 3 };
    let (ours, product) = (best_cpu_seconds(rounds, multiply), multiply());
    report(&format!("A*B, {shape:?}, {count} terms each, CPU time"), ours * 1e3, "ms", Target::None);
    let lines = factors.each_ref().map(|it| format!("{}\n", it.display(Notation::Pairs, Precision::Exact)));
    let sample: Vec<_> = product.terms().iter().step_by(SAMPLE_STEP).cloned().collect();
    for &(name, target) in peers {
        let args = ["polynomial.py", name, &rounds.to_string(), &SAMPLE_STEP.to_string()];
        let Peer { seconds, count, terms } = peer(&args, &lines.concat());
        let terms = terms.into_iter().map(|(coefficient, exponent)| Term::new(coefficient, exponent));
        assert!(
            count == product.terms().len() && sample.iter().cloned().eq(terms),
            "{name} gives another product"
        );
        report(&format!("  {name}, for the same {count} terms"), seconds * 1e3, "ms", Target::None);
        report("  speed against it", seconds / ours, "times", Target::AtLeast(target));
    }
}

fn main() {
    let flint = ("python-flint", 1.0);
    product(Shape::Sparse, 1_000, &[("sympy", 5.0), flint]);
    product(Shape::Sparse, 3_000, &[flint]);
    product(Shape::Dense, 1_000, &[flint]);
    product(Shape::Dense, 3_000, &[flint]);
    growth();
}
