//! What each turn of a game came to, had all seats gone on to take their best options.
//!
//! It is a λ-return over the seat's later decisions. Each of those counts at the value of its best option, plus how
//! much better than expected the chosen one turned out. What the other seats gave away by exploring is taken back too.

use crate::core::doudizhu::bot::network::Value;
use crate::core::doudizhu::{BySeat, Seat, Tricks, Turn};

/// A turn, with the values of itself and of the best option where the network was asked.
#[derive(Clone, Copy)]
pub struct Step {
    pub turn: Turn,
    pub values: Option<(Value, Value)>,
}

/// The return after each of `steps` for the seat that took it, and each seat's before the first.
pub fn returns(opening: &Tricks, steps: &[Step], lambda: f32) -> (Vec<Value>, BySeat<Value>) {
    let seat_at = |place| opening.seats().after(opening.landlord(), place);
    // How open the game last looked to a seat: the variance of its result.
    let doubt = |seat: Seat, until: usize| {
        let own = (0..=until).rev().filter(|&place| seat_at(place) == seat);
        let chance =
            own.filter_map(|place| steps[place].values).next().map_or(0.5, |(chosen, _)| chosen.chance);
        chance * (1.0 - chance) + 1e-4
    };
    let won = |seat| opening.same_side(seat, seat_at(steps.len() - 1));
    let mut returns = BySeat::from_fn(|seat| if won(seat) { Value::WON } else { Value::LOST });
    let mut afters = vec![Value::default(); steps.len()];
    for (place, step) in steps.iter().enumerate().rev() {
        let seat = seat_at(place);
        afters[place] = returns[seat];
        returns = returns.map(|value| value.raised(Value::raise(step.turn)));
        let Some((chosen, best)) = step.values else { continue };
        returns[seat] = best.plus(lambda, returns[seat].plus(-1.0, chosen));
        let regret = best.plus(-1.0, chosen);
        for other in opening.seats().others(seat).filter(|_| best != chosen) {
            let mirrored = Value { chance: -regret.chance, gain: regret.loss, loss: regret.gain };
            // It means little to a seat that knows the game to be decided.
            let share = 2.0 * doubt(other, place) / (doubt(other, place) + doubt(seat, place));
            returns[other] =
                returns[other].plus(share, if opening.same_side(seat, other) { regret } else { mirrored });
        }
    }
    (afters, returns)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::{Counts, Mode, Wild};

    #[test]
    fn a_gift_from_an_exploring_farmer_is_taken_back_from_the_landlord() {
        let value = |chance| Value { chance, gain: chance, loss: 1.0 - chance };
        let step = |values| Step { turn: None, values };
        let steps = [step(None), step(Some((value(0.5), value(0.75)))), step(None), step(None)];
        let opening = Tricks::new(Mode::Classic, Seat::default(), Counts::EMPTY, Wild::NONE);
        let (afters, first) = returns(&opening, &steps, 0.5);
        assert_eq!(afters, [value(0.75), Value::LOST, Value::LOST, Value::WON]);
        assert_eq!(first.0, [value(0.75), value(0.5), value(0.25)]);
    }
}
