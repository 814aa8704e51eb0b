//! The file argument that every reading command takes.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::PathBuf;

use super::Failure;

#[derive(clap::Args)]
pub struct Input {
    /// A UTF-8 text file; standard input if it is left out or `-`
    file: Option<PathBuf>,
}

impl Input {
    pub fn open(&self) -> Result<Box<dyn BufRead>, Failure> {
        match &self.file {
            Some(path) if path.as_os_str() != "-" => match File::open(path) {
                Ok(file) => Ok(Box::new(BufReader::new(file))),
                Err(error) => Err(Failure::Refused(format!("{}: {error}", path.display()))),
            },
            _ => Ok(Box::new(io::stdin().lock())),
        }
    }

    /// The whole text, refused as soon as it passes `max_bytes`.
    pub fn read(&self, max_bytes: usize) -> Result<String, Failure> {
        let mut bytes = Vec::new();
        self.open()?.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > max_bytes {
            return Err(Failure::Refused(format!("the input is over the limit of {max_bytes} bytes")));
        }
        String::from_utf8(bytes)
            .map_err(|error| Failure::Refused(format!("save the input as UTF-8: {error}")))
    }
}
