//! The ways to study, and the player's studies.

use crate::app::model::{SavedStudy, Shelf};
use crate::app::page::{Button, Context, Page, Row, Sheet, Ui, View, gesture, link, on};
use crate::app::pages::{course, links};
use crate::app::paint::Icon;
use crate::app::route::{Route, StudyRoute};
use crate::app::seam::{Block, Effect};
use crate::game::Game;
use crate::rules::Side;

#[derive(Default)]
pub(super) struct StudyList {
    /// The study that a sheet is about, with its text as it is shared.
    chosen: Option<(SavedStudy, String)>,
    is_asking_to_delete: bool,
}

impl Page for StudyList {
    fn route(&self) -> Route {
        StudyRoute::List.into()
    }

    fn show(&mut self, cx: &mut Context) {
        cx.model.studies.fold();
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let (mut view, shelf) = (View::new("study", t!(ui, "study")), ui.model.studies.shelf());
        let row = |id, route, icon, title| Row::button(link(id, route), icon, title, ui);
        let start = Game::new(ui.model.settings.rules);
        view.add(course::card(ui));
        view.add(row(
            "analysis",
            Route::analysis(start.clone(), Side::Blue),
            Icon::Chart,
            t!(ui, "study-board"),
        ));
        view.add(row(
            "explorer",
            StudyRoute::Explorer(start).into(),
            Icon::List,
            t!(ui, "explorer"),
        ));
        view.add(row("import", StudyRoute::Import.into(), Icon::Download, t!(ui, "study-import")));
        view.break_column();
        view.add(Block::heading(t!(ui, "studies")));
        view.extend(shelf.named().next().is_none().then(|| Block::caption(t!(ui, "studies-none"))));
        view.extend(
            shelf.named().enumerate().map(|(index, it)| listed(&format!("study-{index}"), it, ui)),
        );
        if shelf.recent().next().is_some() {
            view.add(Block::heading(t!(ui, "studies-recent")));
            view.extend(
                shelf
                    .recent()
                    .enumerate()
                    .map(|(index, it)| listed(&format!("recent-{index}"), it, ui)),
            );
            view.add(Block::caption(t!(ui, "studies-recent-line", count = Shelf::MOST_RECENT)));
        }
        view.sheet = self.chosen.as_ref().map(|(saved, text)| match self.is_asking_to_delete {
            true => deletion(saved, ui),
            false => menu(saved, text, ui),
        });
        view
    }
}

fn title(saved: &SavedStudy, ui: &Ui<'_>) -> String {
    if saved.name.is_empty() { t!(ui, "analysis-title") } else { saved.name.clone() }
}

fn summary(saved: &SavedStudy, ui: &Ui<'_>) -> Row<StudyList> {
    let details = [ui.language.date(saved.date), t!(ui, "move-count", count = saved.moves)];
    Row::new(title(saved, ui)).subtitle(details.join(" · "))
}

fn listed(id: &str, saved: &SavedStudy, ui: &Ui<'_>) -> Row<StudyList> {
    let chosen = saved.id.clone();
    summary(saved, ui).pressed(on(id, move |page: &mut StudyList, cx| {
        page.chosen =
            cx.model.studies.shelf().get(&chosen).map(|it| (it.clone(), it.shared_text()));
    }))
}

fn close(page: &mut StudyList) {
    *page = StudyList::default();
}

fn menu(saved: &SavedStudy, text: &str, ui: &Ui<'_>) -> Sheet<StudyList> {
    let row = |press, icon, title| Row::button(press, icon, title, ui);
    let file = Effect::SaveFile {
        name: format!("coganh-study-{}.txt", saved.date),
        text: text.to_owned(),
    };
    let delete = on("delete", |page: &mut StudyList, _| page.is_asking_to_delete = true);
    Sheet::new(title(saved, ui), close)
        .menu([
            row(link("open", Route::study(saved.id.clone())), Icon::Chart, t!(ui, "study-open")),
            row(
                gesture("share", Effect::Share { text: text.to_owned() }),
                Icon::Share,
                t!(ui, "share"),
            ),
            links::study_row(text, ui),
            row(
                on("save-file", move |_, cx| cx.feedback.perform(file.clone())),
                Icon::Upload,
                t!(ui, "study-save-file"),
            ),
        ])
        .part(row(delete, Icon::Trash, t!(ui, "delete")))
}

fn deletion(saved: &SavedStudy, ui: &Ui<'_>) -> Sheet<StudyList> {
    let id = saved.id.clone();
    let delete = on("delete-for-good", move |page, cx| {
        cx.model.studies.edit_shelf().remove(&id);
        close(page);
    });
    Sheet::new(t!(ui, "study-delete-question"), close)
        .part(summary(saved, ui))
        .cancel(t!(ui, "cancel"))
        .button(Button::new(delete, t!(ui, "delete")).destructive())
}
