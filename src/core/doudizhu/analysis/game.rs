//! A sheet's game, followed turn by turn.

use super::{Cause, Entry, Fault, Field, ME, Sheet};
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::coach::review::Subject;
use crate::core::doudizhu::{
    Action, Auction, Bidding, BySeat, Call, Cap, Counts, Deal, Event, Game, Opening, Record, RuleSet, Rules,
    Seat, Seats, Showing, TurnedUp, View,
};

/// A game as far as its entries are right.
#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    /// Before the first turn, and after each.
    pub views: Vec<View>,
    pub fault: Option<Fault>,
}

impl Sheet {
    /// The whole of `record`, as `seat` would have noted it.
    pub fn of(record: &Record, seat: Seat) -> Self {
        let (game, deal, seats) = (record.game(), record.deal(), record.rules().seats());
        let relative = |other| Seat::ALL[seats.distance(seat, other)];
        let mut sheet = Self {
            mode: deal.mode(),
            wild: game.wild(),
            hand: deal.hands()[seat].counts(),
            landlord: game.landlord().map(relative),
            rules: Some(record.rules()),
            forced: game.auction().is_last_chance(),
            calls: game.auction().said().iter().map(|&(by, _, call)| (relative(by), call)).collect(),
            bottom: game.bottom().unwrap_or_default().counts(),
            turns: game.history().iter().map(|&turn| Entry::of(turn, game.wild())).collect(),
            ..Self::default()
        };
        for other in seats.all() {
            let bottom =
                if game.shown(other) == Some(Showing::Bottom) { sheet.bottom } else { Counts::EMPTY };
            if game.shown(other).is_some() {
                sheet.shown[relative(other)] = deal.hands()[other].counts() + bottom;
            }
            if other != seat && game.settlement().is_some() {
                sheet.left[relative(other)] = game.cards(other).counts();
            }
        }
        sheet
    }

    /// The 17 cards that were dealt.
    fn dealt(&self) -> Result<Counts, Fault> {
        Field::Hand.take(self.deck(), self.hand)?;
        if self.hand.len() != Counts::MAX_LEN {
            return Field::Hand.sized(self.hand, Deal::HAND_LEN).and(Ok(self.hand));
        }
        Field::Bottom.sized(self.bottom, Deal::BOTTOM_LEN)?;
        let lacking = self.bottom.saturating_sub(self.hand);
        if lacking.is_empty() {
            Ok(self.hand - self.bottom)
        } else {
            Err(Field::Bottom.fault(Cause::NotHeld(lacking)))
        }
    }

    /// The player's view as the first to bid, for a hand alone.
    pub fn before_bidding(&self) -> Result<View, Fault> {
        let rules = self.rules.unwrap_or(RuleSet::Happy.rules(self.mode, Cap::None));
        self.view(Rules { mode: self.mode, ..rules }, ME)
    }

    fn view(&self, rules: Rules, first: Seat) -> Result<View, Fault> {
        let opening = Opening {
            rules,
            first,
            redeals: if self.forced { Deal::MAX_REDEALS } else { 0 },
            wild: self.wild,
        };
        let hand = self.mode.variant().deck().pick(self.dealt()?);
        View::new(opening, ME, Some(hand)).or(Err(Field::Wild.fault(Cause::Missing)))
    }

    /// The calls so far, under the first rules that they fit, and by preference complete.
    pub fn auction(&self) -> Result<Auction, Fault> {
        let Some(&(first, _)) = self.calls.first() else { return self.assumed_auction() };
        let is_points = self.calls.iter().any(|(_, call)| matches!(call, Call::Bid(_)));
        let bidding = if is_points { Bidding::Points } else { Bidding::Grab };
        let [happy, tournament] =
            RuleSet::ALL.map(|set| Rules { bidding, ..set.rules(self.mode, Cap::None) });
        let usual = [Rules { doubling: false, ..tournament }, tournament, happy];
        let heard = |rules: Rules| {
            let rules = Rules {
                mode: self.mode,
                open_hands: rules.open_hands || self.shown != BySeat::default(),
                ..rules
            };
            self.calls.iter().try_fold(
                Auction::new(rules.fitted(), first, self.forced),
                |mut auction, &(seat, call)| {
                    (auction.pending()?.0 == seat && auction.answer(call).is_ok()).then_some(auction)
                },
            )
        };
        let candidates = if self.rules.is_some() { self.rules.as_slice() } else { &usual };
        let fitting =
            candidates.iter().filter(|_| self.mode.seats().has(first)).filter_map(|&rules| heard(rules));
        fitting.min_by_key(|auction| auction.pending().is_some()).ok_or(Field::Calls.fault(Cause::Unfit))
    }

