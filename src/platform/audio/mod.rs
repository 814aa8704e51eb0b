//! Synthesised sounds and spoken calls.
