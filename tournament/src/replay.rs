//! What each event does to a tournament.

use std::sync::OnceLock;

use coganh_core::room::{Millis, Name};
use coganh_core::tournament::{PlayerId, Score, System};

use crate::event::{Event, Holder, Match, Slot};
use crate::state::{Attendance, Entrant, Game, Issued, Table, Tournament};

impl Tournament {
    /// The tournament that begins with `event`, if that is its opening.
    pub fn open(event: Event, at: Millis) -> Option<Self> {
        let Event::Opened { terms, organiser } = event else { return None };
        let (entrants, draw, rounds, starts, passes, is_finished, standings) = Default::default();
        let (version, changed, organisers) = (1, at, vec![organiser]);
        Some(Self {
            terms,
            version,
            changed,
            organisers,
            entrants,
            draw,
            rounds,
            starts,
            passes,
            is_finished,
            standings,
        })
    }

    /// Takes in the next event. It gives `None` if that names what the tournament lacks.
    #[must_use]
    pub fn record(&mut self, event: Event, at: Millis) -> Option<()> {
        self.standings = OnceLock::new();
        match event {
            Event::Opened { .. } => return None,
            Event::Entered { name, token } => self.admit(name, token)?,
            Event::Withdrew { player, undo, by_organiser } => {
                let entrant = self.entrant_mut(player)?;
                entrant.breaks += usize::from(!undo && !by_organiser);
                entrant.attendance = match (undo, by_organiser) {
                    (true, _) => Attendance::Present,
                    (false, true) => Attendance::Removed,
                    (false, false) => Attendance::Withdrawn,
                };
                if undo {
                    self.join_draw(player)?;
                }
            }
            Event::Renamed { player, name } => self.entrant_mut(player)?.name = name,
            Event::Paired { boards } => {
                self.begin_round(boards)?;
                self.starts.push(at);
            }
            Event::Played { games } => {
                for played in games {
                    self.game_mut(played.slot)?.played.replace(played);
                }
            }
            Event::Ruled { slot, result } => self.set_ruling(slot, result)?,
            Event::Finished => self.is_finished = true,
            Event::Issued { pass, player } => {
                // A pass that went to the wrong hands is called off by making another.
                self.passes.retain(|_, it| it.player != player || it.claimed_by.is_some());
                self.passes.insert(pass, Issued { player, at, claimed_by: None });
            }
            Event::Claimed { pass, token } => self.hand_over(&pass, token)?,
            Event::Dismissed { kept } => {
                self.organisers.truncate(kept);
                // Any of them may be a dismissed device's way back in.
                self.passes.retain(|_, it| it.claimed_by.is_some());
            }
        }
        (self.version, self.changed) = (self.version + 1, at);
        Some(())
    }

    fn admit(&mut self, name: Name, token: Option<Holder>) -> Option<()> {
        let (id, attendance) = (self.entrants.len() + 1, Attendance::Present);
        self.entrants.push(Entrant { id, name, token, attendance, breaks: 0, was_paired: false });
        self.join_draw(id)
    }

    /// A latecomer to a round robin takes the place of the bye, and so has missed those who had it.
    fn join_draw(&mut self, player: PlayerId) -> Option<()> {
        if !self.draw.is_empty()
            && !std::mem::replace(&mut self.entrant_mut(player)?.was_paired, true)
        {
            self.draw.push(player);
            let missed = Game { ruling: Some(Score::RedAbsent), ..Game::default() };
            for table in self.rounds.iter_mut().flatten().filter(|table| table.red.is_none()) {
                (table.red, table.games) = (Some(player), both_ways(&missed, self.terms.games));
            }
        }
        Some(())
    }

    /// Whoever misses a first game misses the second too, until that forfeit is corrected.
    fn set_ruling(&mut self, slot: Slot, result: Option<Score>) -> Option<()> {
        let carried = |it: Option<Score>| it.filter(|it| it.is_forfeit()).map(Score::swapped);
        let before = carried(std::mem::replace(&mut self.game_mut(slot)?.ruling, result));
        let (after, may_reopen) = (carried(result), self.may_reopen(slot.round));
        let next = self.game_mut(Slot { game: slot.game + 1, ..slot });
        if let Some(next) = next.filter(|game| game.played.is_none() && game.ruling == before)
            && (after.is_some() || may_reopen)
        {
            next.ruling = after;
        }
        Some(())
    }

    fn begin_round(&mut self, boards: Vec<Match>) -> Option<()> {
        if self.terms.system == System::RoundRobin && self.rounds.is_empty() {
            self.draw = self.present().collect();
        }
        let tables = boards.into_iter().map(|board| self.seat(board)).collect::<Option<_>>()?;
        self.rounds.push(tables);
        Some(())
    }

    fn seat(&mut self, Match { blue, red, rooms }: Match) -> Option<Table> {
        let mut attends = |player| {
            let entrant = self.entrant_mut(player)?;
            entrant.was_paired = true;
            Some(entrant.is_present())
        };
        let blue_attends = attends(blue)?;
        let Some(opponent) = red else { return Some(Table { blue, red, games: Vec::new() }) };
        let forfeit = match (blue_attends, attends(opponent)?) {
            (true, true) => None,
            (true, false) => Some(Score::RedAbsent),
            (false, true) => Some(Score::BlueAbsent),
            (false, false) => Some(Score::BothAbsent),
        };
        let mut games = both_ways(&Game { ruling: forfeit, ..Game::default() }, self.terms.games);
        games.iter_mut().zip(rooms).for_each(|(game, room)| game.room = Some(room));
        Some(Table { blue, red, games })
    }

    fn hand_over(&mut self, pass: &str, token: Holder) -> Option<()> {
        let issued = self.passes.get_mut(pass)?;
        issued.claimed_by = Some(token.clone());
        let Some(player) = issued.player else {
            if !self.is_organiser(&token) {
                self.organisers.push(token);
            }
            return Some(());
        };
        // Someone who entered again by mistake is not there twice.
        if let Some(former) = self.player_of(&token).filter(|&former| former != player) {
            let former = self.entrant_mut(former)?;
            (former.token, former.attendance) = (None, Attendance::Removed);
        }
        self.entrant_mut(player)?.token = Some(token);
        Some(())
    }

    fn entrant_mut(&mut self, player: PlayerId) -> Option<&mut Entrant> {
        self.entrants.get_mut(player.checked_sub(1)?)
    }

    fn game_mut(&mut self, Slot { round, board, game }: Slot) -> Option<&mut Game> {
        self.rounds.get_mut(round)?.get_mut(board)?.games.get_mut(game)
    }
}

/// A board's games, where `first` goes the same way for each player with the colours swapped.
fn both_ways(first: &Game, games: usize) -> Vec<Game> {
    let second = Game { ruling: first.ruling.map(Score::swapped), ..first.clone() };
    [first.clone(), second].into_iter().take(games).collect()
}
