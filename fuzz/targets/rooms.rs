//! A room's link, and its messages: as a broker can make them, and sealed or signed, as a changed page can.
#![no_main]

use paizhuo::core::doudizhu::room::simulation::{Evening, Weather};
use paizhuo::core::doudizhu::room::{HOST_SEAT, Invitation, Outcome, Settings};
use paizhuo::core::doudizhu::{Mode, Rules};

// The first byte says what is forged and in which mode, and the second how far the deal has come.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(invitation) = String::from_utf8_lossy(bytes).parse::<Invitation>() {
        assert_eq!(invitation.to_string().as_bytes(), bytes);
    }
    let Some((&[kind, ticks], text)) = bytes.split_first_chunk() else { return };
    let mode = [Mode::TwoWilds, Mode::TwoPlayers][usize::from(kind / 3 % 2)];
    let settings =
        Settings { rules: Rules { mode, open_hands: true, ..Rules::default() }, ..Settings::default() };
    // A delay leaves moments in the middle of the shuffle.
    let mut evening = Evening::new(1, settings, 1, Weather { max_delay: 250, ..Weather::CALM });
    evening.start();
    evening.run(250 * u64::from(ticks % 128));

    let state = |evening: &Evening| {
        [0, 1]
            .map(|index| &evening.visitors[index].phone)
            .map(|phone| (phone.snapshot().cloned(), phone.table()))
    };
    let before = state(&evening);
    for visitor in &mut evening.visitors {
        visitor.phone.receive(text, evening.now);
    }
    assert_eq!(state(&evening), before);

    match kind % 3 {
        0 => evening.forge(1, false, text),
        1 => evening.forge(1, true, text),
        _ => evening.forge_act(1, text),
    }
    evening.run(1500);
    evening.visitors.iter_mut().for_each(|visitor| visitor.reload());
    evening.run(250);
    let [(room, table), _] = state(&evening);
    let room = room.expect("no guest can close the room");
    assert_eq!((room.settings, room.locked), (settings, false));
    assert!(!matches!(table.and_then(|table| table.outcome), Some(Outcome::Foul(HOST_SEAT, _))));
});
