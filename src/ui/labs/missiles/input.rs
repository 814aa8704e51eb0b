//! The heights: typed, opened or generated, and how they were read.

use std::rc::Rc;

use yew::prelude::*;

use super::text::Text;
use crate::core::lab::{Recipe, Shape as _, Source};
use crate::core::missiles::{Cause, Count, Height, Heights, Shape};
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Fault, FileButton, labelled, segmented};
use crate::ui::labs::frame::link::{self, Entry, Lookup, Share};
use crate::ui::labs::frame::{
    self, Answer, Draft, Generator, Input, MAX_MEGABYTES, SourceField, attachment, grouped,
};
use crate::worker::missiles::{MAX_HEIGHTS, Solution, Solve};

const EXAMPLE: &str = "389 207 155 300 299 170 158 65";
/// Up to this many heights are written into the field when they are generated or dragged.
const MAX_WRITTEN: usize = 1_000;
const COUNT_KEY: &str = "count";
const COUNT_NAMES: [(Count, &str); 2] = [(Count::First, "first"), (Count::None, "none")];

fn typed(text: impl Into<Rc<str>>) -> Solve {
    Source::Text(text.into()).into()
}

impl Input for Solve {
    const DRAFT: &str = "local.missiles";

    fn example() -> Self {
        typed(EXAMPLE)
    }

    fn entries(&self) -> Vec<Entry> {
        let count = COUNT_NAMES.iter().filter(|&&(count, _)| self.count == Some(count));
        let count = count.map(|&(_, name)| (COUNT_KEY, name.into()));
        std::iter::once(link::entry(&self.source)).chain(count).collect()
    }

    fn read(value: Lookup) -> Option<Self> {
        let name = value(COUNT_KEY).unwrap_or_default();
        let count = COUNT_NAMES.iter().find(|(_, known)| *known == name).map(|&(count, _)| count);
        Some(Self { source: link::source(value)?, count })
    }
}

/// Writes the heights anew with one of them moved, if they are few enough to write.
pub fn moved(draft: &Draft<Solve>, solution: &Rc<Solution>) -> Option<Callback<(usize, Height)>> {
    let count = solution.layout.as_ref().map_or(Count::None, |layout| layout.count);
    let solution = Some(Rc::clone(solution)).filter(|it| it.heights.values.len() <= MAX_WRITTEN)?;
    // Names, notes and other columns are not written again, so their text stays within reach.
    let is_bare = |text: &str| text.chars().all(|c| c.is_ascii_digit() || " \r\n.-".contains(c));
    let loses_text = matches!(&draft.input.source, Source::Text(text) if !is_bare(text));
    let change = if loses_text { &draft.replace } else { &draft.edit };
    Some(change.reform(move |(missile, height): (usize, Height)| {
        let mut heights = solution.heights.clone();
        heights.values[missile] = height;
        typed(heights.text(count))
    }))
}

pub fn view(draft: &Draft<Solve>, answer: &Answer<Solve>, tab: Option<Entry>, text: Text) -> Html {
    let shared = frame::Text(text.0);
    let ongenerate = draft.replace.reform(|Recipe::<usize> { shape, count, seed }| {
        Source::Recipe(Recipe { shape: Shape::NAMED[shape].0, count, seed }).into()
    });
    let shapes: Vec<_> = Shape::NAMED.iter().map(|&(shape, _)| text.shape(shape)).collect();
    let entries: Vec<_> = draft.input.entries().into_iter().chain(tab).collect();
    html! {
        <>
            <p class="muted">{ text.problem() }</p>
            { field(draft, answer, text) }
            { count_switch(&draft.input, answer, &draft.edit, text) }
            <div class="lab-tools">
                <FileButton label={shared.open_file()} max_megabytes={MAX_MEGABYTES} onread={draft.replace.reform(typed)} />
                <Generator {shapes} counted={text.how_many()} {ongenerate} />
                <Share route={Route::Missiles} {entries} />
            </div>
            { draft.view(shared) }
            { frame::help(text.notations(), text.limits(&grouped(MAX_HEIGHTS), &grouped(MAX_WRITTEN)), shared) }
        </>
    }
}

