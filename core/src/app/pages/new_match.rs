//! The choices for two players on one device.

use super::choices::{self, setting};
use super::clocks;
use super::start;
use crate::app::model::{Handicap, Match, Opponent};
use crate::app::page::{Button, Context, Field, Page, Part, Ui, View, on};
use crate::app::route::Route;
use crate::app::words::side_key;
use crate::game::{Clock, Game};
use crate::rules::{BySide, Side};

pub(super) struct NewMatch;

impl Page for NewMatch {
    fn route(&self) -> Route {
        Route::NewMatch
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let mut view = View::new("new-match", t!(ui, "two-players"));
        view.extend(Side::BOTH.map(|side| name_field(side, ui)));
        let seating = |id, label, it| setting!(face_to_face).option(id, label, it, ui);
        let seatings = [
            seating("side-by-side", t!(ui, "side-by-side"), false),
            seating("face-to-face", t!(ui, "face-to-face"), true),
        ];
        view.add(Part::choice(t!(ui, "seating"), seatings));
        view.extend(choices::rules(ui));
        view.break_column();
        view.extend(clocks::shared(ui));
        view.extend(handicap(ui));
        view.add(hints(ui));
        view.extend(choices::displacement(ui));
        view.bar.push(Button::new(on("start", Self::start), t!(ui, "start")).primary());
        view
    }
}

impl NewMatch {
    fn start(&mut self, cx: &mut Context) {
        cx.model.change_settings(|settings| settings.has_chosen_rules = true);
        let settings = &cx.model.settings;
        let friends = Match {
            names: settings.names.clone().map(String::from),
            face_to_face: settings.face_to_face,
            hints: settings.hints,
            clock: settings.time_control.map(Clock::new),
            ..Match::default()
        };
        let start = settings.handicap.start(settings.rules, settings.favoured);
        start::game(Game::from_position(start), Opponent::Friend(friends), Side::Blue, cx);
    }
}

fn name_field(side: Side, ui: &Ui<'_>) -> Field<NewMatch> {
    let (id, label) =
        (format!("name-{}", side_key(side)), t!(ui, "player-name", side = side_key(side)));
    let keep = move |_: &mut _, cx: &mut Context, name| {
        cx.model.change_settings(|it| it.names[side] = name)
    };
    let field = choices::name(&id, label, &ui.model.settings.names[side], keep, ui);
    field.placeholder(ui.language.side(side))
}

fn name(side: Side, ui: &Ui<'_>) -> String {
    ui.language.name_or_colour(ui.model.settings.names[side].name.as_str(), side)
}

/// With a choice of who gets it, once there is one.
fn handicap(ui: &Ui<'_>) -> impl Iterator<Item = Part<NewMatch>> {
    let size = |handicap: Handicap| {
        let start = handicap.start(ui.model.settings.rules, Side::Blue);
        let [more, fewer] = Side::BOTH.map(|side| start.pieces(side).len());
        let label = t!(ui, "handicap-size", more = more, fewer = fewer);
        setting!(handicap).option(&format!("handicap-{more}-{fewer}"), label, handicap, ui)
    };
    let favour = |side| {
        setting!(favoured).option(&format!("favour-{}", side_key(side)), name(side, ui), side, ui)
    };
    let favoured = (ui.model.settings.handicap != Handicap::Even)
        .then(|| Part::choice(t!(ui, "handicap-for"), Side::BOTH.map(favour)));
    [Part::choice(t!(ui, "handicap"), Handicap::ALL.map(size))].into_iter().chain(favoured)
}

fn hints(ui: &Ui<'_>) -> Part<NewMatch> {
    let option = |id, label, blue, red| setting!(hints).option(id, label, BySide { blue, red }, ui);
    let options = [
        option("hints-none", t!(ui, "hints-none"), false, false),
        option("hints-blue", name(Side::Blue, ui), true, false),
        option("hints-red", name(Side::Red, ui), false, true),
        option("hints-both", t!(ui, "hints-both"), true, true),
    ];
    Part::choice(t!(ui, "hints-for"), options)
}
