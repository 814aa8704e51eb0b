//! What the labs share.

mod check;
mod draft;
mod field;
mod generator;
mod kept;
pub mod link;
mod on_show;
mod pager;
mod session;
mod text;

use yew::prelude::*;

pub use self::check::{CheckPanel, FoldedCheck, Printout, RewriteOffer, format_choice, format_offer};
pub use self::draft::{Draft, Input, use_draft};
pub use self::field::{MAX_MEGABYTES, SourceField, attachment};
pub use self::generator::Generator;
pub use self::kept::{keep, kept, use_kept};
pub use self::on_show::{Choice, OnShow, use_linked_player, use_on_show};
pub use self::pager::pager;
pub use self::session::{Answer, Session, use_answer, use_session};
pub use self::text::Text;

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl TryInto<u64>) -> String {
    let mut digits = number.try_into().unwrap_or(u64::MAX).to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

/// A callback that sets a state.
pub fn setter<T: 'static>(state: &UseStateHandle<T>) -> Callback<T> {
    let state = state.setter();
    Callback::from(move |value| state.set(value))
}

/// A callback that passes on what `select` finds in its input, if anything.
pub fn filtered<In: 'static, Out: 'static>(
    callback: &Callback<Out>,
    select: impl Fn(In) -> Option<Out> + 'static,
) -> Callback<In> {
    let callback = callback.clone();
    Callback::from(move |input| select(input).into_iter().for_each(|output| callback.emit(output)))
}

/// What may be typed and how much, folded away until it is asked for.
pub fn help(notations: &'static str, limits: String, text: Text) -> Html {
    html! {
        <details class="muted lab-help">
            <summary>{ text.help() }</summary>
            <p>{ notations }</p>
            <p>{ limits }</p>
            <p>{ text.file_limit(MAX_MEGABYTES) }{ text.kept(draft::MAX_KILOBYTES) }{ text.link_limit(&grouped(link::MAX_CHARS)) }</p>
        </details>
    }
}

/// The input beside or above its results. `stale` results belong to an earlier input, and are greyed out.
pub fn layout(input: Html, tabs: Html, results: Html, stale: bool) -> Html {
    html! {
        <div class="lab">
            <section class="panel stack lab-input">{ input }</section>
            <div class="lab-output">
                <div class="lab-tabs">{ tabs }</div>
                <div class="lab-results" inert={stale}>{ results }</div>
            </div>
        </div>
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn groups_digits_in_threes() {
        assert_eq!(
            [0, 999, 1000, 123_456, 1_234_567].map(super::grouped),
            ["0", "999", "1,000", "123,456", "1,234,567"]
        );
    }
}
