//! The missiles commands.
