//! The choices of a clock.

use super::choices::{Setting, setting};
use crate::app::page::{Field, Part, Ui};
use crate::app::seam::{Block, FieldKind};
use crate::game::{Pace, TimeControl};

/// More than any clock, so that a stray paste is not stored whole.
const LONGEST_TEXT: usize = 20;

/// For two players, with a line on the chosen clock.
pub(super) fn shared<P>(ui: &Ui<'_>) -> [Part<P>; 2] {
    let line = match ui.model.settings.time_control.map(TimeControl::pace) {
        None => t!(ui, "clock-line-none"),
        Some(Pace { minutes, seconds: 0 }) => t!(ui, "clock-line", minutes = minutes),
        Some(_) => t!(ui, "clock-line-3-2"),
    };
    [presets(setting!(time_control), t!(ui, "clock"), ui), Block::caption(line).into()]
}

/// Against the computer.
pub(super) fn own<P>(ui: &Ui<'_>) -> Part<P> {
    presets(setting!(own_time_control), t!(ui, "own-clock"), ui)
}

/// For a room or a tournament: the usual clocks, or any that is typed. With `odds` the opponent
/// can have another.
pub(super) fn free<P>(odds: bool, ui: &Ui<'_>) -> Vec<Part<P>> {
    let mut parts = Vec::new();
    if !ui.model.settings.free_clocks {
        parts.extend(shared(ui));
    } else if odds {
        parts.push(field(0, "own-clock", t!(ui, "own-clock"), ui).into());
        parts.push(
            field(1, "other-clock", t!(ui, "clock-other"), ui)
                .placeholder(t!(ui, "clock-same"))
                .into(),
        );
    } else {
        parts.push(field(0, "own-clock", t!(ui, "clock"), ui).into());
    }
    parts.extend(
        ui.model.settings.free_clocks.then(|| Block::caption(t!(ui, "clock-free-line")).into()),
    );
    parts.push(setting!(free_clocks).switch("free-clocks", t!(ui, "clock-free"), ui));
    parts
}

fn field<P>(index: usize, id: &str, label: String, ui: &Ui<'_>) -> Field<P> {
    let typed = &ui.model.settings.typed_clocks[index];
    let field = Field::new(id, FieldKind::Notation, label, typed, move |_, cx, text| {
        cx.model.change_settings(|it| {
            it.typed_clocks[index] = text.trim().chars().take(LONGEST_TEXT).collect()
        });
    });
    let is_wrong = typed.parse::<Pace>().is_err() && (index == 0 || !typed.is_empty());
    field.error(is_wrong.then(|| t!(ui, "clock-wrong", most = Pace::MOST)))
}

fn presets<P>(setting: Setting<Option<TimeControl>>, label: String, ui: &Ui<'_>) -> Part<P> {
    let controls = [
        ("clock-none", None),
        ("clock-3-2", Some(TimeControl::ThreePlusTwo)),
        ("clock-5", Some(TimeControl::Five)),
        ("clock-10", Some(TimeControl::Ten)),
    ];
    let option = |(id, control): (_, Option<_>)| {
        let label = control.map_or_else(|| t!(ui, "clock-none"), |it| ui.language.time_control(it));
        setting.option(id, label, control, ui)
    };
    Part::choice(label, controls.map(option))
}
