//! The puzzles screens.

use std::time::Duration;

use coganh_core::app::{Effect, Event};
use coganh_core::learn::puzzle::{Grade, Puzzle};
use coganh_core::rules::{Move, Position, Rules};
use jiff::ToSpan;
use jiff::civil::{Date, DateTime, date};
use jiff::tz::Offset;

use crate::driver::{Disk, Driver, config_with};
use crate::history::{export, go_home, import_value};

const TIERS: [&str; 3] = ["puzzle-easy", "puzzle-medium", "puzzle-hard"];
const DAY: Date = date(2027, 1, 10);

/// Starts the app afresh at a local time, on today's puzzles.
fn open_at(time: DateTime, utc_offset_hours: i8, disk: &Disk) -> Driver {
    let offset = Offset::constant(utc_offset_hours);
    let started_at = Some(offset.to_timestamp(time).unwrap().as_second());
    let mut config = config_with(|it| it.started_at = started_at);
    config.device.utc_offset_seconds = offset.seconds();
    disk.files().content.remove("place.json");
    let app = Driver::with(config, disk.clone());
    app.press("puzzles");
    assert_eq!(app.screen().id, "puzzles");
    app
}

fn open(day: Date, disk: &Disk) -> Driver {
    open_at(day.at(12, 0, 0, 0), 0, disk)
}

fn play(app: &Driver, mv: Move) {
    app.play(&mv.to_string());
}

pub(crate) fn solve(app: &Driver, puzzle: &Puzzle) {
    assert_eq!(app.board().position, puzzle.position().to_string());
    let mv = puzzle.solutions()[0];
    play(app, mv);
    match puzzle.defence(mv) {
        Some((_, rest)) => solve(app, rest),
        None => assert!(app.status().starts_with("Solved!"), "{}", app.status()),
    }
}

/// Solves the easy puzzle of `day` from that day's page, and returns to it.
fn solve_easy(app: &Driver, day: Date) {
    app.press(TIERS[0]);
    solve(app, &Puzzle::daily(day)[0]);
    app.send(Event::Back);
    app.assert_shows("✓ Solved");
}

fn graded(puzzle: &Puzzle, grade: Grade) -> Option<Move> {
    puzzle.position().legal_moves().iter().copied().find(|&mv| puzzle.grade(mv) == Some(grade))
}

fn second_position(puzzle: &Puzzle) -> &Puzzle {
    puzzle.defence(puzzle.solutions()[0]).unwrap().1
}

/// Opens the first medium puzzle that is `wanted`.
fn open_medium(wanted: impl Fn(&Puzzle) -> bool) -> (Driver, Puzzle) {
    let mut days = DAY.series(1.day()).take(Puzzle::DAYS);
    let day = days.find(|&day| wanted(&Puzzle::daily(day)[1])).unwrap();
    let app = open(day, &Disk::default());
    app.press(TIERS[1]);
    (app, Puzzle::daily(day)[1].clone())
}

#[test]
fn a_day_is_played_through_from_home() {
    let app = open(DAY, &Disk::default());
    app.assert_shows("No streak yet");
    app.press("solve");
    for (puzzle, onward) in Puzzle::daily(DAY).iter().zip(["next", "next", "done"]) {
        app.assert_shows(&format!("{} wins in", puzzle.position().turn()));
        solve(&app, puzzle);
        app.press(onward);
    }
    assert_eq!(app.words().matches("Solved at the first try").count(), 3);
    app.assert_shows("Streak: one day");
    app.send(Event::Back);
    app.assert_shows("3/3");
}

#[test]
fn a_second_move_that_wins_as_fast_is_accepted_at_any_move() {
    let (app, puzzle) = open_medium(|puzzle| puzzle.solutions().len() > 1);
    play(&app, puzzle.solutions()[1]);
    solve(&app, puzzle.defence(puzzle.solutions()[1]).unwrap().1);

    let (app, puzzle) = open_medium(|puzzle| second_position(puzzle).solutions().len() > 1);
    let rest = second_position(&puzzle);
    play(&app, puzzle.solutions()[0]);
    play(&app, rest.solutions()[1]);
    solve(&app, rest.defence(rest.solutions()[1]).unwrap().1);
    app.send(Event::Back);
    app.assert_shows("Solved at the first try");
}

