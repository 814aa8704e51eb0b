//! A game as it is shown. The rules make each play at once, and the picture catches up in beats.

use crate::core::fishing::{Card, Deal, Ending, Game, Kitten, Play};

/// How far the picture of a play has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    /// The card flies to the table.
    Turning,
    /// It matches, and the caught run lights up.
    Lit,
    /// This many cards of the run have set off for the catcher's queue.
    Reeling(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    ending: Ending,
    /// The position once the play on show is complete.
    game: Game,
    plays: u32,
    /// The plays that were shown, and not skipped or resumed past.
    turned: u32,
    showing: Option<(Play, Beat)>,
    /// Whether the next card was asked for before the picture had caught up.
    eager: bool,
    /// Whether the kitten who made the last play on show makes the next too.
    goes_again: bool,
}

impl Round {
    /// The game at rest after `plays` plays, or at its end if that comes first.
    pub fn resume(deal: &Deal, plays: u32, max_plays: u32) -> Self {
        let ending = Ending::of(deal, max_plays);
        let plays = plays.min(ending.plays);
        let mut game = Game::new(deal);
        game.advance(plays);
        Self { ending, game, plays, turned: 0, showing: None, eager: false, goes_again: false }
    }

    pub fn plays(&self) -> u32 {
        self.plays
    }

    pub fn turned(&self) -> u32 {
        self.turned
    }

    pub fn goes_again(&self) -> bool {
        self.goes_again
    }

    /// The play whose cards are still on the move.
    pub fn showing(&self) -> Option<(Play, Beat)> {
        self.showing
    }

    /// How the game ended, once the picture has got there.
    pub fn ending(&self) -> Option<&Ending> {
        (self.showing.is_none() && self.plays == self.ending.plays).then_some(&self.ending)
    }

    /// The kitten who makes the next play, if there is one.
    pub fn up_next(&self) -> Option<Kitten> {
        (self.plays < self.ending.plays).then_some(self.game.turn())
    }

    /// The kitten who may turn a card now.
    pub fn ready(&self) -> Option<Kitten> {
        self.up_next().filter(|_| self.showing.is_none())
    }

    /// The kitten who is turning a card, or is about to.
    pub fn active(&self) -> Kitten {
        self.showing.map_or(self.game.turn(), |(play, _)| play.kitten)
    }

    /// The cards that stay on the table, from the bottom up.
    pub fn table(&self) -> &[Card] {
        self.game.table()
    }

    /// The caught run as it lies on top of those, from its lowest card up to the one just played.
    pub fn run(&self) -> Vec<Card> {
        let length = self.showing.map_or(0, |(play, _)| play.caught());
        let mut run: Vec<_> = self.game.hand(self.active()).iter().rev().take(length).copied().collect();
        if self.game.rules().from_match_up {
            run.reverse();
        }
        run
    }

    /// Whether the card at `index` of the run has left the table.
    pub fn is_reeled(&self, index: usize) -> bool {
        let length = self.showing.map_or(0, |(play, _)| play.caught());
        (if self.game.rules().from_match_up { index } else { length - 1 - index }) < self.reeled()
    }

    /// How many cards of the run have left the table.
    pub fn reeled(&self) -> usize {
        match self.showing {
            Some((_, Beat::Reeling(count))) => count,
            _ => 0,
        }
    }

    pub fn hand_size(&self, kitten: Kitten) -> usize {
        let on_table = if kitten == self.active() { self.run().len() - self.reeled() } else { 0 };
        self.game.hand(kitten).len() - on_table
    }

    /// Turns the next card, as soon as the play on show is over.
    pub fn turn_card(&mut self) {
        self.eager = self.showing.is_some();
        if self.ready().is_some() {
            self.showing = self.game.play().map(|play| (play, Beat::Turning));
            self.goes_again = self.active() == self.game.turn();
            self.plays += 1;
            self.turned += 1;
        }
    }

    pub fn next_beat(&mut self) {
        self.showing = self.showing.and_then(|(play, beat)| match beat {
            _ if self.reeled() == play.caught() => None,
            Beat::Turning => Some((play, Beat::Lit)),
            Beat::Lit | Beat::Reeling(_) => Some((play, Beat::Reeling(self.reeled() + 1))),
        });
        if self.eager {
            self.turn_card();
        }
    }

    pub fn skip_to_end(&mut self) {
        (self.game, self.plays) = (self.ending.game.clone(), self.ending.plays);
        self.showing = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::fishing::{Deck, Rules, read_deal};

    #[test]
    fn a_catch_leaves_the_table_one_card_at_a_time() {
        let mut round = Round::resume(&read_deal("9 2 1\n1 3 7").unwrap(), 4, 100);
        round.turn_card();
        assert_eq!(Card::join(round.table()), "9");
        assert_eq!(Card::join(&round.run()), "1 2 3 1");
        let mut sizes = Vec::new();
        while round.showing().is_some() {
            sizes.push(round.hand_size(Kitten::First));
            round.next_beat();
        }
        assert_eq!(sizes, [0, 0, 1, 2, 3, 4]);
        assert_eq!((round.plays(), round.ready()), (5, Some(Kitten::Second)));
    }

    #[test]
    fn a_variant_shows_its_own_catch() {
        let rules = Rules { plays_again: true, match_stays: true, from_match_up: true, ends_by_round: false };
        let mut round = Round::resume(&read_deal("9 2 1\n1 3 7").unwrap().under(rules), 4, 100);
        round.turn_card();
        assert_eq!([Card::join(round.table()), Card::join(&round.run())], ["9 1", "2 3 1"]);
        (0..2).for_each(|_| round.next_beat());
        assert_eq!([0, 1, 2].map(|index| round.is_reeled(index)), [true, false, false]);
        assert_eq!((round.up_next(), round.goes_again()), (Some(Kitten::First), true));
    }

    #[test]
    fn early_taps_turn_one_card_once_the_last_has_landed() {
        let mut round = Round::resume(&Deck::Textbook.unshuffled(), 0, 100);
        (0..3).for_each(|_| round.turn_card());
        assert_eq!(round.plays(), 1);
        (0..3).for_each(|_| round.next_beat());
        assert_eq!((round.plays(), round.ready()), (2, Some(Kitten::First)));
    }

    #[test]
    fn tapping_skipping_and_resuming_reach_the_same_end() {
        let deal = Deck::Textbook.unshuffled();
        let (mut tapped, mut skipped) = (Round::resume(&deal, 0, 100), Round::resume(&deal, 0, 100));
        while tapped.ending().is_none() {
            tapped.next_beat();
            tapped.turn_card();
        }
        skipped.turn_card();
        skipped.skip_to_end();
        for round in [&tapped, &skipped, &Round::resume(&deal, u32::MAX, 100)] {
            assert_eq!((round.plays(), round.ending().map(|ending| &ending.game)), (49, Some(&round.game)));
        }
    }
}
