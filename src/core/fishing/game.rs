//! The rules: one position, and the play that leads to the next.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use super::{Card, Deal, Rank, Rules};

/// A player: 小哼, who starts, or 小哈. It indexes any pair of values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kitten {
    First,
    Second,
}

impl Kitten {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// The name that the textbook's input and output use.
    pub fn textbook_name(self) -> &'static str {
        ["小哼", "小哈"][self]
    }
}

impl<T> Index<Kitten> for [T; 2] {
    type Output = T;

    fn index(&self, kitten: Kitten) -> &T {
        &self[kitten as usize]
    }
}

impl<T> IndexMut<Kitten> for [T; 2] {
    fn index_mut(&mut self, kitten: Kitten) -> &mut T {
        &mut self[kitten as usize]
    }
}

/// What one turn does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub kitten: Kitten,
    pub card: Card,
    /// Whether a card of its rank lay on the table.
    pub matched: bool,
    /// How many cards leave the table. A match takes none if it lies on top and stays.
    pub taken: usize,
}

impl Play {
    /// How many cards join the kitten's queue: those taken, and the one played.
    pub fn caught(self) -> usize {
        self.taken + usize::from(self.matched)
    }
}

/// A position: both queues, the stack, and whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    hands: [VecDeque<Card>; 2],
    table: Vec<Card>,
    /// One bit for each rank on the table: the textbook's `book` array.
    ranks: u16,
    turn: Kitten,
    rules: Rules,
}

impl Game {
    pub fn new(deal: &Deal) -> Self {
        let hands = Kitten::BOTH.map(|kitten| deal.hand(kitten).iter().copied().collect());
        Self { hands, table: Vec::new(), ranks: 0, turn: Kitten::First, rules: deal.rules() }
    }

    /// A kitten's cards, from head to tail.
    pub fn hand(&self, kitten: Kitten) -> &VecDeque<Card> {
        &self.hands[kitten]
    }

    /// The table, from bottom to top.
    pub fn table(&self) -> &[Card] {
        &self.table
    }

    pub fn is_on_table(&self, rank: Rank) -> bool {
        self.ranks & (1 << rank.index()) != 0
    }

    pub fn turn(&self) -> Kitten {
        self.turn
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The kitten whose opponent has run out of cards, once the rules take notice.
    pub fn winner(&self) -> Option<Kitten> {
        if self.rules.ends_by_round {
            let wins = |kitten: &Kitten| self.turn == Kitten::First && self.hands[kitten.other()].is_empty();
            return Kitten::BOTH.into_iter().find(wins);
        }
        self.hands[self.turn.other()].is_empty().then_some(self.turn)
    }

    /// Takes the next turn, unless the game is over.
    ///
    /// ```
    /// use paizhuo::core::fishing::{Card, Game, Kitten, read_deal};
    ///
    /// let mut game = Game::new(&read_deal("1 1 5\n2 6").unwrap());
    /// let taken: Vec<_> = (0..3).map(|_| game.play().unwrap().taken).collect();
    /// assert_eq!(taken, [0, 0, 2]);
    /// assert_eq!(Card::join(game.hand(Kitten::First)), "5 1 2 1");
    /// ```
    #[inline]
    pub fn play(&mut self) -> Option<Play> {
        if self.winner().is_some() {
            return None;
        }
        let kitten = self.turn;
        let card = self.dequeue()?;
        let matched = self.is_on_table(card.rank);
        let mut taken = 0;
        if matched {
            let above = self.table.iter().rev().take_while(|lying| lying.rank != card.rank).count();
            taken = above + usize::from(!self.rules.match_stays);
            self.catch(card, taken);
        } else {
            self.push(card);
        }
        if !(matched && self.rules.plays_again) {
            self.turn = kitten.other();
        }
        Some(Play { kitten, card, matched, taken })
    }

    /// Moves the `played` card and the top `taken` cards of the table to the queue.
    fn catch(&mut self, played: Card, taken: usize) {
        let hand = &mut self.hands[self.turn];
        let lying = self.table.drain(self.table.len() - taken..);
        let caught = lying.inspect(|card| self.ranks &= !(1 << card.rank.index())).chain([played]);
        if self.rules.from_match_up {
            caught.for_each(|card| hand.push_back(card));
        } else {
            caught.rev().for_each(|card| hand.push_back(card));
        }
    }

    /// Takes `plays` turns, or as many as are left.
    pub fn advance(&mut self, plays: u32) {
        for _ in 0..plays {
            self.play();
        }
    }

    /// Whether play from here goes exactly as play from `other`: the same ranks in the same places.
    #[inline]
    pub fn repeats(&self, other: &Self) -> bool {
        let rank = |card: &Card| card.rank;
        let same_hand = |kitten| {
            let (ours, theirs) = (self.hand(kitten), other.hand(kitten));
            ours.len() == theirs.len() && ours.iter().map(rank).eq(theirs.iter().map(rank))
        };
        (self.ranks, self.turn) == (other.ranks, other.turn)
            && self.table.iter().map(rank).eq(other.table.iter().map(rank))
            && Kitten::BOTH.into_iter().all(same_hand)
    }

    pub(super) fn dequeue(&mut self) -> Option<Card> {
        self.hands[self.turn].pop_front()
    }

    pub(super) fn enqueue(&mut self, card: Card) {
        self.hands[self.turn].push_back(card);
    }

    pub(super) fn push(&mut self, card: Card) {
        self.ranks |= 1 << card.rank.index();
        self.table.push(card);
    }

    /// Takes from the table the card that has `above` cards on it.
    pub(super) fn lift(&mut self, above: usize) -> Card {
        let card = self.table.remove(self.table.len() - 1 - above);
        self.ranks &= !(1 << card.rank.index());
        card
    }
}
