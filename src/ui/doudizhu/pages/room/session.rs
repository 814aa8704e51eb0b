//! Runs a [`Phone`] in the browser: its sockets, its clock and its saves.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use gloo::utils::{document, window};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::saved::Rooms;
use crate::core::doudizhu::Record;
use crate::core::doudizhu::room::{
    Invitation, Millis, Notice, Order, Out, Phone, Request, Snapshot, Verdict,
};
use crate::core::doudizhu::table::{Pending, Reply};
use crate::platform::relays::{self, ListError, Relays, now};
use crate::platform::storage;

const TICK_MS: u32 = 250;
/// How long no broker may be in reach before the page says so.
const PATIENCE: Millis = 6000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reach {
    #[default]
    Connecting,
    Online,
    Unreachable,
    /// The site's `relays.json` names no broker.
    Unlisted,
}

/// All that the page draws.
#[derive(Clone, Default, PartialEq)]
pub struct State {
    pub snapshot: Option<Rc<Snapshot>>,
    pub out: Option<Out>,
    pub reach: Reach,
    pub host_is_away: bool,
    /// Left of the turn.
    pub seconds: Option<u32>,
    pub checked: Option<(Verdict, Record)>,
    pub unanswered: Vec<Request>,
    /// On the host's phone, while a deal is on the table.
    pub pending: Option<Pending>,
    /// Another tab has taken this one's place.
    pub overtaken: bool,
}

struct Session {
    phone: Phone,
    relays: Option<Result<Relays, ListError>>,
    fetching: bool,
    /// When a broker was last in reach, or the last try began.
    reached_at: Millis,
    overtaken: bool,
    /// It is out of the room, and has nothing left to say.
    ended: bool,
}

impl Session {
    fn relays(&mut self) -> Option<&mut Relays> {
        self.relays.as_mut()?.as_mut().ok()
    }

    fn is_online(&mut self) -> bool {
        self.relays().is_some_and(|relays| relays.is_online())
    }

    fn tick(&mut self) {
        self.relays().map(Relays::tend);
        let online = self.is_online();
        if online {
            self.reached_at = now();
        }
        self.phone.tick(online, now());
    }

    /// Saves before it sends, so that a reload never takes back what others have heard.
    fn flush(&mut self) {
        if self.phone.take_unsaved() {
            let mut rooms = Rooms::load();
            self.overtaken |= rooms.overtakes(&self.phone);
            if !self.overtaken {
                rooms.keep(&self.phone);
                storage::save(&rooms);
            }
        }
        if !self.overtaken {
            for frame in self.phone.take_frames() {
                self.relays().inspect(|relays| relays.publish(frame));
            }
        }
        self.ended = self.phone.is_done() && (self.ended || !self.phone.is_host() || self.is_online());
        if self.ended || self.overtaken {
            self.relays = None;
        }
    }

    fn state(&mut self) -> State {
        let reach = match (self.is_online(), &self.relays) {
            (true, _) => Reach::Online,
            (_, Some(Err(ListError::Unusable))) => Reach::Unlisted,
            _ if now() > self.reached_at + PATIENCE => Reach::Unreachable,
            _ => Reach::Connecting,
        };
        let phone = &self.phone;
        State {
            snapshot: phone.snapshot().cloned().map(Rc::new),
            out: phone.out(),
            reach,
            host_is_away: phone.host_is_away(),
            seconds: phone.deadline().map(|end| end.saturating_sub(now()).div_ceil(1000) as u32),
            checked: phone.checked().cloned(),
            unanswered: phone.unanswered().to_vec(),
            pending: phone.pending(),
            overtaken: self.overtaken,
        }
    }
}

struct Shared {
    session: RefCell<Session>,
    onstate: UseStateSetter<State>,
    onnotice: RefCell<Callback<(Notice, Option<Snapshot>)>>,
}

/// A handle that does nothing once its page is gone.
#[derive(Clone)]
struct Driver(Weak<Shared>);

