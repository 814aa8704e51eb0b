//! The cards that the player has raised, and what comes of each button.

use crate::core::doudizhu::{Action, Cards, Event, Play, Refusal, View};

/// Why the line above the hand says what it says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Refused(Refusal),
    /// The cards have several readings, and 出牌 does not say which.
    Unread,
    /// The selection is this hint's.
    Hinted(Action),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    pub selected: Cards,
    pub remark: Option<Remark>,
    /// Counts refusals, so that a repeated one is felt again.
    pub refusals: u32,
    /// How many events there were when it last followed the game.
    seen: usize,
}

impl Choice {
    /// Raised cards stay up while others move. A play that empties the hand comes up by itself.
    pub fn follow(&mut self, view: &View) {
        if std::mem::replace(&mut self.seen, view.events().len()) != self.seen {
            self.select(match view.turn() {
                None => Cards::EMPTY,
                Some(_) if view.play_view().is_some() && view.readings(view.hand()).is_ok() => view.hand(),
                Some(_) => self.selected & view.hand(),
            });
        }
    }

    pub fn select(&mut self, cards: Cards) {
        (self.selected, self.remark) = (cards, None);
    }

    /// Takes the next of `hints`, and selects its cards.
    pub fn hint(&mut self, hints: &[Action]) {
        let shown = hints.iter().position(|&hint| self.remark == Some(Remark::Hinted(hint)));
        let hint =
            hints.get(shown.map_or(0, |shown| (shown + 1) % hints.len())).copied().unwrap_or(Action::Pass);
        (self.selected, self.remark) = (hint.cards(), Some(Remark::Hinted(hint)));
    }

    /// The readings to choose among, where there is more than one.
    pub fn readings(&self, view: &View) -> Vec<Play> {
        view.readings(self.selected).ok().filter(|readings| readings.len() > 1).unwrap_or_default()
    }

    /// 出牌. Where that makes no event, the remark says why.
    pub fn play(&mut self, view: &View) -> Option<Event> {
        let reading = match (view.readings(self.selected).as_deref(), self.remark) {
            (Ok(_), Some(Remark::Hinted(Action::Play(_, hinted)))) => Ok(hinted),
            (Ok(&[only]), _) => Ok(only),
            (Ok(_), _) => Err(Remark::Unread),
            (Err(&why), _) => Err(Remark::Refused(why)),
        };
        if let Err(remark) = reading {
            (self.remark, self.refusals) = (Some(remark), self.refusals + 1);
        }
        reading.ok().map(|play| view.event(Action::Play(self.selected, play)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::bot::Bot;
    use crate::core::doudizhu::{Flaw, Game, Mode, Rules};
    use crate::core::random;

    /// The first turn of the card play, in games of 癞子, at which `stop` holds.
    fn turn_where(stop: impl Fn(&View) -> bool) -> Game {
        let played = |seed| {
            let mut game =
                Game::deal(Rules { mode: Mode::Wild, ..Rules::default() }, &mut random::seeded(seed));
            loop {
                let view = game.view(game.turn()?);
                if view.play_view().is_some() && stop(&view) {
                    return Some(game);
                }
                game.apply(Bot::Normal.choose(&view, seed)).unwrap();
            }
        };
        (0..).find_map(played).unwrap()
    }

    fn facing(game: &Game, selected: impl Fn(&View) -> Cards) -> (View, Choice) {
        let (view, mut choice) = (game.view(game.turn().unwrap()), Choice::default());
        choice.follow(&view);
        choice.select(selected(&view));
        (view, choice)
    }

    #[test]
    fn a_refusal_keeps_the_selection_until_it_changes() {
        let game = turn_where(|view| view.wild().count(view.hand().counts()) == 0);
        let (view, mut choice) = facing(&game, View::hand);
        assert_eq!(choice.play(&view), None);
        let why = Refusal::NotAPlay(Flaw::of(view.hand().counts()));
        assert_eq!((choice.remark, choice.selected), (Some(Remark::Refused(why)), view.hand()));
        choice.select(Cards::EMPTY);
        assert_eq!(choice.remark, None);
    }

    #[test]
    fn of_several_readings_none_is_played_unless_it_was_hinted() {
        let ambiguous = |view: &View| {
            let plays = view.play_view()?.options().into_iter().flatten();
            plays
                .map(|play| view.hand().pick(play.cards()))
                .find(|&cards| view.readings(cards).unwrap().len() > 1)
        };
        let game = turn_where(|view| ambiguous(view).is_some());
        let (view, mut choice) = facing(&game, |view| ambiguous(view).unwrap());
        assert_eq!((choice.play(&view), choice.remark), (None, Some(Remark::Unread)));
        let second = Some(choice.readings(&view)[1]);
        choice.hint(&[view.taking(second).action]);
        assert_eq!(choice.play(&view), Some(view.taking(second)));
    }

    #[test]
    fn hints_come_round_again_and_one_to_pass_clears_the_selection() {
        let (view, mut choice) = facing(&turn_where(|_| true), View::hand);
        let hints = [view.play_view().unwrap().options()[0], None].map(|turn| view.taking(turn).action);
        let raised = [(); 3].map(|()| {
            choice.hint(&hints);
            choice.selected.len()
        });
        assert_eq!(raised, [1, 0, 1]);
    }

    #[test]
    fn a_selection_survives_the_turns_of_others() {
        let mut game = turn_where(|_| true);
        let (waiting, mut choice) = (game.seats().previous(game.turn().unwrap()), Choice::default());
        let picked = game.cards(waiting).iter().take(2).collect();
        choice.select(picked);
        while let Some(seat) = game.turn().filter(|&seat| seat != waiting) {
            game.apply(Bot::Normal.choose(&game.view(seat), 0)).unwrap();
            choice.follow(&game.view(waiting));
        }
        assert_eq!(choice.selected, picked);
    }

    #[test]
    fn the_last_play_comes_up_by_itself_and_can_be_lowered() {
        let game = turn_where(|view| view.readings(view.hand()).is_ok());
        let (view, mut choice) = (game.view(game.turn().unwrap()), Choice::default());
        choice.follow(&view);
        assert_eq!(choice.selected, view.hand());
        choice.select(Cards::EMPTY);
        choice.follow(&view);
        assert_eq!(choice.selected, Cards::EMPTY);
    }
}
