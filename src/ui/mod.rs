//! The page, in layers: `shell` over `doudizhu` and `labs`, over `kit`.

pub mod doudizhu;
pub mod kit;
pub mod labs;
pub mod shell;
