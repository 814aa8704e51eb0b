//! The language in force, and a folder's messages in it.

use yew::prelude::*;

pub use crate::core::language::Language;

#[hook]
pub fn use_language() -> Language {
    crate::ui::kit::preferences::use_preferences().language
}

/// [`core::language::texts`](crate::core::language), with a `use_text()` hook to get the `Text`.
macro_rules! texts {
    ($($messages:tt)*) => {
        $crate::core::language::texts! { $($messages)* }

        #[allow(dead_code, reason = "some folders are handed their language")]
        #[::yew::hook]
        pub fn use_text() -> Text {
            Text($crate::ui::kit::language::use_language())
        }
    };
}
pub(crate) use texts;
