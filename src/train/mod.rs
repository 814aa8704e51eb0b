//! The trainer and the other tools that make the shipped data.

pub fn main() -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
