//! A field for the text of a game or a study, with the buttons to take it or a file.

use crate::app::page::{Button, Context, Field, Page, Ui, View, gesture, on};
use crate::app::seam::{Effect, FieldKind};
use crate::game::{ReadError, Record};

#[derive(Default)]
pub(super) struct Pasting {
    text: String,
    is_too_long: bool,
    /// Counts the times that the core has replaced the text in the field.
    revision: u32,
    pub(super) error: Option<String>,
}

impl Pasting {
    fn edit(&mut self, text: String) {
        (self.is_too_long, self.error) = (text.len() > Record::MAX_BYTES, None);
        self.text = if self.is_too_long { String::new() } else { text };
    }

    pub(super) fn replace(&mut self, text: &str) {
        self.edit(text.to_owned());
        self.revision = self.revision.wrapping_add(1);
    }

    /// The text goes to [`Page::open_file`]. `at` finds this in the page, the field has an id, a
    /// label and a placeholder, and the button an id and a label.
    pub(super) fn show<P: Page>(
        &self,
        view: &mut View<P>,
        at: fn(&mut P) -> &mut Self,
        (id, label, placeholder): (&str, String, &str),
        (add_id, add_label): (&str, String),
        ui: &Ui<'_>,
    ) {
        let id = if self.revision == 0 { id.to_owned() } else { format!("{id}-{}", self.revision) };
        let edit = move |page: &mut P, _: &mut Context, text| at(page).edit(text);
        let too_long = self.is_too_long.then(|| ui.language.unreadable(&ReadError::TooLarge));
        let field = Field::new(&id, FieldKind::Notation, label, &self.text, edit);
        let field = field.multiline().paste_button(t!(ui, "paste-text"));
        view.add(field.placeholder(placeholder.into()).error(self.error.clone().or(too_long)));
        let pick = Effect::PickFile { max_bytes: Record::MAX_BYTES as u32 + 1 };
        let add = on(add_id, move |page: &mut P, cx| {
            let text = at(page).text.clone();
            page.open_file(cx, text.as_bytes());
        });
        view.bar = vec![
            Button::new(gesture("choose-file", pick), t!(ui, "choose-file")),
            Button::new(add, add_label).primary().enabled(!self.text.trim().is_empty()),
        ];
    }
}
