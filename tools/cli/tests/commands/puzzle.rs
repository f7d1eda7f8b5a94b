use coganh_core::rules::{Position, Rules};
use serde_json::Value;

use crate::{coganh, printed, refusal, run};

#[test]
fn json_lists_a_days_three_puzzles_easiest_first() {
    let list = |rules: Rules, date| {
        printed(run(&["puzzle", "--rules", &rules.to_string(), "--date", date, "--json"], ""))
    };
    for rules in Rules::BOTH {
        let text = list(rules, "2027-01-01");
        let puzzles: [Value; 3] = serde_json::from_str(&text).unwrap();
        let moves = puzzles.each_ref().map(|puzzle| puzzle["moves"].as_u64().unwrap());
        assert!(matches!(moves, [1..=2, 3..=4, 5..=7]), "{text}");
        for puzzle in &puzzles {
            let position = Position::parse(puzzle["position"].as_str().unwrap(), rules);
            let solution = puzzle["solutions"][0].as_str().unwrap().parse().unwrap();
            assert!(position.unwrap().play(solution).is_ok());
        }
        assert_ne!(text, list(rules, "2026-12-31"));
    }
    let plain = printed(run(&["puzzle", "--date", "2027-01-01", "--json"], ""));
    assert_eq!(plain, list(Rules::Standard, "2027-01-01"));
    assert_ne!(plain, list(Rules::Traditional, "2027-01-01"));
}

#[test]
fn today_is_the_local_day() {
    // These zones are 26 hours apart, so they never share a date.
    let today = |zone| printed(coganh(&["puzzle"]).env("TZ", zone).output().unwrap());
    let (west, east) = (today("<-12>12"), today("<+14>-14"));
    assert!(west.starts_with("Puzzles for ") && west.lines().next() < east.lines().next());
}

#[test]
fn a_bad_date_is_refused() {
    for date in ["2027-02-29", "tomorrow", "1.1.2027", ""] {
        assert!(refusal(run(&["puzzle", "--date", date], "")).contains("YYYY-MM-DD"));
    }
}

#[test]
fn a_position_is_proved_and_printed_as_a_list_of_one() {
    for rules in ["standard", "traditional"] {
        let daily =
            printed(run(&["puzzle", "--rules", rules, "--date", "2027-01-01", "--json"], ""));
        for known in serde_json::from_str::<[Value; 3]>(&daily).unwrap() {
            let position = known["position"].as_str().unwrap();
            let made = run(&["puzzle", "--rules", rules, "--position", position, "--json"], "");
            assert_eq!(serde_json::from_str::<[Value; 1]>(&printed(made)).unwrap(), [known]);
        }
    }
}

#[test]
fn a_position_that_is_no_puzzle_is_refused_with_the_reason() {
    for (position, cause) in [
        ("rrrrr/r.r.r/...../b.b.b/bbbbb b", "no win"),
        ("bb..b/b.bbr/.bbb./..bbb/bb.b. b", "every move wins"),
        ("bbr../bbr../rrr../rrr../rrr.r b", "already over"),
        ("rrrrr/r.r.r", "five ranks"),
    ] {
        let error = refusal(run(&["puzzle", "--position", position, "--json"], ""));
        assert!(error.contains(cause), "{error}");
    }
}
