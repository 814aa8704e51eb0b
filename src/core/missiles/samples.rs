//! Test inputs for students' programs, aimed at the usual mistakes.

use super::{Height, Recipe, Shape};

const EDGE_CASES: [(&str, &[Height]); 7] = [
    ("classic", &[389, 207, 155, 300, 299, 170, 158, 65]),
    ("one-missile", &[5]),
    ("equal-heights", &[5, 5, 5]),
    ("height-zero", &[0, 0, 1, 0]),
    ("greedy-is-not-longest", &[1, 9, 8, 1]),
    ("longest-first-is-not-fewest", &[6, 5, 1, 7, 3, 2]),
    ("largest-int", &[2_147_483_647, 1, 2_147_483_647, 2_147_483_646]),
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
pub fn samples() -> impl Iterator<Item = (String, Vec<Height>)> {
    let edge_cases = EDGE_CASES.iter().map(|&(name, heights)| (name.to_owned(), heights.to_vec()));
    let recipes = GENERATED.iter().map(|&(shape, count)| Recipe { shape, count, seed: 1 });
    edge_cases.chain(recipes.map(|recipe| (recipe.code(), recipe.heights())))
}
