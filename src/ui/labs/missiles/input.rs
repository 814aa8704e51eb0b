//! The heights: typed, opened or generated, and how they were read.

use std::rc::Rc;

use yew::prelude::*;

use super::text::Text;
use crate::core::lab::{Recipe, Shape as _, Source};
use crate::core::missiles::{Cause, Count, Heights, Layout, Shape};
use crate::platform::address;
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Fault, FileButton, labelled, segmented};
use crate::ui::labs::frame::link::{self, Share};
use crate::ui::labs::frame::{self, Answer, Generator, MAX_MEGABYTES, SourceField, attachment, grouped};
use crate::worker::missiles::{MAX_HEIGHTS, Solution, Solve};

const EXAMPLE: &str = "389 207 155 300 299 170 158 65";
/// Up to this many heights are written into the field when they are generated or dragged.
pub const MAX_WRITTEN: usize = 1_000;
const COUNT_KEY: &str = "count";
const COUNT_NAMES: [(Count, &str); 2] = [(Count::First, "first"), (Count::None, "none")];

fn typed(text: impl Into<Rc<str>>) -> Solve {
    Source::Text(text.into()).into()
}

/// The input of the page's link, or else the example.
pub fn initial(text: frame::Text) -> Solve {
    let linked = link::restore(text, || {
        let name = address::query(COUNT_KEY).unwrap_or_default();
        let count = COUNT_NAMES.iter().find(|(_, known)| *known == name).map(|&(count, _)| count);
        Some(Solve { source: link::source()?, count })
    });
    linked.unwrap_or_else(|| typed(EXAMPLE))
}

/// `heights` as an input, with a count if the text that they came from had one.
pub fn rewritten(heights: &Heights, layout: Option<&Layout>) -> Solve {
    typed(heights.text(layout.map_or(Count::None, |layout| layout.count)))
}

pub fn view(input: &Solve, answer: &Answer<Solve>, oninput: &Callback<Solve>, text: Text) -> Html {
    let shared = frame::Text(text.0);
    let ongenerate = oninput.reform(|Recipe::<usize> { shape, count, seed }| {
        Source::Recipe(Recipe { shape: Shape::NAMED[shape].0, count, seed }).into()
    });
    let shapes: Vec<_> = Shape::NAMED.iter().map(|&(shape, _)| text.shape(shape)).collect();
    let count = COUNT_NAMES.iter().filter(|&&(count, _)| input.count == Some(count));
    let count = count.map(|&(_, name)| (COUNT_KEY, name.into()));
    let entries: Vec<_> = std::iter::once(link::entry(&input.source)).chain(count).collect();
    html! {
        <>
            <p class="muted">{ text.problem() }</p>
            { field(input, answer, oninput, text) }
            { count_switch(input, answer, oninput, text) }
            <div class="lab-tools">
                <FileButton label={shared.open_file()} max_megabytes={MAX_MEGABYTES} onread={oninput.reform(typed)} />
                <Generator {shapes} counted={text.how_many()} {ongenerate} />
                <Share route={Route::Missiles} {entries} />
            </div>
            { frame::help(text.notations(), text.limits(&grouped(MAX_HEIGHTS), &grouped(MAX_WRITTEN)), shared) }
        </>
    }
}

fn field(input: &Solve, answer: &Answer<Solve>, oninput: &Callback<Solve>, text: Text) -> Html {
    let shared = frame::Text(text.0);
    let (hint, fault) = match answer.output() {
        Some(Ok(solution)) if !answer.busy => (reading(solution, text), None),
        Some(Err(misread)) => (
            String::new(),
            Some(Fault { message: text.misread(misread), place: Some(misread.place.clone()) }),
        ),
        _ => (shared.working().to_owned(), None),
    };
    let value = match &input.source {
        Source::Text(value) => Rc::clone(value),
        Source::Recipe(recipe) if recipe.count as usize <= MAX_WRITTEN => {
            Heights::whole(recipe.heights()).line().into()
        }
        Source::Recipe(recipe) => {
            let title = shared.generated(text.shape(recipe.shape), recipe.seed);
            let detail = html! { <div class="field-note" aria-live="polite">{ hint }</div> };
            return attachment(title, detail, oninput.reform(|()| typed(EXAMPLE)), shared);
        }
    };
    let count = input.count;
    let oninput = oninput
        .reform(move |value: Rc<str>| Solve { count: count.filter(|_| !value.is_empty()), ..typed(value) });
    html! { <SourceField label={text.heights()} {value} {oninput} {fault} {hint} placeholder={EXAMPLE} rows=2 /> }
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
