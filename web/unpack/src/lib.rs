//! A small module of its own that unpacks the large ones. LZMA makes them a fifth smaller than gzip.

use std::io::Read;

use lzma_rust2::LzmaReader;

/// What `packed` holds, unless it is damaged.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    LzmaReader::new_mem_limit(packed, u32::MAX, None).ok()?.read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
