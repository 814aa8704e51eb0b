//! `paizhuo check`, on the right and the wrong programs of `programs/`.
#![cfg(unix)]

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use super::{answer, refusal, run};

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/console/programs");

static MISSILES: LazyLock<String> = LazyLock::new(|| compiled(&["cc"], "missiles.c"));
static POLY: LazyLock<String> = LazyLock::new(|| compiled(&["c++", "-std=c++17"], "poly.cpp"));
/// The interpreter itself, since a version manager's wrapper takes longer than a test.
static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let output = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    String::from_utf8(output.expect("python3 is installed").stdout).unwrap().trim().to_owned()
});

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn compiled(compiler: &[&str], source: &str) -> String {
    let program = scratch(source).with_extension("out");
    let mut command = Command::new(compiler[0]);
    command
        .args(&compiler[1..])
        .args(["-Wall", "-Wextra"])
        .arg(format!("{PROGRAMS}/{source}"))
        .arg("-o")
        .arg(&program);
    assert!(command.status().expect("a compiler is installed").success());
    program.display().to_string()
}

/// The exit status and the report. `planted` is the format, and then the program's other arguments.
fn check(lab: &str, planted: &str, flags: &[&str]) -> (i32, String) {
    let script = format!("{PROGRAMS}/{lab}.py");
    let program = match lab {
        "missiles" => vec![MISSILES.as_str()],
        "poly" => vec![POLY.as_str()],
        _ => vec![PYTHON.as_str(), "-S", &script],
    };
    let planted: Vec<_> = planted.split(' ').collect();
    let patient: &[_] = if flags.contains(&"--time-limit") { &[] } else { &["--time-limit", "20"] };
    let own = ["check", lab, "--format", planted[0], "--seed", "1", "--cases", "30"];
    let output = run(&[&own, patient, flags, &["--"], &program, &planted].concat(), "");
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

/// The report on a shell script.
fn check_script(script: &str, time_limit: &str) -> String {
    let output = run(&["check", "missiles", "--time-limit", time_limit, "--", "sh", "-c", script], "");
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stdout).unwrap()
}

fn input_of(report: &str) -> &str {
    report.split_once("Input:\n").unwrap().1.split_once("Expected output").unwrap().0.trim()
}

#[test]
fn every_right_program_passes() {
    for (lab, formats) in [
        ("missiles", "plain, counted, ybt1260, oj2945, hdu1257, poj1887, oj2945 quadratic, ybt1260 short"),
        ("poly", "course, pta, pat1002, pat1009, pat1009 ties-up, patb1010, wengkai, yan"),
        ("fishing", "plain, plain gbk, lamache again, aha stays round"),
        ("judge", "plain, huawei088"),
    ] {
        for planted in formats.split(", ") {
            let (status, report) = check(lab, planted, &[]);
            assert!(status == 0 && report.starts_with("Passed all"), "{lab} {planted}: {report}");
        }
    }
}

#[test]
fn every_planted_mistake_is_found_shrunk_and_named() {
    /// In place of the most words of the shrunk input: it fails on the sample, which is shown as it is.
    const SAMPLE: usize = 0;
    for (lab, planted, said, most_words) in [
        ("missiles", "plain strict", "< for <=", 2),
        ("missiles", "plain loose", "< for <=", 2),
        ("missiles", "oj2945 strict", "< for <=", 3),
        ("missiles", "hdu1257 loose", "< for <=", 3),
        ("missiles", "plain short", "overflow of a 16-bit", 2),
        ("missiles", "hdu1257 one-case", "only the first case", SAMPLE),
        ("missiles", "plain one-line", "Wrong layout", SAMPLE),
        ("missiles", "poj1887 no-gap", "Wrong layout", SAMPLE),
        ("poly", "pta kept", "cancelled terms are kept", SAMPLE),
        ("poly", "course kept", "cancelled terms are kept", SAMPLE),
        ("poly", "pat1002 kept", "cancelled terms are kept", SAMPLE),
        ("poly", "pta no-zero", "zero is not printed", 2),
        ("poly", "patb1010 no-zero", "zero is not printed", 2),
        ("poly", "pta short", "overflow of a 16-bit", 6),
        ("poly", "wengkai one", "a coefficient of 1 is printed", SAMPLE),
        ("poly", "pta blank", "Wrong layout", SAMPLE),
        ("fishing", "plain stays", "the matched card stays", SAMPLE),
        ("fishing", "plain up", "from the matched card up", SAMPLE),
        ("fishing", "lamache", "a catcher does not play again", SAMPLE),
        ("fishing", "aha stays", "the end is checked after every turn", 12),
        ("judge", "plain equal", "does not beat its equal", 2),
        ("judge", "plain length", "different lengths", 11),
    ] {
        let (status, report) = check(lab, planted, &[]);
        assert!(status == 1 && report.contains(said), "{lab} {planted}: {report}");
        let is_small = match most_words {
            SAMPLE => report.contains(" (sample) "),
            _ => input_of(&report).split_whitespace().count() <= most_words,
        };
        assert!(is_small, "{lab} {planted}: {report}");
    }
}

#[test]
fn a_report_can_be_repeated_saved_and_followed() {
    let path = scratch("failing.in").display().to_string();
    let (_, report) = check("missiles", "plain strict", &["--save", &path]);
    assert!(
        report.contains("Input:\n    1 1\nExpected output:\n    2\n    1\nYour output:\n    1\n    1\n"),
        "{report}"
    );
    assert!(report.contains("http://localhost:8080/#/missiles?v=1&tab=steps&format=plain&text=1+1\n"));
    assert_eq!(answer(&["missiles", "--format", "plain", &path], ""), "2\n1");
    assert_eq!(check("missiles", "plain strict", &["--save", &path]).1, report);
}

#[test]
fn a_crash_is_narrowed_to_the_size_that_causes_it() {
    let (_, report) = check("missiles", "plain small-array", &[]);
    assert!(report.starts_with("Crash") && report.contains("(1001 words in all)"), "{report}");
}

#[test]
fn quadratic_time_is_named() {
    let (_, report) = check("missiles", "plain quadratic", &["--time-limit", "0.5"]);
    assert!(report.starts_with("Timeout") && report.contains("quadratic time"), "{report}");
}

#[test]
fn an_endless_program_is_stopped_with_its_children() {
    let pids = scratch("children.txt");
    std::fs::remove_file(&pids).ok();
    let report = check_script(&format!("sleep 600 & echo $! >> '{}'; wait", pids.display()), "0.01");
    assert!(report.starts_with("Timeout") && !report.contains("quadratic"), "{report}");
    for pid in std::fs::read_to_string(pids).unwrap().lines() {
        // Where nothing reaps orphans, a dead one stays listed as a zombie.
        let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
        assert!(!stat.contains("(sleep) S"), "{stat}");
    }
}

#[test]
fn a_flood_is_stopped_and_kept_off_the_terminal() {
    let report = check_script("yes \"$(printf '\\033[2J')\"", "20");
    assert!(
        report.starts_with("Too much output") && !report.contains('\x1b') && report.len() < 1_000,
        "{report}"
    );
}

#[test]
fn a_check_that_cannot_run_is_no_failure() {
    assert!(refusal(&["check", "poly", "--", "true; true"], "").contains("cannot run true; true"));
    assert!(refusal(&["check", "poly", "--format", "hdu1257", "--", "true"], "").contains("pat1002"));
}
