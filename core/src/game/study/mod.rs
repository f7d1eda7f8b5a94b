//! A study: a tree of moves with comments, and its form as text.

mod cursor;
mod read;
mod tree;
mod write;

pub(crate) use cursor::Cursor;
pub(crate) use read::{StudyError, is_study};
pub(crate) use tree::{Edit, Full, Node, Study};

#[cfg(test)]
mod tests;
