//! The bots: fair, repeatable and well-mannered.

use paizhuo::core::doudizhu::bot::arena::{self, Mean};
use paizhuo::core::doudizhu::bot::network::file::{self, WeightsError};
use paizhuo::core::doudizhu::bot::network::{Kernel, Network, Part, Situation, Value, Valuer};
use paizhuo::core::doudizhu::bot::search::Search;
use paizhuo::core::doudizhu::bot::{Bot, Level, Style, certain, expert, normal};
use paizhuo::core::doudizhu::coach::appraisal::{Appraisal, Depth};
use paizhuo::core::doudizhu::{
    Action, Bidding, Call, Cap, Cards, Counts, Deal, Event, Game, Mode, PlayView, Rank, RuleSet, Rules, Seat,
    Turn,
};
use paizhuo::core::random::{self, Random};

const WEIGHTS: &[u8] = include_bytes!("../static/weights/play.bin");
const MANNERLY: [Level; 3] = [Level::Normal, Level::Expert, Level::Master];

/// Every state of a game between bots of one level, but the last.
fn states(level: Level, seed: u64) -> Vec<Game> {
    let rules = Rules {
        bidding: if seed.is_multiple_of(2) { Bidding::Points } else { Bidding::Grab },
        ..Rules::default()
    };
    let game =
        arena::whole_game(rules, Deal::random(&mut random::seeded(seed)), seed, |_| Bot::embedded(level));
    (0..game.record().events().len()).map(|actions| game.record().game_after(actions)).collect()
}

fn views(level: Level, games: u64) -> impl Iterator<Item = PlayView> {
    (0..games).flat_map(move |seed| states(level, seed)).filter_map(|game| game.play_view())
}

/// The same actions from a deal in which the cards that the seat in turn cannot see lie otherwise.
fn with_hidden_cards_moved(game: &Game, rng: &mut Random) -> Game {
    let (record, seat) = (game.record(), game.turn().unwrap());
    let (deal, shown) = (record.deal(), game.bottom().unwrap_or(Cards::EMPTY));
    let others = [game.seats().next(seat), game.seats().previous(seat)];
    let [a, b] = others.map(|other| game.cards(other).iter().filter(|&card| !shown.has(card)));
    let [a, b]: [Cards; 2] = [a.collect(), b.collect()];
    let mut pool = (a | b | (deal.bottom() - shown)).shuffled(rng).into_iter();
    let mut hands = deal.hands();
    for (other, hidden) in others.into_iter().zip([a, b]) {
        hands[other] = (hands[other] - hidden) | pool.by_ref().take(hidden.len()).collect();
    }
    let mut moved = Game::new(record.rules(), Deal::new(hands, deal.first(), deal.redeals()).unwrap());
    record.events().iter().for_each(|&event| moved.apply(event).unwrap());
    moved
}

