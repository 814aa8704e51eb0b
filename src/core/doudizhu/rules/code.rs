//! A record's code: unpadded URL-safe base64 of the bytes that `docs/formats.md` lays out.
//!
//! A game that version 1 can hold is written in it. Other numbers of players, and further bits of the
//! rules, are left to later releases, so a code that has them is reported as newer.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;

use super::{
    Action, Bidding, BySeat, Call, Cap, Card, Cards, Deal, Event, Game, Kind, Mode, Phase, Rank, Record,
    Rules, Seat, Showing, Traits, Wild,
};
use crate::core::checksum::crc32;

const KNOWN_RULES: u8 = 0b111_1111;
/// A card's place is its seat, or this. At a table of two, the third seat has all other cards.
const BOTTOM: u8 = 3;
const DEAL_BYTES: usize = Card::COUNT.div_ceil(4);
const MAX_CODE_LEN: usize = 2000;

/// A play is its cards' indices, with this added to the last. One with a wild card is followed by a
/// byte for its reading: 16 times its kind, plus its body's lowest rank.
const LAST_CARD: u8 = 0x40;
const PASS: u8 = 0x80;
const ACCEPT: u8 = 0x81;
const SUPER: u8 = 0x82;
/// Declining; a bid is this plus its points.
const DECLINE: u8 = 0x90;
/// Showing a hand is this, plus 4 times the moment, plus the seat. All else is done by the seat in turn.
const SHOW: u8 = 0xA0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("the game's code is cut short or altered")]
    Damaged,
    #[error("the game's code is from a newer version")]
    Newer,
}

pub fn write(&Record { rules, deal, ref events }: &Record) -> String {
    let options = u8::from(rules.bidding == Bidding::Grab)
        | u8::from(rules.doubling) << 1
        | u8::from(deal.first()) << 2
        | deal.redeals() << 4;
    let variants = u8::from(rules.mode.is_unshuffled())
        | u8::from(rules.super_doubling) << 1
        | u8::from(rules.open_hands) << 2
        | u8::from(rules.everyone_doubles) << 3
        | (rules.cap as u8) << 4
        | u8::from(deal.wild().has_two_ranks()) << 6;
    let wild =
        (0..).zip(deal.wild().ranks()).map(|(place, rank)| (1 + rank.index() as u8) << (4 * place)).sum();
    let mut bytes = match (rules.seats().count() as u8, variants, wild) {
        (3, 0, 0) => vec![1, options],
        (players, ..) => vec![2, options, players, variants, wild],
    };
    let [first, second, _] = deal.hands().0;
    let rest = Cards::DECK - first - second - deal.bottom();
    let mut places = [0; DEAL_BYTES];
    for (place, pile) in (0..).zip([first, second, rest, deal.bottom()]) {
        for card in pile.iter().map(Card::index) {
            places[usize::from(card / 4)] |= place << (card % 4 * 2);
        }
    }
    bytes.extend(places);
    for &event in events {
        write_event(event, &mut bytes);
    }
    bytes.extend(crc32(&bytes).to_le_bytes());
    BASE64.encode(bytes)
}

fn write_event(Event { seat, action }: Event, bytes: &mut Vec<u8>) {
    match action {
        Action::Pass => bytes.push(PASS),
        Action::Call(_, Call::Accept) => bytes.push(ACCEPT),
        Action::Call(_, Call::Super) => bytes.push(SUPER),
        Action::Call(_, Call::Decline) => bytes.push(DECLINE),
        Action::Call(_, Call::Bid(points)) => bytes.push(DECLINE + points),
        Action::Show(showing) => bytes.push(SHOW + 4 * showing as u8 + u8::from(seat)),
        Action::Play(cards, play) => {
            let last = cards.iter().next_back();
            bytes.extend(cards.iter().map(|card| card.index() + LAST_CARD * u8::from(Some(card) == last)));
            bytes.extend((play.wilds() > 0).then(|| 16 * play.kind() as u8 + play.rank().index() as u8));
        }
    }
}

