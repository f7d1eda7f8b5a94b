//! How long a position takes as a PNG, and 60 plies as a GIF.

#[path = "../tests/common/long_game.rs"]
mod long_game;

use coganh_core::app::pure::{Format, picture};
use coganh_core::game::Record;
use coganh_core::rules::Rules;
use divan::Bencher;
use long_game::{Play, long_game};

fn main() {
    divan::main();
}

#[divan::bench(sample_count = 10)]
fn png(bencher: Bencher) {
    draw(bencher, Play::Random, Format::Png);
}

#[divan::bench(args = [Play::Random, Play::Wild], sample_count = 10)]
fn gif_of_60_plies(bencher: Bencher, play: Play) {
    draw(bencher, play, Format::Gif);
}

fn draw(bencher: Bencher, play: Play, format: Format) {
    let record = Record::from(long_game(Rules::Standard, play, 60));
    bencher.with_inputs(|| record.clone()).bench_values(|record| picture(record, format));
}
