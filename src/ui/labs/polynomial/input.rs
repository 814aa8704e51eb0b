//! A and B: typed one by one, or opened or generated together.

use std::rc::Rc;

use yew::prelude::*;

use super::operand::Operands;
use super::text::Text;
use super::typeset;
use crate::core::lab::{Misread, Recipe, Shape as _, Source};
use crate::core::polynomial::{Cause, Shape};
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Button, Fault, FileButton, Icon, Look};
use crate::ui::labs::frame::link::{self, Entry, Lookup, Share};
use crate::ui::labs::frame::{
    self, Answer, Draft, Generator, Input, MAX_MEGABYTES, Session, SourceField, attachment, grouped,
};
use crate::worker::polynomial::{Load, Separate};

/// Unsorted, with terms that merge and terms that cancel, so that every step of the list shows.
const EXAMPLE: [&str; 2] = ["3x^4 + 5 - 2x^2", "x^3 + 2x² - 1/3x + 1"];
const KEYS: [&str; 2] = ["a", "b"];
const NAMES: [&str; 2] = ["A", "B"];

impl Input for Load {
    const DRAFT: &str = "local.polynomial";

    fn example() -> Self {
        Self::Apart(EXAMPLE.map(Rc::from))
    }

    fn entries(&self) -> Vec<Entry> {
        match self {
            Self::Apart(values) => KEYS.into_iter().zip(values.clone()).collect(),
            Self::Together(source) => vec![link::entry(source)],
        }
    }

    fn read(value: Lookup) -> Option<Self> {
        match KEYS.map(value) {
            [Some(a), Some(b)] => Some(Self::Apart([a.into(), b.into()])),
            _ => link::source(value).map(Self::Together),
        }
    }
}

pub fn view(
    draft: &Draft<Load>,
    answer: &Answer<Load>,
    session: &Session,
    tab: Option<Entry>,
    text: Text,
) -> Html {
    let input = &*draft.input;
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
                html! { <Button label={text.read_as_both()} onclick={draft.replace.reform(move |_| both.clone())} /> }
            }
            _ => Html::default(),
        }
    });
    let fields = match input {
        Load::Apart(values) => html! {
            <Operands values={values.clone()} {faults} {previews} oninput={draft.edit.reform(Load::Apart)} />
        },
        Load::Together(source) => {
            let [fault, _] = faults;
            html! { <>{ together(source, fault, draft, session, text) }{ for previews }</> }
        }
    };
    let entries: Vec<_> = input.entries().into_iter().chain(tab).collect();
    let shapes: Vec<_> = Shape::NAMED.iter().map(|&(shape, _)| text.shape(shape)).collect();
    let ongenerate = draft.replace.reform(|Recipe::<usize> { shape, count, seed }| {
        Load::Together(Source::Recipe(Recipe { shape: Shape::NAMED[shape].0, count, seed }))
    });
    html! {
        <>
            { fields }
            <div class="lab-tools">
                <FileButton label={shared.open_file()} max_megabytes={MAX_MEGABYTES}
                    onread={draft.replace.reform(|file: String| Load::Together(Source::Text(file.into())))} />
                <Generator {shapes} counted={text.how_many()} {ongenerate} />
                <Share route={Route::Polynomial} {entries} />
            </div>
            { draft.view(shared) }
            { frame::help(text.notations(), text.limits(), shared) }
        </>
    }
}

fn together(
    source: &Source<Shape>,
    fault: Option<Fault>,
    draft: &Draft<Load>,
    session: &Session,
    text: Text,
) -> Html {
    let shared = frame::Text(text.0);
    match source {
        Source::Text(value) => {
            let (session, job, replace) =
                (session.clone(), Separate(Rc::clone(value)), draft.replace.clone());
            let onclick = move |_| {
                let replace = replace.clone();
                session.run(&job, move |values| replace.emit(Load::Apart(values)));
            };
            html! {
                <>
                    <SourceField label={text.both()} value={Rc::clone(value)} {fault} rows=4
                        oninput={draft.edit.reform(|value| Load::Together(Source::Text(value)))} />
                    <Button label={text.type_apart()} icon={Icon::Edit} look={Look::Quiet} {onclick} />
                </>
            }
        }
        Source::Recipe(recipe) => {
            let detail = html! { <div class="field-note">{ text.terms_each(&grouped(recipe.count)) }</div> };
            let title = shared.generated(text.shape(recipe.shape), recipe.seed);
            attachment(title, detail, draft.recall.clone(), shared)
        }
    }
}
