//! The sheet as it has been entered. A tap on a field gives it the pad.

use yew::prelude::*;

use super::Desk;
use super::board::Action;
use crate::core::doudizhu::analysis::{Cause, Entry, Field, ME, Position};
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::{Counts, Mode, Seat, Seats};
use crate::ui::doudizhu::coach::parts::{turn_name, turns_view};
use crate::ui::doudizhu::store::link::Link;
use crate::ui::kit::widgets::{Look, labelled, segmented, select};

const MOST_HANDICAP: u8 = 4;

impl Desk<'_> {
    /// A button that stands for `field`.
    fn button(&self, field: Field, content: Html) -> Html {
        let is_wrong = self.fault.is_some_and(|fault| fault.field == field && fault.cause != Cause::Missing);
        html! {
            <button type="button" class={classes!(is_wrong.then_some("analyse-wrong"))} aria-pressed={(self.board.focus == field).to_string()}
                onclick={self.on(Action::Focus(field))}>{ content }</button>
        }
    }

    fn row(&self, field: Field, value: String) -> Html {
        let value = if value.is_empty() {
            html! { <span class="muted">{ self.text.blank(field) }</span> }
        } else {
            html! { <b>{ value }</b> }
        };
        html! { <div class="analyse-field">{ self.button(field, html! { <><span>{ self.text.sheet().label(field) }</span>{ value }</> }) }</div> }
    }

    fn cards_row(&self, field: Field) -> Html {
        self.row(field, self.text.cards(self.board.sheet.cards(field)))
    }

    pub fn seat_names(&self) -> Vec<(Seat, &'static str)> {
        self.board
            .sheet
            .mode
            .seats()
            .all()
            .map(|seat| (seat, self.text.seat(seat, &self.board.sheet)))
            .collect()
    }

    /// An auction that names another landlord goes.
    pub fn name_landlord(&self) -> Callback<Seat> {
        self.amend(|sheet, seat| {
            if sheet.auction().ok().and_then(|auction| auction.landlord()) != Some(seat) {
                sheet.calls.clear();
            }
            sheet.landlord = Some(seat);
        })
    }
}

pub fn setup(desk: &Desk) -> Html {
    let (sheet, text) = (&desk.board.sheet, desk.text);
    let is_position = sheet.position.is_some();
    let switch = desk.on(Action::Switch);
    let switch = Callback::from(move |wanted| {
        if wanted != is_position {
            switch.emit(());
        }
    });
    let modes = Mode::ALL.map(|mode| (mode, text.words().mode(mode).into())).into();
    let onmode = desk.amend(|sheet, mode: Mode| {
        (sheet.mode, sheet.rules, sheet.handicap) = (mode, None, 0);
        sheet.wild = sheet.wild.first(mode.variant().wild_ranks());
    });
    let landlord = sheet.auction().ok().and_then(|auction| auction.landlord()).or(sheet.landlord);
    let seats: Vec<_> = desk.seat_names().into_iter().map(|(seat, name)| (Some(seat), name)).collect();
    let handicaps = (0..=MOST_HANDICAP).map(|cards| (cards, cards.to_string().into())).collect();
    let is_playing =
        matches!(desk.board.focus, Field::Turn(_) | Field::Left(_)) && !desk.course.views.is_empty();
    html! {
        <details class="panel analyse-setup" open={!is_playing}>
            <summary>{ text.setup() }</summary>
            <div class="rows">
                <div class="labelled">
                    { segmented(text.kind(), &[(false, text.game()), (true, text.position())], is_position, switch) }
                    { select(text.mode(), modes, sheet.mode, &onmode) }
                </div>
                { desk.cards_row(Field::Hand) }
                { sheet.mode.has_wilds().then(|| desk.cards_row(Field::Wild)) }
                { labelled(text.landlord(), segmented(text.landlord(), &seats, landlord, desk.name_landlord().reform(Option::unwrap_or_default))) }
                if sheet.mode.seats() == Seats::TWO && sheet.calls.is_empty() {
                    { select(text.handicap(), handicaps, sheet.handicap, &desk.amend(|sheet, cards| sheet.handicap = cards)) }
                }
                if let Some(position) = sheet.position {
                    { position_rows(desk, position) }
                } else {
                    { desk.cards_row(Field::Bottom) }
                    { desk.row(Field::Calls, sheet.calls_in(text.0)) }
                    { for Seat::ALL.map(Field::Shown).into_iter().filter(|&field| !sheet.cards(field).is_empty()).map(|field| desk.cards_row(field)) }
                }
            </div>
        </details>
    }
}

