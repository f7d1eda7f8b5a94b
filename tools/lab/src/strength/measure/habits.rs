//! What a player does, of the things that the levels' descriptions claim.

use anyhow::Result;
use coganh_core::engine::lab::Motif;
use coganh_core::rules::{Move, Position, Rules};

use super::{Rate, TestOptions, choices, heading, positions};

type Habit = fn(&Position, Move) -> bool;

const HABITS: [(&str, Habit); 7] = [
    ("opens towards the centre", |position, mv| Motif::Development.is_in(position, mv)),
    ("gives a gánh away", gives_a_ganh_away),
    ("walks into a chẹt", allows_a_squeeze),
    ("wins in one", |position, mv| position.after(mv).is_lost()),
    ("sets a mở trap", |position, mv| Motif::Trap.is_in(position, mv)),
    ("makes a chẹt", |position, mv| Motif::Squeeze.is_in(position, mv)),
    ("makes or forces a double gánh", |position, mv| Motif::Double.is_in(position, mv)),
];

/// Whether the reply can be a gánh that is not answered by one.
fn gives_a_ganh_away(position: &Position, mv: Move) -> bool {
    let next = position.after(mv);
    let is_free = |&reply: &Move| {
        next.flips(reply).pairs() > 0 && next.after(reply).carrying_points().is_empty()
    };
    next.legal_moves().iter().any(is_free)
}

fn allows_a_squeeze(position: &Position, mv: Move) -> bool {
    let next = position.after(mv);
    next.legal_moves().iter().any(|&reply| Motif::Squeeze.is_in(&next, reply))
}

/// Each habit has its own positions: those where some moves show it and some don't.
pub(crate) fn run(options: &TestOptions) -> Result<()> {
    let chances = HABITS.iter().map(|&(_, habit)| {
        positions(Rules::Standard, options.sample, |position| {
            let rate: Rate = position.legal_moves().iter().map(|&mv| habit(position, mv)).collect();
            (1..rate.tries).contains(&rate.hits)
        })
    });
    let chances: Vec<_> = chances.collect::<Result<_>>()?;
    heading(&[&[""][..], &HABITS.map(|(name, _)| name)].concat());
    for player in &options.players {
        let mut row = format!("| {player} |");
        for ((_, habit), positions) in HABITS.iter().zip(&chances) {
            let shown = positions
                .iter()
                .zip(choices(player, positions)?)
                .map(|(position, mv)| habit(position, mv));
            row += &format!(" {:.0}% |", shown.collect::<Rate>().percent());
        }
        println!("{row}");
    }
    Ok(())
}
