//! Text as outlines, in the one font that the core carries.

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use crate::game::{compose, is_invisible};

static FONT: &[u8] = include_bytes!("../../../font/roboto-medium.ttf");
/// A box, in every font.
const MISSING: GlyphId = GlyphId(0);

/// One line of `text` at this `size`, centred on the origin, unless it has nothing to see.
pub(super) fn outline(text: &str, size: f32) -> Option<Path> {
    let face = Face::parse(FONT, 0).expect("the font is sound");
    let mut pen = Pen { path: PathBuilder::new(), x: 0.0 };
    // Each Vietnamese letter has a glyph of its own, so composed text needs no shaping.
    for letter in compose(text).chars().filter(|&letter| !is_invisible(letter)) {
        let glyph = face.glyph_index(letter).unwrap_or(MISSING);
        face.outline_glyph(glyph, &mut pen);
        pen.x += f32::from(face.glyph_hor_advance(glyph).unwrap_or_default());
    }
    let middle = f32::from(face.ascender() + face.descender()) / 2.0;
    let scale = size / f32::from(face.units_per_em());
    let centred = Transform::from_translate(-pen.x / 2.0, -middle).post_scale(scale, -scale);
    pen.path.finish()?.transform(centred)
}

/// Draws glyphs in the font's own units, `x` along the line.
struct Pen {
    path: PathBuilder,
    x: f32,
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.x + x1, y1, self.x + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.x + x1, y1, self.x + x2, y2, self.x + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VIETNAMESE: &str = "àáảãạăằắẳẵặâầấẩẫậđèéẻẽẹêềếểễệìíỉĩịòóỏõọôồốổỗộơờớởỡợùúủũụưừứửữựỳýỷỹỵ";
    const CROATIAN: &str = "čćšž";

    #[test]
    fn each_vietnamese_and_croatian_letter_has_a_shape_of_its_own() {
        let small = [VIETNAMESE, CROATIAN, "acdeiosuyz"].concat();
        let mut seen = vec![outline("漢", 40.0).unwrap()];
        for letter in (small.to_uppercase() + &small).chars() {
            let shape = outline(&letter.to_string(), 40.0).unwrap();
            assert!(!seen.contains(&shape), "{letter}");
            seen.push(shape);
        }
    }

    #[test]
    fn a_letter_and_its_marks_in_any_order_are_drawn_as_the_composed_letter() {
        for decomposed in ["Vie\u{323}\u{302}t", "Vie\u{302}\u{323}t", "Vi\u{200B}ê\u{323}t"] {
            assert_eq!(outline(decomposed, 40.0), outline("Việt", 40.0));
        }
    }
}
