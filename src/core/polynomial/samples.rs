//! Test inputs for students' programs, aimed at the usual mistakes.

use super::{Numeral, Precision, Shape, Term};
use crate::core::lab::{Source, test_set};

const EDGE_CASES: [(&str, &str); 11] = [
    ("course-example", "3\n3 4\n-2 2\n5 0\n3\n1 3\n2 2\n-5 0\n"),
    ("both-zero", "0\n0\n"),
    ("one-zero", "0\n2\n1 1\n-1 0\n"),
    ("sum-cancels", "2\n1 3\n1 1\n2\n-1 3\n-1 1\n"),
    ("product-cancels", "2\n1 1\n1 0\n2\n1 1\n-1 0\n"),
    ("zero-coefficient", "2\n0 5\n4 0\n1\n-1 1\n"),
    ("unsorted-and-repeated", "4\n1 0\n2 7\n3 0\n-2 7\n3\n1 1\n1 2\n1 1\n"),
    ("negative-exponents", "3\n6 -3\n-1 1\n4 2\n2\n-6 -3\n5 -1\n"),
    ("decimals", "2\n2.5 1\n-3.1 11\n2\n7.25 0\n0.5 1\n"),
    ("tenths-cancel", "2\n0.1 2\n0.2 2\n1\n0.3 2\n"),
    ("huge-exponents", "2\n1 1000000000\n1 0\n1\n1 -1000000000\n"),
];

const GENERATED: [(Shape, u32); 3] = [(Shape::Dense, 20), (Shape::Sparse, 100), (Shape::Dense, 1_000)];

/// Each input with its name.
pub fn samples() -> Vec<(String, Source<Shape>)> {
    test_set(&EDGE_CASES, &GENERATED)
}

/// A count, then a pair a line.
pub fn as_input(terms: &[Term]) -> String {
    let pairs = terms
        .iter()
        .map(|term| format!("{} {}\n", Numeral::new(&term.coefficient, Precision::Exact), term.exponent));
    std::iter::once(format!("{}\n", terms.len())).chain(pairs).collect()
}
