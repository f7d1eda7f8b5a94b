//! What may happen in a tournament, and at whose word.

use coganh_core::room::{Millis, Name, Refusal};
use coganh_core::tournament::{
    Entering, Pairing, Pass, PlayerId, Renaming, Ruling, Stage, System, Terms, Withdrawal,
};

use crate::event::{Event, Holder, Match, Played, Slot};
use crate::pairing::{berger, swiss};
use crate::state::{Attendance, Entrant, Tournament};

/// The event that carries a request out, or `None` if the tournament is already as it asks.
pub type Verdict = Result<Option<Event>, Refusal>;

/// With those who left before they played.
const MOST_ENTRANTS: usize = 4 * Terms::MOST_PLAYERS;
/// Room for a correction to every game of the largest round robin.
const MOST_EVENTS: usize = 200_000;
const MOST_BREAKS: usize = 10;
const MOST_ORGANISERS: usize = 16;

fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl Event {
    /// The first event of a tournament on these `terms`.
    pub fn opening(mut terms: Terms, organiser: Holder) -> Result<Self, Refusal> {
        let most = Terms::MOST_ROUNDS;
        terms.rounds = terms.rounds.filter(|_| terms.system == System::Swiss);
        let has_rounds = terms.system != System::Swiss
            || terms.rounds.is_some_and(|rounds| (1..=most).contains(&rounds));
        require(
            has_rounds,
            Refusal::malformed(format!("a Swiss needs `rounds`, from 1 to {most}")),
        )?;
        require(matches!(terms.games, 1 | 2), Refusal::malformed("`games` is 1 or 2"))?;
        Ok(Self::Opened { terms, organiser })
    }
}

impl Tournament {
    /// The player whom `token` has entered with this request, if it has.
    pub fn entered(&self, token: &str, entering: &Entering) -> Option<PlayerId> {
        if !self.enters_another(token, entering) {
            return self.player_of(token);
        }
        let by_hand = self.entrants.iter().filter(|it| it.token.is_none() && it.counts());
        by_hand.filter(|it| is_unnumbered(&it.name, &entering.name)).map(|it| it.id).next()
    }

    fn enters_another(&self, token: &str, entering: &Entering) -> bool {
        self.is_organiser(token) && !entering.plays_here
    }

    /// Enters whoever holds `token`, or for an organiser someone without a device.
    pub fn enter(&self, token: &str, entering: &Entering) -> Verdict {
        if let Some(player) = self.entered(token, entering) {
            let is_repeat = is_unnumbered(self.name(player), &entering.name);
            return require(is_repeat, Refusal::AlreadyEntered).map(|()| None);
        }
        require(self.stage() != Stage::Over, Refusal::TournamentOver)?;
        require(self.has_place() && self.entrants.len() < MOST_ENTRANTS, Refusal::TournamentFull)?;
        let token = (!self.enters_another(token, entering)).then(|| token.to_owned());
        Ok(Some(Event::Entered { name: self.free_name(&entering.name, None)?, token }))
    }

    /// `wanted`, with a number after it if anyone but `owner` has it or may come back with it.
    fn free_name(&self, wanted: &Name, owner: Option<PlayerId>) -> Result<Name, Refusal> {
        require(!wanted.as_str().is_empty(), Refusal::malformed("a player needs a name"))?;
        let others = || self.entrants.iter().filter(|it| Some(it.id) != owner);
        let numbered = (2..).map(|number| wanted.numbered(number));
        let mut names = [wanted.clone()].into_iter().chain(numbered);
        Ok(names.find(|name| !others().any(|it| it.name.is_like(name))).unwrap_or_default())
    }

    /// Withdraws a player or takes them back, at their own word or the organiser's.
    pub fn withdraw(&self, token: &str, &Withdrawal { player, undo }: &Withdrawal) -> Verdict {
        let is_own = self.player_of(token) == Some(player);
        if !is_own {
            self.authorise(token)?;
        }
        let (entrant, by_organiser) = (self.find(player)?, self.is_organiser(token));
        let is_barred_now = by_organiser && entrant.attendance == Attendance::Withdrawn;
        if entrant.is_present() == undo && !is_barred_now {
            return Ok(None);
        }
        if undo {
            let is_free =
                entrant.attendance == Attendance::Withdrawn && entrant.breaks <= MOST_BREAKS;
            require(is_free || by_organiser, Refusal::NotOrganiser)?;
            require(entrant.was_paired || self.stage() != Stage::Over, Refusal::TournamentOver)?;
            require(entrant.was_paired || self.has_place(), Refusal::TournamentFull)?;
        }
        Ok(Some(Event::Withdrew { player, undo, by_organiser }))
    }

    /// Gives a player another name.
    pub fn rename(&self, token: &str, Renaming { player, name }: &Renaming) -> Verdict {
        self.authorise(token)?;
        let (entrant, name) = (self.find(*player)?, self.free_name(name, Some(*player))?);
        Ok((entrant.name != name).then_some(Event::Renamed { player: *player, name }))
    }

