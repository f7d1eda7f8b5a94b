//! Finds the games in a text as people paste it.
//!
//! Each line is read once, in these steps:
//!
//! 1. [`line`] spells it in one plain way, and [`wrapper`] takes off what a chat or a mail put first.
//! 2. [`brackets`] takes out tags, comments and variations, and splits the rest into [`tokens`],
//!    with the [`vocabulary`] of the app's languages.
//! 3. [`moves`] and [`prose`] turn the tokens into [`item`]s: the moves, and notes on all else.
//!
//! [`split`] then shares the items out among [`transcript`]s, one for each game, and [`replies`]
//! joins those that a mail has torn apart. Only [`replay`] judges the moves.
//!
//! For a study, `markup` goes over the text again.

mod brackets;
mod claim;
mod item;
mod line;
#[cfg(feature = "screens")]
mod markup;
mod moves;
mod notes;
mod pile;
mod position;
mod prose;
mod reach;
mod replay;
mod replies;
mod rule_set;
mod shapes;
mod split;
mod tag;
mod tokens;
mod transcript;
mod values;
mod vocabulary;
mod wrapper;

use brackets::{Brackets, Piece};
use item::{Item, Items, Note, Setting, Step};
use line::Line;
#[cfg(feature = "screens")]
pub(super) use markup::{Markup, markup};
pub(super) use transcript::Transcript;
use wrapper::Wrapper;

/// The games in `text`, in its order. With none, it is one without moves.
pub(super) fn transcripts(text: &str) -> Vec<Transcript<'_>> {
    replies::join(split::games(items(text)))
}

fn items(text: &str) -> Vec<(usize, Item<'_>)> {
    let (mut all, mut brackets) = (Vec::new(), Brackets::default());
    for line in Line::all(text) {
        let (wrapper, follows_moves) = (Wrapper::of(&line), brackets.has_moves);
        let pieces = brackets.split(&line, wrapper.length);
        let mut items = Items { line: &line, wrapper, follows_moves, all: &mut all };
        if line.plain[wrapper.length..].trim().is_empty() {
            items.note(Note::Gap);
        }
        for piece in pieces {
            match piece {
                Piece::Tag(tag) => items.note(Note::Tag(tag)),
                Piece::Clause(tokens) => moves::read(&tokens, &mut items),
                Piece::Fault(error) => items.misstep(error, None),
            }
        }
    }
    if let Some(error) = brackets.unclosed() {
        let step = Step { ply: Err(error.into()), setting: Setting::default() };
        all.push((text.len(), Item::Step(step)));
    }
    all
}