#[test]
fn hidden_cards_change_no_choice() {
    let rng = &mut random::seeded(1);
    for level in Level::ALL {
        let (games, stride) = if level == Level::Master { (2, 7) } else { (10, 1) };
        let mut moved_some = false;
        for game in (0..games).flat_map(|seed| states(Level::Normal, seed)).step_by(stride) {
            let moved = with_hidden_cards_moved(&game, rng);
            moved_some |= moved.record().deal() != game.record().deal();
            let choice = |game: &Game| Bot::embedded(level).choose(&game.view(game.turn().unwrap()), 5);
            assert_eq!(choice(&game), choice(&moved), "{level:?} in {}", game.record().code());
        }
        assert!(moved_some);
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for (upper, lower) in [(Level::Normal, Level::Easy), (Level::Expert, Level::Normal)] {
        let standing = arena::card_play(Mode::Classic, 0..200, Bot::embedded(upper), Bot::embedded(lower));
        assert!(standing.wins.value() - standing.wins.margin() > 0.5, "{upper:?}: {standing}");
    }
}

/// A match long enough to show it would take minutes. So each is held to a far deeper search, where the two differ.
#[test]
fn master_chooses_better_than_expert() {
    let network = Network::embedded();
    let gain = |view: PlayView| {
        let turns = [Bot::Master(network), Bot::Expert(network)].map(|bot| bot.play(&view, 0));
        let mut valuer = Valuer::new(network);
        let turns = turns.map(|turn| valuer.best(&Situation::of(&view), view.hand(), &[turn]));
        (turns[0].0 != turns[1].0).then(|| {
            let mut search = Search::new(valuer, &view, &turns, 1);
            (0..400).for_each(|_| search.deal());
            search.gap(&search.trials[0], &search.trials[1], Value::worth).mean
        })
    };
    let mut mean = Mean::default();
    views(Level::Expert, 100).step_by(3).filter_map(gain).take(25).for_each(|gain| mean.add(gain.into()));
    assert!(mean.value() > mean.margin(), "{mean}");
}

#[test]
fn master_still_plays_legally_when_it_is_late() {
    for mut game in states(Level::Easy, 3).into_iter().step_by(4) {
        let choice = Bot::embedded(Level::Master).choose_as(
            Style::Plain,
            &game.view(game.turn().unwrap()),
            0,
            &|| true,
        );
        assert_eq!(game.apply(choice), Ok(()));
    }
}

#[test]
fn every_kernel_gives_the_same_values() {
    let values = |kernel: Kernel| {
        let mut network = Network::embedded().clone();
        network.run_on(kernel);
        let (mut valuer, mut values) = (Valuer::new(&network), Vec::new());
        for view in views(Level::Easy, 5) {
            valuer.turns(&Situation::of(&view), view.hand(), &view.options(), |_, value| values.push(value));
        }
        values
    };
    let plain = values(Kernel::PLAIN);
    assert!(plain.iter().all(|value| (0.0..=1.0).contains(&value.chance)));
    assert!(Kernel::detected().into_iter().all(|kernel| values(kernel) == plain));
}

#[test]
fn damaged_or_foreign_weights_are_refused() {
    let error = |bytes: &[u8]| file::read(&mut Network::blank(), Part::Play, bytes).err();
    for length in [0, 3, 5, WEIGHTS.len() / 2, WEIGHTS.len() - 1] {
        assert_eq!(error(&WEIGHTS[..length]), Some(WeightsError::Damaged));
    }
    let mut changed = WEIGHTS.to_vec();
    changed[4] = 200;
    assert_eq!(error(&changed), Some(WeightsError::Damaged));
    changed.truncate(WEIGHTS.len() - 4);
    changed.extend(crc32fast::hash(&changed).to_le_bytes());
    assert_eq!(error(&changed), Some(WeightsError::Version(200)));
}

#[test]
fn the_parts_that_a_mode_names_are_all_that_it_needs() {
    for mode in Mode::ALL {
        let mut network = Network::blank();
        for &part in Part::needed_by(mode) {
            let bytes = std::fs::read(format!("static/weights/{}", part.file_name())).unwrap();
            file::read(&mut network, part, &bytes).unwrap();
        }
        for (seed, set) in (0..6).zip(RuleSet::ALL.into_iter().cycle()) {
            let (rules, deal) = (set.rules(mode, Cap::None), Deal::in_mode(mode, &mut random::seeded(seed)));
            let [partial, whole] = [&network, Network::embedded()].map(|network| {
                arena::whole_game(rules, deal, seed, |_| Bot::Expert(network)).record().code()
            });
            assert_eq!(partial, whole, "{mode:?}");
        }
    }
}

/// The view after `history`, in which `-` is a pass.
fn view(hand: &str, bottom: &str, history: &str) -> PlayView {
    let history = history.split_whitespace().map(|turn| turn.parse().ok()).collect();
    PlayView::new(hand.parse().unwrap(), bottom.parse().unwrap(), history).unwrap()
}

fn turn(text: &str) -> Turn {
    Some(text.parse().unwrap())
}

#[test]
fn a_certain_win_is_taken_and_of_those_the_one_that_scores_most() {
    let cases = [
        (view("KKK3", "345", "3456789TJQ - - 445566 - -"), "3KKK"),
        (view("3BR", "345", "3456789TJQ - - 456789T - -"), "BR"),
        (view("33JJJJ", "33J", "56789 6789T - - 4 5 R - - QQKKAA - - 22 - -"), "JJJJ"),
        (view("5BR", "5BR", "789TJQK - - 33344 - - AAA - - 2 - - 4 - 7"), "BR"),
    ];
    for level in MANNERLY {
        for (view, expected) in &cases {
            assert_eq!(Bot::embedded(level).play(view, 0), turn(expected), "{level:?}");
        }
    }
}

/// Each level's turn, and the first hints.
fn choices(view: &PlayView) -> Vec<Turn> {
    let hints = [normal::hints(view)[0], expert::hints(Network::embedded(), view)[0]];
    MANNERLY.map(|level| Bot::embedded(level).play(view, 0)).into_iter().chain(hints).collect()
}

#[test]
fn the_last_farmer_guards_the_landlord_s_last_cards() {
    let one_card = view("AAAKKQQQJTT876633", "345", "3456789TJ - - 3456789TJQ 2222 - - K");
    assert_eq!(choices(&one_card), [turn("A"); 5]);
    let two_cards = view("5B", "345", "3456789TJQ - 456789TJQK - - 33344 AAA66 - - KKK 222 - - 5");
    assert_eq!(choices(&two_cards), [turn("B"); 5]);
}

#[test]
fn the_last_farmer_covers_a_low_pair() {
    let choices = choices(&view("22KKQQJT977655433", "88A", "44 66"));
    assert!(choices.iter().all(Option::is_some), "{choices:?}");
}

#[test]
fn a_partner_with_one_card_is_fed() {
    let view = view("5577889TTJJKKAA2", "345", "3456789TJQ - 456789TJQK - - 33344 - - 6 Q R - -");
    assert_eq!(choices(&view), [turn("5"); 5]);
}

#[test]
fn a_two_is_no_wing_beside_low_cards() {
    for choice in choices(&view("2AKQJJ9998755443", "345", "TTT6 - -")) {
        assert_eq!(choice.unwrap().wings().count(Rank::TWO), 0);
    }
}

#[test]
fn few_deals_are_thrown_in_beside_a_person_who_declines() {
    for mode in Mode::ALL {
        for bidding in [Bidding::Points, Bidding::Grab] {
            let thrown_in = |&seed: &u64| {
                let rules = Rules { mode, bidding, ..Rules::default() };
                arena::auction_beside_decliner(Bot::embedded(Level::Expert), rules, seed).tricks().is_none()
            };
            let count = (0..200).filter(thrown_in).count();
            assert!(count <= 20, "{count} of 200 in {mode:?}, {bidding:?}");
        }
    }
}

#[test]
fn experts_contest_many_auctions_in_the_unshuffled_game() {
    let is_contested = |&seed: &u64| {
        let rules = Rules { mode: Mode::Unshuffled, ..Rules::default() };
        let game = arena::auction_beside_decliner(Bot::embedded(Level::Expert), rules, seed);
        game.auction().said().iter().filter(|(.., call)| matches!(call, Call::Bid(_))).count() > 1
    };
    assert!((0..200).filter(is_contested).count() >= 50);
}

#[test]
fn each_style_shows_in_what_it_does() {
    let games: Vec<_> = (0..150).flat_map(|seed| states(Level::Normal, seed)).collect();
    let bombs = |action: Action| action.play().is_some_and(|play| play.kind().is_bomb());
    let passes = |action| action == Action::Pass;
    let declines = |action| matches!(action, Action::Call(_, Call::Decline));
    for bot in [Level::Normal, Level::Expert].map(Bot::embedded) {
        let [plain, bold, hoarder, pushy, wary] = Style::ALL.map(|style| {
            let views = games.iter().map(|game| game.view(game.turn().unwrap()));
            // Most turns are alike in every style.
            let telling = views.filter(|view| view.tricks().is_none() || view.hand().counts().bombs() > 0);
            telling.map(|view| bot.choose_as(style, &view, 0, &|| true).action).collect::<Vec<_>>()
        });
        let count =
            |actions: &[Action], kind: fn(Action) -> bool| actions.iter().filter(|&&it| kind(it)).count();
        assert!(count(&bold, declines) < count(&plain, declines));
        assert!(count(&wary, declines) > count(&plain, declines));
        assert!(count(&hoarder, bombs) < count(&plain, bombs));
        assert!(count(&pushy, passes) < count(&plain, passes));
    }
}

#[test]
fn a_certain_win_may_give_up_the_lead_and_bomb_it_back() {
    let view = view("34BR", "345", "3456789TJQ - - 445566 - -");
    assert!([turn("3"), turn("4")].map(Some).contains(&certain::turn(&view)));
}

/// Whether `seat` wins by certain turns alone, whatever its opponents do. Its partner passes.
fn wins_for_certain(game: &Game, seat: Seat) -> bool {
    let Some(view) = game.play_view() else { return game.cards(seat).is_empty() };
    let turns = match view.seat() {
        own if own == seat => certain::turn(&view).into_iter().collect(),
        partner if view.tricks().same_side(partner, seat) => vec![None],
        _ => view.options(),
    };
    let wins_after = |&turn: &Turn| {
        let mut game = game.clone();
        game.apply(game.view(view.seat()).taking(turn)).is_ok() && wins_for_certain(&game, seat)
    };
    !turns.is_empty() && turns.iter().all(wins_after)
}

#[test]
fn a_certain_win_holds_against_every_defence() {
    let mut checked = 0;
    for game in (0..1000).flat_map(|seed| states(Level::Normal, seed)) {
        let Some(view) = game.play_view().filter(|view| view.options().len() > 1) else { continue };
        if let Some(turn) = certain::turn(&view) {
            assert!(wins_for_certain(&game, view.seat()), "{view:?}");
            checked += usize::from(view.after(turn) != Counts::EMPTY);
        }
    }
    assert!(checked > 300, "{checked}");
}

#[test]
fn expert_keeps_its_bombs_in_a_lost_game() {
    let network = Network::embedded();
    let (mut bombs, mut lost) = (0, 0);
    for game in (0..300).flat_map(|seed| states(Level::Expert, seed).pop()) {
        let end = game.play_view().unwrap();
        for &Event { seat, action } in game.events() {
            if action.play().is_some_and(|play| play.kind().is_bomb()) {
                bombs += 1;
                lost += usize::from(!end.tricks().same_side(seat, end.seat()));
            }
        }
    }
    assert!(bombs > 50 && 3 * lost < bombs, "{lost} of {bombs} bombs were a loser's");
    let hopeless = views(Level::Normal, 100).filter(|view| {
        Appraisal::new(network, Level::Expert, view, Depth::Glance)
            .options()
            .iter()
            .all(|it| it.among_experts < 0.02)
    });
    for view in hopeless.filter(|view| view.options().len() > 1) {
        assert!(!expert::play(network, &view).is_some_and(|play| play.kind().is_bomb()), "{view:?}");
    }
}

#[test]
fn hints_start_with_the_expert_s_turn_and_are_legal() {
    let network = Network::embedded();
    for view in views(Level::Normal, 10) {
        let (hints, options) = (expert::hints(network, &view), view.options());
        assert_eq!(hints[0], Bot::Expert(network).play(&view, 0));
        assert!(hints.iter().all(|hint| options.contains(hint)) && hints[1..].iter().all(Option::is_some));
    }
}
