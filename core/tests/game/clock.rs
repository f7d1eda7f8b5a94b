use std::time::Duration;

use coganh_core::game::{Clock, TimeControl};
use coganh_core::rules::Side;
use serde_json::json;

fn millis_left(clock: &Clock) -> [u128; 2] {
    Side::BOTH.map(|side| clock.left(side).as_millis())
}

#[test]
fn each_control_has_its_time_and_its_increment() {
    for (control, initial, increment) in [
        (TimeControl::ThreePlusTwo, 180_000, 2000),
        (TimeControl::Five, 300_000, 0),
        (TimeControl::Ten, 600_000, 0),
    ] {
        let mut clock = Clock::new(control);
        assert_eq!((clock.control(), millis_left(&clock)), (control, [initial; 2]));
        clock.spend(Side::Red, Duration::from_millis(1500));
        clock.add_increment(Side::Red);
        assert_eq!(millis_left(&clock), [initial, initial - 1500 + increment]);
    }
}

#[test]
fn a_free_clock_gives_each_side_its_own_increment() {
    let stored = json!({ "control": "7+3", "red_control": "1+0", "left_ms": [1000, 1000] });
    let mut clock: Clock = serde_json::from_value(stored).unwrap();
    Side::BOTH.into_iter().for_each(|side| clock.add_increment(side));
    assert_eq!((clock.control(), millis_left(&clock)), (TimeControl::Five, [4000, 1000]));
}

#[test]
fn time_that_has_run_out_stays_out() {
    for spent in [Duration::from_mins(3), Duration::from_millis(1 << 32), Duration::MAX] {
        let mut clock = Clock::new(TimeControl::ThreePlusTwo);
        clock.spend(Side::Blue, spent);
        clock.add_increment(Side::Blue);
        assert_eq!(millis_left(&clock), [0, 180_000]);
    }
}

#[test]
fn a_clock_is_stored_to_the_millisecond() {
    let mut clock = Clock::new(TimeControl::Five);
    clock.spend(Side::Blue, Duration::from_millis(1));
    let stored = json!({ "control": "5+0", "left_ms": [299_999, 300_000] });
    assert_eq!(json!(clock), stored);
    assert_eq!(serde_json::from_value(stored).ok(), Some(clock));
}
