//! How reading, sums and differences grow, and a sparse product beside SymPy and python-flint.

mod common;

use common::growth::tenfold;
use common::peer::peer;
use common::{Target, best_seconds, report};
use paizhuo::core::polynomial::list::List;
use paizhuo::core::polynomial::{self, Notation, Polynomial, Precision, Recipe, Shape, Term};
use serde::Deserialize;

/// A peer's best time, and the terms of its product.
#[derive(Deserialize)]
struct Peer {
    seconds: f64,
    terms: Vec<(i64, i64)>,
}

fn pair(shape: Shape, count: u32) -> [Polynomial; 2] {
    Recipe { shape, count, seed: 1 }.pair().map(|terms| Polynomial::new(terms).expect("no terms merge"))
}

fn growth() {
    let read = |text: &String| polynomial::read::<1>(text).expect("printed polynomials read back");
    let written = |count| pair(Shape::Sparse, count)[0].display(Notation::Text, Precision::Exact).to_string();
    let unsorted = |count| {
        polynomial::Format::Course
            .input([&Recipe { shape: Shape::Sparse, count, seed: 1 }.pair()[0], &[]], false)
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

fn product() {
    let factors = pair(Shape::Sparse, 1_000);
    let multiply = || factors[0].times(&factors[1]).expect("the product is within the limits");
    let (product, ours) = (multiply(), best_seconds(multiply));
    report("A*B, 1,000 sparse terms each", ours * 1e3, "ms", Target::None);
    let lines = factors.each_ref().map(|it| format!("{}\n", it.display(Notation::Pairs, Precision::Exact)));
    let [sympy, flint] = ["sympy", "python-flint"].map(|name| {
        let Peer { seconds, terms } = peer(&["polynomial.py", name], &lines.concat());
        let terms = terms.into_iter().map(|(coefficient, exponent)| Term::new(coefficient, exponent));
        assert!(Polynomial::new(terms.collect()).as_ref() == Ok(&product), "{name} gives another product");
        report(
            &format!("  {name}, with the same {} terms", product.terms().len()),
            seconds * 1e3,
            "ms",
            Target::None,
        );
        seconds
    });
    report("  speed against SymPy's sparse ring", sympy / ours, "times", Target::AtLeast(5.0));
    report("  time against python-flint's fmpq_mpoly", ours / flint, "times", Target::AtMost(2.0));
}

fn main() {
    product();
    growth();
}
