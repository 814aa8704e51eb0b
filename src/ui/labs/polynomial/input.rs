//! A and B: typed one by one, or opened or generated together.

use std::rc::Rc;

use yew::prelude::*;

use super::operand::Operands;
use super::text::Text;
use super::typeset;
use crate::core::lab::{Misread, Recipe, Shape as _, Source};
use crate::core::polynomial::{Cause, Shape};
use crate::platform::address;
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Button, Fault, FileButton, Icon, Look};
use crate::ui::labs::frame::link::{self, Share};
use crate::ui::labs::frame::{self, Answer, Generator, MAX_MEGABYTES, SourceField, attachment, grouped};
use crate::worker::polynomial::Load;

/// Unsorted, with terms that merge and terms that cancel, so that every step of the list shows.
const EXAMPLE: [&str; 2] = ["3x^4 + 5 - 2x^2", "x^3 + 2x² - 1/3x + 1"];
const KEYS: [&str; 2] = ["a", "b"];
const NAMES: [&str; 2] = ["A", "B"];

pub fn example() -> Load {
    Load::Apart(EXAMPLE.map(Rc::from))
}

/// The input of the page's link, or else the example.
pub fn initial(text: frame::Text) -> Load {
    let linked = link::restore(text, || match KEYS.map(address::query) {
        [Some(a), Some(b)] => Some(Load::Apart([a.into(), b.into()])),
        _ => link::source().map(Load::Together),
    });
    linked.unwrap_or_else(example)
}

/// `onleave` gives up a file or a recipe for what was typed before it.
pub fn view(
    input: &Load,
    answer: &Answer<Load>,
    oninput: &Callback<Load>,
    onleave: &Callback<()>,
    text: Text,
) -> Html {
    let shared = frame::Text(text.0);
    let read = |index: usize| answer.output().map(|loaded| loaded.previews[index].as_ref());
    let faults = [0, 1].map(|index| {
        let misread = read(index)?.err()?;
        Some(Fault { message: text.misread(misread), place: Some(misread.place.clone()) })
    });
    let previews = [0, 1].map(|index| {
        match (read(index), input) {
            (Some(Ok(excerpt)), _) => html! {
                <p class="polynomial-preview" aria-busy={answer.busy.to_string()}>
                    <i>{ NAMES[index] }</i>{ " = " }{ typeset::excerpt(excerpt) }
                </p>
            },
            // A whole test case is often pasted into one field.
            (Some(Err(Misread { cause: Cause::Extra, .. })), Load::Apart(values)) => {
                let both = Load::Together(Source::Text(Rc::clone(&values[index])));
                html! { <Button label={text.read_as_both()} onclick={oninput.reform(move |_| both.clone())} /> }
            }
            _ => Html::default(),
        }
    });
    let (fields, entries) = match input {
        Load::Apart(values) => (
            html! { <Operands values={values.clone()} {faults} {previews} oninput={oninput.reform(Load::Apart)} /> },
            KEYS.into_iter().zip(values.clone()).collect(),
        ),
        Load::Together(source) => {
            let [fault, _] = faults;
            (
                html! { <>{ together(source, fault, oninput, onleave, text) }{ for previews }</> },
                vec![link::entry(source)],
            )
        }
    };
    let shapes: Vec<_> = Shape::NAMED.iter().map(|&(shape, _)| text.shape(shape)).collect();
    let ongenerate = oninput.reform(|Recipe::<usize> { shape, count, seed }| {
        Load::Together(Source::Recipe(Recipe { shape: Shape::NAMED[shape].0, count, seed }))
    });
    html! {
        <>
            { fields }
            <div class="lab-tools">
                <FileButton label={shared.open_file()} max_megabytes={MAX_MEGABYTES}
                    onread={oninput.reform(|file: String| Load::Together(Source::Text(file.into())))} />
                <Generator {shapes} counted={text.how_many()} {ongenerate} />
                <Share route={Route::Polynomial} {entries} />
            </div>
            { frame::help(text.notations(), text.limits(), shared) }
        </>
    }
}

fn together(
    source: &Source<Shape>,
    fault: Option<Fault>,
    oninput: &Callback<Load>,
    onleave: &Callback<()>,
    text: Text,
) -> Html {
    let shared = frame::Text(text.0);
    match source {
        Source::Text(value) => html! {
            <>
                <SourceField label={text.both()} value={Rc::clone(value)} {fault} rows=4
                    oninput={oninput.reform(|value| Load::Together(Source::Text(value)))} />
                <Button label={text.type_apart()} icon={Icon::Edit} look={Look::Quiet}
                    onclick={onleave.reform(drop)} />
            </>
        },
        Source::Recipe(recipe) => {
            let detail = html! { <div class="field-note">{ text.terms_each(&grouped(recipe.count)) }</div> };
            let title = shared.generated(text.shape(recipe.shape), recipe.seed);
            attachment(title, detail, onleave.clone(), shared)
        }
    }
}
