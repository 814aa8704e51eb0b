//! Running a program that may never end, flood its output, or leave children behind.

use std::io::{ErrorKind, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::system::{self, Ending};
use crate::console::Failure;
use crate::core::check::{End, MAX_OUTPUT_BYTES, Run};
use crate::core::encoding::decode;

/// How much of the end of standard error is kept.
const KEPT_ERROR_BYTES: usize = 2_000;
const POLL: Duration = Duration::from_micros(500);
/// How long the last of the output may take to arrive, if a child that got away holds the pipe.
const LINGER: Duration = Duration::from_secs(2);

/// Where standard error goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Errors {
    /// Only its end is kept.
    Apart,
    WithOutput,
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

pub fn run(
    mut command: Command,
    input: String,
    patience: Duration,
    errors: Errors,
) -> Result<(Run, Ending), Failure> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (started, program) = (Instant::now(), command.get_program().to_owned());
    let mut child = system::spawn(&mut command).map_err(|error| {
        let name = program.display();
        let is_here = error.kind() == ErrorKind::NotFound && Path::new(&program).is_file();
        let advice = if is_here { format!("; a program in this folder is ./{name}") } else { String::new() };
        Failure::Refused(format!("cannot run {name}: {error}{advice}"))
    })?;
    // These threads end with their pipes, and are never waited for. A program need not read its input.
    let (sender, chunks) = mpsc::sync_channel(16);
    let stdin = child.stdin.take();
    thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
    forward(child.stdout.take(), Chunk::Output, sender.clone());
    forward(child.stderr.take(), if errors == Errors::Apart { Chunk::Errors } else { Chunk::Output }, sender);

    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let mut keep = |chunk| {
        match chunk {
            Chunk::Output(bytes) => output.extend(bytes),
            Chunk::Errors(bytes) => errors.extend(bytes),
        }
        if let Some(excess @ 1..) = errors.len().checked_sub(KEPT_ERROR_BYTES) {
            // Cut at a blank, which is never the middle of a character.
            let word = errors[excess..].iter().position(u8::is_ascii_whitespace).unwrap_or(0);
            errors.drain(..excess + word);
        }
        output.len() <= MAX_OUTPUT_BYTES
    };
    let mut ending = None;
    let mut end = loop {
        match chunks.recv_timeout(POLL).map(&mut keep) {
            Ok(false) => break End::Flooded,
            Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL),
            Ok(true) | Err(RecvTimeoutError::Timeout) => {}
        }
        ending = system::wait(&mut child)?;
        match &ending {
            Some(ending) => break ending.end,
            None if started.elapsed() < patience && !system::is_interrupted() => {}
            None => break End::Stopped,
        }
    };
    system::kill_all(&mut child, ending.is_some());
    let ending = loop {
        match ending {
            Some(ending) => break ending,
            None => ending = system::wait(&mut child)?,
        }
        thread::sleep(POLL);
    };
    if system::is_interrupted() {
        return Err(Failure::Refused("the check was interrupted".into()));
    }
    let ended = Instant::now();
    while matches!(end, End::Exited(_) | End::Crashed(_))
        && let Some(Ok(chunk)) = LINGER.checked_sub(ended.elapsed()).map(|left| chunks.recv_timeout(left))
    {
        if !keep(chunk) {
            end = End::Flooded;
        }
    }
    let seconds = ending.processor_time.unwrap_or(ended - started).as_secs_f64();
    let [output, errors] = [output, errors].map(|bytes| decode(&bytes));
    Ok((Run { end, output, errors, seconds }, ending))
}

fn forward(pipe: Option<impl Read + Send + 'static>, wrap: fn(Vec<u8>) -> Chunk, sender: SyncSender<Chunk>) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut buffer = [0; 8192];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send(wrap(buffer[..length].to_vec())).is_ok()
        {}
    });
}
