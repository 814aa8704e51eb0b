//! `paizhuo fishing`.

use std::io::Write;

use super::Failure;
use super::input::Input;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
}

pub fn run(args: &Args, _out: &mut impl Write) -> Result<(), Failure> {
    args.input.read(1 << 20)?;
    Err(Failure::Refused("this command is not built yet".into()))
}
