//! A room's link, and its messages: as a broker can make them, and sealed, as a changed page can.
#![no_main]

use paizhuo::core::doudizhu::room::simulation::{Evening, Weather};
use paizhuo::core::doudizhu::room::{Invitation, Settings};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(invitation) = String::from_utf8_lossy(bytes).parse::<Invitation>() {
        assert_eq!(invitation.to_string().as_bytes(), bytes);
    }
    let Some((&ticks, text)) = bytes.split_first() else { return };
    let mut evening = Evening::new(1, Settings::default(), 1, Weather::CALM);
    evening.start();
    evening.run(250 * u64::from(ticks % 64));

    let snapshots = |evening: &Evening| [0, 1].map(|index| evening.visitors[index].phone.snapshot().cloned());
    let before = snapshots(&evening);
    for visitor in &mut evening.visitors {
        visitor.phone.receive(text, evening.now);
    }
    assert_eq!(snapshots(&evening), before);

    evening.forge(1, ticks >= 128, text);
    evening.run(1000);
    evening.reload(0);
    evening.reload(1);
    let host = evening.visitors[0].phone.snapshot().expect("no guest can close the room");
    assert_eq!((host.settings, host.locked), (Settings::default(), false));
});
