//! Moving about in a study, and changing it. A game becomes a stored study with its first change.

use super::values::Values;
use crate::app::board::PlayBoard;
use crate::app::model::{SavedStudy, Shelf};
use crate::app::page::{Context, Touch};
use crate::app::route::{Route, StudyRoute, Subject};
use crate::game::Game;
use crate::game::study::{Cursor, Edit, Node, Study};
use crate::rules::{Move, Side};

pub(crate) struct Analysis {
    source: Source,
    pub(super) study: Study,
    pub(super) cursor: Cursor,
    pub(super) board: PlayBoard,
    pub(super) values: Values,
    pub(super) question: Option<Question>,
}

enum Source {
    /// It is the study's only line.
    Game(Game),
    Shelf {
        id: String,
        /// The studies' count of changes when this was up to date.
        changes: u64,
    },
}

/// What a sheet asks.
pub(super) enum Question {
    Menu,
    /// With the reason, if the text in its field is refused.
    Comment(Option<String>),
    /// With the text in its field.
    Name(String),
    Delete,
    /// With the study as text, which takes too long to write for every menu.
    Share(String),
}

impl Analysis {
    fn new(source: Source, study: Study, node: Node, near: Side) -> Self {
        let (cursor, (values, question)) = (Cursor::at(&study, node), Default::default());
        Self { source, study, cursor, board: PlayBoard::new(near), values, question }
    }

    /// Of a game that is too long for a study, it takes only the position.
    pub(crate) fn of(Subject { game, near, ply }: Subject) -> Self {
        let (ply, near) = (ply.unwrap_or(usize::MAX), near.unwrap_or(Side::Blue));
        let Ok(study) = Study::of(&game) else {
            let game = Game::from_position(game.up_to(ply).position());
            return Self::of(Subject { game, near: Some(near), ply: None });
        };
        let mut page = Self::new(Source::Game(game), study, Node::START, near);
        page.cursor.go_to(&page.study, ply);
        page
    }

    /// There is none if the study is gone, or can't be read.
    pub(crate) fn saved(id: String, node: Node, near: Side, cx: &mut Context) -> Option<Self> {
        let study = cx.model.studies.open(&id)?.inspect_err(|error| {
            cx.navigation.notify(t!(cx, "study-unreadable"), cx.language().no_study(error));
        });
        let source = Source::Shelf { id, changes: cx.model.studies.changes() };
        Some(Self::new(source, study.ok()?, node, near))
    }

    pub(super) fn place(&self) -> Route {
        let (node, near) = (self.cursor.node(), self.board.near());
        match &self.source {
            Source::Game(game) => Route::analysis_at(game.clone(), self.cursor.ply(), near),
            Source::Shelf { id, .. } => StudyRoute::Saved { id: id.clone(), node, near }.into(),
        }
    }

    /// Another page may have changed or deleted the study.
    pub(super) fn catch_up(&mut self, cx: &mut Context) {
        if let Source::Shelf { id, changes } = &self.source
            && *changes != cx.model.studies.changes()
        {
            match Self::saved(id.clone(), self.cursor.node(), self.board.near(), cx) {
                Some(page) => *self = page,
                None => cx.navigation.back(),
            }
        }
    }

