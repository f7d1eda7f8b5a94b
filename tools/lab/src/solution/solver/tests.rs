use std::fs::{self, File};
use std::io::Write;

use coganh_core::rules::Rules::Standard;
use coganh_core::rules::{Point, Points, Position, Rules};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::journal::{INDEX, PAGES};
use super::moves::Moves;
use super::plane::{Planes, Scratch};
use super::*;
use crate::solution::layout::{COLOURINGS, after_traps, mirror_images, neighbours};
use crate::solution::{Table, Value, census};

const DENSE: Options = Options { portable: false, sparse_below: 0, passes: None };

/// The start's occupancy, and those in which its pieces have moved among a few points.
fn small_game(rules: Rules) -> Layout {
    let free: Points =
        "a2 a3 b2 b3 c2 c3 b4".split(' ').map(|p| p.parse::<Point>().unwrap()).collect();
    let fixed = !Position::start(Standard).empty() - free;
    let sets = (0..=free.bits()).map(Points::from_bits).filter(|&set| (set - free).is_empty());
    Layout::of(rules, sets.map(|set| set | fixed).filter(|set| set.len() == Position::PIECES))
}

fn positions(layout: &Layout) -> impl Iterator<Item = Position> {
    let colourings = |kept| (0..=u16::MAX).map(move |bits| (kept, bits));
    let all = layout.occupancies().iter().copied().flat_map(colourings);
    all.map(|(kept, bits)| kept.position(layout.rules(), bits))
}

/// Where the moves lead that stay within `layout`.
fn children(position: Position, layout: &Layout) -> Vec<Position> {
    let moves = position.legal_moves();
    let all = moves.iter().map(|&mv| position.after(mv));
    all.filter(|child| layout.entry(child).is_some()).collect()
}

/// Minimax on the core's rules, one ply deeper each round, until nothing changes. Unlike the solver,
/// it gives a position with an open point a value of its own.
fn plain_search(layout: &Layout) -> Vec<Value> {
    let (mut nodes, mut graph): (Vec<_>, Vec<Vec<_>>) = (positions(layout).collect(), Vec::new());
    while let Some(&position) = nodes.get(graph.len()) {
        let number = |child: Position| match child.open_point() {
            None => layout.entry(&child).unwrap(),
            Some(_) => {
                nodes.push(child);
                nodes.len() - 1
            }
        };
        graph.push(children(position, layout).into_iter().map(number).collect());
    }
    let mut values = vec![Value::Draw; graph.len()];
    loop {
        let best = |children: &Vec<usize>| Value::best(children.iter().map(|&it| values[it]));
        let deeper: Vec<_> = graph.iter().map(best).collect();
        if deeper == values {
            return values[..layout.occupancies().len() * COLOURINGS].to_vec();
        }
        values = deeper;
    }
}

fn solved(dir: &Path, rules: Rules, options: &Options) -> Vec<Value> {
    solve(dir, &small_game(rules), options).unwrap();
    let table = Table::open(dir, small_game(rules)).unwrap();
    table.probe_all(&positions(table.layout()).collect::<Vec<_>>()).unwrap()
}

#[test]
fn every_method_agrees_with_plain_search_on_a_small_game() {
    for rules in Rules::BOTH {
        let expected = plain_search(&small_game(rules));
        let longest = expected.iter().filter_map(|value| value.plies()).max();
        assert!(expected.contains(&Value::Draw) && longest > Some(10), "too easy: {longest:?}");
        let sparse = Options { sparse_below: u64::MAX, ..DENSE };
        for options in [DENSE, Options { portable: true, ..DENSE }, sparse] {
            let dir = tempfile::tempdir().unwrap();
            assert!(solved(dir.path(), rules, &options) == expected, "{rules}");
        }
    }
}

