//! The jobs of the polynomial page.

super::jobs!(Labs:);
