//! The network and the book, against facts from the solution.

use std::collections::HashSet;

use coganh_core::data::Pack;
use coganh_core::engine::lab::{Book, Canonical, KNOWN_WIN, Network};
use coganh_core::engine::{Level, Limits, Player, Score, Stop, analyse, choose_move};
use coganh_core::game::Game;
use coganh_core::rules::{Move, Position, Rules};

/// A position that was never taught, with its outcome and the moves that keep that.
type Solved = (Position, &'static str, Vec<Move>);

/// The Traditional ones are all drawn, or won in over 80 plies.
fn solved(rules: Rules) -> impl Iterator<Item = Solved> {
    let rows = match rules {
        Rules::Standard => include_str!("solved.tsv"),
        Rules::Traditional => include_str!("solved-traditional.tsv"),
    };
    rows.lines().skip(1).map(move |row| {
        let fields: Vec<_> = row.split('\t').collect();
        (
            Position::parse(fields[0], rules).unwrap(),
            fields[1],
            fields[2].split(' ').map(|mv| mv.parse().unwrap()).collect(),
        )
    })
}

/// Those in which a small search lets the outcome go.
fn slips(rules: Rules) -> impl Iterator<Item = Solved> {
    let (player, limits) = (Player::new(Level::TOP, 0), Limits::NONE.nodes(1000));
    solved(rules).filter(move |(position, _, keeping)| {
        let report =
            player.think(&Game::from_position(*position), limits, &Stop::default(), |_| {});
        !keeping.contains(&report.unwrap().best)
    })
}

fn outcome(score: Score) -> &'static str {
    match score.expected_permille() {
        ..250 => "loss",
        250..=750 => "draw",
        _ => "win",
    }
}

#[test]
fn a_small_search_keeps_the_outcome_far_from_the_end() {
    // Draws are much harder to hold than wins of this length.
    let (wins, draws): (Vec<_>, Vec<_>) =
        slips(Rules::Standard).partition(|(_, outcome, _)| *outcome == "win");
    assert!(wins.len() <= 2 && draws.len() <= 5, "{wins:?} {draws:?}");
    let traditional: Vec<_> = slips(Rules::Traditional).collect();
    assert!(traditional.len() <= 12, "{traditional:?}");
}

#[test]
fn the_traditional_network_judges_its_own_game_better_than_the_standard_one() {
    let right = |network: Rules| {
        let is_right = |(position, truth, _): &Solved| {
            let value = Network::shipped(network).value(Canonical::of(position));
            (value / (KNOWN_WIN / 2)).signum() == i32::from(*truth == "win")
        };
        solved(Rules::Traditional).filter(|it| it.0.open_point().is_none()).filter(is_right).count()
    };
    let [standard, traditional] = Rules::BOTH.map(right);
    assert!(traditional > standard + 20, "{traditional} against {standard}");
}

#[test]
fn the_expected_result_tells_win_draw_and_loss_apart() {
    let misjudged = solved(Rules::Standard).filter(|(position, truth, _)| {
        outcome(analyse(position, 1000, &Stop::default()).unwrap()[0].1) != *truth
    });
    assert!(misjudged.count() <= solved(Rules::Standard).count() / 5);
}

#[test]
fn the_book_knows_that_blue_wins_in_79() {
    let scored = analyse(&Position::start(Rules::Standard), 1, &Stop::default()).unwrap();
    assert_eq!(scored[0].1.plies_to_win(), Some(79));
}

#[test]
fn the_book_knows_that_one_first_move_loses_the_traditional_game_and_the_rest_draw() {
    let scored = analyse(&Position::start(Rules::Traditional), 1, &Stop::default()).unwrap();
    let ((worst, loss), others) = scored.split_last().unwrap();
    assert_eq!((worst.to_string().as_str(), loss.plies_to_loss()), ("c1c2", Some(50)));
    assert!(others.iter().all(|(_, score)| score.estimate() == Some(0)));

    let game = Game::new(Rules::Traditional);
    let chosen = (0..100).filter_map(|seed| choose_move(&game, Level::TOP, seed, &Stop::default()));
    assert_eq!(chosen.collect::<HashSet<_>>(), others.iter().map(|&(mv, _)| mv).collect());
}

#[test]
fn each_book_is_sorted_and_no_move_in_it_beats_its_position() {
    for (rules, book) in Rules::BOTH.map(|rules| (rules, Book::shipped(rules))) {
        let entries = book.entries();
        assert!(entries.clone().is_sorted_by(|a, b| a.0 < b.0));
        let mut compared = 0;
        for (form, plies) in entries.step_by(16) {
            let position = form.position(rules);
            assert_eq!(book.probe(&position), Some(plies));
            for reply in
                position.legal_moves().iter().filter_map(|&mv| book.probe(&position.after(mv)))
            {
                let is_sound = match (plies % 2, reply % 2) {
                    (0, reply_parity) => reply_parity == 1 && reply < plies,
                    (1, 0) => reply + 1 >= plies,
                    (_, reply_parity) => reply_parity != 0,
                };
                assert!(is_sound, "{position}: {plies}, then {reply}");
                compared += 1;
            }
        }
        assert!(compared > 1000);
    }
}

#[test]
fn all_the_data_together_is_under_6_mb_and_the_proof_under_1() {
    let size = |pack: Pack| pack.bytes().unwrap().len();
    assert!(Pack::ALL.map(size).iter().sum::<usize>() < 6_000_000 && size(Pack::Proof) < 1_000_000);
}
