use super::*;
use crate::core::doudizhu::bot::{Bot, normal};
use crate::core::doudizhu::{Game, Mode, PlayView, Rules, cards};
use crate::core::random;

const SEVEN: Wild = Wild::ALL[4];

fn picker(hand: &str, wild: Wild, to_beat: &str) -> Picker {
    Picker::new(cards(hand), wild, to_beat.parse().ok())
}

fn tapped(picker: &Picker, taps: &str) -> String {
    let ranks = taps.chars().filter_map(Rank::from_letter);
    ranks.fold(Counts::EMPTY, |raised, rank| picker.tap(raised, rank)).to_string()
}

#[test]
fn one_tap_raises_the_whole_answer() {
    for (hand, to_beat, taps, raised) in [
        ("3599K", "44", "9", "99"),
        ("3599K", "44", "K", "K"),
        ("39999", "44", "9", "99"),
        ("39999", "44", "99", "9999"),
        ("3333K", "AA", "3", "3333"),
        ("3BR", "AA", "B", "BR"),
        ("335QQQ2", "4446", "Q", "5QQQ"),
        ("335QQQ2", "4446", "2Q", "QQQ2"),
        ("335QQQ2", "44466", "Q", "33QQQ"),
        ("356789K", "34567", "8", "56789"),
        ("8899TTK", "334455", "T", "8899TT"),
    ] {
        assert_eq!(tapped(&picker(hand, Wild::NONE, to_beat), taps), raised, "{taps} of {hand} on {to_beat}");
    }
}

#[test]
fn a_tap_spends_a_wild_card_only_where_it_must() {
    let picker = picker("799K", SEVEN, "44");
    assert_eq!(["9", "K", "7"].map(|taps| tapped(&picker, taps)), ["99", "7K", "7"]);
}

#[test]
fn the_start_of_a_chain_is_completed_unless_it_may_be_a_wing() {
    for (hand, wild, taps, raised) in [
        ("345678K", Wild::NONE, "3", "3"),
        ("345678K", Wild::NONE, "34", "345678"),
        ("334455K", Wild::NONE, "334", "334455"),
        ("3444567", Wild::NONE, "34", "34"),
        ("3444567", Wild::NONE, "345", "34567"),
        ("35679", Wild::NONE, "35", "35"),
        ("789JQ2", SEVEN, "89", "89"),
        ("789JQ2", SEVEN, "89J", "789JQ"),
    ] {
        assert_eq!(tapped(&picker(hand, wild, ""), taps), raised, "{taps} of {hand}");
    }
}

#[test]
fn a_slide_leaves_out_spare_cards_and_fills_gaps_with_wild_ones() {
    let slid = |hand, wild, to_beat, crossed| picker(hand, wild, to_beat).slide(cards(crossed)).to_string();
    for (crossed, raised) in [
        ("33455567", "34567"),
        ("3344455", "334455"),
        ("33445566777", "3344556677"),
        ("3456689", "3456689"),
        ("33344455", "33344455"),
        ("333444567", "333444567"),
        ("JQKKA2", "JQKKA2"),
    ] {
        assert_eq!(slid(crossed, Wild::NONE, "", crossed), raised);
    }
    assert_eq!(slid("455677789", Wild::NONE, "34567", "5567778"), "5567778");
    assert_eq!(slid("455677789", Wild::NONE, "34567", "55677789"), "56789");
    assert_eq!(slid("7899JQ", SEVEN, "", "899JQ"), "789JQ");
}

#[test]
fn cards_in_no_answer_are_idle() {
    assert_eq!(picker("3344999K", Wild::NONE, "55").idle().to_string(), "3344K");
    assert_eq!(picker("34999", Wild::NONE, "5556").idle(), Counts::EMPTY);
    assert_eq!(picker("37K", SEVEN, "55").idle().to_string(), "3");
    assert_eq!(picker("34", Wild::NONE, "").idle(), Counts::EMPTY);
}

#[test]
fn hints_reach_every_answer_after_the_advised_ones() {
    let hints = picker("778899QQ", Wild::NONE, "55").hints(&[Some(cards("QQ"))]);
    let mut hints: Vec<_> = hints.iter().flatten().map(Play::to_string).collect();
    hints[1..].sort();
    assert_eq!(hints, ["QQ", "77", "88", "99"]);
}

/// Seat 0's turns in `games` games of `normal` bots, each with what it did.
fn turns(mode: Mode, games: usize) -> Vec<(PlayView, Turn)> {
    let finished = (0..).filter_map(|seed| {
        let mut game = Game::deal(Rules { mode, ..Rules::default() }, &mut random::seeded(seed));
        let mut turns = Vec::new();
        while let Some(seat) = game.turn() {
            let event = Bot::Normal.choose(&game.view(seat), seed);
            turns.extend(game.play_view().filter(|_| seat.index() == 0).zip(event.action.turn()));
            game.apply(event).unwrap();
        }
        game.settlement().map(|_| turns)
    });
    finished.take(games).flatten().collect()
}

fn picker_of(view: &PlayView) -> Picker {
    Picker::new(view.hand(), view.wild(), view.tricks().to_beat())
}

/// The taps that raise `wanted`, when the body is tapped first and cards that came up unasked are lowered.
fn taps_to_raise(picker: &Picker, wanted: Play) -> usize {
    let (mut raised, mut taps) = (Counts::EMPTY, 0);
    while let Some(missing) = wanted
        .parts()
        .into_iter()
        .map(|(rank, _)| rank)
        .find(|&rank| raised.count(rank) < wanted.cards().count(rank))
    {
        (raised, taps) = (picker.tap(raised, missing), taps + 1);
    }
    taps + (raised - wanted.cards()).len()
}

#[test]
fn every_hint_is_legal_and_every_body_is_hinted_in_every_mode() {
    for (view, _) in Mode::ALL.into_iter().flat_map(|mode| turns(mode, 5)) {
        let hints = picker_of(&view).hints(&normal::hints(&view));
        assert!(hints.iter().all(|hint| view.options().contains(hint)));
        for answer in view.options().into_iter().flatten().filter(|_| view.tricks().to_beat().is_some()) {
            assert!(hints.iter().flatten().any(|hint| hint.outline() == answer.outline()));
        }
    }
}

/// A pass is one touch. Unaided, a play is a tap on each card and one on 出牌.
#[test]
fn twenty_games_take_a_third_fewer_touches() {
    let (mut unaided, mut tapping, mut flicking) = (0, 0, 0);
    for (view, turn) in turns(Mode::Classic, 20) {
        let raised_already = |play: Play| play.cards() == view.hand();
        let taps = turn
            .map_or(0, |play| if raised_already(play) { 0 } else { taps_to_raise(&picker_of(&view), play) });
        unaided += 1 + turn.map_or(0, |play| play.cards().len());
        tapping += 1 + taps;
        // What one tap raises, one flick plays.
        flicking += if taps == 1 { 1 } else { 1 + taps };
    }
    println!("touches: {unaided} unaided, {tapping} by taps, {flicking} with flicks");
    assert!(tapping < unaided && 3 * flicking <= 2 * unaided);
}
