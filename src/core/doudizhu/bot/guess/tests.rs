use super::*;
use crate::core::doudizhu::bot::network::Network;
use crate::core::doudizhu::bot::{Bot, Level, arena};
use crate::core::doudizhu::{Cap, Deal, Game, Mode, PlayView, RuleSet, cards};
use crate::core::random;

fn reader() -> &'static Reader {
    &Network::embedded().reader
}

/// Three quarters into a game between bots of one `level`.
fn late_game(level: Level, mode: Mode, seed: u64) -> Game {
    let (rules, deal) =
        (RuleSet::Happy.rules(mode, Cap::None), Deal::in_mode(mode, &mut random::seeded(seed)));
    let whole = arena::whole_game(rules, deal, seed, |_| Bot::embedded(level));
    whole.record().game_after(whole.events().len() - whole.history().len().div_ceil(4))
}

#[test]
fn every_deal_agrees_with_all_that_any_seat_knows_in_every_mode() {
    for (seed, mode) in (0..24).zip(Mode::ALL.into_iter().cycle()) {
        let game = late_game(Level::Normal, mode, seed);
        for view in game.seats().all().map(|seat| game.view(seat)) {
            let (seen, tricks) = (Seen::of(&view).unwrap(), view.tricks().unwrap());
            let guess = Guess::new(reader(), &seen);
            let [first, second] = seen.hidden_seats();
            for seat in [first, second] {
                let cards: f32 = guess.expected(seat).iter().sum();
                assert!((cards - tricks.cards_left(seat) as f32).abs() < 1e-3, "{}", game.record().code());
            }
            for hands in guess.deals(&mut random::seeded(seed)).take(50) {
                assert_eq!(hands[view.seat()], seen.hand);
                assert_eq!(hands[first] + hands[second], tricks.unseen(seen.hand));
                for seat in [first, second] {
                    assert!(
                        hands[seat].len() == tricks.cards_left(seat)
                            && hands[seat].contains(tricks.known(seat))
                    );
                }
            }
        }
    }
}

#[test]
fn deals_come_as_often_as_the_chances_say() {
    let view = late_game(Level::Expert, Mode::Classic, 1).play_view().unwrap();
    let (guess, next) = (Guess::new(reader(), &Seen::in_turn(&view)), view.tricks().next());
    let chances = guess.chances()[next];
    let deals: Vec<_> = guess.deals(&mut random::seeded(1)).take(4000).collect();
    for (rank, count) in Rank::all().flat_map(|rank| (0..5).map(move |count| (rank, count))) {
        let share = deals.iter().filter(|hands| hands[next].count(rank) == count).count() as f32 / 4000.0;
        assert!((share - chances[rank.index()][count]).abs() < 0.015, "{count} of {rank:?}");
    }
}

#[test]
fn late_in_a_game_it_removes_a_quarter_of_counting_s_error_at_every_level() {
    for level in [Level::Easy, Level::Normal, Level::Expert] {
        let [guessed, counted] = [reader(), &Reader::zeros()].map(|reader| {
            let error = |seed| {
                let game = late_game(level, Mode::Classic, seed);
                let view = game.play_view().unwrap();
                let next = view.tricks().next();
                let expected = Guess::new(reader, &Seen::in_turn(&view)).expected(next);
                let miss = |rank: Rank| expected[rank.index()] - game.cards(next).counts().count(rank) as f32;
                Rank::all().map(|rank| miss(rank).powi(2)).sum::<f32>()
            };
            (0..60).map(error).sum::<f32>()
        });
        assert!(guessed < 0.75 * counted, "{level:?}: {guessed} beside {counted}");
    }
}

/// A guess that ignored the play would take as many of the one for loose as of the other.
#[test]
fn it_takes_most_loose_players_for_loose_and_most_sharp_ones_for_sharp() {
    let [easy, expert] = [Level::Easy, Level::Expert].map(|level| {
        let is_loose = |&seed: &u64| {
            let view = late_game(level, Mode::Classic, seed).play_view().unwrap();
            Guess::new(reader(), &Seen::in_turn(&view)).looseness(view.tricks().next()) > 0.7
        };
        (0..100).filter(is_loose).count()
    });
    assert!(easy >= 60 && expert <= 30, "{easy} and {expert} of 100");
}

#[test]
fn a_hunch_is_certain_only_where_counting_proves_it() {
    // The landlord took the big joker, and this farmer holds the small one and two 2s.
    let history = vec![Some(cards("3"))];
    let view = PlayView::new(cards("3445566778899T22B"), cards("34R"), history).unwrap();
    let found = hunches(reader(), &Seen::in_turn(&view));
    let of =
        |holding| found.iter().filter(|it| it.holding == holding).map(|it| it.chance).collect::<Vec<_>>();
    assert_eq!(of(Holding::BigJoker), [0.0, 1.0]);
    assert!(of(Holding::SmallJoker).is_empty());
    for holding in [Holding::Two, Holding::Bomb] {
        assert!(matches!(of(holding)[..], [0.01..0.99, 0.01..0.99]), "{:?}", of(holding));
    }
}
