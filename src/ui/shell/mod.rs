//! A program's root, its pages by address, and the home page.

mod app;
pub mod data;
mod home;
mod pages;
mod text;

pub use pages::{start_labs, start_more, start_room, start_table};
