//! Plays one guessed deal on, each seat choosing by the network from its own view.

use crate::core::doudizhu::bot::network::{Situation, Value, Valuer};
use crate::core::doudizhu::{BySeat, Counts, Play, Turn};

/// The share of the result that lies beyond each of the searching seat's later decisions. The rest
/// is the network's value there, which is less exact than playing on, but far less noisy.
const LAMBDA: f32 = 0.85;
/// A game whose chance is this close to either end is played no further.
const DECIDED: f32 = 0.005;

/// What `first` comes to for the seat in turn.
pub fn rollout(
    valuer: &mut Valuer,
    mut situation: Situation,
    mut hands: BySeat<Counts>,
    first: Turn,
) -> Value {
    let me = situation.tricks().turn();
    let (mut total, mut share, mut raise) = (Value::default(), 1.0, 0.0);
    let (mut turn, mut options) = (first, Vec::with_capacity(64));
    let end = loop {
        let seat = situation.tricks().turn();
        raise += Value::raise(turn);
        hands[seat] -= turn.map_or(Counts::EMPTY, Play::cards);
        if hands[seat].is_empty() {
            break if situation.tricks().same_side(seat, me) { Value::WON } else { Value::LOST };
        }
        situation = situation.after(turn);

        let hand = hands[seat.next()];
        options.clear();
        situation.tricks().for_each_option(hand, |turn| options.push(turn));
        let going_out = options.iter().find(|turn| turn.is_some_and(|play| play.cards() == hand));
        turn = *going_out.unwrap_or(&options[0]);
        if going_out.is_none() && options.len() > 1 {
            let value;
            (turn, value) = valuer.best(&situation, hand, &options);
            if seat.next() == me {
                if value.chance.min(1.0 - value.chance) < DECIDED {
                    break value;
                }
                total = total.plus(share * (1.0 - LAMBDA), value.raised(raise));
                share *= LAMBDA;
            }
        }
    };
    total.plus(share, end.raised(raise))
}
