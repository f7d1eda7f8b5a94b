//! The web app as the phone apps carry it, to serve to a friend nearby.

use std::path::Path;

use anyhow::Result;
use xshell::Shell;

use crate::site;

/// The core has the data already, and a phone sends no gzip.
const LEFT_OUT: [&str; 2] = ["bin", "gz"];

pub(crate) fn write(sh: &Shell, folder: &Path) -> Result<()> {
    let site = site::build(sh)?;
    sh.remove_path(folder)?;
    copy(sh, &site, folder)
}

fn copy(sh: &Shell, from: &Path, to: &Path) -> Result<()> {
    for path in sh.read_dir(from)? {
        let copy_path = sh.create_dir(to)?.join(path.strip_prefix(from)?);
        if path.is_dir() {
            copy(sh, &path, &copy_path)?;
        } else if !path
            .extension()
            .is_some_and(|it| LEFT_OUT.iter().any(|left_out| it == *left_out))
        {
            sh.copy_file(&path, copy_path)?;
        }
    }
    Ok(())
}