#[test]
fn a_slower_win_is_called_that_and_is_no_mistake() {
    let (app, puzzle) = open_medium(|it| graded(second_position(it), Grade::Slower).is_some());
    let rest = second_position(&puzzle);
    play(&app, puzzle.solutions()[0]);
    play(&app, graded(rest, Grade::Slower).unwrap());
    let expected =
        format!("That wins too, but more slowly. Find the win in {} moves.", rest.moves());
    assert_eq!(app.status(), expected);
    app.press("retry");
    solve(&app, rest);
    app.send(Event::Back);
    app.assert_shows("Solved at the first try");
}

#[test]
fn a_wrong_move_is_shown_with_what_it_costs_and_taken_back() {
    for (grade, cost) in [(Grade::Draws, "holds a draw"), (Grade::Loses, "even lose")] {
        let (app, puzzle) = open_medium(|puzzle| graded(puzzle, grade).is_some());
        let mv = graded(&puzzle, grade).unwrap();
        play(&app, mv);
        assert_eq!(app.position(), puzzle.position().after(mv));
        app.assert_shows(cost);
        app.tap("c3");
        solve(&app, &puzzle);
        app.send(Event::Back);
        app.assert_shows("✓ Solved\n");
    }
}

#[test]
fn a_hint_gives_the_piece_and_then_the_move() {
    let (app, puzzle) = open_medium(|_| true);
    let mv = puzzle.solutions()[0];
    app.press("hint");
    app.assert_shows(&format!("the piece on {}", mv.from));
    app.press("hint");
    assert_eq!(app.status(), format!("Play {mv}."));
    assert!(!app.button("hint").unwrap().enabled);
    solve(&app, &puzzle);
    app.send(Event::Back);
    app.assert_shows("✓ Solved\n");
}

#[test]
fn a_slip_of_the_finger_costs_nothing_when_moves_are_confirmed() {
    let (app, [puzzle, ..]) = (open(DAY, &Disk::default()), Puzzle::daily(DAY));
    app.send(Event::Back);
    app.press("settings confirm-moves");
    app.send(Event::Back);
    app.press("puzzles solve");
    let wrong = [Grade::Loses, Grade::Draws, Grade::Slower].map(|grade| graded(&puzzle, grade));
    play(&app, wrong.into_iter().flatten().next().unwrap());
    app.press("cancel");
    play(&app, puzzle.solutions()[0]);
    assert_eq!(app.position(), puzzle.position());
    app.press("confirm");
    assert_ne!(app.position(), puzzle.position());
    assert_eq!(app.disk.text("puzzles.json").filter(|text| text.contains("missed")), None);
}

#[test]
fn a_restart_keeps_the_moves_found_even_while_the_reply_waits() {
    let (mut app, puzzle) = open_medium(|_| true);
    app.start.config.hurried = false;
    app.restart();
    play(&app, puzzle.solutions()[0]);
    app.start.config.hurried = true;
    app.restart();
    solve(&app, second_position(&puzzle));
    app.press("analyse");
    assert_eq!((app.screen().title.as_str(), app.position()), ("Analysis", puzzle.position()));
    app.send(Event::Back);
    app.press("again");
    assert_eq!(app.position(), puzzle.position());
}

#[test]
fn the_day_changes_at_the_players_midnight() {
    let (eve, disk) = (date(2026, 12, 31), Disk::default());
    solve_easy(&open_at(eve.at(23, 50, 0, 0), 7, &disk), eve);
    let new_year = date(2027, 1, 1);
    let app = open_at(new_year.at(0, 10, 0, 0), 7, &disk);
    assert!(!app.words().contains('✓'));
    assert_ne!(Puzzle::daily(eve)[0], Puzzle::daily(new_year)[0]);
    solve_easy(&app, new_year);
    app.assert_shows("Streak: 2 days");
}

