//! A student's source: its language, its habits, and how it is built alike on the console and in the page.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// A longer text is no exercise.
pub const MAX_SOURCE_BYTES: usize = 64 << 10;

/// What programs written for Dev-C++ or a judge take for granted, by its path in the folder `include`.
pub const HEADERS: [(&str, &str); 5] = [
    ("prelude.h", include_str!("headers/prelude.h")),
    ("conio.h", include_str!("headers/conio.h")),
    ("malloc.h", include_str!("headers/malloc.h")),
    ("windows.h", include_str!("headers/windows.h")),
    ("bits/stdc++.h", include_str!("headers/bits/stdc++.h")),
];

/// For GCC and Clang. What older compilers only warned of stays allowed.
const C_FLAGS: &str = "-xc -std=gnu11 -O1 -DONLINE_JUDGE -Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-mismatch -Wno-return-type";
const CPP_FLAGS: &str = "-xc++ -O1 -DONLINE_JUDGE -Wno-narrowing -Wno-register -Wreturn-type";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
}

impl Language {
    pub fn of_extension(extension: &str) -> Option<Self> {
        match &*extension.to_ascii_lowercase() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            _ => None,
        }
    }

    /// The languages that a pasted text may be in, the likeliest first.
    pub fn guesses(text: &str) -> &'static [Self] {
        let lines = || text.lines().map(|line| line.replace([' ', '\t', '\u{FEFF}'], ""));
        let includes: Vec<_> = lines().filter(|line| line.starts_with("#include")).collect();
        if text.contains("static void main") && includes.is_empty() {
            &[Self::Java]
        } else if includes.iter().any(|line| !line.contains(".h") || line.contains("bits/")) {
            &[Self::Cpp]
        } else if !includes.is_empty()
            || lines().any(|line| line.starts_with("intmain(") || line.starts_with("voidmain("))
        {
            &[Self::C, Self::Cpp]
        } else {
            &[Self::Python]
        }
    }

    /// The seconds that one test may take, unless the user says.
    pub fn time_limit(self) -> f64 {
        match self {
            Self::C | Self::Cpp => 1.0,
            Self::Java | Self::Python => 3.0,
        }
    }

    /// The compiler's flags for each attempt in turn. C++17 took names such as `data`, which older programs use,
    /// and libc++ would bring in its own `queue` unasked.
    pub fn attempts(self) -> Vec<Vec<&'static str>> {
        let with = |flags: &'static str, more: &[&'static str]| {
            flags.split(' ').chain(more.iter().copied()).collect()
        };
        match self {
            Self::C => vec![with(C_FLAGS, &[])],
            Self::Cpp => vec![
                with(CPP_FLAGS, &["-std=gnu++17", "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"]),
                with(CPP_FLAGS, &["-std=gnu++14"]),
            ],
            Self::Java | Self::Python => vec![Vec::new()],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub language: Language,
    text: String,
    /// The text with blanks for its comments and literals.
    code: String,
}

impl Source {
    pub fn new(language: Language, text: &str) -> Self {
        let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
        // Code that was copied from a web page is indented with these.
        let text = text.replace('\u{A0}', " ");
        Self { language, code: without_remarks(&text, language), text }
    }

    /// The name that it is built under. Java's is that of the public class.
    pub fn file_name(&self) -> String {
        match self.language {
            Language::C => "main.c".into(),
            Language::Cpp => "main.cpp".into(),
            Language::Python => "main.py".into(),
            Language::Java => {
                let words: Vec<_> = self.outer_words().filter(|(_, word)| *word != "final").collect();
                let public = words.windows(3).find(|words| [words[0].1, words[1].1] == ["public", "class"]);
                format!("{}.java", public.map_or("Main", |words| words[2].1))
            }
        }
    }

