use std::collections::{BTreeSet, HashSet};

use coganh_core::learn::puzzle::{Grade, Puzzle, Theme};
use coganh_core::rules::{Point, Points, Position, Rules};
use jiff::ToSpan;
use jiff::civil::{Date, date};

fn days(from: Date, count: usize) -> impl Iterator<Item = [Puzzle; 3]> {
    from.series(1.day()).take(count).map(Puzzle::daily)
}

fn step(step: usize) -> impl Iterator<Item = Puzzle> {
    (0..Puzzle::PUZZLES_PER_STEP).map(move |round| Puzzle::practice(step, round))
}

fn practice() -> impl Iterator<Item = Puzzle> {
    (0..Puzzle::PRACTICE_STEPS).flat_map(step)
}

/// The three years up to the end of January 2027, in the order of their records.
fn past() -> impl Iterator<Item = Puzzle> {
    days(date(2027, 1, 1), 31).chain(days(date(2024, 2, 1), Puzzle::DAYS - 31)).flatten()
}

/// Every mined puzzle.
fn all() -> impl Iterator<Item = Puzzle> {
    past().chain(practice())
}

/// The Traditional puzzles of three years, and those for practice.
fn traditional() -> impl Iterator<Item = Puzzle> {
    let days = date(2027, 1, 1).series(1.day()).take(Puzzle::DAYS);
    let practice = |number| {
        let (step, round) = (number / Puzzle::PUZZLES_PER_STEP, number % Puzzle::PUZZLES_PER_STEP);
        Puzzle::practice_under(Rules::Traditional, step, round)
    };
    let practice = (0..Puzzle::PRACTICE_STEPS * Puzzle::PUZZLES_PER_STEP).map(practice);
    days.flat_map(|day| Puzzle::daily_under(Rules::Traditional, day)).chain(practice)
}

fn easy(from: Date, count: usize) -> impl Iterator<Item = Puzzle> {
    days(from, count).map(|[easy, ..]| easy)
}

