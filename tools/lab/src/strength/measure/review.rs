//! How well the review's verdicts agree with the solution.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use coganh_core::engine::{Level, Stop, choose_move};
use coganh_core::game::Game;
use coganh_core::learn::{Judgement, Verdict, Worth, review};
use coganh_core::rules::{BySide, Position, Rules};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use rayon::prelude::*;

use super::accuracy::choice_matters;
use super::{Sample, positions};
use crate::random::seeded;
use crate::solution::{Args, Table, Value};

/// A game is cut off here, and times are scaled to this length.
const PLIES: usize = 60;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    table: Args,
    /// How many games to play and review
    #[arg(long, default_value_t = 100)]
    games: u64,
    /// How many single moves to review, in positions that were never taught; half are errors
    #[arg(long, default_value_t = 2000)]
    positions: usize,
    /// Each side plays at a random level up to this one
    #[arg(long, default_value = "8")]
    top_level: Level,
    /// Gives other games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The verdicts on one kind of move.
#[derive(Default)]
struct Tally {
    moves: u32,
    errors: u32,
    inaccuracies: u32,
}

impl Tally {
    fn add(&mut self, verdict: Verdict) {
        self.moves += 1;
        self.errors += u32::from(verdict.is_error());
        self.inaccuracies += u32::from(verdict == Verdict::Inaccuracy);
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let share = |count: u32| 100.0 * f64::from(count) / f64::from(self.moves.max(1));
        let Self { moves, errors, inaccuracies } = *self;
        write!(f, "{moves:>5} moves, {errors:>4} ({:.1}%) mistakes or blunders, ", share(errors))?;
        write!(f, "{inaccuracies} ({:.1}%) inaccuracies", share(inaccuracies))
    }
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let table = options.table.open()?;
    let game = |number| play(table.rules(), options.top_level, &mut seeded(options.seed, number));
    println!("{} games", options.games);
    compare(&(0..options.games).map(game).collect::<Result<Vec<_>>>()?, &table)?;

    let sample = Sample { positions: options.positions, weakest: 1, seed: options.seed };
    let positions = positions(table.rules(), sample, |it| choice_matters(it, &table))?;
    let game = |(number, position)| {
        one_move(position, number % 2 == 0, &table, &mut seeded(options.seed, number))
    };
    println!("\n{} single moves", positions.len());
    compare(&(0..).zip(positions).map(game).collect::<Result<Vec<_>>>()?, &table)
}

fn compare(games: &[Game], table: &Table) -> Result<()> {
    let timed = |game| {
        let started = Instant::now();
        Some((review(game, &Stop::default(), |_| {})?, started.elapsed()))
    };
    let reviews: Option<Vec<_>> = games.par_iter().map(timed).collect();
    let (mut thrown, mut kept) = (Tally::default(), Tally::default());
    let (mut total, mut slowest, mut proofs) = (Duration::ZERO, Duration::ZERO, 0);
    for (game, (review, time)) in games.iter().zip(reviews.context("a review was stopped")?) {
        (total, slowest) = (total + time, slowest.max(time));
        for (position, ply) in game.positions().iter().zip(review.plies()) {
            let played = table.probe(&position.after(ply.mv)).parent();
            let is_thrown = played.points() < table.probe(position).points();
            if is_thrown { &mut thrown } else { &mut kept }.add(ply.verdict());
            proofs += check_proofs(table, position, ply)?;
        }
    }
    let mean = total * PLIES as u32 / (thrown.moves + kept.moves).max(1);
    println!("threw away a win or a draw: {thrown}");
    println!("kept the result:            {kept}");
    println!("{proofs} proven wins and losses, all borne out");
    println!("{mean:.2?} for {PLIES} plies on average, {slowest:.2?} for the slowest review");
    Ok(())
}

fn play(rules: Rules, top: Level, random: &mut impl Rng) -> Result<Game> {
    let mut level = || Level::new(random.random_range(1..=top.number())).unwrap_or(top);
    let (levels, seed) = (BySide::from_fn(|_| level()), random.random());
    let mut game = Game::new(rules);
    while game.moves().len() < PLIES {
        let level = levels[game.position().turn()];
        let Some(mv) = choose_move(&game, level, seed, &Stop::default()) else { break };
        game.play(mv)?;
    }
    Ok(game)
}

/// A game of one random move, which is sound or is not. A sound one may be the slowest of wins.
fn one_move(
    position: Position,
    is_sound: bool,
    table: &Table,
    random: &mut impl Rng,
) -> Result<Game> {
    let (mut moves, best) = (table.moves(&position), table.probe(&position));
    moves.retain(|(_, value)| (value.points() == best.points()) == is_sound);
    let mut game = Game::from_position(position);
    game.play(moves.choose(random).context("the choice does not matter")?.0)?;
    Ok(game)
}

/// Counts the claims that `ply` calls proven, and fails on a false one.
fn check_proofs(table: &Table, position: &Position, ply: &Judgement) -> Result<u32> {
    let mut proofs = 0;
    for (mv, worth) in [(ply.mv, ply.worth), (ply.best, ply.best_worth)] {
        let truth = table.probe(&position.after(mv)).parent();
        let holds = match (worth, truth) {
            (Worth::Chance(_), _) => continue,
            (Worth::Wins(claimed), Value::Win(plies))
            | (Worth::Loses(claimed), Value::Loss(plies)) => u32::from(plies) <= claimed,
            _ => false,
        };
        ensure!(
            holds,
            "in {position}, the review says {worth:?} of {mv}, and the truth is {truth}"
        );
        proofs += 1;
    }
    Ok(proofs)
}
