//! A server's no.

use super::language::Language;
use crate::room::Refusal;

impl Language {
    pub(crate) fn refusal(self, refusal: &Refusal) -> String {
        match refusal {
            Refusal::Malformed { .. } | Refusal::TooLarge | Refusal::NoToken => {
                t!(self, "room-refused")
            }
            Refusal::Stale
            | Refusal::NotNow
            | Refusal::NotYourTurn
            | Refusal::IllegalMove { .. } => {
                t!(self, "room-refused-late")
            }
            Refusal::NotSeated => t!(self, "room-refused-seat"),
            Refusal::NoRoom => t!(self, "room-not-found"),
            Refusal::RoomFull => t!(self, "room-full"),
            Refusal::RoomClosed => t!(self, "room-closed"),
            Refusal::Ahead => t!(self, "room-rewound"),
            Refusal::TooLong => t!(self, "room-refused-length"),
            Refusal::TooManyRemarks => t!(self, "room-refused-remarks"),
            Refusal::TooManyRooms => t!(self, "room-refused-rooms"),
            Refusal::TooManyWrongCodes => t!(self, "room-refused-codes"),
            Refusal::TooSlow => t!(self, "room-offline-sending"),
            Refusal::TooManyConnections => t!(self, "room-server-busy"),
            Refusal::Unavailable => t!(self, "room-server-failing"),
            Refusal::NoTournament => t!(self, "tournament-not-found"),
            Refusal::NotOrganiser => t!(self, "tournament-refused-role"),
            Refusal::WrongPass => t!(self, "tournament-refused-pass"),
            Refusal::AlreadyEntered => t!(self, "tournament-refused-entered"),
            Refusal::TournamentFull => t!(self, "tournament-refused-full"),
            Refusal::TooFewPlayers => t!(self, "tournament-refused-few"),
            Refusal::RoundOpen => t!(self, "tournament-refused-open"),
            Refusal::NoPairing => t!(self, "tournament-refused-pairing"),
            Refusal::TournamentOver => t!(self, "tournament-over"),
        }
    }
}
