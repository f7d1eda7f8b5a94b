//! Picture files as a viewer shows them.

use std::io::Cursor;
use std::ops::Range;

use coganh_core::rules::{Point, Position, Side};

type Rgb = [u8; 3];

const BLUE: Rgb = [0x1F, 0x4E, 0x8C];
const RED: Rgb = [0xB0, 0x30, 0x1F];

#[derive(Clone, PartialEq)]
pub(super) struct Image {
    pub(super) width: usize,
    pub(super) pixels: Vec<Rgb>,
}

impl Image {
    pub(super) fn of_png(file: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut bytes).unwrap();
        assert_eq!(info.color_type, png::ColorType::Rgb);
        Self { width: info.width as usize, pixels: bytes.as_chunks().0.to_vec() }
    }

    /// What is seen at each frame, and for how many milliseconds.
    pub(super) fn of_gif(file: &[u8]) -> Vec<(Self, u16)> {
        let decoder = gif::Decoder::new(file).unwrap();
        let (width, height) = (usize::from(decoder.width()), usize::from(decoder.height()));
        let palette = decoder.global_palette().unwrap().as_chunks().0.to_vec();
        let mut image = Self { width, pixels: vec![Rgb::default(); width * height] };
        let show = |frame: Result<gif::Frame<'_>, _>| {
            let frame = frame.unwrap();
            assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
            for (row, y) in frame.buffer.chunks(frame.width.into()).zip(usize::from(frame.top)..) {
                for (&index, at) in row.iter().zip(y * width + usize::from(frame.left)..) {
                    if Some(index) != frame.transparent {
                        image.pixels[at] = palette[usize::from(index)];
                    }
                }
            }
            (image.clone(), frame.delay * 10)
        };
        decoder.into_iter().map(show).collect()
    }

    /// The rows between these heights, which are fractions of the width.
    pub(super) fn band(&self, Range { start, end }: Range<f32>) -> &[Rgb] {
        &self.pixels[self.index(0.0, start)..self.index(0.0, end)]
    }

    /// Whether its board has just the pieces of `position`, with `near` at the bottom.
    pub(super) fn shows(&self, position: &Position, near: Side) -> bool {
        (0..25).filter_map(Point::from_index).all(|point| {
            let step = if near == Side::Blue { 0.175 } else { -0.175 };
            let [x, y] = [point.file(), point.rank()].map(|line| (f32::from(line) - 2.0) * step);
            // Beside the piece's sign.
            let seen = match self.pixels[self.index(0.5 + x + 0.04, 0.61 - y)] {
                BLUE => Some(Side::Blue),
                RED => Some(Side::Red),
                _ => None,
            };
            seen == position.side_at(point)
        })
    }

    fn index(&self, x: f32, y: f32) -> usize {
        let [x, y] = [x, y].map(|fraction| (fraction * self.width as f32) as usize);
        y * self.width + x
    }
}
