//! The finished games in memory, and how copies of them merge. It is free of the browser.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use tiny_sort::stable::sort_by_key;

use super::facts::{Facts, game_id};
use super::{Entry, Occasion, Round};
use crate::core::doudizhu::career::Match;
use crate::core::doudizhu::{BySeat, Record, Seat};
use crate::platform::storage::{Document, decode, encode};

/// A text, and how it stands with the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub text: String,
    /// The record that holds it, or an earlier copy of it.
    pub key: Option<u32>,
    /// Whether the log holds this very text.
    pub written: bool,
}

impl Line {
    pub fn new(text: String, key: Option<u32>) -> Self {
        Self { text, key, written: key.is_some() }
    }
}

/// A game of the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub facts: Facts,
    pub(super) line: Line,
}

impl Played {
    fn of(entry: &Entry, key: Option<u32>) -> Option<Self> {
        Some(Self { facts: Facts::of(entry)?, line: Line::new(encode(entry), key) })
    }

    /// All that is stored of it. This replays the game, so ask only for the few that are shown.
    pub fn entry(&self) -> Entry {
        decode(&self.line.text).expect("this build wrote it")
    }

    fn merge(&self, other: &Self) -> Self {
        let entry = || self.entry().merge(other.entry());
        let differing = (self.line.text != other.line.text).then(|| Self::of(&entry(), None)).flatten();
        let mut merged = differing.unwrap_or_else(|| self.clone());
        let holder =
            [&self.line, &other.line].into_iter().find(|it| it.written && it.text == merged.line.text);
        merged.line.key = holder.map_or(self.line.key.max(other.line.key), |line| line.key);
        merged.line.written = holder.is_some();
        merged
    }
}

/// What a batch of texts brought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Added {
    pub new: usize,
    pub known: usize,
    pub unreadable: usize,
}

#[derive(Clone, Debug, Default)]
pub struct History {
    pub(super) games: Vec<Rc<Played>>,
    /// Damaged texts and those of newer releases. They stay in the log, and are exported.
    pub(super) unreadable: Vec<Line>,
    /// How far the log has been read.
    pub(super) last_key: u32,
    /// What version 1 had banked for games that it no longer held.
    pub(super) carried: BySeat<i64>,
    /// Whether the log could not be read, so that games may be missing here.
    pub partial: bool,
}

/// A history is never changed while it is shared, so one that is the same object has the same games.
impl PartialEq for History {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl History {
    /// Oldest first.
    pub fn games(&self) -> &[Rc<Played>] {
        &self.games
    }

    pub fn unreadable(&self) -> usize {
        self.unreadable.len()
    }

    pub fn find(&self, record: &Record, seat: Seat) -> Option<&Rc<Played>> {
        let id = game_id(record, seat);
        self.games.iter().rev().find(|game| game.facts.id == id)
    }

    /// The first game at the cards of a [`deal_id`](super::deal_id).
    pub fn first_attempt(&self, deal: u64) -> Option<&Rc<Played>> {
        self.games.iter().find(|game| game.facts.deal == deal)
    }

    /// The player's part of the running score that no stored game accounts for.
    pub fn carried(&self) -> i64 {
        self.carried.0[0]
    }

    /// The running scores of the player and of the two bots, who have no part in games with friends.
    pub fn totals(&self) -> BySeat<i64> {
        let mut totals = self.carried;
        for Played { facts, .. } in self.games.iter().map(Rc::as_ref) {
            let seats = if matches!(facts.occasion, Occasion::Room(_)) { 1 } else { 3 };
            for (total, score) in totals.0.iter_mut().zip(facts.scores.0).take(seats) {
                *total = total.saturating_add(score);
            }
        }
        totals
    }

    /// The finished deals of the match that `round` belongs to, in order. Of each, the first counts.
    pub fn match_games(&self, round: Round) -> impl Iterator<Item = &Rc<Played>> {
        let deals = (0..round.deals).map(move |number| Occasion::Match(Round { number, ..round }));
        deals.filter_map(|deal| self.games.iter().find(|game| game.facts.occasion == deal))
    }

    pub fn match_score(&self, round: Round) -> Match {
        let mut score = Match::new(round.deals);
        self.match_games(round).for_each(|game| score.add(game.facts.scores));
        score
    }

    /// Every game's text, readable or not.
    pub fn texts(&self) -> Vec<String> {
        self.lines().map(|line| line.text.clone()).collect()
    }

    /// Merges texts that are not from the log.
    pub fn add(&mut self, texts: Vec<String>) -> Added {
        self.merge(texts.into_iter().map(|text| Line::new(text, None)).collect())
    }

    /// Merges the log's latest records. Those that this tab has just written are not read again.
    pub(super) fn catch_up(&mut self, records: Vec<(u32, String)>) {
        self.last_key = records.last().map_or(self.last_key, |&(key, _)| key);
        let mut keys: HashMap<_, _> = records.into_iter().map(|(key, text)| (text, key)).collect();
        for game in self.games.iter_mut().filter(|game| !game.line.written) {
            if let Some((text, key)) = keys.remove_entry(&game.line.text) {
                Rc::make_mut(game).line = Line::new(text, Some(key));
            }
        }
        self.merge(keys.into_iter().map(|(text, key)| Line::new(text, Some(key))).collect());
    }

    /// What the log lacks, each with the key of the record that it replaces.
    pub(super) fn unwritten(&self) -> Vec<(Option<u32>, &str)> {
        self.lines().filter(|line| !line.written).map(|line| (line.key, line.text.as_str())).collect()
    }

    /// The `order` of a game that ends now, whatever the clock has said before.
    pub(super) fn next_order(&self, now_ms: u64) -> u64 {
        now_ms.max(self.games.last().map_or(0, |game| game.facts.order).saturating_add(1))
    }

    fn lines(&self) -> impl Iterator<Item = &Line> {
        self.games.iter().map(|game| &game.line).chain(&self.unreadable)
    }

    fn merge(&mut self, lines: Vec<Line>) -> Added {
        if lines.is_empty() {
            return Added::default();
        }
        let (mut arrived, mut unreadable) = (HashMap::<u64, Played>::new(), Vec::new());
        for line in lines {
            match decode(&line.text).ok().and_then(|entry| Played::of(&entry, line.key)) {
                Some(game) => {
                    let game = arrived.remove(&game.facts.id).map(|copy| copy.merge(&game)).unwrap_or(game);
                    arrived.insert(game.facts.id, game);
                }
                None => unreadable.push(line),
            }
        }
        let distinct = arrived.len();
        for game in &mut self.games {
            if let Some(copy) = arrived.remove(&game.facts.id) {
                *game = Rc::new(game.merge(&copy));
            }
        }
        let added =
            Added { new: arrived.len(), known: distinct - arrived.len(), unreadable: unreadable.len() };
        self.games.extend(arrived.into_values().map(Rc::new));
        sort_by_key(&mut self.games, |game| (game.facts.order, game.facts.id));

        // Of equal texts, the one that the log holds stays.
        self.unreadable.append(&mut unreadable);
        sort_by_key(&mut self.unreadable, |line| (!line.written, line.key));
        let mut seen = HashSet::new();
        self.unreadable.retain(|line| seen.insert(line.text.clone()));
        added
    }
}
