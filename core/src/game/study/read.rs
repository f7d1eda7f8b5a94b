//! Reads a study. The reader of games settles the start and the main line, however they were pasted.

use super::cursor::Cursor;
use super::tree::{Full, Node, Study};
use crate::game::link::{self, Link};
use crate::game::reader::{Markup, markup};
use crate::game::{ReadError, Record, comment, read};
use crate::rules::{Move, excerpt};

/// Why a text is not a study.
#[derive(Debug, PartialEq)]
pub(crate) enum StudyError {
    Text(ReadError),
    Full(Full),
    /// It has this many games.
    Several(usize),
    /// The variation on this line follows no move.
    NoMoveToVary(usize),
    /// Its moves are not in the order of play, as in a mail with its answers.
    Scattered,
}

impl From<ReadError> for StudyError {
    fn from(error: ReadError) -> Self {
        Self::Text(error)
    }
}

impl From<Full> for StudyError {
    fn from(full: Full) -> Self {
        Self::Full(full)
    }
}

/// Whether `text` says that it is a study, and no mere game.
pub(crate) fn is_study(text: &str) -> bool {
    text.len() <= Record::MAX_BYTES && tag(&markup(text), "study").is_some()
}

fn tag<'a>(markup: &'a [Markup], name: &str) -> Option<&'a str> {
    markup.iter().find_map(|item| match item {
        Markup::Tag(tag) => tag.strip_prefix(name)?.strip_prefix(' '),
        _ => None,
    })
}

impl Study {
    /// The study in a file, and its name, which may be empty.
    pub(crate) fn read(bytes: &[u8]) -> Result<(Self, String), StudyError> {
        let text = match link::find(&read::text(bytes)?).0.as_slice() {
            [Ok(Link::Study(text))] => text.clone().into(),
            [Ok(link)] => link.clone().into_record()?.to_string().into(),
            _ => read::text(bytes)?,
        };
        let [record] = Record::read_all(text.as_bytes(), None)
            .try_into()
            .map_err(|games: Vec<_>| StudyError::Several(games.len()))?;
        let (game, markup) = (record?.game, markup(&text));
        let study = Self::new(game.start());
        let mut builder = Builder::new(study);
        markup.iter().try_for_each(|item| builder.take(item))?;
        if builder.cursor.game().moves() != game.moves() {
            return Err(StudyError::Scattered);
        }
        let name = tag(&markup, "study").or_else(|| tag(&markup, "event"));
        Ok((builder.study, name.unwrap_or_default().to_owned()))
    }
}

struct Builder {
    study: Study,
    cursor: Cursor,
    /// For each variation that is open, the move that it stands for, after its index.
    forks: Vec<(usize, Move)>,
    /// Comments at the start of a variation, which go with its first move.
    waiting: Vec<String>,
}

impl Builder {
    fn new(study: Study) -> Self {
        let cursor = Cursor::at(&study, Node::START);
        Self { study, cursor, forks: Vec::new(), waiting: Vec::new() }
    }

    fn is_at_fork(&self) -> bool {
        self.forks.last().is_some_and(|&(ply, _)| ply == self.cursor.ply())
    }

    fn take(&mut self, item: &Markup) -> Result<(), StudyError> {
        match item {
            Markup::Move(mv) => self.play(*mv)?,
            Markup::Comment(text) => self.waiting.push(comment::unescaped(text)),
            &Markup::Open(line) => {
                let undone = if self.is_at_fork() { None } else { self.cursor.back() };
                self.forks.push((self.cursor.ply(), undone.ok_or(StudyError::NoMoveToVary(line))?));
            }
            Markup::Close => {
                if let Some((ply, mv)) = self.forks.pop() {
                    self.cursor.go_to(&self.study, ply);
                    self.play(mv)?;
                }
            }
            Markup::Tag(_) => {}
            Markup::Fault(error) => return Err(error.clone().into()),
        }
        Ok(self.keep_comments()?)
    }

    fn play(&mut self, mv: Move) -> Result<(), StudyError> {
        let (game, node) = (self.cursor.game(), self.cursor.node());
        let (number, side) = (game.move_number(self.cursor.ply()), game.position().turn());
        self.cursor.forward(&self.study, mv).map_err(|reason| ReadError::Illegal {
            number,
            side,
            text: excerpt(&mv.to_string()),
            reason,
        })?;
        Ok(self.study.add(node, mv).map(drop)?)
    }

    fn keep_comments(&mut self) -> Result<(), Full> {
        if self.is_at_fork() || self.waiting.is_empty() {
            return Ok(());
        }
        let node = self.cursor.node();
        self.waiting.insert(0, self.study.comment(node).to_owned());
        self.study.set_comment(node, &std::mem::take(&mut self.waiting).join(" "))
    }
}