    /// The full name of the Java class that has `main`.
    pub fn main_class(&self) -> String {
        let main = self.void_main().map_or(usize::MAX, |name| name.start);
        let words: Vec<_> =
            self.outer_words().take_while(|&(at, _)| at < main).map(|(_, word)| word).collect();
        let after = |keyword| words.windows(2).rfind(|pair| pair[0] == keyword).map(|pair| pair[1]);
        let class = after("class").unwrap_or("Main");
        after("package").map_or(class.into(), |package| format!("{package}.{class}"))
    }

    /// The text to build, with every line where it was. A `void main` is called from a proper one.
    pub fn buildable(&self) -> String {
        let mut text = self.text.clone();
        if self.language == Language::Python {
            // It is UTF-8 by now, whatever its first lines declare.
            let head = text
                .split_inclusive('\n')
                .take(2)
                .take_while(|line| line.starts_with('#'))
                .map(str::len)
                .sum();
            text.replace_range(..head, &self.text[..head].replace("coding", "as"));
        }
        if let Some(name) = self.void_main().filter(|_| self.has_void_main()) {
            let parameters = self.code[name.end..].split(')').next().unwrap_or("");
            let arguments = if parameters.contains(',') { "count, words" } else { "" };
            text.replace_range(name, "mai_");
            text += &format!("\nint main(int count, char **words) {{ mai_({arguments}); return 0; }}\n");
        }
        text
    }

    pub fn has_void_main(&self) -> bool {
        matches!(self.language, Language::C | Language::Cpp) && self.void_main().is_some()
    }

    /// Whether it sends standard input or output to a file, other than under an `#if`.
    pub(super) fn reopens_streams(&self) -> bool {
        let mut depth = 0;
        self.code.lines().map(str::trim_start).any(|line| {
            depth += i32::from(line.starts_with("#if")) - i32::from(line.starts_with("#endif"));
            let signs =
                ["freopen(", "sys.stdin=open(", "sys.stdout=open(", "System.setIn(", "System.setOut("];
            depth == 0 && signs.iter().any(|sign| line.replace(' ', "").contains(sign))
        })
    }

    /// Where the name stands in `void main`.
    fn void_main(&self) -> Option<Range<usize>> {
        let pairs = words(&self.code).zip(words(&self.code).skip(1));
        { pairs }
            .find(|((_, a), (_, b))| [*a, *b] == ["void", "main"])
            .map(|(_, (at, name))| at..at + name.len())
    }

    /// The words outside all braces.
    fn outer_words(&self) -> impl Iterator<Item = (usize, &str)> {
        let (mut depth, mut counted) = (0, 0);
        words(&self.code).filter(move |&(at, _)| {
            depth += self.code[counted..at]
                .bytes()
                .map(|c| i32::from(c == b'{') - i32::from(c == b'}'))
                .sum::<i32>();
            counted = at;
            depth == 0
        })
    }
}

/// Each name, with its dots, and the byte at which it starts.
fn words(code: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_outside = |c: char| !c.is_alphanumeric() && !"_.$".contains(c);
    let mut next = 0;
    code.split_inclusive(is_outside).filter_map(move |piece| {
        let start = next;
        next += piece.len();
        Some((start, piece.trim_end_matches(is_outside))).filter(|(_, word)| !word.is_empty())
    })
}

/// `text` with a blank for each byte of its comments and literals.
fn without_remarks(text: &str, language: Language) -> String {
    let marks: &[_] = match language {
        Language::Python => &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'")],
        _ => &[("//", "\n"), ("/*", "*/"), ("\"", "\""), ("'", "'")],
    };
    let (mut code, mut closing) = (String::new(), None::<&str>);
    while let Some(c) = text[code.len()..].chars().next() {
        let rest = &text[code.len()..];
        let blanks = match closing {
            None => marks.iter().find(|(open, _)| rest.starts_with(open)).map_or(0, |&(open, close)| {
                closing = Some(close);
                open.len()
            }),
            Some(close) if c == '\n' => {
                closing.take_if(|_| close.len() == 1);
                0
            }
            Some(close) if rest.starts_with(close) => closing.take().map_or(0, str::len),
            Some(_) if ["\\\\", "\\\"", "\\'"].iter().any(|escape| rest.starts_with(escape)) => 2,
            Some(_) => c.len_utf8(),
        };
        if blanks == 0 { code.push(c) } else { code.extend(std::iter::repeat_n(' ', blanks)) }
    }
    code
}

