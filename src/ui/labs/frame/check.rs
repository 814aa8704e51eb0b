//! Checking a student's own program: test files to download, and the first difference in its output.

use std::rc::Rc;

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::text::{Text, use_text};
use super::{MAX_MEGABYTES, SourceField, filtered, setter};
use crate::core::lab::{Difference, Source};
use crate::ui::kit::widgets::{Button, FileButton, Icon, Look};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Files {
    Samples,
    /// The page's input, and its answer.
    Own,
}

/// A student's output and the format chosen for it. The page keeps them while other tabs are open.
#[derive(Clone, PartialEq)]
pub struct Trial<Format> {
    pub format: UseStateHandle<Format>,
    pub output: UseStateHandle<Rc<str>>,
}

#[hook]
pub fn use_trial<Format>(format: Format) -> Trial<Format>
where
    Format: 'static,
{
    Trial { format: use_state(|| format), output: use_state(|| "".into()) }
}

#[derive(Clone, PartialEq)]
pub enum Verdict {
    Pending,
    Same,
    Differs(Difference),
    /// There is no right output to compare with, for this reason.
    Unknown(String),
}

impl From<Option<Difference>> for Verdict {
    fn from(difference: Option<Difference>) -> Self {
        difference.map_or(Self::Same, Self::Differs)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The formats that the program should read and write.
    pub children: Html,
    /// A [`case_picker`].
    pub picker: Html,
    pub output: UseStateHandle<Rc<str>>,
    pub verdict: Verdict,
    pub ondownload: Callback<Files>,
}

#[component]
pub fn CheckPanel(props: &Props) -> Html {
    let text = use_text();
    let onoutput = setter(&props.output);
    let download = |files| props.ondownload.reform(move |_| files);
    html! {
        <>
            <section class="panel stack">
                <h2>{ text.test_files() }</h2>
                { props.children.clone() }
                <div class="cluster">
                    <Button label={text.samples()} icon={Icon::Download} look={Look::Primary}
                        onclick={download(Files::Samples)} />
                    <Button label={text.own_input()} icon={Icon::Download} onclick={download(Files::Own)} />
                </div>
            </section>
            <section class="panel stack">
                <h2>{ text.compare() }</h2>
                { props.picker.clone() }
                <SourceField label={text.your_output()} value={Rc::clone(&props.output)} oninput={&onoutput}
                    hint={text.compare_hint()} rows=4 />
                <div role="status">
                    if !props.output.trim_start().is_empty() {
                        { verdict(&props.verdict, text) }
                    }
                </div>
                <div class="cluster">
                    <FileButton label={text.open_output()} max_megabytes={MAX_MEGABYTES}
                        onread={onoutput.reform(Rc::from)} />
                </div>
            </section>
        </>
    }
}

/// Makes one case of the test set the page's input. `current` is that input, if it could be a case.
pub fn case_picker<S: PartialEq + Clone + 'static>(
    cases: Vec<(String, Source<S>)>,
    current: Option<&Source<S>>,
    onpick: &Callback<Source<S>>,
    text: Text,
) -> Html {
    let chosen = cases.iter().position(|(_, source)| Some(source) == current);
    let options: Html = (cases.iter().enumerate())
        .map(|(index, (name, _))| html! { <option selected={chosen == Some(index)}>{ name }{ ".in" }</option> })
        .collect();
    let onchange = filtered(onpick, move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index() - 1;
        cases.get(usize::try_from(index).ok()?).map(|(_, source)| source.clone())
    });
    html! {
        <div class="field">
            <label for="lab-case">{ text.case() }</label>
            <select id="lab-case" class="input" {onchange}>
                <option disabled=true selected={chosen.is_none()}>{ text.page_input() }</option>
                { options }
            </select>
        </div>
    }
}

fn verdict(verdict: &Verdict, text: Text) -> Html {
    match verdict {
        Verdict::Pending => Html::default(),
        Verdict::Same => html! { <p class="notice lab-same">{ Icon::Check.view() }{ text.same() }</p> },
        Verdict::Unknown(reason) => html! { <p class="notice notice-error">{ reason }</p> },
        Verdict::Differs(Difference { found, expected, context }) => {
            let row = |name: &'static str, word: &str| {
                let word = if word.is_empty() { text.ended() } else { word };
                html! { <><dt>{ name }</dt><dd><code>{ context }<mark>{ word }</mark></code></dd></> }
            };
            html! {
                <div class="notice notice-error">
                    <strong>{ text.differs(found.line, found.column) }</strong>
                    <dl class="lab-difference">
                        { row(text.expected(), &expected.excerpt) }
                        { row(text.found(), &found.excerpt) }
                    </dl>
                </div>
            }
        }
    }
}
