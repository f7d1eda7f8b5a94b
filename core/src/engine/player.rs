//! A level's choice of move.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::analysis::AHEAD;
use super::bias;
use super::blind_spots::{BlindSpots, MissRates};
use super::book::Book;
use super::key::mix;
use super::search::{MultiPv, RootMove, Search};
use super::style::Style;
use super::sure_win::{longest_defence, sure_win};
use super::{Level, Limits, Report, Score, Stop};
use crate::game::Game;
use crate::rules::{Move, Position, Rules};

/// For each of a game's first plies, how many plies a book move may be from the best, so that games
/// differ. A move of the proof goes before it.
pub const OPENING_SLACK: [u16; 4] = [100, 16, 16, 16];

/// The top level saves its nodes for positions that are in doubt.
const NODES_WHEN_DECIDED: u64 = 50_000;

/// The move of `level`, which depends on nothing but the arguments. Pass one `seed` for a whole
/// game. There is none if the game is over, or if the search was stopped.
pub fn choose_move(game: &Game, level: Level, seed: u64, stop: &Stop) -> Option<Move> {
    let player = Player::new(level, seed);
    let report = player.think(game, player.limits(game.rules()), stop, |_| {})?;
    (!stop.is_stopped()).then_some(report.best)
}

/// A level with a seed, for those who set the limits themselves or watch it think.
#[derive(Clone, Copy, Debug)]
pub struct Player {
    level: Level,
    seed: u64,
}

impl Player {
    /// The player behind [`choose_move`].
    pub const fn new(level: Level, seed: u64) -> Self {
        Self { level, seed }
    }

    /// The level that it plays at.
    pub const fn level(&self) -> Level {
        self.level
    }

    /// The limits that the level has in the app.
    pub fn limits(&self, rules: Rules) -> Limits {
        Bot::of(self.level, rules).limits()
    }

    /// Searches for a move, and calls `progress` after each depth. If it is stopped it gives the
    /// best so far, so there is none only if the game is over.
    pub fn think(
        &self,
        game: &Game,
        limits: Limits,
        stop: &Stop,
        progress: impl FnMut(&Report),
    ) -> Option<Report> {
        Bot::of(self.level, game.rules()).think(game, self.seed, limits, stop, progress)
    }
}

/// A player with any style.
#[derive(Clone, Copy)]
pub struct Bot {
    /// How it plays.
    pub style: Style,
}

impl Bot {
    /// The bot of `level` under `rules`.
    pub fn of(level: Level, rules: Rules) -> Self {
        Self { style: Style::of(level, rules) }
    }

    /// The limits that its style sets.
    pub fn limits(&self) -> Limits {
        let limits = Limits::NONE.nodes(self.style.nodes).book();
        if self.style.has_book { limits.when_decided(NODES_WHEN_DECIDED) } else { limits }
    }

    /// As [`Player::think`].
    pub fn think(
        &self,
        game: &Game,
        seed: u64,
        limits: Limits,
        stop: &Stop,
        progress: impl FnMut(&Report),
    ) -> Option<Report> {
        if game.outcome().is_some() {
            return None;
        }
        let seed = mix(mix(seed) ^ game.moves().len() as u64);
        // The seeded order settles every tie.
        let mut moves = game.position().legal_moves().to_vec();
        moves.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        let draw = moves.iter().copied().find(|&mv| self.style.has_book && game.is_drawn_by(mv));
        let report = if self.style.has_book
            && limits.may_use_book
            && let Some((best, score)) = known_move(game, &moves)
        {
            Report { best, score, depth: 1, nodes: 1 }
        } else {
            self.search(game, moves, seed, limits, stop, progress)
        };
        // Neither the book nor the search knows of the past, which can draw a game at once.
        let draw = draw.filter(|_| report.score.expected_permille() < AHEAD);
        Some(draw.map_or(report, |best| Report { best, score: Score::DRAW, ..report }))
    }

    fn search(
        &self,
        game: &Game,
        mut moves: Vec<Move>,
        seed: u64,
        limits: Limits,
        stop: &Stop,
        progress: impl FnMut(&Report),
    ) -> Report {
        let position = game.position();
        let style = self.style.in_position(&position);
        let blind_spots = BlindSpots { miss_rates: style.miss_rates, seed };
        self.keep_considered(&mut moves, &position, blind_spots);
        let mut root_moves: Vec<_> = moves.into_iter().map(RootMove::new).collect();
        let limits = if root_moves.len() == 1 { limits.depth(1) } else { limits };
        let mut search = Search::new(style.eval, game.rules(), blind_spots, limits, stop);
        bias::assign(&mut root_moves, game, &style, seed, &mut search);
        search.run(&position, &mut root_moves, MultiPv::Best, progress)
    }

    /// Keeps the moves that it considers.
    fn keep_considered(&self, moves: &mut Vec<Move>, position: &Position, blind_spots: BlindSpots) {
        if *position == Position::start(position.rules()) && !self.style.has_book {
            // One first move may stand out by more than any noise.
            moves.truncate(moves.len() / 2);
        }
        let is_noticed = |&mv: &Move| {
            self.style.sees_every_win && position.after(mv).is_lost()
                || !blind_spots.misses_squeeze(position, mv)
        };
        if blind_spots.miss_rates != MissRates::NONE && moves.iter().any(is_noticed) {
            moves.retain(is_noticed);
        }
    }
}

/// A sure win, the longest defence to one, or else the first of `moves` that is near enough to the
/// best in the book.
fn known_move(game: &Game, moves: &[Move]) -> Option<(Move, Score)> {
    let (position, rules) = (game.position(), game.rules());
    if let Some(win) = sure_win(&position, moves) {
        return Some(win);
    }
    let book = Book::shipped(rules);
    let slack =
        OPENING_SLACK.get(game.moves().len()).filter(|_| game.start() == Position::start(rules));
    if slack.is_none()
        && let Some(defence) = longest_defence(&position, moves)
    {
        return Some(defence);
    }
    let slack = slack.copied().unwrap_or_default().into();
    let best = *moves.iter().find(|&&mv| book.is_near_best(&position, mv, slack))?;
    Some((best, Score(book.move_value(&position, best)?)))
}
