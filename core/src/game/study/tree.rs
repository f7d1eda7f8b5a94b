//! The tree. It trusts that its moves are legal, so no change to it takes longer as it grows.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;

use crate::game::{Game, comment};
use crate::rules::{Move, Position, SortFew};

/// In the text, with its share of numbers and brackets.
const BYTES_OF_A_MOVE: usize = 10;

/// A place in a study. Its number comes of the moves that lead there, so it names the same place
/// after any edit, and in a study that was written and read again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Node(u64);

impl Node {
    /// Before the first move.
    pub(crate) const START: Self = Self(0);

    pub(crate) fn after(self, Move { from, to }: Move) -> Self {
        let step = [from, to].map(|point| point.index() as u8);
        Self(SipHasher13::new_with_keys(self.0, 0).hash(&step))
    }
}

/// A change to a study. A move is named by the place before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Edit {
    /// Adds the move, as the last of the alternatives.
    Add(Node, Move),
    /// Makes the move the first of the alternatives.
    Promote(Node, Move),
    /// Removes the move, and all that follows it.
    Delete(Node, Move),
    Comment(Node, String),
}

/// What a study has no room for. Within these limits its text is short enough to be read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Full {
    Moves,
    Comments,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Study {
    start: Position,
    places: HashMap<Node, Place>,
    /// As they are written.
    comment_bytes: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Place {
    origin: Option<(Node, Move)>,
    moves: Vec<Move>,
    comment: String,
}

impl Study {
    pub(crate) const MOST_MOVES: usize = 20_000;
    pub(crate) const MOST_COMMENT_BYTES: usize = 500_000;

    pub(crate) fn new(start: Position) -> Self {
        Self { start, places: HashMap::from([(Node::START, Place::default())]), comment_bytes: 0 }
    }

    /// With `game` as its main line.
    pub(crate) fn of(game: &Game) -> Result<Self, Full> {
        let mut study = Self::new(game.start());
        game.moves().iter().try_fold(Node::START, |node, &mv| study.add(node, mv))?;
        Ok(study)
    }

    pub(crate) fn start(&self) -> Position {
        self.start
    }

    pub(crate) fn move_count(&self) -> usize {
        self.places.len() - 1
    }

    /// About how many bytes its text would have after `edit`, if that adds to it.
    pub(crate) fn size_after(&self, edit: &Edit) -> Option<usize> {
        let growth = match edit {
            Edit::Add(..) => BYTES_OF_A_MOVE,
            Edit::Comment(node, text) => text.len().checked_sub(self.comment(*node).len() + 1)? + 1,
            Edit::Promote(..) | Edit::Delete(..) => return None,
        };
        Some(self.size() + growth)
    }

    /// About how many bytes its text has.
    pub(crate) fn size(&self) -> usize {
        BYTES_OF_A_MOVE * self.move_count() + self.comment_bytes
    }

    /// The moves that are tried at `node`. The first goes on with the line, and the others start
    /// its variations.
    pub(crate) fn moves(&self, node: Node) -> &[Move] {
        self.places.get(&node).map_or(&[], |place| &place.moves)
    }

    pub(crate) fn comment(&self, node: Node) -> &str {
        self.places.get(&node).map_or("", |place| &place.comment)
    }

    /// The place before `node`, and the move from there.
    pub(crate) fn origin(&self, node: Node) -> Option<(Node, Move)> {
        self.places.get(&node)?.origin
    }

    /// `node`, and every place that follows it.
    pub(crate) fn branch(&self, node: Node) -> Vec<Node> {
        let (mut nodes, mut done) = (vec![node], 0);
        while let Some(&node) = nodes.get(done) {
            nodes.extend(self.moves(node).iter().map(|&mv| node.after(mv)));
            done += 1;
        }
        nodes
    }

    /// Whether it is `other`, or has only grown from that.
    pub(crate) fn includes(&self, other: &Self) -> bool {
        let has = |(node, theirs): (&Node, &Place)| {
            self.places.get(node).is_some_and(|ours| {
                ours.moves.starts_with(&theirs.moves)
                    && (theirs.comment.is_empty() || ours.comment == theirs.comment)
            })
        };
        self.start == other.start && other.places.iter().all(has)
    }

    /// An edit of a place that is not there does nothing.
    pub(crate) fn apply(&mut self, edit: &Edit) -> Result<(), Full> {
        match *edit {
            Edit::Add(node, mv) => return self.add(node, mv).map(drop),
            Edit::Comment(node, ref text) => return self.set_comment(node, text),
            Edit::Promote(node, mv) => self.rearrange(node, |it| it.sort_few(|&it| it != mv)),
            Edit::Delete(node, mv) => {
                self.rearrange(node, |moves| moves.retain(|&it| it != mv));
                for node in self.branch(node.after(mv)) {
                    let place = self.places.remove(&node).unwrap_or_default();
                    self.comment_bytes -= comment::escaped(&place.comment).len();
                }
            }
        }
        Ok(())
    }

    fn rearrange(&mut self, node: Node, change: impl FnOnce(&mut Vec<Move>)) {
        if let Some(place) = self.places.get_mut(&node) {
            change(&mut place.moves);
        }
    }

    /// Gives the place after the move.
    pub(super) fn add(&mut self, node: Node, mv: Move) -> Result<Node, Full> {
        let next = node.after(mv);
        if self.places.contains_key(&node) && !self.moves(node).contains(&mv) {
            // Only a text made to that end gives two places one number.
            if self.move_count() == Self::MOST_MOVES || self.places.contains_key(&next) {
                return Err(Full::Moves);
            }
            self.rearrange(node, |moves| moves.push(mv));
            self.places.insert(next, Place { origin: Some((node, mv)), ..Place::default() });
        }
        Ok(next)
    }

    pub(super) fn set_comment(&mut self, node: Node, text: &str) -> Result<(), Full> {
        let Some(place) = self.places.get_mut(&node) else { return Ok(()) };
        let (text, size) = (comment::tidy(text), |text| comment::escaped(text).len());
        let bytes = self.comment_bytes - size(&place.comment) + size(&text);
        if bytes > Self::MOST_COMMENT_BYTES {
            return Err(Full::Comments);
        }
        (place.comment, self.comment_bytes) = (text, bytes);
        Ok(())
    }
}
