//! Pictures of data: who was winning, progress, and a QR code.

use qrcode::{Color, EcLevel, QrCode};

use super::shape::{Vector, arc, panel, path, rectangle};
use super::track::Track;
use crate::app::seam::{Figure, Palette, Picture, Tone};

/// Blue's share of the game, from 0 to 1, in each of `length` positions; the `shares` that are
/// known so far may be fewer. Position `n` lies at `n / (length - 1)` of the width.
pub(crate) fn chart(
    shares: &[f32],
    length: usize,
    cursor: usize,
    dots: &[(usize, Tone)],
    palette: &Palette,
) -> Picture {
    const HEIGHT: f32 = 0.18;
    const INSET: f32 = 0.014;
    let x = |index: usize| INSET + (1.0 - 2.0 * INSET) * index as f32 / (length.max(2) - 1) as f32;
    let place =
        |index, share: f32| Vector(x(index), HEIGHT - INSET - (HEIGHT - 2.0 * INSET) * share);
    let stroke = |places: Vec<Vector>, width, rgb| {
        Track::origin().sprite(Figure::Lines { lines: vec![path(places)], width }, rgb)
    };
    let curve: Vec<_> = shares.iter().enumerate().map(|(n, &share)| place(n, share)).collect();
    let mut sprites = vec![Track::origin().sprite(panel(Vector(1.0, HEIGHT), 0.02), palette.card)];
    if let Some(last) = curve.len().checked_sub(1).filter(|&last| last > 0) {
        for (edge, rgb) in [(0.0, palette.blue), (1.0, palette.red)] {
            let area = curve.iter().copied().chain([place(last, edge), place(0, edge)]);
            let figure = Figure::Polygons { polygons: vec![path(area)] };
            sprites.push(Track::origin().faded(0.45).sprite(figure, rgb));
        }
        sprites.push(stroke(curve.clone(), 0.004, palette.text));
    }
    sprites.push(stroke(vec![place(0, 0.5), place(length.max(2) - 1, 0.5)], 0.0015, palette.quiet));
    sprites.push(stroke(vec![place(cursor, 0.0), place(cursor, 1.0)], 0.007, palette.accent));
    for (&at, tone) in dots.iter().filter_map(|&(index, tone)| Some((curve.get(index)?, tone))) {
        let discs = [(0.014, palette.card), (0.01, palette.tone(tone))];
        sprites
            .extend(discs.map(|(radius, rgb)| Track::at(at).sprite(Figure::Disc { radius }, rgb)));
    }
    Picture { height: HEIGHT, sprites }
}

/// A bar that is `done` full, from 0 to 1.
pub(crate) fn progress(done: f32, palette: &Palette) -> Picture {
    const HEIGHT: f32 = 0.02;
    let bar = |width: f32, rgb| {
        Track::origin().sprite(panel(Vector(width.clamp(HEIGHT, 1.0), HEIGHT), HEIGHT / 2.0), rgb)
    };
    Picture { height: HEIGHT, sprites: vec![bar(1.0, palette.board), bar(done, palette.accent)] }
}

/// A ring that is `done` full, from 0 to 1.
pub(crate) fn gauge(done: f32, palette: &Palette) -> Picture {
    let ring = |share: f32, rgb| {
        let lines = vec![path(arc(Vector(0.5, 0.5), 0.4, -90.0, 360.0 * share - 90.0))];
        Track::origin().sprite(Figure::Lines { lines, width: 0.16 }, rgb)
    };
    let filled = (done > 0.0).then(|| ring(done, palette.accent));
    Picture { height: 1.0, sprites: [ring(1.0, palette.board)].into_iter().chain(filled).collect() }
}

/// The square `picture` over a dot for each of some `days`, filled if the day counts.
pub(crate) fn over_days(picture: Picture, days: &[bool], palette: &Palette) -> Picture {
    let mut sprites = picture.sprites;
    let step = (days.len() as f32).recip();
    for (index, &counts) in days.iter().enumerate() {
        let (figure, rgb) = if counts {
            (Figure::Disc { radius: 0.4 * step }, palette.accent)
        } else {
            (Figure::Ring { radius: 0.33 * step, width: 0.12 * step }, palette.quiet)
        };
        sprites.push(Track::at(Vector((index as f32 + 0.5) * step, 1.12)).sprite(figure, rgb));
    }
    Picture { height: 1.19, sprites }
}

/// `text` as a QR code, unless it is too long. It is black on white in any theme, for scanners.
pub(crate) fn qr_code(text: &str) -> Option<Picture> {
    const QUIET_ZONE: usize = 4;
    let code = QrCode::with_error_correction_level(text, EcLevel::M).ok()?;
    let at = |module: usize| (module + QUIET_ZONE) as f32 / (code.width() + 2 * QUIET_ZONE) as f32;
    let mut polygons = Vec::new();
    for (row, modules) in code.to_colors().chunks(code.width()).enumerate() {
        let mut column = 0;
        for run in modules.chunk_by(PartialEq::eq) {
            if run[0] == Color::Dark {
                polygons.push(rectangle(at(column), at(row), at(column + run.len()), at(row + 1)));
            }
            column += run.len();
        }
    }
    let paper = Track::origin().sprite(panel(Vector(1.0, 1.0), 0.05), 0xFFFFFF);
    let ink = Track::origin().sprite(Figure::Polygons { polygons }, 0x000000);
    Some(Picture { height: 1.0, sprites: vec![paper, ink] })
}
