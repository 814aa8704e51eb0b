//! Ways to make a failing case small enough to follow by hand.

/// `items` without a half, a quarter and so on down to one item. A long list is only cut at its ends.
pub(super) fn shortened<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    const MOST_CUTS: usize = 64;
    let len = items.len();
    let widths =
        std::iter::successors((len > 0).then(|| len.div_ceil(2)), |&width| (width > 1).then_some(width / 2));
    widths.flat_map(move |width| {
        let step = if len > MOST_CUTS { len - width } else { width };
        (0..=len - width)
            .rev()
            .step_by(step)
            .map(move |start| [&items[..start], &items[start + width..]].concat())
    })
}

/// A map of `values` onto `from`, `from + 1` and so on that keeps their order and their ties.
pub(super) fn ranking(values: impl Iterator<Item = i64>, from: i64) -> impl Fn(i64) -> i64 {
    let mut sorted: Vec<_> = values.collect();
    sorted.sort_unstable();
    sorted.dedup();
    move |value| from + sorted.partition_point(|&other| other < value) as i64
}
