//! What holds in every game of Dou Dizhu, in every mode, however wildly it is played.

mod common;

use std::collections::HashSet;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use paizhuo::core::doudizhu::{
    Action, Bidding, BySeat, Call, Cap, Cards, CodeError, Counts, Deal, Event, Game, Illegal, Kind, Mode,
    Phase, Play, PlayView, Rank, Record, Rules, Seat, Seats, Showing, TurnedUp, View, Wild, table,
};
use paizhuo::core::random;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

/// Three shown hands and the longest auction, then two passes after every card.
const MOST_EVENTS: usize = 3 + 7 + 3 * 54;

fn rules() -> impl Strategy<Value = Rules> {
    let bidding = select(&[Bidding::Points, Bidding::Grab][..]);
    (select(&Mode::ALL[..]), bidding, any::<[bool; 4]>(), select(&Cap::ALL[..])).prop_map(
        |(mode, bidding, [doubling, everyone_doubles, super_doubling, open_hands], cap)| Rules {
            mode,
            bidding,
            doubling,
            everyone_doubles,
            super_doubling,
            open_hands,
            cap,
        },
    )
}

fn legal_events(game: &Game) -> Vec<Event> {
    let Some(view) = game.turn().map(|seat| game.view(seat)) else { return Vec::new() };
    let mut events: Vec<_> =
        view.auction().answers().into_iter().filter_map(|call| view.calling(call)).collect();
    if view.tricks().is_some() {
        // With many wild cards there are too many plays to list at every turn.
        let all = view.wild().plays_up_to(3000, view.hand().counts(), view.to_beat());
        let with_pass =
            |plays: Vec<Play>| plays.into_iter().map(Some).chain(view.to_beat().map(|_| None)).collect();
        let turns: Vec<_> = all.map_or_else(|| view.play_view().unwrap().options(), with_pass);
        events.extend(turns.into_iter().map(|turn| view.taking(turn)));
    }
    let shown = |seat| Some(Event { seat, action: Action::Show(game.may_show(seat)?) });
    events.extend(Seat::ALL.into_iter().filter_map(shown));
    events
}

/// Every state of a game whose events are picked among all legal ones.
fn states() -> impl Strategy<Value = Vec<Game>> {
    let picks = prop::collection::vec(any::<Index>(), MOST_EVENTS);
    (rules(), any::<u64>(), subsequence(&Seat::ALL[..], 0..=1), picks).prop_map(
        |(rules, seed, blind, picks)| {
            let mut game = table::show_blind(Game::deal(rules, &mut random::seeded(seed)), blind);
            let mut states = vec![game.clone()];
            for pick in picks {
                let events = legal_events(&game);
                if !events.is_empty() {
                    game.apply(*pick.get(&events)).unwrap();
                    states.push(game.clone());
                }
            }
            states
        },
    )
}

fn face_up(view: &View) -> TurnedUp {
    TurnedUp { wild: view.wild(), bottom: view.bottom(), hands: BySeat::from_fn(|seat| view.cards(seat)) }
}

/// What `hand` can lead, by trying every rank for every wild card of every part of it.
fn by_substitution(hand: Counts, wild: Wild) -> HashSet<(Counts, String)> {
    let parts = hand.ranks().fold(vec![Counts::EMPTY], |found, rank| {
        let more = |part: Counts| (0..=hand.count(rank)).map(move |count| part + Counts::of(rank, count));
        found.into_iter().flat_map(more).collect()
    });
    let mut found = HashSet::new();
    for cards in parts {
        let mut plains = HashSet::from([wild.naturals(cards)]);
        for _ in 0..wild.count(cards) {
            let ranks = Rank::all().filter(|rank| !rank.is_joker());
            plains =
                plains.iter().flat_map(|plain| ranks.clone().flat_map(|rank| plain.with(rank))).collect();
        }
        plains.retain(|&plain| wild.count(cards) < cards.len() || plain == cards);
        let one_rank = wild.naturals(cards).ranks().len() <= 1 && cards.ranks().all(|rank| !rank.is_joker());
        if one_rank && wild.has_two_ranks() && cards.len() >= 4 {
            let rank = wild.naturals(cards).ranks().highest().or(cards.ranks().highest()).unwrap();
            found.insert((cards, format!("{:?}", (Kind::Bomb, Counts::of(rank, 4)))));
        }
        found.extend(
            plains.into_iter().filter_map(Play::read).map(|play| (cards, format!("{:?}", play.outline()))),
        );
    }
    found
}

