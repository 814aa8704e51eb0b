//! The heights: typed, opened or generated, and how they were read.

use std::rc::Rc;

use yew::prelude::*;

use super::text::Text;
use crate::core::lab::{Misread, Recipe, Shape as _, Source};
use crate::core::missiles::{Cause, Count, Format, Height, Heights, Shape, Stated};
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Fault, FileButton, doubt_choice, labelled, segmented};
use crate::ui::labs::frame::link::{self, Entry, Lookup, Share};
use crate::ui::labs::frame::{
    self, Answer, Draft, Generator, Input, MAX_MEGABYTES, OnShow, Printout, RewriteOffer, Session,
    SourceField, attachment, format_choice, format_offer, grouped, pager,
};
use crate::worker::check::Problem;
use crate::worker::missiles::{MAX_HEIGHTS, Rewrite, Solution, Solve};

const EXAMPLE: &str = "389 207 155 300 299 170 158 65";
/// Up to this many heights are written into the field when they are generated or dragged.
const MAX_WRITTEN: usize = 1_000;
const CASE_KEY: &str = "case";
const COUNT_KEY: &str = "count";
const COUNT_NAMES: [(Count, &str); 2] = [(Count::First, "first"), (Count::None, "none")];

impl Input for Solve {
    const DRAFT: &str = "local.missiles";

    fn example() -> Self {
        Source::Text(EXAMPLE.into()).into()
    }

    fn entries(&self) -> Vec<Entry> {
        let count = COUNT_NAMES.iter().filter(|&&(count, _)| self.stated.count == Some(count));
        let count = count.map(|&(_, name)| (COUNT_KEY, name.into()));
        std::iter::once(link::entry(&self.source))
            .chain(count)
            .chain(link::format_entry(self.stated.format))
            .chain((self.case > 0).then(|| (CASE_KEY, (self.case + 1).to_string().into())))
            .collect()
    }

    fn read(value: Lookup) -> Option<Self> {
        let name = value(COUNT_KEY).unwrap_or_default();
        let count = COUNT_NAMES.iter().find(|(_, known)| *known == name).map(|&(count, _)| count);
        let case = value(CASE_KEY).and_then(|number| number.parse::<u32>().ok()?.checked_sub(1)).unwrap_or(0);
        let stated = Stated { format: link::format(value)?, count };
        Some(Self { source: link::source(value)?, stated, case: case as usize })
    }
}

/// Writes the heights anew with one of them moved, if they are few enough to write.
pub fn moved(draft: &Draft<Solve>, solution: &Rc<Solution>) -> Option<Callback<(usize, Height)>> {
    let count = solution.layout.as_ref().map_or(Count::None, |layout| layout.count);
    let solution =
        Some(Rc::clone(solution)).filter(|it| it.heights.values.len() <= MAX_WRITTEN && it.cases == 1)?;
    let input = Rc::clone(&draft.input);
    // Names, notes and other columns are not written again, so their text stays within reach.
    let is_bare = |text: &str| text.chars().all(|c| c.is_ascii_digit() || " \r\n.-".contains(c));
    let loses_text = matches!(&draft.input.source, Source::Text(text) if !is_bare(text));
    let change = if loses_text { &draft.replace } else { &draft.edit };
    Some(change.reform(move |(missile, height): (usize, Height)| {
        let mut heights = solution.heights.clone();
        heights.values[missile] = height;
        let format = input.format();
        let text = if leaves_count_open(format) { heights.text(count) } else { format.input([&heights]) };
        // Whatever the numbers now look like, the first still means what it did.
        let stated = Stated { count: leaves_count_open(format).then_some(count), ..input.stated };
        Solve { stated, ..Source::Text(text.trim_end().into()).into() }
    }))
}

fn leaves_count_open(format: Format) -> bool {
    matches!(format, Format::Plain | Format::Ybt1260)
}

