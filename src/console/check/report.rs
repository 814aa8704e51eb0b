//! An examination's report in words.

use std::io::{self, Write};

use crate::core::check::{
    Cause, End, Finding, MAX_MEMORY_BYTES, MAX_OUTPUT_BYTES, Mistake, Report, Settings, Verdict,
};

const MOST_LINES: usize = 16;
const MOST_COLUMNS: usize = 200;

pub fn write(
    report: &Report,
    title: &str,
    settings: Settings,
    site: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    let (total, seed) = (report.total, settings.seed);
    match &report.failure {
        None => {
            let scope = if report.remarks.is_empty() { "" } else { ", by the answers alone" };
            let slowest = report.slowest;
            writeln!(
                out,
                "Passed all {total} tests for {title}{scope}, with --seed {seed}. The slowest took {slowest:.2} s."
            )?;
        }
        Some(failure @ Finding { test: (number, name), is_shrunk, .. }) => {
            writeln!(out, "{}", heading(failure, settings.time_limit))?;
            let shrunk = if *is_shrunk { ", shrunk" } else { "" };
            writeln!(out, "Test {number} of {total} ({name}{shrunk}) for {title}, with --seed {seed}\n")?;
            details(failure, site, out)?;
        }
    }
    for Finding { verdict, test: (number, _), cause, .. } in &report.remarks {
        let cause = cause.map(|cause| format!(": {cause}")).unwrap_or_default();
        writeln!(out, "Also, from test {number} on, a judge would say \"{verdict}\"{cause}.")?;
    }
    advice(report).into_iter().try_for_each(|advice| writeln!(out, "{advice}"))
}

/// The flags under which the program would fare better.
pub fn advice(report: &Report) -> Option<String> {
    let failure = report.failure.as_ref()?;
    match (report.fits, failure.cause) {
        (Some((name, title)), _) => {
            Some(format!("Its answers are right for another format: --format {name} ({title})."))
        }
        (_, Some(Cause::Mistake(Mistake::OtherRules { theirs, .. }))) => {
            let code = Some(theirs.code()).filter(|code| !code.is_empty());
            Some(format!("To check it by those rules, pass --rules {}.", code.as_deref().unwrap_or("none")))
        }
        _ if failure.verdict.has_the_answers() => Some(format!(
            "The answers are right in all {} tests, so it passes with --answers-only.",
            report.total
        )),
        _ => None,
    }
}

pub fn compile_error(log: &str, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Compile error\n")?;
    // Warnings may come first.
    let lines: Vec<_> = log.lines().collect();
    let first = lines.iter().position(|line| line.contains(": error: ")).unwrap_or(0);
    block("The compiler said", &lines[first..].join("\n"), false, out)
}

fn heading(Finding { verdict, run, .. }: &Finding, limit: f64) -> String {
    match (verdict, run.end) {
        (Verdict::WrongLayout, _) => {
            format!("{verdict}: the answer is there, but it is not printed as asked")
        }
        (Verdict::WrongExit, End::Exited(0)) => {
            format!("{verdict}: the answer is right, but main returns nothing")
        }
        (Verdict::WrongExit, End::Exited(status)) => {
            format!("{verdict}: the answer is right, but the exit status is {status}")
        }
        (Verdict::Flood, _) if run.output.len() < MAX_OUTPUT_BYTES / 4 => {
            format!("{verdict}: stopped while it filled a file")
        }
        (Verdict::Flood, _) => format!("{verdict}: stopped after {MAX_OUTPUT_BYTES} bytes"),
        (Verdict::OutOfMemory, _) => format!("{verdict}: a source may take {} MB", MAX_MEMORY_BYTES >> 20),
        (Verdict::Timeout, End::Exited(_)) => {
            format!("{verdict}: it took {:.2} s, and the limit is {limit} s", run.seconds)
        }
        (Verdict::Timeout, _) => {
            format!("{verdict}: it was still running well past the limit of {limit} s, and was stopped")
        }
        (_, End::Exited(status)) if status != 0 => format!("{verdict} (exit status: {status})"),
        _ => verdict.to_string(),
    }
}

fn details(finding: &Finding, site: &str, out: &mut impl Write) -> io::Result<()> {
    let (run, show_blanks) = (&finding.run, finding.verdict == Verdict::WrongLayout);
    block("Input", &finding.input, false, out)?;
    block("Expected output", &finding.expected, show_blanks, out)?;
    block("Your output", &run.output, show_blanks, out)?;
    if run.end != End::Exited(0) && !run.errors.is_empty() {
        let lines: Vec<_> = run.errors.lines().collect();
        block("Its last messages", &lines[lines.len().saturating_sub(MOST_LINES)..].join("\n"), false, out)?;
    }
    writeln!(out)?;
    if let Some(difference) = &finding.difference {
        let (found, expected) = (&difference.found, &difference.expected.excerpt);
        let fault = match &found.excerpt {
            word if word.is_empty() => format!("the output ends where {expected:?} belongs"),
            word if expected.is_empty() => format!("{word:?} comes after the right output's end"),
            word => format!("{word:?} stands where {expected:?} belongs"),
        };
        writeln!(out, "First difference: at line {}, column {}, {fault}.", found.line, found.column)?;
    }
    if let Some(cause) = finding.cause {
        writeln!(out, "Likely cause: {cause}.")?;
    }
    if let Some((page, query)) = &finding.link {
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(query).finish();
        writeln!(out, "Step through it: {site}#/{page}?{query}")?;
    }
    Ok(())
}

/// `line` with its control characters written out, so that they do nothing to a terminal.
pub fn harmless(line: &str) -> String {
    line.chars().map(|c| if c.is_control() { c.escape_debug().to_string() } else { c.to_string() }).collect()
}

/// An indented text, cut short, with its control characters made harmless.
fn block(name: &str, text: &str, show_blanks: bool, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{name}:{}", if text.is_empty() { " (nothing)" } else { "" })?;
    for line in text.lines().take(MOST_LINES) {
        let shown = harmless(&line.chars().take(MOST_COLUMNS).collect::<String>());
        write!(out, "    {}", if show_blanks { shown.replace(' ', "·") } else { shown })?;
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
