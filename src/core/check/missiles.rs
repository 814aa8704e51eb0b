//! Tests for missile interception.

use super::shrink::{ranking, shortened};
use super::{Exercise, Key, Link, Mistake};
use crate::core::lab::Format as _;
use crate::core::missiles::{Answers, Format, Height, Heights, Method};
use crate::core::random::{Random, below};

const EDGE_CASES: [(&str, &[Height]); 10] = [
    ("sample", &[389, 207, 155, 300, 299, 170, 158, 65]),
    ("one-missile", &[5]),
    ("equal-heights", &[5, 5, 5]),
    ("rising", &[1, 2, 3, 4]),
    ("falling", &[4, 3, 2, 1]),
    ("greedy-is-not-longest", &[1, 9, 8, 1]),
    ("longest-first-is-not-fewest", &[6, 5, 1, 7, 3, 2]),
    ("best-starts-late", &[1, 2, 9, 8, 7]),
    ("best-ends-early", &[9, 8, 7, 20, 30]),
    ("back-to-an-earlier-system", &[5, 9, 8, 4, 7, 3, 9, 2]),
];

/// The most heights of a case, and the greatest height. HDU and POJ state no count, so theirs is modest.
fn limits(format: Format) -> (usize, Height) {
    match format {
        Format::Plain => (100_000, 50_000),
        Format::Counted | Format::Ybt1260 | Format::Hdu1257 => (1_000, 30_000),
        Format::Oj2945 => (25, 30_000),
        Format::Poj1887 => (1_000, 32_767),
    }
}

fn random_heights(count: usize, highest: Height, rng: &mut Random) -> Vec<Height> {
    (0..count).map(|_| below(rng, highest as usize) as Height + 1).collect()
}

fn solve(heights: &[Height]) -> Answers {
    Method::BinarySearch.solve(heights)
}

impl Exercise for Format {
    /// The heights of each case. Most formats have just one.
    type Case = Vec<Vec<Height>>;

    fn write(self, case: &Self::Case) -> String {
        self.input(&case.iter().cloned().map(Heights::whole).collect::<Vec<_>>())
    }

    fn key(self, case: &Self::Case) -> Key {
        self.output(case.iter().map(|heights| solve(heights))).into()
    }

    fn edge_cases(self) -> Vec<(&'static str, Self::Case)> {
        let highest = limits(self).1;
        let mut cases: Vec<_> =
            EDGE_CASES.iter().map(|&(name, heights)| (name, vec![heights.to_vec()])).collect();
        cases.push(("highest", vec![vec![highest, 1, highest, highest - 1]]));
        cases.push(("highest-then-lowest", vec![vec![highest, 1]]));
        if self == Self::Poj1887 {
            cases.push(("height-zero", vec![vec![0, 0, 1, 0]]));
        }
        if self.has_cases() {
            cases[0].1.push(vec![23, 34, 21]);
            cases.push(("long-then-short", vec![vec![1, 2, 3, 3, 2, 1], vec![7], vec![2, 4]]));
        }
        cases
    }

    fn random_case(self, size: usize, rng: &mut Random) -> Self::Case {
        let (most, highest) = limits(self);
        let cases = if self.has_cases() { 1 + below(rng, 3) } else { 1 };
        let heights = |_| {
            let highest = [3, 10, highest][below(rng, 3)];
            random_heights((size + below(rng, 3)).min(most), highest, rng)
        };
        (0..cases).map(heights).collect()
    }

    fn largest_cases(self, rng: &mut Random) -> Vec<Self::Case> {
        let (most, highest) = limits(self);
        let rising: Vec<_> = (0..most as Height).map(|index| index * highest / most as Height + 1).collect();
        let falling = rising.iter().rev().copied().collect();
        [random_heights(most, highest, rng), rising, falling].map(|heights| vec![heights]).into()
    }

    fn weight(self, case: &Self::Case) -> (usize, u64) {
        (case.iter().map(Vec::len).sum(), case.iter().flatten().map(|height| height.unsigned_abs()).sum())
    }

    fn simpler(self, case: &Self::Case) -> impl Iterator<Item = Self::Case> {
        let with = |index: usize, heights| {
            let mut case = case.clone();
            case[index] = heights;
            case
        };
        let shorter =
            (0..case.len()).flat_map(move |index| shortened(&case[index]).map(move |it| with(index, it)));
        let rank = ranking(case.iter().flatten().copied(), 1);
        let ranked =
            case.iter().map(|heights| heights.iter().map(|&height| rank(height)).collect()).collect();
        let is_filled =
            |case: &Self::Case| !case.is_empty() && case.iter().all(|heights| !heights.is_empty());
        shortened(case).chain(shorter).chain([ranked]).filter(is_filled)
    }

    fn halved(self, case: &Self::Case) -> Option<Self::Case> {
        case.first()
            .filter(|heights| heights.len() > 200)
            .map(|heights| vec![heights[..heights.len() / 2].to_vec()])
    }

    fn mistaken(self, case: &Self::Case) -> Vec<(Mistake, String)> {
        let output = |solve: fn(&[Height]) -> Answers| self.output(case.iter().map(|heights| solve(heights)));
        let mut outputs = vec![
            (Mistake::EqualHeights, output(solve_strictly)),
            (
                Mistake::EqualHeights,
                output(|it| Answers { most_stopped: solve(it).most_stopped, ..solve_strictly(it) }),
            ),
            (
                Mistake::EqualHeights,
                output(|it| Answers { fewest_systems: solve(it).fewest_systems, ..solve_strictly(it) }),
            ),
            (
                Mistake::Overflow(16),
                output(|it| solve(&it.iter().map(|&it| (it as i16).into()).collect::<Vec<_>>())),
            ),
            (Mistake::SwappedAnswers, output(|it| swapped(solve(it)))),
            (Mistake::FirstCaseOnly, self.output([solve(&case[0])])),
        ];
        // The greedy method takes quadratic time.
        if self.weight(case).0 <= 5_000 {
            outputs.insert(3, (Mistake::GreedyIsNotLongest, output(|it| Method::Greedy.solve(it))));
        }
        outputs
    }

    fn link(self, case: &Self::Case) -> Link {
        let query =
            [("v", "1"), ("tab", "steps"), ("format", self.name()), ("text", self.write(case).trim_end())]
                .map(|(key, value)| (key, value.to_owned()));
        ("missiles", query.into())
    }
}

/// As if one system could not stop equal heights. Backwards, a run that always falls is one that always rises.
fn solve_strictly(heights: &[Height]) -> Answers {
    swapped(solve(&heights.iter().rev().copied().collect::<Vec<_>>()))
}

fn swapped(answers: Answers) -> Answers {
    Answers { most_stopped: answers.fewest_systems, fewest_systems: answers.most_stopped }
}
