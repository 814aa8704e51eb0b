//! Polynomials as they look in print.

use yew::prelude::*;

use super::text::use_text;
use crate::core::polynomial::{Expression, Numeral, TermText};
use crate::ui::labs::frame::grouped;
use crate::worker::polynomial::Excerpt;

/// How many digits are shown at each end of a very long number.
const KEPT_DIGITS: usize = 16;

pub fn name(expression: Expression) -> &'static str {
    match expression {
        Expression::A => "A",
        Expression::B => "B",
        Expression::Sum => "A+B",
        Expression::Difference => "A−B",
        Expression::Product => "A×B",
        Expression::DerivativeOfA => "A′",
        Expression::DerivativeOfB => "B′",
        Expression::Quotient => "A÷B",
        Expression::Remainder => "A%B",
    }
}

/// The terms, with an ellipsis wherever more are left out.
pub fn excerpt(Excerpt { terms, start, total }: &Excerpt) -> Html {
    let terms_shown = terms.iter().enumerate().map(|(index, it)| term(it, start + index == 0));
    html! {
        <span class="polynomial-maths">
            if *start > 0 { { "…" } }
            { for terms_shown }
            if start + terms.len() < *total { { " …" } }
            if *total == 0 { { "0" } }
        </span>
    }
}

pub fn number(numeral: &Numeral) -> Html {
    html! { <span class="polynomial-maths">if numeral.negative { { "−" } }{ size(numeral) }</span> }
}

pub fn with_minus(integer: &str) -> String {
    integer.replace('-', "−")
}

fn term(term: &TermText, is_first: bool) -> Html {
    // A line may break before a sign, but not after it.
    let sign = match (is_first, term.coefficient.negative) {
        (true, false) => "",
        (true, true) => "−",
        (false, false) => " +\u{A0}",
        (false, true) => " −\u{A0}",
    };
    html! {
        <>
            { sign }
            <span class="polynomial-term">
                { term.written_coefficient().map(size) }
                if term.has_variable() { <i>{ "x" }</i> }
                if let Some(exponent) = term.written_exponent() {
                    <sup>{ unseen("^") }{ with_minus(exponent) }</sup>
                }
            </span>
        </>
    }
}

fn size(Numeral { digits, denominator, .. }: &Numeral) -> Html {
    match denominator {
        Some(denominator) => html! {
            <span class="polynomial-fraction">
                <span>{ shortened(digits) }</span>{ unseen("/") }<span>{ shortened(denominator) }</span>
            </span>
        },
        None => shortened(digits),
    }
}

/// The digits, or both ends of a number that would fill the screen. Copying always gives all of them.
fn shortened(digits: &str) -> Html {
    if digits.len() <= 4 * KEPT_DIGITS {
        return digits.into();
    }
    let (start, rest) = digits.split_at(KEPT_DIGITS);
    let (middle, end) = rest.split_at(rest.len() - KEPT_DIGITS);
    let gap = |part: &str| {
        if part.is_empty() {
            Html::default()
        } else {
            html! { <Gap digits={part.len()} /> }
        }
    };
    let middle = match middle.split_once('.') {
        Some((whole, fraction)) => html! { <>{ gap(whole) }{ "." }{ gap(fraction) }</> },
        None => gap(middle),
    };
    html! { <>{ start }{ middle }{ end }</> }
}

#[derive(PartialEq, Properties)]
struct GapProps {
    digits: usize,
}

#[component]
fn Gap(props: &GapProps) -> Html {
    let text = use_text();
    html! { <small class="polynomial-gap">{ text.digits_left_out(&grouped(props.digits)) }</small> }
}

/// A symbol that the layout shows by position, for screen readers and for text that is selected and copied.
fn unseen(symbol: &'static str) -> Html {
    html! { <span class="visually-hidden">{ symbol }</span> }
}
