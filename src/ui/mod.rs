//! The page, in layers: `shell` over `doudizhu` and `labs`, over `kit`.

pub mod doudizhu;
pub mod kit;
pub mod labs;
pub mod shell;

pub use shell::{start_labs, start_more, start_room, start_table};