/// Up to `most` cards, of few ranks so that airplanes and fours are common. Up to five are wild, of one rank or two.
fn wild_hand(most: usize) -> impl Strategy<Value = (Counts, Wild)> {
    let ranks = subsequence(Rank::all().take(13).collect::<Vec<_>>(), 1..=2);
    (ranks, 0..=26_usize).prop_flat_map(move |(ranks, from)| {
        let wild = Wild::of(ranks).unwrap();
        let naturals: Vec<Rank> = wild.naturals(Counts::DECK).iter().skip(from).take(20).collect();
        let wilds: Vec<Rank> = wild.among(Counts::DECK).iter().collect();
        let most_wilds = wilds.len().min(5);
        (subsequence(naturals, 1..=most - most_wilds), subsequence(wilds, 0..=most_wilds))
            .prop_map(move |(naturals, wilds)| (naturals.into_iter().chain(wilds).collect(), wild))
    })
}

proptest! {
    #![proptest_config(common::cases(100))]

    #[test]
    fn cards_are_conserved(states in states()) {
        for game in states {
            let mut piles: Vec<Cards> = Seat::ALL.map(|seat| game.cards(seat)).into();
            piles.extend(game.events().iter().map(|event| event.action.cards()));
            piles.extend(game.bottom().is_none().then(|| game.record().deal().bottom()));
            piles.push(game.record().deal().set_aside());
            let deck = game.rules().mode.variant().deck();
            prop_assert_eq!(piles.iter().map(|pile| pile.len()).sum::<usize>(), deck.len());
            prop_assert_eq!(piles.into_iter().fold(Cards::EMPTY, |all, pile| all | pile), deck);
        }
    }

    #[test]
    fn every_game_ends_and_its_scores_sum_to_zero(states in states()) {
        let game = states.last().unwrap();
        prop_assert_eq!(game.turn(), None);
        if let Some(end) = game.settlement() {
            prop_assert_eq!(end.scores().0.iter().sum::<i64>(), 0);
            let kept = if end.landlord_won() { 0 } else { game.auction().handicap() };
            prop_assert!(game.cards(end.winner).len() <= kept);
            prop_assert!(game.seats().all().all(|seat| (end.scores()[seat] > 0) == end.won(seat)));
        }
    }

    #[test]
    fn a_record_replays_to_the_same_state(states in states()) {
        for game in states.iter().rev().step_by(3) {
            let code = game.record().code();
            prop_assert!(code.len() < 240, "a link must fit 300 characters");
            prop_assert_eq!(&Record::from_code(&code).unwrap().game(), game);
        }
    }

    #[test]
    fn a_view_holds_no_hidden_card_and_survives_the_wire(states in states(), seat in any::<Index>()) {
        let seat = Seat::ALL[seat.index(states[0].seats().count())];
        for game in states.iter().take(9).chain(states.iter().rev().step_by(9)) {
            for (view, seated) in [(game.view(seat), true), (game.watcher_view(seat), false)] {
                for other in game.seats().all() {
                    let open = seated && other == seat || game.shown(other).is_some() || game.settlement().is_some();
                    prop_assert_eq!(view.cards(other), open.then(|| game.cards(other)));
                }
                prop_assert!(game.landlord().is_some() || view.wild().ranks().count() == usize::from(game.rules().mode == Mode::TwoWilds));
                let sent = serde_json::to_string(&view).unwrap();
                prop_assert_eq!(serde_json::from_str::<View>(&sent).unwrap(), view);
            }
        }
    }

    #[test]
    fn a_view_that_takes_the_events_itself_is_the_game_s_view(states in states(), seat in any::<Index>()) {
        let seat = Seat::ALL[seat.index(states[0].seats().count())];
        let start = states[0].record().game_after(0);
        let mut view = View::new(start.opening(), seat, Some(start.cards(seat))).unwrap();
        let last = states.last().unwrap().record();
        for (done, &event) in (1..).zip(last.events()) {
            let seen = last.game_after(done).view(seat);
            view.apply(event, face_up(&seen)).unwrap();
            prop_assert_eq!(&view, &seen);
        }
    }

    #[test]
    fn a_view_without_suits_knows_as_much(states in states()) {
        let (game, seat) = (states.last().unwrap(), Seat::default());
        let start = game.record().game_after(0);
        let hand = Cards::DECK.pick(start.cards(seat).counts());
        let mut view = View::new(start.opening(), seat, Some(hand)).unwrap();
        for (done, &event) in (1..).zip(game.events()) {
            let seen = game.record().game_after(done).view(seat);
            let suited = |seat, cards: Cards| view.with_suits(seat, cards.counts()).unwrap();
            let mut turned_up = TurnedUp { wild: seen.wild(), ..TurnedUp::default() };
            turned_up.bottom = seen.bottom().filter(|_| view.bottom().is_none()).map(|bottom| suited(None, bottom));
            let action = match event.action {
                Action::Play(cards, play) => Action::Play(suited(Some(event.seat), cards), play),
                Action::Show(_) => {
                    turned_up.hands[event.seat] = seen.cards(event.seat).map(|hand| suited(Some(event.seat), hand));
                    event.action
                }
                other => other,
            };
            view.apply(Event { action, ..event }, turned_up).unwrap();
            prop_assert_eq!((view.play_view(), view.unseen(), view.phase()), (seen.play_view(), seen.unseen(), seen.phase()));
        }
    }

    #[test]
    fn the_engine_s_view_can_be_built_from_a_history(states in states()) {
        for view in states.iter().filter_map(Game::play_view) {
            let built = PlayView::following(view.tricks().opening(), view.hand(), view.history().to_vec());
            prop_assert_eq!(built.map(|built| built.options()), Ok(view.options()));
        }
    }

    #[test]
    fn wild_plays_are_those_of_substitution((hand, wild) in wild_hand(13)) {
        let listed = wild.plays(hand, None);
        let found: HashSet<_> = listed.iter().map(|play| (play.cards(), format!("{:?}", play.outline()))).collect();
        prop_assert_eq!(listed.len(), found.len());
        prop_assert_eq!(found, by_substitution(hand, wild));
    }

    #[test]
    fn the_wild_generator_and_checker_agree((hand, wild) in wild_hand(20), pick in any::<Index>()) {
        let leads = wild.plays(hand, None);
        let all: HashSet<Play> = leads.iter().copied().collect();
        let checked = leads.iter().map(|play| play.cards()).chain([hand]).flat_map(|cards| wild.readings(cards));
        prop_assert_eq!(&checked.collect::<HashSet<_>>(), &all);
        for &play in leads.iter().step_by(7) {
            prop_assert_eq!(String::from(play).parse(), Ok(play));
            prop_assert_eq!(play.parts().into_iter().map(|(card, _)| card).collect::<Counts>(), play.cards());
        }
        let last = *pick.get(&leads);
        let beating: Vec<_> = leads.into_iter().filter(|play| play.beats(last)).collect();
        prop_assert_eq!(wild.can_beat(hand, last), !beating.is_empty());
        prop_assert_eq!(wild.plays(hand, Some(last)), beating);
        let mut thrifty = HashSet::new();
        wild.for_each_thrifty(hand, None, |play| assert!(thrifty.insert(play)));
        prop_assert!(thrifty.is_subset(&all) && wild.readings(hand).iter().all(|whole| thrifty.contains(whole)));
    }
}

