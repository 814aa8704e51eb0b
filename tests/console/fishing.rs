//! The fishing commands.
