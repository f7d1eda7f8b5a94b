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

    pub(crate) fn has_room_for(&self, bytes: usize) -> bool {
        self.named().count() < Self::MOST_STUDIES
            && self.named().map(|saved| saved.text.len()).sum::<usize>() + bytes <= Self::MOST_BYTES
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

    /// Takes in a study from elsewhere, and gives the id of the one that holds it now. Of two with
    /// one id or name, both are kept only if each has something that the other lacks.
    pub(crate) fn take_in(&mut self, mut theirs: SavedStudy) -> Result<String, ShelfFull> {
        let kin = self.0.iter().filter(|ours| ours.id == theirs.id || ours.name == theirs.name);
        let mut kin = kin.filter(|ours| !ours.name.is_empty() || theirs.name.is_empty());
        if let Some(ours) = kin.clone().find(|ours| ours.includes(&theirs)) {
            return Ok(ours.id.clone());
        }
        let outgrown = kin.find(|ours| theirs.includes(ours)).cloned();
        let growth =
            theirs.text.len().saturating_sub(outgrown.as_ref().map_or(0, |it| it.text.len()));
        if !theirs.name.is_empty() && !self.has_room_for(growth) {
            return Err(ShelfFull);
        }
        if let Some(SavedStudy { id, name, revision, .. }) = outgrown {
            self.remove(&id);
            theirs = SavedStudy { id, name, revision: revision.wrapping_add(1), ..theirs };
        }
        while self.get(&theirs.id).is_some() {
            theirs.id.push('+');
        }
        let id = theirs.id.clone();
        self.add(theirs);
        Ok(id)
    }

    /// Tells how many studies found no room. An analysis takes only a place that is free.
    pub(super) fn merge(&mut self, other: Self) -> usize {
        let mut left_out = 0;
        for theirs in other.0.into_iter().rev() {
            if !theirs.name.is_empty() || self.recent().count() < Self::MOST_RECENT {
                left_out += usize::from(self.take_in(theirs).is_err());
            }
        }
        left_out
    }
}
