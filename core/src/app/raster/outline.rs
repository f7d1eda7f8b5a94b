//! A sprite's figure as an area to fill.

use tiny_skia::{LineCap, LineJoin, Path, PathBuilder, Stroke};

use super::font;
use crate::app::seam::{Figure, Xy};

/// The area that `figure` covers in a picture of so many `pixels` across, if it covers any.
pub(super) fn outline(figure: &Figure, pixels: f32) -> Option<Path> {
    let circle = |radius: &f32| PathBuilder::from_circle(0.0, 0.0, radius * pixels);
    match figure {
        Figure::Disc { radius } => circle(radius),
        Figure::Ring { radius, width } => stroked(&circle(radius)?, width * pixels),
        Figure::Lines { lines, width } => stroked(&polylines(lines, pixels)?, width * pixels),
        // Filling closes them.
        Figure::Polygons { polygons } => polylines(polygons, pixels),
        Figure::Caption { text, size } => font::outline(text, size * pixels),
    }
}

fn polylines(lines: &[Vec<Xy>], pixels: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (first, rest) in lines.iter().filter_map(|line| line.split_first()) {
        path.move_to(first.x * pixels, first.y * pixels);
        rest.iter().for_each(|next| path.line_to(next.x * pixels, next.y * pixels));
    }
    path.finish()
}

fn stroked(path: &Path, width: f32) -> Option<Path> {
    let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
    path.stroke(&Stroke { width, line_cap, line_join, ..Stroke::default() }, 1.0)
}
