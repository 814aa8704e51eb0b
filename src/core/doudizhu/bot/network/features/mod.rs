//! Which of the network's inputs a view and an option turn on. Any change here needs a new [`VERSION`].
//!
//! The inputs come in groups, of which at most one is on. A group asks a few things at once, such as
//! "which role, and how many cards left", and has an input for every combination of the answers.
//! A turn is valued on [`table`] and [`turn`] together, and a call on [`call`] alone.

mod added;
mod call;
mod chooser;
mod hand;
mod odds;
mod prospects;
mod table;
mod tells;
mod turn;

use std::ops::Range;

use arrayvec::ArrayVec;
pub(super) use call::answer;
pub use call::{Caller, call};
pub use chooser::Chooser;
pub use table::table;
pub use tells::{TELLS, Tells};
pub use turn::turn;

use crate::core::doudizhu::{Mode, Seat, Seats, Tricks, Wild};

/// Stored with the weights.
pub const VERSION: u8 = 5;

// The inputs that each section's groups take up.
const TABLE: Range<usize> = 0..1450;
const HAND: Range<usize> = TABLE.end..TABLE.end + 870;
const TURN: Range<usize> = HAND.end..HAND.end + 1230;
const CALL: Range<usize> = TURN.end..TURN.end + 310;
const THREATS: Range<usize> = CALL.end..CALL.end + 460;
const PROSPECTS: Range<usize> = THREATS.end..THREATS.end + 850;
/// From here on, the inputs are on only in the [`added`] games.
pub const FIRST_ADDED_INPUT: usize = PROSPECTS.end;
const ADDED_TABLE: Range<usize> = FIRST_ADDED_INPUT..FIRST_ADDED_INPUT + 216;
const ADDED_TURN: Range<usize> = ADDED_TABLE.end..ADDED_TABLE.end + 452;
const ADDED_CALL: Range<usize> = ADDED_TURN.end..ADDED_TURN.end + 278;
pub const ADDED_PLAY_INPUTS: Range<usize> = ADDED_TABLE.start..ADDED_TURN.end;
pub const INPUTS: usize = ADDED_CALL.end;

/// The later layers differ by role and stage of the game, with a set for 癞子 and one for calls.
pub const WILD_HEADS: Range<usize> = 9..12;
const CALL_HEAD: usize = WILD_HEADS.end;
/// The [`added`] games have their own: for each side in 二人 and in 天地癞子, and one for their calls.
pub const FIRST_ADDED_HEAD: usize = CALL_HEAD + 1;
pub const TWO_PLAYERS_HEADS: Range<usize> = FIRST_ADDED_HEAD..FIRST_ADDED_HEAD + 2;
pub const TWO_WILDS_HEADS: Range<usize> = TWO_PLAYERS_HEADS.end..TWO_PLAYERS_HEADS.end + 2;
const ADDED_CALL_HEAD: usize = TWO_WILDS_HEADS.end;
pub const HEADS: usize = ADDED_CALL_HEAD + 1;

/// The head that values the options of the seat in turn.
pub fn head(tricks: &Tricks) -> usize {
    let is_farmer = usize::from(tricks.turn() != tricks.landlord());
    let stage = match tricks.seats().all().map(|seat| tricks.cards_left(seat)).min() {
        _ if tricks.mode() == Mode::TwoPlayers => return TWO_PLAYERS_HEADS.start + is_farmer,
        _ if tricks.mode() == Mode::TwoWilds => return TWO_WILDS_HEADS.start + is_farmer,
        _ if tricks.wild() != Wild::NONE => return WILD_HEADS.start + role(tricks).value,
        Some(..5) => 2,
        Some(5..10) => 1,
        _ => 0,
    };
    3 * stage + role(tricks).value
}

/// The inputs that are on.
pub type Inputs = ArrayVec<u16, 158>;

/// An answer, from 0, among a number of possible ones.
#[derive(Clone, Copy)]
pub(super) struct Answer {
    pub value: usize,
    among: usize,
}

/// A `value` past the end counts as the last.
#[inline(always)]
fn among(among: usize, value: usize) -> Answer {
    Answer { value: value.min(among - 1), among }
}

#[inline(always)]
fn yes_or_no(yes: bool) -> Answer {
    among(2, yes.into())
}

/// The role of the seat in turn.
fn role(tricks: &Tricks) -> Answer {
    among(3, tricks.role(tricks.turn()) as usize)
}

/// The `seats` in the order of play, made up to three by the empty one at a table of two.
fn three_from(seats: Seats, first: Seat) -> impl Iterator<Item = Seat> {
    seats.from(first).chain([Seat::ALL[2]]).take(3)
}

/// Whose play is to be beaten: nobody's, the next seat's or the previous seat's.
fn whose_play(tricks: &Tricks) -> Answer {
    among(3, tricks.last_play().map_or(0, |(seat, _)| tricks.seats().distance(tricks.turn(), seat)))
}

/// Hands out a section's inputs, a group at a time. Groups must be asked for in the same order every time.
struct Section<'a> {
    inputs: &'a mut Inputs,
    free: Range<usize>,
}

impl Section<'_> {
    /// Turns on the input for these answers.
    #[inline(always)]
    fn group<const LEN: usize>(&mut self, answers: [Answer; LEN]) {
        self.group_if(true, answers);
    }

    /// The same, for a group that is all off where it does not apply.
    #[inline(always)]
    fn group_if<const LEN: usize>(&mut self, applies: bool, answers: [Answer; LEN]) {
        let (mut place, mut size) = (0, 1);
        for answer in answers {
            place = place * answer.among + answer.value;
            size *= answer.among;
        }
        if applies {
            self.inputs.push((self.free.start + place) as u16);
        }
        self.free.start += size;
        assert!(self.free.start <= self.free.end, "the section has too few inputs");
    }

    /// A count from 1 to `most`, which is off for none.
    #[inline(always)]
    fn count(&mut self, most: usize, count: usize) {
        self.group_if(count > 0, [among(most, count.wrapping_sub(1))]);
    }
}
