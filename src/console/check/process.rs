//! Running a program that may never end, flood its output, or leave children behind.

use std::ffi::OsString;
use std::io::{ErrorKind, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crate::console::Failure;
use crate::core::encoding::decode;

/// Many times the longest right output.
pub const MAX_OUTPUT_BYTES: usize = 1 << 20;
/// How much of the end of standard error is kept.
const KEPT_ERROR_BYTES: usize = 2_000;
const POLL: Duration = Duration::from_micros(500);
/// How long the last of the output may take to arrive, if a child that got away holds the pipe.
const LINGER: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub enum End {
    Exited(ExitStatus),
    /// It was still running when time was up.
    Stopped,
    Flooded,
}

pub struct Run {
    pub end: End,
    pub output: String,
    pub errors: String,
    pub processor_time: Duration,
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

pub fn run(command: &[OsString], input: String, patience: Duration) -> Result<Run, Failure> {
    let mut builder = Command::new(&command[0]);
    builder.args(&command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (started, used_before) = (Instant::now(), system::children_time());
    let mut child = system::spawn(&mut builder).map_err(|error| {
        let name = command[0].display();
        let is_here = error.kind() == ErrorKind::NotFound && Path::new(&command[0]).is_file();
        let advice = if is_here { format!("; a program in this folder is ./{name}") } else { String::new() };
        Failure::Refused(format!("cannot run {name}: {error}{advice}"))
    })?;
    // These threads end with their pipes, and are never waited for. A program need not read its input.
    let (sender, chunks) = mpsc::sync_channel(16);
    let stdin = child.stdin.take();
    thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
    forward(child.stdout.take(), Chunk::Output, sender.clone());
    forward(child.stderr.take(), Chunk::Errors, sender);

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
    let mut end = loop {
        match chunks.recv_timeout(POLL).map(&mut keep) {
            Ok(false) => break End::Flooded,
            Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL),
            Ok(true) | Err(RecvTimeoutError::Timeout) => {}
        }
        match child.try_wait() {
            Ok(Some(status)) => break End::Exited(status),
            Ok(None) if started.elapsed() < patience && !system::is_interrupted() => {}
            _ => break End::Stopped,
        }
    };
    system::kill_all(&mut child);
    child.wait()?;
    if system::is_interrupted() {
        return Err(Failure::Refused("the check was interrupted".into()));
    }
    let ended = Instant::now();
    while matches!(end, End::Exited(_))
        && let Some(Ok(chunk)) = LINGER.checked_sub(ended.elapsed()).map(|left| chunks.recv_timeout(left))
    {
        if !keep(chunk) {
            end = End::Flooded;
        }
    }
    let used = system::children_time().zip(used_before).map(|(after, before)| after.saturating_sub(before));
    let [output, errors] = [output, errors].map(|bytes| decode(&bytes));
    Ok(Run { end, output, errors, processor_time: used.unwrap_or(ended - started) })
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

#[cfg(unix)]
mod system {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::time::Duration;

    static INTERRUPTED: AtomicBool = AtomicBool::new(false);

    /// Starts a process group. The terminal's Ctrl-C does not reach that, so it is caught here and passed on.
    pub fn spawn(command: &mut Command) -> std::io::Result<Child> {
        extern "C" fn interrupt(_: libc::c_int) {
            INTERRUPTED.store(true, Ordering::Relaxed);
        }
        for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
            // SAFETY: the handler only stores to an atomic.
            unsafe { libc::signal(signal, interrupt as extern "C" fn(libc::c_int) as libc::sighandler_t) };
        }
        command.process_group(0).spawn()
    }

    pub fn is_interrupted() -> bool {
        INTERRUPTED.load(Ordering::Relaxed)
    }

    pub fn kill_all(child: &mut Child) {
        // SAFETY: no memory is involved, and the group is the one that `spawn` made.
        unsafe { libc::killpg(child.id() as libc::pid_t, libc::SIGKILL) };
        child.kill().ok(); // It may have left its group.
    }

    /// The processor time of all children that have ended.
    pub fn children_time() -> Option<Duration> {
        // SAFETY: `rusage` is plain data, and the call only fills it.
        let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
        let filled = unsafe { libc::getrusage(libc::RUSAGE_CHILDREN, &raw mut usage) } == 0;
        let duration = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        filled.then(|| duration(usage.ru_utime) + duration(usage.ru_stime))
    }
}

#[cfg(not(unix))]
mod system {
    use std::process::{Child, Command};

    pub fn spawn(command: &mut Command) -> std::io::Result<Child> {
        command.spawn()
    }

    /// Ctrl-C ends the whole console's processes here.
    pub fn is_interrupted() -> bool {
        false
    }

    pub fn kill_all(child: &mut Child) {
        if matches!(child.try_wait(), Ok(None)) {
            Command::new("taskkill").args(["/F", "/T", "/PID", &child.id().to_string()]).output().ok();
            child.kill().ok();
        }
    }

    pub fn children_time() -> Option<std::time::Duration> {
        None
    }
}
