//! MQTT brokers over WebSocket. All are used at once, and one that is lost is tried again.

use std::cell::RefCell;
use std::rc::Rc;

use bytes::BytesMut;
use gloo::events::EventListener;
use gloo::net::http::Request;
use js_sys::Uint8Array;
use mqttbytes::v4::{self, Connect, ConnectReturnCode, Packet, PingReq, Publish, Subscribe, SubscribeFilter};
use mqttbytes::{Error, QoS};
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, MessageEvent, RequestCache, WebSocket};
use yew::Callback;

use crate::core::doudizhu::room::{Frame, Millis};

const MAX_RELAYS: usize = 8;
/// A longer packet ends the connection. A frame that is only too long for a room is dropped there.
const MAX_PACKET: usize = 1 << 20;
const CONNECT_PATIENCE: Millis = 8000;
/// A socket can look open and be dead, so one that has been quiet for this long is pinged.
const QUIET: Millis = 6000;
const PING_PATIENCE: Millis = 4000;
const LONGEST_PAUSE: Millis = 16_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListError {
    Unreachable,
    /// It is not a list of one to eight `ws://` or `wss://` addresses.
    Unusable,
}

fn read_list(text: &str) -> Result<Vec<String>, ListError> {
    let list: Vec<String> =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).or(Err(ListError::Unusable))?;
    let is_socket = |url: &String| {
        let scheme = url.trim().split_once("://").map(|(scheme, _)| scheme.to_ascii_lowercase());
        matches!(scheme.as_deref(), Some("ws" | "wss"))
    };
    let usable = (1..=MAX_RELAYS).contains(&list.len()) && list.iter().all(is_socket);
    usable.then_some(list).ok_or(ListError::Unusable)
}

/// The addresses in the site's `relays.json`, as it is now.
pub async fn list() -> Result<Vec<String>, ListError> {
    let request = Request::get("relays.json").cache(RequestCache::NoCache);
    read_list(&request.send().await.or(Err(ListError::Unreachable))?.text().await.unwrap_or_default())
}

pub fn now() -> Millis {
    gloo::utils::window().performance().map_or(0, |performance| performance.now() as Millis)
}

#[derive(Default)]
struct State {
    /// A packet may span messages, and a message may hold several packets.
    unread: BytesMut,
    subscribed: bool,
    broken: bool,
    heard_at: Millis,
    pinged_at: Option<Millis>,
}

impl State {
    /// Takes bytes from the broker, and gives the payloads that they complete.
    fn read(&mut self, bytes: &[u8], mut accepted: impl FnMut()) -> Vec<Vec<u8>> {
        self.unread.extend_from_slice(bytes);
        let mut payloads = Vec::new();
        while !self.broken {
            match v4::read(&mut self.unread, MAX_PACKET) {
                Ok(Packet::ConnAck(answer)) if answer.code == ConnectReturnCode::Success => accepted(),
                Ok(Packet::SubAck(answer))
                    if !answer.return_codes.contains(&v4::SubscribeReasonCode::Failure) =>
                {
                    self.subscribed = true;
                }
                Ok(Packet::Publish(publish)) => payloads.push(publish.payload.to_vec()),
                Ok(Packet::PingResp) => {}
                Err(Error::InsufficientBytes(_)) => break,
                _ => self.broken = true,
            }
        }
        payloads
    }
}

fn send(socket: &WebSocket, write: impl FnOnce(&mut BytesMut) -> Result<usize, Error>) {
    let mut packet = BytesMut::new();
    if socket.ready_state() == WebSocket::OPEN && write(&mut packet).is_ok() {
        // What is lost here is noticed like any other loss.
        let _ = socket.send_with_u8_array(&packet);
    }
}

struct Connection {
    socket: WebSocket,
    state: Rc<RefCell<State>>,
    _listeners: [EventListener; 2],
}

impl Connection {
    fn open(url: &str, topics: Rc<[String]>, onnews: Callback<Vec<Vec<u8>>>) -> Option<Self> {
        let socket = WebSocket::new_with_str(url, "mqtt").ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let state = Rc::new(RefCell::new(State { heard_at: now(), ..State::default() }));
        let opened = EventListener::new(&socket, "open", {
            let socket = socket.clone();
            let mut connect = Connect::new(format!("{:016x}", super::random_seed()));
            connect.keep_alive = 60;
            move |_| send(&socket, |packet| connect.write(packet))
        });
        let heard = EventListener::new(&socket, "message", {
            let (socket, state) = (socket.clone(), state.clone());
            let filters = topics.iter().map(|topic| SubscribeFilter::new(topic.clone(), QoS::AtMostOnce));
            let subscribe = Subscribe { pkid: 1, filters: filters.collect() };
            move |event| {
                let bytes = Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec();
                let payloads = {
                    let mut state = state.borrow_mut();
                    (state.heard_at, state.pinged_at) = (now(), None);
                    state.read(&bytes, || send(&socket, |packet| subscribe.write(packet)))
                };
                onnews.emit(payloads);
            }
        });
        Some(Self { socket, state, _listeners: [opened, heard] })
    }

