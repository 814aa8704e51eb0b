//! A sheet while it is being entered, as a pure reducer.

use std::rc::Rc;

use yew::Reducible;

use crate::core::doudizhu::analysis::{Entry, Field, Sheet};
use crate::core::doudizhu::{BySeat, Counts};

/// What a turn does to the one that stands in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Correct,
    Branch,
    Insert,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub sheet: Sheet,
    /// The game that a branch has left, or the sheet of the other kind: a position beside a game.
    pub aside: Option<Sheet>,
    /// What the pad enters.
    pub focus: Field,
    pub way: Way,
    /// The cards that have been tapped for a turn.
    pub picked: Counts,
    /// What the pad held before each of its keys.
    earlier: Vec<Counts>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Focus(Field),
    /// On to whatever is needed next.
    Advance,
    Pick(Counts),
    Undo,
    Choose(Way),
    Enter(Entry),
    /// Enters a turn, as a branch if another stands in its place.
    Try(Entry),
    Delete,
    /// From a branch to its game.
    Return,
    /// Between a game and a position.
    Switch,
    Amend(Box<Sheet>),
    Replace(Box<Board>),
}

impl Board {
    pub fn new(sheet: Sheet) -> Self {
        let mut board = Self {
            sheet,
            aside: None,
            focus: Field::Hand,
            way: Way::Correct,
            picked: Counts::EMPTY,
            earlier: Vec::new(),
        };
        board.focus = board.wanted();
        board
    }

    pub fn is_branch(&self) -> bool {
        self.sheet.position.is_none() && self.aside.as_ref().is_some_and(|aside| aside.position.is_none())
    }

    /// The turn in focus, if it has been entered.
    pub fn entered_turn(&self) -> Option<usize> {
        if let Field::Turn(number) = self.focus {
            Some(number).filter(|&number| number < self.sheet.turns.len())
        } else {
            None
        }
    }

    /// The sheet as it stood before the turn in focus.
    pub fn so_far(&self) -> Sheet {
        let before = |number| Sheet {
            turns: self.sheet.turns[..number].to_vec(),
            left: BySeat::default(),
            ..self.sheet.clone()
        };
        self.entered_turn().map_or_else(|| self.sheet.clone(), before)
    }

    /// What the pad holds.
    pub fn cards(&self) -> Counts {
        if let Field::Turn(_) = self.focus { self.picked } else { self.sheet.cards(self.focus) }
    }

    fn wanted(&self) -> Field {
        match self.sheet.fault().map(|fault| fault.field) {
            Some(Field::Count(seat)) => Field::Has(seat),
            Some(field) => field,
            None if self.sheet.position.is_some() => Field::Beat,
            None => Field::Turn(self.sheet.turns.len()),
        }
    }

    fn focus_on(&mut self, focus: Field) {
        (self.focus, self.picked, self.earlier) = (focus, Counts::EMPTY, Vec::new());
    }

    fn hold(&mut self, cards: Counts) {
        if let Field::Turn(_) = self.focus {
            self.picked = cards
        } else {
            self.sheet.set_cards(self.focus, cards)
        }
    }

    pub fn update(&mut self, action: Action) {
        match action {
            Action::Focus(field) => self.focus_on(field),
            Action::Advance => self.focus_on(self.wanted()),
            Action::Pick(cards) => {
                self.earlier.push(self.cards());
                self.hold(cards);
                let is_full = || {
                    self.sheet
                        .pad(self.focus, &self.sheet.follow().views)
                        .is_some_and(|pad| pad.is_full(cards))
                };
                if !matches!(self.focus, Field::Turn(_)) && is_full() {
                    self.update(Action::Advance);
                }
            }
            Action::Undo => self.undo(),
            Action::Choose(way) => self.way = way,
            Action::Enter(entry) => self.enter(entry, self.way),
            Action::Try(entry) => self.enter(entry, Way::Branch),
            Action::Delete => {
                self.entered_turn().map(|number| self.sheet.turns.remove(number));
                self.update(Action::Advance);
            }
            Action::Return => *self = self.aside.take().map_or_else(|| self.clone(), Self::new),
            Action::Switch => self.switch(),
            Action::Amend(sheet) => {
                self.sheet = *sheet;
                if self.focus != Field::Calls
                    && (self.sheet.position.is_none() || self.focus == Field::Landlord)
                {
                    self.update(Action::Advance);
                }
            }
            Action::Replace(board) => *self = *board,
        }
    }

