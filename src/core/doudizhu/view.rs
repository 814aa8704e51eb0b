//! All that the seat in turn knows. These types cannot hold another seat's cards.

use serde::{Deserialize, Serialize};

use super::{Auction, Deal, Hand, Play, Refusal, Seat, Tricks, Turn};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum View {
    Auction(AuctionView),
    Play(PlayView),
}

/// Before the bottom cards are shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AuctionView {
    pub hand: Hand,
    pub auction: Auction,
}

/// During the card play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayView {
    hand: Hand,
    tricks: Tricks,
    history: Vec<Turn>,
}

/// Why no game could have led to a view. Turns are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ViewError {
    #[error("the bottom must be 3 cards")]
    BottomSize,
    #[error("turn {0} passes on a lead")]
    PassOnLead(usize),
    #[error("turn {0} cannot be played: {1}")]
    Refused(usize, Refusal),
    #[error("turn {0} leaves its seat without cards, so the game is over")]
    Over(usize),
    #[error("the hand and the history need more cards of a rank than a deck holds")]
    NotOneDeck,
    #[error("the seat in turn must hold {0} cards after this history")]
    HandSize(usize),
    #[error("the landlord cannot have taken those bottom cards")]
    BottomNotHeld,
}

impl PlayView {
    /// The view of the seat whose turn follows `history`, which starts with the landlord's first turn.
    pub fn new(landlord: Seat, hand: Hand, bottom: Hand, history: Vec<Turn>) -> Result<Self, ViewError> {
        if bottom.len() != Deal::BOTTOM_LEN {
            return Err(ViewError::BottomSize);
        }
        let mut tricks = Tricks::new(landlord, bottom);
        let mut unseen = Hand::DECK - hand;
        for (number, &turn) in (1..).zip(&history) {
            if let Some(cards) = turn.map(Play::cards) {
                Play::checked(cards, tricks.to_beat()).map_err(|why| ViewError::Refused(number, why))?;
                if cards.len() >= tricks.cards_left(tricks.turn()) {
                    return Err(ViewError::Over(number));
                } else if !unseen.contains(cards) {
                    return Err(ViewError::NotOneDeck);
                }
                unseen -= cards;
            } else if tricks.to_beat().is_none() {
                return Err(ViewError::PassOnLead(number));
            }
            tricks.advance(turn);
        }
        let (held, kept) = (tricks.cards_left(tricks.turn()), tricks.unplayed_bottom());
        let landlord_pool = if tricks.turn() == landlord { hand } else { unseen };
        if hand.len() != held {
            Err(ViewError::HandSize(held))
        } else if !landlord_pool.contains(kept) || kept.len() > tricks.cards_left(landlord) {
            Err(ViewError::BottomNotHeld)
        } else {
            Ok(Self::unchecked(hand, tricks, history))
        }
    }

    pub(super) fn unchecked(hand: Hand, tricks: Tricks, history: Vec<Turn>) -> Self {
        Self { hand, tricks, history }
    }

    pub fn seat(&self) -> Seat {
        self.tricks.turn()
    }

    pub fn hand(&self) -> Hand {
        self.hand
    }

    pub fn tricks(&self) -> &Tricks {
        &self.tricks
    }

    /// Every turn since the landlord's first.
    pub fn history(&self) -> &[Turn] {
        &self.history
    }

    pub fn unseen(&self) -> Hand {
        self.tricks.unseen(self.hand)
    }

    /// Each legal turn; passing comes last.
    pub fn options(&self) -> Vec<Turn> {
        let mut options = Vec::new();
        self.tricks.for_each_option(self.hand, |turn| options.push(turn));
        options
    }

    /// The hand that `turn` leaves.
    pub fn after(&self, turn: Turn) -> Hand {
        turn.map_or(self.hand, |play| self.hand - play.cards())
    }

    /// The one or two seats of the other side.
    pub fn opponents(&self) -> impl Iterator<Item = Seat> {
        self.seat().others().into_iter().filter(|&seat| !self.tricks.same_side(seat, self.seat()))
    }

    /// The other farmer.
    pub fn partner(&self) -> Option<Seat> {
        self.seat().others().into_iter().find(|&seat| self.tricks.same_side(seat, self.seat()))
    }

    /// Whether the play to beat is the partner's.
    pub fn partner_leads(&self) -> bool {
        self.tricks.standing().is_some_and(|(seat, _)| Some(seat) == self.partner())
    }

    /// The fewest cards that an opponent holds.
    pub fn opponent_cards(&self) -> usize {
        self.opponents().map(|seat| self.tricks.cards_left(seat)).min().unwrap_or_default()
    }

    /// The cards that `seat` might hold: bottom cards not yet played can only be the landlord's.
    pub fn possible_cards(&self, seat: Seat) -> Hand {
        let landlord = self.tricks.landlord();
        if landlord == seat || landlord == self.seat() {
            self.unseen()
        } else {
            self.unseen() - self.tricks.unplayed_bottom()
        }
    }

    /// Whether `seat` might hold something that beats `play`, bombs included.
    pub fn might_beat(&self, seat: Seat, play: Play) -> bool {
        let (held, mut found) = (self.tricks.cards_left(seat), false);
        super::for_each_play(self.possible_cards(seat), Some(play), |reply| {
            found |= reply.cards().len() <= held
        });
        found
    }
}
