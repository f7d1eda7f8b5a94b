//! Positions as cards to share: the board, a strip for each player, and two lines under them.

use serde::{Deserialize, Serialize};

use super::cast::placed;
use super::motion::{Motion, Timeline};
use super::piece::emblem;
use super::scene::Scene;
use super::shape::{Vector, panel, rectangle};
use super::surface::{Scheme, Surface};
use super::track::Track;
use crate::app::seam::{Figure, Palette, Picture, Sprite};
use crate::game::Game;
use crate::rules::{BySide, Side};

/// A shared picture is for others, whatever the sender's theme.
const PALETTE: Palette = Palette::LIGHT;
const HEIGHT: f32 = 1.375;
/// Of the board and of the strips.
const WIDTH: f32 = 0.92;

/// One card for each of the last positions of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Album {
    pub(crate) game: Game,
    pub(crate) names: BySide<String>,
    pub(crate) near: Side,
    pub(crate) surface: Surface,
    /// One for each card, so there is at least one, and no more than the game has positions.
    pub(crate) legends: Vec<Legend>,
}

/// The lines at the foot of a card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Legend {
    pub(crate) headline: String,
    pub(crate) remark: String,
}

impl Album {
    /// The last card, at rest.
    pub(crate) fn still(&self) -> Picture {
        let legend = self.legends.last().expect("an album has a card");
        self.card(self.game.moves().len(), legend, false)
    }

    /// Every card, each with the move that leads to it in motion.
    pub(crate) fn moving(&self) -> impl Iterator<Item = Picture> {
        let first = self.game.positions().len() - self.legends.len();
        (first..).zip(&self.legends).map(|(plies, legend)| self.card(plies, legend, true))
    }

    fn card(&self, plies: usize, legend: &Legend, is_moving: bool) -> Picture {
        let mut scene = Scene::after(&self.game, plies, self.near);
        scene.coordinates = true;
        scene.motion = plies.checked_sub(1).filter(|_| is_moving).map(|ply| {
            let mv = self.game.moves()[ply];
            let flips = self.game.positions()[ply].flips(mv);
            Motion::Move(Timeline { mv, flips, dropped_at: None, is_reduced: false })
        });
        let board = scene.picture(&Scheme { palette: PALETTE, surface: self.surface });

        let page = Figure::Polygons { polygons: vec![rectangle(0.0, 0.0, 1.0, HEIGHT)] };
        let mut sprites = vec![Track::origin().sprite(page, PALETTE.page)];
        sprites.extend(placed(board, Vector(0.5, 0.61), WIDTH));
        for (side, y) in [(!self.near, 0.083), (self.near, 1.137)] {
            sprites.extend(strip(side, &self.names[side], scene.pieces[side].len(), y));
        }
        sprites.push(line(&legend.headline, Vector(0.5, 1.248), 0.052, WIDTH, PALETTE.text));
        sprites.push(line(&legend.remark, Vector(0.5, 1.312), 0.038, WIDTH, PALETTE.quiet));
        Picture { height: HEIGHT, sprites }
    }
}

/// A player's piece, their name and how many `pieces` they have, at the height `y`.
fn strip(side: Side, name: &str, pieces: usize, y: f32) -> Vec<Sprite> {
    let size = Vector(WIDTH, 0.098);
    let ground = Track::at(Vector(0.5, y) - size * 0.5).sprite(panel(size, 0.03), PALETTE.card);
    let mut sprites = vec![ground];
    sprites.extend(placed(emblem(side, &PALETTE), Vector(0.094, y), 0.068));
    sprites.push(line(name, Vector(0.5, y), 0.046, 0.72, PALETTE.text));
    sprites.push(line(&pieces.to_string(), Vector(0.906, y), 0.05, 0.07, PALETTE.side(side)));
    sprites
}

/// `text` at this `size`, or as much smaller as it takes to fit in `room`.
fn line(text: &str, centre: Vector, size: f32, room: f32, rgb: u32) -> Sprite {
    let size = size.min(room / text.chars().map(widest).sum::<f32>());
    Track::at(centre).sprite(Figure::Caption { text: text.to_owned(), size }, rgb)
}

/// About the most ems that `letter` takes. A shell draws the preview, in a font that we don't know.
fn widest(letter: char) -> f32 {
    let is_latin = matches!(letter, ..'\u{250}' | '\u{1E00}'..='\u{1EFF}');
    match letter {
        ' ' => 0.3,
        _ if !is_latin || "MWmwÆæŒœ@".contains(letter) => 1.0,
        _ if letter.is_uppercase() => 0.72,
        _ if "ơờớởỡợưừứửữựđ".contains(letter) => 0.64,
        _ => 0.58,
    }
}
