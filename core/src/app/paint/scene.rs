//! The board, with its pieces and marks.

use super::grid::Grid;
use super::lines::lines;
use super::marks::{Layer, Mark};
use super::motion::Motion;
use super::piece::piece;
use super::shape::Vector;
use super::surface::Scheme;
use super::track::Track;
use crate::app::seam::{Figure, Palette, Picture, Sprite};
use crate::game::Game;
use crate::rules::{BySide, Point, Points, Position, Side};

/// All that a picture of the board shows. The pieces need not make a legal position.
#[derive(Clone, Debug)]
pub(crate) struct Scene {
    /// When any motion has ended.
    pub(crate) pieces: BySide<Points>,
    pub(crate) grid: Grid,
    pub(crate) marks: Vec<Mark>,
    pub(crate) motion: Option<Motion>,
    pub(crate) coordinates: bool,
}

impl Scene {
    pub(crate) fn new(pieces: BySide<Points>, near: Side) -> Self {
        Self { pieces, grid: Grid { near }, marks: Vec::new(), motion: None, coordinates: false }
    }

    pub(crate) fn of(position: &Position, near: Side) -> Self {
        Self::new(BySide::from_fn(|side| position.pieces(side)), near)
    }

    /// `game` after so many `plies`, with the marks that the last of them has left.
    pub(crate) fn after(game: &Game, plies: usize, near: Side) -> Self {
        let position = &game.positions()[plies];
        let mut scene = Self::of(position, near);
        if let Some(ply) = plies.checked_sub(1) {
            let (before, mv) = (&game.positions()[ply], game.moves()[ply]);
            scene.marks.push(Mark::LastMove(mv));
            let (flips, side) = (before.flips(mv), before.turn());
            let capture = Mark::Captured { flips, point: mv.to, side };
            scene.marks.extend((!flips.all().is_empty()).then_some(capture));
        }
        scene.marked(position.open_point().map(Mark::Open))
    }

    pub(crate) fn marked(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marks.extend(marks);
        self
    }

    pub(crate) fn side_at(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.pieces[side].contains(point))
    }

    pub(crate) fn picture(&self, scheme: &Scheme) -> Picture {
        let palette = &scheme.on_board();
        let marks = |layer| {
            let marks = self.marks.iter().filter(move |mark| mark.layer() == layer);
            marks.flat_map(|mark| mark.sprites(self.grid, self.motion, palette))
        };
        let (under, over) = self.motion.map(|it| it.props(self.grid, palette)).unwrap_or_default();
        let mut sprites = Vec::from_iter(scheme.ground());
        sprites.extend(marks(Layer::UnderLines).chain(under));
        sprites.extend(lines(scheme.surface, palette.line));
        if self.coordinates {
            sprites.extend(self.coordinates(palette));
        }
        sprites.extend(marks(Layer::UnderPieces));
        // The piece that is picked up or on its way passes over the others.
        let lifted = self.marks.iter().find_map(Mark::lifted);
        let foremost = lifted.map(|(point, _)| point).or(self.motion.and_then(Motion::mover));
        let (front, back): (Vec<_>, _) = self.grid.points().partition(|&it| Some(it) == foremost);
        for point in back.into_iter().chain(front) {
            let lifted = lifted.filter(|&(lifted, _)| lifted == point);
            for (side, track) in self.faces(point) {
                let track = if lifted.is_some() { track.scaled(1.1) } else { track };
                let held = lifted.is_some_and(|(_, held)| held);
                sprites.extend(piece(side, &track, palette).map(|it| Sprite { held, ..it }));
            }
        }
        sprites.extend(marks(Layer::OverPieces).chain(over));
        Picture { height: 1.0, sprites }
    }

    /// The faces that the piece which ends on `point` shows, and when.
    fn faces(&self, point: Point) -> Vec<(Side, Track)> {
        let Some(side) = self.side_at(point) else { return Vec::new() };
        let moving = self.motion.and_then(|motion| motion.faces(point, side, self.grid));
        moving.unwrap_or_else(|| vec![(side, Track::at(self.grid.at(point)))])
    }

    fn coordinates(&self, palette: &Palette) -> impl Iterator<Item = Sprite> {
        let on_diagonal = (0..5).filter_map(|line| Point::new(line, line));
        let labels = on_diagonal.flat_map(|point| {
            let (Vector(x, y), name) = (self.grid.at(point), point.to_string());
            [(name[..1].to_owned(), Vector(x, 0.974)), (name[1..].to_owned(), Vector(0.024, y))]
        });
        labels.map(|(text, place)| {
            Track::at(place).sprite(Figure::Caption { text, size: 0.032 }, palette.quiet)
        })
    }
}
