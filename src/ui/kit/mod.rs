//! What every page is built from. It knows no page.

pub mod cards;
pub mod chart;
pub mod figures;
pub mod job;
pub mod language;
pub mod player;
pub mod preferences;
pub mod route;
pub mod sprites;
pub mod text;
pub mod today;
pub mod update;
pub mod widgets;
