//! Every screen. Pages know each other only by their routes.

mod about;
mod attempt;
mod choices;
mod clocks;
mod course;
mod editor;
mod game;
mod home;
mod lessons;
mod levels;
mod links;
mod my_games;
mod new_game;
mod new_match;
mod pasting;
mod picture;
mod puzzles;
mod review;
mod rooms;
mod rules;
mod settings;
mod shared;
mod start;
mod study;
mod tournaments;

pub(super) use shared::open_shared;
pub(super) use tournaments::call_to_board;

use super::page::{Context, OpenPage, Page};
use super::route::Route;

pub(super) fn home() -> Box<dyn OpenPage> {
    home::Home.open()
}

/// The page, unless what it would show is gone.
pub(super) fn open(route: Route, cx: &mut Context) -> Option<Box<dyn OpenPage>> {
    Some(match route {
        Route::Home => return None,
        Route::NewGame => new_game::NewGame.open(),
        Route::NewMatch => new_match::NewMatch.open(),
        Route::Game => game::GamePage::new(cx.model.games.current()?).open(),
        Route::Settings => settings::SettingsPage.open(),
        Route::Rules => rules::RulesPage.open(),
        Route::About => about::About.open(),
        Route::Privacy => about::Privacy.open(),
        Route::Licences => about::Licences.open(),
        Route::MyGames => my_games::MyGames::default().open(),
        Route::Record => my_games::RecordPage.open(),
        Route::Paste => my_games::Paste::default().open(),
        Route::Backup => my_games::BackupPage::default().open(),
        Route::Lessons(route) => lessons::open(route, &mut cx.timers)?,
        Route::Puzzles(route) => puzzles::open(route, &cx.model)?,
        Route::Review { past, ply, near } => review::ReviewPage::new(*past, ply, near).open(),
        Route::Picture { past, ply, near } => picture::PicturePage::new(*past, ply, near).open(),
        Route::Mistakes => review::MistakeList::default().open(),
        Route::Mistake(mistake) => {
            mistake.is_sound().then(|| review::MistakePage::new(*mistake))?.open()
        }
        Route::Study(route) => study::open(*route, cx)?,
        Route::Course(route) => course::open(route)?,
        Route::Editor(route) => editor::open(*route, &cx.model),
        Route::Rooms(route) => rooms::open(route, &cx.model, &cx.platform)?,
        Route::Links(route) => links::open(route, cx)?,
        Route::Tournaments(route) => tournaments::open(route, &cx.model)?,
    })
}
