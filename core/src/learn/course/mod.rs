//! "Beat the Dragon": Blue's win under the Standard rules, as drills from the end to the start.
//!
//! `games.txt` has a game for each defence that level 12 tries against Blue's proof. Each of its
//! lines is a drill: the chapter, and the moves.

#[cfg(test)]
mod claims;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::puzzle::{Puzzle, Solution};
use crate::game::Game;
use crate::rules::symmetry::Symmetry;
use crate::rules::{Move, Rules, SortFew};

/// In the order of learning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Chapter {
    Finish,
    Net,
    Traps,
    Calm,
    Storm,
    Opening,
}

impl Chapter {
    pub(crate) const ALL: [Self; 6] =
        [Self::Finish, Self::Net, Self::Traps, Self::Calm, Self::Storm, Self::Opening];

    /// As a message's selector, in ids, and in `games.txt`.
    pub(crate) const fn key(self) -> &'static str {
        match self {
            Self::Finish => "finish",
            Self::Net => "net",
            Self::Traps => "traps",
            Self::Calm => "calm",
            Self::Storm => "storm",
            Self::Opening => "opening",
        }
    }

    pub(crate) fn drills(self) -> impl Iterator<Item = &'static Drill> + Clone {
        Drill::all().iter().filter(move |drill| drill.chapter == self)
    }
}

/// A stretch of one game, in which the player has Blue.
#[derive(Debug)]
pub(crate) struct Drill {
    /// The game's letter and the number of the first move, as in `a38`. Progress is stored by it.
    pub(crate) id: String,
    pub(crate) chapter: Chapter,
    before: Vec<Move>,
    /// Blue's move comes first.
    moves: Vec<Move>,
}

impl Drill {
    /// In the order of learning: by chapter, and within it each game from its end.
    pub(crate) fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Drill>> = LazyLock::new(|| {
            let games = ('a'..).zip(include_str!("games.txt").split("\n\n"));
            let mut drills = Vec::from_iter(games.flat_map(|(letter, game)| read(letter, game)));
            drills.sort_few(|drill| drill.chapter);
            drills
        });
        &ALL
    }

    pub(crate) fn with_id(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|drill| drill.id == id)
    }

    /// Which of the games it is from, counted from 1.
    pub(crate) fn game_number(&self) -> u8 {
        self.id.as_bytes()[0] - b'a' + 1
    }

    /// The numbers of Blue's first and last move.
    pub(crate) fn span(&self) -> [usize; 2] {
        [self.before.len(), self.before.len() + self.moves.len() - 1].map(|ply| ply / 2 + 1)
    }

    /// The game up to it. The Dragon plays each defence on either wing.
    pub(crate) fn game(&self, is_mirrored: bool) -> Game {
        let mut game = Game::new(Rules::Standard);
        for mv in image(&self.before, is_mirrored) {
            game.play(mv).expect("a test plays every drill");
        }
        game
    }

    /// At the end of a game every fastest win is right, and before that only the course's move.
    pub(crate) fn puzzle(&self, is_mirrored: bool) -> Puzzle {
        let (position, moves) =
            (self.game(is_mirrored).position(), image(&self.moves, is_mirrored));
        let solution = match self.chapter {
            Chapter::Finish => Solution::of_win(&position, moves.len().div_ceil(2) as u8),
            _ => Some(Solution::line(moves[0], &moves[1..])),
        };
        solution.and_then(|it| it.puzzle(position)).expect("a test plays every drill")
    }
}

fn image(moves: &[Move], is_mirrored: bool) -> Vec<Move> {
    moves.iter().map(|&mv| Symmetry::ALL[usize::from(is_mirrored)].mv(mv)).collect()
}

/// The drills of one game, last first.
fn read(letter: char, game: &str) -> Vec<Drill> {
    let (mut drills, mut played) = (Vec::new(), Vec::new());
    for line in game.lines() {
        let mut words = line.split_whitespace();
        let chapter =
            words.next().and_then(|key| Chapter::ALL.into_iter().find(|it| it.key() == key));
        let moves: Option<Vec<Move>> = words.map(|word| word.parse().ok()).collect();
        let (chapter, moves) = chapter.zip(moves).expect("a test reads every drill");
        let (id, before) = (format!("{letter}{}", played.len() / 2 + 1), played.clone());
        played.extend(&moves);
        drills.insert(0, Drill { id, chapter, before, moves });
    }
    drills
}
