//! The program's root, its pages by address, and the home page.

mod app;
mod chunks;
pub mod data;
mod home;
mod lazy;
mod text;

pub use app::start;
