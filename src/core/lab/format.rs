//! The layouts of input and output that judges and textbooks ask for.

/// One lab's formats. The default is the lab's own.
pub trait Format: Copy + Default + PartialEq + Send + Sync + 'static {
    /// Every format, with its name in flags and links, and the title that students know it by.
    const NAMED: &[(Self, &str, &str)];

    fn name(self) -> &'static str {
        Self::NAMED.iter().find(|(format, ..)| *format == self).map_or("", |(_, name, _)| name)
    }

    fn title(self) -> &'static str {
        Self::NAMED.iter().find(|(format, ..)| *format == self).map_or("", |(.., title)| title)
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::NAMED.iter().find(|(_, known, _)| *known == name).map(|&(format, ..)| format)
    }
}
