//! Missile heights: whatever is read survives being written, and its proof bears out its answers.
#![no_main]

use paizhuo::core::missiles::{Count, Format, Method, Proof, Stated, read};

const LIMIT: usize = 1_000;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for format in [Format::Hdu1257, Format::Poj1887] {
        let _ = Stated { format: Some(format), count: None }.read(text, LIMIT);
    }
    let counted = Stated { format: None, count: Some(Count::First) };
    for count in [None, Some(Count::First), Some(Count::None)] {
        let Ok((heights, _)) = read(text, Stated { format: None, count }, LIMIT) else { continue };
        let (again, _) = read(&heights.text(Count::First), counted, LIMIT).unwrap();
        assert_eq!(again.line(), heights.line());
        assert_eq!(Proof::new(&heights.values).answers(), Method::BinarySearch.solve(&heights.values));
    }
});