    /// Where none was noted, the landlord speaks first and takes it at once, or after the grabs that make the handicap.
    fn assumed_auction(&self) -> Result<Auction, Fault> {
        let seats = self.mode.seats();
        let landlord = self.landlord.ok_or(Field::Landlord.fault(Cause::Missing))?;
        if !seats.has(landlord) {
            return Err(Field::Landlord.fault(Cause::Unfit));
        }
        let grabs = if seats == Seats::TWO { usize::from(self.handicap) } else { 0 };
        let first = seats
            .all()
            .find(|&seat| self.shown[seat].len() == Deal::HAND_LEN)
            .unwrap_or(seats.after(landlord, grabs));
        let rules = Rules {
            mode: self.mode,
            doubling: false,
            open_hands: self.shown != BySeat::default(),
            ..Rules::default()
        };
        let mut auction = Auction::new(rules.fitted(), first, false);
        while let Some((seat, _)) = auction.pending() {
            let bids = if grabs > 0 { auction.said().len() <= grabs } else { seat == landlord };
            let call = auction.answers().pop().filter(|_| bids).unwrap_or(Call::Decline);
            auction.answer(call).expect("it is one of the answers");
        }
        Ok(auction)
    }

    /// The view before the first turn.
    fn opening(&self) -> Result<View, Fault> {
        let (dealt, auction) = (self.dealt()?, self.auction()?);
        let said = auction.said();
        let landlord = auction
            .landlord()
            .filter(|_| auction.pending().is_none())
            .ok_or(Field::Calls.fault(Cause::Missing))?;
        if self.landlord.is_some_and(|named| named != landlord) || self.hand != dealt && landlord != ME {
            return Err(Field::Landlord.fault(Cause::Unfit));
        } else if self.handicap > 0 && usize::from(self.handicap) != auction.handicap() {
            return Err(Field::Handicap.fault(Cause::Unfit));
        }
        let wild = self.checked_wild()?;
        Field::Bottom.sized(self.bottom, Deal::BOTTOM_LEN)?;
        Field::Bottom.take(self.deck() - dealt, self.bottom)?;

        let mut view = self.view(auction.rules(), said[0].0)?;
        let is_late = |seat| seat == landlord && self.shown[seat].len() == Counts::MAX_LEN;
        for seat in self.mode.seats().from(said[0].0).filter(|&seat| !is_late(seat)) {
            self.show(&mut view, seat, Showing::Dealt)?;
        }
        let bottom = view.with_suits(None, self.bottom).or(Err(Field::Bottom.fault(Cause::Elsewhere)))?;
        for &(seat, question, call) in said {
            let turned_up = TurnedUp { wild, bottom: Some(bottom), ..TurnedUp::default() };
            let event = Event { seat, action: Action::Call(question, call) };
            view.apply(event, turned_up).or(Err(Field::Calls.fault(Cause::Unfit)))?;
        }
        if is_late(landlord) {
            self.show(&mut view, landlord, Showing::Bottom)?;
        }
        Ok(view)
    }

    fn show(&self, view: &mut View, seat: Seat, showing: Showing) -> Result<(), Fault> {
        let (field, cards) = (Field::Shown(seat), self.shown[seat]);
        if cards.is_empty() {
            return Ok(());
        }
        field.sized(cards, view.cards_left(seat))?;
        let hand = view.with_suits(Some(seat), cards).map_err(|_| field.fault(lack(view, seat, cards)))?;
        let hands = BySeat::from_fn(|other| (other == seat).then_some(hand));
        let event = Event { seat, action: Action::Show(showing) };
        view.apply(event, TurnedUp { hands, ..TurnedUp::default() }).or(Err(field.fault(Cause::Elsewhere)))
    }

