//! How fast the engine thinks, how soon it stops, and how much memory it takes.

use std::hint::black_box;
use std::sync::mpsc;
use std::thread;

use coganh_core::engine::lab::{Canonical, Network};
use coganh_core::engine::{Level, Limits, Player, Stop, choose_move};
use coganh_core::game::Game;
use coganh_core::rules::Rules;
use divan::counter::ItemsCount;
use divan::{AllocProfiler, Bencher};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    divan::main();
}

/// The games that two middling players pass through, past the opening.
fn middle_games(rules: Rules) -> Vec<Game> {
    let level = Level::new(6).expect("a level");
    let game = |seed| {
        let mut game = Game::new(rules);
        while game.moves().len() < 12 + seed as usize {
            game.play(choose_move(&game, level, seed, &Stop::default())?).ok()?;
        }
        (game.position().legal_move_count() > 1).then_some(game)
    };
    (0..24).filter_map(game).collect()
}

/// From the start, without the book.
#[divan::bench(args = Level::all().skip(6), sample_count = 10)]
fn depth_7(bencher: Bencher, level: Level) {
    let (player, game) = (Player::new(level, 0), Game::new(Rules::Standard));
    let search = || player.think(&game, Limits::NONE.depth(7), &Stop::default(), |_| {});
    bencher.counter(ItemsCount::new(search().map_or(0, |report| report.nodes))).bench(search);
}

#[divan::bench(args = Rules::BOTH, sample_count = 20, sample_size = 1)]
fn top_level_move(bencher: Bencher, rules: Rules) {
    let games = middle_games(rules);
    let mut games = games.iter().cycle();
    bencher.bench_local(|| choose_move(games.next()?, Level::TOP, 0, &Stop::default()));
}

#[divan::bench(max_time = 0.5)]
fn network(bencher: Bencher) {
    let games = middle_games(Rules::Standard);
    let positions: Vec<_> = games.iter().flat_map(Game::positions).collect();
    bencher.counter(ItemsCount::new(positions.len())).bench(|| {
        for position in &positions {
            black_box(Network::shipped(Rules::Standard).value(Canonical::of(position)));
        }
    });
}

/// From raising the flag until an endless search, well under way, has let go of its thread.
#[divan::bench(sample_count = 10, sample_size = 1)]
fn stop(bencher: Bencher) {
    let start = || {
        let (stop, (reports, progress)) = (Stop::default(), mpsc::channel());
        let flag = stop.clone();
        let search = thread::spawn(move || {
            let (player, game) = (Player::new(Level::TOP, 0), Game::new(Rules::Standard));
            player.think(&game, Limits::NONE, &flag, |report| _ = reports.send(report.nodes))
        });
        progress.iter().find(|&nodes| nodes > 300_000);
        (stop, search)
    };
    bencher.with_inputs(start).bench_local_values(|(stop, search)| {
        stop.stop();
        search.join()
    });
}

/// A search without limits takes its largest tables at once: see `max alloc`.
#[divan::bench(sample_count = 3, sample_size = 1)]
fn memory() {
    let stop = Stop::default();
    Player::new(Level::TOP, 0)
        .think(&Game::new(Rules::Standard), Limits::NONE, &stop, |_| stop.stop());
}