    /// Takes back a key, or else a card, or else the last turn.
    fn undo(&mut self) {
        let cards = self.cards();
        match self.earlier.pop().or((!cards.is_empty()).then(|| cards.iter().skip(1).collect())) {
            Some(cards) => self.hold(cards),
            None if self.focus == Field::Turn(self.sheet.turns.len()) && self.sheet.turns.pop().is_some() => {
                self.focus_on(Field::Turn(self.sheet.turns.len()));
            }
            None => {}
        }
    }

    fn enter(&mut self, entry: Entry, way: Way) {
        match (self.entered_turn(), way) {
            (None, _) => self.sheet.turns.push(entry),
            (Some(number), Way::Correct) => self.sheet.turns[number] = entry,
            (Some(number), Way::Insert) => self.sheet.turns.insert(number, entry),
            (Some(number), Way::Branch) if self.sheet.turns[number] == entry => {
                return self.focus_on(Field::Turn(number + 1));
            }
            (Some(_), Way::Branch) => {
                if !self.is_branch() {
                    self.aside = Some(self.sheet.clone());
                }
                self.sheet = self.so_far();
                self.sheet.turns.push(entry);
            }
        }
        self.update(Action::Advance);
    }

    fn switch(&mut self) {
        let own =
            if self.is_branch() { self.aside.take() } else { None }.unwrap_or_else(|| self.sheet.clone());
        let standing =
            own.follow().views.last().filter(|_| own.position.is_none()).and_then(Sheet::of_position);
        let position = own.position.is_none().then(Default::default);
        let bare = Sheet {
            mode: own.mode,
            wild: own.wild,
            hand: own.hand,
            landlord: own.landlord,
            position,
            ..Sheet::default()
        };
        // A game that has gone on gives its position anew.
        let other = standing.or(self.aside.take()).unwrap_or(bare);
        *self = Self { aside: Some(own), ..Self::new(other) };
    }
}

impl Reducible for Board {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).update(action);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GAME: &str = "hand:33456799TJQKAA22B;landlord:next;bottom:89K";

    fn after(turns: &str, actions: impl IntoIterator<Item = Action>) -> Board {
        let mut board = Board::new(Sheet::read(&format!("{GAME};{turns}")).unwrap());
        actions.into_iter().for_each(|action| board.update(action));
        board
    }

    fn entry(cards: &str) -> Entry {
        Entry { cards: cards.parse().unwrap(), meant: None }
    }

    fn turns(board: &Board) -> String {
        board.sheet.code().trim_start_matches(GAME).to_owned()
    }

    #[test]
    fn the_pad_asks_for_the_hand_the_landlord_the_bottom_and_the_turns() {
        let (whole, mut board) = (Sheet::read(GAME).unwrap(), Board::new(Sheet::default()));
        let named = Sheet { bottom: Counts::EMPTY, ..whole.clone() };
        let asked = [Action::Pick(whole.hand), Action::Amend(named.into()), Action::Pick(whole.bottom)].map(
            |action| {
                board.update(action);
                board.focus
            },
        );
        assert_eq!((asked, board.sheet), ([Field::Landlord, Field::Bottom, Field::Turn(0)], whole));
    }

    #[test]
    fn a_correction_keeps_the_later_turns_and_goes_to_the_first_that_no_longer_fits() {
        let change = |way, cards| {
            after(
                "4;5;6;7",
                [Action::Focus(Field::Turn(1)), Action::Choose(way), Action::Enter(entry(cards))],
            )
        };
        assert_eq!(
            (turns(&change(Way::Correct, "8")), change(Way::Correct, "8").focus),
            (";4;8;6;7".into(), Field::Turn(2))
        );
        assert_eq!(turns(&change(Way::Insert, "")), ";4;P;5;6;7");
        assert_eq!(
            turns(&after("4;5;6;7", [Action::Focus(Field::Turn(1)), Action::Delete, Action::Advance])),
            ";4;6;7"
        );
        assert_eq!(turns(&after("4;5", [Action::Pick(entry("6").cards), Action::Undo, Action::Undo])), ";4");
    }

    #[test]
    fn branches_and_positions_leave_the_game_whole() {
        let branch = || {
            [
                Action::Focus(Field::Turn(2)),
                Action::Try(entry("2")),
                Action::Focus(Field::Turn(2)),
                Action::Try(entry("A")),
            ]
        };
        assert_eq!(turns(&after("4;5;6;7", branch())), ";4;5;A");
        for back in [vec![Action::Return], vec![Action::Switch, Action::Switch]] {
            assert_eq!(turns(&after("4;5;6;7", branch().into_iter().chain(back))), ";4;5;6;7");
        }
    }
}
