//! The wall's HTML. `maud` escapes every name.

use coganh_core::app::pure::WallWords;
use coganh_core::room::Millis;
use coganh_core::rules::Position;
use coganh_core::tournament::{Board, Link, Overview, Stage, Summary};
use maud::{DOCTYPE, Markup, html};

use super::drawings;

/// For how long each page of a long list stays.
const TIME_TO_READ: Millis = 8_000;
const BOARDS: usize = 12;
const STANDINGS: usize = 16;
const NAMES: usize = 57;

pub(super) struct Wall {
    pub(super) words: WallWords,
    pub(super) summary: Summary,
    pub(super) overview: Overview,
    pub(super) tiles: Vec<Tile>,
    pub(super) link: Option<Link>,
    pub(super) now: Millis,
}

/// A board of the last round.
pub(super) struct Tile {
    pub(super) number: usize,
    pub(super) board: Board,
    /// Of the game that is on, or else of the last.
    pub(super) index: usize,
    pub(super) position: Option<Position>,
}

impl Wall {
    pub(super) fn render(&self) -> Markup {
        let Self { words, summary, .. } = self;
        html! {
            (DOCTYPE)
            html lang=(words.tag()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width";
                    title { (words.title(summary)) }
                    link rel="icon" href="/web/icon.png";
                    link rel="stylesheet" href="/wall/wall.css";
                    script type="module" src="/wall/wall.js" {}
                }
                body {
                    header {
                        div {
                            h1 { (words.title(summary)) }
                            p { (words.terms(summary)) }
                        }
                        p.stage { (words.stage(summary)) }
                        p #offline role="alert" hidden { (words.offline()) }
                    }
                    @if summary.stage == Stage::Entering {
                        main.entering { (self.invitation()) (self.names()) }
                    } @else {
                        main { (self.boards()) div.side { (self.standings()) (self.invitation()) } }
                    }
                }
            }
        }
    }

    /// The page of `all` whose turn it is, and a heading that says which.
    fn turn<'a, T>(&self, title: String, all: &'a [T], size: usize) -> (Markup, &'a [T]) {
        let pages = all.len().div_ceil(size).max(1);
        let page = (self.now / TIME_TO_READ) as usize % pages;
        let heading =
            html! { h2 { (title) @if pages > 1 { " " small { (page + 1) "/" (pages) } } } };
        (heading, all.chunks(size).nth(page).unwrap_or_default())
    }

    fn invitation(&self) -> Markup {
        let Some(link) = self.link.as_ref().filter(|_| self.summary.stage != Stage::Over) else {
            return html! {};
        };
        let (text, words) = (link.to_string(), &self.words);
        html! {
            section.invitation {
                @if link.server.is_loopback() {
                    p.warning { (words.loopback()) }
                } @else if let Some(code) = drawings::qr_code(&text, &words.qr_code()) {
                    (code)
                }
                div {
                    p { (words.scan()) }
                    p.code { (link.code) }
                    p.link { (text) }
                }
            }
        }
    }

    fn names(&self) -> Markup {
        let (heading, players) = self.turn(self.words.players(), &self.overview.players, NAMES);
        html! { section { (heading) ul.names { @for player in players { li { (player.name) } } } } }
    }

    fn boards(&self) -> Markup {
        let (heading, tiles) = self.turn(self.words.round(self.summary.round), &self.tiles, BOARDS);
        html! {
            section.boards {
                (heading)
                ol.few[self.tiles.len() <= BOARDS / 2] { @for tile in tiles { (self.tile(tile)) } }
            }
        }
    }

    fn tile(&self, Tile { number, board, index, position }: &Tile) -> Markup {
        let name = |player| self.overview.name(player);
        let [blue, red] =
            board.players_in(*index).map_or([name(board.blue), ""], |it| it.map(name));
        html! {
            li {
                h3 {
                    (number)
                    span { @if board.red.is_some() { (board.results(*index)) } @else { (self.words.bye()) } }
                }
                @if board.red.is_some() { p.red { (red) } }
                @if let Some(position) = position { (drawings::board(position)) }
                p.blue[board.red.is_some()] { (blue) }
            }
        }
    }

    fn standings(&self) -> Markup {
        let (heading, players) =
            self.turn(self.words.standings(), &self.overview.players, STANDINGS);
        let (words, system) = (&self.words, self.summary.terms.system);
        html! {
            section.standings {
                (heading)
                table {
                    thead { tr { @for column in words.columns(system) { th scope="col" { (column) } } } }
                    tbody {
                        @for player in players {
                            tr.withdrawn[player.withdrawn] {
                                td { (player.rank) }
                                th scope="row" { (player.name) }
                                td.points { (player.points) }
                                @for value in player.tie_breaks(system) { td { (value) } }
                            }
                        }
                    }
                }
                @if let Some(note) = words.first_tie_break(system) { p.note { (note) } }
            }
        }
    }
}
