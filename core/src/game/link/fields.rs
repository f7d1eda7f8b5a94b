//! A link's fields, in characters that no chat escapes or takes for the link's end.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::{deflate, inflate};

use crate::game::{Ending, Game, Record};
use crate::rules::{Move, Point, Points, Position, Rules, Side};

/// One for each line of the board. Only one end of a line can hold the piece that moves along it.
const SIGNS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123";
/// Each sign in a position's text, and what stands for it.
const IN_POSITION: [(char, char); 3] = [('.', 'o'), ('/', '-'), (' ', '_')];

fn lines() -> Vec<(char, [Point; 2])> {
    let from = |one: Point| one.neighbours().into_iter().map(move |other| [one, other]);
    let ends = (!Points::from_bits(0)).into_iter().flat_map(from);
    SIGNS.chars().zip(ends.filter(|[one, other]| one.index() < other.index())).collect()
}

pub(super) fn of_record(Record { game, blue, red, date }: &Record) -> [String; 6] {
    let lines = lines();
    let sign = |&Move { from, to }: &Move| {
        lines.iter().find(|(_, ends)| ends.contains(&from) && ends.contains(&to)).map(|it| it.0)
    };
    let ending = match game.declared.map(|outcome| (outcome.ending, outcome.winner)) {
        None => "",
        Some((_, None)) => "d",
        Some((Ending::Timeout, Some(winner))) => ["rt", "bt"][winner.index()],
        Some((_, Some(winner))) => ["r", "b"][winner.index()],
    };
    let [blue, red, date] =
        [blue, red, date].map(|text| BASE64_URL_SAFE_NO_PAD.encode(text.as_deref().unwrap_or("")));
    let moves = game.moves().iter().filter_map(sign).collect();
    [of_start(game.start()), moves, ending.to_owned(), blue, red, date]
}

pub(super) fn record(fields: &[&str]) -> Option<Record> {
    let &[first, moves, ending, blue, red, date] = fields else { return None };
    let (mut game, lines) = (Game::from_position(start(first)?), lines());
    for sign in moves.chars() {
        let &(_, [one, other]) = lines.iter().find(|line| line.0 == sign)?;
        let (from, to) =
            if game.position().ours().contains(one) { (one, other) } else { (other, one) };
        game.play(Move { from, to }).ok()?;
    }
    match ending {
        "" => {}
        "d" => game.agree_draw(),
        "b" => game.resign(Side::Blue),
        "r" => game.resign(Side::Red),
        "bt" => game.time_out(Side::Blue),
        "rt" => game.time_out(Side::Red),
        _ => return None,
    }
    let text = |field| {
        let text = String::from_utf8(BASE64_URL_SAFE_NO_PAD.decode(field).ok()?).ok()?;
        Some(Some(text.trim().to_owned()).filter(|text| !text.is_empty()))
    };
    Some(Record { game, blue: text(blue)?, red: text(red)?, date: text(date)? })
}

pub(super) fn of_start(position: Position) -> String {
    let rules = if position.rules() == Rules::Standard { 's' } else { 't' };
    let is_usual = position == Position::start(position.rules());
    let text = if is_usual { String::new() } else { position.to_string() };
    let written = |c| IN_POSITION.iter().find(|it| it.0 == c).map_or(c, |it| it.1);
    [rules].into_iter().chain(text.chars().map(written)).collect()
}

pub(super) fn start(field: &str) -> Option<Position> {
    let (rules, text) = match field.split_at_checked(1)? {
        ("s", text) => (Rules::Standard, text),
        ("t", text) => (Rules::Traditional, text),
        _ => return None,
    };
    let plain = |c| IN_POSITION.iter().find(|it| it.1 == c).map_or(c, |it| it.0);
    match text {
        "" => Some(Position::start(rules)),
        _ => Position::parse(&String::from_iter(text.chars().map(plain)), rules).ok(),
    }
}

pub(super) fn of_long_text(text: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(deflate::compress_to_vec(text.as_bytes(), 9))
}

pub(super) fn long_text(field: &str) -> Option<String> {
    let packed = BASE64_URL_SAFE_NO_PAD.decode(field).ok()?;
    String::from_utf8(inflate::decompress_to_vec_with_limit(&packed, super::LONGEST_STUDY).ok()?)
        .ok()
}
