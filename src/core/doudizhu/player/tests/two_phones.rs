//! Random sequences of all that a player does, in two tabs on each of two phones.
//!
//! After each step nothing is lost, nothing counts twice, and no finished game is offered again.

use std::collections::{BTreeMap, BTreeSet};
use std::pin::Pin;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::core::doudizhu::career::Day;

#[derive(Clone, Copy, Debug)]
enum Step {
    DealFree,
    DealRanked,
    /// The next deal of the match in progress, or the first of a new one.
    DealMatch,
    /// One of two deals that both phones know.
    DealDaily(u64),
    Resume(usize),
    Play {
        events: usize,
        well: bool,
    },
    Abandon(usize),
    /// Lets the log answer so many times. The tab's synchronising may be left halfway.
    Wait(usize),
    Restart,
    Storage {
        full: bool,
        log_full: bool,
        log_down: bool,
    },
    Export,
    /// Any export so far, however old.
    Import(usize),
}

fn step() -> impl Strategy<Value = Step> {
    let events = prop_oneof![1..9_usize, Just(usize::MAX)];
    let storage = (any::<bool>(), any::<bool>(), prop::bool::weighted(0.2));
    prop_oneof![
        1 => Just(Step::DealFree),
        1 => Just(Step::DealRanked),
        3 => Just(Step::DealMatch),
        1 => (0..2_u64).prop_map(Step::DealDaily),
        4 => (0..3_usize).prop_map(Step::Resume),
        10 => (events, any::<bool>()).prop_map(|(events, well)| Step::Play { events, well }),
        1 => (0..3_usize).prop_map(Step::Abandon),
        4 => (1..6_usize).prop_map(Step::Wait),
        2 => Just(Step::Restart),
        2 => storage.prop_map(|(full, log_full, log_down)| Step::Storage { full, log_full, log_down }),
        2 => Just(Step::Export),
        3 => (0..3_usize).prop_map(Step::Import),
    ]
}

/// What a player has done, and so expects to find.
#[derive(Clone, Default)]
struct Expected {
    /// The codes of finished games.
    endings: BTreeMap<String, SavedGame>,
    /// The furthest copy of each deal that was begun.
    begun: BTreeMap<u64, SavedGame>,
}

impl Expected {
    fn note(&mut self, game: &SavedGame) {
        if game.game.game().settlement().is_some() {
            self.endings.insert(game.game.code(), game.clone());
        } else if self
            .begun
            .get(&game.deal())
            .is_none_or(|own| own.game.events().len() < game.game.events().len())
        {
            self.begun.insert(game.deal(), game.clone());
        }
    }

    fn join(&mut self, other: &Self) {
        other.endings.values().chain(other.begun.values()).for_each(|game| self.note(game));
    }

    fn check(&self, tab: &OpenTab) {
        let (history, unfinished) = (tab.history(), tab.unfinished());
        let counted: Vec<_> = history.games().iter().map(|played| played.game()).collect();
        let kept: Vec<_> =
            history.games().iter().chain(history.repeats()).map(|played| played.game()).collect();
        let is_finished = |game: &SavedGame| {
            let same_round =
                |end: &FinishedGame| end.occasion.round().is_some() && end.occasion == game.occasion;
            kept.iter().any(|end| end.game.deal() == game.game.deal() || same_round(end))
        };

        for ending in self.endings.values() {
            let copies = kept.iter().filter(|end| end.game == ending.game && end.occasion == ending.occasion);
            assert_eq!(copies.count(), 1, "a finished game is lost, or kept twice");
        }
        for game in self.begun.values().filter(|game| !is_finished(game)) {
            let offered = unfinished.at_deal(game.deal()).expect("a game in progress is lost");
            assert!(offered.game.events().len() >= game.game.events().len(), "moves are lost");
        }

        let deals =
            |games: &[FinishedGame]| games.iter().map(|end| end.game.game_after(0).record().code()).collect();
        let [counted_deals, kept_deals]: [BTreeSet<_>; 2] = [deals(&counted), deals(&kept)];
        assert_eq!((counted.len(), counted_deals), (kept_deals.len(), kept_deals), "each deal counts once");
        assert_eq!(history.score(None), counted.iter().map(|end| score(&end.game)).sum::<i64>());

        for game in &unfinished.games {
            assert!(game.game.game().turn().is_some() && !is_finished(game), "a finished game is offered");
        }
        for progress in unfinished.matches.iter().filter(|progress| !progress.is_over()) {
            let next = Occasion::Match(progress.round);
            assert!(kept.iter().all(|end| end.occasion != next), "a match offers a deal that cannot count");
        }
    }
}

struct Window {
    tab: Rc<OpenTab>,
    /// The game at its table.
    seated: Option<SavedGame>,
    synchronising: Option<Pin<Box<dyn Future<Output = ()>>>>,
    /// What was done in it. While storage is full, that is lost with the tab.
    done: Expected,
}

