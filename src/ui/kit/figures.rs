//! Numbers as every page writes them.

/// A score with its sign. Zero has none.
pub fn signed(score: i64) -> String {
    if score > 0 { format!("+{score}") } else { score.to_string() }
}

/// `part` of `whole`, to the nearest percent. Only none is 0, and only all is 100.
pub fn percent(part: usize, whole: usize) -> Option<usize> {
    let nearest = (100 * part + whole / 2).checked_div(whole)?;
    Some(nearest.clamp(usize::from(part > 0), 99 + usize::from(part == whole)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zero_has_no_sign() {
        assert_eq!([3, 0, -3].map(signed), ["+3", "0", "-3"]);
    }

    #[test]
    fn rounding_never_reaches_all_or_none() {
        let shares = [(1994, 1998), (1, 1998), (2, 3), (0, 5), (5, 5)];
        assert_eq!(shares.map(|(part, whole)| percent(part, whole)), [99, 1, 67, 0, 100].map(Some));
        assert_eq!(percent(0, 0), None);
    }
}
