//! `coganh`: the app in a browser or a terminal, the server, and the engine's tools.

mod backup;
mod bench;
mod board;
mod explore;
mod game_file;
mod lines;
mod link;
mod perft;
mod picture;
mod play;
mod puzzle;
mod replay;
mod review;
mod serve;
mod size_limit;
#[cfg(test)]
mod surface;
mod ugi;

use std::env;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use coganh_core::rules::Rules;

/// Cờ Gánh, the Vietnamese folk game. With no command, opens the app in your browser.
#[derive(Parser)]
#[command(name = "coganh", version)]
struct Cli {
    /// The rule set: standard or traditional
    #[arg(long, global = true, default_value_t)]
    rules: Rules,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the app and its rooms
    Serve(serve::Options),
    /// Save a server's rooms to a file, even while it runs
    Backup(backup::Options),
    /// Replace a stopped server's rooms with those of a backup
    Restore(backup::Options),
    /// Play a game in the terminal
    Play(play::Options),
    /// Print the final position and the result of a game file
    Replay(replay::Options),
    /// Judge each move of a game file
    Review(review::Options),
    /// Draw a game file as a GIF, or its last position as a PNG
    Picture(picture::Options),
    /// Print the link to a game file's game
    Link(link::Options),
    /// Print a day's puzzles, or make one of a position
    Puzzle(puzzle::Options),
    /// Print the exact value of each move in the opening
    Explore(explore::Options),
    /// Count the move sequences of a given depth
    Perft(perft::Options),
    /// Run a fixed search, and print its node count and speed
    Bench,
    /// Run the engine over the Universal Game Interface
    Ugi,
}

fn run(Cli { rules, command }: Cli) -> Result<()> {
    match command {
        None => serve::open_app(),
        Some(Command::Serve(options)) => serve::run(options),
        Some(Command::Backup(options)) => backup::save(options),
        Some(Command::Restore(options)) => backup::restore(options),
        Some(Command::Play(options)) => play::run(&options, rules),
        Some(Command::Replay(options)) => replay::run(&options, rules),
        Some(Command::Review(options)) => review::run(&options, rules),
        Some(Command::Picture(options)) => picture::run(&options, rules),
        Some(Command::Link(options)) => link::run(&options, rules),
        Some(Command::Puzzle(options)) => puzzle::run(&options, rules),
        Some(Command::Explore(options)) => explore::run(&options, rules),
        Some(Command::Perft(options)) => perft::run(&options, rules),
        Some(Command::Bench) => bench::run(rules),
        Some(Command::Ugi) => ugi::run(rules),
    }
}

/// Whoever read our output has seen enough, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// The first paragraph of a usage error, on one line.
fn one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let cause = text.lines().map(str::trim).take_while(|line| !line.is_empty());
    cause.collect::<Vec<_>>().join(" ")
}

/// Whether a connection string stands where an error would quote it, password and all.
fn has_stray_database() -> bool {
    let arguments = Vec::from_iter(env::args_os().map(|it| it.to_string_lossy().into_owned()));
    let is_database = |text: &str| {
        ["postgres://", "postgresql://", "password="].iter().any(|it| text.contains(it))
    };
    arguments.array_windows().any(|[before, argument]| {
        is_database(argument) && before != "--database" && !argument.starts_with("--database=")
    })
}

fn fail(line: &str, code: u8) -> ExitCode {
    // `eprintln!` would panic if nobody reads standard error.
    writeln!(io::stderr(), "{line}").ok();
    ExitCode::from(code)
}

fn main() -> ExitCode {
    if has_stray_database() {
        return fail("error: a connection string goes after --database, as one argument", 2);
    }
    match Cli::try_parse().map(run) {
        Err(help) if !help.use_stderr() => help.exit(),
        Err(usage) => fail(&one_line(&usage), 2),
        Ok(Err(error)) if !is_closed_pipe(&error) => fail(&format!("error: {error:#}"), 1),
        Ok(_) => ExitCode::SUCCESS,
    }
}
