//! Polynomials and numbers: whatever is read can be reported, and survives being written.
#![no_main]

use paizhuo::core::lab::Format as _;
use paizhuo::core::polynomial::{Format, Notation, Precision, Task, read, read_number, read_operand};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = read_number(text);
    let _ = Task::read(None, text);
    for named in Format::NAMED.iter().map(|&(format, ..)| Some(format)).chain([None]) {
        let _ = read_operand(named, text);
    }
    if let Ok([typed]) = read(text) {
        for notation in [Notation::Text, Notation::Latex] {
            let written = typed.polynomial.display(notation, Precision::Exact).to_string();
            // Written out in full, a number may be past the limit on digits.
            if let Ok([again]) = read(&written) {
                assert!(again.polynomial == typed.polynomial, "{written}");
            }
        }
    }
    for task in Format::NAMED.iter().filter_map(|(format, ..)| format.read(text).ok()) {
        assert!(task.output().ok().is_none_or(|output| !output.to_string().is_empty()));
    }
});
