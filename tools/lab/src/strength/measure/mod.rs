//! The measurements behind `docs/figures.md`. Each prints Markdown tables.

pub(super) mod accuracy;
pub(super) mod beginners;
pub(super) mod conversion;
pub(super) mod habits;
pub(super) mod ladder;
mod plot;
pub(super) mod resistance;
pub(super) mod review;

use std::collections::HashSet;

use anyhow::Result;
use coganh_core::engine::Level;
use coganh_core::engine::lab::Canonical;
use coganh_core::game::Game;
use coganh_core::rules::{BySide, Move, Position, Rules};
use rand::{Rng, RngExt};
use rayon::prelude::*;

use super::arena::{self, Contestant};
use crate::random::seeded;

/// The strongest level whose games are sampled.
const STRONGEST: u8 = 10;

/// Different positions that are `wanted`, from games between neighbouring levels. The
/// opening, which the book knows, is left out.
fn positions(
    rules: Rules,
    options: Sample,
    wanted: impl Fn(&Position) -> bool + Sync,
) -> Result<Vec<Position>> {
    const GAMES_AT_ONCE: u64 = 64;
    let Sample { positions: count, weakest, seed } = options;
    let game = |number| {
        let mut random = seeded(seed, number);
        let lower = random.random_range(weakest..STRONGEST);
        let BySide { blue, red } = BySide::from_fn(|_| {
            Level::new(lower + random.random_range(0..=1)).unwrap_or(Level::TOP).into()
        });
        let start = arena::opening(rules, &mut random);
        let skipped = start.positions().len();
        let (game, _) = arena::play(start, BySide { blue: &blue, red: &red }, random.next_u64())?;
        Ok(game.positions()[skipped..].iter().copied().filter(&wanted).collect())
    };
    let (mut found, mut seen, mut played) = (Vec::new(), HashSet::new(), 0);
    while found.len() < count {
        let games: Vec<Vec<_>> =
            (played..played + GAMES_AT_ONCE).into_par_iter().map(game).collect::<Result<_>>()?;
        found.extend(
            games.into_iter().flatten().filter(|position| seen.insert(Canonical::of(position))),
        );
        played += GAMES_AT_ONCE;
    }
    found.truncate(count);
    Ok(found)
}

/// The move of `player` in each position.
fn choices(player: &Contestant, positions: &[Position]) -> Result<Vec<Move>> {
    let choose = |(seed, &position): (usize, _)| {
        let game = Game::from_position(position);
        let mv = player.start(game.rules(), seed as u64)?(&game)?;
        position.play(mv)?;
        Ok(mv)
    };
    positions.par_iter().enumerate().map(choose).collect()
}

/// How often something happened.
#[derive(Clone, Copy, Default)]
struct Rate {
    hits: usize,
    tries: usize,
}

impl FromIterator<bool> for Rate {
    fn from_iter<I: IntoIterator<Item = bool>>(tries: I) -> Self {
        let add =
            |rate: Self, hit| Self { hits: rate.hits + usize::from(hit), tries: rate.tries + 1 };
        tries.into_iter().fold(Self::default(), add)
    }
}

impl Rate {
    fn percent(self) -> f64 {
        100.0 * self.hits as f64 / self.tries.max(1) as f64
    }
}

/// Prints the head of a table.
fn heading(columns: &[&str]) {
    println!("| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

/// Who is measured, and on how many positions.
#[derive(clap::Args)]
pub(crate) struct TestOptions {
    /// Each is random, a level, a changed level such as 12,nodes=9000, or ugi:COMMAND
    #[arg(required = true)]
    players: Vec<Contestant>,
    #[command(flatten)]
    sample: Sample,
}

/// Which positions are drawn.
#[derive(Clone, Copy, clap::Args)]
struct Sample {
    /// How many positions
    #[arg(long, default_value_t = 10_000)]
    positions: usize,
    /// They come from games between levels from this one up to 10
    #[arg(long, value_name = "LEVEL", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..i64::from(STRONGEST)))]
    weakest: u8,
    /// Decides the games that they come from
    #[arg(long, default_value_t = 1)]
    seed: u64,
}
