//! What the labs share.
