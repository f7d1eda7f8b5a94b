//! The analysis board's menu, and the questions that come of it.

use super::state::{Analysis, Question};
use crate::app::board::numbered;
use crate::app::model::{PastGame, SavedStudy};
use crate::app::page::{Button, Context, Field, Row, Sheet, Ui, gesture, link, on};
use crate::app::pages::study::explorer;
use crate::app::pages::{links, picture};
use crate::app::paint::Icon;
use crate::app::route::{Route, StudyRoute};
use crate::app::seam::{Block, Effect};
use crate::game::Game;
use crate::game::link::Link;
use crate::game::study::{Cursor, Study};
use crate::rules::Position;

fn titled(title: String) -> Sheet<Analysis> {
    Sheet::new(title, |page| page.question = None)
}

impl Analysis {
    pub(super) fn sheet(&self, question: &Question, ui: &Ui<'_>) -> Sheet<Self> {
        match question {
            Question::Menu => {
                let rows = self.move_rows(ui).into_iter().chain(self.study_rows(ui));
                titled(self.last_move(ui)).menu(rows)
            }
            Question::Comment(refusal) => self.commenting(refusal.clone(), ui),
            Question::Name(typed) => naming(typed, ui),
            Question::Share(text) => self.sharing(text, ui),
            Question::Delete => {
                let count = self.study.branch(self.cursor.node()).len();
                titled(self.last_move(ui))
                    .part(Block::body(t!(ui, "analysis-delete-question", count = count)))
                    .cancel(t!(ui, "cancel"))
                    .button(
                        Button::new(on("delete-for-good", Self::delete), t!(ui, "delete"))
                            .destructive(),
                    )
            }
        }
    }

    fn last_move(&self, ui: &Ui<'_>) -> String {
        match self.game().moves().last() {
            Some(&mv) => numbered(self.game(), self.cursor.ply() - 1, mv, true),
            None => t!(ui, "analysis-start"),
        }
    }

    fn move_rows(&self, ui: &Ui<'_>) -> Vec<Row<Self>> {
        let jump =
            |id, go: fn(&mut Cursor, &Study)| on(id, move |page: &mut Self, cx| page.jump(cx, go));
        let promote = |id, forks| on(id, move |page: &mut Self, cx| page.promote(forks, cx));
        let (node, forks) = (self.cursor.node(), self.cursor.departures().count());
        let (has_past, has_future) = (self.cursor.ply() > 0, !self.study.moves(node).is_empty());
        let is_bare = !has_future && self.study.comment(node).is_empty();
        let delete = on("delete", move |page: &mut Self, cx| {
            if is_bare { page.delete(cx) } else { page.question = Some(Question::Delete) }
        });
        let rows = [
            (forks > 1, promote("promote", 1), Icon::Upload, t!(ui, "analysis-promote")),
            (forks > 0, promote("make-main", forks), Icon::Flag, t!(ui, "analysis-make-main")),
            (
                forks > 0,
                jump("main-line", Cursor::leave_variations),
                Icon::Undo,
                t!(ui, "analysis-to-main"),
            ),
            (has_past, delete, Icon::Trash, t!(ui, "analysis-delete")),
            (
                has_past,
                jump("first", |it, study| it.go_to(study, 0)),
                Icon::Previous,
                t!(ui, "review-first"),
            ),
            (
                has_future,
                jump("last", |it, study| it.go_to(study, usize::MAX)),
                Icon::Next,
                t!(ui, "analysis-last"),
            ),
        ];
        let offered = rows.into_iter().filter(|row| row.0);
        offered.map(|(_, press, icon, title)| Row::button(press, icon, title, ui)).collect()
    }

    fn study_rows(&self, ui: &Ui<'_>) -> Vec<Row<Self>> {
        let (game, name) = (self.game(), self.name(ui.model.studies.shelf()).to_owned());
        let row = |press, icon, title| Row::button(press, icon, title, ui);
        let share = on("sharing", |page: &mut Self, cx| {
            let text = page.study.text(page.name(cx.model.studies.shelf()));
            page.question = Some(Question::Share(text));
        });
        let title = if name.is_empty() { t!(ui, "analysis-save") } else { t!(ui, "study-rename") };
        let rename = on("name", move |page: &mut Self, cx| {
            page.ask_to_keep(Question::Name(name.clone()), cx)
        });
        let mut rows =
            vec![row(rename, Icon::Book, title), row(share, Icon::Share, t!(ui, "sharing"))];
        if self.is_open() {
            rows.push(row(
                link("make-puzzle", Route::make_puzzle(game.position())),
                Icon::Target,
                t!(ui, "make"),
            ));
        }
        if game.start() == Position::start(game.rules()) && game.moves().len() < explorer::PLIES {
            let explore = link("explorer", StudyRoute::Explorer(game.clone()).into());
            rows.push(row(explore, Icon::List, t!(ui, "explorer")));
        }
        rows
    }

    fn sharing(&self, text: &str, ui: &Ui<'_>) -> Sheet<Self> {
        let as_text = gesture("share", Effect::Share { text: text.to_owned() });
        let line = PastGame::from_record(self.game().clone().into());
        let position = Link::Game(Game::from_position(self.game().position()).into());
        titled(t!(ui, "sharing")).menu([
            Row::button(as_text, Icon::Share, t!(ui, "share"), ui),
            links::study_row(text, ui),
            Row::button(
                links::share("share-position", &position, ui),
                Icon::Link,
                t!(ui, "share-position"),
                ui,
            ),
            picture::menu_row(line, usize::MAX, self.board.near(), ui),
        ])
    }

    fn commenting(&self, refusal: Option<String>, ui: &Ui<'_>) -> Sheet<Self> {
        let (label, text) = (t!(ui, "analysis-comment"), self.study.comment(self.cursor.node()));
        let field = Field::new("comment", None, label, text, Self::comment).multiline();
        let done = on("done", |page: &mut Self, _| page.question = None);
        titled(self.last_move(ui))
            .part(field.error(refusal))
            .button(Button::new(done, t!(ui, "puzzle-done")).primary())
    }
}

fn naming(typed: &str, ui: &Ui<'_>) -> Sheet<Analysis> {
    let (name, default) = (SavedStudy::name_in(typed), ui.language.study_name(ui.platform.today()));
    let is_cut = typed.trim().chars().count() > SavedStudy::LONGEST_NAME;
    let name = if name.is_empty() { default.clone() } else { name };
    let save = || {
        let name = name.clone();
        on("save", move |page: &mut Analysis, cx: &mut Context| {
            page.question = None;
            page.rename(&name, cx);
        })
    };
    let edit =
        |page: &mut Analysis, _: &mut Context, text| page.question = Some(Question::Name(text));
    let field = Field::new("study-name", None, t!(ui, "study-name"), typed, edit)
        .placeholder(default)
        .error(is_cut.then(|| t!(ui, "study-name-cut", count = SavedStudy::LONGEST_NAME)));
    titled(t!(ui, "analysis-save"))
        .part(field.submit(save()))
        .cancel(t!(ui, "cancel"))
        .button(Button::new(save(), t!(ui, "study-save")).primary())
}
