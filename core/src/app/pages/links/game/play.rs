//! What a player by link can do.

use crate::app::board::{Caution, PlayBoard};
use crate::app::model::{LinkGame, Model};
use crate::app::page::{Context, Touch};
use crate::app::pages::links::arrival::keep;
use crate::rules::Move;

pub(crate) struct LinkGamePage {
    pub(super) id: String,
    pub(super) board: PlayBoard,
    pub(super) question: Option<Question>,
    /// The link has just been handed to the shell.
    pub(super) has_sent: bool,
    /// The friend's move is still to be shown on the board.
    is_new: bool,
}

/// What a sheet asks.
#[derive(Clone, Copy)]
pub(super) enum Question {
    Menu,
    Resign,
    Delete,
}

impl LinkGamePage {
    pub(crate) fn new(game: &LinkGame) -> Self {
        let (id, board) = (game.id.clone(), PlayBoard::new(game.own));
        Self { id, board, question: None, has_sent: false, is_new: !game.has_acted() }
    }

    /// With the name that the player has now.
    pub(super) fn saved(&self, model: &Model) -> LinkGame {
        let mut game =
            model.link_games.get(&self.id).expect("the page leaves with its game").clone();
        let name = model.seats.name.name.as_str();
        if !name.is_empty() {
            game.names[game.own] = name.to_owned();
        }
        game
    }

    pub(super) fn catch_up(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.has_sent) {
            let game = LinkGame { is_sent: true, ..self.saved(&cx.model) };
            cx.model.link_games.edit().keep(game);
        }
        if std::mem::take(&mut self.is_new)
            && let game = self.saved(&cx.model).game
            && let ([.., before, _], &[.., mv]) = (game.positions(), game.moves())
        {
            self.board.show_move(before, mv, &mut cx.feedback);
        }
    }

    pub(super) fn touch(&mut self, cx: &mut Context, touch: Touch) {
        let saved = self.saved(&cx.model);
        let position = saved.is_own_move().then(|| saved.game.position());
        let caution = Caution::without_coach(&cx.model.settings);
        if let Some(mv) = self.board.touch_with(caution, touch, position.as_ref(), &mut cx.feedback)
        {
            self.play(cx, mv);
        }
    }

    pub(super) fn play(&mut self, cx: &mut Context, mv: Move) {
        let before = self.saved(&cx.model).game.position();
        self.change(cx, |saved| saved.offers_draw &= saved.game.play(mv).is_err());
        let motion = self.board.show_move(&before, mv, &mut cx.feedback);
        if before.after(mv).is_lost() {
            cx.feedback.cue_ending(motion, true);
        }
    }

    pub(super) fn take_back(&mut self, cx: &mut Context) {
        self.change(cx, |saved| saved.offers_draw &= saved.game.undo().is_none());
    }

    /// After any change, the link is still to be sent.
    pub(super) fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut LinkGame)) {
        let mut saved = LinkGame { is_sent: false, ..self.saved(&cx.model) };
        change(&mut saved);
        keep(saved, cx);
        self.question = None;
        self.board.interrupt(&mut cx.feedback);
    }

    /// An unfinished game stays in the history.
    pub(super) fn delete(&mut self, cx: &mut Context) {
        let saved = self.saved(&cx.model);
        if saved.game.outcome().is_none() && !saved.game.moves().is_empty() {
            cx.model.games.history.add(saved.past());
        }
        cx.model.link_games.edit().remove(&self.id);
        cx.navigation.back();
    }
}
