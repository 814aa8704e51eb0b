//! What differs between systems: starting, limiting, timing and killing a program.

use std::time::Duration;

pub use self::own::{is_interrupted, kill_all, limit, spawn, wait};
use crate::core::check::End;

pub struct Ending {
    pub end: End,
    /// Whether it met an instruction that is there to stop it.
    pub is_trap: bool,
    pub processor_time: Option<Duration>,
    /// The most memory that it held, or 0 where that is not known.
    pub peak_bytes: usize,
}

#[cfg(unix)]
mod own {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::time::Duration;

    use super::Ending;
    use crate::core::check::{Crash, End};

    static INTERRUPTED: AtomicBool = AtomicBool::new(false);

    /// Starts a process group. The terminal's Ctrl-C does not reach that, so it is caught here and passed on.
    pub fn spawn(command: &mut Command) -> io::Result<Child> {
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

    /// Bounds the program's files and its memory, and keeps it from dumping core.
    pub fn limit(command: &mut Command, memory_bytes: Option<usize>, file_bytes: Option<usize>) {
        let limits = [
            (libc::RLIMIT_CORE, Some(0)),
            (libc::RLIMIT_FSIZE, file_bytes),
            (libc::RLIMIT_DATA, memory_bytes),
        ];
        let set = move || {
            for (resource, bytes) in limits {
                let Some(bytes) = bytes.map(|bytes| bytes as libc::rlim_t) else { continue };
                // SAFETY: the call only reads the limit. It fails where a lower one holds already.
                unsafe { libc::setrlimit(resource, &libc::rlimit { rlim_cur: bytes, rlim_max: bytes }) };
            }
            Ok(())
        };
        // SAFETY: the closure neither allocates nor locks.
        unsafe { command.pre_exec(set) };
    }

    pub fn kill_all(child: &mut Child, has_ended: bool) {
        // SAFETY: no memory is involved, and the group is the one that `spawn` made.
        unsafe { libc::killpg(child.id() as libc::pid_t, libc::SIGKILL) };
        if !has_ended {
            child.kill().ok(); // It may have left its group.
        }
    }

    /// How the child ended, if it has. Its time is its own, however many others run beside it.
    pub fn wait(child: &mut Child) -> io::Result<Option<Ending>> {
        // SAFETY: `rusage` is plain data, and the call only fills it and the status.
        let (mut status, mut usage) = (0, unsafe { std::mem::zeroed::<libc::rusage>() });
        match unsafe {
            libc::wait4(child.id() as libc::pid_t, &raw mut status, libc::WNOHANG, &raw mut usage)
        } {
            0 => return Ok(None),
            ..0 => return Err(io::Error::last_os_error()),
            _ => {}
        }
        let signal = libc::WIFSIGNALED(status).then(|| libc::WTERMSIG(status));
        let duration = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        Ok(Some(Ending {
            end: match signal {
                None => End::Exited(libc::WEXITSTATUS(status)),
                Some(libc::SIGXFSZ) => End::Flooded,
                Some(libc::SIGSEGV | libc::SIGBUS) => End::Crashed(Crash::BadAccess),
                Some(libc::SIGFPE) => End::Crashed(Crash::DivisionByZero),
                Some(_) => End::Crashed(Crash::Aborted),
            },
            is_trap: matches!(signal, Some(libc::SIGILL | libc::SIGTRAP)),
            processor_time: Some(duration(usage.ru_utime) + duration(usage.ru_stime)),
            peak_bytes: usage.ru_maxrss as usize * if cfg!(target_os = "macos") { 1 } else { 1024 },
        }))
    }
}

#[cfg(not(unix))]
mod own {
    use std::io;
    use std::process::{Child, Command};

    use super::Ending;
    use crate::core::check::{Crash, End};

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    /// Ctrl-C ends the whole console's processes here.
    pub fn is_interrupted() -> bool {
        false
    }

    /// Only the time is limited here.
    pub fn limit(_: &mut Command, _: Option<usize>, _: Option<usize>) {}

    pub fn kill_all(child: &mut Child, has_ended: bool) {
        if !has_ended {
            Command::new("taskkill").args(["/F", "/T", "/PID", &child.id().to_string()]).output().ok();
            child.kill().ok();
        }
    }

    pub fn wait(child: &mut Child) -> io::Result<Option<Ending>> {
        let Some(status) = child.try_wait()?.map(|status| status.code().unwrap_or(1)) else {
            return Ok(None);
        };
        // A crash ends with the exception's NTSTATUS.
        let end = match status as u32 {
            0xC000_0005 => End::Crashed(Crash::BadAccess),
            0xC000_0094 => End::Crashed(Crash::DivisionByZero),
            0xC000_00FD => End::Crashed(Crash::StackOverflow),
            0xC000_0000..=0xC000_FFFF => End::Crashed(Crash::Aborted),
            _ => End::Exited(status),
        };
        Ok(Some(Ending { end, is_trap: status as u32 == 0xC000_001D, processor_time: None, peak_bytes: 0 }))
    }
}
