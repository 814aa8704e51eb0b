//! The pages, one folder each, and what they share.

mod app;
pub mod cards;
pub mod chart;
pub mod doudizhu;
pub mod fishing;
pub mod history;
pub mod home;
pub mod job;
pub mod judge;
pub mod lab;
pub mod language;
pub mod missiles;
mod pages;
pub mod player;
pub mod polynomial;
pub mod puzzles;
pub mod replay;
pub mod review;
pub mod route;
pub mod rules;
pub mod settings;
mod sprites;
mod text;
pub mod update;
pub mod widgets;

pub use app::start;
pub use pages::{lab_page, table_page};