#[test]
fn midnight_may_pass_while_the_app_is_open() {
    let app = open_at(DAY.at(23, 59, 0, 0), 7, &Disk::default());
    solve_easy(&app, DAY);
    app.send(Event::Back);
    app.assert_shows("1/3");
    app.pass(Duration::from_mins(1));
    app.press("puzzles");
    solve_easy(&app, DAY + 1.day());
    app.assert_shows("Streak: 2 days");
}

#[test]
fn a_streak_survives_a_day_of_23_hours() {
    let disk = Disk::default();
    // Zagreb moves its clocks on in the night to the 28th.
    for (day, hour, offset) in [(27, 0, 1), (28, 0, 1), (29, 0, 2), (30, 23, 2)] {
        let day = date(2027, 3, day);
        solve_easy(&open_at(day.at(hour, 30, 0, 0), offset, &disk), day);
    }
    open_at(date(2027, 3, 31).at(8, 0, 0, 0), 2, &disk).assert_shows("Streak: 4 days");
}

#[test]
fn a_streak_survives_a_journey_west_into_yesterday() {
    let (disk, next) = (Disk::default(), DAY + 1.day());
    solve_easy(&open_at(DAY.at(9, 0, 0, 0), 7, &disk), DAY);
    solve_easy(&open_at(next.at(0, 30, 0, 0), 7, &disk), next);
    open_at(DAY.at(22, 0, 0, 0), -8, &disk).assert_shows("Streak: 2 days");
    let app = open_at((next + 1.day()).at(20, 0, 0, 0), -8, &disk);
    solve_easy(&app, next + 1.day());
    app.assert_shows("Streak: 3 days");
}

#[test]
fn a_missed_day_ends_the_streak_unless_it_is_made_up_the_day_after() {
    let disk = Disk::default();
    solve_easy(&open(DAY, &disk), DAY);
    let make_up = |today: Date, day: Date| {
        let app = open(today, &disk);
        app.assert_shows("No streak yet");
        app.press(&format!("past-days day-{day}"));
        solve_easy(&app, day);
        app.send(Event::Back);
        app.assert_shows("1/3");
        app.send(Event::Back);
        app.words()
    };
    assert!(make_up(DAY + 2.days(), DAY + 1.day()).contains("Streak: 2 days"));
    make_up(DAY + 4.days(), DAY + 2.days());
    assert!(make_up(DAY + 4.days(), DAY + 3.days()).contains("Streak: one day"));
}

#[test]
fn past_days_go_back_a_year() {
    let app = open(DAY, &Disk::default());
    app.press("past-days");
    assert!(app.words().contains("9 Jan 2027") && !app.words().contains("10 Jan 2027"));
    assert!(!app.button("later").unwrap().enabled);
    while app.button("earlier").unwrap().enabled {
        app.press("earlier");
    }
    app.assert_shows("11 Jan 2026");
    assert!(!app.words().contains("10 Jan 2026"));
}

#[test]
fn practice_climbs_with_each_solution_and_drops_once_for_a_miss() {
    let app = open(DAY, &Disk::default());
    app.press("practice");
    for step in 0..4 {
        solve(&app, &Puzzle::practice(step, 0));
        app.press("again");
        solve(&app, &Puzzle::practice(step, 0));
        app.press("next");
    }
    assert_eq!(app.screen().title, "Practice · step 5 of 14");
    app.press("hint hint");
    solve(&app, &Puzzle::practice(4, 0));
    app.press("next");
    assert_eq!(app.position(), Puzzle::practice(2, 1).position());
}

