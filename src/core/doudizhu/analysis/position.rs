//! A sheet's position: how the cards stand, without the turns that led there.

use super::{Cause, Entry, Fault, Field, ME, Sheet};
use crate::core::doudizhu::bot::solver::Endgame;
use crate::core::doudizhu::coach::puzzle::Setup;
use crate::core::doudizhu::{BySeat, Counts, Deal, Mode, Play, PlayView, Seat, Seats, Tricks, View};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// With or without the play to beat. It is not needed once all hands are known.
    pub gone: Counts,
    /// How many cards each other seat holds. Without a count, `has` is its whole hand.
    pub counts: BySeat<Option<u8>>,
    /// The cards that each other seat is known to hold.
    pub has: BySeat<Counts>,
    pub turn: Seat,
    /// Who made the play to beat. By default it is the seat before the one in turn.
    pub owner: Option<Seat>,
    pub beat: Entry,
}

/// What can be said of a position.
#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    /// All hands are known, so it is the solver's.
    Open(Setup),
    Hidden(Box<PlayView>),
}

impl Sheet {
    /// An endgame, from its player's seat. With two hands, any cards will do.
    pub fn of_setup(setup: &Setup) -> Self {
        let endgame = setup.endgame();
        let mode = if endgame.seats().count() == 2 { Mode::TwoPlayers } else { Mode::Classic };
        let relative = |seat| Seat::ALL[mode.seats().distance(setup.player(), seat)];
        let mut position = Position {
            turn: relative(endgame.turn()),
            owner: endgame.last_play().map(|(owner, _)| relative(owner)),
            beat: Entry { cards: endgame.to_beat().map_or(Counts::EMPTY, Play::cards), meant: None },
            ..Position::default()
        };
        mode.seats()
            .others(setup.player())
            .for_each(|seat| position.has[relative(seat)] = endgame.hand(seat));
        let (hand, landlord) = (endgame.hand(setup.player()), Some(relative(endgame.landlord())));
        Self { mode, hand, landlord, position: Some(position), ..Self::default() }
    }

    /// How the cards stand in a sheet's own `view`, once the auction is over.
    pub fn of_position(view: &View) -> Option<Self> {
        let (tricks, wild) = (view.tricks()?, view.wild());
        let is_other = |seat| seat != ME && view.seats().has(seat);
        let position = Position {
            gone: view.seats().all().fold(Counts::EMPTY, |gone, seat| gone + tricks.played(seat)),
            counts: BySeat::from_fn(|seat| is_other(seat).then(|| tricks.cards_left(seat) as u8)),
            has: BySeat::from_fn(|seat| if is_other(seat) { tricks.known(seat) } else { Counts::EMPTY }),
            turn: tricks.turn(),
            owner: tricks.last_play().map(|(owner, _)| owner),
            beat: Entry::of(tricks.to_beat(), wild),
        };
        let (hand, handicap) = (view.hand().counts(), view.auction().handicap() as u8);
        Some(Self {
            mode: tricks.mode(),
            wild,
            hand,
            landlord: view.landlord(),
            handicap,
            position: Some(position),
            ..Self::default()
        })
    }

