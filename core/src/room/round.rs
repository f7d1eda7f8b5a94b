use std::time::Duration;

use super::referee::MOST_PLIES;
use super::{Millis, Opening, Seat};
use crate::game::{Clock, Game};
use crate::rules::{BySide, Move, Side};

/// Each side's first move is free, so that nobody loses time before they are at the board.
pub(super) const FREE_PLIES: usize = 2;

/// One of a room's games, with who plays which side, and the clock.
#[derive(Clone, Debug)]
pub(crate) struct Round {
    pub(crate) game: Game,
    host_side: Side,
    /// As it stood at `wound_at`.
    clock: Option<Clock>,
    wound_at: Millis,
    /// The clock as it stood after each move, to go back to.
    clock_after: Vec<Clock>,
    /// When the last move was made.
    pub(crate) moved_at: Option<Millis>,
}

impl Round {
    /// The game that follows `earlier` others.
    pub(super) fn new(opening: &Opening, earlier: usize) -> Self {
        let host_side = if earlier.is_multiple_of(2) { opening.side } else { !opening.side };
        let controls = Seat::BOTH.map(|seat| opening.clock_of(seat));
        let clock = controls[0].zip(controls[1]).map(|(host, guest)| {
            Clock::with_odds(BySide::from_fn(|side| if side == host_side { host } else { guest }))
        });
        let game = Game::new(opening.rules);
        Self { game, host_side, clock, wound_at: 0, clock_after: Vec::new(), moved_at: None }
    }

    pub(crate) fn side_of(&self, seat: Seat) -> Side {
        if seat == Seat::Host { self.host_side } else { !self.host_side }
    }

    pub(crate) fn seat_of(&self, side: Side) -> Seat {
        if side == self.host_side { Seat::Host } else { Seat::Guest }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    fn turn(&self) -> Side {
        self.game.position().turn()
    }

    pub(crate) fn awaits_a_first_move(&self) -> bool {
        self.game.moves().len() < FREE_PLIES && !self.is_over()
    }

    fn is_ticking(&self) -> bool {
        !self.awaits_a_first_move() && !self.is_over()
    }

    pub(crate) fn clock(&self, now: Millis) -> Option<Clock> {
        let mut clock = self.clock?;
        if self.is_ticking() {
            let spent = now.saturating_sub(self.wound_at).try_into().unwrap_or(0);
            clock.spend(self.turn(), Duration::from_millis(spent));
        }
        Some(clock)
    }

    pub(super) fn deadline(&self) -> Option<Millis> {
        let left = self.clock.filter(|_| self.is_ticking())?.left(self.turn());
        Some(self.wound_at.saturating_add(left.as_millis().try_into().ok()?))
    }

    /// Charges the side to move for its time so far. Call it before the game changes.
    pub(super) fn wind(&mut self, now: Millis) {
        (self.clock, self.wound_at) = (self.clock(now), now);
    }

    pub(super) fn set_clock(&mut self, clock: Clock) {
        self.clock = self.clock.and(Some(clock));
    }

    pub(super) fn play(&mut self, mv: Move) {
        let (mover, was_ticking) = (self.turn(), self.is_ticking());
        if self.game.play(mv).is_ok()
            && was_ticking
            && let Some(clock) = &mut self.clock
        {
            clock.add_increment(mover);
        }
        self.clock_after.extend(self.clock);
        self.moved_at = Some(self.wound_at);
    }

    /// A tournament's game must end.
    pub(super) fn draw_if_endless(&mut self) {
        self.game.draw_if_endless();
        if self.game.moves().len() >= MOST_PLIES {
            self.game.agree_draw();
        }
    }

    pub(super) fn time_out(&mut self) {
        self.game.time_out(self.turn());
    }

    /// How many plies must go for `seat` to make its last move anew, if it has made one.
    pub(super) fn plies_to_take_back(&self, seat: Seat) -> Option<usize> {
        let plies = if self.turn() == self.side_of(seat) { 2 } else { 1 };
        (plies <= self.game.moves().len()).then_some(plies)
    }

    /// The clock as it stood when `seat` came to make its last move, if it has run since.
    pub(super) fn clock_before_last_move(&self, seat: Seat) -> Option<Clock> {
        let plies = self.game.moves().len() - self.plies_to_take_back(seat)?;
        self.clock_after.get(plies.max(FREE_PLIES) - 1).copied()
    }

    pub(super) fn take_back(&mut self, seat: Seat) {
        for _ in 0..self.plies_to_take_back(seat).unwrap_or(0) {
            self.game.undo();
            self.clock_after.pop();
        }
    }
}
