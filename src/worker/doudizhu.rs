//! The jobs of the bots' worker.

super::jobs!(Bots:);

/// Runs the worker on scalar code, for browsers without WebAssembly SIMD.
pub fn main() {
    super::serve(&[JOBS]);
}

/// Runs the worker on SIMD code, which nothing else may reach.
pub fn main_simd() {
    super::serve(&[JOBS]);
}
