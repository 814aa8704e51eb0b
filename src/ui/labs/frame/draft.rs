//! A lab's input, kept on the device together with the last typed input that something else replaced.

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

/// Whether it would take more than a tap to get this input again.
fn is_work<I: Input>(input: &I) -> bool {
    *input != I::example() && link::is_typed(&input.entries())
}

/// The current input, then the earlier one.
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
    earlier: Option<Rc<I>>,
    origin: Origin,
}

#[derive(PartialEq)]
enum Origin {
    Storage,
    /// Until it is touched, a link's input is neither stored nor worth keeping.
    Link,
    User,
}

enum Action<I> {
    Edit(I),
    Replace(I),
    /// Brings back the earlier input, or else the example.
    Recall,
}

impl<I: Input> State<I> {
    fn open(stored: Vec<Rc<I>>, linked: Option<I>) -> Self {
        let mut stored = stored.into_iter().peekable();
        let linked = linked.map(Rc::new).filter(|linked| stored.peek() != Some(linked));
        let origin = if linked.is_some() { Origin::Link } else { Origin::Storage };
        let current = linked.or_else(|| stored.next()).unwrap_or_else(|| Rc::new(I::example()));
        Self { earlier: stored.find(|it| is_work(&**it) && *it != current), current, origin }
    }

    fn after(&self, action: Action<I>) -> Self {
        let own = Some(Rc::clone(&self.current)).filter(|it| self.origin != Origin::Link && is_work(&**it));
        let (current, earlier) = match action {
            Action::Edit(input) if bytes(&input).abs_diff(bytes(&*self.current)) <= MAX_EDIT_BYTES => {
                (Rc::new(input), self.earlier.clone())
            }
            Action::Edit(input) | Action::Replace(input) => (Rc::new(input), own.or(self.earlier.clone())),
            Action::Recall => (self.earlier.clone().unwrap_or_else(|| Rc::new(I::example())), own),
        };
        Self { earlier: earlier.filter(|earlier| *earlier != current), current, origin: Origin::User }
    }
}

impl<I: Input> Reducible for State<I> {
    type Action = Action<I>;

    fn reduce(self: Rc<Self>, action: Action<I>) -> Rc<Self> {
        Rc::new(self.after(action))
    }
}

pub struct Draft<I> {
    pub input: Rc<I>,
    /// The user changed the input by hand.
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
    use_effect_with(state.clone(), |state| {
        if state.origin == Origin::User {
            let stored = Stored::of(state);
            if !stored.0.is_empty() {
                storage::save(&stored);
            }
        }
    });
    let act = use_callback(state.dispatcher(), |action, state| state.dispatch(action));
    Draft {
        input: Rc::clone(&state.current),
        edit: act.reform(Action::Edit),
        replace: act.reform(Action::Replace),
        recall: act.reform(|()| Action::Recall),
        has_earlier: state.earlier.is_some(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::lab::Source;
    use crate::core::missiles::Recipe;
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
        assert!(*state.current == typed("3 1 2") && state.earlier == Some(typed("8 8").into()));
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