/// Whether `position` meets the goal of `pass`, by the core's rules.
fn meets_goal(position: Position, pass: &Pass, layout: &Layout) -> bool {
    let is_good = |planes: &[plane::Plane], position: Position| {
        let entry = layout.entry(&position).unwrap();
        plane::contains(&planes[entry / COLOURINGS], entry as u16) == (pass.goal == Goal::Wins)
    };
    let is_good_move = |child: Position| {
        let holds = || children(child, layout).into_iter().all(|next| is_good(pass.own, next));
        is_good(pass.other, child) || child.open_point().is_some() && holds()
    };
    children(position, layout).into_iter().any(is_good_move) == (pass.goal == Goal::Wins)
}

/// Random planes show a wrong bit that real ones, which are much alike, would hide.
#[test]
fn a_pass_follows_the_rules_in_any_occupancy() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let crowded = Points::from_bits(0b00000_01111_01111_01111_01111);
    let scattered = (0..15).map(|_| {
        (Points::ALL.into_iter().sample(&mut random, Position::PIECES)).into_iter().collect()
    });
    let occupancies: Vec<Points> = scattered.chain([crowded]).collect();
    for (occupied, rules) in
        occupancies.into_iter().flat_map(|it| Rules::BOTH.map(|rules| (it, rules)))
    {
        let near = neighbours(occupied).chain(after_traps(occupied));
        let layout = Layout::of(rules, near.chain([occupied]));
        let kept = Layout::of(rules, [occupied]).occupancies()[0];
        let number = layout.occupancies().binary_search(&kept).unwrap();
        let moves: Vec<_> = layout.occupancies().iter().map(|&it| Moves::of(it, &layout)).collect();
        for goal in [Goal::Wins, Goal::Losses] {
            let [own, other] = [(); 2].map(|()| {
                let mut planes = Planes::empty(moves.len()).unwrap();
                for byte in planes.all_mut().as_flattened_mut().as_flattened_mut() {
                    let [a, b, c, _] = random.next_u32().to_le_bytes();
                    *byte = if goal == Goal::Wins { a & b & c } else { a | b | c };
                }
                planes
            });
            let pass = Pass { goal, moves: &moves, own: own.all(), other: other.all() };
            let decided = |&bits: &u16| meets_goal(kept.position(rules, bits), &pass, &layout);
            let expected: Vec<_> = (0..=u16::MAX).filter(decided).collect();
            for kernels in Kernels::available() {
                let Scratch(found) = &mut { Scratch::EMPTY };
                (kernels.decide)(&pass, number, found);
                let mut list = (0..=u16::MAX).collect();
                (kernels.decide_among)(&pass, number, &mut list);
                let case = format!("{}, {rules}, in {occupied}", kernels.name);
                assert!(plane::members(found) == expected, "dense: {case}");
                assert!(list == expected, "sparse: {case}");
            }
        }
    }
}

#[test]
fn all_kernels_pack_and_paint_alike() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for share in [0.0, 0.001, 0.1, 0.6, 1.0] {
        let (mut plane, mut expected) = (Scratch::EMPTY.0, Vec::new());
        let members = (0..=u16::MAX).filter(|_| random.random_bool(share));
        members.for_each(|colouring| plane::insert(&mut plane, colouring));
        (Kernels::PORTABLE.pack)(&plane, &mut expected);
        for kernels in Kernels::available() {
            let (mut packed, mut unpacked) = (Vec::new(), [[1; 64]; plane::BLOCKS]);
            (kernels.pack)(&plane, &mut packed);
            let mut rest = packed.as_slice();
            (kernels.unpack)(&mut rest, &mut unpacked);
            assert!(packed == expected && rest.is_empty() && unpacked == plane, "{}", kernels.name);

            let mut painted = vec![[3; 64]; COLOURINGS / 64];
            (kernels.paint)(&plane, 200, &mut painted);
            let bytes = (0..=u16::MAX).map(|at| if plane::contains(&plane, at) { 200 } else { 3 });
            assert!(bytes.eq(painted.into_iter().flatten()), "{}", kernels.name);
        }
    }
}

