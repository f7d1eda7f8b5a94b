//! Setting up a position, by hand or from its text.

use crate::app::board::board_of;
use crate::app::look::Look;
use crate::app::model::{Draft, Flaw};
use crate::app::page::{
    Button, Context, Field, Page, Part, Press, Row, Segment, Touch, Ui, View, link, on,
};
use crate::app::pages::links;
use crate::app::paint::{Grid, Icon, Mark, Scene};
use crate::app::route::{EditorRoute, Route};
use crate::app::seam::{Board, FieldKind, StatusLine, Tone};
use crate::app::words::{Language, side_key};
use crate::game::Game;
use crate::game::link::Link;
use crate::rules::{BySide, ParsePositionError, Point, Position, Rules, SetupError, Side};

const GRID: Grid = Grid { near: Side::Blue };

pub(super) struct Editor {
    draft: Draft,
    grabbed: Option<Point>,
    /// What is in the text field, if the player has typed since the board last changed.
    typed: Option<String>,
    /// Counts the changes that replace the text in the field.
    revision: u32,
}

impl Editor {
    /// The last rank of a position's text, with the side to move and an open point.
    const LONGEST_RANK: usize = "..... b c3".len();

    pub(super) fn new(draft: Draft) -> Self {
        Self { draft, grabbed: None, typed: None, revision: 0 }
    }

    fn change(&mut self, change: impl FnOnce(&mut Draft)) {
        change(&mut self.draft);
        (self.typed, self.revision) = (None, self.revision.wrapping_add(1));
    }

    fn touch(&mut self, _: &mut Context, touch: Touch) {
        let (Touch::Tap(place) | Touch::Grab(place) | Touch::Release(place)) = touch;
        let (grabbed, Some(point)) = (self.grabbed.take(), GRID.nearest(place)) else { return };
        match (touch, grabbed) {
            (Touch::Grab(_), _) => self.grabbed = Some(point),
            (Touch::Release(_), Some(from)) if from != point => {
                self.change(|it| it.swap(from, point))
            }
            (Touch::Release(_), None) => {}
            // A tap, or one that slipped a little.
            _ => self.change(|it| it.cycle(point)),
        }
    }

    fn read(&mut self, text: String) {
        // Only the Traditional rules have an open point, so a text with one means them.
        let parsed = Position::parse(&text, self.draft.rules);
        if let Ok(position) = parsed.or_else(|_| Position::parse(&text, Rules::Traditional)) {
            self.draft = position.into();
        }
        self.typed = Some(text).filter(|text| !text.trim().is_empty());
    }

    /// Why the text in the field is no position, if it is none.
    fn text_error(&self, language: Language) -> Option<String> {
        Some(match Position::parse(self.typed.as_ref()?, Rules::Traditional).err()? {
            ParsePositionError::Setup(SetupError::PieceCount(count)) => {
                explain(Flaw::Count(count), language)
            }
            ParsePositionError::Setup(SetupError::NotOpen(point)) => {
                t!(language, "editor-not-open", point = point.to_string())
            }
            ParsePositionError::Piece(sign) => {
                t!(language, "editor-bad-piece", sign = sign.to_string())
            }
            ParsePositionError::Turn => t!(language, "editor-no-turn"),
            _ => t!(language, "editor-bad-text"),
        })
    }

    fn board(&self, look: &Look) -> Board {
        let held = self.grabbed.map(|point| Mark::Selected { point, held: true });
        let open = self.draft.position().ok().and_then(|it| it.open_point()).map(Mark::Open);
        let scene = Scene::new(self.draft.pieces(), GRID.near).marked(held).marked(open);
        board_of(scene, self.draft.to_string(), look)
    }

    fn status(&self, language: Language) -> StatusLine {
        let BySide { blue, red } = self.draft.pieces().map(|pieces| pieces.len());
        match self.draft.position() {
            Ok(_) => {
                StatusLine::new(t!(language, "editor-how", blue = blue, red = red), Tone::Plain)
            }
            Err(flaw) => StatusLine::new(explain(flaw, language), Tone::Warning),
        }
    }

