//! Reads the games in a file or on standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use coganh_core::game::{Game, ReadError, Record};
use coganh_core::rules::Rules;

/// Gives each good game to `answer`, with its number if there are several. It then fails with a line
/// for each bad one.
///
/// `-` is standard input. `rules` apply unless a game names its own.
pub(crate) fn for_each(
    path: &Path,
    rules: Rules,
    mut answer: impl FnMut(Game, Option<usize>) -> Result<()>,
) -> Result<()> {
    let name = name(path);
    let bytes = read(path).with_context(|| name.clone())?;
    let records = Record::read_all(&bytes, Some(rules));
    let (are_several, mut by_moves, mut errors) = (records.len() > 1, None, Vec::new());
    for (index, record) in records.into_iter().enumerate() {
        let number = are_several.then_some(index + 1);
        match record {
            Ok(record) => answer(record.game, number)?,
            Err(error) => {
                let by_moves = by_moves.get_or_insert_with(|| Record::read_all(&bytes, None));
                let game = number.map(|number| format!("game {number}: ")).unwrap_or_default();
                errors.push(format!("{name}: {game}{}", cause(&error, &by_moves[index], rules)));
            }
        }
    }
    ensure!(errors.is_empty(), errors.join("\nerror: "));
    Ok(())
}

/// The one game in a file, which is found and read as in [`for_each`].
pub(crate) fn only(path: &Path, rules: Rules) -> Result<Record> {
    let name = name(path);
    let bytes = read(path).with_context(|| name.clone())?;
    match <[_; 1]>::try_from(Record::read_all(&bytes, Some(rules))) {
        Ok([Ok(record)]) => Ok(record),
        Ok([Err(error)]) => {
            bail!("{name}: {}", cause(&error, &Record::read_all(&bytes, None)[0], rules))
        }
        Err(several) => bail!("{name}: it holds {} games; give just one", several.len()),
    }
}

/// `path`, fit for a message of one line.
pub(crate) fn printable(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, " ")
}

fn name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { printable(path) }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    // One byte past the limit is enough to refuse an endless stream.
    source.take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// `error`, and what the other rule set makes of the game if that gets further with it.
fn cause(error: &ReadError, by_moves: &Result<Record, ReadError>, rules: Rules) -> String {
    let other = if rules == Rules::Standard { Rules::Traditional } else { Rules::Standard };
    match by_moves {
        Ok(record) if record.game.rules() == other => {
            format!("{error}; the game is legal with --rules {other}")
        }
        Err(further) if further != error => format!("{error}; with --rules {other}, {further}"),
        _ => error.to_string(),
    }
}
