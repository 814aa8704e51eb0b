//! What the seat in turn knows during the card play, without suits: what the bots and the coach work from.

use super::{Auction, Counts, Deal, Mode, Play, Public, Rank, Refusal, Seat, Tricks, Turn, Wild};

#[derive(Clone, Debug, PartialEq)]
pub struct PlayView {
    hand: Counts,
    tricks: Tricks,
    history: Vec<Turn>,
    auction: Option<Auction>,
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
    #[error("turn {0} takes its seat out, so the game is over")]
    Over(usize),
    #[error("the hand and the history need more cards of a rank than a deck holds")]
    NotOneDeck,
    #[error("this game's deck has no {}", .0.symbol())]
    NotInDeck(Rank),
    #[error("the seat in turn must hold {0} cards after this history")]
    HandSize(usize),
    #[error("the landlord cannot have taken those bottom cards")]
    BottomNotHeld,
}

impl PlayView {
    /// In a classic game without an auction, whose landlord is in seat 0: see [`following`](Self::following).
    pub fn new(hand: Counts, bottom: Counts, history: Vec<Turn>) -> Result<Self, ViewError> {
        Self::following(Tricks::new(Mode::Classic, Seat::default(), bottom, Wild::NONE), hand, history)
    }

    /// In a game without an auction that starts from `tricks`, the view of the seat whose turn follows `history`.
    pub fn following(mut tricks: Tricks, hand: Counts, history: Vec<Turn>) -> Result<Self, ViewError> {
        let landlord = tricks.landlord();
        if tricks.bottom().len() != Deal::BOTTOM_LEN {
            return Err(ViewError::BottomSize);
        }
        let plays = history.iter().flatten().map(|play| play.cards());
        let mut named = [hand, tricks.bottom()].into_iter().chain(plays).flat_map(Counts::ranks);
        if let Some(absent) = named.find(|&rank| tricks.deck().count(rank) == 0) {
            return Err(ViewError::NotInDeck(absent));
        }
        let mut unseen = tricks.deck() - hand;
        for (number, &turn) in (1..).zip(&history) {
            if let Some(play) = turn {
                let cards =
                    play.over(tricks.to_beat()).map_err(|why| ViewError::Refused(number, why))?.cards();
                if tricks.goes_out(turn) {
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
            Ok(Self { hand, tricks, history, auction: None })
        }
    }

    /// Of a position with no history, which the caller has checked.
    pub(in crate::core::doudizhu) fn at(tricks: Tricks, hand: Counts) -> Self {
        Self { hand, tricks, history: Vec::new(), auction: None }
    }

    pub(super) fn of(public: &Public, hand: Counts) -> Option<Self> {
        let (history, auction) = (public.history().to_vec(), Some(public.auction().clone()));
        Some(Self { hand, tricks: *public.tricks()?, history, auction })
    }

    /// `None` in a game that had none, as the engine's are.
    pub fn auction(&self) -> Option<&Auction> {
        self.auction.as_ref()
    }

    #[must_use]
    pub fn without_auction(self) -> Self {
        Self { auction: None, ..self }
    }

    pub fn wild(&self) -> Wild {
        self.tricks.wild()
    }

    pub fn seat(&self) -> Seat {
        self.tricks.turn()
    }

    pub fn hand(&self) -> Counts {
        self.hand
    }

    pub fn tricks(&self) -> &Tricks {
        &self.tricks
    }

    /// Every turn since the landlord's first.
    pub fn history(&self) -> &[Turn] {
        &self.history
    }

    pub fn unseen(&self) -> Counts {
        self.tricks.unseen(self.hand)
    }

    /// Each legal turn that wastes no wild card; passing comes last.
    pub fn options(&self) -> Vec<Turn> {
        let mut options = Vec::new();
        self.tricks.for_each_option(self.hand, |turn| options.push(turn));
        options
    }

    /// The hand that `turn` leaves.
    pub fn after(&self, turn: Turn) -> Counts {
        turn.map_or(self.hand, |play| self.hand - play.cards())
    }

    /// The one or two seats of the other side.
    pub fn opponents(&self) -> impl Iterator<Item = Seat> {
        self.tricks.seats().others(self.seat()).filter(|&seat| !self.tricks.same_side(seat, self.seat()))
    }

    /// The other farmer.
    pub fn partner(&self) -> Option<Seat> {
        self.tricks.seats().others(self.seat()).find(|&seat| self.tricks.same_side(seat, self.seat()))
    }

    /// Whether the play to beat is the partner's.
    pub fn partner_leads(&self) -> bool {
        self.tricks.last_play().is_some_and(|(seat, _)| Some(seat) == self.partner())
    }

    /// The fewest cards that an opponent must still play.
    pub fn opponent_cards(&self) -> usize {
        self.opponents().map(|seat| self.tricks.cards_to_go(seat)).min().unwrap_or_default()
    }

    /// The cards that another `seat` might hold: not those known to be the third seat's.
    pub fn possible_cards(&self, seat: Seat) -> Counts {
        self.tricks.possible_cards(self.hand, seat)
    }

    /// The cards that the other side might hold.
    pub fn opposing_cards(&self) -> Counts {
        self.tricks.opposing_cards(self.hand)
    }

    /// Whether `seat` might hold something that beats `play`, bombs included.
    pub fn might_beat(&self, seat: Seat, play: Play) -> bool {
        let (wild, pool, held) = (self.wild(), self.possible_cards(seat), self.tricks.cards_left(seat));
        let mut found = false;
        if wild.count(pool) > 0 {
            found = held >= play.cards().len()
                && !play.kind().is_bomb()
                && !wild.higher_bodies(pool, play).is_empty()
                || wild.best_bomb(pool, held).is_some_and(|bomb| bomb.beats(play));
        }
        wild.for_each_thrifty(wild.naturals(pool), Some(play), |reply| found |= reply.cards().len() <= held);
        found
    }
}
