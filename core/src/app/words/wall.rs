//! The words of a server's view for the projector.

use super::language::Language;
use crate::tournament::{Summary, System};

/// In one language.
#[derive(Clone, Copy, Debug)]
pub struct WallWords(Language);

macro_rules! plain {
    ($($name:ident => $id:literal,)*) => {$(
        pub fn $name(self) -> String {
            t!(self.0, $id)
        }
    )*};
}

#[expect(missing_docs, reason = "each is named for what it says")]
impl WallWords {
    /// In the first of `locales` that the app speaks.
    pub fn new(locales: &[String]) -> Self {
        Self(Language::best_of(locales))
    }

    pub fn tag(self) -> &'static str {
        self.0.tag()
    }

    plain! {
        bye => "tournament-bye",
        loopback => "room-loopback",
        offline => "room-offline",
        players => "tournament-players",
        qr_code => "room-qr",
        scan => "tournament-scan",
        standings => "tournament-standings",
    }

    pub fn title(self, summary: &Summary) -> String {
        self.0.tournament_title(summary)
    }

    pub fn terms(self, summary: &Summary) -> String {
        self.0.tournament_terms(summary)
    }

    pub fn stage(self, summary: &Summary) -> String {
        self.0.stage(summary)
    }

    pub fn round(self, round: usize) -> String {
        t!(self.0, "tournament-round", round = round)
    }

    pub fn first_tie_break(self, system: System) -> Option<String> {
        self.0.first_tie_break(system)
    }

    /// Of the standings.
    pub fn columns(self, system: System) -> Vec<String> {
        let first =
            ["#".to_owned(), t!(self.0, "tournament-name"), t!(self.0, "tournament-points")];
        first.into_iter().chain(self.0.tie_breaks(system)).collect()
    }
}
