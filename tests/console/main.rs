//! The `paizhuo` program, run as a user runs it.

mod check;
mod doubts;
mod doudizhu;
mod encodings;
mod fishing;
mod formats;
mod missiles;
mod poly;
mod review;
mod students;

use std::io::Write;
use std::process::{Child, Command, Output, Stdio};

fn spawn(args: &[&str]) -> Child {
    Command::new(env!("CARGO_BIN_EXE_paizhuo"))
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn run(args: &[&str], input: &str) -> Output {
    run_on_bytes(args, input.as_bytes())
}

fn run_on_bytes(args: &[&str], input: &[u8]) -> Output {
    let mut child = spawn(args);
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // A refusal may close the pipe before all of the input is written.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    })
}

/// What a successful run prints, without the last line break.
#[track_caller]
fn answer(args: &[&str], input: &str) -> String {
    let output = run(args, input);
    assert!(output.status.success(), "{input:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim_end().to_owned()
}

/// What a successful run says on standard error.
#[track_caller]
fn notice(args: &[&str], input: &str) -> String {
    let output = run(args, input);
    assert!(output.status.success(), "{input:?} was refused");
    String::from_utf8(output.stderr).unwrap()
}

/// The message of a run that must exit with status 2 and print nothing.
#[track_caller]
fn refusal(args: &[&str], input: &str) -> String {
    let output = run(args, input);
    assert_eq!(output.status.code(), Some(2), "{input:?} was not refused");
    assert!(output.stdout.is_empty(), "{input:?} printed before it was refused");
    String::from_utf8(output.stderr).unwrap()
}
