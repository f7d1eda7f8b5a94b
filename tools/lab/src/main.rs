//! `cargo lab`: solves the game, and makes and measures the data that the core ships.

// Those of std panic once nobody reads on, as after `| head`.
#[macro_use(println, eprintln)]
extern crate anstream;

mod puzzles;
mod random;
mod solution;
mod strength;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(name = "cargo lab", about)]
enum Command {
    #[command(flatten)]
    Solution(solution::Command),
    #[command(flatten)]
    Puzzles(puzzles::Command),
    #[command(flatten)]
    Strength(strength::Command),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Solution(command) => command.run(),
        Command::Puzzles(command) => command.run(),
        Command::Strength(command) => command.run(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn siege_is_the_older_name_of_conversion() {
        assert!(matches!(
            Command::try_parse_from(["lab", "siege", "--games", "4"]),
            Ok(Command::Strength(strength::Command::Conversion { games: 4, .. }))
        ));
    }
}
