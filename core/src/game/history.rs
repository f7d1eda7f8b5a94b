use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::stored::StoredGame;
use super::{Ending, Outcome};
use crate::rules::{Flips, IllegalMove, Move, Position, Rules, Side};

/// Under the Traditional rules, this many plies in a row without a flip draw the game.
const QUIET_PLIES_TO_DRAW: usize = 100;

/// A start, the legal moves played from it, and the outcome once there is one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredGame", try_from = "StoredGame")]
pub struct Game {
    moves: Vec<Move>,
    /// The start, and then the position after each move.
    positions: Vec<Position>,
    occurrences: HashMap<Position, usize>,
    /// An ending that the board does not show: resignation, agreement, time or a tournament's rule.
    pub(super) declared: Option<Outcome>,
}

fn endless(repetitions: usize, quiet_plies: usize) -> Option<Ending> {
    match (repetitions, quiet_plies) {
        (3.., _) => Some(Ending::Repetition),
        (_, QUIET_PLIES_TO_DRAW) => Some(Ending::NoFlips),
        _ => None,
    }
}

impl Game {
    /// A game from the usual start.
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::start(rules))
    }

    /// A game from any position.
    pub fn from_position(start: Position) -> Self {
        let occurrences = HashMap::from([(start, 1)]);
        Self { moves: Vec::new(), positions: vec![start], occurrences, declared: None }
    }

    /// The rule set in force.
    pub fn rules(&self) -> Rules {
        self.start().rules()
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.positions[0]
    }

    /// The position now.
    pub fn position(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The start, and then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// How often the position now has occurred, this time included.
    pub fn repetitions(&self) -> usize {
        self.occurrences[&self.position()]
    }

    /// The number that the move at index `ply` has in a move list. A number covers a move by
    /// Blue and the reply.
    pub fn move_number(&self, ply: usize) -> usize {
        (ply + self.start().turn().index()) / 2 + 1
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome_on_board().or(self.declared)
    }

    /// `1-0`, `0-1`, `1/2-1/2`, or `*` while the game goes on.
    pub fn result(&self) -> &'static str {
        self.outcome().map_or("*", Outcome::score)
    }

    /// Plays `mv`, and tells what it turned over.
    ///
    /// # Errors
    /// With the reason, if the move is illegal. The game is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<Flips, IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        let before = self.position();
        let after = before.play(mv)?;
        self.moves.push(mv);
        self.positions.push(after);
        *self.occurrences.entry(after).or_default() += 1;
        Ok(before.flips(mv))
    }

    /// Takes back the last move, and with it any ending. Does nothing before the first move.
    pub fn undo(&mut self) -> Option<Move> {
        let (undone, times) = (self.position(), self.repetitions());
        let mv = self.moves.pop()?;
        self.positions.pop();
        self.declared = None;
        if times == 1 {
            self.occurrences.remove(&undone);
        } else {
            self.occurrences.insert(undone, times - 1);
        }
        Some(mv)
    }

    /// The game as it stood after so many `plies`, without a resignation or the like.
    #[cfg(feature = "screens")]
    pub(crate) fn up_to(&self, plies: usize) -> Self {
        let mut game = Self { declared: None, ..self.clone() };
        while game.moves.len() > plies {
            game.undo();
        }
        game
    }

    /// `side` gives up. Does nothing once the game is over.
    pub fn resign(&mut self, side: Side) {
        self.declare(Outcome::win(!side, Ending::Resignation));
    }

    /// `side` has run out of time. Does nothing once the game is over.
    pub fn time_out(&mut self, side: Side) {
        self.declare(Outcome::win(!side, Ending::Timeout));
    }

    /// The players agree to a draw. Does nothing once the game is over.
    pub fn agree_draw(&mut self) {
        self.declare(Outcome::draw(Ending::Agreement));
    }

    /// Draws the game if one of the Traditional rules would, whichever rules it is played by.
    pub(crate) fn draw_if_endless(&mut self) {
        if let Some(ending) = endless(self.repetitions(), self.quiet_plies()) {
            self.declare(Outcome::draw(ending));
        }
    }

    fn declare(&mut self, outcome: Outcome) {
        if self.outcome().is_none() {
            self.declared = Some(outcome);
        }
    }

    fn outcome_on_board(&self) -> Option<Outcome> {
        let position = self.position();
        if position.is_lost() {
            let ending =
                if position.ours().is_empty() { Ending::NoPieces } else { Ending::NoMoves };
            Some(Outcome::win(!position.turn(), ending))
        } else {
            self.house_draw(|| (self.repetitions(), self.quiet_plies())).map(Outcome::draw)
        }
    }

    /// The rule that draws a position, given how often it has stood and the plies without a flip.
    /// The Standard rules have none, so they are spared the counting.
    fn house_draw(&self, count: impl FnOnce() -> (usize, usize)) -> Option<Ending> {
        let (repetitions, quiet_plies) = (self.rules() == Rules::Traditional).then(count)?;
        endless(repetitions, quiet_plies)
    }

    /// Whether a house rule would draw the game after the legal move `mv`.
    pub(crate) fn is_drawn_by(&self, mv: Move) -> bool {
        let position = self.position();
        let count = || {
            let earlier = self.occurrences.get(&position.after(mv)).copied().unwrap_or(0);
            let is_quiet = position.flips(mv).all().is_empty();
            (earlier + 1, if is_quiet { self.quiet_plies() + 1 } else { 0 })
        };
        self.house_draw(count).is_some()
    }

    /// For how many plies no house rule can draw the game, if no position comes twice in them.
    pub(crate) fn plies_safe_from_draw(&self) -> usize {
        match self.rules() {
            Rules::Standard => usize::MAX,
            Rules::Traditional if self.occurrences.len() < self.positions.len() => 1,
            Rules::Traditional => QUIET_PLIES_TO_DRAW - self.quiet_plies(),
        }
    }

    /// The plies since the last flip, up to the number that draws. Every flip changes the piece
    /// counts, so a stretch with one count had none.
    pub(crate) fn quiet_plies(&self) -> usize {
        let blue_count = |position: &Position| position.pieces(Side::Blue).len();
        let now = blue_count(&self.position());
        let stretch = self.positions.iter().rev().take_while(|&past| blue_count(past) == now);
        stretch.skip(1).take(QUIET_PLIES_TO_DRAW).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_house_rules_limit_how_long_a_game_is_safe_from_a_draw() {
        let safe_plies = |rules, moves: &str| {
            let mut game = Game::new(rules);
            for mv in moves.split_whitespace() {
                game.play(mv.parse().unwrap()).unwrap();
            }
            game.plies_safe_from_draw()
        };
        assert_eq!(safe_plies(Rules::Standard, "a1b2 a5b4 b2a1 b4a5"), usize::MAX);
        assert_eq!(safe_plies(Rules::Traditional, ""), 100);
        assert_eq!(safe_plies(Rules::Traditional, "a1b2 e5d4 b2a1"), 97);
        assert_eq!(safe_plies(Rules::Traditional, "a1b2 e5d4 b2a1 d4e5"), 1);
    }
}
