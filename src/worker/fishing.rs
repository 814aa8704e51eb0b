//! The jobs of the fishing page.

super::jobs!(Labs:);
