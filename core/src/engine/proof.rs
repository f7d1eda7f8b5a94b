//! Blue's win under the Standard rules, against every defence.
//!
//! `docs/developers/engine.md` has the format of its file.

use std::sync::OnceLock;

use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::book::Book;
use super::canonical::Canonical;
use crate::data::Pack;
use crate::rules::Points;

/// The bytes of an entry, each of which has a column of the file to itself.
const COLUMNS: usize = 8;
const MAX_ENTRIES: usize = 1 << 20;

/// The lost positions that Blue's moves lead to from the start. After any reply to one of them, Blue
/// has a move to a nearer one, or a win that is near enough to search in full.
pub struct Proof(Vec<[u8; 8]>);

impl Proof {
    /// The one that the top level and the analysis use.
    pub fn shipped() -> &'static Self {
        static SHIPPED: OnceLock<Proof> = OnceLock::new();
        let bytes = Pack::Proof.require();
        SHIPPED.get_or_init(|| Self::from_bytes(bytes).expect("a test reads the proof"))
    }

    /// Its positions, with their plies to the end.
    pub fn book(&self) -> Book<'_> {
        Book(&self.0)
    }

    /// The proof in `bytes`, unless they are damaged.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let columns = decompress_to_vec_zlib_with_limit(bytes, COLUMNS * MAX_ENTRIES).ok()?;
        let (count, mut key) = (columns.len() / COLUMNS, 0_u64);
        let word = |index: usize| {
            let entry = (0..COLUMNS)
                .rfold(0, |entry, it| entry << 8 | u64::from(columns[it * count + index]));
            key = key.wrapping_add(entry >> 8);
            let sides = [key >> 25, key].map(|bits| Points::from_bits(bits as u32));
            Canonical::from_sides(sides).pack((entry as u8).into()).to_le_bytes()
        };
        let mut words: Vec<_> = (0..count).map(word).collect();
        words.sort_unstable_by_key(|&word| u64::from_le_bytes(word));
        Some(Self(words))
    }

    /// What [`Self::from_bytes`] reads, for a proof with these entries.
    pub fn bytes(book: Book) -> Vec<u8> {
        let keyed = |(form, plies): (Canonical, i16)| {
            let [loser, winner] = form.sides().map(|side| u64::from(side.bits()));
            (loser << 25 | winner, plies as u8)
        };
        let (mut entries, mut last): (Vec<_>, _) = (book.entries().map(keyed).collect(), 0);
        entries.sort_unstable();
        let entry =
            |(key, plies)| (key - std::mem::replace(&mut last, key)) << 8 | u64::from(plies);
        let entries: Vec<u64> = entries.into_iter().map(entry).collect();
        let column = |column| entries.iter().map(move |entry| entry.to_le_bytes()[column]);
        miniz_oxide::deflate::compress_to_vec_zlib(
            &Vec::from_iter((0..COLUMNS).flat_map(column)),
            9,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proof_reads_back_the_same_unless_a_byte_is_changed_or_missing() {
        let part = &Proof::shipped().0[..2000];
        let mut bytes = Proof::bytes(Book(part));
        assert!(Proof::from_bytes(&bytes).unwrap().0 == part);
        assert!(Proof::from_bytes(&bytes[..bytes.len() - 1]).is_none());
        bytes[1000] ^= 1;
        assert!(Proof::from_bytes(&bytes).is_none());
    }
}
