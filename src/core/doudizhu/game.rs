//! A whole game, from the deal to the settlement, driven by actions alone.

use super::{
    Auction, AuctionView, BySeat, Call, Cards, Deal, Hand, Multipliers, Play, PlayView, Question, Record,
    Refusal, Rules, Seat, Settlement, Tricks, Turn, View,
};

/// What the seat in turn does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Call(Call),
    Play(Cards),
    /// 不出.
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Bidding or doubling.
    Asking(Seat, Question),
    /// All passed: the next game starts from [`Deal::again`].
    ThrownIn,
    Playing(Seat),
    Over(Settlement),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("that action does not belong to this point of the game")]
    OutOfPlace,
    #[error("the seat does not hold those cards")]
    NotHeld,
    #[error("the seat that leads may not pass")]
    MustLead,
    #[error(transparent)]
    Refused(#[from] Refusal),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    record: Record,
    hands: BySeat<Cards>,
    auction: Auction,
    tricks: Option<Tricks>,
    history: Vec<Turn>,
}

impl Game {
    pub fn new(rules: Rules, deal: Deal) -> Self {
        Self {
            record: Record { rules, deal, actions: Vec::new() },
            hands: deal.hands(),
            auction: Auction::new(rules, deal.first(), deal.is_last_chance()),
            tricks: None,
            history: Vec::new(),
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn phase(&self) -> Phase {
        let Some(tricks) = &self.tricks else {
            return self
                .auction
                .pending()
                .map_or(Phase::ThrownIn, |(seat, asked)| Phase::Asking(seat, asked));
        };
        match tricks.winner() {
            Some(winner) => Phase::Over(Settlement {
                landlord: tricks.landlord(),
                winner,
                multipliers: self.multipliers(),
            }),
            None => Phase::Playing(tricks.turn()),
        }
    }

    /// The seat that must act.
    pub fn turn(&self) -> Option<Seat> {
        match self.phase() {
            Phase::Asking(seat, _) | Phase::Playing(seat) => Some(seat),
            Phase::ThrownIn | Phase::Over(_) => None,
        }
    }

    /// What `seat` holds now.
    pub fn cards(&self, seat: Seat) -> Cards {
        self.hands[seat]
    }

    pub fn auction(&self) -> &Auction {
        &self.auction
    }

    /// Known once bidding has ended, which is before 加倍.
    pub fn landlord(&self) -> Option<Seat> {
        self.auction.landlord()
    }

    /// The bottom cards, once the landlord has taken them.
    pub fn bottom(&self) -> Option<Cards> {
        self.tricks.map(|_| self.record.deal.bottom())
    }

    /// The card play, once it has begun.
    pub fn tricks(&self) -> Option<&Tricks> {
        self.tricks.as_ref()
    }

    pub fn to_beat(&self) -> Option<Play> {
        self.tricks?.to_beat()
    }

    /// Every turn of the card play so far, with its seat. A pass has no cards.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = (Seat, Cards)> {
        let landlord = self.landlord().unwrap_or_default();
        let actions = &self.record.actions[self.auction.said().len()..];
        actions.iter().enumerate().map(move |(number, action)| match *action {
            Action::Play(cards) => (landlord.after(number), cards),
            _ => (landlord.after(number), Cards::EMPTY),
        })
    }

    pub fn multipliers(&self) -> Multipliers {
        let over = self.tricks.is_some_and(|tricks| tricks.winner().is_some());
        Multipliers::new(&self.auction, &self.history, over)
    }

    /// 记牌器: the cards that `seat` neither holds nor has seen played.
    pub fn unseen(&self, seat: Seat) -> Hand {
        let hand = self.hands[seat].hand();
        self.tricks.map_or(Hand::DECK - hand, |tricks| tricks.unseen(hand))
    }

    /// What the seat in turn knows.
    pub fn view(&self) -> Option<View> {
        let hand = self.hands[self.turn()?].hand();
        Some(match self.tricks {
            Some(tricks) => View::Play(PlayView::unchecked(hand, tricks, self.history.clone())),
            None => View::Auction(AuctionView { hand, auction: self.auction.clone() }),
        })
    }

    /// [`Game::view`], during the card play only.
    pub fn play_view(&self) -> Option<PlayView> {
        match self.view()? {
            View::Play(view) => Some(view),
            View::Auction(_) => None,
        }
    }

    /// The action by which the seat in turn takes `turn`, which names ranks but no suits.
    pub fn action_for(&self, turn: Turn) -> Action {
        let held = self.turn().map_or(Cards::EMPTY, |seat| self.hands[seat]);
        turn.map_or(Action::Pass, |play| Action::Play(held.pick(play.cards())))
    }

    /// Acts for the seat in turn. An illegal action changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), Illegal> {
        match (self.phase(), action) {
            (Phase::Asking(..), Action::Call(call)) => self.call(call)?,
            (Phase::Playing(_), Action::Pass) => {
                self.to_beat().ok_or(Illegal::MustLead)?;
                self.advance(None);
            }
            (Phase::Playing(seat), Action::Play(cards)) => {
                if !self.hands[seat].contains(cards) {
                    return Err(Illegal::NotHeld);
                }
                self.advance(Some(Play::checked(cards.hand(), self.to_beat())?));
                self.hands[seat] = self.hands[seat] - cards;
            }
            _ => return Err(Illegal::OutOfPlace),
        }
        self.record.actions.push(action);
        Ok(())
    }

    fn call(&mut self, call: Call) -> Result<(), Illegal> {
        if !self.auction.answer(call) {
            return Err(Illegal::OutOfPlace);
        }
        if let (None, Some(landlord)) = (self.auction.pending(), self.landlord()) {
            let bottom = self.record.deal.bottom();
            self.hands[landlord] = self.hands[landlord] | bottom;
            self.tricks = Some(Tricks::new(landlord, bottom.hand()));
        }
        Ok(())
    }

    fn advance(&mut self, turn: Turn) {
        if let Some(tricks) = &mut self.tricks {
            tricks.advance(turn);
            self.history.push(turn);
        }
    }
}
