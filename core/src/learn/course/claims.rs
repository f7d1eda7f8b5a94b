//! What `course.ftl` says of each chapter, against the drills and the proof.

use std::collections::{HashMap, HashSet};

use super::{Chapter, Drill, image};
use crate::engine::{Level, Limits, Player, Stop, choose_move};
use crate::game::Game;
use crate::learn::{Solved, explore};
use crate::rules::{Move, Position, Rules, Side};

#[derive(Clone, Copy)]
struct Ply(Position, Move);

impl Ply {
    fn after(self) -> Position {
        self.0.after(self.1)
    }

    fn captures(self) -> bool {
        !self.0.flips(self.1).all().is_empty()
    }

    fn is_compelled(self) -> bool {
        !self.0.compulsory_points().is_empty()
    }

    fn blue_pieces(self) -> usize {
        self.after().pieces(Side::Blue).len()
    }
}

fn plies_of(drill: &Drill, is_mirrored: bool) -> Vec<Ply> {
    let mut position = drill.game(is_mirrored).position();
    let ply = |mv| {
        let before = position;
        position = position.play(mv).unwrap();
        Ply(before, mv)
    };
    image(&drill.moves, is_mirrored).into_iter().map(ply).collect()
}

fn plies(chapter: Chapter) -> Vec<Ply> {
    chapter.drills().flat_map(|drill| plies_of(drill, false)).collect()
}

fn plies_by(side: Side, chapter: Chapter) -> Vec<Ply> {
    plies(chapter).into_iter().filter(|ply| ply.0.turn() == side).collect()
}

fn most_red_moves(chapter: Chapter) -> Option<usize> {
    plies_by(Side::Red, chapter).iter().map(|ply| ply.0.legal_move_count()).max()
}

fn holds_for_most(plies: &[Ply], holds: impl Fn(Ply) -> bool) -> bool {
    2 * plies.iter().filter(|&&ply| holds(ply)).count() > plies.len()
}

/// Each position of the drills on either wing, and the moves that are played there.
fn taught() -> HashMap<Position, Vec<Move>> {
    let mut taught: HashMap<_, Vec<_>> = HashMap::new();
    for Ply(position, mv) in
        Drill::all().iter().flat_map(|it| [false, true].map(|wing| plies_of(it, wing))).flatten()
    {
        taught.entry(position).or_default().push(mv);
    }
    taught
}

#[test]
fn every_move_of_blue_is_proven_to_win_and_none_of_red_is_shown_to_hold_longer() {
    let plies_to_win = |position: Position| {
        let (game, dragon) = (Game::from_position(position), Player::new(Level::TOP, 0));
        let report = dragon.think(&game, Limits::NONE.nodes(1).book(), &Stop::default(), |_| {});
        report.and_then(|report| report.score.plies_to_win()).expect("a proven win")
    };
    for drill in Drill::all() {
        for &Ply(position, mv) in plies_of(drill, false).iter().step_by(2) {
            let (left, after) = (plies_to_win(position), position.after(mv));
            let longest = after.legal_moves().iter().map(|&it| plies_to_win(after.after(it))).max();
            assert!(longest.unwrap_or(0) < left, "{}: {mv}", drill.id);
        }
        let is_near_start = |ply: usize| drill.before.len() + ply < 4;
        for (ply, &red) in plies_of(drill, false).iter().enumerate().skip(1).step_by(2) {
            let longest = red.0.legal_moves().iter().map(|&it| plies_to_win(red.0.after(it))).max();
            assert!(
                is_near_start(ply) || longest == Some(plies_to_win(red.after())),
                "{}",
                drill.id
            );
        }
    }
}