    /// It is empty until the player has saved the study.
    pub(super) fn name<'a>(&self, shelf: &'a Shelf) -> &'a str {
        let Source::Shelf { id, .. } = &self.source else { return "" };
        shelf.get(id).map_or("", |saved| &saved.name)
    }

    pub(super) fn game(&self) -> &Game {
        self.cursor.game()
    }

    pub(super) fn is_open(&self) -> bool {
        self.game().outcome().is_none()
    }

    pub(super) fn touch(&mut self, cx: &mut Context, touch: Touch) {
        let position = self.is_open().then(|| self.game().position());
        if let Some(mv) = self.board.touch(touch, position.as_ref(), &mut cx.feedback) {
            self.play(cx, mv);
        }
    }

    /// A legal move that is new to the study is added to it.
    pub(super) fn play(&mut self, cx: &mut Context, mv: Move) {
        let (node, before) = (self.cursor.node(), self.game().position());
        if !self.study.moves(node).contains(&mv)
            && let Err(reason) = self.edit(Edit::Add(node, mv), cx)
        {
            return cx.navigation.notify(t!(cx, "study-full"), reason);
        }
        if self.cursor.forward(&self.study, mv).is_ok() {
            self.board.show_move(&before, mv, &mut cx.feedback);
            self.values = Values::default();
        }
    }

    /// Moves the cursor without playing a move on the board.
    pub(super) fn jump(&mut self, cx: &mut Context, go: impl FnOnce(&mut Cursor, &Study)) {
        go(&mut self.cursor, &self.study);
        self.board.interrupt(&mut cx.feedback);
        self.values = Values::default();
    }

    pub(super) fn back(&mut self, cx: &mut Context) {
        self.jump(cx, |cursor, study| cursor.go_to(study, cursor.ply().saturating_sub(1)));
    }

    /// Lifts the line over the others at so many of its last forks.
    pub(super) fn promote(&mut self, forks: usize, cx: &mut Context) {
        for (node, mv) in Vec::from_iter(self.cursor.departures().rev().take(forks)) {
            self.edit(Edit::Promote(node, mv), cx).ok();
        }
        self.cursor = Cursor::at(&self.study, self.cursor.node());
    }

    /// The last move, and all that follows it.
    pub(super) fn delete(&mut self, cx: &mut Context) {
        self.question = None;
        if let Some((node, mv)) = self.study.origin(self.cursor.node()) {
            self.back(cx);
            self.edit(Edit::Delete(node, mv), cx).ok();
        }
    }

    /// A comment is worth keeping, so it gives the study a name if that has none.
    pub(super) fn comment(&mut self, cx: &mut Context, text: String) {
        let refusal = self.edit(Edit::Comment(self.cursor.node(), text), cx).err();
        if refusal.is_none() && self.name(cx.model.studies.shelf()).is_empty() {
            self.rename(&cx.language().study_name(cx.platform.today()), cx);
        }
        self.question = Some(Question::Comment(refusal));
    }

    /// Opens a sheet that leads to a study with a name, if there is room for one.
    pub(super) fn ask_to_keep(&mut self, question: Question, cx: &mut Context) {
        let shelf = cx.model.studies.shelf();
        if self.name(shelf).is_empty() && !shelf.has_room_for("", self.study.size()) {
            cx.navigation.notify(t!(cx, "studies-full"), cx.language().shelf_full());
        } else {
            self.question = Some(question);
        }
    }

    pub(super) fn rename(&mut self, name: &str, cx: &mut Context) {
        let id = self.shelve(cx);
        cx.model.studies.edit_shelf().rename(&id, name);
        self.source = Source::Shelf { id, changes: cx.model.studies.changes() };
    }

    /// The error is for the player.
    fn edit(&mut self, edit: Edit, cx: &mut Context) -> Result<(), String> {
        let (id, language) = (self.shelve(cx), cx.language());
        self.source = Source::Shelf { id: id.clone(), changes: cx.model.studies.changes() };
        let shelf = cx.model.studies.shelf();
        let gets_name = matches!(edit, Edit::Comment(..)) || !self.name(shelf).is_empty();
        if gets_name && self.study.size_after(&edit).is_some_and(|it| !shelf.has_room_for(&id, it))
        {
            return Err(language.shelf_full());
        }
        let applied = self.study.apply(&edit);
        if applied.is_ok() {
            cx.model.studies.note(&id, edit, &self.study, cx.platform.today());
        }
        self.source = Source::Shelf { id, changes: cx.model.studies.changes() };
        applied.map_err(|full| language.study_full(full))
    }

    /// The id under which the study is stored, from now on if not already.
    fn shelve(&self, cx: &mut Context) -> String {
        if let Source::Shelf { id, .. } = &self.source {
            return id.clone();
        }
        let saved = SavedStudy::new(cx.dice.id(), "", &self.study, cx.platform.today());
        let id = saved.id.clone();
        cx.model.studies.edit_shelf().add(saved);
        id
    }
}
