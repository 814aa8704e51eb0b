//! Inputs of several cases, in which line breaks mean nothing.

use super::{Cause, List, unlabelled};
use crate::core::lab::{Fault, Misread, Span, rows};
use crate::core::missiles::{Height, Heights};
use crate::core::typed::without_answer;

/// Cases to the end of the text, each a count and its heights.
pub fn read_counted_cases(text: &str, limit: usize) -> Result<Vec<Heights>, Misread<Cause>> {
    read_cases(text, limit, |numbers, one| {
        let (&count, following) = numbers.split_first().ok_or(Cause::Empty)?;
        let count = usize::try_from(count / one).ok().filter(|_| count % one == 0).ok_or(Cause::NotACount)?;
        following.split_at_checked(count).map(Some).ok_or(Cause::WrongCount { following: following.len() })
    })
}

/// Cases that each end with `-1`. A further `-1` ends the input, and may be left out.
pub fn read_ended_cases(text: &str, limit: usize) -> Result<Vec<Heights>, Misread<Cause>> {
    read_cases(text, limit, |numbers, one| match numbers.iter().position(|&number| number == -one) {
        Some(0) if numbers.len() == 1 => Ok(None),
        Some(0) => Err(Cause::Extra),
        Some(end) => Ok(Some((&numbers[..end], &numbers[end + 1..]))),
        None => Err(Cause::Unended),
    })
}

/// The heights of the first case and the numbers after it, unless the input ends here.
type Split<'a> = Result<Option<(&'a [Height], &'a [Height])>, Cause>;

/// `split_case` is given the numbers that are left, and the stored value of 1.
fn read_cases(
    text: &str,
    limit: usize,
    split_case: fn(&[Height], Height) -> Split<'_>,
) -> Result<Vec<Heights>, Misread<Cause>> {
    let data = rows(without_answer(text)).map(unlabelled).skip_while(|row| row.is_heading());
    let fault = |index, cause| {
        let item = data.clone().flat_map(Span::items).nth(index);
        Fault(item.unwrap_or(Span::whole("")), cause).locate(text)
    };
    let all = List::default().read(data.clone(), limit).map_err(|fault| fault.locate(text))?.heights;
    let (mut cases, mut left) = (Vec::new(), &all.values[..]);
    while !left.is_empty() {
        let split =
            split_case(left, all.one()).map_err(|cause| fault(all.values.len() - left.len(), cause))?;
        let Some((heights, rest)) = split else { break };
        cases.push(Heights { values: heights.to_vec(), places: all.places });
        left = rest;
    }
    if cases.is_empty() { Err(fault(0, Cause::Empty)) } else { Ok(cases) }
}
