//! Test inputs for students' programs, aimed at the usual mistakes.

use super::Shape;
use crate::core::lab::{Source, test_set};

const EDGE_CASES: [(&str, &str); 7] = [
    ("classic", "389 207 155 300 299 170 158 65"),
    ("one-missile", "5"),
    ("equal-heights", "5 5 5"),
    ("height-zero", "0 0 1 0"),
    ("greedy-is-not-longest", "1 9 8 1"),
    ("longest-first-is-not-fewest", "6 5 1 7 3 2"),
    ("largest-int", "2147483647 1 2147483647 2147483646"),
];

/// From sizes that O(n³) passes to those that need O(n log n).
const GENERATED: [(Shape, u32); 8] = [
    (Shape::Random, 100),
    (Shape::Rising, 100),
    (Shape::Falling, 100),
    (Shape::Equal, 100),
    (Shape::Sawtooth, 100),
    (Shape::Random, 5_000),
    (Shape::Random, 100_000),
    (Shape::Rising, 100_000),
];

/// Each input with its name.
pub fn samples() -> Vec<(String, Source<Shape>)> {
    test_set(&EDGE_CASES, &GENERATED)
}
