//! Moving pictures one after the other, as a GIF. Each frame draws and stores only what has changed.

use std::mem;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use tiny_skia::{IntRect, Pixmap};

use super::canvas::{Canvas, rgb};
use super::colours::{Colours, UNCHANGED};
use crate::app::seam::Picture;

const WIDTH: u16 = 480;
const FRAME_MS: u32 = 60;
/// How long each picture stays once it is at rest.
const REST_MS: u32 = 800;
/// The last stays this much longer, before the first comes again.
const END_MS: u32 = 3000;
/// The unit of a frame's delay.
const TICK_MS: u32 = 10;
/// So many like pixels in a row are a flat area, such as a mark that the board shows through.
const FLAT_RUN: usize = 20;
/// These two keep 60 plies under 1 MB, however many pieces they turn.
const BYTES_PER_PICTURE: usize = 12_500;
const EXCESS_PER_HALVING: usize = 60_000;

/// The `pictures` are all of one height.
pub(super) fn gif(pictures: impl Iterator<Item = Picture>) -> Vec<u8> {
    let mut film = Film::default();
    pictures.for_each(|picture| film.play(&picture));
    film.hold(END_MS);
    film.encode().expect("memory takes any frame")
}

#[derive(Default)]
struct Film {
    colours: Colours,
    /// Each pixel's index in the palette, after the frames so far.
    shown: Vec<u8>,
    /// Packed. They wait here because the palette comes first in the file, and is known last.
    frames: Vec<Frame<'static>>,
    /// How many bytes the pictures so far should take.
    allowance: usize,
}

impl Film {
    fn play(&mut self, picture: &Picture) {
        for [_, rgb @ ..] in picture.sprites.iter().map(|sprite| sprite.rgb.to_be_bytes()) {
            self.colours.reserve(rgb);
        }
        let canvas = Canvas::new(picture, WIDTH);
        let whole = canvas.whole();
        self.shown.resize((whole.width() * whole.height()) as usize, UNCHANGED);
        let (step_ms, mut before_ms) = (self.step_ms(), None);
        // The motion begins where the last picture ended, so its first moment needs no frame.
        let steps = 1..=canvas.end_ms().div_ceil(step_ms).max(1);
        for at_ms in steps.map(|step| step * step_ms) {
            let changed = |before_ms| canvas.changed([before_ms, at_ms]);
            if let Some(area) = before_ms.replace(at_ms).map_or(Some(whole), changed) {
                self.add(area, &canvas.draw(area, at_ms));
            }
            self.hold(if at_ms < canvas.end_ms() { step_ms } else { REST_MS });
        }
        self.allowance += BYTES_PER_PICTURE;
    }

    /// The time from one frame to the next. The further the file is over its allowance, the fewer
    /// frames there are, down to one in a second.
    fn step_ms(&self) -> u32 {
        let bytes: usize = self.frames.iter().map(|frame| frame.buffer.len()).sum();
        FRAME_MS << (bytes.saturating_sub(self.allowance) / EXCESS_PER_HALVING).min(4)
    }

    /// Adds a frame that shows `pixmap` in `area`.
    fn add(&mut self, area: IntRect, pixmap: &Pixmap) {
        for run in pixmap.pixels().chunk_by(PartialEq::eq).filter(|run| run.len() >= FLAT_RUN) {
            self.colours.reserve([run[0].red(), run[0].green(), run[0].blue()]);
        }
        let mut pixels = rgb(pixmap);
        let (left, width) = (area.x() as usize, area.width() as usize);
        let rows = self.shown.chunks_mut(WIDTH.into()).skip(area.y() as usize);
        let mut buffer = Vec::with_capacity(width * area.height() as usize);
        let (mut last, mut written) = (None, UNCHANGED);
        for row in rows.take(area.height() as usize) {
            buffer.extend(row[left..][..width].iter_mut().zip(&mut pixels).map(|(shown, rgb)| {
                // Most pixels are like their neighbour, which saves looking them up.
                last.take_if(|(known, _)| *known != rgb);
                let (_, index) = *last.get_or_insert_with(|| (rgb, self.colours.index(rgb)));
                // A run packs better than a run with holes in it.
                let is_kept = mem::replace(shown, index) == index && written != index;
                written = if is_kept { UNCHANGED } else { index };
                written
            }));
        }
        let mut frame = Frame {
            left: area.x() as u16,
            top: area.y() as u16,
            width: area.width() as u16,
            height: area.height() as u16,
            buffer: buffer.into(),
            dispose: DisposalMethod::Keep,
            transparent: (!self.frames.is_empty()).then_some(UNCHANGED),
            ..Frame::default()
        };
        frame.make_lzw_pre_encoded();
        self.frames.push(frame);
    }

    /// Shows the last frame this much longer.
    fn hold(&mut self, ms: u32) {
        if let Some(frame) = self.frames.last_mut() {
            frame.delay += (ms / TICK_MS) as u16;
        }
    }

    fn encode(&self) -> Result<Vec<u8>, EncodingError> {
        let height = self.frames.first().map_or(0, |frame| frame.height);
        let mut encoder = Encoder::new(Vec::new(), WIDTH, height, self.colours.palette())?;
        encoder.set_repeat(Repeat::Infinite)?;
        self.frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
        encoder.into_inner()
    }
}
