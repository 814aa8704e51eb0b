//! A lab's input, kept on the device together with the last typed inputs that something else replaced.

use std::marker::PhantomData;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::link::{self, Entry, Lookup};
use super::text::{Text, use_text};
use crate::platform::storage::{self, Document};
use crate::ui::kit::widgets::{Button, Icon, Look};

/// A longer input is not stored, since the games need the same small storage.
pub(super) const MAX_KILOBYTES: usize = 200;
const MAX_EARLIER: usize = 8;
/// An edit that changes the length by more is a paste or a removal, and counts as a replacement.
const MAX_EDIT_BYTES: usize = 1_000;

/// What a lab works on. It is stored as the entries of its link, and checked as a link is.
pub trait Input: PartialEq + Sized + 'static {
    /// Its name in storage.
    const DRAFT: &str;

    fn example() -> Self;
    fn entries(&self) -> Vec<Entry>;
    fn read(value: Lookup) -> Option<Self>;
}

fn bytes(input: &impl Input) -> usize {
    input.entries().iter().map(|(_, value)| value.len()).sum()
}

fn is_storable(input: &impl Input) -> bool {
    bytes(input) <= MAX_KILOBYTES * 1024
}

/// Whether both hold the same typed text, however it is read, or both hold none.
fn is_same_text<I: Input>(a: &I, b: &I) -> bool {
    link::typed(a.entries()) == link::typed(b.entries())
}

/// Whether it would take more than a tap to get this input again.
fn is_work<I: Input>(input: &I) -> bool {
    !is_same_text(input, &I::example()) && !link::typed(input.entries()).is_empty()
}

