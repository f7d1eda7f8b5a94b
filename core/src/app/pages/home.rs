//! The first screen.

use super::start::{self, Terms};
use super::{lessons, links, puzzles, rooms, tournaments};
use crate::app::look::Look;
use crate::app::model::{CurrentGame, Opponent};
use crate::app::page::{Button, Context, Page, Part, Row, Ui, View, link, on};
use crate::app::paint::{Icon, Mood, Scene, logo, portrait};
use crate::app::platform::Safari;
use crate::app::route::{EditorRoute, RoomRoute, Route, StudyRoute};
use crate::app::seam::{Block, RowStyle};
use crate::learn::lesson::LESSONS;
use crate::rules::{BySide, Side};

pub(super) struct Home;

impl Page for Home {
    fn route(&self) -> Route {
        Route::Home
    }

    fn show(&mut self, cx: &mut Context) {
        cx.model.seats.edit_if(|seats| seats.tidy(cx.platform.now()));
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let mut view = View::new("home", t!(ui, "app-name"));
        let settings = Button::new(link("settings", Route::Settings), t!(ui, "settings"));
        let rules = Button::new(link("rules", Route::Rules), t!(ui, "rules"));
        view.title_actions = vec![rules.icon(Icon::Book, ui), settings.icon(Icon::Settings, ui)];
        view.logo = Some(logo());
        // Rooms come first: someone may be waiting there, with the clock running.
        view.extend(tournaments::home_rows(ui));
        view.extend(rooms::home_rows(&ui.model.seats, ui));
        view.extend(links::home_rows(&ui.model.link_games, ui));
        let game = ui.model.games.current().and_then(|current| continue_row(current, ui));
        let is_newcomer = game.is_none() && !ui.model.settings.welcomed;
        if is_newcomer {
            view.extend(welcome(ui));
        }
        view.extend(game);
        view.add(up_next(ui));
        if is_newcomer {
            view.break_column();
            view.add(puzzles::home_row(ui));
        } else {
            view.add(puzzles::home_row(ui));
            view.break_column();
        }
        let row = |id, route, icon, title| Row::button(link(id, route), icon, title, ui);
        let friend = Route::Rooms(RoomRoute::Friend(String::new()));
        let tiles = [
            row("two-players", Route::NewMatch, Icon::People, t!(ui, "two-players")),
            row("friend", friend, Icon::Link, t!(ui, "home-friend")),
            lessons::home_row(ui),
            row("my-games", Route::MyGames, Icon::List, t!(ui, "my-games")),
            row("study", StudyRoute::List.into(), Icon::Chart, t!(ui, "study")),
            row("editor", EditorRoute::Start.into(), Icon::Pencil, t!(ui, "home-editor")),
        ];
        view.extend(tiles.map(|row| row.style(RowStyle::Tile)));
        if ui.platform.safari() == Some(Safari::Tab) {
            view.add(row("install", Route::Backup, Icon::Download, t!(ui, "safari-install")));
        }
        let play = link("play-computer", Route::NewGame);
        view.bar.push(Button::new(play, t!(ui, "play-computer")).primary());
        view
    }
}

/// The way back to an unfinished game, or to two players' score.
fn continue_row(current: &CurrentGame, look: &Look) -> Option<Row<Home>> {
    let (position, players) = (current.game.position(), current.players());
    let subtitle = match &current.opponent {
        Opponent::Friend(friends) if current.is_over() => {
            let BySide { blue, red } = friends.score(&current.game)?;
            let name = |side| look.language.player(&players, side);
            format!("{} {blue}–{red} {}", name(Side::Blue), name(Side::Red))
        }
        Opponent::Computer(_) if current.is_over() => return None,
        Opponent::Computer(it) if it.side != position.turn() => {
            format!("{}\n{}", look.language.level_title(it.level), t!(look, "your-move"))
        }
        Opponent::Computer(it) => look.language.level_title(it.level),
        _ => t!(look, "to-move", name = look.language.player(&players, position.turn())),
    };
    let title = if current.is_over() { t!(look, "continue-match") } else { t!(look, "continue") };
    let diagram = Scene::of(&position, current.near).picture(&look.palette);
    Some(
        Row::new(title)
            .picture(diagram, 72)
            .style(RowStyle::Card)
            .subtitle(subtitle)
            .pressed(link("continue", Route::Game)),
    )
}

/// The next animal on the path. One tap starts the game, unless there is something to know first.
fn up_next(ui: &Ui<'_>) -> Row<Home> {
    let (settings, games) = (&ui.model.settings, &ui.model.games);
    let level = games.history.record().suggestion();
    let is_ready = settings.has_chosen_rules && games.under_way().is_none();
    let play = on("up-next", move |_, cx| {
        if is_ready {
            start::against(level, Terms::chosen(&cx.model.settings), cx);
        } else {
            cx.model.change_settings(|settings| settings.level = level);
            cx.navigation.go(Route::NewGame);
        }
    });
    let line = if settings.reactions {
        t!(ui, "quote", text = t!(ui, "says-greeting", level = level.number()))
    } else {
        ui.language.level(level)
    };
    Row::new(t!(ui, "up-next", name = ui.language.animal(level)))
        .picture(portrait(level, Mood::Calm), 72)
        .subtitle(line)
        .style(RowStyle::Card)
        .pressed(play)
}

fn welcome(ui: &Ui<'_>) -> Vec<Part<Home>> {
    let learn = on("welcome-learn", |_, cx| {
        cx.model.change_settings(|settings| settings.welcomed = true);
        cx.navigation.go(Route::lesson(&LESSONS[0], 0));
    });
    let skip = on("welcome-skip", |_, cx| cx.model.change_settings(|it| it.welcomed = true));
    let mut parts = vec![
        Block::heading(t!(ui, "welcome")).into(),
        Row::button(learn, Icon::Play, t!(ui, "welcome-learn"), ui).into(),
        Row::button(skip, Icon::Check, t!(ui, "welcome-skip"), ui).into(),
    ];
    if ui.platform.safari() == Some(Safari::HomeScreen) {
        let bring = link("bring-games", Route::Backup);
        parts.push(Row::button(bring, Icon::Download, t!(ui, "safari-bring"), ui).into());
    }
    parts.push(Block::heading(t!(ui, "welcome-more")).into());
    parts
}
