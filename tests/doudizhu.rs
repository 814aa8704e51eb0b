//! What holds in every game of Dou Dizhu, however wildly it is played.

use paizhuo::core::doudizhu::{
    Action, Bidding, Cards, CodeError, Deal, Game, Phase, PlayView, Record, Rules, Seat,
};
use paizhuo::core::random::{self, Random};

/// The longest auction, then two passes after every card.
const MOST_ACTIONS: usize = 7 + 3 * 54;

fn random_action(game: &Game, rng: &mut Random) -> Option<Action> {
    let actions: Vec<_> = match game.phase() {
        Phase::Asking(_, question) => question.answers().into_iter().map(Action::Call).collect(),
        Phase::Playing(_) => {
            game.play_view()?.options().into_iter().map(|turn| game.action_for(turn)).collect()
        }
        Phase::ThrownIn | Phase::Over(_) => return None,
    };
    Some(actions[random::below(rng, actions.len())])
}

/// Shows `check` every state of 300 random games.
fn each_state(mut check: impl FnMut(&Game)) {
    for seed in 0..300 {
        let rng = &mut random::seeded(seed);
        let bidding = if seed % 2 == 0 { Bidding::Points } else { Bidding::Grab };
        let mut game = Game::new(Rules { bidding, doubling: seed % 3 > 0 }, Deal::random(rng));
        check(&game);
        while let Some(action) = random_action(&game, rng) {
            game.apply(action).unwrap();
            check(&game);
        }
    }
}

#[test]
fn cards_are_conserved() {
    each_state(|game| {
        let mut piles: Vec<Cards> = Seat::ALL.map(|seat| game.cards(seat)).into();
        piles.extend(game.turns().map(|(_, cards)| cards));
        piles.extend(game.bottom().is_none().then(|| game.record().deal().bottom()));
        assert_eq!(piles.iter().map(|pile| pile.len()).sum::<usize>(), 54);
        assert_eq!(piles.into_iter().fold(Cards::EMPTY, |all, pile| all | pile), Cards::DECK);
    });
}

#[test]
fn every_game_ends_and_its_scores_sum_to_zero() {
    let mut settled = 0;
    each_state(|game| {
        assert!(game.record().actions().len() <= MOST_ACTIONS);
        if let Phase::Over(end) = game.phase() {
            assert_eq!(end.scores().0.iter().sum::<i32>(), 0);
            assert!(game.cards(end.winner).is_empty());
            assert!(Seat::ALL.iter().all(|&seat| (end.scores()[seat] > 0) == end.won(seat)));
            settled += 1;
        }
    });
    assert!(settled > 250);
}

#[test]
fn a_record_replays_to_the_same_state() {
    each_state(|game| {
        let code = game.record().code();
        assert!(code.len() < 240, "a link must fit 300 characters");
        assert_eq!(&Record::from_code(&code).unwrap().game(), game);
    });
}

#[test]
fn a_view_can_be_rebuilt_from_its_history() {
    each_state(|game| {
        if let Some(view) = game.play_view() {
            let (landlord, bottom) = (view.tricks().landlord(), view.tricks().bottom());
            assert_eq!(PlayView::new(landlord, view.hand(), bottom, view.history().to_vec()), Ok(view));
        }
    });
}

#[test]
fn a_damaged_code_is_refused() {
    let code = Game::new(Rules::default(), Deal::random(&mut random::seeded(1))).record().code();
    for place in 0..code.len() - 1 {
        let other = if &code[place..=place] == "A" { "B" } else { "A" };
        for damaged in [code[..place].to_owned(), format!("{}{other}{}", &code[..place], &code[place + 1..])]
        {
            assert_eq!(Record::from_code(&damaged), Err(CodeError::Damaged), "{damaged}");
        }
    }
}
