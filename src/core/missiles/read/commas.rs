//! Commas that may lie inside a number: `1,200` and `389,5`.

use crate::core::lab::Span;
use crate::core::typed::is_separator;

/// The first field that may be one number with a comma in it, unless commas plainly separate heights.
pub fn ambiguous<'a>(rows: impl Iterator<Item = Span<'a>> + Clone) -> Option<Span<'a>> {
    let fields = |row: Span<'a>| row.split(|c| c != ',' && is_separator(c)).filter(|field| !field.is_empty());
    let has_comma = |span: &Span| span.chars().any(|c| c == ',');
    rows.clone().flat_map(fields).nth(1)?;
    let rows = rows.filter(has_comma);
    let mut quoted = rows.clone().flat_map(|row| row.split(|c| c == '"').skip(1).step_by(2));
    if let Some(cell) = quoted.find(|&cell| Groups::of(cell).is_some()) {
        return Some(cell);
    }
    let (mut suspects, mut thousands, mut decimals) = (0, 0, 0);
    for field in rows.clone().flat_map(fields).filter(has_comma) {
        let Groups { leading, last } = Groups::of(field)?;
        suspects += 1;
        thousands += usize::from(leading < 3 && last == 3);
        decimals += usize::from(last != 3);
    }
    // Rows such as `389,207` are taken for pairs of heights, unless something else separates too.
    let separated_otherwise = rows.clone().any(|row| fields(row).nth(1).is_some());
    let is_doubtful = thousands == suspects || 2 * decimals >= suspects || separated_otherwise;
    rows.flat_map(fields).find(has_comma).filter(|_| is_doubtful)
}

/// How many digits stand before the first comma of a number, and after its last.
struct Groups {
    leading: usize,
    last: usize,
}

impl Groups {
    /// `None` if the field cannot be one number with commas.
    fn of(field: Span) -> Option<Self> {
        let mut groups = field.split(|c| c == ',').map(|group| {
            let unsigned = group.trim(|c| c == '-');
            let (digits, rest) = unsigned.split_while(|c| c.is_ascii_digit());
            (digits.chars().count(), rest.is_empty())
        });
        let ((leading, whole), (last, ends_plainly)) = (groups.next()?, groups.next()?);
        let mut others = groups.peekable();
        let is_decimal = others.peek().is_none() && ends_plainly && last > 0;
        let is_grouped = leading <= 3 && last == 3 && others.all(|(digits, _)| digits == 3);
        (leading > 0 && whole && (is_decimal || is_grouped)).then_some(Self { leading, last })
    }
}
