//! A module of its own that draws the core's pictures. The code for that and the font would
//! otherwise be in every first download.
//!
//! It runs in a worker, and answers `run` as the core's module does.
#![cfg(target_arch = "wasm32")]

use std::panic;

use coganh_core::app::pure::Task;
use coganh_core::engine::Stop;
use coganh_core::json;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post(frame: Vec<u8>);
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log(text: &str);
}

/// A panic is a trap, which by itself says nothing of its cause.
#[wasm_bindgen(start)]
fn log_panics() {
    panic::set_hook(Box::new(|panic| log(&panic.to_string())));
}

/// Draws the task in one frame from the page, and posts the answer.
#[wasm_bindgen]
pub fn receive(frame: &[u8]) {
    post(answer(frame).expect("the page and the module are of one build"));
}

fn answer(frame: &[u8]) -> Option<Vec<u8>> {
    let mut parts = serde_json::Deserializer::from_slice(frame).into_iter::<Value>().flatten();
    let (run, task) = (parts.next()?, json::read::<Task>(&parts.next()?).ok()?);
    let mut frame = format!("{}\n", json!({ "kind": "answered", "id": run["id"] })).into_bytes();
    serde_json::to_writer(&mut frame, &task.draw(&Stop::default())).ok()?;
    Some(frame)
}
