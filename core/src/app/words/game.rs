//! Moves and results in words.

use super::language::Language;
use super::names::side_key;
use crate::app::model::Players;
use crate::app::seam::{Block, StatusLine, Tone};
use crate::game::{Ending, Game, Outcome};
use crate::rules::{IllegalMove, Move, MoveList, Position};

impl Language {
    pub(crate) fn spoken_move(self, before: &Position, mv: Move) -> String {
        let (side, flips) = (side_key(before.turn()), before.flips(mv));
        let (from, to) = (mv.from.to_string(), mv.to.to_string());
        let mut sentences = vec![t!(self, "spoken-move", side = side, from = from, to = to)];
        if !flips.carried.is_empty() {
            sentences.push(t!(self, "spoken-carry", points = flips.carried.to_string()));
        }
        if !flips.squeezed.is_empty() {
            sentences.push(t!(self, "spoken-squeeze", points = flips.squeezed.to_string()));
        }
        sentences.join(" ")
    }

    /// The capture that the last move of `game` made, if it made one.
    pub(crate) fn capture(self, game: &Game) -> Option<String> {
        let (mv, before) = (*game.moves().last()?, game.positions().iter().nth_back(1)?);
        let (flips, side) = (before.flips(mv), side_key(before.turn()));
        let count = flips.all().len();
        Some(match (flips.pairs(), flips.squeezed.is_empty()) {
            (0, true) => return None,
            (0, false) => t!(self, "capture-squeeze", side = side, count = count),
            (pairs, true) => t!(self, "capture-carry", side = side, pairs = pairs, count = count),
            (_, false) => t!(self, "capture-both", side = side, count = count),
        })
    }

    /// `status`, after words for the last move's capture.
    pub(crate) fn after_capture(self, game: &Game, status: StatusLine) -> StatusLine {
        let Some(capture) = self.capture(game) else { return status };
        let tone = if status.tone == Tone::Quiet { Tone::Plain } else { status.tone };
        StatusLine::new(format!("{capture} {}", status.text), tone)
    }

    /// The capture that has ended `game`, for which its result leaves no room in the status line.
    pub(crate) fn last_capture(self, game: &Game) -> Option<Block> {
        self.capture(game).filter(|_| game.position().is_lost()).map(Block::caption)
    }

    /// What mở demands of the side to move, if anything, said to that player.
    pub(crate) fn compulsion(self, position: &Position) -> Option<String> {
        match position.open_point() {
            Some(open) => Some(t!(self, "must-enter", point = open.to_string())),
            None if position.compulsory_points().is_empty() => None,
            None => Some(t!(self, "must-carry")),
        }
    }

    pub(crate) fn illegal(self, reason: &IllegalMove) -> String {
        let list = |moves: &MoveList| Vec::from_iter(moves.iter().map(Move::to_string)).join(", ");
        match reason {
            IllegalMove::GameOver => t!(self, "illegal-game-over"),
            IllegalMove::NoPiece(at, _) => t!(self, "illegal-no-piece", point = at.to_string()),
            IllegalMove::NotJoined(_) => t!(self, "refused-not-joined"),
            IllegalMove::Occupied(_) => t!(self, "refused-occupied"),
            IllegalMove::MustCarry(moves) => t!(self, "illegal-must-carry", moves = list(moves)),
            IllegalMove::MustEnter(_, moves) => t!(self, "illegal-must-enter", moves = list(moves)),
        }
    }

    /// As [`Language::illegal`], beside a board that marks the pieces which may move.
    pub(crate) fn illegal_on_board(self, reason: &IllegalMove) -> String {
        match reason {
            IllegalMove::NoPiece(_, side) => t!(self, "refused-not-yours", side = side_key(*side)),
            IllegalMove::MustCarry(_) => t!(self, "refused-carry"),
            IllegalMove::MustEnter(open, _) => t!(self, "refused-open", point = open.to_string()),
            _ => self.illegal(reason),
        }
    }

    /// Who won, and how.
    pub(crate) fn result(self, outcome: Outcome, players: &Players) -> StatusLine {
        let (result, tone) = match (outcome.winner, players.own()) {
            (None, _) => (t!(self, "drawn"), Tone::Plain),
            (Some(winner), None) => {
                (t!(self, "name-wins", name = self.player(players, winner)), Tone::Good)
            }
            (winner, own) if winner == own => (t!(self, "you-win"), Tone::Good),
            _ => return StatusLine::new(self.loss(outcome.ending), Tone::Bad),
        };
        StatusLine::new(format!("{result} {}", self.ending(outcome, players)), tone)
    }

    fn loss(self, ending: Ending) -> String {
        let how = match ending {
            Ending::NoMoves => "no-moves",
            Ending::Resignation => "resignation",
            Ending::Timeout => "timeout",
            _ => "no-pieces",
        };
        t!(self, "you-lose", how = how)
    }

    /// How the game ended, in words that suit any reader.
    pub(crate) fn ending(self, outcome: Outcome, players: &Players) -> String {
        let name = |side| match players {
            Players::Computer(it) if it.side == side => self.animal(it.level),
            Players::Computer(_) => self.side(side),
            _ => self.player(players, side),
        };
        let loser = outcome.winner.map(|winner| name(!winner)).unwrap_or_default();
        match outcome.ending {
            Ending::NoPieces => t!(self, "ending-no-pieces", loser = loser),
            Ending::NoMoves => t!(self, "ending-no-moves", loser = loser),
            Ending::Resignation => t!(self, "ending-resignation", loser = loser),
            Ending::Timeout => t!(self, "ending-timeout", loser = loser),
            Ending::Agreement => t!(self, "ending-agreement"),
            Ending::Repetition => t!(self, "ending-repetition"),
            Ending::NoFlips => t!(self, "ending-no-flips"),
        }
    }
}

impl StatusLine {
    pub(crate) fn new(text: String, tone: Tone) -> Self {
        Self { text, tone }
    }
}
