use std::fs;

use coganh_core::app::pure::{Format, picture};

use crate::{printed, refusal, run};

const GAME: &str = "[Blue \"Việt\"] c2c3 a5b4 c3d4";

#[test]
fn the_ending_of_the_name_chooses_the_picture() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    fs::write(&file, GAME).unwrap();
    for (from, name, format, signature) in [
        (file.to_str().unwrap(), "game.gif", Format::Gif, &b"GIF89a"[..]),
        ("-", "game.PNG", Format::Png, b"\x89PNG"),
    ] {
        let out = folder.path().join(name);
        assert_eq!(printed(run(&["picture", from, "--out", out.to_str().unwrap()], GAME)), "");
        let written = fs::read(out).unwrap();
        assert!(written.starts_with(signature));
        assert!(written == picture(GAME.parse().unwrap(), format).unwrap());
    }
}

#[test]
fn what_cannot_be_drawn_is_refused_with_the_cause_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (game, name, cause) in [
        (GAME, "game.jpg", "the name must end in .gif or .png"),
        (GAME, "gif", "the name must end in .gif or .png"),
        (GAME, "absent/game.gif", "game.gif: "),
        ("a2a3 a3a4", "game.gif", "a3a4"),
        ("", "game.png", "standard input: "),
        ("1. a2a3 *\n\n1. e2e3 *", "game.gif", "it holds 2 games; give just one"),
    ] {
        let out = folder.path().join(name);
        let error = refusal(run(&["picture", "-", "--out", out.to_str().unwrap()], game));
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