    pub fn standing(&self, position: &Position) -> Result<Standing, Fault> {
        let (seats, wild) = (self.mode.seats(), self.checked_wild()?);
        let mut held = BySeat::from_fn(|seat| if seat == ME { self.hand } else { position.has[seat] });
        let counts = BySeat::from_fn(|seat| {
            position.counts[seat].filter(|_| seat != ME).map_or(held[seat].len(), usize::from)
        });
        let is_open = |held: &BySeat<Counts>| seats.all().all(|seat| held[seat].len() == counts[seat]);
        let mut pool = if is_open(&held) { Counts::DECK } else { self.deck() };
        for seat in seats.all() {
            let [cards, count] =
                if seat == ME { [Field::Hand; 2] } else { [Field::Has(seat), Field::Count(seat)] };
            match (held[seat].len(), counts[seat]) {
                (_, 0) => return Err(count.fault(Cause::Missing)),
                (_, found @ 21..) => return Err(count.fault(Cause::TooLong { found, most: Counts::MAX_LEN })),
                (found, most) if found > most => return Err(cards.fault(Cause::TooLong { found, most })),
                _ => pool = cards.take(pool, held[seat])?,
            }
        }
        // Between two open hands it makes no difference.
        let landlord =
            self.landlord.or((seats == Seats::TWO && is_open(&held) && self.handicap == 0).then_some(ME));
        let landlord = landlord.ok_or(Field::Landlord.fault(Cause::Missing))?;
        let owner = position.owner.unwrap_or(seats.previous(position.turn));
        let has_won = seats.others(landlord).any(|farmer| counts[farmer] <= self.handicap.into());
        let unfit = [
            (Field::Landlord, !seats.has(landlord)),
            (Field::ToMove, !seats.has(position.turn)),
            (Field::Beat, !position.beat.cards.is_empty() && (!seats.has(owner) || owner == position.turn)),
            (Field::Handicap, self.handicap > 0 && (seats != Seats::TWO || has_won || self.handicap > 4)),
        ];
        if let Some((field, _)) = unfit.into_iter().find(|&(_, is_unfit)| is_unfit) {
            return Err(field.fault(Cause::Unfit));
        }
        let beat = Some(position.beat).filter(|entry| !entry.cards.is_empty());
        let beat = beat
            .map(|entry| entry.turn(wild, None))
            .transpose()
            .map_err(|cause| Field::Beat.fault(cause))?
            .flatten();
        Field::Beat.take(pool, position.beat.cards)?;

        let hidden =
            seats.all().map(|seat| counts[seat] - held[seat].len()).sum::<usize>() + self.mode.set_aside();
        let gone = match position.gone {
            _ if is_open(&held) => pool,
            gone if pool.len() == hidden + gone.len() + position.beat.cards.len() => {
                gone + position.beat.cards
            }
            gone => gone,
        };
        if !is_open(&held) {
            pool = Field::Gone.take(pool, gone)?;
            if pool.len() != hidden || !gone.contains(position.beat.cards) {
                let expected = self.deck().len();
                let found = expected - pool.len() + hidden + position.beat.cards.saturating_sub(gone).len();
                return Err(Field::Gone.fault(Cause::Sum { found, expected }));
            }
            // What is left may all belong to one seat.
            let takes_all = seats.all().find(|&seat| counts[seat] - held[seat].len() == pool.len());
            takes_all.into_iter().for_each(|seat| held[seat] += pool);
        }
        let last_play = beat.map(|play| (owner, play));
        let is_plain = held.0.into_iter().chain([position.beat.cards]).all(|cards| wild.count(cards) == 0);
        if is_open(&held) && is_plain {
            return Ok(Standing::Open(self.setup(held, landlord, position.turn, last_play)));
        } else if position.turn != ME {
            return Err(Field::ToMove.fault(Cause::Unfit));
        }
        let played = self.attribute(gone, counts, landlord, last_play)?;
        let known = BySeat::from_fn(|seat| if seat == ME { Counts::EMPTY } else { held[seat] });
        let tricks =
            Tricks::new(self.mode, landlord, Counts::EMPTY, wild).with_handicap(self.handicap.into());
        Ok(Standing::Hidden(Box::new(PlayView::at(tricks.at(played, known, ME, last_play), self.hand))))
    }

    fn setup(
        &self,
        held: BySeat<Counts>,
        landlord: Seat,
        turn: Seat,
        last_play: Option<(Seat, Play)>,
    ) -> Setup {
        let seats = self.mode.seats();
        let place = |seat| Seat::ALL[seats.distance(landlord, seat)];
        let hands: Vec<_> = seats.from(landlord).map(|seat| held[seat]).collect();
        let endgame = Endgame::new(&hands, place(turn))
            .and_then(|endgame| {
                last_play.map_or(Ok(endgame), |(owner, play)| endgame.facing(place(owner), play))
            })
            .and_then(|endgame| endgame.with_handicap(self.handicap));
        endgame.ok().and_then(|endgame| Setup::new(endgame, place(ME))).expect("each part has been checked")
    }

    /// Shares the cards that are `gone` out among the seats, as evenly as their `counts` allow.
    fn attribute(
        &self,
        gone: Counts,
        counts: BySeat<usize>,
        landlord: Seat,
        last_play: Option<(Seat, Play)>,
    ) -> Result<BySeat<Counts>, Fault> {
        let (seats, mut played) = (self.mode.seats(), BySeat::<Counts>::default());
        last_play.into_iter().for_each(|(owner, play)| played[owner] = play.cards());
        let dealt = |seat| if seat == landlord { Counts::MAX_LEN } else { Deal::HAND_LEN };
        if let Some(seat) = seats.all().find(|&seat| counts[seat] + played[seat].len() > dealt(seat)) {
            let cause =
                Cause::TooLong { found: counts[seat], most: dealt(seat).saturating_sub(played[seat].len()) };
            return Err(if seat == ME { Field::Hand } else { Field::Count(seat) }.fault(cause));
        }
        for rank in (gone - last_play.map_or(Counts::EMPTY, |(_, play)| play.cards())).iter() {
            let neediest = seats.all().max_by_key(|&seat| dealt(seat) - counts[seat] - played[seat].len());
            played[neediest.unwrap_or_default()] += Counts::of(rank, 1);
        }
        Ok(played)
    }
}
