//! The board as a shell gets it: a picture, and a spoken label for each point.

use super::state::{PlayBoard, Refusal};
use crate::app::look::Look;
use crate::app::page::Part;
use crate::app::paint::{Grid, Mark, Scene};
use crate::app::seam::{Board, Spot, SpotRole, StatusLine, Tone, Xy};
use crate::app::words::{Language, side_key};
use crate::game::Game;
use crate::rules::{Move, Point, Points};

impl PlayBoard {
    /// The board as `game` stands, or as it stood if the player looks back.
    pub(crate) fn draw(
        &self,
        game: &Game,
        is_playable: bool,
        marks: impl IntoIterator<Item = Mark>,
        look: &Look,
    ) -> Board {
        let plies = self.plies_shown(game);
        if plies < game.moves().len() {
            return self.draw_position(game, plies, false, [], look);
        }
        self.draw_position(game, plies, is_playable, marks, look)
    }

    /// As [`PlayBoard::draw`], where nobody moves and a touch only ends the animation. `board` finds
    /// this board in the page.
    pub(crate) fn to_watch<P: 'static>(
        &self,
        game: &Game,
        marks: impl IntoIterator<Item = Mark>,
        board: fn(&mut P) -> &mut Self,
        look: &Look,
    ) -> Part<P> {
        Part::board(self.draw(game, false, marks, look), move |page, cx, touch| {
            board(page).touch(touch, None, &mut cx.feedback);
        })
    }

    /// The board after so many `plies` of `game`. `marks` are added to the usual ones.
    fn draw_position(
        &self,
        game: &Game,
        plies: usize,
        is_playable: bool,
        marks: impl IntoIterator<Item = Mark>,
        look: &Look,
    ) -> Board {
        let position = &game.positions()[plies];
        let mut scene = Scene::after(game, plies, self.near());
        scene.motion = self.motion.as_ref().filter(|(_, it)| it.is_running()).map(|&(it, _)| it);
        let movable = if is_playable { position.movable() } else { Points::NONE };
        let selected = self.selected.filter(|&point| movable.contains(point));
        if is_playable && !position.compulsory_points().is_empty() {
            scene.marks.push(Mark::MustMove(movable - selected.into_iter().collect()));
        }
        scene.marks.extend(marks);
        if let Some(pending) = self.pending {
            // A hint's marks would muddle the question.
            scene.marks.retain(|it| !matches!(it, Mark::Arrow(..) | Mark::Rings(_, Tone::Good)));
            scene.marks.extend(pending.marks());
        }
        if let Some(from) = selected {
            scene.marks.push(Mark::Selected { point: from, held: self.grabbed == selected });
            scene.marks.extend(position.targets(from).into_iter().map(|to| Mark::Target {
                point: to,
                flips: !position.flips(Move { from, to }).all().is_empty(),
            }));
        }
        Board { animation: self.animation, ..board(scene, movable, position.to_string(), look) }
    }

    /// What the board itself has to say, which goes before all else in the status line.
    pub(crate) fn remark(&self, language: Language) -> Option<StatusLine> {
        let warning = match (self.earlier, self.pending, &self.refusal) {
            (Some(_), ..) => t!(language, "looking-back"),
            (_, Some(pending), _) => return Some(pending.question(language)),
            (.., Some(Refusal::Blocked)) => t!(language, "refused-blocked"),
            (.., Some(Refusal::Illegal(reason))) => language.illegal_on_board(reason),
            (None, None, None) => return None,
        };
        Some(StatusLine::new(warning, Tone::Warning))
    }
}

/// A board that shows any `scene`, such as a position being set up. `notation` is its text.
pub(crate) fn board_of(scene: Scene, notation: String, look: &Look) -> Board {
    board(scene, Points::NONE, notation, look)
}

fn board(mut scene: Scene, movable: Points, position: String, look: &Look) -> Board {
    scene.coordinates = look.coordinates;
    Board {
        picture: scene.picture(&look.palette),
        animation: 0,
        duration_ms: scene.motion.map_or(0, |motion| motion.duration_ms()),
        label: t!(look, "board"),
        spots: scene.grid.points().map(|point| spot(point, &scene, movable, look)).collect(),
        spot_size: Grid::SPACING,
        position,
    }
}

fn spot(point: Point, scene: &Scene, movable: Points, look: &Look) -> Spot {
    let (name, Xy { x, y }) = (point.to_string(), scene.grid.place(point));
    let content = scene.side_at(point).map_or("empty", side_key);
    let mut label = t!(look, "spot", point = name.as_str(), content = content);
    let mut role = if movable.contains(point) { SpotRole::Movable } else { SpotRole::Plain };
    for &mark in &scene.marks {
        let remark = match mark {
            Mark::Selected { point: marked, .. } if marked == point => {
                role = SpotRole::Selected;
                t!(look, "spot-selected")
            }
            Mark::Target { point: marked, flips } if marked == point => {
                role = SpotRole::Target;
                if flips { t!(look, "spot-target-flips") } else { t!(look, "spot-target") }
            }
            Mark::MustMove(points) if points.contains(point) => t!(look, "spot-must-move"),
            Mark::Captured { flips, .. } if flips.all().contains(point) => {
                t!(look, "spot-captured")
            }
            Mark::Open(marked) if marked == point => t!(look, "spot-open"),
            Mark::LastFree(_, marked) if marked == point => t!(look, "spot-last-free"),
            Mark::Rings(points, _) if points.contains(point) => t!(look, "spot-marked"),
            _ => continue,
        };
        label = format!("{label}, {remark}");
    }
    Spot { name, x, y, label, role }
}
