//! Makes a WebAssembly module ready for the page.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use wasm_bindgen_cli_support::Bindgen;

/// A module, and the script through which it is called.
pub(crate) struct Bound {
    pub(crate) script: String,
    pub(crate) module: Vec<u8>,
}

#[derive(Clone, Copy)]
pub(crate) enum Caller {
    /// It imports the script.
    Page,
    /// The script stands in front of its own.
    Worker,
}

pub(crate) fn bind(module: &Path, caller: Caller) -> Result<Bound> {
    let mut bindgen = Bindgen::new();
    match caller {
        Caller::Page => bindgen.web(true)?,
        Caller::Worker => bindgen.no_modules(true)?,
    };
    let output = bindgen.input_path(module).remove_name_section(true).generate_output();
    let mut output = output.with_context(|| format!("binding {}", module.display()))?;
    Ok(Bound { script: output.js().to_owned(), module: output.wasm_mut().emit_wasm() })
}

/// What `web/unpack` reads.
pub(crate) fn packed(module: &[u8]) -> Result<Vec<u8>> {
    let (options, length) = (LzmaOptions::with_preset(6), module.len() as u64);
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(length))?;
    writer.write_all(module)?;
    Ok(writer.finish()?)
}
