//! A failure in words.

use std::io::{self, Write};
use std::time::Duration;

use super::Finding;
use super::process::{End, MAX_OUTPUT_BYTES};
use super::trial::{Trial, Verdict};
use crate::core::check::Exercise;

const MOST_LINES: usize = 16;
const MOST_COLUMNS: usize = 200;
/// Chat apps and the page take no longer links.
const MOST_LINKED_BYTES: usize = 2_000;
/// Twice the input takes a linear program twice as long, and a quadratic one four times.
const QUADRATIC_GROWTH: f64 = 2.8;

pub fn heading(trial: &Trial, time_limit: Duration) -> String {
    let (used, limit) = (trial.run.processor_time.as_secs_f64(), time_limit.as_secs_f64());
    match (trial.verdict, trial.run.end) {
        (Verdict::Right, _) => "Passed".into(),
        (Verdict::WrongAnswer, _) => "Wrong answer".into(),
        (Verdict::WrongLayout, _) => {
            "Wrong layout: the answer is there, but it is not printed as asked".into()
        }
        (Verdict::Flood, _) => format!("Too much output: stopped after {MAX_OUTPUT_BYTES} bytes"),
        (Verdict::Crash, End::Exited(status)) => format!("Crash ({status})"),
        (_, End::Exited(_)) => format!("Timeout: it took {used:.2} s, and the limit is {limit} s"),
        _ => format!("Timeout: it was still running well past the limit of {limit} s, and was stopped"),
    }
}

pub fn details<E: Exercise>(
    exercise: E,
    Finding { case, trial: Trial { verdict, key, run }, mistake, growth }: &Finding<E::Case>,
    site: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    let input = exercise.write(case);
    writeln!(out)?;
    block("Input", &input, false, out)?;
    block("Expected output", &key.text, *verdict == Verdict::WrongLayout, out)?;
    block("Your output", &run.output, *verdict == Verdict::WrongLayout, out)?;
    if *verdict == Verdict::Crash && !run.errors.is_empty() {
        let lines: Vec<_> = run.errors.lines().collect();
        block("Its last messages", &lines[lines.len().saturating_sub(MOST_LINES)..].join("\n"), false, out)?;
    }
    writeln!(out)?;
    if matches!(verdict, Verdict::WrongAnswer | Verdict::WrongLayout)
        && let Some(difference) = key.difference(&run.output)
    {
        let (found, expected) = (&difference.found, &difference.expected.excerpt);
        let fault = match &found.excerpt {
            word if word.is_empty() => format!("the output ends where {expected:?} belongs"),
            word if expected.is_empty() => format!("{word:?} comes after the right output's end"),
            word => format!("{word:?} stands where {expected:?} belongs"),
        };
        writeln!(out, "First difference: at line {}, column {}, {fault}.", found.line, found.column)?;
    }
    if run.output.contains(char::REPLACEMENT_CHARACTER) && *verdict == Verdict::WrongAnswer {
        writeln!(out, "The output is not UTF-8. If it is Chinese, save and compile the program as UTF-8.")?;
    }
    if let Some(mistake) = mistake {
        writeln!(out, "Likely cause: {mistake}.")?;
    }
    if let Some(growth) = growth.filter(|&growth| growth > QUADRATIC_GROWTH) {
        writeln!(
            out,
            "Likely cause: quadratic time or worse. Twice the input took {growth:.1} times as long."
        )?;
    }
    if input.len() <= MOST_LINKED_BYTES {
        let (page, query) = exercise.link(case);
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(query).finish();
        writeln!(out, "Step through it: {site}#/{page}?{query}")?;
    }
    Ok(())
}

/// An indented text, cut short, with its control characters made harmless.
fn block(name: &str, text: &str, show_blanks: bool, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{name}:{}", if text.is_empty() { " (nothing)" } else { "" })?;
    for line in text.lines().take(MOST_LINES) {
        let shown = line.chars().take(MOST_COLUMNS).map(|c| match c {
            ' ' if show_blanks => "·".to_owned(),
            _ if c.is_control() => c.escape_debug().to_string(),
            _ => c.to_string(),
        });
        write!(out, "    {}", shown.collect::<String>())?;
        if line.chars().nth(MOST_COLUMNS).is_some() {
            write!(out, "… ({} words in all)", line.split_whitespace().count())?;
        }
        writeln!(out)?;
    }
    match text.lines().count() {
        lines if lines > MOST_LINES => writeln!(out, "    … ({lines} lines in all)"),
        _ => Ok(()),
    }
}