fn position_rows(desk: &Desk, position: Position) -> Html {
    let (seats, text) = (desk.board.sheet.mode.seats(), desk.text);
    let other = |seat| {
        let counts = (1..=Counts::MAX_LEN as u8).map(|count| (Some(count), count.to_string().into()));
        let counts = [(None, text.all_known().into())].into_iter().chain(counts).collect();
        let oncount =
            desk.amend(move |sheet, count| sheet.position.get_or_insert_default().counts[seat] = count);
        html! { <>{ desk.cards_row(Field::Has(seat)) }{ select(text.count_of(seat, seats), counts, position.counts[seat], &oncount) }</> }
    };
    let (names, owner) = (desk.seat_names(), position.owner.unwrap_or(seats.previous(position.turn)));
    let owners: Vec<_> = names.iter().copied().filter(|&(seat, _)| seat != position.turn).collect();
    let onowner = desk.amend(|sheet, seat| sheet.position.get_or_insert_default().owner = Some(seat));
    let onturn =
        desk.amend(move |sheet, turn| sheet.position = Some(Position { turn, owner: None, ..position }));
    html! {
        <>
            { for seats.others(ME).map(other) }
            { position.counts.0.iter().any(Option::is_some).then(|| desk.cards_row(Field::Gone)) }
            { desk.cards_row(Field::Beat) }
            if !position.beat.cards.is_empty() && owners.len() > 1 {
                { labelled(text.played_by(), segmented(text.played_by(), &owners, owner, onowner)) }
            }
            { labelled(text.to_move(), segmented(text.to_move(), &names, position.turn, onturn)) }
        </>
    }
}

/// The way to the review, for a game without a fault.
pub fn review_link(desk: &Desk, look: Look) -> Option<Html> {
    let link = Link::to_review(desk.board.sheet.subject(Level::default()).ok()?);
    Some(html! { <a class={look.class()} href={link.href()}>{ desk.text.coach().title() }</a> })
}

pub fn turns(desk: &Desk, may_review: bool) -> Html {
    let (sheet, views, text) = (&desk.board.sheet, &desk.course.views, desk.text);
    let history = views.last().map(|view| view.history()).unwrap_or_default();
    let cell = |(number, entry): (usize, &Entry)| {
        let name = match history.get(number).copied().or(entry.cards.is_empty().then_some(None)) {
            Some(turn) => turn_name(turn, text.coach()),
            None => html! { <i>{ text.cards(entry.cards) }</i> },
        };
        desk.button(Field::Turn(number), name)
    };
    let mut cells: Vec<_> = sheet.turns.iter().enumerate().map(cell).collect();
    let ended = views.last().filter(|view| view.turn().is_none());
    if ended.is_none() {
        cells.push(
            desk.button(Field::Turn(cells.len()), html! { <span class="muted">{ text.next_turn() }</span> }),
        );
    }
    let is_left =
        |&seat: &Seat| ended.is_some_and(|view| view.cards_left(seat) > 0) || !sheet.left[seat].is_empty();
    html! {
        if !sheet.turns.is_empty() {
            <section class="panel stack" aria-label={text.coach().all_turns()}>
                if let Some(tricks) = views.first().and_then(|view| view.tricks()) {
                    { turns_view(tricks, ME, cells, text.coach()) }
                } else {
                    <div class="review-turns">{ cells }</div>
                }
                { for sheet.mode.seats().others(ME).filter(is_left).map(|seat| desk.cards_row(Field::Left(seat))) }
                { (may_review && ended.is_none()).then(|| review_link(desk, Look::Outline)).flatten() }
            </section>
        }
    }
}