    fn is_up(&self) -> bool {
        self.state.borrow().subscribed && !self.is_lost()
    }

    fn is_lost(&self) -> bool {
        let state = self.state.borrow();
        let deadline = match state.subscribed {
            true => state.pinged_at.map(|pinged| pinged + PING_PATIENCE),
            false => Some(state.heard_at + CONNECT_PATIENCE),
        };
        state.broken || self.socket.ready_state() > WebSocket::OPEN || deadline.is_some_and(|end| now() > end)
    }

    fn ping_if_quiet(&self, quiet: Millis) {
        let mut state = self.state.borrow_mut();
        if state.subscribed && state.pinged_at.is_none() && now() >= state.heard_at + quiet {
            state.pinged_at = Some(now());
            send(&self.socket, |packet| PingReq.write(packet));
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}

struct Relay {
    url: String,
    connection: Option<Connection>,
    /// Attempts since it was last up.
    attempts: u32,
    retry_at: Millis,
}

/// Dropping it closes its sockets.
pub struct Relays {
    relays: Vec<Relay>,
    topics: Rc<[String]>,
    onnews: Callback<Vec<Vec<u8>>>,
}

impl Relays {
    /// `onnews` is called whenever a broker says anything, with the messages on `topics` among it.
    pub fn new(urls: Vec<String>, topics: Vec<String>, onnews: Callback<Vec<Vec<u8>>>) -> Self {
        let relays = urls.into_iter().map(|url| Relay { url, connection: None, attempts: 0, retry_at: 0 });
        Self { relays: relays.collect(), topics: topics.into(), onnews }
    }

    /// Connects, checks and reconnects. To be called a few times a second.
    pub fn tend(&mut self) {
        for relay in &mut self.relays {
            relay.connection.take_if(|connection| connection.is_lost());
            match &relay.connection {
                Some(connection) if connection.is_up() => {
                    relay.attempts = 0;
                    connection.ping_if_quiet(QUIET);
                }
                None if now() >= relay.retry_at => {
                    relay.retry_at = now() + LONGEST_PAUSE.min(1000 << relay.attempts.min(8));
                    relay.attempts += 1;
                    relay.connection = Connection::open(&relay.url, self.topics.clone(), self.onnews.clone());
                }
                _ => {}
            }
        }
    }

    /// Checks every broker at once, as after a sleep or a change of network.
    pub fn probe(&mut self) {
        for relay in &mut self.relays {
            (relay.attempts, relay.retry_at) = (0, 0);
            relay.connection.iter().for_each(|connection| connection.ping_if_quiet(0));
        }
    }

    fn up(&self) -> impl Iterator<Item = &Connection> {
        self.relays
            .iter()
            .filter_map(|relay| relay.connection.as_ref())
            .filter(|connection| connection.is_up())
    }

    pub fn is_online(&self) -> bool {
        self.up().next().is_some()
    }

    pub fn publish(&self, Frame { topic, bytes, retain }: Frame) {
        let publish = Publish { retain, ..Publish::new(topic, QoS::AtMostOnce, bytes) };
        self.up().for_each(|connection| send(&connection.socket, |packet| publish.write(packet)));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn the_list_holds_socket_addresses_and_nothing_else() {
        assert_eq!(read_list("\u{feff}[\r\n\"WS://192.168.1.5:9001\"\r\n]").map(|list| list.len()), Ok(1));
        assert!(read_list(include_str!("../../relays.json")).is_ok_and(|list| list.len() > 1));
        for text in ["", "[]", "<html>", "[\"https://example.org\"]", "{\"relays\":[]}"] {
            assert_eq!(read_list(text), Err(ListError::Unusable), "{text}");
        }
    }

    #[test]
    fn packets_are_read_however_the_messages_cut_them() {
        let mut stream = BytesMut::new();
        for payload in [vec![1; 200], vec![2]] {
            Publish::new("topic", QoS::AtMostOnce, payload).write(&mut stream).unwrap();
        }
        for size in 1..=stream.len() {
            let mut state = State::default();
            let payloads: Vec<_> = stream.chunks(size).flat_map(|part| state.read(part, || ())).collect();
            assert_eq!(payloads, [vec![1; 200], vec![2]]);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
        })]

        #[test]
        fn a_whole_packet_of_any_bytes_is_read_or_ends_the_connection(
            kind: u8, body in prop::collection::vec(0..4_u8, 0..8),
        ) {
            let mut state = State::default();
            state.read(&[&[kind, body.len() as u8], body.as_slice()].concat(), || ());
            prop_assert!(state.broken || state.unread.is_empty());
        }
    }
}
