//! Missile interception.
