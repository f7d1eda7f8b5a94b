//! A picture at rest, as a PNG.

use png::{ColorType, Encoder, EncodingError};
use tiny_skia::Pixmap;

use super::canvas::{Canvas, rgb};
use crate::app::seam::Picture;

const WIDTH: u16 = 1080;

pub(super) fn png(picture: &Picture) -> Vec<u8> {
    let canvas = Canvas::new(picture, WIDTH);
    encode(&canvas.draw(canvas.whole(), canvas.end_ms())).expect("memory takes any picture")
}

fn encode(pixmap: &Pixmap) -> Result<Vec<u8>, EncodingError> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(Vec::from_iter(rgb(pixmap)).as_flattened())?;
    writer.finish()?;
    Ok(file)
}
