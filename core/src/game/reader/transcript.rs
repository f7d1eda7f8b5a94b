//! What a text says of one game, before the rules have judged it.

use super::claim::{Claim, Verdict};
use super::item::{Doubt, Note, Ply, Setting};
use super::tag::Key;
use crate::game::ReadError;
use crate::rules::{BySide, Rules, excerpt};

/// Where a note stands, as seen from the moves.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Above,
    Between,
    Below,
}

#[derive(Default)]
pub(in crate::game) struct Transcript<'a> {
    /// The line of its first tag or move.
    pub(in crate::game) line: Option<usize>,
    pub(super) plies: Vec<Ply<'a>>,
    /// What stands before the first step, and that step's line.
    pub(super) opening: Option<(Setting, usize)>,
    /// How many replies lie between the text's author and this game.
    pub(super) age: usize,
    /// Whether it is written as a whole game, though it has no move.
    pub(super) is_whole: bool,
    /// The first, with the number of plies before it.
    pub(super) fault: Option<(usize, ReadError)>,
    pub(super) doubts: Vec<(Doubt, Place, ReadError)>,
    /// Those of its tags.
    pub(super) keys: Vec<Key>,
    pub(super) rules: Option<Rules>,
    pub(super) position: Option<String>,
    pub(super) claim: Option<Claim>,
    pub(super) is_on_time: bool,
    pub(super) names: BySide<Option<String>>,
    pub(super) date: Option<String>,
}

impl Transcript<'_> {
    pub(in crate::game) fn has_moves(&self) -> bool {
        !self.plies.is_empty()
    }

    pub(super) fn fail(&mut self, error: ReadError) {
        self.fault.get_or_insert((self.plies.len(), error));
    }

    pub(super) fn note(&mut self, line: usize, note: Note<'_>, place: Place) {
        match (note, place) {
            (Note::Tag(tag), _) => self.keep(line, tag, place),
            (Note::Fault(error), _) => self.fail(*error),
            (Note::Score(claim), Place::Below) => {
                self.declare(Verdict { claim, is_on_time: false })
            }
            (Note::Verdict(verdict), Place::Above | Place::Below) => self.declare(verdict),
            (Note::DrawOrName(text), Place::Below) => self.doubt(Doubt::Result, line, text, place),
            (Note::Doubt(doubt, text), _) => self.doubt(doubt, line, text, place),
            _ => {}
        }
    }

    pub(super) fn declare(&mut self, Verdict { claim, is_on_time }: Verdict) {
        self.is_on_time |= is_on_time;
        match self.claim.map_or(Some(claim), |known| known.and(claim)) {
            None => self.fail(ReadError::WrongResult { by: "another that it gives" }),
            agreed => self.claim = agreed,
        }
    }

    pub(super) fn doubt(&mut self, doubt: Doubt, line: usize, text: &str, place: Place) {
        let matters = match doubt {
            Doubt::Rules(_) | Doubt::Position => true,
            Doubt::Result => place != Place::Between,
            Doubt::Score => place == Place::Below,
            Doubt::TakeBack => place != Place::Above,
        };
        if matters {
            let error = match doubt {
                Doubt::Position => ReadError::BarePosition { line },
                _ => ReadError::Unclear { line, text: excerpt(text) },
            };
            self.keep_doubt(doubt, place, error);
        }
    }

    /// Keeps only the first of its kind.
    pub(super) fn keep_doubt(&mut self, doubt: Doubt, place: Place, error: ReadError) {
        if !self.doubts.iter().any(|known| (known.0, known.1) == (doubt, place)) {
            self.doubts.push((doubt, place, error));
        }
    }

    /// Unknown tags are not told apart, so it has none of them.
    pub(super) fn has_tag(&self, key: Key) -> bool {
        key != Key::Other && self.keys.contains(&key)
    }
}