fn field(draft: &Draft<Solve>, answer: &Answer<Solve>, text: Text) -> Html {
    let shared = frame::Text(text.0);
    let (hint, fault) = match answer.output() {
        Some(Ok(solution)) if !answer.busy => (reading(solution, text), None),
        Some(Err(misread)) => (
            String::new(),
            Some(Fault { message: text.misread(misread), place: Some(misread.place.clone()) }),
        ),
        _ => (shared.working().to_owned(), None),
    };
    let value: Rc<str> = match &draft.input.source {
        Source::Text(value) => Rc::clone(value),
        Source::Recipe(recipe) if recipe.count as usize <= MAX_WRITTEN => {
            Heights::whole(recipe.heights()).line().into()
        }
        Source::Recipe(recipe) => {
            let title = shared.generated(text.shape(recipe.shape), recipe.seed);
            let detail = html! { <div class="field-note" aria-live="polite">{ hint }</div> };
            return attachment(title, detail, draft.recall.clone(), shared);
        }
    };
    // What the first number means was said of these heights, and says nothing of newly pasted ones.
    let (count, before) = (draft.input.count, Rc::clone(&value));
    let oninput = draft.edit.reform(move |value: Rc<str>| Solve {
        count: count.filter(|_| is_keystroke(&before, &value)),
        ..typed(value)
    });
    html! { <SourceField label={text.heights()} {value} {oninput} {fault} {hint} placeholder={EXAMPLE} rows=2 /> }
}

/// Whether one text is the other with one character more, and neither is empty.
fn is_keystroke(before: &str, after: &str) -> bool {
    let (short, long) = if before.len() < after.len() { (before, after) } else { (after, before) };
    let shared = short.chars().zip(long.chars()).take_while(|(a, b)| a == b).count();
    !short.is_empty() && short != long && short.chars().skip(shared).eq(long.chars().skip(shared + 1))
}

/// How the input was understood, in words.
fn reading(solution: &Solution, text: Text) -> String {
    let count = grouped(solution.heights.values.len());
    let Some(layout) = &solution.layout else { return text.read(&count) };
    let reading = match layout.count {
        Count::First => text.read_with_count(&count),
        Count::None if layout.could_be_count => text.read_but_could_be_count(&count),
        Count::None => text.read(&count),
    };
    layout.skipped.iter().fold(reading, |reading, heading| reading + &text.skipped(heading.line))
}

/// The choice of what the first number means, wherever there is one to make.
fn count_switch(input: &Solve, answer: &Answer<Solve>, oninput: &Callback<Solve>, text: Text) -> Html {
    let layout = answer.output().and_then(|read| read.as_ref().ok()?.layout.as_ref());
    let ambiguous = answer.output().is_some_and(|read| {
        read.as_ref().is_err_and(|misread| matches!(misread.cause, Cause::AmbiguousCount { .. }))
    });
    if input.count.is_none() && !ambiguous && !layout.is_some_and(|layout| layout.could_be_count) {
        return Html::default();
    }
    let source = input.source.clone();
    let onchange = oninput.reform(move |count| Solve { source: source.clone(), count });
    let options = [(Some(Count::First), text.is_count()), (Some(Count::None), text.is_height())];
    let chosen = input.count.or(layout.map(|layout| layout.count));
    labelled(text.first_number(), segmented(text.first_number(), &options, chosen, onchange))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_paste_is_no_keystroke() {
        let edits = ["2 5 41", "2 4", "2 5 ４4", "2 54", "2\n5 4", "389 207", "7", ""];
        let expected = [true, false, true, true, false, false, false, false];
        assert_eq!(edits.map(|after| super::is_keystroke("2 5 4", after)), expected);
    }
}
