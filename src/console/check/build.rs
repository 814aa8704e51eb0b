//! Building a source with the compiler that this computer has, in a folder of its own.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

use super::local::Local;
use super::process::{self, Errors};
use super::system;
use crate::console::Failure;
use crate::core::check::{
    Crash, Diagnostic, End, HEADERS, Language, MAX_MEMORY_BYTES, MAX_SOURCE_BYTES, Source,
};
use crate::core::encoding::decode;

const PATIENCE: Duration = Duration::from_secs(60);
const COMPILER_MEMORY_BYTES: usize = 2 << 30;

/// Where Dev-C++ keeps its compiler, which it does not put on the PATH.
const DEV_CPP: &str =
    r"C:\Program Files (x86)\Embarcadero\Dev-Cpp\TDM-GCC-64\bin;C:\Program Files (x86)\Dev-Cpp\MinGW64\bin";

/// The page's checks, as far as they need no library. Dev-C++'s compiler is too old for them, and has its own headers.
const SYSTEM_FLAGS: &str = if cfg!(windows) {
    "-static -Wl,--stack,8388608"
} else {
    "-include include/prelude.h -fsanitize=bounds,return -fsanitize-undefined-trap-on-error -D_GLIBCXX_ASSERTIONS \
     -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"
};

/// The interpreter itself, since a version manager's wrapper takes longer than a test, and Windows has one that is none.
static PYTHON: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    ["python3", "python", "py"].into_iter().find_map(|name| {
        let asked =
            Command::new(name).args(["-I", "-c", "import sys; print(sys.executable)"]).output().ok()?;
        asked.status.success().then(|| decode(&asked.stdout).trim().into())
    })
});

pub enum Unbuilt {
    Errors {
        log: String,
        first: Option<Diagnostic>,
    },
    /// The compiler is missing, or the file cannot be read.
    Refused(Failure),
}

impl<F: Into<Failure>> From<F> for Unbuilt {
    fn from(failure: F) -> Self {
        Self::Refused(failure.into())
    }
}

pub fn language_of(path: &Path) -> Option<Language> {
    Language::of_extension(path.extension()?.to_str()?)
}

pub fn build(path: &Path) -> Result<Local, Unbuilt> {
    let source = read(path)?;
    let (name, folder) = (source.file_name(), tempfile::Builder::new().prefix("paizhuo").tempdir()?);
    fs::write(folder.path().join(&name), source.buildable())?;
    let (compiler, command) = commands(&source, folder.path())?;
    let mut logs = Vec::new();
    for flags in source.language.attempts() {
        let mut attempt = Command::new(&compiler[0]);
        attempt.args(flags).args(&compiler[1..]).current_dir(&folder);
        if matches!(source.language, Language::C | Language::Cpp) {
            attempt.env("LC_ALL", "C");
            system::limit(&mut attempt, Some(COMPILER_MEMORY_BYTES), None);
        }
        let (run, _) = process::run(attempt, String::new(), PATIENCE, Errors::WithOutput)?;
        if run.end == End::Exited(0) {
            let may_not_return = run.output.contains("-Wreturn-type");
            let trap = if may_not_return { Crash::OutOfBoundsOrNoReturn } else { Crash::OutOfBounds };
            return Ok(Local { command, source: Some(source), folder: Some(folder), trap: Some(trap) });
        } else if run.end == End::Stopped {
            let log = format!("The compiler was stopped after {} s.", PATIENCE.as_secs());
            return Err(Unbuilt::Errors { log, first: None });
        }
        logs.push((name.clone(), run.output));
    }
    let (log, errors) = Diagnostic::nearest(&logs);
    let own_name = path.file_name().unwrap_or_default().to_string_lossy();
    Err(Unbuilt::Errors { first: errors.into_iter().next(), log: log.replace(&name, &own_name) })
}

fn read(path: &Path) -> Result<Source, Failure> {
    let refused = |cause: &dyn std::fmt::Display| Failure::Refused(format!("{}: {cause}", path.display()));
    let language = language_of(path).ok_or_else(|| refused(&"this is no C, C++, Java or Python source"))?;
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_SOURCE_BYTES as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|error| refused(&error))? > MAX_SOURCE_BYTES {
        return Err(refused(&format!("the source is over the limit of {MAX_SOURCE_BYTES} bytes")));
    }
    Ok(Source::new(language, &decode(&bytes)))
}

/// What builds the source in `folder`, and what then runs it.
fn commands(source: &Source, folder: &Path) -> Result<(Vec<OsString>, Vec<OsString>), Failure> {
    let line = |program: &Path, arguments: &str| -> Vec<OsString> {
        std::iter::once(program.into()).chain(arguments.split_whitespace().map(OsString::from)).collect()
    };
    let name = source.file_name();
    Ok(match source.language {
        language @ (Language::C | Language::Cpp) => {
            let compiler = match language {
                Language::C => find("C compiler", &["gcc", "clang", "cc"]),
                _ => find("C++ compiler", &["g++", "clang++", "c++"]),
            }?;
            write_headers(&folder.join("include"))?;
            let flags = format!("{SYSTEM_FLAGS} -idirafter include {name} -o main.exe -lm");
            (line(&compiler, &flags), line(&folder.join("main.exe"), ""))
        }
        Language::Java => {
            let javac = find("Java compiler", &["javac"])?;
            // These make a short run start sooner.
            let quickly = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData";
            let build = format!(
                "{} -J-Duser.language=en -encoding UTF-8 -d . {name}",
                quickly.replace("-XX", "-J-XX")
            );
            let run = format!(
                "{quickly} -Xmx{MAX_MEMORY_BYTES} -Xss8m -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -cp . {}",
                source.main_class()
            );
            (line(&javac, &build), line(&find("Java runtime", &["java"])?, &run))
        }
        Language::Python => {
            let python = PYTHON.as_ref().ok_or_else(|| missing("Python", &["python3", "python", "py"]))?;
            (line(python, &format!("-X utf8 -m py_compile {name}")), line(python, &format!("-X utf8 {name}")))
        }
    })
}

fn write_headers(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder.join("bits"))?;
    HEADERS.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))
}

fn find(what: &str, names: &[&str]) -> Result<PathBuf, Failure> {
    let on_path = names.iter().find_map(|name| which::which(name).ok());
    let of_dev_cpp = || which::which_in(names[0], Some(DEV_CPP).filter(|_| cfg!(windows)), ".").ok();
    on_path.or_else(of_dev_cpp).ok_or_else(|| missing(what, names))
}

fn missing(what: &str, names: &[&str]) -> Failure {
    Failure::Refused(format!("no {what} was found; install {}, and put it on the PATH", names.join(" or ")))
}
