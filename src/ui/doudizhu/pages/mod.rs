//! A folder a page. No page imports another.

pub mod analyse;
pub mod career;
pub mod coach;
pub mod history;
pub mod judge;
pub mod puzzles;
pub mod replay;
pub mod room;
pub mod rules;
pub mod table;
