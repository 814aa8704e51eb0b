//! A lab's input in the page's address: `?v=1&key=value…`.

use std::rc::Rc;

use yew::prelude::*;

use super::grouped;
use super::text::{Text, use_text};
use crate::core::lab::{Format, Recipe, Shape, Source};
use crate::platform::address;
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Button, Icon, ShareButton, warn};

const VERSION: (&str, &str) = ("v", "1");
const TEXT: &str = "text";
const RECIPE: &str = "recipe";
/// The keys of two polynomials that were typed one by one.
pub const OPERANDS: [&str; 2] = ["a", "b"];
const FORMAT: &str = "format";
/// The most characters of input that a link holds. Chat apps cut much longer ones short.
pub(super) const MAX_CHARS: usize = 2_000;

pub type Entry = (&'static str, Rc<str>);

/// Gives the value of a key.
pub type Lookup<'a> = &'a dyn Fn(&str) -> Option<String>;

pub fn entry<S: Shape>(source: &Source<S>) -> Entry {
    match source {
        Source::Text(text) => (TEXT, Rc::clone(text)),
        Source::Recipe(recipe) => (RECIPE, recipe.code().into()),
    }
}

/// The source that [`entry`] stored.
pub fn source<S: Shape>(value: Lookup) -> Option<Source<S>> {
    let recipe = || Recipe::from_code(&value(RECIPE)?).map(Source::Recipe);
    value(TEXT).map(|text| Source::Text(text.into())).or_else(recipe)
}

/// The entry for a format that was `named`.
pub fn format_entry<F: Format>(named: Option<F>) -> Option<Entry> {
    named.map(|format| (FORMAT, format.name().into()))
}

/// What [`format_entry`] stored, unless this release does not know the format.
pub fn format<F: Format>(value: Lookup) -> Option<Option<F>> {
    value(FORMAT).map_or(Some(None), |name| F::from_name(&name).map(Some))
}

/// The entries that hold typed text, without those that only say how to read it.
pub(super) fn typed(mut entries: Vec<Entry>) -> Vec<Entry> {
    entries.retain(|(key, value)| (*key == TEXT || OPERANDS.contains(key)) && !value.trim().is_empty());
    entries
}

/// What `read` finds in this page's address. If there is a link that it cannot use, the user is told.
pub(super) fn restore<T>(text: Text, read: fn(Lookup) -> Option<T>) -> Option<T> {
    let version = address::query(VERSION.0)?;
    let input = (version == VERSION.1).then(|| read(&address::query)).flatten();
    if input.is_none() {
        warn(text.bad_link());
    }
    input
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: Route,
    pub entries: Vec<Entry>,
}

/// Keeps the address up to date with the input, and shares it.
#[component]
pub fn Share(Props { route, entries }: &Props) -> Html {
    let text = use_text();
    let fits = entries.iter().flat_map(|(_, value)| value.chars()).nth(MAX_CHARS).is_none();
    let kept = if fits { entries.clone() } else { Vec::new() };
    use_effect_with(kept.clone(), |kept| address::replace_query(&query(kept)));
    let route = route.clone();
    html! {
        if fits {
            <ShareButton content={move |()| route.link(&query(&kept))} />
        } else {
            <Button label={text.share()} icon={Icon::Share}
                onclick={move |_| warn(text.link_limit(&grouped(MAX_CHARS)))} />
        }
    }
}

fn query(entries: &[Entry]) -> Vec<(&str, &str)> {
    let version = (!entries.is_empty()).then_some(VERSION);
    version.into_iter().chain(entries.iter().map(|(key, value)| (*key, &**value))).collect()
}
