//! Dou Dizhu: its `pages`, over a `board` that draws, a `store` that keeps, and a `coach` that comments.

pub mod board;
pub mod career;
pub mod coach;
pub mod pages;
pub mod store;
