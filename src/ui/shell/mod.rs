//! A program's root, its pages by address, and the home page.

mod app;
pub mod data;
mod home;
mod pages;
mod text;

pub use app::start;
pub use pages::{lab_page, table_page};
