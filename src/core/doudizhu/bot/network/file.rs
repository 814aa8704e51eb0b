//! A weights file, as `docs/formats.md` lays it out.

use super::features::VERSION;
use super::forecast::Forecasters;
use super::weights::WEIGHTS;
use super::{Network, Part, Reader};
use crate::core::checksum::crc32;

const MAGIC: &[u8; 4] = b"PZNN";
/// The weights that share a step.
const BLOCK: usize = 64;
/// The most steps in a weight, where the step's byte allows. More would lengthen the download, and play no better.
const MOST_STEPS: u16 = 100;
const MOST_READER_STEPS: u16 = 40;
/// What 1.0 is in the weights of the reader and the forecasts, which are floats.
const FLOAT_ONE: f32 = 4096.0;
/// Where the reader's weights end, which follow the network's, and where the forecasts' do.
const READER_END: usize = WEIGHTS + Reader::WEIGHTS;
const END: usize = READER_END + size_of::<Forecasters>() / size_of::<f32>();

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    #[error("the weights are incomplete or damaged")]
    Damaged,
    #[error("the weights are for feature version {0}, not {VERSION}")]
    Version(u8),
}

/// The first place of each of the part's blocks.
fn blocks_of(part: Part) -> impl Iterator<Item = usize> {
    (0..END).step_by(BLOCK).filter(move |&place| Part::of_weight(place) == part)
}

/// In bytes.
pub fn length(part: Part) -> usize {
    MAGIC.len() + 1 + blocks_of(part).count() * (1 + BLOCK) + 4
}

/// Takes one part's weights into `network`. A file that is refused changes nothing.
pub fn read(network: &mut Network, part: Part, bytes: &[u8]) -> Result<(), WeightsError> {
    let (body, &checksum) = bytes.split_last_chunk().ok_or(WeightsError::Damaged)?;
    let intact = crc32(body) == u32::from_le_bytes(checksum);
    let blocks = match body.strip_prefix(MAGIC).filter(|_| intact) {
        Some([VERSION, blocks @ ..]) if bytes.len() == length(part) => blocks.as_chunks::<{ 1 + BLOCK }>().0,
        Some(&[version, ..]) if version != VERSION => return Err(WeightsError::Version(version)),
        _ => return Err(WeightsError::Damaged),
    };
    for (place, [step, counts @ ..]) in blocks_of(part).zip(blocks) {
        let whole = counts.map(|count| i16::from(*step) * i16::from(count.cast_signed()));
        let floats = match place {
            ..WEIGHTS => {
                network.weights.flat_mut()[place..][..BLOCK].copy_from_slice(&whole);
                continue;
            }
            WEIGHTS..READER_END => &mut network.reader.flat_mut()[place - WEIGHTS..],
            _ => &mut bytemuck::cast_slice_mut(&mut *network.forecasters)[place - READER_END..],
        };
        floats[..BLOCK].copy_from_slice(&whole.map(|weight| f32::from(weight) / FLOAT_ONE));
    }
    Ok(())
}

/// Rounds each weight to its block's step.
pub fn write(network: &Network, part: Part) -> Vec<u8> {
    let floats = network.reader.flat().iter().chain(bytemuck::cast_slice(&*network.forecasters));
    let whole = floats.map(|weight| (FLOAT_ONE * weight).round() as i16);
    let weights: Vec<_> = network.weights.flat().iter().copied().chain(whole).collect();
    let mut bytes = [MAGIC.as_slice(), &[VERSION]].concat();
    for place in blocks_of(part) {
        let block = &weights[place..][..BLOCK];
        let most_steps = if (WEIGHTS..READER_END).contains(&place) { MOST_READER_STEPS } else { MOST_STEPS };
        let largest = block.iter().fold(1, |largest, weight| weight.unsigned_abs().max(largest));
        let least = u8::try_from(largest.div_ceil(most_steps)).unwrap_or(u8::MAX);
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
