//! `coganh picture`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::builder::{PathBufValueParser, TypedValueParser};
use coganh_core::app::pure::{Format, picture};
use coganh_core::rules::Rules;

use crate::game_file;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// One game as text; - is standard input
    file: PathBuf,
    /// The file to write: NAME.gif for the whole game, or NAME.png for its last position
    #[arg(long, value_name = "PICTURE", value_parser = PathBufValueParser::new().try_map(Out::new))]
    out: Out,
}

#[derive(Clone)]
struct Out {
    path: PathBuf,
    format: Format,
}

impl Out {
    fn new(path: PathBuf) -> Result<Self, &'static str> {
        let extension = path.extension().unwrap_or_default();
        let mut formats = [Format::Gif, Format::Png].into_iter();
        let format = formats.find(|format| extension.eq_ignore_ascii_case(format.extension()));
        Ok(Self { format: format.ok_or("the name must end in .gif or .png")?, path })
    }
}

pub(crate) fn run(Options { file, out }: &Options, rules: Rules) -> Result<()> {
    let bytes = picture(game_file::only(file, rules)?, out.format)?;
    fs::write(&out.path, bytes).with_context(|| game_file::printable(&out.path))
}