/// An error that a compiler found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnostic {
    /// From 1. A linker's error has none.
    pub line: Option<u32>,
    pub message: String,
}

impl Diagnostic {
    /// The errors in what GCC, Clang, `javac` or Python said of the file `name`.
    fn all(name: &str, log: &str) -> Vec<Self> {
        let number = |text: &str| text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
        let line_after = |text: &str, mark: &str| number(text.split_once(&format!("{name}{mark}"))?.1);
        let (mut found, mut mentioned) = (Vec::new(), None);
        for text in log.lines() {
            // An error inside a header belongs to the line that led there.
            mentioned = line_after(text, ":").or(line_after(text, "\", line ")).or(mentioned);
            let is_pythons = text.split_once("Error: ").is_some_and(|(kind, _)| !kind.contains("  "));
            let unlinked = text.find("undefined reference").or(text.find("undefined symbol"));
            let (line, message) = match (unlinked, text.split_once("error: ")) {
                (Some(at), _) => (None, &text[at..]),
                _ if text.starts_with(' ') || text.starts_with("collect2") => continue,
                (_, Some((_, message))) => (mentioned, message),
                _ if is_pythons => (mentioned, text),
                _ => continue,
            };
            found.push(Self { line, message: message.into() });
        }
        found.dedup();
        found
    }

    /// The log and the errors of the attempt that came nearest to building. Each is a file's name and a log.
    pub fn nearest(attempts: &[(String, String)]) -> (&str, Vec<Self>) {
        let read = attempts.iter().map(|(name, log)| (log.as_str(), Self::all(name, log)));
        // An old compiler refuses a flag before it reads a line.
        let is_unread = |log: &str| log.contains("unrecognized command");
        read.min_by_key(|(log, errors)| (is_unread(log) || errors.is_empty(), errors.len()))
            .unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn habits_are_seen_in_code_and_not_in_comments() {
        let c = |text| Source::new(Language::C, text);
        let habits = c("/* 注释 */ void\r\nmain() { freopen (\"in\", \"r\", stdin); }");
        assert!(habits.has_void_main() && habits.reopens_streams());
        assert!(habits.buildable().starts_with("/* 注释 */ void\nmai_() {"));
        let none = c(
            "// void main\nint main() { puts(\"\\\"freopen(\");\n#ifndef ONLINE_JUDGE\nfreopen();\n#endif\n}",
        );
        assert!(!none.has_void_main() && !none.reopens_streams());
    }

    #[test]
    fn java_is_named_by_its_classes() {
        let text = "package a.b;\nclass Card {}\npublic class 钓鱼 { static class Node {} public static void main(String[] a) {} }";
        let source = Source::new(Language::Java, text);
        assert_eq!([source.file_name(), source.main_class()], ["钓鱼.java", "a.b.钓鱼"]);
        assert_eq!(Language::guesses(text), [Language::Java]);
    }

    #[test]
    fn each_compilers_errors_are_found_at_their_lines() {
        for (name, log, line, message) in [
            (
                "main.c",
                "main.c: In function 'main':\nmain.c:3:5: error: expected ';'\n  3 | x",
                Some(3),
                "expected ';'",
            ),
            ("A.java", "A.java:7: error: cannot find symbol\n1 error", Some(7), "cannot find symbol"),
            (
                "main.py",
                "  File \"main.py\", line 2\n    if x\nSyntaxError: expected ':'",
                Some(2),
                "SyntaxError: expected ':'",
            ),
            ("main.c", "wasm-ld: error: a.o: undefined symbol: f", None, "undefined symbol: f"),
        ] {
            assert_eq!(Diagnostic::all(name, log), [Diagnostic { line, message: message.into() }]);
        }
    }
}
