//! The two languages, and the macro that keeps every message in both.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "zh-CN")]
    Chinese,
    #[serde(rename = "en")]
    English,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Chinese, Self::English];

    /// The language for a reader whose browser is set to `tag`.
    pub fn closest_to(tag: &str) -> Self {
        if tag.starts_with("zh") { Self::Chinese } else { Self::English }
    }

    /// Its BCP 47 tag.
    pub fn tag(self) -> &'static str {
        self.pick("zh-CN", "en")
    }

    /// Its name for itself.
    pub fn name(self) -> &'static str {
        self.pick("中文", "English")
    }

    pub fn pick<T>(self, chinese: T, english: T) -> T {
        match self {
            Self::Chinese => chinese,
            Self::English => english,
        }
    }
}

/// Declares a module's messages as methods of `Text(Language)`.
///
/// A plain message is a `&'static str`. One with arguments is a `String`, and each of its sides is a
/// format string or a block.
///
/// ```text
/// texts! {
///     pass => "不出", "Pass";
///     wins(name: &str) => "{name}获胜", "{name} wins";
///     cards(count: usize) => "{count} 张", { if count == 1 { "1 card".into() } else { format!("{count} cards") } };
/// }
/// ```
macro_rules! texts {
    ($($(#[$doc:meta])* $name:ident $(($($argument:ident: $type:ty),* $(,)?))? => $chinese:tt, $english:tt;)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub struct Text(pub $crate::core::language::Language);

        impl Text {
            $($crate::core::language::texts!(@method $(#[$doc])* $name $(($($argument: $type),*))? $chinese $english);)*
        }
    };
    (@method $(#[$doc:meta])* $name:ident $chinese:literal $english:literal) => {
        $(#[$doc])*
        pub fn $name(self) -> &'static str {
            self.0.pick($chinese, $english)
        }
    };
    (@method $(#[$doc:meta])* $name:ident($($argument:ident: $type:ty),*) $chinese:tt $english:tt) => {
        $(#[$doc])*
        pub fn $name(self, $($argument: $type),*) -> String {
            match self.0 {
                $crate::core::language::Language::Chinese => $crate::core::language::texts!(@side $chinese),
                $crate::core::language::Language::English => $crate::core::language::texts!(@side $english),
            }
        }
    };
    (@side $format:literal) => { format!($format) };
    (@side $block:block) => { $block };
}
pub(crate) use texts;
