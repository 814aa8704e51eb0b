//! Telling the user what storage could not read, or has not taken.

use yew::prelude::*;

use super::text::use_text;
use crate::platform::storage::{self, News};
use crate::ui::kit::widgets::warn;

/// A line along the foot of the screen, for as long as anything is unsaved.
#[component]
pub fn StorageNotice() -> Html {
    let (text, unsaved) = (use_text(), use_state_eq(|| None));
    let setter = unsaved.setter();
    use_effect_with(text, move |&text| {
        storage::listen(Callback::from(move |news| match news {
            News::Unread(trouble) => warn(text.unread(trouble)),
            News::Unsaved(cause) => setter.set(cause),
        }));
    });
    html! {
        if let Some(cause) = *unsaved {
            <p class="storage-notice" role="alert">{ text.unsaved(cause) }</p>
        }
    }
}
