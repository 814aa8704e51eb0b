//! A and B: typed one by one, or opened or generated together.

use std::rc::Rc;

use yew::prelude::*;

use super::operand::Operands;
use super::text::Text;
use super::typeset;
use crate::core::lab::{Misread, Recipe, Shape as _, Source};
use crate::core::polynomial::{Cause, Format, Shape};
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Button, Fault, FileButton, Icon, Look};
use crate::ui::labs::frame::link::{self, Entry, Lookup, Share};
use crate::ui::labs::frame::{
    self, Answer, Draft, Generator, Input, MAX_MEGABYTES, Printout, Session, SourceField, attachment,
    format_choice, format_offer, grouped,
};
use crate::worker::check::Problem;
use crate::worker::polynomial::{Fields, Load, Reformat, Separate};

/// Unsorted, with terms that merge and terms that cancel, so that every step of the list shows.
const EXAMPLE: [&str; 2] = ["3x^4 + 5 - 2x^2", "x^3 + 2x² - 1/3x + 1"];
const KEYS: [&str; 2] = ["a", "b"];
const NAMES: [&str; 2] = ["A", "B"];

impl Input for Load {
    const DRAFT: &str = "local.polynomial";

    fn example() -> Self {
        Self { fields: Fields::Apart(EXAMPLE.map(Rc::from)), format: Format::Course }
    }

    fn entries(&self) -> Vec<Entry> {
        let fields = match &self.fields {
            Fields::Apart(values) => KEYS.into_iter().zip(values.clone()).collect(),
            Fields::Together(source) => vec![link::entry(source)],
        };
        fields.into_iter().chain(link::format_entry(self.format)).collect()
    }

    fn read(value: Lookup) -> Option<Self> {
        let fields = match KEYS.map(value) {
            [Some(a), Some(b)] => Fields::Apart([a.into(), b.into()]),
            _ => Fields::Together(link::source(value)?),
        };
        Some(Self { fields, format: link::format(value)? })
    }
}

/// Passes new fields on to `change`, in the format that is chosen.
fn refill(draft: &Draft<Load>, change: &Callback<Load>) -> Callback<Fields> {
    let format = draft.input.format;
    change.reform(move |fields| Load { fields, format })
}

pub fn view(
    draft: &Draft<Load>,
    answer: &Answer<Load>,
    session: &Session,
    tab: Option<Entry>,
    text: Text,
) -> Html {
    let (input, replace) = (&*draft.input, refill(draft, &draft.replace));
    let shared = frame::Text(text.0);
    let read = |index: usize| answer.output().map(|loaded| loaded.previews[index].as_ref());
    let faults = [0, 1].map(|index| {
        let misread = read(index)?.err()?;
        Some(Fault { message: text.misread(misread), place: Some(misread.place.clone()) })
    });
    let previews = [0, 1].map(|index| {
        match (read(index), &input.fields) {
            (Some(Ok(excerpt)), _) => html! {
                <p class="polynomial-preview" aria-busy={answer.busy.to_string()}>
                    <i>{ NAMES[index] }</i>{ " = " }{ typeset::excerpt(excerpt) }
                </p>
            },
            // A whole test case is often pasted into one field.
            (Some(Err(Misread { cause: Cause::Extra, .. })), Fields::Apart(values)) => {
                let both = Fields::Together(Source::Text(Rc::clone(&values[index])));
                html! { <Button label={text.read_as_both()} onclick={replace.reform(move |_| both.clone())} /> }
            }
            _ => Html::default(),
        }
    });
    let fields = match &input.fields {
        Fields::Apart(values) => html! {
            <Operands values={values.clone()} {faults} {previews} oninput={refill(draft, &draft.edit).reform(Fields::Apart)} />
        },
        Fields::Together(source) => {
            let [fault, _] = faults;
            html! { <>{ together(source, fault, draft, session, text) }{ for previews }</> }
        }
    };
    let entries: Vec<_> = input.entries().into_iter().chain(tab).collect();
    let shapes: Vec<_> = Shape::NAMED.iter().map(|&(shape, _)| text.shape(shape)).collect();
    let ongenerate = replace.reform(|Recipe::<usize> { shape, count, seed }| {
        Fields::Together(Source::Recipe(Recipe { shape: Shape::NAMED[shape].0, count, seed }))
    });
    html! {
        <>
            { fields }
            { format(draft, answer, session, text) }
            <div class="lab-tools">
                <FileButton label={shared.open_file()} max_megabytes={MAX_MEGABYTES}
                    onread={replace.reform(|file: String| Fields::Together(Source::Text(file.into())))} />
                <Generator {shapes} counted={text.how_many()} {ongenerate} />
                <Share route={Route::Polynomial} {entries} />
            </div>
            { draft.view(shared) }
            { frame::help(text.notations(), text.limits(), shared) }
        </>
    }
}

/// The choice of format, those that the text would fit, and a judge's output.
fn format(draft: &Draft<Load>, answer: &Answer<Load>, session: &Session, text: Text) -> Html {
    let faults =
        || answer.output().into_iter().flat_map(|it| &it.previews).filter_map(|it| it.as_ref().err());
    let fitting = faults()
        .find_map(|fault| if let Cause::OtherFormat(format) = fault.cause { Some(format) } else { None });
    let fitting = fitting.or(answer.output().and_then(|loaded| loaded.could_be));
    let (input, worker, replace) = (Rc::clone(&draft.input), session.clone(), draft.replace.clone());
    let onformat = Callback::from(move |format| {
        let replace = replace.clone();
        worker.run(&Reformat(Rc::clone(&input), format), move |input| replace.emit(input));
    });
    let format = draft.input.format;
    html! {
        <>
            <>{ for fitting.into_iter().flat_map(Format::alike).map(|format| format_offer(format, &onformat, text.0)) }</>
            { format_choice(format, &onformat, text.0) }
            if format != Format::Course && answer.output().is_some() && faults().next().is_none() {
                <Printout session={session.clone()} problem={Problem::Polynomial(format)} explain={text.explainer()} />
            }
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
                (session.clone(), Separate(Rc::clone(value), draft.input.format), draft.replace.clone());
            let format = Some(job.1).filter(|format| format.reads_plainly()).unwrap_or_default();
            let onclick = move |_| {
                let replace = replace.clone();
                session.run(&job, move |values| replace.emit(Load { fields: Fields::Apart(values), format }));
            };
            html! {
                <>
                    <SourceField label={text.both()} value={Rc::clone(value)} {fault} rows=4
                        oninput={refill(draft, &draft.edit).reform(|value| Fields::Together(Source::Text(value)))} />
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
