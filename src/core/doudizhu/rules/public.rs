//! All that everyone at the table knows, and how each event moves it on.

use super::hands::Hands;
use super::{
    Action, Auction, BySeat, Cards, Deal, Event, Illegal, Multipliers, Play, Question, Rules, Seat, Seats,
    Settlement, Showing, Tricks, Turn, Wild,
};

/// How a deal stands before its first event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Opening {
    pub rules: Rules,
    /// The seat that bids first.
    pub first: Seat,
    /// How many deals just before this one were passed by all.
    pub redeals: u8,
    /// Any rank that is turned up before the auction.
    pub wild: Wild,
}

/// The cards that an event turns up. What it does not turn up is left unread.
#[derive(Clone, Copy, Debug, Default)]
pub struct TurnedUp {
    /// Needed by the call that settles the landlord.
    pub wild: Wild,
    /// Needed by the call after which the landlord takes it.
    pub bottom: Option<Cards>,
    /// The hand that is shown. After the last play, any of the leftover hands.
    pub hands: BySeat<Option<Cards>>,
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

/// A [`Game`](super::Game) and a [`View`](super::View) both dereference to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Public {
    opening: Opening,
    auction: Auction,
    shown: BySeat<Option<Showing>>,
    wild: Wild,
    bottom: Option<Cards>,
    unplayed: Cards,
    tricks: Option<Tricks>,
    history: Vec<Turn>,
}

impl Public {
    pub(super) fn new(opening: Opening) -> Result<Self, Illegal> {
        let Opening { rules, first, redeals, wild } = opening;
        let variant = rules.mode.variant();
        let rules = rules.fitted();
        let wild = turn_up(wild, variant.early_wild_ranks())?;
        if !variant.seats().has(first) || redeals > Deal::MAX_REDEALS {
            return Err(Illegal::NotDealt);
        }
        Ok(Self {
            opening: Opening { rules, wild, ..opening },
            auction: Auction::new(rules, first, redeals == Deal::MAX_REDEALS),
            shown: BySeat::default(),
            wild,
            bottom: None,
            unplayed: variant.deck(),
            tricks: None,
            history: Vec::new(),
        })
    }

    pub fn opening(&self) -> Opening {
        self.opening
    }

    pub fn rules(&self) -> Rules {
        self.opening.rules
    }

    pub fn seats(&self) -> Seats {
        self.rules().seats()
    }

    /// How many deals just before this one were passed by all.
    pub fn redeals(&self) -> u8 {
        self.opening.redeals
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

    /// The ranks that have been turned up so far.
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
        let bottom = self.bottom.filter(|_| self.landlord() == Some(seat)).unwrap_or_default();
        self.tricks.as_ref().map_or(Deal::HAND_LEN + bottom.len(), |tricks| tricks.cards_left(seat))
    }

    /// The deck, less the cards that have been played.
    pub fn unplayed(&self) -> Cards {
        self.unplayed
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
        Multipliers::new(&self.auction, shown, &self.history, over)
    }

    fn allows(&self, seat: Seat, showing: Showing) -> bool {
        let before_bidding = self.auction.said().is_empty();
        let in_time = match showing {
            Showing::Blind => before_bidding && !self.shown.0.contains(&Some(Showing::Dealt)),
            Showing::Dealt => before_bidding,
            Showing::Bottom => self.history.is_empty() && self.phase() == Phase::Playing(seat),
        };
        self.rules().open_hands && self.seats().has(seat) && self.shown[seat].is_none() && in_time
    }

    /// Takes `event`, and moves the known `hands` on with it. An illegal one changes nothing.
    pub(super) fn apply(
        &mut self,
        event: Event,
        hands: &mut Hands,
        turned_up: TurnedUp,
    ) -> Result<(), Illegal> {
        let seat = event.seat;
        match (event.action, self.phase()) {
            (Action::Show(showing), _) if self.allows(seat, showing) => {
                self.show(seat, showing, hands, turned_up)
            }
            (Action::Show(_), _) | (_, Phase::ThrownIn | Phase::Over(_)) => Err(Illegal::OutOfPlace),
            (_, Phase::Asking(turn, _) | Phase::Playing(turn)) if turn != seat => Err(Illegal::OutOfTurn),
            (Action::Call(question, call), Phase::Asking(_, asked)) if question == asked => {
                let mut auction = self.auction.clone();
                auction.answer(call)?;
                self.follow(auction, hands, turned_up)
            }
            _ => self.play(event, hands, turned_up),
        }
    }

