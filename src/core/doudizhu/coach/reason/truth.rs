//! Holds every reason's facts against the cards as they really lie, in every mode.

use std::collections::HashSet;

use super::Reason::*;
use super::*;
use crate::core::doudizhu::bot::{Bot, arena};
use crate::core::doudizhu::{Deal, Game, Mode, Rules, table};
use crate::core::random;

/// All but `Sheds`, which claims nothing.
const KINDS: usize = 29;

fn is_true(game: &Game, view: &PlayView, [better, worse]: [Turn; 2], reason: &Reason) -> bool {
    let (wild, tricks) = (view.wild(), view.tricks());
    let held = |seat| game.cards(seat).counts();
    let seat_of = |role| view.opponents().find(|&seat| tricks.role(seat) == role).unwrap();
    let replies = |play| view.opponents().flat_map(move |seat| wild.plays(held(seat), Some(play)));
    let ([rest, other_rest], last) =
        ([better, worse].map(|turn| view.after(turn)), tricks.last_play().map(|(seat, _)| seat));
    let [own, other] = [better, worse].map(|turn| turn.map_or(Counts::EMPTY, Play::cards));
    let is_bomb = |turn: Turn| turn.is_some_and(|play| play.kind().is_bomb());
    let turns = game
        .history()
        .iter()
        .enumerate()
        .map(|(at, &turn)| (at, tricks.seats().after(tricks.landlord(), at), turn));
    match *reason {
        GoesOut => rest.len() <= tricks.may_keep(view.seat()),
        SureWin => {
            let mut game = game.clone();
            table::play_out(&mut game, |view| Bot::Normal.choose(view, 0)).unwrap();
            game.settlement().unwrap().won(view.seat())
        }
        Blocks(role, left) => held(seat_of(role)).len() == left && better.is_some(),
        Stops(role, left) => {
            last == Some(seat_of(role)) && held(seat_of(role)).len() == left && better.is_some()
        }
        Starves(role, left) => {
            held(seat_of(role)).len() == left
                && last.is_none()
                && other.len() == 1
                && (own.len() > 1 || better.unwrap().beats(worse.unwrap()))
        }
        FeedsPartner(left) => held(view.partner().unwrap()).len() == left && last != view.partner(),
        SparesPartner => better.is_none() && last == view.partner(),
        TakesOver => better.is_some() && last == view.partner(),
        Wings { shed, kept } => own - shed == other - kept && shed.ranks().highest() < kept.ranks().lowest(),
        Bombs => is_bomb(better) && !is_bomb(worse),
        KeepsBomb(bomb) => worse == Some(bomb) && !is_bomb(better) && rest.contains(bomb.cards()),
        KeepsWhole(ref groups) => groups
            .iter()
            .map(|group| group.cards())
            .all(|group| (rest.contains(group) || own.contains(group)) && !other_rest.contains(group)),
        Guards(low) => {
            tricks.next() == tricks.landlord()
                && worse.or(tricks.to_beat()) == Some(low)
                && better.unwrap().beats(low)
        }
        KeepsWild => wild.count(other) > wild.count(own),
        KeepsControl(big) => {
            big.ranks().lowest() >= Some(Rank::ACE) && other.contains(big) && rest.contains(big)
        }
        Holds => replies(better.unwrap()).all(|reply| reply.kind().is_bomb()),
        Shorter => layout::plays(rest, wild).len() < layout::plays(other_rest, wild).len(),
        Lighter => {
            layout::weak(&layout::plays(rest, wild)).count()
                < layout::weak(&layout::plays(other_rest, wild)).count()
        }
        ContestsLead(role) => worse.is_none() && last == Some(seat_of(role)),
        WeakLast(weak) => last.is_none() && worse == Some(weak) && rest.contains(weak.cards()),
        Regains(top) => {
            rest.contains(top.cards()) && top.beats(better.unwrap()) && top.kind() == better.unwrap().kind()
        }
        Presses => better.unwrap().beats(worse.unwrap()),
        Suffices => last.is_some() && worse.unwrap().beats(better.unwrap()),
        LongFirst => last.is_none() && own.len() >= 5 && other.len() < own.len(),
        PartnerLed(old) => {
            let mut leads = turns.filter(|&(at, ..)| at >= 2 && game.history()[at - 2..at] == [None, None]);
            leads.rfind(|&(_, by, _)| Some(by) == view.partner()).is_some_and(|(.., turn)| turn == Some(old))
                && better.unwrap().kind() == old.kind()
        }
        PassedOn(old) => {
            let mut played = turns.filter(|&(_, _, turn)| turn == Some(old));
            let let_pass = |at: usize| game.history().iter().skip(at + 1).take(2).any(Option::is_none);
            played.any(|(at, by, _)| tricks.same_side(by, view.seat()) && let_pass(at))
                && !old.beats(better.unwrap())
        }
        LowFirst(rank) => rest.count(rank) < other_rest.count(rank),
        LeavesToPartner => {
            better.is_none() && last == Some(tricks.landlord()) && view.partner() == Some(tricks.next())
        }
        Waits => better.is_none() && worse.is_some(),
        Sheds => false,
    }
}

#[test]
fn every_kind_of_reason_is_true_of_the_hidden_cards_and_every_hint_has_one() {
    let (rng, mut kinds) = (&mut random::seeded(6), HashSet::new());
    for (seed, mode) in (0..160).zip(Mode::ALL.into_iter().cycle()) {
        let rules = Rules { mode, ..Rules::default() };
        let whole = arena::whole_game(rules, Deal::in_mode(mode, rng), seed, |_| Bot::Normal);
        for (step, event) in whole.events().iter().enumerate() {
            let game = whole.record().game_after(step);
            let Some((view, played)) = game.play_view().zip(event.action.turn()) else { continue };
            let options = view.options();
            assert_eq!(Reason::for_hint(&view, played).is_some(), options != [None]);
            let other = options[random::below(rng, options.len())];
            for pair @ [better, worse] in
                [[played, other], [other, played]].into_iter().filter(|_| other != played)
            {
                for reason in Reason::all(&view, better, worse) {
                    assert!(
                        is_true(&game, &view, pair, &reason),
                        "{reason:?} for {pair:?}, holding {} with {:?}",
                        view.hand(),
                        view.wild()
                    );
                    kinds.insert(discriminant(&reason));
                }
            }
        }
    }
    assert_eq!(kinds.len(), KINDS);
}
