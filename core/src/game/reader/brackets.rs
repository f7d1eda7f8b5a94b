//! Takes tags, `{comments}` and `(variations)` out of the lines.

use std::mem;

use super::line::Line;
use super::shapes::holds_move;
use super::tag::{Bracketed, Tag};
use super::tokens::{Kind, Token};
use crate::game::ReadError;
use crate::rules::excerpt;

pub(super) enum Piece {
    Tag(Tag),
    /// What stands between tags.
    Clause(Vec<Token>),
    Fault(ReadError),
}

/// What one line leaves to the next.
#[derive(Default)]
pub(super) struct Brackets {
    /// The comments and variations that are open, each with the number of its line.
    open: Vec<(char, usize)>,
    /// Whether a move has stood outside brackets. Until then, nothing is a variation.
    pub(super) has_moves: bool,
}

impl Brackets {
    /// The pieces of the plain line from `at` on.
    pub(super) fn split(&mut self, line: &Line<'_>, mut at: usize) -> Vec<Piece> {
        let (mut pieces, mut clause, mut is_bracketed) = (Vec::new(), Vec::new(), false);
        // The next game's tags end what was left open, which would else swallow that game too.
        if !self.open.is_empty() && has_formal_tag(line, at) {
            pieces.extend(self.unclosed().map(Piece::Fault));
        }
        while let Some(c) = line.plain[at..].chars().next() {
            if self.hides(c, line.number) || c == ' ' {
                at += c.len_utf8();
            } else if c == '['
                && let Some((piece, end)) = square(line, at)
            {
                pieces.extend([Piece::Clause(mem::take(&mut clause)), piece]);
                at = end;
            } else if let Some(end) = aside(line, at) {
                let tokens = Token::all(line, at..end).into_iter();
                clause.extend(tokens.map(|token| Token { is_aside: true, ..token }));
                at = end;
            } else if c == '(' && self.has_moves && is_variation(line, at) {
                self.open.push((c, line.number));
                at += 1;
            } else {
                let token = Token::read(line, at..line.plain.len());
                match token.kind {
                    Kind::Mark(bracket @ ('(' | ')')) => is_bracketed = bracket == '(',
                    Kind::Move(_) => self.has_moves |= !is_bracketed,
                    _ => {}
                }
                at = token.place.end;
                clause.push(token);
            }
        }
        pieces.push(Piece::Clause(clause));
        pieces
    }

    /// Gives up what is still open.
    pub(super) fn unclosed(&mut self) -> Option<ReadError> {
        self.open.drain(..).next().map(|(bracket, line)| ReadError::Unclosed { line, bracket })
    }

    /// Whether `c` is part of a comment or a variation.
    fn hides(&mut self, c: char, line: usize) -> bool {
        match (self.open.last().map(|open| open.0), c) {
            (_, '{') | (Some('('), '(') => self.open.push((c, line)),
            (Some('{'), '}') | (Some('('), ')') => drop(self.open.pop()),
            (innermost, _) => return innermost.is_some(),
        }
        true
    }
}

fn has_formal_tag(line: &Line<'_>, at: usize) -> bool {
    line.plain[at..].starts_with('[')
        && matches!(Tag::bracketed(line, at), Bracketed::Tag(Tag { is_formal: true, .. }, _))
}

/// What the bracket at `at` holds up to the next of its kind, and whether that closes it.
fn inside<'l>(line: &'l Line<'_>, at: usize, [open, close]: [char; 2]) -> Option<(&'l str, bool)> {
    let rest = line.plain[at..].strip_prefix(open)?;
    let end = rest.find([open, close]).unwrap_or(rest.len());
    Some((&rest[..end], rest[end..].starts_with(close)))
}

/// The tag or the fault that the `[` at `at` opens, if any, and where it ends.
pub(super) fn square(line: &Line<'_>, at: usize) -> Option<(Piece, usize)> {
    let fault = |error| Some((Piece::Fault(error), line.plain.len()));
    let unclosed = || fault(ReadError::Unclosed { line: line.number, bracket: '[' });
    match (Tag::bracketed(line, at), inside(line, at, ['[', ']'])?) {
        (Bracketed::Tag(tag, end), _) => Some((Piece::Tag(tag), end)),
        (Bracketed::NoTag, (text, true)) if holds_move(text) => {
            let text = excerpt(line.quote(at..at + text.len() + 2));
            fault(ReadError::NotAMove { line: line.number, text })
        }
        (Bracketed::NoTag, (_, true)) => None,
        _ => unclosed(),
    }
}

/// Where the remark in brackets ends that starts at `at`, if one does.
pub(super) fn aside(line: &Line<'_>, at: usize) -> Option<usize> {
    let pairs = [['(', ')'], ['[', ']'], ['<', '>']];
    let (text, is_closed) = pairs.into_iter().find_map(|pair| inside(line, at, pair))?;
    (is_closed && !text.contains('{') && !holds_move(text)).then_some(at + text.len() + 2)
}

/// Whether the `(` at `at` opens a variation, and is no smiley or stray bracket.
pub(super) fn is_variation(line: &Line<'_>, at: usize) -> bool {
    let (text, _) = inside(line, at, ['(', ')']).unwrap_or_default();
    let is_face = line.plain[..at].ends_with([':', '=', '-', '(', '"']);
    let may_go_on = text.contains('{') || !text.contains(char::is_alphabetic);
    let is_apart = !text.starts_with(char::is_alphanumeric);
    (holds_move(text) || may_go_on) && !(is_face && is_apart)
}
