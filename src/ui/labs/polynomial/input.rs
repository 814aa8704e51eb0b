//! A and B: typed one by one, or opened or generated together.

use std::rc::Rc;

use yew::prelude::*;

use super::operand::Operands;
use super::text::Text;
use super::typeset;
use crate::core::lab::{Misread, Recipe, Shape as _, Source};
use crate::core::polynomial::{Cause, Format, Shape};
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Button, Fault, FileButton, Icon, Look, doubt_choice};
use crate::ui::labs::frame::link::{self, Entry, Lookup, OPERANDS, Share};
use crate::ui::labs::frame::{
    self, Answer, Draft, Generator, Input, MAX_MEGABYTES, OnShow, Printout, RewriteOffer, Session,
    SourceField, attachment, format_choice, format_offer, grouped,
};
use crate::worker::check::Problem;
use crate::worker::polynomial::{Fields, Load, Rewrite, Separate};

/// Unsorted, with terms that merge and terms that cancel, so that every step of the list shows.
const EXAMPLE: [&str; 2] = ["3x^4 + 5 - 2x^2", "x^3 + 2x² - 1/3x + 1"];
const NAMES: [&str; 2] = ["A", "B"];

impl Input for Load {
    const DRAFT: &str = "local.polynomial";

    fn example() -> Self {
        Self { fields: Fields::Apart(EXAMPLE.map(Rc::from)), named: None }
    }

    fn entries(&self) -> Vec<Entry> {
        let fields = match &self.fields {
            Fields::Apart(values) => OPERANDS.into_iter().zip(values.clone()).collect(),
            Fields::Together(source) => vec![link::entry(source)],
        };
        fields.into_iter().chain(link::format_entry(self.named)).collect()
    }

    fn read(value: Lookup) -> Option<Self> {
        let fields = match OPERANDS.map(value) {
            [Some(a), Some(b)] => Fields::Apart([a.into(), b.into()]),
            _ => Fields::Together(link::source(value)?),
        };
        Some(Self { fields, named: link::format(value)? })
    }
}

/// Passes edited fields on, to be read as before.
fn edit(draft: &Draft<Load>) -> Callback<Fields> {
    let named = draft.input.named;
    draft.edit.reform(move |fields| Load { fields, named })
}

pub fn view(
    draft: &Draft<Load>,
    answer: &Answer<Load>,
    session: &Session,
    on_show: &OnShow,
    text: Text,
) -> Html {
    let input = &*draft.input;
    let chosen = input.format();
    let replace = draft.replace.reform(move |fields| Load { fields, named: None }.in_format(chosen));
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
            <Operands values={values.clone()} {faults} {previews} oninput={edit(draft).reform(Fields::Apart)} />
        },
        Fields::Together(source) => {
            let [fault, _] = faults;
            html! { <>{ together(source, fault, draft, session, text) }{ for previews }</> }
        }
    };
    let entries: Vec<_> = input.entries().into_iter().chain(on_show.entries()).collect();
    let shapes: Vec<_> = Shape::NAMED.iter().map(|&(shape, _)| text.shape(shape)).collect();
    let ongenerate = replace.reform(|Recipe::<usize> { shape, count, seed }| {
        Fields::Together(Source::Recipe(Recipe { shape: Shape::NAMED[shape].0, count, seed }))
    });
    html! {
        <>
            { fields }
            { doubt(draft, answer, text) }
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

/// The cause of each operand's fault, with the operand's index.
fn causes(answer: &Answer<Load>) -> impl Iterator<Item = (usize, Cause)> {
    let previews = answer.output().into_iter().flat_map(|loaded| &loaded.previews);
    previews.enumerate().filter_map(|(index, read)| Some((index, read.as_ref().err()?.cause)))
}

/// Both readings of a doubtful input.
fn doubt(draft: &Draft<Load>, answer: &Answer<Load>, text: Text) -> Option<Html> {
    let doubt = causes(answer)
        .find_map(|(_, cause)| if let Cause::Doubt(doubt) = cause { Some(doubt) } else { None })?;
    let fields = draft.input.fields.clone();
    let onchoose = draft.edit.reform(move |format| Load { fields: fields.clone(), named: Some(format) });
    Some(doubt_choice(doubt, |format| text.reading(format), &onchoose))
}

/// A tap for each format that a refused text would fit.
fn offers(draft: &Draft<Load>, answer: &Answer<Load>, text: Text) -> Option<Html> {
    let (index, other) = causes(answer).find_map(|(index, cause)| {
        if let Cause::OtherFormat(other) = cause { Some((index, other)) } else { None }
    })?;
    let input = Rc::clone(&draft.input);
    let onformat = match &draft.input.fields {
        // `(A)+(B)` in one field is the whole input.
        Fields::Apart(values) if other == Format::Yan => {
            let fields = Fields::Together(Source::Text(Rc::clone(&values[index])));
            draft.replace.reform(move |format| Load { fields: fields.clone(), named: Some(format) })
        }
        _ => draft.edit.reform(move |format| input.in_format(format)),
    };
    Some(other.alike().into_iter().map(|format| format_offer(format, &onformat, text.0)).collect())
}

/// The choice of format, and a judge's output.
fn format(draft: &Draft<Load>, answer: &Answer<Load>, session: &Session, text: Text) -> Html {
    let input = Rc::clone(&draft.input);
    let onformat = draft.edit.reform(move |format| input.in_format(format));
    let format = draft.input.format();
    let is_faulty = causes(answer).next().is_some();
    html! {
        <>
            { offers(draft, answer, text) }
            { format_choice(format, &onformat, text.0) }
            if is_faulty && !format.reads_plainly() {
                <RewriteOffer<Rewrite, Load> session={session.clone()} job={Rc::new(Rewrite(Rc::clone(&draft.input)))}
                    onrewrite={&draft.replace} />
            }
            if format != Format::Course && answer.output().is_some() && !is_faulty {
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
                (session.clone(), Separate(Rc::clone(value), draft.input.named), draft.replace.clone());
            // Two fields cannot say whether the exercise book asks for the sum or the difference.
            let named = job.1.filter(|&format| format != Format::Yan);
            let onclick = move |_| {
                let replace = replace.clone();
                session.run(&job, move |values| replace.emit(Load { fields: Fields::Apart(values), named }));
            };
            html! {
                <>
                    <SourceField label={text.both()} value={Rc::clone(value)} {fault} rows=4
                        oninput={edit(draft).reform(|value| Fields::Together(Source::Text(value)))} />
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
