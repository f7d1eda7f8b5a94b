//! What each pass found, on disk. It is the checkpoint, and the table is made from it.

use std::fs::{self, File, TryLockError};
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, bail, ensure};

/// The pages, in the order in which threads finished them.
pub(super) const PAGES: &str = "journal.v1";
/// For each finished pass, a [`Page`] for each batch, as three little-endian `u64`.
pub(super) const INDEX: &str = "journal-index.v1";

/// How many occupancies a thread takes at a time.
pub(super) const BATCH: usize = 256;

/// What one pass found in one batch: for each occupancy that gained positions, its place in the
/// batch as a byte, then its packed plane.
#[derive(Clone, Copy)]
pub(super) struct Page {
    start: u64,
    len: u64,
    found: u64,
}

pub(super) struct Journal {
    dir: PathBuf,
    pages: Mutex<File>,
    index: File,
    passes: Vec<Vec<Page>>,
}

impl Journal {
    /// Starts a journal, or opens one and drops the pass that it was killed in.
    pub(super) fn open(dir: &Path, occupancies: usize) -> Result<Self> {
        let open = |name| {
            let path = dir.join(name);
            let file = File::options().read(true).append(true).create(true).open(&path);
            file.with_context(|| format!("can't write {}", path.display()))
        };
        fs::create_dir_all(dir).with_context(|| format!("can't create {}", dir.display()))?;
        let (pages, mut index) = (open(PAGES)?, open(INDEX)?);
        if let Err(TryLockError::WouldBlock) = index.try_lock() {
            bail!("another solver is at work in {}", dir.display());
        }

        let mut bytes = Vec::new();
        index.read_to_end(&mut bytes)?;
        let page = |fields: &[[u8; 8]; 3]| {
            let [start, len, found] = fields.map(u64::from_le_bytes);
            Page { start, len, found }
        };
        let listed: Vec<_> = bytes.as_chunks().0.as_chunks().0.iter().map(page).collect();
        let passes: Vec<_> =
            listed.chunks_exact(occupancies.div_ceil(BATCH)).map(Vec::from).collect();
        let end = passes.iter().flatten().map(|page| page.start.saturating_add(page.len)).max();
        let end = end.unwrap_or(0);
        ensure!(
            end <= pages.metadata()?.len(),
            "the journal in {} is damaged: delete {PAGES} and {INDEX} to start again",
            dir.display()
        );
        pages.set_len(end)?;
        index.set_len(passes.iter().map(|pass| size_of_val(&pass[..]) as u64).sum())?;
        Ok(Self { dir: dir.to_owned(), pages: Mutex::new(pages), index, passes })
    }

    /// How many passes are finished.
    pub(super) fn passes(&self) -> usize {
        self.passes.len()
    }

    /// How many entries the pass with this number found.
    pub(super) fn found(&self, pass: usize) -> u64 {
        self.passes[pass].iter().map(|page| page.found).sum()
    }

    /// The most entries that one of the last two passes found. The next pass builds on those.
    pub(super) fn frontier(&self) -> Option<u64> {
        let earlier = self.passes().checked_sub(2)?;
        Some(self.found(earlier).max(self.found(earlier + 1)))
    }

    /// Whether no later pass can find anything.
    pub(super) fn is_complete(&self) -> bool {
        self.frontier() == Some(0)
    }

    pub(super) fn append(&self, bytes: &[u8], found: u64) -> Result<Page> {
        let mut pages = self.pages.lock().unwrap_or_else(PoisonError::into_inner);
        let start = pages.seek(SeekFrom::End(0))?;
        pages.write_all(bytes).with_context(|| format!("can't write in {}", self.dir.display()))?;
        Ok(Page { start, len: bytes.len() as u64, found })
    }

    pub(super) fn finish_pass(&mut self, pages: Vec<Page>) {
        self.passes.push(pages);
    }

    /// Saves the finished passes. Their pages reach the disk before the index names them.
    pub(super) fn checkpoint(&self) -> Result<()> {
        File::options().append(true).open(self.dir.join(PAGES))?.sync_data()?;
        let saved = self.index.metadata()?.len() as usize / size_of::<Page>();
        let unsaved = self.passes.iter().flatten().skip(saved);
        let fields = unsaved.flat_map(|page| [page.start, page.len, page.found]);
        Ok((&self.index).write_all(&fields.flat_map(u64::to_le_bytes).collect::<Vec<_>>())?)
    }

    pub(super) fn read(&self, pass: usize, batch: usize) -> Result<Vec<u8>> {
        let page = self.passes[pass][batch];
        let mut bytes = vec![0; page.len as usize];
        if page.len > 0 {
            // A handle of its own, so that threads wait for the disk side by side.
            let mut file = File::open(self.dir.join(PAGES))?;
            file.seek(SeekFrom::Start(page.start))?;
            file.read_exact(&mut bytes)?;
        }
        Ok(bytes)
    }

    pub(super) fn delete(self) -> Result<()> {
        let Self { dir, .. } = self;
        fs::remove_file(dir.join(INDEX))?;
        Ok(fs::remove_file(dir.join(PAGES))?)
    }
}
