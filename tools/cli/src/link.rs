//! `coganh link`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use coganh_core::rules::Rules;

use crate::game_file;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// One game as text; - is standard input
    file: PathBuf,
    /// The web app that the link opens [default: the installed app]
    #[arg(long, value_name = "URL", env = "COGANH_SITE_URL", value_parser = web_address)]
    site: Option<String>,
}

fn web_address(text: &str) -> Result<String, &'static str> {
    let is_plain = !text.contains(|c: char| c == '#' || c.is_whitespace() || c.is_control());
    let is_address = is_plain && ["http://", "https://"].iter().any(|it| text.starts_with(it));
    is_address
        .then(|| text.to_owned())
        .ok_or("write an address like https://example.org/, with no #")
}

pub(crate) fn run(options: &Options, rules: Rules) -> Result<()> {
    let record = game_file::only(&options.file, rules)?;
    Ok(writeln!(io::stdout(), "{}", record.link(options.site.as_deref()))?)
}
