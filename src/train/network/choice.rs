//! Draws one of a decision's options, and the rivals that it is compared with.

use rand::RngExt;

use crate::core::random::Random;

/// The share of decisions made at random.
const AT_RANDOM: f32 = 0.01;
/// An option this likely is always a rival. A less likely one is a rival by lot, and then counts as this likely.
const SURE_RIVAL: f32 = 0.15;

/// Places among the options.
pub struct Choice {
    pub chosen: usize,
    pub best: usize,
    /// Each with how likely it was to be chosen.
    pub rivals: Vec<(usize, f32)>,
}

impl Choice {
    /// `daring`, up to 1, scales both the `temperature` and the share of random decisions.
    pub fn draw(worths: impl Iterator<Item = f32>, temperature: f32, daring: f32, rng: &mut Random) -> Self {
        let (temperature, at_random) = (daring * temperature, daring * AT_RANDOM);
        let mut odds: Vec<_> = worths.collect();
        let best = (0..odds.len()).rev().max_by(|&a, &b| odds[a].total_cmp(&odds[b])).unwrap_or_default();
        let most = odds[best];
        odds.iter_mut().for_each(|worth| *worth = ((*worth - most) / temperature).max(-20.0).exp());
        let (share, floor) = ((1.0 - at_random) / odds.iter().sum::<f32>(), at_random / odds.len() as f32);
        let (mut lot, mut luck): (f32, f32) = rng.random();
        let mut choice = Self { chosen: best, best, rivals: Vec::new() };
        for (place, likelihood) in odds.into_iter().map(|odds| floor + share * odds).enumerate() {
            if (0.0..likelihood).contains(&lot) {
                choice.chosen = place;
            } else {
                luck += (likelihood / SURE_RIVAL).min(1.0);
                if luck >= 1.0 {
                    luck -= 1.0;
                    choice.rivals.push((place, likelihood.max(SURE_RIVAL)));
                }
            }
            lot -= likelihood;
        }
        choice
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_two_options_is_as_much_the_other_s_rival() {
        let (rng, mut weights) = (&mut crate::core::random::seeded(1), [[0.0_f32; 3]; 3]);
        for _ in 0..100_000 {
            let choice = Choice::draw([0.0, 2.0, 1.0].into_iter(), 1.0, 1.0, rng);
            choice.rivals.iter().for_each(|&(rival, weight)| weights[choice.chosen][rival] += weight);
        }
        for (a, b) in [(0, 1), (0, 2), (1, 2)] {
            assert!((weights[a][b] / weights[b][a] - 1.0).abs() < 0.05, "{weights:?}");
        }
    }
}