#[test]
fn unshuffled_deals_have_many_bombs_and_favour_no_seat() {
    const DEALS: usize = 100_000;
    let rng = &mut random::seeded(1);
    let (mut bombs, mut twos_and_jokers) = (BySeat([0.0; 3]), BySeat([0.0; 3]));
    for _ in 0..DEALS {
        let hands = Deal::in_mode(Mode::Unshuffled, rng).hands().map(Cards::counts);
        for seat in Seat::ALL {
            bombs[seat] += hands[seat].bombs() as f64 / DEALS as f64;
            twos_and_jokers[seat] +=
                hands[seat].iter().filter(|&rank| rank > Rank::ACE).count() as f64 / DEALS as f64;
        }
    }
    assert!(bombs.0.iter().sum::<f64>() >= 4.0, "{bombs:?}");
    for means in [bombs, twos_and_jokers] {
        // About four standard errors.
        assert!(
            Seat::ALL.iter().all(|&seat| (means[seat] - means[Seats::THREE.next(seat)]).abs() < 0.03),
            "{means:?}"
        );
    }
}

fn open_game() -> Game {
    Game::deal(Rules { open_hands: true, doubling: false, ..Rules::default() }, &mut random::seeded(1))
}

fn show(seat: Seat, showing: Showing) -> Event {
    Event { seat, action: Action::Show(showing) }
}

#[test]
fn the_first_to_show_bids_first_and_only_the_largest_factor_counts() {
    let mut game = open_game();
    let [second, third] = [1, 2].map(|turns| game.seats().after(game.turn().unwrap(), turns));
    game.apply(show(third, Showing::Blind)).unwrap();
    game.apply(show(second, Showing::Dealt)).unwrap();
    assert_eq!((game.turn(), game.multipliers().shared()), (Some(third), 5));
    assert_eq!(game.apply(show(second, Showing::Dealt)), Err(Illegal::OutOfPlace));
}

