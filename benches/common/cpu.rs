//! Processor time, which a busy machine disturbs far less than the clock's.

use std::hint::black_box;
use std::io::Read;
use std::process::Child;

/// The processor seconds of the quickest of `rounds` calls. Its result is freed outside the timing.
pub fn best_cpu_seconds<T>(rounds: usize, work: impl Fn() -> T) -> f64 {
    let now = || {
        let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
        // SAFETY: the pointer is to a live value of the right type.
        unsafe { libc::clock_gettime(libc::CLOCK_PROCESS_CPUTIME_ID, &raw mut time) };
        time.tv_sec as f64 + time.tv_nsec as f64 / 1e9
    };
    let round = |_| {
        let start = now();
        let _result = black_box(work());
        now() - start
    };
    (0..rounds).map(round).fold(f64::INFINITY, f64::min)
}

/// What a program printed and used.
pub struct Usage {
    pub output: String,
    pub seconds: f64,
    /// Its peak resident memory. The system counts this process's peak so far as the least.
    pub megabytes: f64,
}

/// Waits for a `child` whose output is piped.
pub fn usage(mut child: Child) -> Usage {
    let mut output = String::new();
    child.stdout.take().expect("it is piped").read_to_string(&mut output).expect("it prints text");
    // SAFETY: zeros are a valid `rusage`, and both pointers are to live values of the right types.
    let (status, used) = unsafe {
        let (mut status, mut used) = (0, std::mem::zeroed());
        libc::wait4(child.id() as libc::pid_t, &raw mut status, 0, &raw mut used);
        (status, used)
    };
    assert_eq!(status, 0, "the program failed");
    let seconds = [used.ru_utime, used.ru_stime].map(|time| time.tv_sec as f64 + time.tv_usec as f64 / 1e6);
    let unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    Usage { output, seconds: seconds[0] + seconds[1], megabytes: used.ru_maxrss as f64 * unit / 1e6 }
}
