//! Playing cards.
