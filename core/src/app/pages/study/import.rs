//! Takes in a study as text. It never changes one that is here, except to add to an earlier copy.

use crate::app::model::{SavedStudy, ShelfFull};
use crate::app::page::{Context, Page, Ui, View};
use crate::app::pages::pasting::Pasting;
use crate::app::route::{Route, StudyRoute};
use crate::game::link;
use crate::game::study::{Study, is_study};
use crate::room::Invitation;

#[derive(Default)]
pub(super) struct Import(Pasting);

impl Page for Import {
    fn route(&self) -> Route {
        StudyRoute::Import.into()
    }

    fn open_file(&mut self, cx: &mut Context, bytes: &[u8]) {
        match take_in(bytes, cx) {
            Ok(study) => cx.navigation.replace(study),
            Err(cause) => self.0.error = Some(cause),
        }
    }

    fn take_text(&mut self, text: &str) -> bool {
        let leads_elsewhere = !link::find(text).0.is_empty() || Invitation::find(text).is_some();
        let is_for_us = is_study(text) || !leads_elsewhere;
        if is_for_us {
            self.0.replace(text);
        }
        is_for_us
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let mut view = View::new("import-study", t!(ui, "study-import"));
        let field = ("study-text", t!(ui, "study-import-label"), "1. c2c3 {…} (1. a2a3) 1... c4d4");
        self.0.show(
            &mut view,
            |page: &mut Self| &mut page.0,
            field,
            ("add-study", t!(ui, "study-add")),
            ui,
        );
        view
    }
}

/// Opens what another app has shared, and tells whether that was meant as a study.
pub(crate) fn open_study(text: &str, cx: &mut Context) -> bool {
    let is_study = is_study(text);
    if is_study {
        open_text(text, cx);
    }
    is_study
}

pub(crate) fn open_text(text: &str, cx: &mut Context) {
    match take_in(text.as_bytes(), cx) {
        Ok(study) => cx.navigation.go(study),
        Err(cause) => cx.navigation.notify(t!(cx, "study-unreadable"), cause),
    }
}

/// The way to the study, or why there is none.
fn take_in(bytes: &[u8], cx: &mut Context) -> Result<Route, String> {
    let (language, today) = (cx.language(), cx.platform.today());
    let (study, name) = Study::read(bytes).map_err(|error| language.no_study(&error))?;
    let name = Some(SavedStudy::name_in(&name)).filter(|name| !name.is_empty());
    let name = name.unwrap_or_else(|| language.study_name(today));
    let saved = SavedStudy::new(cx.dice.id(), &name, &study, today);
    let id =
        cx.model.studies.edit_shelf().take_in(saved).map_err(|ShelfFull| language.shelf_full())?;
    Ok(Route::study(id))
}