/// The current input, then the earlier ones.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
struct Stored<I>(Vec<Vec<(String, String)>>, #[serde(skip)] PhantomData<I>);

impl<I: Input> Document for Stored<I> {
    const NAME: &'static str = I::DRAFT;
    const VERSION: u32 = 1;
}

impl<I: Input> Stored<I> {
    fn of(state: &State<I>) -> Self {
        let inputs = std::iter::once(&state.current).chain(&state.earlier).filter(|it| is_storable(&***it));
        let mut room = 2 * MAX_KILOBYTES * 1024;
        let inputs =
            inputs.filter(|input| room.checked_sub(bytes(&***input)).map(|left| room = left).is_some());
        let owned = |(key, value): Entry| (key.to_owned(), value.to_string());
        Self(inputs.map(|input| input.entries().into_iter().map(owned).collect()).collect(), PhantomData)
    }

    fn inputs(&self) -> Vec<Rc<I>> {
        let read = |entries: &Vec<(String, String)>| {
            I::read(&|key| entries.iter().find(|(name, _)| name == key).map(|(_, value)| value.clone()))
        };
        self.0.iter().filter_map(read).map(Rc::new).collect()
    }
}

#[derive(PartialEq)]
struct State<I> {
    current: Rc<I>,
    /// The next to be recalled comes first.
    earlier: Vec<Rc<I>>,
    origin: Origin,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Storage,
    /// Until its text is changed, a link's input is neither stored nor worth keeping.
    Link,
    User,
}

enum Action<I> {
    Edit(I),
    Replace(I),
    /// Brings back each earlier input in turn, or else the example.
    Recall,
}

impl<I: Input> State<I> {
    fn new(current: Rc<I>, mut earlier: Vec<Rc<I>>, origin: Origin) -> Self {
        earlier.retain(|input| is_work(&**input) && !is_same_text(&**input, &*current));
        earlier.truncate(MAX_EARLIER);
        Self { current, earlier, origin }
    }

    fn open(stored: Vec<Rc<I>>, linked: Option<I>) -> Self {
        let is_own = |linked: &I| stored.iter().any(|own| is_same_text(&**own, linked));
        let origin = if linked.as_ref().is_none_or(is_own) { Origin::Storage } else { Origin::Link };
        let current = linked.map(Rc::new).or_else(|| stored.first().cloned());
        Self::new(current.unwrap_or_else(|| Rc::new(I::example())), stored, origin)
    }

    fn after(&self, action: Action<I>) -> Self {
        let is_linked = self.origin == Origin::Link;
        let own = (!is_linked).then(|| Rc::clone(&self.current));
        let earlier = self.earlier.iter().cloned();
        let (current, earlier) = match action {
            Action::Edit(input) if is_linked && is_same_text(&input, &*self.current) => {
                return Self::new(Rc::new(input), earlier.collect(), Origin::Link);
            }
            Action::Edit(input) if bytes(&input).abs_diff(bytes(&*self.current)) <= MAX_EDIT_BYTES => {
                (Rc::new(input), earlier.collect())
            }
            Action::Edit(input) | Action::Replace(input) => {
                (Rc::new(input), own.into_iter().chain(earlier).collect())
            }
            Action::Recall => {
                let recalled = self.earlier.first().cloned().unwrap_or_else(|| Rc::new(I::example()));
                (recalled, earlier.chain(own).collect())
            }
        };
        Self::new(current, earlier, Origin::User)
    }
}

impl<I: Input> Reducible for State<I> {
    type Action = Action<I>;

    /// Stores the input at once. An effect would never run if a slow phone left the page first.
    fn reduce(self: Rc<Self>, action: Action<I>) -> Rc<Self> {
        let state = self.after(action);
        let stored = Stored::of(&state);
        if state.origin == Origin::User && !stored.0.is_empty() {
            storage::save(&stored);
        }
        Rc::new(state)
    }
}

pub struct Draft<I> {
    pub input: Rc<I>,
    /// The user changed the input by hand, or how it is read.
    pub edit: Callback<I>,
    /// Another input takes its place, and the old one stays a tap away.
    pub replace: Callback<I>,
    /// Goes back to the earlier input, or else the example.
    pub recall: Callback<()>,
    has_earlier: bool,
}

impl<I: Input> Draft<I> {
    /// The way back to the earlier input, and a warning where this one will not be kept.
    pub fn view(&self, text: Text) -> Html {
        html! {
            <>
                if !is_storable(&*self.input) {
                    <p class="muted">{ text.not_kept(MAX_KILOBYTES) }</p>
                }
                if self.has_earlier {
                    <Button label={text.recall()} icon={Icon::Undo} look={Look::Quiet} onclick={self.recall.reform(drop)} />
                }
            </>
        }
    }
}

/// The input of the page's link, or else the stored one, or else the example.
#[hook]
pub fn use_draft<I>() -> Draft<I>
where
    I: Input,
{
    let text = use_text();
    let state = use_reducer(|| {
        let stored = storage::load::<Stored<I>>().map(|stored| stored.inputs());
        State::open(stored.unwrap_or_default(), link::restore(text, I::read))
    });
    let act = use_callback(state.dispatcher(), |action, state| state.dispatch(action));
    Draft {
        input: Rc::clone(&state.current),
        edit: act.reform(Action::Edit),
        replace: act.reform(Action::Replace),
        recall: act.reform(|()| Action::Recall),
        has_earlier: !state.earlier.is_empty(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::lab::Source;
    use crate::core::missiles::{Format, Recipe, Stated};
    use crate::platform::storage::{decode, encode};
    use crate::worker::missiles::Solve;

    fn typed(text: &str) -> Solve {
        Source::Text(text.into()).into()
    }

    fn generated(code: &str) -> Solve {
        Source::Recipe(Recipe::from_code(code).unwrap()).into()
    }

    fn reopened(state: &State<Solve>, linked: Option<Solve>) -> State<Solve> {
        State::open(decode::<Stored<Solve>>(&encode(&Stored::of(state))).unwrap().inputs(), linked)
    }

    #[test]
    fn typed_heights_outlast_generated_ones_links_and_reloads() {
        let mut state = State::open(vec![], None).after(Action::Edit(typed("3 1 2")));
        for code in ["random-5-1", "rising-9-2"] {
            state = reopened(&state.after(Action::Replace(generated(code))), None);
            assert!(*state.current == generated(code));
        }
        state = reopened(&state, Some(typed("7 7"))).after(Action::Replace(typed("8 8")));
        state = reopened(&state, Some(typed("8 8"))).after(Action::Recall);
        assert!(*state.current == typed("3 1 2") && state.earlier == [typed("8 8").into()]);
    }

    #[test]
    fn looking_around_on_a_link_leaves_ones_own_input_a_tap_away() {
        let read_as = |format, case| Solve {
            stated: Stated { format: Some(format), count: None },
            case,
            ..typed("1 7")
        };
        let mut state = State::open(vec![typed("3 1 2").into()], Some(typed("1 7")));
        for look in [read_as(Format::Hdu1257, 0), read_as(Format::Hdu1257, 1), read_as(Format::Oj2945, 0)] {
            state = state.after(Action::Edit(look));
        }
        state = reopened(&state.after(Action::Replace(generated("random-5-1"))), None);
        assert!(state.earlier == [typed("3 1 2").into()]);
    }

    #[test]
    fn every_replaced_input_comes_back_in_turn() {
        let mut state =
            State::open(vec![typed("1").into()], Some(typed("2"))).after(Action::Edit(typed("22")));
        state = state.after(Action::Replace(typed("3")));
        for text in ["22", "1", "3", "22"] {
            state = reopened(&state, None).after(Action::Recall);
            assert!(*state.current == typed(text), "{text}");
        }
    }

    #[test]
    fn an_input_too_long_to_store_leaves_the_one_before_it() {
        let long = typed(&"1 ".repeat(MAX_KILOBYTES * 1024));
        let state = State::open(vec![typed("3 1 2").into()], None).after(Action::Edit(long));
        assert!(*reopened(&state, None).current == typed("3 1 2"));
    }

    #[test]
    fn version_1_still_opens() {
        let stored: Stored<Solve> = decode(include_str!("../../../../tests/fixtures/draft-v1.json")).unwrap();
        assert!(stored.inputs() == [generated("random-12-7").into(), typed("3 1 2").into()]);
    }
}
