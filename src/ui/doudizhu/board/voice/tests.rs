use std::collections::BTreeSet;
use std::fs;

use super::*;
use crate::core::doudizhu::{Action, Call, Cards, Question, Record, Seat, Showing, Wild, plays};
use crate::platform::audio::{Pack, Sound, Tension};
use crate::ui::doudizhu::board::{Effect, Mood, Place, Player, Side};

const SCRIPT: &str = include_str!("../../../../../scripts/voices/lines.tsv");
const LANGUAGES: [Language; 2] = [Language::Chinese, Language::English];
const REMARKS: [Remark; 7] = {
    use Remark::{Bombed, Cheer, Crowned, Impressed, Lost, Won, Worried};
    [Crowned, Bombed, Cheer, Impressed, Worried, Won, Lost]
};
/// Threes are wild.
const WILD: Wild = Wild::ALL[0];

/// Each clip's name, and its words in each language.
fn script() -> impl Iterator<Item = Vec<&'static str>> {
    SCRIPT.lines().skip(1).map(|row| row.split('\t').collect())
}

fn turn(cards: &str, wild: Wild) -> Action {
    Action::of(
        cards.parse().ok().and_then(|cards| wild.readings(cards).into_iter().max_by_key(|play| play.power())),
        Cards::DECK,
    )
}

fn every_line() -> Vec<Line> {
    let played =
        plays(Cards::DECK.counts(), None).into_iter().map(|play| Action::of(Some(play), Cards::DECK));
    let questions = [Question::Claim, Question::Grab, Question::Double, Question::Redouble];
    let answers = [Call::Decline, Call::Accept, Call::Super, Call::Bid(1), Call::Bid(2), Call::Bid(3)];
    let calls = questions.into_iter().flat_map(|question| answers.map(|call| Action::Call(question, call)));
    let others = [Action::Pass, Action::Show(Showing::Dealt), turn("3999", WILD), turn("3333", WILD)];
    let moves = played.chain(calls).chain(others).map(Line::Move);
    moves
        .chain([Line::PassAgain, Line::HardBomb, Line::LongBomb, Line::CardsLeft(1), Line::CardsLeft(2)])
        .chain((1..=4).map(Line::Handicap))
        .chain([Spring::Landlord, Spring::Farmers].map(Line::Spring))
        .chain(REMARKS.map(Line::Remark))
        .chain(Phrase::ALL.map(Line::Phrase))
        .collect()
}

#[test]
fn every_voice_has_every_line_within_the_size_of_its_language() {
    let clips: BTreeSet<_> = every_line().into_iter().map(Line::clip).collect();
    let scripted = script().map(|row| row[0].rsplit('/').next().unwrap().to_owned()).collect();
    assert_eq!(clips, scripted);
    for language in LANGUAGES {
        let path = |character| {
            format!("{}/static/sound/{}.clips", env!("CARGO_MANIFEST_DIR"), voice(character, language))
        };
        let files = CAST.map(|character| fs::read(path(character)).unwrap());
        assert!(files.iter().map(Vec::len).sum::<usize>() <= 1_500_000);
        for pack in files.map(|file| Pack::read(&file).unwrap()) {
            assert_eq!(clips.iter().find(|clip| pack.clip(clip).is_none()), None);
        }
    }
}

#[test]
fn bubbles_show_the_words_that_were_recorded() {
    let bare = |words: &str| words.chars().filter(|letter| letter.is_alphabetic()).collect::<String>();
    for (column, language) in (1..).zip(LANGUAGES) {
        let recorded = |name: &str| bare(script().find(|row| row[0] == name).unwrap()[column]);
        for phrase in Phrase::ALL {
            assert_eq!(bare(phrase.words(language)), recorded(phrase.clip()));
        }
        for (character, remark) in
            CAST.into_iter().flat_map(|character| REMARKS.map(|remark| (character, remark)))
        {
            let name = [character.animal(), &Line::Remark(remark).clip()].join("/");
            assert_eq!(bare(remark.words(character, language)), recorded(&name));
        }
    }
}

/// The near landlord and two talkative farmers, with 17 cards each, take `turns`. An empty one is a pass.
fn scene(turns: &[&str], wild: Wild) -> Scene {
    let places = [Place::Near, Place::Right, Place::Left];
    let moves: Vec<_> = places.into_iter().cycle().zip(turns.iter().map(|cards| turn(cards, wild))).collect();
    let player = |place| {
        let played = moves.iter().filter(|(by, _)| *by == place).map(|(_, action)| action.cards().len());
        let side = if place == Place::Near { Side::Landlord } else { Side::Farmer };
        Player {
            talkative: place != Place::Near,
            wild,
            ..Player::new(place, Some(side), 17 - played.sum::<usize>())
        }
    };
    Scene { players: places.map(player).into(), turn: Some(places[turns.len() % 3]), moves }
}

