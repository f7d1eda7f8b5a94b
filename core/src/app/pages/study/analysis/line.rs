//! The line through the position on the board, with the first move of each alternative in brackets.

use super::state::Analysis;
use crate::app::board::numbered;
use crate::app::page::{Part, Widget, on};
use crate::app::seam::{MoveEntry, Tone};
use crate::game::study::Node;
use crate::rules::Move;

/// To each side of the position, so that a screen costs the same in a study of any size.
const LISTED_PLIES: usize = 12;
const HAS_COMMENT: &str = " ✎";

impl Analysis {
    pub(super) fn line(&self) -> Part<Self> {
        let (first, mut entries) = (self.cursor.ply().saturating_sub(LISTED_PLIES), Vec::new());
        let mut needs_number = true;
        for (ply, (node, mv)) in
            (first..self.cursor.ply() + LISTED_PLIES).zip(self.cursor.line(&self.study, first))
        {
            let tone = if self.cursor.is_main(ply) { Tone::Plain } else { Tone::Good };
            entries.push(self.entry(ply, node, mv, self.label(ply, node, mv, needs_number), tone));
            let others = self.study.moves(node).iter().filter(|&&other| other != mv);
            entries.extend(others.map(|&other| {
                let text = format!("({})", self.label(ply, node, other, true));
                self.entry(ply, node, other, text, Tone::Quiet)
            }));
            needs_number = self.study.moves(node).len() > 1;
        }
        Part::moves(entries)
    }

    fn label(&self, ply: usize, node: Node, mv: Move, needs_number: bool) -> String {
        let mark = if self.study.comment(node.after(mv)).is_empty() { "" } else { HAS_COMMENT };
        numbered(self.game(), ply, mv, needs_number) + mark
    }

    fn entry(
        &self,
        ply: usize,
        node: Node,
        mv: Move,
        text: String,
        tone: Tone,
    ) -> Widget<MoveEntry, Self> {
        let go = on(&format!("ply-{ply}-{mv}"), move |page: &mut Self, cx| {
            page.jump(cx, |cursor, study| cursor.go_to(study, ply));
            page.play(cx, mv);
        });
        let current = node.after(mv) == self.cursor.node();
        Widget::pressable(go, |id| MoveEntry { text, tone, current, action: Some(id) })
    }
}
