//! The poly commands.
