//! Tournaments and challenges in words.

use super::language::Language;
use crate::game::Pace;
use crate::room::{Challenge, Opening, Seat};
use crate::tournament::{Stage, Summary, System};

impl Language {
    pub(crate) fn clock(self, clock: Option<Pace>) -> String {
        let Some(pace) = clock else { return t!(self, "room-no-clock") };
        pace.control().map_or_else(|| pace.to_string(), |control| self.time_control(control))
    }

    /// A room's clocks, as the player in `seat` has them.
    pub(crate) fn clocks(self, opening: &Opening, seat: Seat) -> String {
        let [own, other] = [seat, !seat].map(|seat| self.clock(opening.clock_of(seat)));
        if opening.is_even() { own } else { t!(self, "clock-odds", own = own, other = other) }
    }

    pub(crate) fn challenger(self, challenge: &Challenge) -> String {
        match challenge.opening.name.as_str() {
            "" => t!(self, "room-title", code = challenge.code.to_string()),
            name => name.to_owned(),
        }
    }

    pub(crate) fn tournament_title(self, summary: &Summary) -> String {
        match summary.terms.title.as_str() {
            "" => t!(self, "tournament-title", code = summary.code.to_string()),
            title => title.to_owned(),
        }
    }

    pub(crate) fn system(self, system: System) -> String {
        match system {
            System::Swiss => t!(self, "tournament-swiss"),
            System::RoundRobin => t!(self, "tournament-round-robin"),
        }
    }

    /// `Swiss · Standard · 5 min`.
    pub(crate) fn tournament_terms(self, Summary { terms, .. }: &Summary) -> String {
        let mut parts =
            vec![self.system(terms.system), self.rules(terms.rules), self.clock(terms.clock)];
        parts.extend((terms.games > 1).then(|| t!(self, "tournament-two-games")));
        parts.join(" · ")
    }

    pub(crate) fn stage(self, summary: &Summary) -> String {
        let (round, last) = (summary.round, summary.last_round);
        match summary.stage {
            Stage::Entering => t!(self, "tournament-entering", count = summary.entries),
            Stage::Playing => t!(
                self,
                "tournament-playing",
                round = round,
                last = last,
                count = summary.open_boards
            ),
            Stage::BetweenRounds => t!(self, "tournament-between", round = round, last = last),
            Stage::Over => t!(self, "tournament-over"),
        }
    }

    /// What counts before the figures that the standings show, if anything does.
    pub(crate) fn first_tie_break(self, system: System) -> Option<String> {
        (system == System::RoundRobin).then(|| t!(self, "tournament-direct-encounter"))
    }

    /// The names of a player's [tie-breaks](crate::tournament::Player::tie_breaks).
    pub(crate) fn tie_breaks(self, system: System) -> Vec<String> {
        let mut names = match system {
            System::Swiss => vec!["Buchholz −1".to_owned(), "Buchholz".to_owned()],
            System::RoundRobin => vec![t!(self, "tournament-wins")],
        };
        names.push("Sonneborn-Berger".to_owned());
        names
    }
}