pub fn view(
    draft: &Draft<Solve>,
    answer: &Answer<Solve>,
    session: &Session,
    on_show: &OnShow,
    text: Text,
) -> Html {
    let shared = frame::Text(text.0);
    let input = Rc::clone(&draft.input);
    let onsource = draft.replace.reform(move |source| input.with(source));
    let ongenerate = onsource.reform(|Recipe::<usize> { shape, count, seed }| {
        Source::Recipe(Recipe { shape: Shape::NAMED[shape].0, count, seed })
    });
    let shapes: Vec<_> = Shape::NAMED.iter().map(|&(shape, _)| text.shape(shape)).collect();
    let entries: Vec<_> = draft.input.entries().into_iter().chain(on_show.entries()).collect();
    html! {
        <>
            <p class="muted">{ text.problem() }</p>
            { field(draft, answer, text) }
            { doubt(draft, answer, text) }
            { count_switch(&draft.input, answer, &draft.edit, text) }
            { format(draft, answer, session, text) }
            <div class="lab-tools">
                <FileButton label={shared.open_file()} max_megabytes={MAX_MEGABYTES} onread={onsource.reform(|file: String| Source::Text(file.into()))} />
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
            draft.input.format().input([&Heights::whole(recipe.heights())]).trim_end().into()
        }
        Source::Recipe(recipe) => {
            let title = shared.generated(text.shape(recipe.shape), recipe.seed);
            let detail = html! { <div class="field-note" aria-live="polite">{ hint }</div> };
            return attachment(title, detail, draft.recall.clone(), shared);
        }
    };
    // What the first number means was said of these heights, and says nothing of newly pasted ones.
    let (input, before) = (Rc::clone(&draft.input), Rc::clone(&value));
    let oninput = draft.edit.reform(move |value: Rc<str>| {
        let stated =
            if is_keystroke(&before, &value) { input.stated } else { input.in_format(input.format()).stated };
        Solve { source: Source::Text(value), stated, case: input.case }
    });
    html! { <SourceField label={text.heights()} {value} {oninput} {fault} {hint} placeholder={EXAMPLE} rows=2 /> }
}

/// Both readings of a doubtful text.
fn doubt(draft: &Draft<Solve>, answer: &Answer<Solve>, text: Text) -> Option<Html> {
    let Cause::Doubt(doubt) = answer.output()?.as_ref().err()?.cause else { return None };
    let input = Rc::clone(&draft.input);
    let onchoose = draft
        .edit
        .reform(move |reading| Solve { stated: input.stated.with(reading), ..Solve::clone(&input) });
    Some(doubt_choice(doubt, |reading| text.reading(reading), &onchoose))
}

/// The choice of format, the one that the text would fit, and a judge's cases and output.
fn format(draft: &Draft<Solve>, answer: &Answer<Solve>, session: &Session, text: Text) -> Html {
    let solution = answer.output().and_then(|read| read.as_ref().ok());
    let fitting = match answer.output() {
        Some(Err(Misread { cause: Cause::OtherFormat(format), .. })) => Some(*format),
        _ => None,
    };
    let is_misfit = draft.input.format() != Format::Plain && matches!(answer.output(), Some(Err(_)));
    let input = Rc::clone(&draft.input);
    let onformat = draft.edit.reform(move |format| input.in_format(format));
    let input = Rc::clone(&draft.input);
    let oncase = draft.edit.reform(move |case| Solve { case, ..Solve::clone(&input) });
    html! {
        <>
            { fitting.map(|format| format_offer(format, &onformat, text.0)) }
            { format_choice(draft.input.format(), &onformat, text.0) }
            if is_misfit {
                <RewriteOffer<Rewrite, Solve> session={session.clone()} job={Rc::new(Rewrite(Rc::clone(&draft.input)))}
                    onrewrite={&draft.replace} />
            }
            if let Some(solution) = solution.filter(|_| draft.input.format() != Format::Plain) {
                { pager(solution.case, 1, solution.cases, oncase, frame::Text(text.0)) }
                <Printout session={session.clone()} problem={Problem::Missiles(Rc::clone(&draft.input))} />
            }
        </>
    }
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
    if solution.cases > 1 {
        return text.read_cases(solution.cases, solution.case + 1, &count);
    }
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
        read.as_ref().is_err_and(|misread| {
            matches!(misread.cause, Cause::AmbiguousCount { .. } | Cause::WrongCount { .. } | Cause::Numbered)
        })
    });
    let is_open = ambiguous || layout.is_some_and(|layout| layout.could_be_count);
    if !is_open || !leaves_count_open(input.format()) {
        return Html::default();
    }
    let same = input.clone();
    let onchange =
        oninput.reform(move |count| Solve { stated: Stated { count, ..same.stated }, ..same.clone() });
    let options = [(Some(Count::First), text.is_count()), (Some(Count::None), text.is_height())];
    let chosen = input.stated.count.or(layout.map(|layout| layout.count));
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
