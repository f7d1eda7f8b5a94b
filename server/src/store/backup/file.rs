//! A backup is lines of JSON: a heading, `[table, [value, …]]` for each row, and a seal with the
//! SHA-256 of all before it.

use std::path::Path;

use coganh_core::room::Millis;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};
use tokio::fs::File;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader, BufWriter};

use super::Backup;
use super::error::FileFault;
use super::tables::{EVENTS, TOURNAMENT_EVENTS, Table};

/// How a backup of any version begins.
const SIGNATURE: &[u8] = br#"{"format":"coganh-rooms","#;
const VERSION: u64 = 1;
/// Far more than any row takes.
const LONGEST_LINE: u64 = 1 << 20;

pub(super) type Row = Vec<Value>;

#[derive(Serialize, Deserialize)]
#[serde(tag = "format", rename = "coganh-rooms")]
struct Heading {
    version: u64,
    #[serde(default)]
    made: Millis,
}

#[derive(Serialize, Deserialize)]
struct Seal {
    sha256: String,
}

impl Backup {
    fn empty(made: Millis) -> Self {
        Self { made, rooms: 0, events: 0, tournaments: 0 }
    }

    fn count(&mut self, table: &Table, row: &Row) {
        if table.name == EVENTS {
            self.events += 1;
            self.rooms += u64::from(row[1] == 0);
        }
        self.tournaments += u64::from(table.name == TOURNAMENT_EVENTS && row[1] == 0);
    }
}

pub(super) struct Writer {
    file: BufWriter<File>,
    hash: Sha256,
    contents: Backup,
}

impl Writer {
    pub(super) async fn begin(file: File, made: Millis) -> Result<Self, FileFault> {
        let (file, contents) = (BufWriter::new(file), Backup::empty(made));
        let mut writer = Self { file, hash: Sha256::new(), contents };
        writer.write_line(Heading { version: VERSION, made }).await?;
        Ok(writer)
    }

    pub(super) async fn write(&mut self, table: &Table, row: Row) -> Result<(), FileFault> {
        self.contents.count(table, &row);
        self.write_line((table.name, row)).await
    }

    /// Returns when all is on the disk.
    pub(super) async fn seal(mut self) -> Result<Backup, FileFault> {
        self.write_line(Seal { sha256: hex::encode(self.hash.clone().finalize()) }).await?;
        self.file.flush().await.map_err(FileFault::Write)?;
        self.file.get_ref().sync_all().await.map_err(FileFault::Write)?;
        Ok(self.contents)
    }

    async fn write_line(&mut self, line: impl Serialize) -> Result<(), FileFault> {
        let mut line = serde_json::to_vec(&line).map_err(|error| FileFault::Write(error.into()))?;
        line.push(b'\n');
        self.hash.update(&line);
        self.file.write_all(&line).await.map_err(FileFault::Write)
    }
}

pub(super) struct Reader {
    file: BufReader<File>,
    /// Of the lines before `line`.
    hash: Sha256,
    line: Vec<u8>,
    number: u64,
    /// As far as it has been read.
    pub(super) contents: Backup,
}

impl Reader {
    pub(super) async fn open(path: &Path) -> Result<Self, FileFault> {
        let mut file = BufReader::new(File::open(path).await.map_err(FileFault::Read)?);
        match file.fill_buf().await.map_err(FileFault::Read)? {
            [] => return Err(FileFault::Empty),
            start if start.starts_with(SIGNATURE) || SIGNATURE.starts_with(start) => {}
            start if start.starts_with(b"SQLite format 3\0") => return Err(FileFault::Sqlite),
            _ => return Err(FileFault::Foreign),
        }
        let (hash, contents) = (Sha256::new(), Backup::empty(0));
        let mut reader = Self { file, hash, line: Vec::new(), number: 0, contents };
        reader.read_line().await?;
        match serde_json::from_slice(&reader.line) {
            Ok(Heading { version: VERSION, made }) => reader.contents.made = made,
            Ok(Heading { version, .. }) if version > VERSION => {
                return Err(FileFault::TooNew(version));
            }
            _ => return Err(FileFault::Line(1)),
        }
        Ok(reader)
    }

    /// `None` only at the end of a whole backup.
    pub(super) async fn next(&mut self) -> Result<Option<(&'static Table, Row)>, FileFault> {
        self.read_line().await?;
        let damaged = FileFault::Line(self.number);
        if let Ok((name, row)) = serde_json::from_slice::<(&str, Row)>(&self.line) {
            let table = Table::named(name).filter(|table| table.fits(&row)).ok_or(damaged)?;
            self.contents.count(table, &row);
            return Ok(Some((table, row)));
        }
        let Seal { sha256 } = serde_json::from_slice(&self.line).map_err(|_| damaged)?;
        if sha256 != hex::encode(self.hash.clone().finalize()) {
            return Err(FileFault::Checksum);
        }
        let is_last = self.file.fill_buf().await.map_err(FileFault::Read)?.is_empty();
        if is_last { Ok(None) } else { Err(FileFault::Line(self.number + 1)) }
    }

    async fn read_line(&mut self) -> Result<(), FileFault> {
        self.hash.update(&self.line);
        self.line.clear();
        self.number += 1;
        let mut rest = (&mut self.file).take(LONGEST_LINE);
        rest.read_until(b'\n', &mut self.line).await.map_err(FileFault::Read)?;
        match self.line.last() {
            Some(b'\n') => Ok(()),
            _ if rest.limit() == 0 => Err(FileFault::Line(self.number)),
            _ => Err(FileFault::CutShort),
        }
    }
}
