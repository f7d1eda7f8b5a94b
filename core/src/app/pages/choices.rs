//! Controls that change a setting at once, and that several pages show.

use crate::app::model::{Settings, TypedName};
use crate::app::page::{Context, Field, Part, Row, Segment, Ui, on};
use crate::app::paint::Scene;
use crate::app::seam::{Block, FieldKind, RowStyle};
use crate::room::{Address, Name};
use crate::rules::{Position, Rules, Side};

/// More than any address, so that a stray paste is not stored whole.
const LONGEST_SERVER: usize = 300;

/// One field of [`Settings`], for a control that shows and changes it.
#[derive(Clone, Copy)]
pub(super) struct Setting<T> {
    pub(super) get: fn(&Settings) -> &T,
    pub(super) set: fn(&mut Settings, T),
}

/// `setting!(sound)`: the [`Setting`] for that field.
macro_rules! setting {
    ($field:ident) => {
        $crate::app::pages::choices::Setting {
            get: |it| &it.$field,
            set: |it, value| it.$field = value,
        }
    };
}

pub(super) use setting;

impl<T: Clone + PartialEq + 'static> Setting<T> {
    /// One segment of a choice, which sets it to `value`.
    pub(super) fn option<P>(self, id: &str, label: String, value: T, ui: &Ui<'_>) -> Segment<P> {
        let chosen = *(self.get)(&ui.model.settings) == value;
        let choose =
            on(id, move |_, cx| cx.model.change_settings(|it| (self.set)(it, value.clone())));
        Segment::new(choose, label, chosen)
    }
}

impl Setting<bool> {
    pub(super) fn switch<P>(self, id: &str, label: String, ui: &Ui<'_>) -> Part<P> {
        let is_on = *(self.get)(&ui.model.settings);
        let toggle = on(id, move |_, cx| cx.model.change_settings(|it| (self.set)(it, !is_on)));
        Part::switch(toggle, label, is_on)
    }
}

pub(super) fn side<P>(ui: &Ui<'_>) -> Part<P> {
    let side = |id, label, side| setting!(side).option(id, label, side, ui);
    let sides = [
        side("side-blue", ui.language.side(Side::Blue), Some(Side::Blue)),
        side("side-random", t!(ui, "side-random"), None),
        side("side-red", ui.language.side(Side::Red), Some(Side::Red)),
    ];
    Part::choice(t!(ui, "your-side"), sides)
}

/// With a line on the chosen rules. Until the player has chosen once, it shows the two starts.
pub(super) fn rules<P>(ui: &Ui<'_>) -> Vec<Part<P>> {
    let settings = &ui.model.settings;
    let choose = |rules| {
        on(&format!("rules-{rules}"), move |_, cx| {
            cx.model.change_settings(|it| (it.rules, it.has_chosen_rules) = (rules, true));
        })
    };
    if settings.has_chosen_rules {
        let option = |it| Segment::new(choose(it), ui.language.rules(it), it == settings.rules);
        let line = t!(ui, "rules-line", rules = settings.rules.to_string());
        return vec![
            Part::choice(t!(ui, "rules"), Rules::BOTH.map(option)),
            Block::caption(line).into(),
        ];
    }
    let start = |rules| {
        Row::new(ui.language.rules(rules))
            .picture(Scene::of(&Position::start(rules), Side::Blue).picture(&ui.palette), 104)
            .subtitle(t!(ui, "start-line", rules = rules.to_string()))
            .style(RowStyle::Tile)
            .pressed(choose(rules))
            .into()
    };
    let otherwise = t!(ui, "start-unknown", rules = ui.language.rules(settings.rules));
    let [standard, traditional] = Rules::BOTH.map(start);
    vec![
        Block::heading(t!(ui, "start-question")).into(),
        standard,
        traditional,
        Block::caption(otherwise).into(),
    ]
}

/// The server for the player's own rooms.
pub(super) fn server<P>(ui: &Ui<'_>) -> Field<P> {
    let typed = &ui.model.settings.server;
    let error = match typed.parse::<Address>() {
        Err(_) if !typed.is_empty() => Some(t!(ui, "room-server-wrong")),
        Ok(server) if !ui.platform.can_reach(&server) => Some(t!(ui, "room-server-insecure")),
        _ => None,
    };
    let example = if ui.platform.is_browser() { "example.org" } else { "192.168.1.5:4264" };
    let field =
        Field::new("server", FieldKind::Address, t!(ui, "room-server"), typed, |_, cx, text| {
            cx.model.change_settings(|it| {
                it.server = text.trim().chars().take(LONGEST_SERVER).collect()
            });
        });
    let preset = ui.platform.preset_server();
    field
        .placeholder(preset.map_or_else(|| example.into(), |it| it.to_string()))
        .paste_button(t!(ui, "paste-text"))
        .error(error)
}

/// Says that a new game will move the one under way to My games, if there is one.
pub(super) fn displacement(ui: &Ui<'_>) -> Option<Block> {
    ui.model.games.under_way().map(|_| Block::caption(t!(ui, "displaces-a-game")))
}

/// A field for a name, which says so if the name is too long.
pub(super) fn name<P>(
    id: &str,
    label: String,
    typed: &TypedName,
    keep: impl Fn(&mut P, &mut Context, TypedName) + 'static,
    ui: &Ui<'_>,
) -> Field<P> {
    let name = typed.name.as_str();
    let warning = || t!(ui, "name-too-long", count = Name::LONGEST, name = name);
    let field = Field::new(id, FieldKind::Name, label, name, move |page, cx, text| {
        keep(page, cx, text.into())
    });
    field.error(typed.is_shortened.then(warning))
}
