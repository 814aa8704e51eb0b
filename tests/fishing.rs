//! Properties of kitten fishing, over seeded random deals.

use std::collections::HashMap;

use paizhuo::core::fishing::{
    Card, Deal, Deck, Ending, Format, Frame, Game, Kitten, Operation, Outcome, Rank, Rules, Stated, Survey,
    Trace, read_deal, read_hands,
};
use paizhuo::core::random::{below, seeded};

const MAX_PLAYS: u32 = 100_000;

/// Small hands of unequal sizes over few ranks, among which endless deals are common, under all rules.
fn deals(count: usize) -> impl Iterator<Item = Deal> {
    let mut rng = seeded(7);
    Rules::all().collect::<Vec<_>>().into_iter().cycle().take(count).map(move |rules| {
        let ranks = 1 + below(&mut rng, 6);
        let mut hand = || -> String {
            (0..=below(&mut rng, 9)).map(|_| format!("{} ", 1 + below(&mut rng, ranks))).collect()
        };
        read_hands([&hand(), &hand()]).unwrap().under(rules)
    })
}

fn layout(game: &Game) -> [String; 3] {
    [Card::join(game.hand(Kitten::First)), Card::join(game.hand(Kitten::Second)), Card::join(game.table())]
}

fn frames(trace: &Trace) -> impl Iterator<Item = Frame> {
    (0..=trace.steps()).map(|step| trace.frame(step))
}

/// The outcome found the plain way, by remembering every position.
fn remembering(deal: &Deal, max_plays: u32) -> (Outcome, u32) {
    let mut game = Game::new(deal);
    let mut seen = HashMap::new();
    for plays in 0..=max_plays {
        if let Some(winner) = game.winner() {
            return (Outcome::Won(winner), plays);
        }
        if let Some(start) = seen.insert((layout(&game), game.turn() == Kitten::First), plays) {
            return (Outcome::Endless { start, period: plays - start }, plays);
        }
        game.play();
    }
    (Outcome::Undecided, max_plays)
}

#[test]
fn every_step_conserves_the_cards_and_keeps_ranks_single_on_the_table() {
    let sorted = |cards: &mut dyn Iterator<Item = &Card>| {
        let mut cards: Vec<_> = cards.map(|card| (card.rank, card.copy)).collect();
        cards.sort();
        cards
    };
    for deal in deals(200) {
        for Frame { game, held, .. } in frames(&Trace::new(&deal, 200)) {
            let hands = Kitten::BOTH.iter().flat_map(|&kitten| game.hand(kitten));
            assert_eq!(sorted(&mut hands.chain(game.table()).chain(&held)), sorted(&mut deal.cards().iter()));
            for rank in Rank::all() {
                let copies = game.table().iter().filter(|card| card.rank == rank).count();
                assert_eq!(copies, usize::from(game.is_on_table(rank)), "{deal:?}");
            }
        }
    }
}

#[test]
fn a_step_back_undoes_the_step_forward() {
    let long = std::iter::repeat_with({
        let mut rng = seeded(1);
        move || Trace::new(&Deck::Full.deal(&mut rng), 2100)
    })
    .find(|trace| trace.ending().plays == 2100);
    for trace in deals(100).map(|deal| Trace::new(&deal, 200)).chain(long) {
        for step in (1..=trace.steps()).rev().take(400) {
            let (after, before) = (trace.frame(step), trace.frame(step - 1));
            let step = after.step.unwrap();
            let mut hand = after.game.hand(step.play.kitten).clone();
            let mut table = after.game.table().to_vec();
            let mut held = None;
            match step.operation {
                Operation::Dequeue => hand.push_front(after.held.unwrap()),
                Operation::Pop => table.push(after.held.unwrap()),
                Operation::Lift { .. } => {
                    let lowest = before.game.table().iter().position(|&card| Some(card) == after.held);
                    table.insert(lowest.unwrap(), step.card);
                }
                Operation::Push => held = table.pop(),
                Operation::EnqueuePlayed | Operation::EnqueueCaught => held = hand.pop_back(),
            }
            let other = step.play.kitten.other();
            assert_eq!((&hand, &table[..]), (before.game.hand(step.play.kitten), before.game.table()));
            assert_eq!((held, after.game.hand(other)), (before.held, before.game.hand(other)));
        }
    }
}

#[test]
fn the_steps_of_a_play_add_up_to_that_play() {
    for deal in deals(100) {
        let trace = Trace::new(&deal, 200);
        let mut game = Game::new(&deal);
        for plays in 1..=trace.ending().plays {
            let play = game.play();
            let frame = trace.frame(trace.steps_after(plays));
            assert_eq!((layout(&frame.game), frame.held, frame.plays), (layout(&game), None, plays));
            assert_eq!(frame.step.map(|step| step.play), play);
        }
        assert_eq!(game, trace.ending().game);
    }
}