#[test]
fn each_way_of_showing_has_its_moment() {
    let mut game = open_game();
    let first = game.turn().unwrap();
    assert_eq!(Seat::ALL.map(|seat| game.may_show(seat)), [Some(Showing::Dealt); 3]);
    game.apply(game.view(first).calling(Call::Bid(3)).unwrap()).unwrap();
    assert_eq!(game.apply(show(Seats::THREE.next(first), Showing::Dealt)), Err(Illegal::OutOfPlace));
    assert_eq!(game.apply(show(Seats::THREE.next(first), Showing::Bottom)), Err(Illegal::OutOfPlace));
    game.apply(show(first, Showing::Bottom)).unwrap();
    assert_eq!(game.view(Seats::THREE.next(first)).cards(first).map(Cards::len), Some(20));
    assert_eq!((game.multipliers().shared(), game.phase()), (2, Phase::Playing(first)));
}

#[test]
fn an_event_out_of_turn_is_refused() {
    let mut game = open_game();
    let decline = game.view(game.turn().unwrap()).calling(Call::Decline).unwrap();
    assert_eq!(
        game.apply(Event { seat: Seats::THREE.next(decline.seat), ..decline }),
        Err(Illegal::OutOfTurn)
    );
}

#[test]
fn a_view_that_no_game_leads_to_is_refused() {
    let game = open_game();
    let sent = serde_json::to_value(game.view(Seat::ALL[0])).unwrap();
    let peeked = serde_json::to_value(game.cards(Seat::ALL[1])).unwrap();
    for (path, value) in
        [("/hands/1", peeked), ("/hands/0/0", 54.into()), ("/wild", "7".into()), ("/seat", 3.into())]
    {
        let mut forged = sent.clone();
        *forged.pointer_mut(path).unwrap() = value;
        assert!(serde_json::from_value::<View>(forged).is_err(), "{path}");
    }
}

#[test]
fn a_view_refuses_cards_that_cannot_be_where_an_event_puts_them() {
    let mut game = open_game();
    let landlord = game.turn().unwrap();
    let farmer = game.seats().next(landlord);
    let mut view = game.view(farmer);
    let bid = game.view(landlord).calling(Call::Bid(3)).unwrap();
    let own: Cards = view.hand().iter().take(3).collect();
    assert_eq!(view.apply(bid, TurnedUp::default()), Err(Illegal::NotTurnedUp));
    assert_eq!(
        view.apply(bid, TurnedUp { bottom: Some(own), ..TurnedUp::default() }),
        Err(Illegal::NotDealt)
    );
    assert_eq!(view, game.view(farmer));
    game.apply(bid).unwrap();
    view.apply(bid, face_up(&game.view(farmer))).unwrap();
    let stolen: Cards = own.iter().take(1).collect();
    let action = Action::Play(stolen, Play::read(stolen.counts()).unwrap());
    assert_eq!(view.apply(Event { seat: landlord, action }, TurnedUp::default()), Err(Illegal::NotHeld));
}

#[test]
fn codes_of_each_version_open_and_are_written_back_the_same() {
    for line in include_str!("fixtures/codes.txt").lines() {
        let (code, scores) = line.split_once(' ').unwrap();
        let record = Record::from_code(code).unwrap();
        assert_eq!(record.code(), code);
        assert_eq!(format!("{:?}", record.game().settlement().unwrap().scores().0), scores);
    }
}

#[test]
fn a_newer_code_is_told_from_a_damaged_one() {
    let bytes = BASE64.decode(open_game().record().code()).unwrap();
    // The version, the number of players, and a rule that is not yet known.
    for (place, value) in [(0, 3), (2, 4), (3, 0x80)] {
        let mut body = bytes[..bytes.len() - 4].to_vec();
        body[place] = value;
        body.extend(crc32fast::hash(&body).to_le_bytes());
        assert_eq!(Record::from_code(&BASE64.encode(body)), Err(CodeError::Newer));
    }
}

#[test]
fn a_damaged_code_is_refused() {
    let code = Game::deal(Rules::default(), &mut random::seeded(1)).record().code();
    for place in 0..code.len() - 1 {
        let other = if &code[place..=place] == "A" { "B" } else { "A" };
        for damaged in [code[..place].to_owned(), format!("{}{other}{}", &code[..place], &code[place + 1..])]
        {
            assert_eq!(Record::from_code(&damaged), Err(CodeError::Damaged), "{damaged}");
        }
    }
}
