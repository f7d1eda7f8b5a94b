//! Finds what a game's reader passes over: the comments, the variations and a study's name.

use std::mem;

use super::brackets::{Piece, aside, is_variation, square};
use super::line::Line;
use super::tag::{Key, Tag};
use super::tokens::{Kind, Token};
use super::vocabulary::Term;
use super::wrapper::Wrapper;
use crate::game::ReadError;
use crate::rules::{Move, excerpt};

pub(in crate::game) enum Markup {
    Move(Move),
    /// As it is written, with a space for each line break.
    Comment(String),
    /// A variation starts on this line.
    Open(usize),
    Close,
    /// A tag that decides nothing, as its name in lower case, a space and its value.
    Tag(String),
    /// Within a variation.
    Fault(ReadError),
}

#[derive(Default)]
struct Scanner {
    found: Vec<Markup>,
    has_moves: bool,
    variations: usize,
    braces: usize,
    comment: String,
}

/// In the order of `text`, whose brackets must match.
pub(in crate::game) fn markup(text: &str) -> Vec<Markup> {
    let mut scanner = Scanner::default();
    for line in Line::all(text) {
        let mut at = Wrapper::of(&line).length;
        while at < line.plain.len() {
            let is_comment = scanner.braces > 0 || line.plain[at..].starts_with('{');
            at = if is_comment { scanner.comment(&line, at) } else { scanner.item(&line, at) };
        }
        if scanner.braces > 0 {
            scanner.comment = format!("{} ", mem::take(&mut scanner.comment).trim_end());
        }
    }
    scanner.found
}

fn starts_with_number(text: &str) -> bool {
    text.split_once('.').is_some_and(|(number, _)| number.parse::<u32>().is_ok())
}

impl Scanner {
    /// Reads on in a comment, and tells where the line goes on.
    fn comment(&mut self, line: &Line<'_>, start: usize) -> usize {
        let close = line.plain[start..].match_indices(['{', '}']).find(|&(_, brace)| {
            self.braces = if brace == "{" { self.braces + 1 } else { self.braces - 1 };
            self.braces == 0
        });
        let end = close.map_or(line.plain.len(), |(at, _)| start + at);
        self.comment.push_str(line.quote(start..end));
        if close.is_some() {
            let after_brace = mem::take(&mut self.comment).chars().skip(1).collect();
            self.found.push(Markup::Comment(after_brace));
        }
        end + 1
    }

    /// Reads what starts at `at`, and tells where the line goes on.
    fn item(&mut self, line: &Line<'_>, at: usize) -> usize {
        let (rest, is_inside) = (&line.plain[at..], self.variations > 0);
        if rest.starts_with('[')
            && let Some((piece, end)) = square(line, at)
        {
            if let Piece::Tag(Tag { key: Key::Other, value, .. }) = piece {
                self.found.push(Markup::Tag(value));
            }
            return end;
        }
        // What starts with a move's number is a variation, even if its move is mistyped.
        let is_numbered = self.has_moves && starts_with_number(rest.trim_start_matches(['(', ' ']));
        if let Some(end) = aside(line, at).filter(|_| !is_numbered) {
            if self.has_moves && rest.starts_with('(') {
                self.found.push(Markup::Comment(line.quote(at + 1..end - 1).to_owned()));
            }
            return end;
        }
        match rest.as_bytes()[0] {
            b' ' => {}
            b'(' if is_inside || is_numbered || self.has_moves && is_variation(line, at) => {
                self.variations += 1;
                self.found.push(Markup::Open(line.number));
            }
            b')' if is_inside => {
                self.variations -= 1;
                self.found.push(Markup::Close);
            }
            _ => return self.token(line, at),
        }
        at + 1
    }

    fn token(&mut self, line: &Line<'_>, at: usize) -> usize {
        let Token { kind, place, .. } = Token::read(line, at..line.plain.len());
        match kind {
            Kind::Move(mv) => {
                self.has_moves = true;
                self.found.push(Markup::Move(mv));
            }
            Kind::Number(_) | Kind::Score(_) | Kind::Mark(_) | Kind::Word(Term::Annotation) => {}
            _ if self.variations == 0 => {}
            _ => {
                let text = excerpt(line.quote(place.clone()));
                self.found.push(Markup::Fault(ReadError::NotAMove { line: line.number, text }));
            }
        }
        // A number takes a bracket after it for its own, as in `1)`.
        match line.plain[place.clone()].find(')').filter(|_| self.variations > 0) {
            Some(close) => at + close,
            None => place.end,
        }
    }
}
