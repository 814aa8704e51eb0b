//! Moves that nobody waits to see: the bots' 明牌, and whole games among bots.

use crate::core::doudizhu::{Event, Game, Illegal, Seat, View, bot};

/// Each seat that `is_bot` shows its hand, if it may and the hand is strong enough.
pub fn show_strong_hands(game: &mut Game, is_bot: impl Fn(Seat) -> bool) {
    let offered = |game: &Game| {
        let mut seats = game.seats().all().filter(|&seat| is_bot(seat) && game.may_show(seat).is_some());
        seats.find_map(|seat| bot::shows(&game.view(seat)))
    };
    while let Some(event) = offered(game) {
        game.apply(event).expect("the game made the offer");
    }
}

/// Asks `answer` for every seat in turn, until nobody is to act.
pub fn play_out(game: &mut Game, mut answer: impl FnMut(&View) -> Event) -> Result<(), Illegal> {
    while let Some(seat) = game.turn() {
        game.apply(answer(&game.view(seat)))?;
    }
    Ok(())
}
