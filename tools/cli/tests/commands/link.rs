use crate::{printed, refusal, run};

const GAME: &str = "[Rules \"traditional\"] [Blue \"Ánh\"] 1. a1b2 e3d2 1-0";

#[test]
fn a_link_reads_as_its_game_did() {
    let link = printed(run(&["link", "-", "--site", "https://example.org/"], GAME));
    assert!(link.starts_with("https://example.org/#") && link.lines().count() == 1);
    for command in ["replay", "review", "link"] {
        assert_eq!(printed(run(&[command, "-"], &link)), printed(run(&[command, "-"], GAME)));
    }
}

#[test]
fn a_cut_link_several_games_and_a_bad_site_are_named() {
    let link = printed(run(&["link", "-"], GAME));
    assert!(refusal(run(&["replay", "-"], &link[..link.len() - 9])).contains("cut short"));
    assert!(refusal(run(&["link", "-"], &link.repeat(2))).contains("2 games"));
    assert!(refusal(run(&["link", "-", "--site", "example.org"], GAME)).contains("https://"));
}
