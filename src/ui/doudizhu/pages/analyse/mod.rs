//! 分析: a board for a game or a position from anywhere. `docs/analysis.md` has its addresses.

mod advice;
mod board;
mod fields;
mod notation;
mod pad;
mod place;
mod solved;
mod text;

use board::{Action, Board};
use notation::Notation;
use text::{Text, use_text};
use yew::prelude::*;

use crate::core::doudizhu::analysis::{Course, Fault, Sheet};
use crate::platform::storage;
use crate::ui::doudizhu::store::{live, use_unfinished};
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Button, Frame, Icon, Look, ShareButton, icon_button, offer_undo};

/// What each part of the page draws from.
struct Desk<'a> {
    board: &'a Board,
    course: &'a Course,
    fault: Option<Fault>,
    send: Callback<Action>,
    text: Text,
}

impl Desk<'_> {
    fn on<T>(&self, action: Action) -> Callback<T> {
        self.send.reform(move |_| action.clone())
    }

    fn amend<T>(&self, change: impl Fn(&mut Sheet, T) + 'static) -> Callback<T> {
        let sheet = self.board.sheet.clone();
        self.send.reform(move |value| {
            let mut sheet = sheet.clone();
            change(&mut sheet, value);
            Action::Amend(sheet.into())
        })
    }
}

#[component]
pub fn Page() -> Html {
    let (text, opened) = (use_text(), use_memo((), |()| place::open()));
    let (board, is_own) = (use_reducer(|| opened.board.clone()), use_state_eq(|| opened.is_own));
    use_effect_with((Board::clone(&board), *is_own), |(board, is_own)| place::keep(board, *is_own));
    let course = use_memo(board.sheet.clone(), Sheet::follow);
    let fault = use_memo(board.sheet.clone(), Sheet::fault);
    let pad = use_memo((board.sheet.clone(), board.focus), |(sheet, focus)| sheet.pad(*focus, &course.views));
    let closed = use_closed(&board.sheet);
    let writing = use_state_eq(|| opened.unread.is_some());

    let dispatcher = board.dispatcher();
    let desk = Desk {
        board: &board,
        course: &course,
        fault: *fault,
        send: Callback::from(move |action| dispatcher.dispatch(action)),
        text,
    };
    let replace = Callback::from({
        let undo = desk.on(Action::Replace(Board::clone(&board).into()));
        let (send, was_blank) = (desk.send.clone(), board.sheet == Sheet::default());
        move |sheet| {
            let undo = undo.clone();
            (!was_blank).then(|| offer_undo(text.replaced(), move || undo.emit(())));
            is_own.set(true);
            send.emit(Action::Replace(Board::new(sheet).into()));
        }
    });
    let write = writing.setter();
    let write = Callback::from(move |open| write.set(open));
    let (mode, code) = (board.sheet.mode, board.sheet.code());
    let actions = html! {
        <>
            { icon_button(Icon::Plus, text.new_game(), Some(replace.reform(move |_| Sheet { mode, ..Sheet::default() }))) }
            { icon_button(Icon::Edit, text.notation(), Some(write.reform(|_| true))) }
        </>
    };
    html! {
        <Frame title={text.title()} back={Route::Coach} class="analyse" {actions}>
            <div class="analyse-sheet">
                if board.is_branch() {
                    <p class="notice analyse-branch">{ text.branch() }<Button label={text.to_game()} look={Look::Secondary} onclick={desk.on(Action::Return)} /></p>
                }
                { fields::setup(&desk) }
                if closed != Some(false) {
                    { closed.map(|_| html! { <p class="notice" role="status">{ text.closed() }</p> }) }
                } else {
                    <advice::Findings sheet={board.so_far()} ontry={desk.send.reform(Action::Try)} />
                }
                { fields::turns(&desk, closed == Some(false)) }
                if !code.is_empty() {
                    <div><ShareButton content={move |()| Route::Analyse.link(&[("g", &code)])} /></div>
                }
            </div>
            { pad::pad(&desk, Option::as_ref(&pad), closed == Some(false)) }
            if *writing {
                <Notation sheet={board.sheet.clone()} unread={opened.unread.clone()} onread={replace} onclose={write.reform(|()| false)} />
            }
        </Frame>
    }
}

/// Whether `sheet` is about a contest or a room's deal that is being played, once that is known.
#[hook]
fn use_closed(sheet: &Sheet) -> Option<bool> {
    let (unfinished, redraw) = (use_unfinished(), use_force_update());
    use_memo((), move |()| storage::watch::<live::RoomHand>(move || redraw.force_update()));
    unfinished.map(|unfinished| live::hands(&unfinished).into_iter().any(|hand| sheet.is_about(hand)))
}
