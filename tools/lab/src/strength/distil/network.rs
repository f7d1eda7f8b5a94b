//! Training, in rounds: each learns from the games of the network that the last one left.

use std::ops::Range;

use anyhow::Result;
use coganh_core::engine::lab::{Canonical, Network, WINDOWS};
use coganh_core::rules::Rules;
use indicatif::ProgressBar;
use rand::Rng;
use rand::seq::SliceRandom;

use super::trainer::{BATCH, Trainer};
use super::{payload, samples};
use crate::random::seeded;
use crate::solution::Table;

/// For each round, the positions gathered and the samples learnt, in thousandths of all those
/// learnt.
const ROUNDS: [(usize, usize); 6] = [(3, 7), (25, 23), (25, 40), (25, 80), (25, 250), (25, 600)];
const PEAK_RATE: f32 = 0.002;
/// The rate rises for this many steps, and then falls evenly to nothing.
const WARM_UP: f32 = 200.0;
/// The windows are frozen one by one while the share of the steps that is left passes through this.
const FREEZING: Range<f32> = 0.16..0.01;
/// A common position counts for more, but not so much that the opening crowds out the rest.
const MAX_COPIES: usize = 2;
const MAX_HELD_OUT: usize = 200_000;

/// A network that has learnt from `total` samples.
pub(super) fn train(table: &Table, total: usize, seed: u64) -> Result<Network> {
    let mut random = seeded(seed, 0);
    let (rules, mut trainer) = (table.rules(), Trainer::new(&mut random));
    if rules == Rules::Traditional {
        // Much that wins under one rule set wins under the other.
        trainer.start_from(Network::shipped(Rules::Standard));
    }
    let steps = ProgressBar::new((total / BATCH) as u64);
    let long = table.subset(|value| value.plies().is_none_or(|plies| plies >= samples::LONG))?;
    let mut pool = Vec::new();
    for (round, (gathered, learnt)) in (1..).zip(ROUNDS) {
        let forms = samples::gather(
            rules,
            &trainer.network(),
            &|position| long.contains(position),
            total / 1000 * gathered,
            random.next_u64(),
        );
        let runs = || forms.chunk_by(PartialEq::eq);
        let positions: Vec<_> = runs().map(|run| run[0].position(rules)).collect();
        let values = table.probe_all(&positions)?;
        drop(positions);
        let labelled = runs().zip(values).flat_map(|(run, value)| {
            run.iter().take(MAX_COPIES).map(move |form| form.pack(payload(value)))
        });
        let (mut held_out, fresh): (Vec<_>, Vec<_>) =
            labelled.partition(|&sample| samples::is_held_out(Canonical::unpack(sample).0));
        held_out.shuffle(&mut random);
        held_out.truncate(MAX_HELD_OUT);
        pool.extend(fresh);
        pool.shuffle(&mut random);

        for batch in pool.chunks_exact(BATCH).cycle().take(total / 1000 * learnt / BATCH) {
            steps.inc(1);
            let step = steps.position() as f32;
            let left = 1.0 - step / (total / BATCH) as f32;
            let frozen = (FREEZING.start - left) / (FREEZING.start - FREEZING.end);
            trainer.freeze((frozen.clamp(0.0, 1.0) * WINDOWS as f32) as usize);
            trainer.learn(batch, PEAK_RATE * left.min(step / WARM_UP));
        }
        let right = 100.0 * samples::agreement(&trainer.network(), &held_out);
        steps.suspend(|| {
            println!(
                "round {round}: {} positions; {right:.2}% of those held out are judged right",
                pool.len()
            )
        });
    }
    steps.finish_and_clear();
    Ok(trainer.network())
}
