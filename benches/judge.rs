//! `paizhuo grade` on a class of 60: the programs of `tests/students`, right and wrong.

mod common;

use std::process::Command;

use common::{Target, report, timed};
use serde_json::Value;

const STUDENTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/students");
const CLASS: usize = 60;

fn main() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../tests/students/cases.json")).unwrap();
    for check in ["missiles plain", "poly pta-l2018"] {
        let (lab, format) = check.split_once(' ').unwrap();
        let folder = tempfile::tempdir().unwrap();
        let own = cases.iter().filter(|case| case["check"].as_str().unwrap().starts_with(lab));
        for (number, case) in own.cycle().take(CLASS).enumerate() {
            let file = case["file"].as_str().unwrap();
            let mut text = std::fs::read_to_string(format!("{STUDENTS}/{file}")).unwrap();
            for (old, new) in case["edits"].as_object().into_iter().flatten() {
                text = text.replace(old, new.as_str().unwrap());
            }
            std::fs::write(folder.path().join(format!("{number}-{file}")), text).unwrap();
        }
        let mut grade = Command::new(env!("CARGO_BIN_EXE_paizhuo"));
        grade.args(["grade", lab, "--format", format]).arg(folder.path());
        let (output, seconds) = timed(|| grade.output().unwrap());
        assert_eq!(csv::Reader::from_reader(&output.stdout[..]).records().count(), CLASS);
        report(&format!("Grading {CLASS} sources for {check}"), seconds, "s", Target::AtMost(180.0));
    }
}