impl Driver {
    fn run(&self, change: impl FnOnce(&mut Session)) {
        let Some(shared) = self.0.upgrade() else { return };
        let mut session = shared.session.borrow_mut();
        if session.overtaken {
            return;
        }
        change(&mut session);
        // A finished deal enters the history before the save says that it has.
        for notice in session.phone.take_notices() {
            shared.onnotice.borrow().emit((notice, session.phone.snapshot().cloned()));
        }
        session.flush();
        let state = session.state();
        let wanted = !session.ended && !session.overtaken && session.relays.is_none();
        let fetch = wanted && !std::mem::replace(&mut session.fetching, true);
        drop(session);
        shared.onstate.set(state);
        if fetch {
            spawn_local(self.clone().connect());
        }
    }

    async fn connect(self) {
        let list = relays::list().await;
        let driver = self.clone();
        let onnews = Callback::from(move |frames: Vec<Vec<u8>>| {
            driver.run(|session| {
                session.tick();
                frames.iter().for_each(|frame| session.phone.receive(frame, now()));
            });
        });
        if list == Err(ListError::Unreachable) {
            gloo::timers::future::TimeoutFuture::new(2000).await;
            return self.run(|session| session.fetching = false);
        }
        self.run(|session| {
            session.relays = Some(list.map(|urls| Relays::new(urls, session.phone.topics(), onnews)));
            session.fetching = false;
            session.tick();
        });
    }

    /// After a sleep or a change of network, neither the sockets nor the others' silence can be trusted.
    fn wake(&self) {
        self.run(|session| {
            session.relays().map(Relays::probe);
            session.reached_at = now();
            session.phone.tick(false, now());
            session.tick();
        });
    }
}

/// The room as it is now, and the ways to act in it.
#[derive(Clone)]
pub struct RoomHandle {
    pub invitation: Invitation,
    state: State,
    driver: Driver,
}

impl PartialEq for RoomHandle {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

impl std::ops::Deref for RoomHandle {
    type Target = State;
    fn deref(&self) -> &State {
        &self.state
    }
}

impl RoomHandle {
    pub fn request(&self, request: Request) {
        self.driver.run(|session| session.phone.request(request, now()));
    }

    /// A callback that makes a request.
    pub fn asks<T: 'static>(&self, request: impl Fn(T) -> Request + 'static) -> Callback<T> {
        let room = self.clone();
        Callback::from(move |value| room.request(request(value)))
    }

    pub fn orders<T: 'static>(&self, order: impl Fn(T) -> Order + 'static) -> Callback<T> {
        self.asks(move |value| Request::Order(order(value)))
    }

    pub fn onreply(&self) -> Callback<Reply> {
        let driver = self.driver.clone();
        Callback::from(move |reply| driver.run(|session| session.phone.reply(reply, now())))
    }

    /// Reads the list of brokers again, and connects afresh.
    pub fn retry(&self) {
        self.driver.run(|session| (session.relays, session.reached_at) = (None, now()));
    }
}

/// Goes on from this device's saved place in the room. `onnotice` may not act in the room.
#[hook]
pub fn use_room(
    invitation: Invitation,
    onnotice: Callback<(Notice, Option<Snapshot>)>,
) -> Option<RoomHandle> {
    let state = use_state_eq(State::default);
    let running = use_memo((), |()| {
        let phone = Rooms::load().phone(invitation)?;
        let session = RefCell::new(Session {
            phone,
            relays: None,
            fetching: false,
            reached_at: now(),
            overtaken: false,
            ended: false,
        });
        let shared = Rc::new(Shared { session, onstate: state.setter(), onnotice: RefCell::default() });
        let driver = || Driver(Rc::downgrade(&shared));
        let (ticked, shown, online, watched) = (driver(), driver(), driver(), driver());
        let timer = Interval::new(TICK_MS, move || ticked.run(Session::tick));
        let listeners = [
            EventListener::new(&document(), "visibilitychange", move |_| {
                if !document().hidden() {
                    shown.wake();
                }
            }),
            EventListener::new(&window(), "online", move |_| online.wake()),
            storage::watch::<Rooms>(move || {
                watched.run(|session| session.overtaken = Rooms::load().overtakes(&session.phone));
            }),
        ];
        Some((shared, timer, listeners))
    });
    let driver = Option::as_ref(&running).map(|(shared, ..)| {
        shared.onnotice.replace(onnotice);
        Driver(Rc::downgrade(shared))
    });
    use_effect_with((), {
        let driver = driver.clone();
        move |()| driver.iter().for_each(|driver| driver.run(Session::tick))
    });
    Some(RoomHandle { invitation, state: State::clone(&state), driver: driver? })
}
