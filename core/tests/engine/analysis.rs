use coganh_core::engine::{Stop, accepts_draw, analyse};
use coganh_core::game::Game;
use coganh_core::rules::{Position, Rules, Side};

use crate::{standard, wins};

#[test]
fn lists_every_move_best_first() {
    let position = Position::parse("rrr.r/rbr.r/...r./b...b/bbbbb b", Rules::Traditional).unwrap();
    let scored = analyse(&position, 2000, &Stop::default()).unwrap();
    assert!(scored.is_sorted_by(|a, b| a.1 >= b.1));
    assert!(scored.iter().all(|(_, score)| (1..1000).contains(&score.expected_permille())));
    assert_eq!(scored.len(), position.legal_move_count());
    assert!(position.legal_moves().iter().all(|mv| scored.iter().any(|(listed, _)| listed == mv)));
}

#[test]
fn proves_exactly_the_moves_that_win_fastest() {
    for win in wins(3) {
        for (mv, score) in analyse(&win.position, 10_000, &Stop::default()).unwrap() {
            let is_fastest = score.plies_to_win() == Some(win.plies);
            assert_eq!(is_fastest, win.moves.contains(&mv), "{} {mv}", win.position);
            assert!(!is_fastest || (-score).expected_permille() == 0);
        }
    }
}

#[test]
fn has_nothing_to_say_when_lost_or_stopped() {
    let stop = Stop::default();
    assert_eq!(analyse(&standard("bbr../bbr../rrr../rrr../rrr.r b"), 100, &stop), Some(vec![]));
    stop.stop();
    assert_eq!(analyse(&Position::start(Rules::Standard), 100, &stop), None);
}

#[test]
fn accepts_a_draw_unless_ahead() {
    let stop = Stop::default();
    for turn in ["b", "r"] {
        let game = Game::from_position(standard(&format!("..bbb/bb.bb/b.b.b/...br/bbb.r {turn}")));
        assert!(!accepts_draw(&game, Side::Blue, &stop));
        assert!(accepts_draw(&game, Side::Red, &stop));
    }
    assert!(Side::BOTH.iter().all(|&side| accepts_draw(
        &Game::new(Rules::Traditional),
        side,
        &stop
    )));
}
