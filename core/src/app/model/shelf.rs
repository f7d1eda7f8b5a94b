//! The studies as they are stored. One without a name is an analysis that the player has not saved.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::app::store::{Document, Migration};
use crate::game::study::{Study, StudyError};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SavedStudy {
    pub(crate) id: String,
    pub(crate) name: String,
    /// Of its last change.
    pub(crate) date: Date,
    pub(crate) moves: usize,
    /// Counts the changes to the text.
    pub(super) revision: u32,
    pub(crate) text: String,
}

impl SavedStudy {
    /// In characters.
    pub(crate) const LONGEST_NAME: usize = 80;

    pub(crate) fn new(id: String, name: &str, study: &Study, date: Date) -> Self {
        let (moves, text) = (study.move_count(), study.text(""));
        Self { id, name: Self::name_in(name), date, moves, revision: 0, text }
    }

    /// As much of `text` as a name holds, on one line.
    pub(crate) fn name_in(text: &str) -> String {
        let words = text.split(|c: char| c.is_whitespace() || c.is_control());
        let line = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
        String::from_iter(line.chars().take(Self::LONGEST_NAME)).trim_end().to_owned()
    }

    /// Its text, with its name.
    pub(crate) fn shared_text(&self) -> String {
        self.read().map_or_else(|_| self.text.clone(), |study| study.text(&self.name))
    }

    pub(super) fn read(&self) -> Result<Study, StudyError> {
        Study::read(self.text.as_bytes()).map(|(study, _)| study)
    }

    fn includes(&self, other: &Self) -> bool {
        self.text == other.text
            || matches!((self.read(), other.read()), (Ok(ours), Ok(theirs)) if ours.includes(&theirs))
    }
}

/// The study that was changed last comes first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Shelf(Vec<SavedStudy>);

impl Document for Shelf {
    const MIGRATIONS: &[Migration] = &[];
}

/// The shelf takes no more studies with a name.
pub(crate) struct ShelfFull;

impl Shelf {
    pub(crate) const MOST_STUDIES: usize = 200;
    /// A browser's session on a server can't store a much larger file.
    pub(crate) const MOST_BYTES: usize = 2_000_000;
    /// Of those without a name.
    pub(crate) const MOST_RECENT: usize = 5;

    pub(crate) fn named(&self) -> impl Iterator<Item = &SavedStudy> {
        self.0.iter().filter(|saved| !saved.name.is_empty())
    }

    pub(crate) fn recent(&self) -> impl Iterator<Item = &SavedStudy> {
        self.0.iter().filter(|saved| saved.name.is_empty())
    }

    pub(crate) fn get(&self, id: &str) -> Option<&SavedStudy> {
        self.0.iter().find(|saved| saved.id == id)
    }

    /// Whether a study with a name and so many `bytes` fits, in place of any that has this `id`.
    pub(crate) fn has_room_for(&self, id: &str, bytes: usize) -> bool {
        let others = || self.named().filter(|saved| saved.id != id);
        others().count() < Self::MOST_STUDIES
            && others().map(|saved| saved.text.len()).sum::<usize>() + bytes <= Self::MOST_BYTES
    }

    /// The oldest analysis may make way for it.
    pub(crate) fn add(&mut self, saved: SavedStudy) {
        self.0.insert(0, saved);
        let mut recent = 0;
        self.0.retain(|saved| {
            recent += usize::from(saved.name.is_empty());
            !saved.name.is_empty() || recent <= Self::MOST_RECENT
        });
    }

    pub(crate) fn remove(&mut self, id: &str) -> Option<SavedStudy> {
        self.0.iter().position(|saved| saved.id == id).map(|index| self.0.remove(index))
    }

    pub(crate) fn rename(&mut self, id: &str, name: &str) {
        if let Some(saved) = self.remove(id) {
            self.add(SavedStudy { name: SavedStudy::name_in(name), ..saved });
        }
    }

    pub(super) fn rewrite(&mut self, id: &str, study: &Study, date: Date) {
        if let Some(SavedStudy { id, name, revision, .. }) = self.remove(id) {
            let revision = revision.wrapping_add(1);
            self.add(SavedStudy { revision, ..SavedStudy::new(id, &name, study, date) });
        }
    }

    /// Takes in a study from a text, and gives the id of the one that holds it now.
    pub(crate) fn take_in(&mut self, theirs: SavedStudy) -> Result<String, ShelfFull> {
        let is_kin = |ours: &SavedStudy, theirs: &SavedStudy| ours.name == theirs.name;
        self.reconcile(theirs, is_kin, 0)
    }

    /// Tells how many studies with a name found no room. The newest get theirs first.
    pub(super) fn merge(&mut self, other: Self) -> usize {
        // A copy that went its own way has the same id, with a sign after it.
        let is_kin = |ours: &SavedStudy, theirs: &SavedStudy| {
            let has_one_id = ours.id.trim_end_matches('+') == theirs.id.trim_end_matches('+');
            has_one_id || ours.name == theirs.name && ours.text == theirs.text
        };
        let is_left_out = |theirs: &SavedStudy| {
            self.reconcile(theirs.clone(), is_kin, usize::MAX).is_err() && !theirs.name.is_empty()
        };
        other.0.iter().map(is_left_out).filter(|&it| it).count()
    }

    /// Of two that are kin, both are kept unless one has only grown from the other. A new one goes
    /// to this `place` in the list, or to its end.
    fn reconcile(
        &mut self,
        mut theirs: SavedStudy,
        is_kin: fn(&SavedStudy, &SavedStudy) -> bool,
        place: usize,
    ) -> Result<String, ShelfFull> {
        let kin = || self.0.iter().filter(|ours| is_kin(ours, &theirs));
        let keeps_name = |ours: &SavedStudy| !ours.name.is_empty() || theirs.name.is_empty();
        if let Some(ours) = kin().find(|ours| keeps_name(ours) && ours.includes(&theirs)) {
            return Ok(ours.id.clone());
        }
        let outgrown = kin().find(|ours| theirs.includes(ours)).cloned();
        if let Some(SavedStudy { id, name, revision, .. }) = outgrown.clone() {
            let name = if name.is_empty() { theirs.name } else { name };
            theirs = SavedStudy { id, name, revision: revision.wrapping_add(1), ..theirs };
        }
        while outgrown.is_none() && self.get(&theirs.id).is_some() {
            theirs.id.push('+');
        }
        let has_room = match theirs.name.is_empty() {
            true => outgrown.is_some() || self.recent().count() < Self::MOST_RECENT,
            false => self.has_room_for(&theirs.id, theirs.text.len()),
        };
        let id = has_room.then(|| theirs.id.clone()).ok_or(ShelfFull)?;
        self.remove(&id);
        self.0.insert(place.min(self.0.len()), theirs);
        Ok(id)
    }
}
