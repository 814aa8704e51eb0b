//! One case: its input, its right output, and the verdict on the student's.

use std::rc::Rc;

use yew::prelude::*;

use super::Props;
use super::text::{Text, use_text};
use crate::core::check::Mark;
use crate::core::lab::Difference;
use crate::platform::address;
use crate::ui::kit::widgets::{CopyButton, Icon, Look};
use crate::ui::labs::frame::use_answer;
use crate::worker::check::{Check, Sheet, Shown};

/// What a right program prints for the page's input.
#[component]
pub fn Printout(props: &Props) -> Html {
    let text = use_text();
    let job = Check { problem: props.problem.clone(), test: None, output: "".into() };
    match use_answer(&props.session, Rc::new(job)).output() {
        Some((_, Ok(sheet))) => listing(text.answer(), &sheet.answer, text),
        Some(&(_, Err(unanswered))) => failure(props.reason(unanswered, text)),
        None => Html::default(),
    }
}

pub(super) fn failure(reason: String) -> Html {
    html! { <p class="notice notice-error">{ reason }</p> }
}

fn listing(name: &'static str, Shown { start, is_whole }: &Shown, text: Text) -> Html {
    let copied = start.clone();
    html! {
        <figure class="lab-listing">
            <figcaption>
                { name }
                if *is_whole {
                    <CopyButton look={Look::Quiet} content={move |()| copied.clone()} />
                } else {
                    <span class="muted">{ text.only_the_start() }</span>
                }
            </figcaption>
            <pre tabindex="0">{ start }</pre>
        </figure>
    }
}

pub(super) fn case(sheet: &Sheet, text: Text) -> Html {
    let link = sheet.link.as_ref().map(|(page, query)| {
        let query: Vec<_> = query.iter().map(|(key, value)| (key.as_str(), value.as_str())).collect();
        let href = address::with_query(&format!("#/{page}"), &query);
        html! { <a class="button" {href}>{ Icon::Play.view() }{ text.open_case() }</a> }
    });
    html! {
        <>
            <div class="lab-listings">
                { listing(text.input(), &sheet.input, text) }
                { listing(text.answer(), &sheet.answer, text) }
            </div>
            { link }
        </>
    }
}

pub(super) fn verdict(sheet: &Sheet, text: Text) -> Html {
    let difference = |Difference { found, expected, context }: &Difference| {
        let row = |name: &'static str, word: &str| {
            let word = if word.is_empty() { text.ended() } else { word };
            html! { <><dt>{ name }</dt><dd><code>{ context }<mark>{ word }</mark></code></dd></> }
        };
        html! {
            <>
                <strong>{ text.differs(found.line, found.column) }</strong>
                <dl class="lab-difference">
                    { row(text.expected(), &expected.excerpt) }
                    { row(text.found(), &found.excerpt) }
                </dl>
            </>
        }
    };
    if sheet.mark == Mark::Right {
        return html! { <p class="notice lab-same">{ Icon::Check.view() }{ text.same() }</p> };
    }
    html! {
        <div class="notice notice-error lab-wrong">
            { sheet.difference.as_ref().map(difference) }
            if sheet.mark == Mark::WrongLayout {
                <p>{ if sheet.difference.is_some() { text.wrong_layout() } else { text.wrong_blanks() } }</p>
            } else if let Some([chinese, english]) = &sheet.mistake {
                <p>{ text.likely(text.0.pick(chinese, english)) }</p>
            }
        </div>
    }
}