/// FNV-1a of the positions as text.
fn digest(puzzles: impl Iterator<Item = Puzzle>) -> u64 {
    let bytes = puzzles.flat_map(|puzzle| puzzle.position().to_string().into_bytes());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// Plain search: whether the side to move wins in at most `moves` of its own.
fn wins_within(position: &Position, moves: usize) -> bool {
    moves > 0
        && position.legal_moves().iter().any(|&mv| loses_within(&position.after(mv), moves - 1))
}

fn loses_within(position: &Position, moves: usize) -> bool {
    position.legal_moves().iter().all(|&mv| wins_within(&position.after(mv), moves))
}

/// Searches every position in `puzzle` that is at most `depth` moves from the win.
fn assert_search_agrees(puzzle: &Puzzle, depth: usize) {
    let (position, moves) = (puzzle.position(), puzzle.moves());
    for &mv in position.legal_moves().iter() {
        let (after, grade) = (position.after(mv), puzzle.grade(mv).unwrap());
        if moves <= depth {
            assert_eq!(grade == Grade::Fastest, loses_within(&after, moves - 1), "{position} {mv}");
        }
        if wins_within(&after, 1) {
            assert_eq!(grade, Grade::Loses, "{position} {mv}");
        }
        assert_eq!(puzzle.defence(mv).is_some(), grade == Grade::Fastest && moves > 1);
        if let Some((reply, rest)) = puzzle.defence(mv) {
            assert_eq!((after.play(reply), rest.moves()), (Ok(rest.position()), moves - 1));
            assert_search_agrees(rest, depth);
        }
    }
    assert!(moves > depth || !wins_within(&position, moves - 1), "{position} is won sooner");
}

/// The least of a position's mirror images, as the mover's and the other side's points.
fn shape(position: Position) -> [u32; 2] {
    let map = |sides: [Points; 2], turn: fn(Point) -> Option<Point>| {
        sides.map(|points| points.into_iter().filter_map(turn).collect::<Points>())
    };
    let mut sides = [position.ours(), position.theirs()];
    let mut images = BTreeSet::new();
    for _ in 0..4 {
        sides = map(sides, |point| Point::new(point.rank(), 4 - point.file()));
        let flipped = map(sides, |point| Point::new(point.rank(), point.file()));
        images.extend([sides, flipped].map(|image| image.map(Points::bits)));
    }
    images.pop_first().unwrap()
}

#[test]
fn search_finds_the_same_fastest_moves_and_no_longer_defence() {
    all().for_each(|puzzle| assert_search_agrees(&puzzle, 3));
    days(date(2027, 1, 1), 20).flatten().for_each(|puzzle| assert_search_agrees(&puzzle, 5));
}

#[test]
fn every_mined_puzzle_has_a_choice_one_way_to_start_and_moves_that_do_not_win() {
    for puzzle in all() {
        let (position, solutions) = (puzzle.position(), puzzle.solutions());
        let moves = position.legal_moves();
        let wins = |&&mv: &&_| matches!(puzzle.grade(mv), Some(Grade::Fastest | Grade::Slower));
        let most = if puzzle.moves() > 2 { moves.len() / 2 } else { moves.len() - 1 };
        assert!(moves.len() >= 3 && moves.iter().filter(wins).count() <= most, "{position}");
        assert!(solutions.len() <= 2 && solutions.iter().all(|mv| mv.to == solutions[0].to));
    }
}

#[test]
fn no_puzzle_comes_twice_in_three_years_not_even_in_a_mirror() {
    for first in [date(2026, 1, 1), date(2027, 2, 1)] {
        let mut seen = HashSet::new();
        for puzzle in days(first, Puzzle::DAYS).flatten().chain(practice()) {
            assert!(seen.insert(shape(puzzle.position())), "{}", puzzle.position());
        }
    }
}

#[test]
fn traditional_puzzles_hold_under_their_rules_and_none_comes_twice() {
    let mut seen = HashSet::new();
    for puzzle in traditional() {
        let position = puzzle.position();
        assert!(
            position.rules() == Rules::Traditional && seen.insert(shape(position)),
            "{position}"
        );
        assert_search_agrees(&puzzle, 2);
    }
    traditional().take(60).for_each(|puzzle| assert_search_agrees(&puzzle, 4));
    let mut easy = traditional().step_by(3).take(Puzzle::DAYS);
    assert!(easy.all(|puzzle| puzzle.themes().len() == 1 && puzzle.solutions().len() == 1));
}

/// Stored progress names puzzles by their day, or by their step and round.
#[test]
fn past_days_and_practice_keep_their_puzzles() {
    assert_eq!(digest(past()), 0x082f_c5a1_791e_af8d);
    assert_eq!(digest(practice()), 0xe463_e285_b20f_cb65);
    assert_eq!(digest(traditional()), 0xec10_926b_1808_1a99);
}

#[test]
fn from_february_2027_an_easy_puzzle_has_one_theme_and_one_solution() {
    for puzzle in easy(date(2027, 2, 1), Puzzle::DAYS + 1) {
        let position = puzzle.position();
        assert_search_agrees(&puzzle, 2);
        assert!(puzzle.themes().len() == 1 && position.legal_move_count() >= 3, "{position}");
        let [mv] = puzzle.solutions()[..] else { panic!("{position} has two solutions") };
        assert!(puzzle.defence(mv).is_none_or(|(_, rest)| rest.solutions().len() == 1));
    }
}

#[test]
fn any_day_has_an_easy_a_medium_and_a_hard_puzzle() {
    for day in days(date(2027, 1, 1), Puzzle::DAYS).chain([Date::MIN, Date::MAX].map(Puzzle::daily))
    {
        assert!(matches!(day.map(|puzzle| puzzle.moves()), [1..=2, 3..=4, 5..=7]));
    }
}

#[test]
fn practice_grows_longer_and_never_runs_out() {
    for number in 0..Puzzle::PRACTICE_STEPS {
        assert!(step(number).all(|puzzle| puzzle.moves() == 1 + number / 2));
    }
    assert_eq!(Puzzle::practice(usize::MAX, usize::MAX).moves(), 7);

    let rounds = (0..8).map(|lap| Puzzle::practice(4, lap * Puzzle::PUZZLES_PER_STEP));
    let positions: HashSet<_> = rounds
        .inspect(|puzzle| assert_search_agrees(puzzle, 3))
        .map(|puzzle| puzzle.position())
        .collect();
    assert_eq!(positions.len(), 8);
    assert_eq!(positions.into_iter().map(shape).collect::<HashSet<_>>().len(), 1);
}

#[test]
fn themes_name_what_the_solution_does() {
    let themes = |text: &str| {
        all().find(|puzzle| puzzle.position().to_string() == text).expect(text).themes()
    };
    // c3b2 seals Blue's last four pieces.
    assert_eq!(themes("r..rr/...rr/..rrr/r.rr./bbbbr r"), [Theme::Squeeze]);
    // c4b4 threatens, and d2c1 ends it with one gánh and a chẹt.
    assert_eq!(themes("br.../b.r.r/brrr./bbrr./bbb.. r"), [Theme::QuietMove, Theme::Squeeze]);
    // c4b4 gives two, and d3c3 carries six.
    let trap = [Theme::Trap, Theme::DoubleCarry, Theme::Squeeze];
    assert_eq!(themes("...bb/b.bbb/rrrb./rrrr./rb... b"), trap);

    let gives_first = |puzzle: &Puzzle| {
        let (position, [mv]) = (puzzle.position(), puzzle.solutions().try_into().ok()?);
        let (_, rest) = puzzle.defence(mv)?;
        let most =
            rest.solutions().iter().map(|&mv| rest.position().after(mv).theirs().len()).max()?;
        Some(most < position.ours().len())
    };
    let sacrifices: Vec<_> = all().filter(|puzzle| gives_first(puzzle) == Some(true)).collect();
    assert!(!sacrifices.is_empty());
    assert!(sacrifices.iter().all(|puzzle| puzzle.themes().contains(&Theme::Sacrifice)));
}
