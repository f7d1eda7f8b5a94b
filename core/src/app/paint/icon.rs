//! Line icons, drawn on a grid of 24.

use super::shape::{Vector, arc, path};
use super::track::Track;
use crate::app::seam::{Figure, Picture};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Book,
    Calendar,
    Chart,
    Check,
    Circle,
    Clock,
    Copy,
    Download,
    Equals,
    Flag,
    Flip,
    Hint,
    Info,
    Learn,
    Link,
    List,
    More,
    Next,
    Pencil,
    People,
    Picture,
    Play,
    Previous,
    Settings,
    Share,
    Smile,
    Target,
    Trash,
    Undo,
    Upload,
}

type Stroke = Vec<Vector>;

/// A line through `x, y, x, y, …`.
fn line(numbers: &[i8]) -> Stroke {
    numbers.as_chunks().0.iter().map(|&[x, y]| Vector(x.into(), y.into())).collect()
}

fn bow(x: i8, y: i8, radius: f32, from: i16, to: i16) -> Stroke {
    arc(Vector(x.into(), y.into()), radius, from.into(), to.into()).collect()
}

fn circle(x: i8, y: i8, radius: f32) -> Stroke {
    bow(x, y, radius, 0, 360)
}

fn cog() -> Stroke {
    let tooth = [(-15.0, 7.2), (-9.0, 9.6), (9.0, 9.6), (15.0, 7.2)];
    let corner = |index: usize| {
        let (offset, radius) = tooth[index % 4];
        let (sin, cos) = (45.0 * (index / 4) as f32 + offset).to_radians().sin_cos();
        Vector(12.0, 12.0) + Vector(cos, sin) * radius
    };
    (0..=32).map(corner).collect()
}

impl Icon {
    #[rustfmt::skip]
    fn strokes(self) -> Vec<Stroke> {
        let tray = || line(&[4,15, 4,20, 20,20, 20,15]);
        match self {
            Self::Book => vec![line(&[12,7, 8,5, 3,5, 3,18, 8,18, 12,20, 16,18, 21,18, 21,5, 16,5, 12,7, 12,20])],
            Self::Calendar => vec![line(&[4,10, 4,5, 20,5, 20,21, 4,21, 4,10, 20,10]), line(&[8,3, 8,6]), line(&[16,3, 16,6])],
            Self::Chart => vec![line(&[3,4, 3,20, 21,20]), line(&[7,15, 11,9, 15,13, 20,6])],
            Self::Check => vec![line(&[4,13, 9,18, 20,6])],
            Self::Circle => vec![circle(12, 12, 8.0)],
            Self::Clock => vec![circle(12, 12, 9.0), line(&[12,7, 12,12, 15,14])],
            Self::Copy => vec![line(&[9,9, 20,9, 20,20, 9,20, 9,9]), line(&[5,15, 4,15, 4,4, 15,4, 15,5])],
            Self::Download => vec![tray(), line(&[12,4, 12,15]), line(&[8,11, 12,15, 16,11])],
            Self::Equals => vec![line(&[5,9, 19,9]), line(&[5,15, 19,15])],
            Self::Flag => vec![line(&[5,21, 5,4, 19,4, 16,9, 19,14, 5,14])],
            Self::Flip => vec![line(&[8,20, 8,4]), line(&[4,8, 8,4, 12,8]), line(&[16,4, 16,20]), line(&[12,16, 16,20, 20,16])],
            Self::Hint => vec![[line(&[9,17]), bow(12, 9, 6.0, 125, 415), line(&[15,17, 9,17])].concat(), line(&[10,21, 14,21])],
            Self::Info => vec![circle(12, 12, 9.0), line(&[12,11, 12,17]), circle(12, 8, 0.2)],
            Self::Learn => vec![line(&[22,15, 22,9, 12,4, 2,9, 12,14, 22,9]), line(&[6,11, 6,17, 12,20, 18,17, 18,11])],
            Self::Link => vec![[line(&[10,7]), bow(7, 12, 5.0, 270, 90), line(&[10,17])].concat(), [line(&[14,7]), bow(17, 12, 5.0, -90, 90), line(&[14,17])].concat(), line(&[8,12, 16,12])],
            Self::List => [6, 12, 18].into_iter().flat_map(|y| [circle(4, y, 0.3), line(&[9,y, 21,y])]).collect(),
            Self::More => [5, 12, 19].map(|x| circle(x, 12, 0.9)).into(),
            Self::Next => vec![line(&[9,5, 16,12, 9,19])],
            Self::Pencil => vec![line(&[4,20, 5,15, 16,4, 20,8, 9,19, 4,20]), line(&[13,7, 17,11])],
            Self::People => vec![circle(9, 8, 3.5), bow(9, 21, 6.5, 190, 350), bow(15, 8, 3.5, -65, 65), bow(15, 21, 6.5, 290, 350)],
            Self::Picture => vec![line(&[3,4, 21,4, 21,20, 3,20, 3,4]), line(&[3,17, 9,11, 14,16, 17,13, 21,17]), circle(16, 8, 0.8)],
            Self::Play => vec![line(&[7,4, 20,12, 7,20, 7,4])],
            Self::Previous => vec![line(&[15,5, 8,12, 15,19])],
            Self::Settings => vec![cog(), circle(12, 12, 3.0)],
            Self::Share => vec![circle(18, 5, 2.6), circle(6, 12, 2.6), circle(18, 19, 2.6), line(&[9,10, 15,7]), line(&[9,14, 15,17])],
            Self::Smile => vec![circle(12, 12, 9.0), circle(9, 10, 0.3), circle(15, 10, 0.3), bow(12, 12, 4.6, 35, 145)],
            Self::Target => vec![circle(12, 12, 9.0), circle(12, 12, 4.7), circle(12, 12, 0.6)],
            Self::Trash => vec![line(&[4,7, 20,7]), line(&[9,7, 9,3, 15,3, 15,7]), line(&[6,7, 7,21, 17,21, 18,7])],
            Self::Undo => vec![line(&[9,4, 4,9, 9,14]), [line(&[4,9]), bow(15, 14, 5.0, -90, 90), line(&[10,19])].concat()],
            Self::Upload => vec![tray(), line(&[12,15, 12,4]), line(&[8,8, 12,4, 16,8])],
        }
    }

    pub(crate) fn picture(self, rgb: u32) -> Picture {
        let shrunk = |stroke: Stroke| path(stroke.into_iter().map(|place| place * (1.0 / 24.0)));
        let lines = self.strokes().into_iter().map(shrunk).collect();
        let sprite = Track::origin().sprite(Figure::Lines { lines, width: 1.8 / 24.0 }, rgb);
        Picture { height: 1.0, sprites: vec![sprite] }
    }
}