#[test]
fn each_variant_changes_its_own_point() {
    let after_a_catch = |rules| {
        let mut game = Game::new(&read_deal("1 3 1 5\n2 4 6").unwrap().under(rules));
        game.advance(5);
        let [hand, _, table] = layout(&game);
        (format!("{hand} / {table}"), game.turn())
    };
    let up = Rules { from_match_up: true, ..Rules::PLAIN };
    assert_eq!(after_a_catch(Rules::PLAIN), ("5 1 4 3 2 1 / ".into(), Kitten::Second));
    assert_eq!(after_a_catch(Rules::LAMACHE), ("5 1 4 3 2 1 / ".into(), Kitten::First));
    assert_eq!(after_a_catch(Rules::AHA), ("5 1 4 3 2 / 1".into(), Kitten::Second));
    assert_eq!(after_a_catch(up), ("5 1 2 3 4 1 / ".into(), Kitten::Second));
    let outcome = |rules| Ending::of(&read_deal("1\n2").unwrap().under(rules), 9).outcome;
    assert_eq!([Rules::PLAIN, Rules::AHA].map(outcome), [Kitten::Second, Kitten::First].map(Outcome::Won));
}

#[test]
fn a_short_game_can_be_dealt_under_any_rules() {
    for rules in Rules::all() {
        let deal = Deck::Short.deal_under(rules, &mut seeded(2));
        assert!(deal.rules() == rules && Deck::SHORT_PLAYS.contains(&Ending::of(&deal, MAX_PLAYS).plays));
    }
}

#[test]
fn a_reported_cycle_really_repeats() {
    let mut cycles = 0;
    for deal in deals(4000) {
        if let Outcome::Endless { start, period } = Ending::of(&deal, MAX_PLAYS).outcome {
            let mut game = Game::new(&deal);
            game.advance(start);
            let first = (layout(&game), game.turn());
            for _ in 0..3 {
                game.advance(period);
                assert_eq!(((layout(&game), game.turn()), game.winner()), (first.clone(), None));
            }
            cycles += 1;
        }
    }
    assert!(cycles > 50, "only {cycles} endless deals were tried");
}

#[test]
fn endings_agree_with_remembering_every_position_even_at_the_limit() {
    for deal in deals(1000) {
        let (_, plays) = remembering(&deal, MAX_PLAYS);
        for max_plays in [plays / 2, plays - 1, plays, MAX_PLAYS] {
            let ending = Ending::of(&deal, max_plays);
            assert_eq!((ending.outcome, ending.plays), remembering(&deal, max_plays), "{deal:?}");
        }
    }
}

#[test]
fn a_written_deal_reads_back() {
    for deal in deals(50).chain(Deck::ALL.map(|deck| deck.deal(&mut seeded(3)))) {
        let deal = deal.under(Rules::PLAIN);
        let both = deal.written().join("\n");
        let [first, second] = deal.written();
        assert_eq!(read_hands([&first, &second]).as_ref(), Ok(&deal));
        assert_eq!(Stated { format: Some(Format::Plain), layout: None }.read_typed([&both, " "]), Ok(deal));
    }
}

#[test]
fn short_games_are_short_and_either_kitten_can_win_them() {
    let mut rng = seeded(5);
    let mut wins = [0; 2];
    for _ in 0..400 {
        let ending = Ending::of(&Deck::Short.deal(&mut rng), MAX_PLAYS);
        let Outcome::Won(winner) = ending.outcome else { panic!("{ending:?}") };
        assert!(Deck::SHORT_PLAYS.contains(&ending.plays));
        wins[winner] += 1;
    }
    assert!(wins.iter().all(|&wins| wins > 160), "{wins:?}");
}

#[test]
fn a_survey_counts_every_deal_once_and_finds_the_known_medians() {
    for (deck, known) in [(Deck::OneToNine, 235), (Deck::Full, 436)] {
        let mut survey = Survey::new(deck.unshuffled(), MAX_PLAYS, 11);
        for _ in 0..4000 {
            survey.play_one();
        }
        let summary = survey.summary();
        let (won, lengths) = (summary.wins.iter().sum::<u32>(), summary.lengths.unwrap());
        assert_eq!((summary.deals, won + summary.endless + summary.undecided), (4000, 4000));
        assert_eq!(lengths.bars.iter().sum::<u32>(), won);
        assert!(lengths.median.abs_diff(known) < known / 12, "{deck:?}: {}", lengths.median);
    }
}
