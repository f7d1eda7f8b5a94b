//! A study as text: a game with `(variations)` and `{comments}`.

use std::fmt;

use super::tree::{Node, Study};
use crate::game::{comment, tag};
use crate::rules::{Move, Position, Side};

/// In bytes. A line ends at the first space between two moves after that.
const LINE: usize = 60;

/// What is still to be written. A move comes with the place before it and its index.
enum Part {
    /// The first move at a place, its variations, and then the line after it.
    Line(Node, usize),
    Variation(Node, usize, Move),
    Close,
}

impl Study {
    /// Its text, under `name` if that is not empty.
    pub(crate) fn text(&self, name: &str) -> String {
        let tags = fmt::from_fn(|f| {
            if !name.is_empty() {
                tag::write(f, "Study", name)?;
            }
            tag::write(f, "Rules", &self.start().rules().to_string())?;
            if self.start() != Position::start(self.start().rules()) {
                tag::write(f, "Position", &self.start().to_string())?;
            }
            tag::write(f, "Result", "*")
        });
        let mut writer = Writer { study: self, text: String::new(), width: 0, needs_number: true };
        writer.write_all();
        format!("{tags}\n{}\n", writer.text)
    }
}

struct Writer<'a> {
    study: &'a Study,
    text: String,
    /// Of the last line.
    width: usize,
    /// Whether a move by Red would not follow Blue's.
    needs_number: bool,
}

impl Writer<'_> {
    /// With a list of its own in place of recursion, since variations can nest as deep as a study is long.
    fn write_all(&mut self) {
        self.comment(Node::START);
        let mut parts = vec![Part::Line(Node::START, 0)];
        while let Some(part) = parts.pop() {
            match part {
                Part::Line(node, ply) => {
                    let Some((&first, others)) = self.study.moves(node).split_first() else {
                        continue;
                    };
                    self.mv("", node, ply, first);
                    parts.push(Part::Line(node.after(first), ply + 1));
                    parts.extend(others.iter().rev().map(|&mv| Part::Variation(node, ply, mv)));
                }
                Part::Variation(node, ply, mv) => {
                    self.needs_number = true;
                    self.mv("(", node, ply, mv);
                    parts.extend([Part::Close, Part::Line(node.after(mv), ply + 1)]);
                }
                Part::Close => {
                    self.text.push(')');
                    self.needs_number = true;
                }
            }
        }
        self.word("*");
    }

    fn mv(&mut self, opening: &str, node: Node, ply: usize, mv: Move) {
        let ply = ply + self.study.start().turn().index();
        let number = ply / 2 + 1;
        self.word(&match Side::BOTH[ply % 2] {
            Side::Blue => format!("{opening}{number}. {mv}"),
            Side::Red if self.needs_number => format!("{opening}{number}... {mv}"),
            Side::Red => mv.to_string(),
        });
        self.needs_number = false;
        self.comment(node.after(mv));
    }

    fn comment(&mut self, node: Node) {
        let text = self.study.comment(node);
        if !text.is_empty() {
            self.word(&format!("{{{}}}", comment::escaped(text)));
            self.needs_number = true;
        }
    }

    fn word(&mut self, word: &str) {
        if self.width > LINE {
            self.text.push('\n');
            self.width = 0;
        } else if self.width > 0 {
            self.text.push(' ');
        }
        self.text.push_str(word);
        self.width += word.len() + 1;
    }
}
