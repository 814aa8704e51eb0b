//! The symbols of written maths, in plain text, Unicode, Python or LaTeX.

use crate::core::lab::Span;

const SUPERSCRIPTS: [(char, char); 12] = [
    ('⁰', '0'),
    ('¹', '1'),
    ('²', '2'),
    ('³', '3'),
    ('⁴', '4'),
    ('⁵', '5'),
    ('⁶', '6'),
    ('⁷', '7'),
    ('⁸', '8'),
    ('⁹', '9'),
    ('⁻', '-'),
    ('⁺', '+'),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Number,
    Superscript,
    Variable,
    Plus,
    Minus,
    Times,
    Over,
    Power,
    /// LaTeX's `\frac`.
    Fraction,
    Open,
    Close,
    Unknown,
    End,
}

pub fn is_variable(c: char) -> bool {
    matches!(c, 'x' | 'X' | '𝑥' | '𝑋' | '𝒙')
}

/// The plain form of a raised digit or sign.
pub fn lowered(c: char) -> Option<char> {
    SUPERSCRIPTS.iter().find(|(raised, _)| *raised == c).map(|(_, plain)| *plain)
}

/// The next symbol, its text, and what follows it.
pub fn next(mut text: Span<'_>) -> (Symbol, Span<'_>, Span<'_>) {
    loop {
        let Some((c, after)) = text.split_first() else { return (Symbol::End, text, text) };
        let (symbol, rest) = match c {
            '0'..='9' | '.' => (Some(Symbol::Number), after_number(text)),
            '+' => (Some(Symbol::Plus), after),
            '-' => (Some(Symbol::Minus), after),
            '*' => match after.split_first() {
                Some(('*', rest)) => (Some(Symbol::Power), rest),
                _ => (Some(Symbol::Times), after),
            },
            '×' | '·' | '⋅' | '∙' | '∗' => (Some(Symbol::Times), after),
            '/' | '÷' | '⁄' => (Some(Symbol::Over), after),
            '^' | 'ˆ' => (Some(Symbol::Power), after),
            '(' | '[' | '{' => (Some(Symbol::Open), after),
            ')' | ']' | '}' => (Some(Symbol::Close), after),
            '\\' => command(after),
            ' ' | '\t' | '$' | '"' | '`' => (None, after),
            _ if is_variable(c) => (Some(Symbol::Variable), after),
            _ if lowered(c).is_some() => {
                (Some(Symbol::Superscript), text.split_while(|c| lowered(c).is_some()).1)
            }
            _ => (Some(Symbol::Unknown), after),
        };
        match symbol {
            Some(symbol) => return (symbol, text.before(rest), rest),
            None => text = rest,
        }
    }
}

fn after_number(text: Span) -> Span {
    let rest = text.split_while(|c| c.is_ascii_digit() || c == '.').1;
    let Some(('e' | 'E', signed)) = rest.split_first() else { return rest };
    let unsigned = match signed.split_first() {
        Some(('+' | '-', unsigned)) => unsigned,
        _ => signed,
    };
    let (power, after) = unsigned.split_while(|c| c.is_ascii_digit());
    if power.is_empty() { rest } else { after }
}

/// A LaTeX command, after its backslash. Those that only lay out the formula are no symbol.
fn command(text: Span) -> (Option<Symbol>, Span) {
    let (name, rest) = text.split_while(|c| c.is_ascii_alphabetic());
    match (&*name.folded(), rest.split_first()) {
        ("frac" | "dfrac" | "tfrac", _) => (Some(Symbol::Fraction), rest),
        ("cdot" | "times", _) => (Some(Symbol::Times), rest),
        ("left" | "right" | "displaystyle", _) => (None, rest),
        ("", Some(('(' | ')' | '[' | ']' | ',' | ';' | '!' | ' ' | '\\', rest))) => (None, rest),
        _ => (Some(Symbol::Unknown), rest),
    }
}
