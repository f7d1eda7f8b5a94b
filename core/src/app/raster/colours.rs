//! The palette of a GIF, which grows as the frames need it.
//!
//! The colours of flat areas are exact, so they need no dithering and pack well. The rest of
//! the palette goes to the blends at their edges.

use std::collections::HashMap;

type Rgb = [u8; 3];

/// The index that leaves a pixel as the frame before had it.
pub(super) const UNCHANGED: u8 = 0;
/// A blend this near to a colour of the palette, as a squared distance, gets none of its own.
const NEAR_ENOUGH: u32 = 18 * 18;

pub(super) struct Colours {
    palette: Vec<Rgb>,
    /// Saves searching the palette again, and so keeps what stands still from flickering.
    indices: HashMap<Rgb, u8>,
}

impl Default for Colours {
    /// With just the place of [`UNCHANGED`].
    fn default() -> Self {
        Self { palette: vec![Rgb::default()], indices: HashMap::new() }
    }
}

impl Colours {
    /// Takes `rgb` as it is, if there is room.
    pub(super) fn reserve(&mut self, rgb: Rgb) {
        if !self.palette[1..].contains(&rgb) {
            self.add(rgb);
        }
    }

    pub(super) fn index(&mut self, rgb: Rgb) -> u8 {
        if let Some(&index) = self.indices.get(&rgb) {
            return index;
        }
        let others = self.palette.iter().zip(0..=u8::MAX).skip(1);
        let nearest = others.map(|(&other, index)| (distance(rgb, other), index)).min();
        let (gap, nearest) = nearest.unwrap_or((u32::MAX, UNCHANGED));
        let index = if gap > NEAR_ENOUGH { self.add(rgb).unwrap_or(nearest) } else { nearest };
        self.indices.insert(rgb, index);
        index
    }

    pub(super) fn palette(&self) -> &[u8] {
        self.palette.as_flattened()
    }

    fn add(&mut self, rgb: Rgb) -> Option<u8> {
        let index = u8::try_from(self.palette.len()).ok()?;
        self.palette.push(rgb);
        self.indices.insert(rgb, index);
        Some(index)
    }
}

/// Squared.
fn distance(one: Rgb, other: Rgb) -> u32 {
    one.into_iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_palette_lends_its_nearest_colour() {
        let mut colours = Colours::default();
        (0..=u8::MAX).for_each(|red| colours.reserve([red, 0, 0]));
        assert_eq!(colours.palette().len(), 3 * 256);
        assert_eq!(colours.index([7, 90, 90]), colours.index([7, 0, 0]));
        assert_ne!(colours.index([0, 0, 0]), UNCHANGED);
    }
}
