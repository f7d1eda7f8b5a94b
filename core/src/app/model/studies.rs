//! The player's studies, each as its text. An edit goes to a short journal, so that it costs the same
//! in a study of any size. The journal is folded into the text from time to time.

use std::mem;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::shelf::{SavedStudy, Shelf};
use crate::app::store::{Document, File, Migration, Saved, Store};
use crate::game::study::{Edit, Study, StudyError};

const LONGEST_JOURNAL: usize = 100;

/// What has happened to one study since its text was written.
#[derive(Default, Serialize, Deserialize)]
struct Journal {
    study: String,
    /// That of the text. After a power cut between the two files, the text has the edits already.
    revision: u32,
    date: Date,
    edits: Vec<Edit>,
}

impl Document for Journal {
    const MIGRATIONS: &[Migration] = &[];
}

impl Journal {
    fn is_for(&self, saved: &SavedStudy) -> bool {
        self.study == saved.id && self.revision == saved.revision
    }
}

pub(crate) struct Studies {
    shelf: Saved<Shelf>,
    journal: Saved<Journal>,
    changes: u64,
}

impl Studies {
    pub(super) async fn load(store: &mut Store) -> Self {
        let shelf = store.load("studies").await;
        Self { shelf, journal: store.load("study-edits").await, changes: 0 }
    }

    /// In the order of writing: an edit is in the text before it leaves the journal.
    pub(super) fn files(&mut self) -> [File<'_>; 2] {
        [self.shelf.file(), self.journal.file()]
    }

    /// Its texts, sizes and dates lack the latest edits, unless they have been [folded](Self::fold) in.
    pub(crate) fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    pub(crate) fn edit_shelf(&mut self) -> &mut Shelf {
        self.fold();
        self.changes += 1;
        self.shelf.edit()
    }

    /// A number that differs once any study has changed.
    pub(crate) fn changes(&self) -> u64 {
        self.changes
    }

    pub(crate) fn open(&self, id: &str) -> Option<Result<Study, StudyError>> {
        let saved = self.shelf.get(id)?;
        let edited = |mut study: Study| {
            self.journal.edits.iter().try_for_each(|edit| study.apply(edit)).ok()?;
            // A damaged journal must not cost the text too.
            Study::read(study.text("").as_bytes()).is_ok().then_some(study)
        };
        Some(saved.read().map(|study| match self.journal.is_for(saved) {
            true => edited(study.clone()).unwrap_or(study),
            false => study,
        }))
    }

    /// Keeps an `edit` that has made `study` of the one with this id.
    pub(crate) fn note(&mut self, id: &str, edit: Edit, study: &Study, today: Date) {
        if self.journal.study != id {
            self.fold();
        }
        let Some(saved) = self.shelf.get(id) else { return };
        self.changes += 1;
        let journal = self.journal.edit();
        if !journal.is_for(saved) {
            *journal =
                Journal { study: id.to_owned(), revision: saved.revision, ..Journal::default() };
        }
        // A comment is edited with each letter that is typed.
        journal.edits.pop_if(|last| {
            matches!((last, &edit), (Edit::Comment(one, _), Edit::Comment(other, _)) if one == other)
        });
        journal.edits.push(edit);
        journal.date = today;
        if journal.edits.len() >= LONGEST_JOURNAL {
            self.rewrite(study);
        }
    }

    pub(crate) fn fold(&mut self) {
        let saved = self.shelf.get(&self.journal.study);
        if saved.is_some_and(|saved| self.journal.is_for(saved))
            && let Some(Ok(study)) = self.open(&self.journal.study)
        {
            self.rewrite(&study);
        }
    }

    fn rewrite(&mut self, study: &Study) {
        let journal = mem::take(self.journal.edit());
        self.shelf.edit().rewrite(&journal.study, study, journal.date);
    }
}
