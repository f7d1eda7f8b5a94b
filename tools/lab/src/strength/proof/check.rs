//! Follows the top level's moves as Blue against every defence. It trusts no distance in the data.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use coganh_core::engine::lab::{Book, Canonical, EXACT_PLIES, Exact, Proof};
use coganh_core::rules::{Position, Rules};
use rayon::prelude::*;

/// What is claimed of the top level.
const MOST_PLIES: u16 = 99;

/// Checks the proof in `file`, or else the one that ships.
pub(crate) fn run(file: Option<&Path>) -> Result<()> {
    let read = |path: &Path| {
        let bytes = fs::read(path).with_context(|| format!("can't read {}", path.display()))?;
        Proof::from_bytes(&bytes).with_context(|| format!("{} is damaged", path.display()))
    };
    let other = file.map(read).transpose()?;
    let proof = other.as_ref().unwrap_or_else(|| Proof::shipped()).book();
    let Checked { plies, entries, searched } = check(&Position::start(Rules::Standard), proof)?;
    ensure!(plies <= MOST_PLIES, "the proof takes {plies} plies");
    ensure!(entries == proof.0.len(), "no game reaches {} entries", proof.0.len() - entries);
    println!("level 12 wins as Blue against every defence, within {plies} plies");
    println!("{entries} entries lead to {searched} positions that are won in {EXACT_PLIES} plies");
    Ok(())
}

struct Checked {
    /// No game is longer.
    plies: u16,
    /// How many entries a game can reach.
    entries: usize,
    /// How many different positions the search had to win.
    searched: usize,
}

/// Checks that each entry that can be reached from `start` is lost within the plies that it claims.
/// The claims fall with every move, so no game can go round in a circle.
fn check(start: &Position, proof: Book) -> Result<Checked> {
    let (plies, mut pending) = nearest(start, proof).context("the start is not in the proof")?;
    // For each position that the proof leaves to the search, the plies that it may take.
    let (mut entries, mut left) = (HashMap::new(), HashMap::<Canonical, u16>::new());
    entries.extend(pending.iter().map(|&lost| (lost, plies)));
    while !pending.is_empty() {
        let replies = |form: &Canonical| {
            let (lost, most) = (form.position(start.rules()), entries[form].saturating_sub(1));
            let won = lost.legal_moves().into_iter().map(move |reply| lost.after(reply));
            won.map(move |won| (Canonical::of(&won), most, nearest(&won, proof)))
        };
        let replies: Vec<_> = pending.par_iter().flat_map_iter(replies).collect();
        pending.clear();
        for (won, most, next) in replies {
            match next {
                Some((plies, lost)) if plies < most => {
                    pending
                        .extend(lost.into_iter().filter(|&it| entries.insert(it, plies).is_none()));
                }
                _ => _ = left.entry(won).and_modify(|it| *it = most.min(*it)).or_insert(most),
            }
        }
    }
    let is_won = |search: &mut Exact, (form, &most): (&Canonical, &u16)| {
        let won = form.position(start.rules());
        let is_won = (1..=most.min(EXACT_PLIES)).step_by(2).any(|plies| search.wins(&won, plies));
        ensure!(is_won, "the proof has no move in {won}, and the search finds no win in time");
        Ok(())
    };
    left.par_iter().try_for_each_init(Exact::default, is_won)?;
    Ok(Checked { plies: plies + 1, entries: entries.len(), searched: left.len() })
}

/// The entries that the top level may move to from `won`, and the plies that they claim.
fn nearest(won: &Position, proof: Book) -> Option<(u16, Vec<Canonical>)> {
    let entry = |lost: Position| Some((proof.probe(&lost)?.cast_unsigned(), Canonical::of(&lost)));
    let mut entries: Vec<_> =
        won.legal_moves().iter().filter_map(|&mv| entry(won.after(mv))).collect();
    entries.sort_unstable();
    entries.dedup();
    let &(plies, _) = entries.first()?;
    Some((plies, entries.iter().take_while(|it| it.0 == plies).map(|it| it.1).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A won position whose part of the proof is small, and the entry that its move leads to.
    fn branch(proof: Book) -> (Position, usize) {
        let mut lost = proof
            .entries()
            .filter(|&(_, plies)| plies == 20)
            .map(|(form, _)| form.position(Rules::Standard));
        let found = lost.find_map(|lost| {
            let won = lost.after(*lost.legal_moves().first()?);
            let (18, next) = nearest(&won, proof)? else { return None };
            let is_only =
                won.legal_moves().iter().filter_map(|&mv| proof.probe(&won.after(mv))).count() == 1;
            is_only.then_some((won, proof.entries().position(|it| it == (next[0], 18))?))
        });
        found.unwrap()
    }

    #[test]
    fn the_proof_that_ships_holds() {
        run(None).unwrap();
    }

    #[test]
    fn a_missing_entry_or_a_false_distance_is_found() {
        let proof = Proof::shipped().book();
        let (won, index) = branch(proof);
        let whole = check(&won, proof).unwrap();
        assert!(whole.plies == 19 && whole.entries > 5);

        let plies = |word: &[u8; 8]| Canonical::unpack(u64::from_le_bytes(*word)).1;
        let mut gaps = proof.0.to_vec();
        gaps.retain(|word| plies(word) != 16);
        let mut boast = proof.0.to_vec();
        boast[index][0] -= 2;
        for damaged in [gaps, boast] {
            let error = check(&won, Book(&damaged)).err().unwrap();
            assert!(error.to_string().contains("finds no win in time"), "{error}");
        }
    }
}
