//! The jobs of the missiles page.

super::jobs!(Labs:);
