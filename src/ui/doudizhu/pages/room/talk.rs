//! Where what is said in a room is shown.

use std::rc::Rc;

use yew::prelude::*;

use super::cast;
use super::text::use_text;
use crate::core::doudizhu::room::{PersonId, Snapshot, TableView};
use crate::ui::doudizhu::board::{self, Line, Said, Speech, Talk, use_voice};
use crate::ui::kit::widgets::toast;

/// The room, the deal that is in view, and who said what.
type Heard = (Snapshot, Option<Rc<TableView>>, PersonId, u8);

/// Speaks what is heard, and shows it at the speaker's seat, or over the page where that seat is not in view.
/// Every phone works out the bots' answers for itself.
#[hook]
pub fn use_talk() -> (Said, Callback<Heard>) {
    let (text, voice, (said, show)) = (use_text(), use_voice(), board::use_talk());
    let hear = Callback::from(move |(snapshot, table, id, remark): Heard| {
        let (talk, Some(person)) = (Talk(remark), snapshot.person(id)) else { return };
        let speaker = cast::member(&snapshot, person);
        let table = table.filter(|table| table.outcome.is_none());
        if let Some((by, terms)) =
            table.as_ref().and_then(|table| Some((table.terms.seat_of(id)?, &table.terms)))
        {
            let is_addressed = |seat| talk.gift().is_none_or(|(at, _)| at == seat);
            let bot =
                terms.seats().others(by).find(|&seat| terms.person(seat).is_none() && is_addressed(seat));
            let listener = bot.map(|seat| (seat, cast::players(&snapshot, terms, text)[seat].character));
            show.emit(Speech { talk, by, name: speaker.name, voice: speaker.character, listener });
        } else if let Some(words) = talk.words(text.0) {
            if let Some(phrase) = talk.phrase() {
                voice.emit((speaker.character, Line::Phrase(phrase)));
            }
            toast(text.says(&speaker.name, words));
        }
    });
    (said, hear)
}
