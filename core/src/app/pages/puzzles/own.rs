//! The puzzles that the player has made.

use crate::app::page::{Button, Page, Row, Sheet, Ui, View, gesture, link, on};
use crate::app::pages::attempt::task;
use crate::app::pages::links;
use crate::app::paint::{Icon, Scene};
use crate::app::route::{EditorRoute, PuzzleRoute, Route};
use crate::app::seam::{Block, Effect};
use crate::game::link::Link;
use crate::rules::Position;

#[derive(Default)]
pub(super) struct Own {
    /// The puzzle that a sheet is about.
    chosen: Option<Position>,
    is_asking_to_delete: bool,
}

impl Own {
    fn sheet(&self, position: Position, ui: &Ui<'_>) -> Sheet<Self> {
        let close = |page: &mut Self| *page = Self::default();
        if self.is_asking_to_delete {
            let delete = on("delete-for-good", move |page: &mut Self, cx| {
                cx.model.own_puzzles.edit().remove(position);
                close(page);
            });
            let sheet = Sheet::new(t!(ui, "own-delete-question"), close).cancel(t!(ui, "cancel"));
            return sheet.button(Button::new(delete, t!(ui, "delete")).destructive());
        }
        let row = |press, icon, title| Row::button(press, icon, title, ui);
        let share = gesture("share", Effect::Share { text: position.to_string() });
        let delete = on("delete", |page: &mut Self, _| page.is_asking_to_delete = true);
        Sheet::new(t!(ui, "own-puzzle"), close)
            .menu([
                row(link("solve", Route::own_puzzle(position)), Icon::Play, t!(ui, "puzzle-solve")),
                row(share, Icon::Share, t!(ui, "share")),
                links::row(&Link::Puzzle(position), ui),
            ])
            .part(row(delete, Icon::Trash, t!(ui, "delete")))
    }
}

impl Page for Own {
    fn route(&self) -> Route {
        Route::Puzzles(PuzzleRoute::Own)
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let mut view = View::new("my-puzzles", t!(ui, "own-puzzles"));
        view.add(Block::caption(t!(ui, "own-puzzles-line")));
        for (index, puzzle) in ui.model.own_puzzles.all().enumerate() {
            let position = puzzle.position();
            let choose =
                on(&format!("puzzle-{index}"), move |it: &mut Self, _| it.chosen = Some(position));
            let row = Row::new(task(&puzzle, ui.language))
                .picture(Scene::of(&position, position.turn()).picture(&ui.palette), 56)
                .subtitle(ui.language.rules_in_full(position.rules()));
            view.add(row.pressed(choose));
        }
        let editor = link("editor", EditorRoute::Start.into());
        view.bar.push(Button::new(editor, t!(ui, "own-set-up")).primary());
        view.sheet = self.chosen.map(|position| self.sheet(position, ui));
        view
    }
}
