//! The suites for the browser page: Biome, `tsc` and actionlint, and whole games in Chromium.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::suite::Suite;
use crate::toolchain::{self, Missing};
use crate::{rust, site};

pub(crate) const SUITES: &[Suite] =
    &[Suite { name: "web-lint", run: lint }, Suite { name: "web", run: test }];

const FOLDER: &str = "tests/browser";
const OLDEST_NODE: u32 = 20;

fn lint(sh: &Shell) -> Result<()> {
    site::lint(sh)?;
    let tools = toolchain::conda(sh, "actionlint-1.7.12", &["actionlint=1.7.12"])?;
    // By name, because it would look for them by way of `.git`, which a copy may lack.
    let workflows = sh.read_dir(".github/workflows")?;
    cmd!(sh, "{tools}/bin/actionlint {workflows...}").run()?;
    npm_run(sh, "lint")
}

fn test(sh: &Shell) -> Result<()> {
    let _chromium = sh.push_env("CHROMIUM", chromium(sh)?);
    toolchain::system(sh, "openssl", &["openssl"])?;
    let _program = sh.push_env("COGANH", rust::program(sh)?);
    let _site = sh.push_env("SITE", site::build(sh)?);
    npm_run(sh, "test")
}

pub(crate) fn bench(sh: &Shell) -> Result<()> {
    let _chromium = sh.push_env("CHROMIUM", chromium(sh)?);
    let _site = sh.push_env("SITE", site::build(sh)?);
    cmd!(sh, "cargo build --locked --release --package coganh-web --example tasks").run()?;
    let _tasks = sh.push_env("TASKS", crate::target_dir().join("release/examples/tasks"));
    npm_run(sh, "bench")
}

/// Writes the page's types anew, by the test that compares them.
pub(crate) fn renew(sh: &Shell) -> Result<()> {
    Ok(rust::cargo_test(sh).args(["--lib", "typescript::"]).env("UPDATE_EXPECT", "1").run()?)
}

/// `$CHROMIUM`, or Debian's Chromium without its window, which is the quickest to start, or else
/// whichever is on the `PATH`.
fn chromium(sh: &Shell) -> Result<PathBuf> {
    if let Some(path) = env::var_os("CHROMIUM") {
        return Ok(path.into());
    }
    let packages = ["chromium-headless-shell", "fonts-roboto-unhinted"];
    toolchain::system(sh, "chromium-headless-shell", &packages).or_else(|error| {
        let others = ["chromium", "chromium-browser", "google-chrome"];
        others.into_iter().find_map(toolchain::find).ok_or(error)
    })
}

/// Runs a script of the browser tests' `package.json`.
pub(crate) fn npm_run(sh: &Shell, script: &str) -> Result<()> {
    let _path = sh.push_env("PATH", install_packages(sh)?);
    let _folder = sh.push_dir(FOLDER);
    Ok(cmd!(sh, "npm run --silent {script}").run()?)
}

/// The environment in which another suite can run a script of the browser tests.
pub(crate) fn for_a_browser(sh: &Shell) -> Result<[(&'static str, OsString); 2]> {
    Ok([("PATH", install_packages(sh)?), ("CHROMIUM", chromium(sh)?.into())])
}

/// Gives the `PATH` with Node.js.
fn install_packages(sh: &Shell) -> Result<OsString> {
    let path = path_with_node(sh)?;
    let (_path, _folder) = (sh.push_env("PATH", &path), sh.push_dir(FOLDER));
    println!("Fetching the packages of {FOLDER} with npm");
    cmd!(sh, "npm ci --prefer-offline --ignore-scripts --no-audit --no-fund").run()?;
    Ok(path)
}

/// The `PATH`, led by a Node.js from conda-forge if the system has none that is new enough.
fn path_with_node(sh: &Shell) -> Result<OsString> {
    let path = env::var_os("PATH").unwrap_or_default();
    let version = cmd!(sh, "node --print parseInt(process.versions.node)").quiet().read();
    let new_enough = version.is_ok_and(|major| major.parse().is_ok_and(|n: u32| n >= OLDEST_NODE));
    if new_enough && toolchain::find("npm").is_some() {
        return Ok(path);
    }
    if toolchain::find("micromamba").is_none() {
        return Err(Missing(format!("Node.js {OLDEST_NODE} or later, with npm")).into());
    }
    let node = toolchain::conda(sh, "nodejs-22", &["nodejs=22"])?.join("bin");
    Ok(env::join_paths([node].into_iter().chain(env::split_paths(&path)))?)
}
