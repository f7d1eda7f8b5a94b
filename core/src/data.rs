//! The files that `tools/lab` makes. They are built into the library, except in WebAssembly, where
//! the page fetches them while the player already plays.

#[cfg(target_arch = "wasm32")]
use std::sync::OnceLock;

use crate::rules::Rules::{self, Standard, Traditional};

/// One of the files in `data/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pack {
    /// The weights of the network.
    Network(Rules),
    /// The book of exact values.
    Book(Rules),
    /// Blue's win under the Standard rules, against every defence.
    Proof,
    /// The puzzles.
    Puzzles(Rules),
}

/// So that a row of the network lies in as few cache lines as it can.
#[repr(align(64))]
struct Aligned<T: ?Sized>(T);

#[cfg(target_arch = "wasm32")]
static PROVIDED: [OnceLock<&[u8]>; Pack::ALL.len()] = [const { OnceLock::new() }; _];

impl Pack {
    /// Every pack.
    pub const ALL: [Self; 7] = [
        Self::Network(Standard),
        Self::Book(Standard),
        Self::Proof,
        Self::Puzzles(Standard),
        Self::Network(Traditional),
        Self::Book(Traditional),
        Self::Puzzles(Traditional),
    ];

    /// Its name in `data/`.
    pub const fn file_name(self) -> &'static str {
        match self {
            Self::Network(Standard) => "network.bin",
            Self::Book(Standard) => "book.bin",
            Self::Proof => "proof.bin",
            Self::Puzzles(Standard) => "puzzles.bin",
            Self::Network(Traditional) => "traditional-network.bin",
            Self::Book(Traditional) => "traditional-book.bin",
            Self::Puzzles(Traditional) => "traditional-puzzles.bin",
        }
    }

    /// Its content, if it has arrived.
    #[cfg(not(target_arch = "wasm32"))]
    // Inlining could give each caller a copy of the files.
    #[inline(never)]
    pub fn bytes(self) -> Option<&'static [u8]> {
        static STANDARD: &Aligned<[u8]> = &Aligned(*include_bytes!("../data/network.bin"));
        static TRADITIONAL: &Aligned<[u8]> =
            &Aligned(*include_bytes!("../data/traditional-network.bin"));
        Some(match self {
            Self::Network(Standard) => &STANDARD.0,
            Self::Book(Standard) => include_bytes!("../data/book.bin"),
            Self::Proof => include_bytes!("../data/proof.bin"),
            Self::Puzzles(Standard) => include_bytes!("../data/puzzles.bin"),
            Self::Network(Traditional) => &TRADITIONAL.0,
            Self::Book(Traditional) => include_bytes!("../data/traditional-book.bin"),
            Self::Puzzles(Traditional) => include_bytes!("../data/traditional-puzzles.bin"),
        })
    }

    /// Its content, if it has arrived.
    #[cfg(target_arch = "wasm32")]
    pub fn bytes(self) -> Option<&'static [u8]> {
        self.slot().get().copied()
    }

    /// Hands over its content. Only the first call counts.
    #[cfg(target_arch = "wasm32")]
    pub fn provide(self, mut bytes: Vec<u8>) {
        self.slot().get_or_init(|| {
            let alignment = align_of::<Aligned<u8>>();
            bytes.reserve_exact(alignment);
            let padding = bytes.as_ptr().addr().wrapping_neg() % alignment;
            bytes.splice(..0, std::iter::repeat_n(0, padding));
            &bytes.leak()[padding..]
        });
    }

    #[cfg(target_arch = "wasm32")]
    fn slot(self) -> &'static OnceLock<&'static [u8]> {
        let mut slots = Self::ALL.into_iter().zip(&PROVIDED);
        slots.find(|&(pack, _)| pack == self).expect("every pack is listed").1
    }

    /// Its content, for work that a driver starts only once the pack has arrived.
    pub(crate) fn require(self) -> &'static [u8] {
        #[cfg(all(test, feature = "screens"))]
        REQUIRED.with_borrow_mut(|required| required.push(self));
        self.bytes().unwrap_or_else(|| panic!("{} was not provided", self.file_name()))
    }
}

#[cfg(all(test, feature = "screens"))]
thread_local! {
    static REQUIRED: std::cell::RefCell<Vec<Pack>> = const { std::cell::RefCell::new(Vec::new()) };
}

/// The packs that `work` requires on this thread, in the order of [`Pack::ALL`].
#[cfg(all(test, feature = "screens"))]
pub(crate) fn required_by<T>(work: impl FnOnce() -> T) -> Vec<Pack> {
    REQUIRED.take();
    work();
    let required = REQUIRED.take();
    Pack::ALL.into_iter().filter(|pack| required.contains(pack)).collect()
}