pub fn read(code: &str) -> Result<Record, CodeError> {
    let code = Some(code.trim()).filter(|code| code.len() <= MAX_CODE_LEN).ok_or(CodeError::Damaged)?;
    let bytes = BASE64.decode(code).map_err(|_| CodeError::Damaged)?;
    let intact = bytes.split_last_chunk().filter(|(body, sum)| crc32(body).to_le_bytes() == **sum);
    let record = match *intact.ok_or(CodeError::Damaged)?.0 {
        [1, options, ref rest @ ..] => read_game([options, 3, 0, 0], rest),
        [2, options, players @ (2 | 3), variants @ 0..=KNOWN_RULES, wild, ref rest @ ..] => {
            read_game([options, players, variants, wild], rest)
        }
        [2, _, _, _, _, ..] | [3..=u8::MAX, ..] => return Err(CodeError::Newer),
        _ => None,
    };
    record.ok_or(CodeError::Damaged)
}

fn read_game([options, players, variants, wild]: [u8; 4], bytes: &[u8]) -> Option<Record> {
    let (places, mut events) = bytes.split_first_chunk::<DEAL_BYTES>()?;
    let place = |card: &Card| places[usize::from(card.index() / 4)] >> (card.index() % 4 * 2) & 3;
    let pile = |number: u8| Cards::DECK.iter().filter(|card| place(card) == number).collect::<Cards>();
    let numbers = [wild & 0xF, wild >> 4].into_iter().take_while(|&number| number > 0);
    let wild = Wild::of(numbers.map(|number| Rank::at(usize::from(number - 1)))).ok()?;
    let two_wilds = variants & 0x40 != 0;
    let traits = Traits {
        unshuffled: variants & 1 != 0,
        wild: wild != Wild::NONE && !two_wilds,
        two_wilds,
        two_players: players == 2,
    };
    let mode = Mode::try_from(traits).ok()?;
    let hands = BySeat::from_fn(|seat| if mode.seats().has(seat) { pile(seat.into()) } else { Cards::EMPTY });
    let deal =
        Deal::of(mode, hands, pile(BOTTOM), wild, Seat::try_from(options >> 2 & 3).ok()?, options >> 4)?;
    let rules = Rules {
        mode,
        bidding: if options & 1 == 0 { Bidding::Points } else { Bidding::Grab },
        doubling: options & 2 != 0,
        super_doubling: variants & 2 != 0,
        open_hands: variants & 4 != 0,
        everyone_doubles: variants & 8 != 0,
        cap: Cap::ALL[usize::from(variants >> 4 & 3)],
    };
    let mut game = Game::new(rules, deal);
    while !events.is_empty() {
        game.apply(read_event(&game, &mut events)?).ok()?;
    }
    Some(game.record().clone())
}

/// Takes the next event of `game` off the front of `bytes`.
fn read_event(game: &Game, bytes: &mut &[u8]) -> Option<Event> {
    let len = 1 + bytes.iter().position(|&byte| byte >= LAST_CARD)?;
    let call = |call| match game.phase() {
        Phase::Asking(_, question) => Some(Action::Call(question, call)),
        _ => None,
    };
    let action = match *bytes.split_off(..len)? {
        [PASS] => Action::Pass,
        [ACCEPT] => call(Call::Accept)?,
        [SUPER] => call(Call::Super)?,
        [DECLINE] => call(Call::Decline)?,
        [bid @ DECLINE..SHOW] => call(Call::Bid(bid - DECLINE))?,
        [show @ SHOW..=u8::MAX] => {
            let showing = *Showing::ALL.get(usize::from((show - SHOW) / 4))?;
            return Some(Event { seat: Seat::try_from(show % 4).ok()?, action: Action::Show(showing) });
        }
        ref indices @ [.., LAST_CARD..PASS] => {
            let cards: Cards =
                indices.iter().map(|byte| Card::from_index(byte % LAST_CARD)).collect::<Option<_>>()?;
            let mut readings = game.wild().readings(cards.counts());
            if game.wild().count(cards.counts()) > 0 {
                let reading = usize::from(*bytes.split_off_first()?);
                let named = (*Kind::ALL.get(reading / 16)?, reading % 16);
                readings.retain(|play| (play.kind(), play.rank().index()) == named);
            }
            Action::Play(cards, *readings.first()?)
        }
        _ => return None,
    };
    Some(Event { seat: game.turn()?, action })
}