    fn choices(&self, language: Language) -> [Part<Self>; 2] {
        let turn = Side::BOTH.map(|side| {
            let press = changing(&format!("turn-{}", side_key(side)), move |it| it.turn = side);
            Segment::new(press, language.side(side), self.draft.turn == side)
        });
        let rules = Rules::BOTH.map(|rules| {
            let press = changing(&format!("rules-{rules}"), move |it| it.rules = rules);
            Segment::new(press, language.rules(rules), self.draft.rules == rules)
        });
        [
            Part::choice(t!(language, "editor-turn"), turn),
            Part::choice(t!(language, "rules"), rules),
        ]
    }

    fn bar(position: Option<Position>, look: &Look) -> Vec<Button<Self>> {
        let onward = |id, label, route: fn(Game) -> Route| {
            let go = on(id, move |_, cx| {
                position
                    .into_iter()
                    .for_each(|it| cx.navigation.go(route(Game::from_position(it))));
            });
            Button::new(go, label).enabled(position.is_some())
        };
        let reset = changing("reset", |it| *it = Position::start(it.rules).into());
        let play =
            onward("play-on", t!(look, "editor-play-on"), |it| EditorRoute::Lineup(it).into());
        let analyse =
            onward("analyse", t!(look, "editor-analyse"), |it| Route::analysis(it, GRID.near));
        vec![
            Button::new(changing("clear", Draft::clear), t!(look, "editor-clear"))
                .icon(Icon::Trash, look),
            Button::new(reset, t!(look, "editor-reset")).icon(Icon::Undo, look),
            play.icon(Icon::Play, look),
            analyse.primary().icon(Icon::Chart, look),
        ]
    }
}

/// A press that changes the draft.
fn changing(id: &str, change: impl Fn(&mut Draft) + 'static) -> Press<Editor> {
    on(id, move |page: &mut Editor, _| page.change(&change))
}

fn explain(flaw: Flaw, language: Language) -> String {
    match flaw {
        Flaw::Count(count @ ..Position::PIECES) => {
            t!(language, "editor-too-few", count = Position::PIECES - count)
        }
        Flaw::Count(count) => t!(language, "editor-too-many", count = count - Position::PIECES),
        Flaw::NoPieces(side) => t!(language, "editor-no-pieces", side = language.side(side)),
        Flaw::NoMove(side) => t!(language, "editor-no-move", side = language.side(side)),
    }
}

impl Page for Editor {
    fn route(&self) -> Route {
        EditorRoute::Board(self.draft.clone()).into()
    }

    fn advance(&mut self, cx: &mut Context) {
        cx.model.draft.set(self.draft.is_built().then(|| self.draft.clone()));
    }

    /// Takes what has the five ranks of a position, so that the field can say what is wrong with it.
    fn take_text(&mut self, text: &str) -> bool {
        let is_rank = |rank: &str| (1..=Self::LONGEST_RANK).contains(&rank.trim().len());
        let is_for_us = Position::parse(text, Rules::Traditional).is_ok()
            || text.split('/').count() == 5 && text.split('/').all(is_rank);
        if is_for_us {
            self.change(|_| ());
            self.read(text.trim().to_owned());
        }
        is_for_us
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let mut view = View::new("editor", t!(ui, "editor-title"));
        view.add(Part::board(self.board(ui), Self::touch));
        view.add(self.status(ui.language));
        view.extend(self.choices(ui.language));
        let text = self.typed.clone().unwrap_or_else(|| self.draft.to_string());
        let (id, error) = (format!("position-{}", self.revision), self.text_error(ui.language));
        let position = self.draft.position().ok().filter(|_| error.is_none());
        view.bar = Self::bar(position, ui);
        view.add(
            Field::new(
                &id,
                FieldKind::Notation,
                t!(ui, "editor-text"),
                &text,
                |it: &mut Self, _, text| it.read(text),
            )
            .paste_button(t!(ui, "paste-text"))
            .error(error),
        );
        view.extend(position.map(|position| {
            Row::button(
                link("make-puzzle", Route::make_puzzle(position)),
                Icon::Target,
                t!(ui, "make"),
                ui,
            )
        }));
        view.extend(position.map(|it| links::row(&Link::Game(Game::from_position(it).into()), ui)));
        view
    }
}
