//! Kitten fishing (小猫钓鱼): two queues of cards around one stack.
//!
//! Nobody makes a choice, so a [`Deal`] and its [`Rules`] fix the whole [`Game`]. [`Ending`] says
//! how a deal turns out, [`Trace`] shows it one queue or stack operation at a time, and [`Survey`]
//! counts what happens over many shuffles.

mod card;
mod columns;
mod counts;
mod deal;
mod ending;
mod format;
mod game;
mod layout;
mod read;
mod rules;
mod survey;
mod trace;

pub use card::{Card, Rank};
pub use deal::{Deal, Deck, MAX_HAND};
pub use ending::{Ending, Outcome};
pub use format::{Format, TEXTBOOK_HAND};
pub use game::{Game, Kitten, Play};
pub use layout::{Layout, Reading, Stated};
pub use read::{MAX_TEXT_BYTES, ReadError, read_deal, read_hands};
pub use rules::Rules;
pub use survey::{Histogram, Summary, Survey};
pub use trace::{Frame, Operation, Step, Trace};
