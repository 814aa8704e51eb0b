//! Kitten fishing.
