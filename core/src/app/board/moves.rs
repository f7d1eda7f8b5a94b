//! The move list, and looking back at an earlier move while the game goes on.

use std::ops::Range;

use super::state::PlayBoard;
use crate::app::page::{Part, Widget, on};
use crate::app::seam::{Block, MoveEntry, Tone};
use crate::game::Game;
use crate::rules::{Move, Position, Side};

/// A move list holds no more plies, so that a screen costs the same however long the game is.
const LISTED_PLIES: usize = 60;

impl PlayBoard {
    /// How many moves of `game` the board has seen.
    pub(super) fn plies_shown(&self, game: &Game) -> usize {
        self.earlier.unwrap_or(usize::MAX).min(game.moves().len())
    }

    /// The position of `game` that the player looks back at, if they do.
    pub(crate) fn earlier_position(&self, game: &Game) -> Option<Position> {
        game.positions().get(self.earlier?).copied()
    }

    /// The moves of `game`. A press replays one on this board, which `board` finds in the page.
    pub(crate) fn move_list<P: 'static>(
        &self,
        game: &Game,
        board: fn(&mut P) -> &mut Self,
    ) -> Part<P> {
        Part::moves(move_entries(game, self.plies_shown(game)).map(|(ply, entry)| {
            let (before, mv) = (game.positions()[ply], game.moves()[ply]);
            let earlier = Some(ply + 1).filter(|&plies| plies < game.moves().len());
            let replay = on(&format!("move-{ply}"), move |page, cx| {
                let board = board(page);
                board.show_move(&before, mv, &mut cx.feedback);
                board.earlier = earlier;
            });
            Widget::pressable(replay, |id| MoveEntry { action: Some(id), ..entry })
        }))
    }
}

/// `mv` as the move at index `ply` of `game`: `3. c3d4`. Red's has a number only if it `leads`.
pub(crate) fn numbered(game: &Game, ply: usize, mv: Move, leads: bool) -> String {
    let number = game.move_number(ply);
    match Side::BOTH[(ply + game.start().turn().index()) % 2] {
        Side::Blue => format!("{number}. {mv}"),
        Side::Red if leads => format!("{number}… {mv}"),
        Side::Red => mv.to_string(),
    }
}

/// The moves round the position after `played` plies, each with its index.
pub(crate) fn move_entries(game: &Game, played: usize) -> impl Iterator<Item = (usize, MoveEntry)> {
    listed(game.moves().len(), played).map(move |ply| {
        let (text, current) = (numbered(game, ply, game.moves()[ply], ply == 0), ply + 1 == played);
        (
            ply,
            MoveEntry {
                text,
                tone: if current { Tone::Plain } else { Tone::Quiet },
                current,
                action: None,
            },
        )
    })
}

fn listed(plies: usize, played: usize) -> Range<usize> {
    let end = (played + LISTED_PLIES / 2).max(LISTED_PLIES).min(plies);
    end.saturating_sub(LISTED_PLIES)..end
}

/// The move list of a game being played.
pub(crate) fn recent_moves(game: &Game) -> Block {
    Block::Moves { moves: move_entries(game, game.moves().len()).map(|(_, it)| it).collect() }
}
