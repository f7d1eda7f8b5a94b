//! A position as a PNG and its game as a GIF, to share.
//!
//! Both are drawn as soon as the page opens, because Safari shares only what is ready at the tap.

use crate::app::export::{Export, MOST_PLIES};
use crate::app::jobs::Job;
use crate::app::look::Look;
use crate::app::model::PastGame;
use crate::app::page::{Button, Context, Page, Row, Ui, View, gesture, link, on};
use crate::app::paint::{Album, Icon};
use crate::app::raster::Format;
use crate::app::route::Route;
use crate::app::seam::{Block, Effect, StatusLine, Tone};
use crate::app::task::{Found, Search};
use crate::rules::Side;

const WIDEST_PREVIEW: u32 = 340;

/// A menu's row that opens the page, at the position after so many moves of `past`.
pub(super) fn menu_row<P>(past: PastGame, ply: usize, near: Side, look: &Look) -> Row<P> {
    let open = link("picture", Route::Picture { past: Box::new(past), ply, near });
    Row::button(open, Icon::Picture, t!(look, "picture"), look)
}

pub(super) struct PicturePage {
    past: PastGame,
    ply: usize,
    near: Side,
    /// What the files were begun for. It changes with the device's language.
    preview: Option<Album>,
    position: File,
    game: File,
}

/// A picture on its way to being shared.
#[derive(Default)]
struct File {
    job: Job<Found>,
    share: Option<Effect>,
}

impl PicturePage {
    pub(super) fn new(past: PastGame, ply: usize, near: Side) -> Self {
        let (ply, (preview, position, game)) =
            (ply.min(past.game.moves().len()), Default::default());
        Self { past, ply, near, preview, position, game }
    }

    fn export(&self, look: &Look) -> Export<'_> {
        let (surface, language) = (look.palette.surface, look.language);
        Export { past: &self.past, near: self.near, surface, language }
    }

    fn is_too_long(&self) -> bool {
        self.past.game.moves().len() > MOST_PLIES
    }

    fn status(&self, look: &Look) -> StatusLine {
        let (text, tone) = match (&self.position.share, &self.game.share) {
            (None, _) => (t!(look, "picture-drawing-position"), Tone::Quiet),
            _ if self.is_too_long() => {
                (t!(look, "picture-too-long", most = MOST_PLIES / 2), Tone::Warning)
            }
            (_, None) => (t!(look, "picture-drawing-game"), Tone::Quiet),
            _ => (t!(look, "picture-ready"), Tone::Plain),
        };
        StatusLine::new(text, tone)
    }
}

impl Page for PicturePage {
    fn route(&self) -> Route {
        Route::Picture { past: Box::new(self.past.clone()), ply: self.ply, near: self.near }
    }

    fn advance(&mut self, cx: &mut Context) {
        let look = cx.look();
        let preview = self.export(&look).position(self.ply);
        if self.preview.as_ref() != Some(&preview) {
            (self.preview, self.position, self.game) =
                (Some(preview.clone()), File::default(), File::default());
        }
        if self.position.is_wanted() {
            self.position.job = cx.searches.start(Search::Picture(preview, Format::Png));
        }
        if self.game.is_wanted()
            && let Ok(album) = self.export(&look).game()
        {
            self.game.job = cx.searches.start(Search::Picture(album, Format::Gif));
        }
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let mut view = View::new("picture", t!(ui, "picture"));
        let album = self.export(ui).position(self.ply);
        view.add(Block::illustration(album.still(), describe(&album, ui), WIDEST_PREVIEW));
        view.add(self.status(ui));
        view.bar = vec![
            self.position.button("share-position", t!(ui, "picture-share-position")),
            self.game.button("share-game", t!(ui, "picture-share-game")),
        ];
        view
    }
}

impl File {
    /// Takes the file if it has come, and tells whether it has yet to be asked for.
    fn is_wanted(&mut self) -> bool {
        if let Some(Found::Picture(format, bytes)) = self.job.take() {
            let name = format!("co-ganh.{}", format.extension());
            let media_type = format.media_type().to_owned();
            self.share = Some(Effect::ShareFile { name, media_type, bytes });
        }
        self.share.is_none() && !self.job.is_running()
    }

    fn button(&self, id: &str, label: String) -> Button<PicturePage> {
        let press = self.share.clone().map_or_else(|| on(id, |_, _| {}), |it| gesture(id, it));
        Button::new(press, label).enabled(self.share.is_some())
    }
}

/// All that the preview shows, for a screen reader.
fn describe(album: &Album, look: &Look) -> String {
    let player = |side| {
        let (name, pieces) = (album.names[side].as_str(), album.game.position().pieces(side));
        let (count, points) = (pieces.len(), pieces.to_string());
        t!(look, "picture-player", name = name, count = count, points = points)
    };
    let legends = album.legends.iter().flat_map(|it| [it.headline.clone(), it.remark.clone()]);
    Vec::from_iter(legends.chain(Side::BOTH.map(player))).join("\n")
}
