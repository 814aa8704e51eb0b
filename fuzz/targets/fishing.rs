//! Typed kitten fishing hands: whatever is read can be played, and survives being written.
#![no_main]

use paizhuo::core::fishing::{Ending, Format, Layout, Stated, read_deal, read_hands};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = Format::Lamache.read(text);
    for layout in [Layout::Cards, Layout::Counted, Layout::CountsFirst, Layout::Columns, Layout::FirstDeal] {
        let _ = Stated { format: None, layout: Some(layout) }.read(text);
    }
    if let Ok(deal) = read_deal(text) {
        let [first, second] = deal.written();
        assert_eq!(read_hands([&first, &second]).unwrap().written(), deal.written());
        Ending::of(&deal, 1_000);
    }
});
