//! What is kept between visits, on the device or in a link.

pub mod backup;
pub mod bank;
pub mod history;
pub mod link;
pub mod options;
pub mod progress;
pub mod save;
pub mod sitting;
pub mod study;
mod version1;
