//! `check` and `grade` on sources with students' habits. The page must reach the same verdicts on `cases.json`.
#![cfg(unix)]

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use serde::Deserialize;

use super::{refusal, run};

const STUDENTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/students");

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Case {
    name: String,
    file: String,
    /// The lab and the format.
    check: String,
    #[serde(default)]
    edits: BTreeMap<String, String>,
    #[serde(default)]
    gbk: bool,
    #[serde(default)]
    answers_only: bool,
    verdict: String,
    said: Option<String>,
    /// The first line of the failing input, and the line of a compile error.
    input: Option<String>,
    line: Option<u32>,
}

fn cases() -> Vec<Case> {
    serde_json::from_str(include_str!("../students/cases.json")).unwrap()
}

impl Case {
    fn save(&self, path: &Path) {
        let mut text = std::fs::read_to_string(format!("{STUDENTS}/{}", self.file)).unwrap();
        for (old, new) in &self.edits {
            assert!(text.contains(old), "{}: {old}", self.name);
            text = text.replace(old, new);
        }
        let bytes = if self.gbk {
            encoding_rs::GBK.encode(&text.replace('\n', "\r\n")).0.into()
        } else {
            text.into_bytes()
        };
        std::fs::write(path, bytes).unwrap();
    }
}

fn check(words: &str, source: &Path) -> (i32, String) {
    let words: Vec<_> = words.split(' ').collect();
    let output = run(&[&["check"], &words[..], &["--", source.to_str().unwrap()]].concat(), "");
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn every_habit_gets_its_verdict_and_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let wrong = cases().into_iter().filter_map(|case| {
        let path = folder.path().join(&case.file);
        case.save(&path);
        let only = if case.answers_only { " --answers-only" } else { "" };
        let (status, report) =
            check(&format!("{} --seed 1 --cases 20{only}", case.check.replace(' ', " --format ")), &path);
        let is_right = status == i32::from(case.verdict != "Passed")
            && report.starts_with(&case.verdict)
            && case.said.is_none_or(|said| report.contains(&said))
            && case.input.is_none_or(|input| report.contains(&format!("Input:\n    {input}\n")))
            && case.line.is_none_or(|line| {
                report.contains(&format!(":{line}:")) || report.contains(&format!("line {line}"))
            });
        (!is_right).then(|| format!("{}:\n{report}", case.name))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn the_fixed_tests_alone_find_the_planted_mistakes() {
    let folder = tempfile::tempdir().unwrap();
    for case in cases()
        .into_iter()
        .filter(|case| ["a bomb by its length", "prompts over a mistake"].contains(&&*case.name))
    {
        let path = folder.path().join(&case.file);
        case.save(&path);
        let (_, report) = check(&format!("{} --cases 0", case.check.replace(' ', " --format ")), &path);
        assert!(report.starts_with("Wrong answer") && report.contains(&case.said.unwrap()), "{report}");
    }
}

#[test]
fn the_textbooks_wording_may_be_checked_by_other_rules() {
    let source = Path::new(STUDENTS).join("fishing.cpp");
    let (status, report) = check("fishing --format aha --seed 1", &source);
    assert!(
        status == 1 && report.contains("the matched card is taken") && report.contains("--format plain"),
        "{report}"
    );
    assert_eq!(check("fishing --format aha --rules none --answers-only", &source).0, 0);
    let (_, report) = check("fishing --format plain --rules again --seed 1", &source);
    assert!(report.contains("--rules none") && !report.contains("--format plain"), "{report}");
}

#[test]
fn a_wrong_second_answer_is_not_taken_for_a_format_that_asks_only_the_first() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("missiles.c");
    let right = std::fs::read_to_string(format!("{STUDENTS}/missiles.c")).unwrap();
    let wrong = (right.replace("/* start */", "scanf(\"%d\", &height);"))
        .replace("%d\\n%d\\n", "most: %d\\nsystems: %d\\n")
        .replace("longest(count, 1)", "longest(count, 1) + 7");
    std::fs::write(&path, wrong).unwrap();
    let (status, report) = check("missiles --format counted --cases 5", &path);
    assert!(status == 1 && !report.contains("another format"), "{report}");
}

#[test]
fn a_lost_card_is_not_taken_for_other_rules() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("fishing.cpp");
    let right = std::fs::read_to_string(format!("{STUDENTS}/fishing.cpp")).unwrap();
    std::fs::write(&path, right.replace("while (table.top > at)", "table.top--; while (table.top > at)"))
        .unwrap();
    let (status, report) = check("fishing --seed 1", &path);
    assert!(status == 1 && !report.contains("other rules"), "{report}");
}

#[test]
fn a_missing_compiler_is_named() {
    for (file, said) in
        [("missiles.c", "gcc"), ("fishing.cpp", "g++"), ("Missiles.java", "javac"), ("huawei.py", "python3")]
    {
        let mut command = Command::new(env!("CARGO_BIN_EXE_paizhuo"));
        let output = command
            .args(["check", "missiles", "--", &format!("{STUDENTS}/{file}")])
            .env("PATH", "")
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(&format!("install {said}")), "{file}");
    }
}

#[test]
fn java_is_built_in_its_package() {
    let (status, report) = check(
        "missiles --format oj2945 --answers-only --cases 0",
        &Path::new(STUDENTS).join("Missiles.java"),
    );
    // Java is too large to install for one test.
    let expected =
        if which::which("javac").is_ok() { (0, "by the answers alone") } else { (2, "no Java compiler") };
    assert!(status == expected.0 && report.contains(expected.1), "{report}");
}

#[test]
fn a_class_is_graded_into_a_table_that_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("二班")).unwrap();
    let files = [
        ("=1+1.c", "prompts over a mistake"),
        ("a,\"b\".c", "a missing semicolon"),
        ("menu.c", "a menu"),
        ("二班/张三.c", "right C"),
        ("report.docx", "right C"),
        ("._hidden.c", "right C"),
    ];
    for (file, name) in files {
        cases().iter().find(|case| case.name == name).unwrap().save(&folder.path().join(file));
    }
    let output = run(&["grade", "missiles", "--cases", "10", folder.path().to_str().unwrap()], "");
    assert!(output.status.success() && String::from_utf8_lossy(&output.stderr).contains("report.docx"));
    let table = output.stdout.strip_prefix("\u{FEFF}".as_bytes()).unwrap();
    let rows: Vec<_> = csv::Reader::from_reader(table).into_records().map(Result::unwrap).collect();
    let column = |index| rows.iter().map(|row| &row[index]).collect::<Vec<_>>();
    assert_eq!(column(0), ["'=1+1.c", "a,\"b\".c", "menu.c", "二班/张三.c"]);
    assert_eq!(column(1), ["Wrong answer", "Compile error", "Too much output", "Passed"]);
    assert_eq!([&rows[0][5], &rows[3][2], &rows[3][3]], ["'1 1", "25", "25"]);
    assert!((3..25).contains(&rows[0][2].parse::<u32>().unwrap()), "the tests after a failure count too");
    assert!(rows[0][4].starts_with("< for <=") && rows[1][4].starts_with("line 16: "));
    assert!(refusal(&["grade", "missiles", &format!("{STUDENTS}/cases.json")], "").contains("not a folder"));
}
