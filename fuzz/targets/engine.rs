//! Engine requests: each reply is one line that holds an object.
#![no_main]

/// Small, so that the time goes into reading.
const SOLVE_NODES: u64 = 2_000;

libfuzzer_sys::fuzz_target!(|requests: &[u8]| {
    let mut replies = Vec::new();
    paizhuo::console::engine::serve(requests, &mut replies, SOLVE_NODES).unwrap();
    let replies = String::from_utf8(replies).unwrap();
    assert!(replies.lines().all(|reply| reply.starts_with('{') && reply.ends_with('}')));
    assert!(replies.lines().count() <= requests.split(|&byte| byte == b'\n').count());
});
