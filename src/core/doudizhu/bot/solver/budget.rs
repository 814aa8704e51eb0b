//! How much work a search may do. It is counted in positions, so it is the same on every machine.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

/// How many nodes pass between two calls of a watcher.
const WATCH_EVERY: u64 = 1 << 16;

/// The search ran out of budget or was stopped. It says nothing about who wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("unknown: the search ran out of budget")]
pub struct Unknown;

/// A number of nodes, which several searches may share.
pub struct Budget<'a> {
    spent: u64,
    limit: u64,
    watcher: Option<&'a mut dyn FnMut(u64) -> ControlFlow<()>>,
}

impl<'a> Budget<'a> {
    pub fn new(nodes: u64) -> Self {
        Self { spent: 0, limit: nodes, watcher: None }
    }

    /// `watcher` is told the nodes spent about every 10 ms, and may stop the search.
    pub fn watched(nodes: u64, watcher: &'a mut dyn FnMut(u64) -> ControlFlow<()>) -> Self {
        Self { watcher: Some(watcher), ..Self::new(nodes) }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    #[inline]
    pub(super) fn spend(&mut self) -> Result<(), Unknown> {
        if self.spent >= self.limit {
            return Err(Unknown);
        }
        self.spent += 1;
        if self.spent.is_multiple_of(WATCH_EVERY)
            && self.watcher.as_mut().is_some_and(|watcher| watcher(self.spent).is_break())
        {
            self.limit = self.spent;
        }
        Ok(())
    }
}
