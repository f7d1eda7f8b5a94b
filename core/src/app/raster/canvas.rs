//! Draws any part of a picture at any moment, as a shell would.

use tiny_skia::{FillRule, IntRect, Paint, Path, Pixmap, Rect, Transform};

use super::outline::outline;
use crate::app::seam::{Picture, Pose, Sprite};

/// A picture at a size in pixels.
pub(super) struct Canvas<'a> {
    whole: IntRect,
    shapes: Vec<Shape<'a>>,
}

struct Shape<'a> {
    sprite: &'a Sprite,
    path: Path,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(picture: &'a Picture, width: u16) -> Self {
        let pixels = f32::from(width);
        let height = (picture.height * pixels).round() as u32;
        let shape =
            |sprite: &'a Sprite| Some(Shape { sprite, path: outline(&sprite.figure, pixels)? });
        Self {
            whole: IntRect::from_xywh(0, 0, width.into(), height).expect("a picture has an area"),
            shapes: picture.sprites.iter().filter_map(shape).collect(),
        }
    }

    pub(super) fn whole(&self) -> IntRect {
        self.whole
    }

    /// When the last sprite comes to rest.
    pub(super) fn end_ms(&self) -> u32 {
        let poses = self.shapes.iter().flat_map(|shape| &shape.sprite.poses);
        poses.map(|pose| pose.at_ms).max().unwrap_or_default()
    }

    /// An area outside which these two moments look the same, unless they do everywhere.
    pub(super) fn changed(&self, moments_ms: [u32; 2]) -> Option<IntRect> {
        let moved = self.shapes.iter().flat_map(|shape| {
            let poses = moments_ms.map(|at_ms| pose_at(&shape.sprite.poses, at_ms));
            let has_moved = poses[0] != poses[1];
            poses.into_iter().filter(move |_| has_moved).filter_map(|it| self.bounds(shape, it))
        });
        moved.reduce(|all, one| all.join(&one).unwrap_or(all))?.round_out()?.intersect(&self.whole)
    }

    /// The pixels of `area` at a moment.
    pub(super) fn draw(&self, area: IntRect, at_ms: u32) -> Pixmap {
        let mut pixmap = Pixmap::new(area.width(), area.height()).expect("an area is never empty");
        for shape in &self.shapes {
            let pose = pose_at(&shape.sprite.poses, at_ms);
            if self.bounds(shape, pose).and_then(|it| it.intersect(&area.to_rect())).is_none() {
                continue;
            }
            let [_, red, green, blue] = shape.sprite.rgb.to_be_bytes();
            let mut paint = Paint::default();
            paint.set_color_rgba8(red, green, blue, (pose.opacity * 255.0).round() as u8);
            let placing = self.placing(pose).post_translate(-area.x() as f32, -area.y() as f32);
            pixmap.fill_path(&shape.path, &paint, FillRule::Winding, placing, None);
        }
        pixmap
    }

    fn placing(&self, pose: Pose) -> Transform {
        let pixels = self.whole.width() as f32;
        Transform::from_row(pose.scale_x, 0.0, 0.0, pose.scale_y, pose.x * pixels, pose.y * pixels)
    }

    /// What holds `shape` in this `pose`, if it can be seen.
    fn bounds(&self, shape: &Shape<'_>, pose: Pose) -> Option<Rect> {
        let is_seen = pose.opacity.min(pose.scale_x).min(pose.scale_y) > 0.0;
        is_seen.then(|| shape.path.bounds().transform(self.placing(pose)))?
    }
}

/// It tells no time, so that two are equal if they look the same.
fn pose_at(poses: &[Pose], at_ms: u32) -> Pose {
    let next = poses.partition_point(|pose| pose.at_ms <= at_ms);
    let (from, to) = (poses[next.saturating_sub(1)], poses[next.min(poses.len() - 1)]);
    let part = at_ms.saturating_sub(from.at_ms) as f32 / (to.at_ms - from.at_ms).max(1) as f32;
    let mix = |from: f32, to: f32| from + (to - from) * part;
    Pose {
        at_ms: 0,
        x: mix(from.x, to.x),
        y: mix(from.y, to.y),
        scale_x: mix(from.scale_x, to.scale_x),
        scale_y: mix(from.scale_y, to.scale_y),
        opacity: mix(from.opacity, to.opacity),
    }
}

/// The colours of an opaque `pixmap`, row by row.
pub(super) fn rgb(pixmap: &Pixmap) -> impl Iterator<Item = [u8; 3]> {
    pixmap.data().as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue])
}