#[test]
fn a_subset_holds_the_positions_with_the_wanted_values() {
    let dir = tempfile::tempdir().unwrap();
    let values = solved(dir.path(), Standard, &DENSE);
    let table = Table::open(dir.path(), small_game(Standard)).unwrap();
    let subset = table.subset(|value| value > Value::Draw).unwrap();
    let held = positions(table.layout()).map(|position| subset.contains(&position));
    assert!(held.eq(values.into_iter().map(|value| value > Value::Draw)));
}

#[test]
fn the_census_counts_each_mirror_image() {
    let dir = tempfile::tempdir().unwrap();
    let (values, layout) = (solved(dir.path(), Standard, &DENSE), small_game(Standard));
    let drawn = positions(&layout).zip(values).filter(|&(_, value)| value == Value::Draw);
    let drawn: u64 = drawn.map(|(position, _)| mirror_images(!position.empty())).sum();
    let counts = census::count(&Table::open(dir.path(), small_game(Standard)).unwrap()).unwrap();
    assert_eq!(counts[&Value::Draw], drawn);
    assert_eq!(mirror_images(!Position::start(Standard).empty()), 2);
}

#[test]
fn a_killed_run_resumes_to_the_same_table() {
    let [whole, killed] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    solve(killed.path(), &small_game(Standard), &Options { passes: Some(4), ..DENSE }).unwrap();
    assert!(Table::open(killed.path(), small_game(Standard)).is_err());
    for name in [PAGES, INDEX] {
        let mut file = File::options().append(true).open(killed.path().join(name)).unwrap();
        file.write_all(b"half a pass").unwrap();
    }
    assert_eq!(Journal::open(killed.path(), 1).unwrap().passes(), 4);
    assert!(solved(killed.path(), Standard, &DENSE) == solved(whole.path(), Standard, &DENSE));
    assert!(!killed.path().join(PAGES).exists());
}

#[test]
fn a_journal_that_is_in_use_or_cut_short_is_refused() {
    let dir = tempfile::tempdir().unwrap();
    let refusal = || solve(dir.path(), &small_game(Standard), &DENSE).unwrap_err().to_string();
    solve(dir.path(), &small_game(Standard), &Options { passes: Some(2), ..DENSE }).unwrap();
    let in_use = Journal::open(dir.path(), 1).unwrap();
    assert!(refusal().contains("another solver"));
    drop(in_use);
    fs::write(dir.path().join(PAGES), "").unwrap();
    assert!(refusal().contains("damaged"));
}

#[test]
fn distances_beyond_a_byte_are_kept() {
    let (dir, kernels) = (tempfile::tempdir().unwrap(), Kernels::best());
    let layout = Layout::of(Standard, [Points::from_bits(0b00000_00001_11111_11111_11111)]);
    let mut journal = Journal::open(dir.path(), 1).unwrap();
    for plies in 0..300 {
        let (mut found, mut page) = (Scratch::EMPTY.0, vec![0]);
        plane::insert(&mut found, 1000 - plies);
        (kernels.pack)(&found, &mut page);
        let page = journal.append(&page, 1).unwrap();
        journal.finish_pass(vec![page]);
    }
    distances::write(dir.path(), &journal, 1, kernels, &ProgressBar::hidden()).unwrap();
    assert_eq!(fs::metadata(dir.path().join(DISTANCES)).unwrap().len(), COLOURINGS as u64);
    let kept = layout.occupancies()[0];
    let table = Table::open(dir.path(), layout).unwrap();
    for plies in 0..300 {
        assert_eq!(table.probe(&kept.position(Standard, 1000 - plies)), Value::ending_in(plies));
    }
    assert_eq!(table.long_games().next(), Some((kept.position(Standard, 701), Value::Win(299))));
    assert_eq!(table.probe(&kept.position(Standard, 0)), Value::Draw);
}
