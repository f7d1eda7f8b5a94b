use serde_json::{Value, json};

use crate::{printed, refusal, run};

fn explored(arguments: &str) -> Vec<Value> {
    let arguments = Vec::from_iter(["explore", "--json"].into_iter().chain(arguments.split(' ')));
    serde_json::from_str(&printed(run(&arguments, ""))).unwrap()
}

#[test]
fn json_has_each_move_with_its_result_for_the_side_to_move() {
    assert_eq!(explored("")[0], json!({"move": "c2c3", "result": "win", "plies": 79}));
    assert_eq!(explored("c2c3")[0]["result"], "loss");
    assert_eq!(explored("c2c3")[0]["plies"], 78);
    let traditional = explored("--rules traditional");
    assert_eq!(traditional.last(), Some(&json!({"move": "c1c2", "result": "loss", "plies": 50})));
    assert_eq!(
        (&traditional[0]["result"], &traditional[0]["plies"]),
        (&json!("draw"), &Value::Null)
    );
}

#[test]
fn moves_are_read_as_people_type_them() {
    assert_eq!(explored("1. A2-A3, c4–c3"), explored("a2a3 c4c3"));
    assert_eq!(explored("a2a3 c4c3").len(), 1, "the gánh is compulsory");
}

#[test]
fn a_bad_move_and_a_position_past_the_book_are_named() {
    for (moves, cause) in [
        ("a2a3 c4c3 e2e3", "compulsory"),
        ("a2a3 oops", "oops"),
        ("a1b2 e5d4 e1d2 a5b4 a2a3 a4a5 e2e3 e4e5", "first five plies"),
    ] {
        let error = refusal(run(&["explore", moves], ""));
        assert!(error.contains(cause), "{error}");
    }
}
