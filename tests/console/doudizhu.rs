//! The doudizhu commands.
