//! Runs a script of `benches/peers`.

use std::io::Write;
use std::process::{Command, Stdio};

use serde::de::DeserializeOwned;

/// The JSON that the script `args[0]` prints for `input`.
pub fn peer<T: DeserializeOwned>(args: &[&str], input: &str) -> T {
    let python = std::env::var("PAIZHUO_PYTHON").expect("`./dev bench` sets up the peers");
    let mut command = Command::new(python);
    command.current_dir("benches/peers").args(args).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().expect("Python starts");
    child.stdin.take().expect("it is piped").write_all(input.as_bytes()).expect("the peer reads");
    serde_json::from_slice(&child.wait_with_output().expect("the peer ends").stdout).expect("it prints JSON")
}
