//! The ways to start a game on this device.

use crate::app::model::{Computer, CurrentGame, Handicap, Match, Opponent, PastGame, Settings};
use crate::app::page::Context;
use crate::app::route::Route;
use crate::engine::Level;
use crate::game::{Clock, Game, TimeControl};
use crate::rules::{Rules, Side};

/// With `near` at the bottom of the board.
pub(super) fn game(game: Game, opponent: Opponent, near: Side, cx: &mut Context) {
    let (id, date) = (cx.dice.id(), cx.platform.today());
    cx.model.games.begin(CurrentGame { id, date, game, opponent, near });
    go_to_the_game(cx);
}

/// What the player chooses for a game against a level.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    /// With none, either.
    side: Option<Side>,
    rules: Rules,
    time_control: Option<TimeControl>,
}

impl Terms {
    pub(super) const AS_IN_THE_COURSE: Self =
        Self { side: Some(Side::Blue), rules: Rules::Standard, time_control: None };

    pub(super) fn chosen(settings: &Settings) -> Self {
        Self { side: settings.side, rules: settings.rules, time_control: settings.own_time_control }
    }

    /// Those of an earlier game.
    pub(super) fn of(computer: Computer, rules: Rules) -> Self {
        let side = (!computer.by_lot).then_some(!computer.side);
        Self { side, rules, time_control: computer.clock.map(|clock| clock.control()) }
    }
}

/// A game that counts in the record.
pub(super) fn against(level: Level, Terms { side, rules, time_control }: Terms, cx: &mut Context) {
    cx.model.change_settings(|it| (it.level, it.rules, it.has_chosen_rules) = (level, rules, true));
    let own = cx.dice.side(side);
    let computer = Computer {
        by_lot: side.is_none(),
        is_unaided: true,
        clock: time_control.map(Clock::new),
        ..Computer::new(level, !own, cx.dice.seed())
    };
    game(Game::new(rules), Opponent::Computer(computer), own, cx);
}

/// A game that does not count: the player takes over `own` in `from`, and `level` the other side.
pub(super) fn practice(level: Level, own: Side, from: Game, cx: &mut Context) {
    let plain = Computer::new(level, !own, cx.dice.seed());
    let computer = Computer { is_practice: true, from_ply: from.moves().len(), ..plain };
    game(from, Opponent::Computer(computer), own, cx);
}

/// Another game like `last`.
pub(super) fn rematch(last: CurrentGame, cx: &mut Context) {
    match last.opponent {
        Opponent::Computer(it) if it.is_practice => {
            practice(it.level, !it.side, last.game.up_to(it.from_ply), cx);
        }
        Opponent::Computer(it) => against(it.level, Terms::of(it, last.game.rules()), cx),
        Opponent::Friend(friends) => {
            // The players swap colours, and keep their seats, hints and handicap.
            let next = Match {
                wins: friends.score(&last.game).unwrap_or_default().swapped(),
                names: friends.names.swapped(),
                face_to_face: friends.face_to_face,
                hints: friends.hints.swapped(),
                clock: friends.clock.map(|clock| Clock::new(clock.control())),
                earlier_clocks: Vec::new(),
            };
            let start = Handicap::swapped(last.game.start());
            game(Game::from_position(start), Opponent::Friend(next), !last.near, cx);
        }
    }
}

/// Plays on in an unfinished game from the history.
pub(super) fn again(past: PastGame, cx: &mut Context) {
    cx.model.games.resume(past, cx.platform.today());
    go_to_the_game(cx);
}

fn go_to_the_game(cx: &mut Context) {
    cx.model.change_settings(|settings| settings.welcomed = true);
    cx.navigation.go_home();
    cx.navigation.go(Route::Game);
}