    fn show(
        &mut self,
        seat: Seat,
        showing: Showing,
        hands: &mut Hands,
        turned_up: TurnedUp,
    ) -> Result<(), Illegal> {
        let hand = hands[seat].or(turned_up.hands[seat]).ok_or(Illegal::NotTurnedUp)?;
        if !self.may_hold(hands, seat, hand) {
            return Err(Illegal::NotDealt);
        }
        match &mut self.tricks {
            Some(tricks) => tricks.lay_open(seat, hand.counts()),
            None if self.shown == BySeat::default() => self.auction.start_with(seat),
            None => {}
        }
        self.shown[seat] = Some(showing);
        hands[seat] = Some(hand);
        Ok(())
    }

    /// Goes on to `auction`. It turns up the wild ranks once there is a landlord, and the bottom when that is due.
    fn follow(&mut self, auction: Auction, hands: &mut Hands, turned_up: TurnedUp) -> Result<(), Illegal> {
        let Some(landlord) = auction.landlord() else {
            self.auction = auction;
            return Ok(());
        };
        let mode = self.rules().mode;
        let is_over = auction.pending().is_none();
        let wild = match self.landlord() {
            Some(_) => self.wild,
            None => turn_up(turned_up.wild, mode.variant().wild_ranks())?,
        };
        if wild.first(mode.variant().early_wild_ranks()) != self.opening.wild {
            return Err(Illegal::NotDealt);
        }
        if self.bottom.is_none() && (is_over || self.rules().everyone_doubles) {
            let bottom = turned_up.bottom.ok_or(Illegal::NotTurnedUp)?;
            if bottom.len() != Deal::BOTTOM_LEN || !self.hidden(hands).contains(bottom) {
                return Err(Illegal::NotDealt);
            }
            self.bottom = Some(bottom);
            hands[landlord] = hands[landlord].map(|hand| hand | bottom);
        }
        if let Some(bottom) = self.bottom.filter(|_| is_over) {
            let mut tricks =
                Tricks::new(mode, landlord, bottom.counts(), wild).with_handicap(auction.handicap());
            for seat in self.seats().all().filter(|&seat| self.shown[seat].is_some()) {
                tricks.lay_open(seat, hands[seat].unwrap_or_default().counts());
            }
            self.tricks = Some(tricks);
        }
        self.auction = auction;
        self.wild = wild;
        Ok(())
    }

    /// A leftover hand that cannot be right stays unknown.
    fn play(&mut self, event: Event, hands: &mut Hands, turned_up: TurnedUp) -> Result<(), Illegal> {
        let cards = event.action.cards();
        let held = if self.may_play(hands, event.seat, cards) { cards } else { Cards::EMPTY };
        let tricks = self.tricks.as_mut().ok_or(Illegal::OutOfPlace)?;
        let turn = event.checked_turn(held, tricks.to_beat(), self.wild)?;
        tricks.advance(turn);
        let is_over = tricks.winner().is_some();
        self.history.push(turn);
        self.unplayed = self.unplayed - cards;
        hands[event.seat] = hands[event.seat].map(|hand| hand - cards);
        for seat in self.seats().all().filter(|_| is_over) {
            let leftover = turned_up.hands[seat].filter(|&hand| self.may_hold(hands, seat, hand));
            hands[seat] = hands[seat].or(leftover);
        }
        Ok(())
    }
}

/// The first `count` ranks of `wild`, which must have that many.
fn turn_up(wild: Wild, count: usize) -> Result<Wild, Illegal> {
    if wild.ranks().count() < count { Err(Illegal::NotTurnedUp) } else { Ok(wild.first(count)) }
}
