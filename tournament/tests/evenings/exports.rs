use coganh_core::game::Record;
use coganh_core::tournament::Score;
use coganh_tournament::{Played, Slot};

use crate::Evening;

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let names = [
        ("Nguyễn Thị Ánh", "Nguyễn Thị Ánh"),
        ("=1+1", "'=1+1"),
        ("+84 An", "'+84 An"),
        ("-An", "'-An"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("An;=1+1", "An;'=1+1"),
        ("007", "'007"),
        ("1e5", "'1e5"),
        ("True", "'True"),
        ("Nan", "Nan"),
        ("1/2", "'1/2"),
        ("An, \"Cò\"", "An, \"Cò\""),
    ];
    let mut evening = Evening::swiss(0, 3);
    names.iter().for_each(|(name, _)| evening.enter(name, name).unwrap());
    let file = evening.0.standings_csv();
    assert!(file.starts_with("\u{FEFF}rank,name,points,".as_bytes()));
    let cells =
        csv::Reader::from_reader(&file[..]).into_records().map(|row| row.unwrap()[1].to_owned());
    assert_eq!(Vec::from_iter(cells), names.map(|(_, cell)| cell));
}

#[test]
fn the_games_read_back_with_their_names_and_the_organisers_results() {
    let mut evening = Evening::swiss(7, 3);
    evening.enter("odd", "\"] {a2a3} \\").unwrap();
    evening.pair().unwrap();
    let won = "c2c3 a5b4 c3d4 b4a3 c4b4 b5a5 c5b5";
    let played = |(board, text): (usize, &str)| Played {
        slot: Slot { round: 0, board, game: 0 },
        result: Score::BlueWon,
        text: text.into(),
    };
    let games = [(0, "a2a3 1-0"), (1, won), (3, won)].map(played);
    evening.apply(|it| Ok(it.note(&games))).unwrap();
    (1..=3).for_each(|board| evening.rule(1, board, 1, Some(Score::RedWon)).unwrap());

    let file = Vec::from_iter(evening.0.sheets(None).into_iter().filter_map(|it| it.write(None)))
        .join("\n");
    let read = Record::read_all(file.as_bytes(), None).into_iter().map(Result::unwrap);
    let read =
        read.map(|it| format!("{} v {} {}", it.blue.unwrap(), it.red.unwrap(), it.game.result()));
    assert_eq!(Vec::from_iter(read), ["P1 v P5 0-1", "P6 v P2 1-0", "\"] {a2a3} \\ v P4 1-0"]);
    assert_eq!(file.matches("[Ruling \"0–1\"]").count(), 1);
}