#[test]
fn the_drills_have_ids_of_their_own_and_agree_on_every_move_of_blue() {
    let ids: HashSet<_> = Drill::all().iter().map(|drill| &drill.id).collect();
    assert_eq!(ids.len(), Drill::all().len());
    let taught = taught();
    for (drill, is_mirrored) in Drill::all().iter().flat_map(|it| [(it, false), (it, true)]) {
        let puzzle = drill.puzzle(is_mirrored);
        assert_eq!(puzzle.moves(), drill.moves.len().div_ceil(2), "{}", drill.id);
        assert!(puzzle.solutions().contains(&image(&drill.moves, is_mirrored)[0]), "{}", drill.id);
    }
    for (position, moves) in taught.iter().filter(|(position, _)| position.turn() == Side::Blue) {
        assert!(moves.iter().all(|&mv| mv == moves[0]), "{position}");
    }
}

#[test]
fn one_who_knows_only_the_drills_beats_the_dragon_in_each_of_its_games() {
    let (taught, mut endings) = (taught(), HashSet::new());
    for seed in 0..200 {
        let mut game = Game::new(Rules::Standard);
        while game.outcome().is_none() {
            let mv = match game.position().turn() {
                Side::Blue => taught.get(&game.position()).map(|moves| moves[0]),
                Side::Red => choose_move(&game, Level::TOP, seed, &Stop::default()),
            };
            game.play(mv.unwrap_or_else(|| panic!("no drill has {:?}", game.moves()))).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner, Some(Side::Blue));
        endings.insert(game.moves().to_vec());
    }
    assert_eq!(endings.len(), 2 * 6, "six games, each on either wing");
}

#[test]
fn the_finish() {
    assert_eq!(most_red_moves(Chapter::Finish), Some(4));
    let last = Chapter::Finish.drills().map(|drill| *plies_of(drill, false).last().unwrap());
    let squeezes = |Ply(position, mv): &Ply| !position.flips(*mv).squeezed.is_empty();
    assert_eq!((last.clone().filter(squeezes).count(), last.count()), (5, 6));
}

#[test]
fn the_net() {
    assert!(plies(Chapter::Net).iter().all(|ply| ply.blue_pieces() >= 10));
    assert!(holds_for_most(&plies_by(Side::Blue, Chapter::Net), |ply| !ply.captures()));
    assert_eq!(most_red_moves(Chapter::Net), Some(7));
}

#[test]
fn the_traps() {
    for drill in Chapter::Traps.drills() {
        let plies = plies_of(drill, false);
        let is_trap = |at: usize| {
            let mut next_two = plies[at + 2..].iter().step_by(2).take(2);
            !plies[at].captures()
                && plies[at + 1].is_compelled()
                && next_two.any(|it| it.captures())
        };
        assert!((0..plies.len()).step_by(2).any(is_trap), "{}", drill.id);
    }
}

#[test]
fn the_calm() {
    assert!(plies(Chapter::Calm).iter().all(|ply| ply.blue_pieces() > 8));
    assert!(
        plies_by(Side::Red, Chapter::Calm).iter().all(|it| !it.is_compelled() && !it.captures())
    );
}

#[test]
fn the_storm() {
    assert!(holds_for_most(&plies(Chapter::Storm), Ply::captures));
    assert!(holds_for_most(&plies_by(Side::Red, Chapter::Storm), Ply::is_compelled));
    assert_eq!(plies(Chapter::Storm).iter().map(|ply| ply.blue_pieces()).min(), Some(4));
    for game in 1..=6 {
        let last = Chapter::Storm.drills().find(|drill| drill.game_number() == game).unwrap();
        assert!(plies_of(last, false).last().unwrap().blue_pieces() > 8, "{}", last.id);
    }
}

#[test]
fn the_first_moves() {
    let best = explore(&Position::start(Rules::Standard)).unwrap()[0];
    assert_eq!(best, ("c2c3".parse().unwrap(), Solved::Win(2 * 40 - 1)));
    for drill in Chapter::Opening.drills() {
        let [first, Ply(_, reply), second, ..] = plies_of(drill, false)[..] else { panic!() };
        let is_far_wing = (second.1.to.file() < 2) == (reply.to.file() > 2);
        assert_eq!(first.1, best.0);
        assert!(second.is_compelled() || second.1.from.to_string() == "c1" && is_far_wing);
    }
}
