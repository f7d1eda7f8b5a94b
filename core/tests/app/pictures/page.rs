//! The screen that shares them.

use coganh_core::app::{Block, Device, Effect, Event};
use coganh_core::engine::Stop;
use coganh_core::game::Record;
use coganh_core::rules::{Rules, Side};

use super::image::Image;
use super::long_game::{Play, long_game};
use crate::driver::Driver;

const GAME: &str = "[Blue \"Việt\"] [Red \"Đuro\"] c2c3 a5b4 c3d4 1-0";

/// The page, by way of the review of `game` and these `presses` in it.
fn opened(game: &str, presses: &str) -> Driver {
    let app = Driver::new();
    app.send(Event::OpenText { text: game.into() });
    app.press(&format!("{presses} picture"));
    assert_eq!(app.screen().id, "picture");
    app
}

/// The name, type and content of the file that a press on `id` shares.
fn shared(app: &Driver, id: &str) -> (String, String, Vec<u8>) {
    app.wait_until(|app| app.button(id).unwrap().enabled);
    app.effects();
    app.press(id);
    let [effect] = <[_; 1]>::try_from(app.effects()).unwrap();
    assert!(app.screen().gestures[id] == effect, "Safari needs it before the tap");
    let Effect::ShareFile { name, media_type, bytes } = effect else { panic!("{effect:?}") };
    (name, media_type, bytes)
}

fn description(app: &Driver) -> String {
    let Block::Illustration { illustration } = &app.screen().blocks[0] else { panic!() };
    illustration.label.clone()
}

#[test]
fn it_shares_the_position_as_it_lay_on_the_board_and_the_whole_game() {
    let (app, game) = (opened(GAME, "move-1 flip menu"), GAME.parse::<Record>().unwrap().game);
    let (name, media_type, png) = shared(&app, "share-position");
    assert_eq!([name, media_type], ["co-ganh.png", "image/png"]);
    assert!(Image::of_png(&png).shows(&game.positions()[1], Side::Red));
    let (name, media_type, gif) = shared(&app, "share-game");
    assert_eq!([name, media_type], ["co-ganh.gif", "image/gif"]);
    let frames = Image::of_gif(&gif);
    assert!(frames[0].0.shows(&game.start(), Side::Red));
    assert!(frames.last().unwrap().0.shows(&game.position(), Side::Red));
}

#[test]
fn no_tap_waits_for_a_drawing_and_leaving_calls_it_off() {
    let app = opened(GAME, "menu");
    assert_eq!(app.status(), "Drawing the position…");
    app.press_in_vain("share-position share-game");
    app.run_task();
    let news = Effect::Announce { text: "The position is ready. Drawing the game…".into() };
    assert!(app.effects().contains(&news));
    assert_eq!(app.offered(), ["share-position"]);
    assert!(app.tasks()[0].1.is_drawing());
    app.send(Event::Back);
    assert!(app.tasks().iter().all(|(_, task)| !task.is_drawing()));
}

#[test]
fn a_game_that_is_called_off_is_not_drawn() {
    let ((_, task), stop) = (opened(GAME, "menu").tasks().pop().unwrap(), Stop::default());
    let size = || serde_json::to_string(&task.run(&stop)).unwrap().len();
    assert!(size() > 10_000);
    stop.stop();
    assert!(size() < 200);
}

#[test]
fn it_goes_on_after_a_pause_and_a_restart() {
    let mut app = opened(GAME, "move-1 menu");
    app.send(Event::Pause);
    assert!(app.tasks().is_empty());
    app.send(Event::Resume);
    let before = shared(&app, "share-position");
    app.restart();
    assert!(shared(&app, "share-position") == before);
}

#[test]
fn the_preview_is_told_in_words_and_the_files_follow_the_language() {
    let app = opened(GAME, "move-2 next menu");
    assert_eq!(
        description(&app),
        "Việt wins!\nĐuro resigned.\nViệt has pieces on a1 b1 c1 d1 e1 a2 e2 c4 d4 e4.\n\
         Đuro has pieces on a4 b4 b5 c5 d5 e5."
    );
    let english = shared(&app, "share-position");
    let mut device = Device::default();
    device.locales = vec!["vi".into()];
    app.send(Event::Configure { device });
    assert!(description(&app).starts_with("Việt thắng!\nĐuro xin thua."));
    assert!(shared(&app, "share-position") != english);
}

#[test]
fn a_game_against_the_computer_names_nobody_as_you() {
    let app = Driver::new();
    app.press("play-computer level-4 side-blue start");
    app.play("a2a3");
    app.press("menu resign resign-blue review menu picture");
    let words = description(&app);
    assert!(
        words.contains("\nBlue has pieces") && words.contains("\nLevel 4 · Buffalo has"),
        "{words}"
    );
}

#[test]
fn a_game_too_long_for_a_gif_says_so_and_still_shares_its_position() {
    let game = Record::from(long_game(Rules::Standard, Play::Random, 501));
    let app = opened(&game.to_string(), "menu");
    assert_eq!(app.tasks().len(), 1);
    app.run_task();
    app.assert_shows("A GIF holds at most 250 moves by each side");
    assert_eq!(app.offered(), ["share-position"]);
}
