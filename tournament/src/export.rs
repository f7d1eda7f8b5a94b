//! The standings as CSV, and the games as text.

use coganh_core::game::{Game, Record};
use coganh_core::room::{Code, Millis, Name};
use coganh_core::rules::Side;
use coganh_core::tournament::{Player, Score};
use jiff::Timestamp;
use jiff::tz::Offset;
use serde::Serialize;

use crate::event::Slot;
use crate::state::Tournament;

/// Without it, Excel takes UTF-8 for the system's old encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
const HEADER: [&str; 9] = [
    "rank",
    "name",
    "points",
    "buchholz_cut_1",
    "buchholz",
    "sonneborn_berger",
    "wins",
    "withdrawn",
    "id",
];

/// One game for the file of games.
pub struct Sheet {
    slot: Slot,
    start: Millis,
    names: [Name; 2],
    ruling: Option<Score>,
    text: Option<String>,
    /// Where to look for its moves, if it did not end there.
    pub room: Option<Code>,
}

impl Tournament {
    /// The standings, for a spreadsheet.
    pub fn standings_csv(&self) -> Vec<u8> {
        fn row(it: &Player) -> impl Serialize {
            let name = as_text(it.name.as_str());
            let tie_breaks = [it.buchholz_cut_1, it.buchholz, it.sonneborn_berger];
            (it.rank, name, it.points, tie_breaks, it.wins, it.withdrawn, it.id)
        }
        let mut writer = csv::WriterBuilder::new()
            .has_headers(false)
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        let written = writer
            .write_record(HEADER)
            .and_then(|()| self.standings().iter().try_for_each(|it| writer.serialize(row(it))));
        written.ok().and(writer.into_inner().ok()).expect("memory takes any row")
    }

    /// The games of every round, or `only` of the one with this number.
    pub fn sheets(&self, only: Option<usize>) -> Vec<Sheet> {
        let rounds = (0..self.rounds.len()).filter(|round| only.is_none_or(|it| it == round + 1));
        let sheets = rounds.flat_map(|round| self.games_of(round)).filter_map(|(slot, game)| {
            let table = &self.rounds[slot.round][slot.board];
            let mut names = [table.blue, table.red?].map(|player| self.name(player).clone());
            names.rotate_left(slot.game);
            let text = game.played.as_ref().map(|played| played.text.clone());
            let room = game.room.filter(|_| text.is_none());
            Some(Sheet {
                slot,
                start: self.starts[slot.round],
                names,
                ruling: game.ruling,
                text,
                room,
            })
        });
        sheets.collect()
    }
}

/// A spreadsheet runs what starts like a formula, and turns `007` or `1/2` into a number or a date.
/// Where it splits cells at a semicolon, a formula can start after one too.
fn as_text(name: &str) -> String {
    const FORMULA: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let is_formula = |cell: &str| cell.trim_start_matches([' ', '"']).starts_with(FORMULA);
    let is_number = name.contains(|c: char| c.is_ascii_digit())
        && (!name.contains(char::is_alphabetic) || name.parse::<f64>().is_ok())
        || name.to_lowercase().parse::<bool>().is_ok();
    let guard = |cell: &str| {
        if is_number || is_formula(cell) { format!("'{cell}") } else { cell.to_owned() }
    };
    Vec::from_iter(name.split(';').map(guard)).join(";")
}

impl Sheet {
    /// Its text, unless no move was made. `unfinished` is the game in [`Sheet::room`].
    pub fn write(self, unfinished: Option<Game>) -> Option<String> {
        let played = self.text.and_then(|text| text.parse::<Record>().ok()).map(|it| it.game);
        let mut game = played.or(unfinished).filter(|game| !game.moves().is_empty())?;
        let result = |game: &Game| game.outcome().map(Score::from);
        if let Some(ruling) = self.ruling.filter(|&ruling| result(&game) != Some(ruling)) {
            game = ruled(&game, ruling);
        }
        let Slot { round, board, .. } = self.slot;
        let mut tags = format!("[Round \"{}\"]\n[Board \"{}\"]\n", round + 1, board + 1);
        // A result can't go against the position in which a game ended.
        if let Some(ruling) = self.ruling.filter(|&ruling| result(&game) != Some(ruling)) {
            tags += &format!("[Ruling \"{ruling}\"]\n");
        }
        let mut record = Record::from(game);
        [record.blue, record.red] = self.names.map(|name| Some(name.to_string()));
        record.date = Timestamp::from_millisecond(self.start)
            .ok()
            .map(|it| Offset::UTC.to_datetime(it).date().to_string());
        Some(format!("{tags}{record}"))
    }
}

/// The moves of `played`, with the organiser's result.
fn ruled(played: &Game, ruling: Score) -> Game {
    let mut game = Game::new(played.rules());
    played.moves().iter().for_each(|&mv| drop(game.play(mv)));
    match ruling {
        Score::BlueWon | Score::RedAbsent => game.resign(Side::Red),
        Score::RedWon | Score::BlueAbsent => game.resign(Side::Blue),
        Score::Draw => game.agree_draw(),
        Score::BothAbsent => {}
    }
    game
}
