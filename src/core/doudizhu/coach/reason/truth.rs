//! Holds every reason's facts against the cards as they really lie, in every mode.

use std::collections::HashSet;
use std::mem::discriminant;

use super::Reason::*;
use super::*;
use crate::core::doudizhu::bot::{Bot, arena};
use crate::core::doudizhu::{Deal, Game, Mode, Rules};
use crate::core::random;

const KINDS: usize = 25;

/// `rival` is `None` for a hint, which speaks against all other turns.
fn is_true(game: &Game, view: &PlayView, advised: Turn, rival: Option<Turn>, reason: Reason) -> bool {
    let (wild, tricks) = (view.wild(), view.tricks());
    let held = |seat| game.cards(seat).counts();
    let seat_of = |role| view.opponents().find(|&seat| tricks.role(seat) == role).unwrap();
    let replies = |play| view.opponents().flat_map(move |seat| wild.plays(held(seat), Some(play)));
    let (rest, last) = (view.after(advised), tricks.last_play().map(|(seat, _)| seat));
    let cards = |turn: Turn| turn.map_or(Counts::EMPTY, Play::cards);
    let other = rival.flatten();
    let rival_spends = |cards| rival.is_none_or(|rival| !view.after(rival).contains(cards));
    let turns = game
        .history()
        .iter()
        .enumerate()
        .map(|(at, &turn)| (at, tricks.seats().after(tricks.landlord(), at), turn));
    match reason {
        GoesOut(play) => advised == Some(play) && rest.len() <= tricks.may_keep(view.seat()),
        RunsOut(play) => replies(play).count() == 0 && !wild.readings(rest).is_empty(),
        Blocks(role, left) => held(seat_of(role)).len() == left && advised.is_some(),
        Stops(role, left) => {
            last == Some(seat_of(role)) && held(seat_of(role)).len() == left && advised.is_some()
        }
        HelpsPartner(left) => held(view.partner().unwrap()).len() == left,
        KeepsWhole(group) => {
            (rest.contains(group.cards()) || cards(advised).contains(group.cards()))
                && rival_spends(group.cards())
                && !cards(other).contains(group.cards())
        }
        Unbeatable(play) => advised == Some(play) && replies(play).count() == 0,
        SparesPartner => advised.is_none() && last == view.partner(),
        KeepsBomb(bomb) => bomb.kind().is_bomb() && rest.contains(bomb.cards()) && rival_spends(bomb.cards()),
        OnlyBombsBeat(play) => advised == Some(play) && replies(play).all(|reply| reply.kind().is_bomb()),
        ContestsLead(role) => {
            let mut passed = game.clone();
            passed.apply(game.view(view.seat()).taking(None)).unwrap();
            passed.to_beat().is_none() && passed.turn() == Some(seat_of(role))
        }
        Shorter { advised, rival } => {
            advised < rival && (wild.count(view.hand()) > 0 || (advised == 1) == Play::read(rest).is_some())
        }
        KeepsTop(rank) => {
            let higher = |seat| held(seat).ranks().above(rank).len();
            rest.count(rank) > 0 && tricks.seats().others(view.seat()).all(|seat| higher(seat) == 0)
        }
        KeepsControl(big) => {
            big.ranks().lowest() >= Some(Rank::ACE) && cards(other).contains(big) && rest.contains(big)
        }
        KeepsWild => wild.count(cards(other)) > wild.count(cards(advised)),
        Wings { shed, kept } => {
            cards(advised) - shed == cards(other) - kept && shed.ranks().highest() < kept.ranks().lowest()
        }
        Guards(low) => {
            view.tricks().next() == tricks.landlord()
                && other.or(tricks.to_beat()) == Some(low)
                && advised.unwrap().beats(low)
        }
        Bombs { plays_left } => advised.unwrap().kind().is_bomb() && (1..=rest.len()).contains(&plays_left),
        Regains(top) => {
            rest.contains(top.cards())
                && top.beats(advised.unwrap())
                && replies(top).all(|reply| reply.kind().is_bomb())
        }
        PassedOn(old) => {
            let mut played = turns.filter(|&(_, _, turn)| turn == Some(old));
            let let_pass = |at: usize| game.history().iter().skip(at + 1).take(2).any(Option::is_none);
            played.any(|(at, by, _)| tricks.same_side(by, view.seat()) && let_pass(at))
                && !old.beats(advised.unwrap())
        }
        PartnerLed(old) => {
            let mut leads = turns.filter(|&(at, ..)| at >= 2 && game.history()[at - 2..at] == [None, None]);
            leads.rfind(|&(_, by, _)| Some(by) == view.partner()).is_some_and(|(.., turn)| turn == Some(old))
                && advised.unwrap().kind() == old.kind()
        }
        LeavesToPartner => {
            advised.is_none()
                && last == Some(tricks.landlord())
                && view.partner() == Some(view.tricks().next())
        }
        Presses { advised: above, rival } => {
            let plain = replies(advised.unwrap()).filter(|reply| reply.kind() == advised.unwrap().kind());
            above < rival && plain.map(Play::rank).collect::<HashSet<_>>().len() <= above
        }
        LongFirst(len) => {
            tricks.to_beat().is_none() && cards(advised).len() == len && cards(other).len() < len
        }
        LowFirst(rank) => rest.count(rank) < view.after(other).count(rank),
    }
}

#[test]
fn every_kind_of_reason_is_true_of_the_hidden_cards() {
    let (rng, mut kinds) = (&mut random::seeded(6), HashSet::new());
    for (seed, mode) in (0..160).zip(Mode::ALL.into_iter().cycle()) {
        let rules = Rules { mode, ..Rules::default() };
        let whole = arena::whole_game(rules, Deal::in_mode(mode, rng), seed, |_| Bot::Normal);
        for (step, event) in whole.events().iter().enumerate() {
            let game = whole.record().game_after(step);
            let Some((view, played)) = game.play_view().zip(event.action.turn()) else { continue };
            let options = view.options();
            let other = options[random::below(rng, options.len())];
            let compared = [(played, other), (other, played)].into_iter().filter(|_| other != played);
            let found = compared.map(|(a, b)| (a, Some(b), Reason::between(&view, a, b)));
            for (advised, rival, reason) in found.chain([(played, None, Reason::for_hint(&view, played))]) {
                let Some(reason) = reason else { continue };
                assert!(
                    is_true(&game, &view, advised, rival, reason),
                    "{reason:?} for {advised:?} over {rival:?}, holding {} with {:?}",
                    view.hand(),
                    view.wild()
                );
                kinds.insert(discriminant(&reason));
            }
        }
    }
    assert_eq!(kinds.len(), KINDS);
}
