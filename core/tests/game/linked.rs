//! Games in links.

use coganh_core::game::{Game, ReadError, Record};
use coganh_core::rules::Rules;

use crate::{SHUFFLE, opening, played};

const SITE: Option<&str> = Some("https://example.github.io/co-ganh/");
const SAMPLES: &str = include_str!("../../../tests/stored/links-v1.txt");

fn link() -> String {
    Record::from(opening()).link(SITE)
}

#[test]
fn the_links_of_version_1_open() {
    let games = Record::read_all(SAMPLES.as_bytes(), None).into_iter().map(Result::unwrap);
    let [game, position, turn, puzzle, study] = Vec::from_iter(games).try_into().unwrap();
    assert_eq!(
        game.to_string(),
        "[Rules \"standard\"]\n[Blue \"Ánh\"]\n[Red \"Bình\"]\n[Date \"2027-01-10\"]\n[Result \"1-0\"]\n\n1. a2a3 c4c3 2. a3b4 1-0\n"
    );
    assert!(SAMPLES.starts_with(&game.link(None)));
    assert_eq!(position.game.position().to_string(), "..b.b/rr..b/rrb../rr.bb/rbb.b r c2");
    assert_eq!((turn.blue.as_deref(), turn.game.moves().len()), (Some("Ánh"), 1));
    assert_eq!(puzzle.game.position().to_string(), "r.bbb/rb.bb/b..../b...b/bbbbb b");
    assert_eq!(study.game.moves().len(), 3);
}

#[test]
fn a_hundred_plies_and_two_long_names_take_under_300_characters() {
    let mut record = Record::from(played(Game::new(Rules::Standard), &[SHUFFLE; 25].join(" ")));
    [record.blue, record.red] = [(); 2].map(|()| Some("Nguyễn Hoàng Thị Phương Thảo".into()));
    record.date = Some("2027-01-10".into());
    let link = record.link(SITE);
    assert!(record.game.moves().len() == 100 && link.len() < 300, "{}", link.len());
}

#[test]
fn a_link_is_read_as_chats_and_mail_pass_it_on() {
    let link = link();
    for text in [
        format!("I won! I played c2c3 :) {link}."),
        format!("[10:32] An: ({link}), xem đi\r\n"),
        format!("[the game]({link})"),
        format!("<{link}>"),
        format!("Xem nè{link}😀"),
        format!("https://l.example/l.php?u={}&h=AT0", link.replace('#', "%23")),
        link.replace('#', "?fbclid=IwAR#"),
    ] {
        assert_eq!(text.parse::<Record>().map(|it| it.game), Ok(opening()), "{text}");
    }
}

#[test]
fn no_game_beside_a_link_is_skipped_and_a_link_in_a_comment_is_a_comment() {
    let count = |text: String| Record::read_all(text.as_bytes(), None).iter().flatten().count();
    assert_eq!(count(format!("{0}\n{0}\n1. a1b2 a5b4", link())), 3);
    assert_eq!(count(format!("[Site \"{0}\"] 1. a1b2 {{as in {0} }} a5b4", link())), 1);
}

#[test]
fn a_link_that_is_cut_anywhere_says_so() {
    let link = link();
    for end in link.find("#cg1").unwrap() + 4..link.len() {
        for text in [link[..end].to_owned(), format!("{}…", &link[..end])] {
            assert_eq!(text.parse::<Record>(), Err(ReadError::LinkCutShort), "{text}");
        }
    }
}

#[test]
fn a_changed_link_and_a_newer_one_say_so() {
    let link = link();
    for at in (link.find(".g.").unwrap() + 3..link.len()).filter(|&at| !link[at..].starts_with('.'))
    {
        let changed = format!("{}_{}", &link[..at], &link[at + 1..]);
        assert_eq!(changed.parse::<Record>(), Err(ReadError::LinkDamaged), "{changed}");
    }
    assert_eq!(link.replace("#cg1", "#cg2").parse::<Record>(), Err(ReadError::LinkTooNew));
}