/// What is heard on the last of `turns`.
fn heard(turns: &[&str], wild: Wild) -> (Vec<Sound>, String) {
    let cues = Cues::between(Some(&scene(&turns[..turns.len() - 1], wild)), &scene(turns, wild));
    (cues.sounds.clone(), clips(&cues))
}

fn clips(cues: &Cues) -> String {
    cues.lines.iter().map(|(_, line)| line.clip()).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_big_play_has_its_own_show_sound_and_call() {
    for (cards, wild, effect, sound, clip) in [
        ("45678", WILD, Effect::Straight, Sound::Straight, "straight"),
        ("445566", WILD, Effect::PairRun, Sound::PairRun, "pair-run"),
        ("444555", WILD, Effect::Airplane, Sound::Airplane, "airplane"),
        ("3999", WILD, Effect::SoftBomb, Sound::SoftBomb, "soft-bomb"),
        ("9999", WILD, Effect::Bomb, Sound::Bomb, "hard-bomb"),
        ("9999", Wild::NONE, Effect::Bomb, Sound::Bomb, "bomb"),
        ("3333", WILD, Effect::WildBomb, Sound::WildBomb, "wild-bomb"),
        ("BR", WILD, Effect::Rocket, Sound::Rocket, "rocket"),
    ] {
        assert_eq!(turn(cards, wild).play().and_then(Effect::of_play), Some(effect));
        assert_eq!(heard(&[cards], wild), (vec![sound], clip.to_owned()));
    }
}

#[test]
fn a_bomb_startles_the_other_side_which_remarks_on_it_once() {
    let turns = ["4", "9999", "", "", "5", "", "TTTT", "", ""];
    let bombed = scene(&turns[..2], Wild::NONE);
    let moods: Vec<_> = bombed.players.iter().map(|player| bombed.mood(player)).collect();
    assert_eq!(moods, [Mood::Startled, Mood::Happy, Mood::Happy]);
    let said = |count| heard(&turns[..count], Wild::NONE).1;
    assert_eq!([3, 4].map(said), ["pass cheer", "pass"]);
    let said = |count| heard(&["9999", "", "", "TTTT", ""][..count], Wild::NONE).1;
    assert_eq!([2, 3, 5].map(said), ["pass bombed", "pass", "pass-again"]);
}

#[test]
fn a_farmer_who_is_nearly_out_thanks_its_partner_for_a_low_lead() {
    let remark = |lead, reply| {
        let mut scene = scene(&["4", "5", "", "", lead, reply], Wild::NONE);
        scene.players[2].cards_left = 2;
        scene.remark()
    };
    assert_eq!(remark("8", "9"), Some((Place::Left, Remark::Thanks)));
    assert_eq!([remark("K", "A"), remark("8", "9999"), remark("8", "")], [None; 3]);
}

#[test]
fn a_short_hand_is_announced_and_tightens_the_music() {
    let turns = ["4", "", "", "3456789TJQKA", "", "", "22", ""];
    let after = |count| tension(&scene(&turns[..count], Wild::NONE));
    assert_eq!([1, 4, 7].map(after), [Tension::Calm, Tension::Rising, Tension::Final].map(Some));
    assert_eq!(
        heard(&turns[..7], Wild::NONE),
        (vec![Sound::Place, Sound::Warning], "pair-2 left-2".to_owned())
    );
    assert_eq!(heard(&turns, Wild::NONE).1, "pass worried");
}

#[test]
fn nothing_is_repeated_on_resuming_taking_back_or_catching_up() {
    let turns = ["4", "5", "6", "7", "8"];
    let after = |count| scene(&turns[..count], Wild::NONE);
    assert_eq!(Cues::between(None, &after(2)), Cues::default());
    assert_eq!(Cues::between(Some(&after(4)), &after(2)), Cues::default());
    assert_eq!(clips(&Cues::between(Some(&after(2)), &after(4))), "single-6 single-7");
    assert_eq!(clips(&Cues::between(Some(&after(1)), &after(5))), "single-8");
}

#[test]
fn a_recorded_game_is_called_from_the_bid_to_the_spring() {
    let record = Record::from_code("AQIAQEBAQKSpqampqf1VBZOBkIFAMDEyc4CANHWAgAcLDxMVGBwgJChsVQb6aw").unwrap();
    let scenes: Vec<_> = (0..=record.events().len())
        .map(|count| Scene::of(&record.game_after(count).view(Seat::ALL[1])))
        .collect();
    let mut cues: Vec<_> = scenes.windows(2).map(|pair| Cues::between(Some(&pair[0]), &pair[1])).collect();
    cues.push(Cues::of_ending(scenes.last().unwrap(), record.game().multipliers().spring));
    assert_eq!(
        cues.iter().map(clips).collect::<Vec<_>>().join(" "),
        "bid-3 double no-double redouble single-3 bomb pass pass rocket pass-again pass-again straight counter-spring"
    );
    assert_eq!(cues[0].sounds, [Sound::Chime, Sound::Gong, Sound::Turn]);
    assert_eq!(tension(scenes.last().unwrap()), None);
}
