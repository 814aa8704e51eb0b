//! All that everyone at the table knows, and how each event moves it on.

use super::{
    Action, Auction, BySeat, Cards, Deal, Event, Illegal, Multipliers, Play, Question, Rules, Seat,
    Settlement, Showing, Tricks, Turn, Wild,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Bidding or doubling.
    Asking(Seat, Question),
    /// All passed: the next game starts from [`Deal::again`].
    ThrownIn,
    Playing(Seat),
    Over(Settlement),
}

/// A [`Game`](super::Game) and a [`View`](super::View) both dereference to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Public {
    auction: Auction,
    shown: BySeat<Option<Showing>>,
    wild: Wild,
    bottom: Option<Cards>,
    tricks: Option<Tricks>,
    history: Vec<Turn>,
}

impl Public {
    pub(super) fn new(rules: Rules, deal: Deal) -> Self {
        Self {
            auction: Auction::new(rules, deal.first(), deal.is_last_chance()),
            shown: BySeat::default(),
            wild: Wild::NONE,
            bottom: None,
            tricks: None,
            history: Vec::new(),
        }
    }

    pub fn rules(&self) -> Rules {
        self.auction.rules()
    }

    pub fn phase(&self) -> Phase {
        match &self.tricks {
            None => {
                self.auction.pending().map_or(Phase::ThrownIn, |(seat, asked)| Phase::Asking(seat, asked))
            }
            Some(tricks) => self.settlement().map_or(Phase::Playing(tricks.turn()), Phase::Over),
        }
    }

    /// Known once a seat has gone out.
    pub fn settlement(&self) -> Option<Settlement> {
        let tricks = self.tricks.as_ref()?;
        let winner = tricks.winner()?;
        Some(Settlement { landlord: tricks.landlord(), winner, multipliers: self.multipliers() })
    }

    /// The seat that must act.
    pub fn turn(&self) -> Option<Seat> {
        match self.phase() {
            Phase::Asking(seat, _) | Phase::Playing(seat) => Some(seat),
            Phase::ThrownIn | Phase::Over(_) => None,
        }
    }

    pub fn auction(&self) -> &Auction {
        &self.auction
    }

    /// Known once bidding has ended, which is before 加倍.
    pub fn landlord(&self) -> Option<Seat> {
        self.auction.landlord()
    }

    /// Turned up as soon as there is a landlord.
    pub fn wild(&self) -> Wild {
        self.wild
    }

    /// The bottom cards, once the landlord has taken them.
    pub fn bottom(&self) -> Option<Cards> {
        self.bottom
    }

    /// The card play, once it has begun.
    pub fn tricks(&self) -> Option<&Tricks> {
        self.tricks.as_ref()
    }

    pub fn to_beat(&self) -> Option<Play> {
        self.tricks.as_ref()?.to_beat()
    }

    /// Every turn since the landlord's first.
    pub fn history(&self) -> &[Turn] {
        &self.history
    }

    pub fn cards_left(&self, seat: Seat) -> usize {
        self.tricks.as_ref().map_or(Deal::HAND_LEN, |tricks| tricks.cards_left(seat))
    }

    /// When `seat` showed its hand, if it has.
    pub fn shown(&self, seat: Seat) -> Option<Showing> {
        self.shown[seat]
    }

    /// How `seat`, having seen its cards, may show them now.
    pub fn may_show(&self, seat: Seat) -> Option<Showing> {
        [Showing::Dealt, Showing::Bottom].into_iter().find(|&showing| self.allows(seat, showing))
    }

    pub fn multipliers(&self) -> Multipliers {
        let over = self.tricks.as_ref().is_some_and(|tricks| tricks.winner().is_some());
        let shown = self.shown.0.into_iter().flatten().map(Showing::factor).max().unwrap_or(1);
        Multipliers::new(&self.auction, shown, self.wild, &self.history, over)
    }

    fn allows(&self, seat: Seat, showing: Showing) -> bool {
        let before_bidding = self.auction.said().is_empty();
        let in_time = match showing {
            Showing::Blind => before_bidding && !self.shown.0.contains(&Some(Showing::Dealt)),
            Showing::Dealt => before_bidding,
            Showing::Bottom => self.history.is_empty() && self.phase() == Phase::Playing(seat),
        };
        self.rules().open_hands && self.shown[seat].is_none() && in_time
    }

    /// Takes `event` from a seat that holds `held`, and turns up what it reveals of `deal`.
    pub(super) fn apply(&mut self, event: Event, held: Cards, deal: Deal) -> Result<(), Illegal> {
        let seat = event.seat;
        match (event.action, self.phase()) {
            (Action::Show(showing), _) if self.allows(seat, showing) => self.show(seat, showing, held),
            (Action::Show(_), _) | (_, Phase::ThrownIn | Phase::Over(_)) => return Err(Illegal::OutOfPlace),
            (_, Phase::Asking(turn, _) | Phase::Playing(turn)) if turn != seat => {
                return Err(Illegal::OutOfTurn);
            }
            (Action::Call(question, call), Phase::Asking(_, asked)) if question == asked => {
                self.auction.answer(call)?;
                self.turn_up(deal);
            }
            _ => {
                let tricks = self.tricks.as_mut().ok_or(Illegal::OutOfPlace)?;
                let turn = event.checked_turn(held, tricks.to_beat(), self.wild)?;
                tricks.advance(turn);
                self.history.push(turn);
            }
        }
        Ok(())
    }

    fn show(&mut self, seat: Seat, showing: Showing, held: Cards) {
        match &mut self.tricks {
            Some(tricks) => tricks.lay_open(seat, held.counts()),
            None if self.shown == BySeat::default() => self.auction.start_with(seat),
            None => {}
        }
        self.shown[seat] = Some(showing);
    }

    /// The wild rank once there is a landlord, and the bottom once the auction is over.
    fn turn_up(&mut self, deal: Deal) {
        let Some(landlord) = self.landlord() else { return };
        self.wild = deal.wild();
        if self.auction.pending().is_none() {
            let mut tricks = Tricks::new(landlord, deal.bottom().counts(), self.wild);
            for seat in Seat::ALL.into_iter().filter(|&seat| self.shown[seat].is_some()) {
                let bottom = if seat == landlord { deal.bottom() } else { Cards::EMPTY };
                tricks.lay_open(seat, (deal.hands()[seat] | bottom).counts());
            }
            (self.bottom, self.tricks) = (Some(deal.bottom()), Some(tricks));
        }
    }
}