    /// The boards of a round, still without rooms, or `None` if it has been paired.
    pub fn pair(
        &self,
        token: &str,
        &Pairing { round }: &Pairing,
    ) -> Result<Option<Vec<Match>>, Refusal> {
        self.authorise(token)?;
        let paired = self.rounds.len();
        if (1..=paired).contains(&round) {
            return Ok(None);
        }
        require(self.stage() != Stage::Over, Refusal::TournamentOver)?;
        let next = paired + 1;
        require(round == next, Refusal::malformed(format!("the next round is round {next}")))?;
        require(self.open_boards() == 0, Refusal::RoundOpen)?;
        let present = Vec::from_iter(self.present());
        let fewest = if paired == 0 { Terms::FEWEST_PLAYERS } else { 2 };
        require(present.len() >= fewest, Refusal::TooFewPlayers)?;
        let pairs = match self.terms.system {
            System::RoundRobin if paired == 0 => berger(&present, 0),
            System::RoundRobin => berger(&self.draw, paired),
            System::Swiss => swiss(self).ok_or(Refusal::NoPairing)?,
        };
        Ok(Some(
            pairs.into_iter().map(|(blue, red)| Match { blue, red, rooms: Vec::new() }).collect(),
        ))
    }

    /// Blue and Red in each game that `board` needs a room for.
    pub fn games_at(&self, board: &Match) -> Vec<[PlayerId; 2]> {
        let attends = |player| self.entrant(player).is_some_and(Entrant::is_present);
        let red = board.red.filter(|&red| attends(red) && attends(board.blue));
        let games = red.into_iter().flat_map(|red| [[board.blue, red], [red, board.blue]]);
        games.take(self.terms.games).collect()
    }

    /// Notes those of `games` that are news.
    pub fn note(&self, games: &[Played]) -> Option<Event> {
        let is_news = |it: &&Played| self.game(it.slot).is_some_and(|game| game.played.is_none());
        let games = Vec::from_iter(games.iter().filter(is_news).cloned());
        (!games.is_empty()).then_some(Event::Played { games })
    }

    /// Sets the result of a game in any round.
    pub fn rule(&self, token: &str, &Ruling { round, board, game, result }: &Ruling) -> Verdict {
        self.authorise(token)?;
        let index = |number: usize| number.wrapping_sub(1);
        let slot = Slot { round: index(round), board: index(board), game: index(game) };
        let unknown =
            || Refusal::malformed(format!("round {round} has no game {game} at board {board}"));
        let game = self.game(slot).ok_or_else(unknown)?;
        if game.ruling == result {
            return Ok(None);
        }
        require(result.is_some() || game.may_undo(self.may_reopen(slot.round)), Refusal::NotNow)?;
        Ok(Some(Event::Ruled { slot, result }))
    }

    /// Ends the tournament after the rounds that it has had.
    pub fn finish(&self, token: &str) -> Verdict {
        self.authorise(token)?;
        require(self.open_boards() == 0, Refusal::RoundOpen)?;
        Ok((self.stage() != Stage::Over).then_some(Event::Finished))
    }

    /// Makes a `pass` for a player, or with none for another device of the organiser's.
    pub fn issue(&self, token: &str, pass: &str, player: Option<PlayerId>) -> Verdict {
        self.authorise(token)?;
        match player {
            Some(player) => drop(self.find(player)?),
            None => require(self.organisers.len() < MOST_ORGANISERS, Refusal::TournamentFull)?,
        }
        match self.passes.get(pass) {
            Some(issued) => require(issued.player == player, Refusal::WrongPass).map(|()| None),
            None => Ok(Some(Event::Issued { pass: pass.to_owned(), player })),
        }
    }

    /// Gives `token` what `pass` was made for.
    pub fn claim(&self, token: &str, pass: &str, now: Millis) -> Verdict {
        let issued = self.passes.get(pass).ok_or(Refusal::WrongPass)?;
        match &issued.claimed_by {
            Some(holder) => require(holder == token, Refusal::WrongPass).map(|()| None),
            None if now - issued.at > Millis::from(Pass::MINUTES) * 60_000 => {
                Err(Refusal::WrongPass)
            }
            None if self.displaces_someone(token, issued.player) => Err(Refusal::AlreadyEntered),
            None => Ok(Some(Event::Claimed { pass: pass.to_owned(), token: token.to_owned() })),
        }
    }

    /// Whether `token` is another player's. One who entered again under their own name before
    /// asking for help is not another.
    fn displaces_someone(&self, token: &str, player: Option<PlayerId>) -> bool {
        let holder = self.player_of(token).and_then(|id| self.entrant(id));
        holder.zip(player).is_some_and(|(holder, player)| {
            let is_double = !holder.was_paired && is_unnumbered(&holder.name, self.name(player));
            holder.id != player && holder.is_present() && !is_double
        })
    }

    /// Takes the organiser's role from the devices that came by it after `token`.
    pub fn dismiss(&self, token: &str) -> Verdict {
        self.authorise(token)?;
        let later = self.later_organisers(token);
        Ok((later > 0).then_some(Event::Dismissed { kept: self.organisers.len() - later }))
    }

    fn authorise(&self, token: &str) -> Result<(), Refusal> {
        require(self.is_organiser(token), Refusal::NotOrganiser)?;
        require(self.version < MOST_EVENTS, Refusal::TournamentFull)
    }

    fn find(&self, player: PlayerId) -> Result<&Entrant, Refusal> {
        self.entrant(player)
            .ok_or_else(|| Refusal::malformed(format!("there is no player {player}")))
    }
}

/// Whether `given` is what a player got who asked for `wanted`.
fn is_unnumbered(given: &Name, wanted: &Name) -> bool {
    let number =
        given.as_str().strip_suffix(')').and_then(|it| it.rsplit_once('(')?.1.parse().ok());
    given.is_like(wanted) || number.is_some_and(|number| given.is_like(&wanted.numbered(number)))
}