    pub fn follow(&self) -> Course {
        let mut views = Vec::new();
        let followed = self.opening().and_then(|mut view| {
            views.push(view.clone());
            for (number, &entry) in self.turns.iter().enumerate() {
                enter(&mut view, entry).map_err(|cause| Field::Turn(number).fault(cause))?;
                views.push(view.clone());
            }
            self.leftovers(&view).map(drop)
        });
        Course { views, fault: followed.err() }
    }

    /// What each seat holds in the last `view`, and whether any of that had to be made up.
    fn leftovers(&self, view: &View) -> Result<(BySeat<Counts>, bool), Fault> {
        let tricks = view.tricks().expect("the auction is over");
        let mut hands =
            BySeat::from_fn(|seat| view.cards(seat).map_or(tricks.known(seat), |cards| cards.counts()));
        let mut pool = hands.0.into_iter().fold(view.unplayed().counts(), |pool, hand| pool - hand);
        for seat in view.seats().others(ME).filter(|&seat| !self.left[seat].is_empty()) {
            let (field, left) = (Field::Left(seat), self.left[seat]);
            field.sized(left, tricks.cards_left(seat))?;
            if !left.contains(hands[seat]) {
                return Err(field.fault(Cause::Elsewhere));
            }
            pool = field.take(pool, left - hands[seat])?;
            hands[seat] = left;
        }
        let mut made_up = false;
        for seat in view.seats().others(ME) {
            let drawn: Counts = pool.iter().take(tricks.cards_left(seat) - hands[seat].len()).collect();
            made_up |= !drawn.is_empty() && drawn != pool;
            pool -= drawn;
            hands[seat] += drawn;
        }
        Ok((hands, made_up))
    }

    /// The game as the coach reviews it, at a table of `level`.
    pub fn subject(&self, level: Level) -> Result<Subject, Fault> {
        let Course { mut views, fault } = self.follow();
        let view = fault.map_or_else(|| Ok(views.pop().expect("a game without a fault has begun")), Err)?;
        let (tricks, (left, made_up)) = (view.tricks().expect("the auction is over"), self.leftovers(&view)?);
        let mut deck = self.mode.variant().deck();
        let mut take = |ranks| {
            let cards = deck.pick(ranks);
            deck = deck - cards;
            cards
        };
        let taken = |seat| if seat == tricks.landlord() { self.bottom } else { Counts::EMPTY };
        let hands = BySeat::from_fn(|seat| take(left[seat] + tricks.played(seat) - taken(seat)));
        let deal =
            Deal::of(self.mode, hands, take(self.bottom), self.wild, view.opening().first, view.redeals());
        let mut game = Game::new(view.rules(), deal.expect("the cards are those of one deck"));
        for &Event { seat, action } in view.events() {
            let action = action.turn().map_or(action, |turn| Action::of(turn, game.cards(seat)));
            game.apply(Event { seat, action }).expect("the view took the same event");
        }
        // Calls that nobody noted are not the player's to answer for.
        let is_assumed = |event: &Event| {
            self.calls.is_empty() && event.seat == ME && matches!(event.action, Action::Call(..))
        };
        let autopilot =
            (0..).zip(view.events()).filter(|(_, event)| is_assumed(event)).map(|(step, _)| step).collect();
        Ok(Subject { record: game.record().clone(), seat: ME, level, autopilot, made_up })
    }
}

fn enter(view: &mut View, entry: Entry) -> Result<(), Cause> {
    let seat = view.turn().ok_or(Cause::AfterTheEnd)?;
    let (found, most) = (entry.cards.len(), view.cards_left(seat));
    if found > most {
        return Err(Cause::TooLong { found, most });
    }
    let cards = view.with_suits(Some(seat), entry.cards).map_err(|_| lack(view, seat, entry.cards))?;
    let action =
        entry.turn(view.wild(), view.to_beat())?.map_or(Action::Pass, |play| Action::Play(cards, play));
    view.apply(Event { seat, action }, TurnedUp::default()).or(Err(Cause::Elsewhere))
}

/// Why `seat` cannot hold `cards`.
fn lack(view: &View, seat: Seat, cards: Counts) -> Cause {
    match (view.cards(seat), cards.saturating_sub(view.unseen()).ranks().lowest()) {
        (Some(hand), _) => Cause::NotHeld(cards.saturating_sub(hand.counts())),
        (_, Some(rank)) => Cause::TooMany(rank),
        _ => Cause::Elsewhere,
    }
}
