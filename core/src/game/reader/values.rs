//! What the value of each tag adds to a transcript.

use super::claim::{Verdict, speaks_of_result};
use super::item::Doubt;
use super::line::Line;
use super::tag::{Key, Tag};
use super::tokens::{Kind, Token, words};
use super::transcript::{Place, Transcript};
use super::vocabulary::Term;
use super::{position, rule_set};
use crate::game::ReadError;
use crate::rules::excerpt;

impl Transcript<'_> {
    pub(super) fn keep(&mut self, line: usize, Tag { key, value, is_formal }: Tag, place: Place) {
        let text = Line::new(line, &value);
        let tokens = Token::all(&text, 0..text.plain.len());
        let is_drawn = position::is_drawn_in(&text.plain);
        match key {
            // Its value may be on the next line.
            Key::Result if value.is_empty() && !is_formal => {
                return self.doubt(Doubt::Result, line, "Result", place);
            }
            _ if value.is_empty() => return,
            // What a player said in a chat, or a job in a signature.
            Key::Name(_) | Key::Date if place == Place::Between => return,
            Key::Position if place == Place::Below && !is_formal && !is_drawn => return,
            Key::Name(_) if place == Place::Below && !is_formal && speaks_of_result(&tokens) => {
                return self.doubt(Doubt::Result, line, &value, place);
            }
            Key::Name(side) => describe(&mut self.names[side], &value, is_formal),
            Key::Date => describe(&mut self.date, &value, is_formal),
            Key::Rules => self.keep_rules(line, &value, &tokens),
            Key::SetUp if value == "0" => {}
            Key::SetUp if !is_drawn => self.doubt(Doubt::Position, line, &value, place),
            Key::Position | Key::SetUp => {
                let notation = position::notation(&value);
                if *self.position.get_or_insert_with(|| notation.clone()) != notation {
                    self.fail(ReadError::Contradiction { line });
                }
            }
            Key::Result => match Verdict::read(&tokens) {
                Some(verdict) => self.declare(verdict),
                None => self.fail(ReadError::NotAResult { text: excerpt(&value) }),
            },
            Key::Termination => {
                self.is_on_time |= tokens.iter().any(|token| token.is(Term::OutOfTime));
                self.keep_ending(line, &value, &tokens, place);
            }
            // A study may have any name.
            Key::Other if is_formal && text.plain.starts_with("study ") => {}
            // An unknown tag is passed over, unless it is plainly about what decides the game.
            Key::Other => match &tokens[..] {
                [_, Token { kind: Kind::Word(Term::Rules(rules)), .. }] => {
                    self.doubt(Doubt::Rules(*rules), line, &value, place);
                }
                [_, Token { kind: Kind::Score(_), .. }] => {
                    self.doubt(Doubt::Result, line, &value, place)
                }
                [name, ..] if name.is(Term::Winner) => {
                    self.keep_ending(line, &value, &tokens, place)
                }
                _ if is_drawn => self.doubt(Doubt::Position, line, &value, place),
                _ => {}
            },
        }
        self.line.get_or_insert(line);
        if !self.keys.contains(&key) {
            self.keys.push(key);
        }
    }

    fn keep_rules(&mut self, line: usize, value: &str, tokens: &[Token]) {
        // A variant may be just the game's name.
        let is_no_choice =
            words(tokens).next().is_some() && words(tokens).all(|it| it.is(Term::Filler));
        match rule_set::named(tokens).map_or_else(|| value.parse(), Ok) {
            Ok(rules) if *self.rules.get_or_insert(rules) == rules => {}
            Ok(_) => self.fail(ReadError::Contradiction { line }),
            Err(_) if is_no_choice => {}
            Err(error) => self.fail(ReadError::Rules(error)),
        }
    }

    fn keep_ending(&mut self, line: usize, value: &str, tokens: &[Token], place: Place) {
        if let Some(verdict) = Verdict::read(tokens) {
            self.declare(verdict);
        } else if speaks_of_result(tokens) {
            self.doubt(Doubt::Result, line, value, place);
        }
    }
}

/// A formal tag counts for more than a mail's `Date:`.
fn describe(known: &mut Option<String>, value: &str, is_formal: bool) {
    if is_formal || known.is_none() {
        *known = Some(value.to_owned());
    }
}
