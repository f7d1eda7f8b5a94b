//! Buttons, rows and fields.

use super::context::Context;
use super::handler::{Handler, Press, Widget};
use crate::app::look::Look;
use crate::app::paint::Icon;
use crate::app::seam::{
    Action, ChoiceOption, Emphasis, FieldKind, ListRow, Picture, RowStyle, TextInput,
};

pub(crate) type Button<P> = Widget<Action, P>;
pub(crate) type Row<P> = Widget<ListRow, P>;
pub(crate) type Field<P> = Widget<TextInput, P>;
/// One option of a choice.
pub(crate) type Segment<P> = Widget<ChoiceOption, P>;

impl<P> Button<P> {
    pub(crate) fn new(press: Press<P>, label: String) -> Self {
        let emphasis = Emphasis::Plain;
        Self::pressable(press, |id| Action { id, label, icon: None, emphasis, enabled: true })
    }

    /// Call it after [`Button::primary`]: its colour goes by the emphasis.
    pub(crate) fn icon(mut self, icon: Icon, look: &Look) -> Self {
        self.shown.icon = Some(icon.picture(match self.shown.emphasis {
            Emphasis::Plain => look.palette.text,
            Emphasis::Primary => look.palette.card,
            Emphasis::Destructive => look.palette.red,
        }));
        self
    }

    pub(crate) fn primary(mut self) -> Self {
        self.shown.emphasis = Emphasis::Primary;
        self
    }

    pub(crate) fn destructive(mut self) -> Self {
        self.shown.emphasis = Emphasis::Destructive;
        self
    }

    pub(crate) fn enabled(mut self, enabled: bool) -> Self {
        if !enabled {
            self.shown.enabled = false;
            self.handlers.clear();
        }
        self
    }
}

impl<P> Row<P> {
    pub(crate) fn new(title: String) -> Self {
        let (picture, subtitle, value, action, style) = Default::default();
        Self::inert(ListRow { picture, picture_width: 0, title, subtitle, value, action, style })
    }

    /// A row that leads somewhere, or does something.
    pub(crate) fn button(press: Press<P>, icon: Icon, title: String, look: &Look) -> Self {
        Self::new(title).picture(icon.picture(look.palette.accent), 24).pressed(press)
    }

    pub(crate) fn pressed(self, press: Press<P>) -> Self {
        Self::pressable(press, |id| ListRow { action: Some(id), ..self.shown })
    }

    pub(crate) fn picture(mut self, picture: Picture, width: u32) -> Self {
        (self.shown.picture, self.shown.picture_width) = (Some(picture), width);
        self
    }

    pub(crate) fn style(mut self, style: RowStyle) -> Self {
        self.shown.style = Some(style);
        self
    }

    pub(crate) fn subtitle(mut self, subtitle: impl Into<Option<String>>) -> Self {
        self.shown.subtitle = subtitle.into();
        self
    }

    pub(crate) fn value(mut self, value: impl Into<Option<String>>) -> Self {
        self.shown.value = value.into();
        self
    }
}

impl<P> Field<P> {
    pub(crate) fn new(
        id: &str,
        kind: impl Into<Option<FieldKind>>,
        label: String,
        text: &str,
        edit: impl Fn(&mut P, &mut Context, String) + 'static,
    ) -> Self {
        let (placeholder, error, multiline, submit, paste) = Default::default();
        let (id, text, kind) = (id.to_owned(), text.to_owned(), kind.into());
        let handler = Handler::Edit(id.clone(), Box::new(edit));
        Self::handled(
            TextInput { id, label, text, placeholder, error, multiline, submit, kind, paste },
            handler,
        )
    }

    pub(crate) fn placeholder(mut self, placeholder: String) -> Self {
        self.shown.placeholder = placeholder;
        self
    }

    pub(crate) fn error(mut self, error: Option<String>) -> Self {
        self.shown.error = error;
        self
    }

    pub(crate) fn multiline(mut self) -> Self {
        self.shown.multiline = true;
        self
    }

    pub(crate) fn paste_button(mut self, label: String) -> Self {
        self.shown.paste = Some(label);
        self
    }

    /// What the Enter key does.
    pub(crate) fn submit(mut self, press: Press<P>) -> Self {
        self.shown.submit = Some(press.id.clone());
        self.handlers.push(Handler::Press(press));
        self
    }
}

impl<P> Segment<P> {
    pub(crate) fn new(press: Press<P>, label: String, chosen: bool) -> Self {
        Self::pressable(press, |action| ChoiceOption { label, chosen, action })
    }
}