#[test]
fn the_first_stored_format_opens() {
    let disk = Disk::default();
    disk.put("puzzles.json", include_str!("../../../tests/stored/puzzles-v1.json"));
    let app = open(DAY, &disk);
    for text in ["Solved at the first try", "✓ Solved\n", "Streak: 2 days", "step 3 of 14"] {
        app.assert_shows(text);
    }
    app.press("practice");
    assert_eq!(app.position(), Puzzle::practice(2, 1).position());
}

#[test]
fn a_backup_adds_to_what_the_new_phone_has_solved() {
    let old = open(DAY, &Disk::default());
    solve_easy(&old, DAY);
    old.press("practice");
    solve(&old, &Puzzle::practice(0, 0));
    (0..2).for_each(|_| old.send(Event::Back));
    old.press("settings backup export");
    let text = |effect| if let Effect::SaveFile { text, .. } = effect { Some(text) } else { None };
    let backup = old.effects().into_iter().find_map(text).unwrap();

    let (disk, next) = (Disk::default(), DAY + 1.day());
    let new = open(next, &disk);
    solve_easy(&new, next);
    new.send(Event::Back);
    new.press("settings backup");
    new.send(Event::OpenFile { bytes: backup.into() });
    let new = open(next, &disk);
    new.assert_shows("Streak: 2 days");
    new.assert_shows("step 2 of 14");
}

fn traditional(day: Date) -> [Puzzle; 3] {
    Puzzle::daily_under(Rules::Traditional, day)
}

#[test]
fn the_puzzles_follow_the_rules_of_the_last_game_unless_others_are_chosen() {
    let mut app = Driver::new();
    let shown = |app: &Driver| {
        app.press("puzzle-medium");
        let position = app.board().position;
        app.send(Event::Back);
        position
    };
    app.press("two-players rules-traditional start");
    go_home(&app);
    app.press("puzzles");
    assert_eq!(shown(&app), traditional(DAY)[1].position().to_string());
    app.press("rules-standard");
    app.restart();
    assert_eq!(shown(&app), Puzzle::daily(DAY)[1].position().to_string());
    go_home(&app);
    app.press("two-players start");
    let start = Position::start(Rules::Traditional).to_string();
    assert_eq!(app.board().position, start, "games keep their own rules");
}

#[test]
fn a_traditional_puzzle_names_its_rules_and_goes_on_after_a_restart() {
    let mut app = open(DAY, &Disk::default());
    app.press("rules-traditional puzzle-hard");
    app.assert_shows("Traditional rules");
    let [.., hard] = traditional(DAY);
    play(&app, hard.solutions()[0]);
    app.restart();
    solve(&app, second_position(&hard));
    app.press("next");
    assert_eq!(app.board().position, traditional(DAY)[0].position().to_string());
}

#[test]
fn each_rule_set_has_its_own_progress_and_both_keep_the_streak() {
    let (disk, next) = (Disk::default(), DAY + 1.day());
    solve_easy(&open(DAY, &disk), DAY);
    let app = open(next, &disk);
    app.press("rules-traditional puzzle-easy");
    solve(&app, &traditional(next)[0]);
    app.send(Event::Back);
    app.press("practice");
    solve(&app, &Puzzle::practice_under(Rules::Traditional, 0, 0));
    let backup = export(&app);

    let new_disk = Disk::default();
    import_value(&open(next, &new_disk), &backup);
    for app in [open(next, &disk), open(next, &new_disk)] {
        for text in ["✓ Solved", "Streak: 2 days", "step 2 of 14"] {
            app.assert_shows(text);
        }
        app.press("rules-standard");
        app.assert_shows("Streak: 2 days");
        app.assert_shows("step 1 of 14");
        assert!(!app.words().contains("✓ Solved"));
    }
}

#[test]
fn each_page_of_past_days_is_a_new_screen_and_so_starts_at_its_top() {
    let app = Driver::new();
    app.press("puzzles past-days");
    let first = app.screen().id;
    app.press("earlier");
    assert_ne!(app.screen().id, first);
}
