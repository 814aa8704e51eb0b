//! 不洗牌: the deck is barely mixed, so bombs abound.

use rand::Rng;
use tiny_sort::stable::sort_by_key;

use super::Variant;
use crate::core::doudizhu::{Card, Deal};
use crate::core::random;

/// The percentage of the joins within a rank that are cut.
const CUTS: usize = 35;

pub struct Unshuffled;

impl Variant for Unshuffled {
    /// A sorted deck is cut into packets, between all ranks and within some, and those are shuffled.
    fn shuffle(&self, rng: &mut dyn Rng) -> Vec<Card> {
        let mut deck = self.deck().shuffled(rng);
        sort_by_key(&mut deck, |card| card.rank());
        let mut packets: Vec<_> =
            deck.chunk_by(|a, b| a.rank() == b.rank() && random::below(rng, 100) >= CUTS).collect();
        random::shuffle(rng, &mut packets);
        let mut deck = packets.concat();
        // The first hand starts with a whole packet, which favours it.
        random::shuffle(rng, deck.as_chunks_mut::<{ Deal::HAND_LEN }>().0);
        deck
    }
}