impl Window {
    fn open(memory: &Rc<Memory>) -> Self {
        Self { tab: OpenTab::on(memory).into(), seated: None, synchronising: None, done: Expected::default() }
    }

    fn wait(&mut self, answers: usize) {
        let tab = self.tab.clone();
        tab.documents.borrow_mut().retry();
        let start = async move { _ = synchronise(&*tab, &*tab.memory).await };
        let run = self.synchronising.get_or_insert(Box::pin(start));
        if (0..answers).any(|_| run.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready()) {
            self.synchronising = None;
        }
    }

    /// Ends the run that is under way, and makes a whole one.
    fn catch_up(&mut self) {
        self.wait(usize::MAX);
        self.wait(usize::MAX);
    }

    fn sit(&mut self, game: SavedGame) {
        self.done.note(&game);
        self.seated = Some(game);
    }
}

struct Phone {
    memory: Rc<Memory>,
    windows: [Window; 2],
    /// What must outlast every tab.
    stored: Expected,
}

impl Phone {
    fn new() -> Self {
        let memory = Rc::default();
        Self { windows: [(); 2].map(|()| Window::open(&memory)), memory, stored: Expected::default() }
    }

    fn take(&mut self, step: Step, window: usize, number: u64, files: &mut Vec<(String, Expected)>) {
        let window = &mut self.windows[window];
        let tab = window.tab.clone();
        let unfinished = tab.unfinished();
        match step {
            Step::DealFree => window.sit(tab.begin(dealt(number, Occasion::Free))),
            Step::DealRanked => window.sit(tab.begin(dealt(number, Occasion::Ranked))),
            Step::DealMatch => {
                let going_on = unfinished.matches.first().filter(|progress| !progress.is_over());
                let round = going_on.map_or(Round { id: number as u32, deals: 2, number: 0 }, |it| it.round);
                window.sit(tab.begin(dealt(number, Occasion::Match(round))));
            }
            Step::DealDaily(deal) => window.sit(tab.begin(dealt(1_000 + deal, Occasion::Daily(Day(1))))),
            Step::Resume(place) => window.seated = unfinished.games.get(place).cloned(),
            Step::Play { events, well } => {
                let bot = if well { Bot::Normal } else { Bot::Easy };
                if let Some(Ok(game)) = window.seated.take().map(|game| tab.play(&game, events, bot)) {
                    window.sit(game);
                }
            }
            Step::Abandon(place) => {
                let Some(game) = unfinished.games.get(place) else { return };
                tab.with(|player, documents| player.abandon(documents, game));
                let all = self.windows.iter_mut().map(|window| &mut window.done).chain([&mut self.stored]);
                all.for_each(|expected| drop(expected.begun.remove(&game.deal())));
            }
            Step::Wait(answers) => window.wait(answers),
            Step::Restart => *window = Window::open(&self.memory),
            Step::Storage { full, log_full, log_down } => self.set_storage(full, log_full, log_down),
            Step::Export if !self.memory.log_down.get() => {
                window.catch_up();
                let mut expected = self.stored.clone();
                expected.join(&window.done);
                expected.check(&tab);
                files.insert(0, (tab.export(), expected));
            }
            Step::Export => {}
            Step::Import(age) => {
                let Some((file, expected)) = files.get(age) else { return };
                window.catch_up();
                tab.import(file);
                window.done.join(expected);
            }
        }
    }

    fn set_storage(&self, full: bool, log_full: bool, log_down: bool) {
        self.memory.full.set(full);
        self.memory.log_full.set(log_full);
        self.memory.log_down.set(log_down);
    }

    /// A tab that shows no warning has promised that all is stored. A new tab, on a copy of storage, must find it.
    fn check(&mut self) {
        for window in self.windows.iter().filter(|window| window.tab.documents.borrow().hindrance().is_none())
        {
            self.stored.join(&window.done);
        }
        let copy = Memory { log_down: false.into(), ..Memory::clone(&self.memory) };
        self.stored.check(&OpenTab::on(&copy.into()));
    }
}

proptest! {
    #![proptest_config(Config { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn nothing_is_lost_counted_twice_or_offered_again(steps in prop::collection::vec((0..2_usize, 0..2_usize, step()), 0..120)) {
        let mut phones = [Phone::new(), Phone::new()];
        let mut files = Vec::new();
        for (number, (phone, window, step)) in (0..).zip(steps) {
            phones[phone].take(step, window, number, &mut files);
            phones[phone].check();
        }

        // With room again and after a swap of backups, both phones hold the same.
        for phone in &mut phones {
            phone.set_storage(false, false, false);
            phone.windows.iter_mut().for_each(Window::catch_up);
            phone.check();
            phone.take(Step::Export, 0, 0, &mut files);
        }
        for (age, phone) in phones.iter_mut().enumerate() {
            phone.take(Step::Import(age), 1, 0, &mut files);
            phone.check();
        }
        let [one, other] = phones.map(|phone| OpenTab::on(&phone.memory).history());
        prop_assert_eq!((one.games(), one.repeats()), (other.games(), other.repeats()));
    }
}
