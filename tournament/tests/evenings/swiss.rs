use std::collections::{BTreeMap, BTreeSet};

use coganh_core::room::Refusal;
use coganh_core::tournament::{Score, Stage};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::{Evening, ORGANISER, line, lower_id_wins, token};

const RESULTS: [Score; 8] = [
    Score::BlueWon,
    Score::BlueWon,
    Score::BlueWon,
    Score::RedWon,
    Score::RedWon,
    Score::Draw,
    Score::RedAbsent,
    Score::BlueAbsent,
];

/// What an event's boards show, worked out apart from the pairing.
#[derive(Default)]
struct Audit {
    met: BTreeSet<[Option<usize>; 2]>,
    /// 1 for Blue and -1 for Red.
    colours: BTreeMap<usize, Vec<i32>>,
    widest_balance: i32,
    has_three_in_a_row: bool,
    /// Whether a round had fewer players than twice the event's rounds.
    was_tight: bool,
    is_stuck: bool,
}

impl Audit {
    /// Whether `players` could all be paired, by trying every way.
    fn could_pair(&self, players: &[Option<usize>]) -> bool {
        let [first, rest @ ..] = players else { return true };
        rest.iter()
            .filter(|&&other| !self.met.contains(&[other.min(*first), other.max(*first)]))
            .any(|other| {
                self.could_pair(&Vec::from_iter(rest.iter().copied().filter(|it| it != other)))
            })
    }
}

/// Each round has this `chance` of a withdrawal or a return, and of a late entry.
fn run(seed: u64, mut players: usize, rounds: usize, chance: f64) -> Audit {
    let (mut rng, mut evening) = (ChaCha8Rng::seed_from_u64(seed), Evening::swiss(players, rounds));
    let (mut audit, mut present) = (Audit::default(), BTreeSet::from_iter(1..=players));
    for _ in 0..rounds {
        audit.was_tight |= present.len() < 2 * rounds;
        let boards = match evening.play(|_| *RESULTS.choose(&mut rng).unwrap()) {
            Err(Refusal::NoPairing | Refusal::TooFewPlayers) => {
                let mut field = Vec::from_iter(present.iter().copied().map(Some));
                field.resize(present.len().next_multiple_of(2), None);
                assert!(present.len() < 2 || !audit.could_pair(&field), "seed {seed}");
                return Audit { is_stuck: true, ..audit };
            }
            boards => boards.unwrap(),
        };
        let mut seated =
            Vec::from_iter(boards.iter().flat_map(|it| [Some(it.blue), it.red]).flatten());
        seated.sort();
        assert!(seated.iter().eq(&present), "seed {seed}: not everyone plays once");
        for board in &boards {
            let pair = [board.red.min(Some(board.blue)), board.red.max(Some(board.blue))];
            assert!(audit.met.insert(pair), "seed {seed}: {pair:?} again");
            for (player, colour) in board.players_in(0).into_iter().flatten().zip([1, -1]) {
                let colours = audit.colours.entry(player).or_default();
                colours.push(colour);
                audit.widest_balance = audit.widest_balance.max(colours.iter().sum::<i32>().abs());
                audit.has_three_in_a_row |= colours.ends_with(&[colour; 3]);
            }
        }
        if rng.random_bool(chance) {
            let player = rng.random_range(1..=players);
            let undo = present.insert(player) || !present.remove(&player);
            evening.withdraw(&token(player), player, undo).unwrap();
        }
        if rng.random_bool(chance) && evening.enter(&token(players + 1), "Late").is_ok() {
            players += 1;
            present.insert(players);
        }
    }
    assert_eq!(evening.summary(ORGANISER).stage, Stage::Over);
    audit
}

#[test]
fn in_ten_thousand_events_nobody_meets_twice_or_has_two_byes_and_colours_are_balanced() {
    let (mut stuck, mut three_ahead, mut in_a_row) = (0, 0, 0);
    for seed in 0..10_000 {
        let rng = &mut ChaCha8Rng::seed_from_u64(!seed);
        let players =
            if seed % 1_000 == 0 { rng.random_range(41..=250) } else { rng.random_range(3..=40) };
        let audit = run(seed, players, rng.random_range(2..=9.min(players - 1)), 0.4);
        let is_balanced = audit.widest_balance <= 2 && !audit.has_three_in_a_row;
        assert!(audit.was_tight || is_balanced && !audit.is_stuck, "seed {seed}");
        assert!(audit.widest_balance <= 3, "seed {seed}");
        stuck += usize::from(audit.is_stuck);
        three_ahead += usize::from(audit.widest_balance > 2);
        in_a_row += usize::from(audit.has_three_in_a_row);
    }
    println!(
        "{stuck} ran out of opponents, {three_ahead} had a colour three ahead, {in_a_row} three in a row"
    );
    assert!(three_ahead < 50 && in_a_row < 100);
}

#[test]
fn a_small_field_can_play_as_many_rounds_as_it_has_opponents() {
    for (seed, players) in (0..400).zip((3..=10_usize).cycle()) {
        let audit = run(seed, players, players.next_multiple_of(2) - 1, 0.0);
        assert!(!audit.is_stuck, "seed {seed}");
        assert!(audit.widest_balance <= if players <= 8 { 2 } else { 3 }, "seed {seed}");
    }
}

#[test]
fn the_top_half_meets_the_bottom_half_of_each_score_and_the_last_has_the_bye() {
    let mut evening = Evening::swiss(9, 3);
    assert_eq!(line(&evening.play(lower_id_wins).unwrap()), "1-5 6-2 3-7 8-4 9-");
    let second = evening.pair().unwrap();
    let is_winner = |player| [1, 2, 3, 4, 9].contains(&player);
    let mixed =
        second.iter().filter(|it| it.red.is_some_and(|red| is_winner(red) != is_winner(it.blue)));
    assert_eq!((mixed.count(), is_winner(second[4].blue)), (1, false));
}

#[test]
fn two_games_swap_the_colours_and_a_bye_is_worth_both() {
    let mut evening = Evening::new(json!({"system": "swiss", "rounds": 2, "games": 2}), 3);
    let boards = evening.pair().unwrap();
    assert_eq!(Vec::from_iter(boards[0].games.iter().map(|it| it.room.is_some())), [true, false]);
    evening.rule(1, 1, 1, Some(Score::Draw)).unwrap();
    assert_eq!(evening.pair(), Err(Refusal::RoundOpen));
    assert!(evening.summary(&token(1)).you.unwrap().room.is_some());
    evening.rule(1, 1, 2, Some(Score::BlueWon)).unwrap();
    assert_eq!(evening.table(), "1. P3 2, 2. P2 1½, 3. P1 ½");
}
