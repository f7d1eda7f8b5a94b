//! The static site: the page, and the core as WebAssembly.

use std::path::PathBuf;

use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

use crate::toolchain::cross;

const TARGET: &str = "wasm32-unknown-unknown";
/// Each package, and the profile that it is built with.
const MODULES: [(&str, &str); 3] =
    [("coganh-web", "web"), ("coganh-unpack", "web"), ("coganh-pictures", "web-fast")];

/// Writes the site anew, and returns its folder. Only the first call compiles.
pub(crate) fn build(sh: &Shell) -> Result<PathBuf> {
    for module in MODULES {
        cargo(sh, "rustc", module)?.args(["--crate-type", "cdylib"]).run()?;
    }
    let modules = folder().join(TARGET);

    let site = crate::target_dir().join("web");
    sh.remove_path(&site)?;
    // The packager plays no game, so its core need not be fast.
    let quickly = "--config=profile.dev.package.coganh-core.opt-level=0";
    cmd!(sh, "cargo run --locked --package coganh-site {quickly} -- {modules} {site}").run()?;
    Ok(site)
}

/// Clippy on the code that only a WebAssembly build holds.
pub(crate) fn lint(sh: &Shell) -> Result<()> {
    for (package, _) in MODULES {
        // With one profile for all, what they share is checked once.
        cargo(sh, "clippy", (package, "web"))?.args(["--", "-D", "warnings"]).run()?;
    }
    Ok(())
}

fn cargo<'a>(sh: &'a Shell, command: &str, (package, profile): (&str, &str)) -> Result<Cmd<'a>> {
    let flags = [command, "--locked", "--package", package, "--lib", "--profile", profile];
    Ok(cross::cargo(sh, TARGET)?.args(flags).arg("--target-dir").arg(folder()))
}

/// Not that of the phones' builds, whose lock a build in the background may hold.
fn folder() -> PathBuf {
    crate::target_dir().join("wasm")
}
