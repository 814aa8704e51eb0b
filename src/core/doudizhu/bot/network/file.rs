//! The weights file, as `docs/formats.md` lays it out.

use super::Network;
use super::features::VERSION;
use super::weights::{WEIGHTS, Weights};
use crate::core::checksum::crc32;

const MAGIC: &[u8; 4] = b"PZNN";
/// The weights that share a step.
const BLOCK: usize = 64;
/// The most steps in a weight, where the step's byte allows. More would lengthen the download, and play no better.
const MOST_STEPS: u16 = 100;
/// The length of a whole file.
pub const BYTES: usize = MAGIC.len() + 1 + WEIGHTS / BLOCK * (1 + BLOCK) + 4;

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
    let blocks = match body.strip_prefix(MAGIC).filter(|_| intact) {
        Some([VERSION, blocks @ ..]) if bytes.len() == BYTES => blocks.as_chunks::<{ 1 + BLOCK }>().0,
        Some(&[version, ..]) if version != VERSION => return Err(WeightsError::Version(version)),
        _ => return Err(WeightsError::Damaged),
    };
    let mut weights = Weights::zeros();
    for (block, [step, counts @ ..]) in weights.flat_mut().as_chunks_mut().0.iter_mut().zip(blocks) {
        *block = counts.map(|count| i16::from(*step) * i16::from(count.cast_signed()));
    }
    Ok(Network::new(weights))
}

/// Rounds each weight to its block's step.
pub fn write(network: &Network) -> Vec<u8> {
    let mut bytes = [MAGIC.as_slice(), &[VERSION]].concat();
    for block in network.weights.flat().chunks(BLOCK) {
        let largest = block.iter().fold(1, |largest, weight| weight.unsigned_abs().max(largest));
        let least = u8::try_from(largest.div_ceil(MOST_STEPS)).unwrap_or(u8::MAX);
        // Weights that were read from a file may have been rounded down to fit a smaller step, and keep their own.
        let next = least.saturating_add(1);
        let step = if block.iter().all(|weight| weight % i16::from(next) == 0) { next } else { least };
        let count = |&weight: &i16| (f32::from(weight) / f32::from(step)).round() as i8;
        bytes.push(step);
        bytes.extend(block.iter().map(count).map(i8::cast_unsigned));
    }
    bytes.extend(crc32(&bytes).to_le_bytes());
    bytes
}
