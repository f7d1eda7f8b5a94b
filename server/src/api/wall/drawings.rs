//! A position and a QR code as SVG. The styles give them their colours.

use coganh_core::rules::{Point, Points, Position, Side};
use maud::{Markup, html};
use qrcode::{Color, QrCode};

/// Blue is at the bottom.
fn place(point: Point) -> (u8, u8) {
    (point.file(), 4 - point.rank())
}

pub(super) fn board(position: &Position) -> Markup {
    let line = |one, other| {
        let ((x1, y1), (x2, y2)) = (place(one), place(other));
        format!("M{x1} {y1}L{x2} {y2}")
    };
    let from = |one: Point| {
        let onward = one.neighbours().into_iter().filter(move |other| other.index() > one.index());
        onward.map(move |other| line(one, other))
    };
    let lines: String = Points::ALL.into_iter().flat_map(from).collect();
    html! {
        svg.board viewBox="-0.55 -0.55 5.1 5.1" aria-hidden="true" {
            rect x="-0.55" y="-0.55" width="5.1" height="5.1" rx="0.3" {}
            path.lines d=(lines) {}
            // As in the app, a ring and a diamond tell the sides apart without their colours.
            @for (x, y) in position.pieces(Side::Blue).into_iter().map(place) {
                circle.blue cx=(x) cy=(y) r="0.36" {}
                circle.ring cx=(x) cy=(y) r="0.15" {}
            }
            @for (x, y) in position.pieces(Side::Red).into_iter().map(place) {
                circle.red cx=(x) cy=(y) r="0.36" {}
                path.diamond d=(format!("M{x} {y}m0 -.2l.15 .2l-.15 .2l-.15 -.2z")) {}
            }
        }
    }
}

pub(super) fn qr_code(text: &str, label: &str) -> Option<Markup> {
    const QUIET_ZONE: usize = 4;
    let code = QrCode::new(text).ok()?;
    let (width, modules) = (code.width(), code.into_colors());
    let dark = (0..modules.len()).filter(|&index| modules[index] == Color::Dark);
    let squares: String =
        dark.map(|index| format!("M{} {}h1v1h-1z", index % width, index / width)).collect();
    let side = width + 2 * QUIET_ZONE;
    Some(html! {
        svg.qr viewBox=(format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")) role="img" aria-label=(label) {
            path d=(squares) {}
        }
    })
}
