//! The weights file, as `docs/formats.md` lays it out.

use super::features::{INPUTS, VERSION};
use super::kernel::{Dense, Kernel, Lanes};
use super::{FIRST, Network, OUTPUTS, Row, SECOND, THIRD};
use crate::core::checksum::crc32;

pub const MAGIC: &[u8; 4] = b"PZNN";
/// What 1.0 is in the later layers' integers.
pub const LATER_ONE: f32 = 4096.0;
/// The later layers' biases and weights.
pub const LATER_LEN: usize = (FIRST + 1) * SECOND + (SECOND + 1) * THIRD + (THIRD + 1) * OUTPUTS;
/// A step, then that many steps for each weight.
const ROW_BYTES: usize = 1 + FIRST;
/// The length of a whole file.
pub const BYTES: usize = MAGIC.len() + 1 + INPUTS * ROW_BYTES + 2 * LATER_LEN + 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    #[error("the weights are incomplete or damaged")]
    Damaged,
    #[error("the weights are for feature version {0}, not {VERSION}")]
    Version(u8),
}

pub fn read(bytes: &[u8]) -> Result<Network, WeightsError> {
    let (body, &checksum) = bytes.split_last_chunk().ok_or(WeightsError::Damaged)?;
    let intact = crc32(body) == u32::from_le_bytes(checksum);
    let (first, later) = match body.strip_prefix(MAGIC).filter(|_| intact) {
        Some([VERSION, weights @ ..]) if bytes.len() == BYTES => weights.split_at(INPUTS * ROW_BYTES),
        Some(&[version, ..]) if version != VERSION => return Err(WeightsError::Version(version)),
        _ => return Err(WeightsError::Damaged),
    };
    let row = |bytes: &[u8; ROW_BYTES]| {
        Row(std::array::from_fn(|place| i16::from(bytes[0]) * i16::from(bytes[1 + place].cast_signed())))
    };
    let later = &mut later.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / LATER_ONE);
    Ok(Network {
        rows: first.as_chunks().0.iter().map(row).collect(),
        second: dense(FIRST, later),
        third: dense(SECOND, later),
        last: dense(THIRD, later),
        kernel: Kernel::detected().pop().unwrap_or(Kernel::PLAIN),
    })
}

fn dense<const WIDTH: usize>(inputs: usize, values: &mut impl Iterator<Item = f32>) -> Dense<WIDTH> {
    let mut lanes = || Lanes(std::array::from_fn(|_| values.next().expect("the length was checked")));
    Dense { bias: lanes(), rows: (0..inputs).map(|_| lanes()).collect() }
}
