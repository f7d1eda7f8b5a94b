//! The Android app: its build, and the suites that test it.

mod apk;
mod app;
mod arm;
mod device;
mod elf;
mod inspect;
mod junit;
mod kotlin;
mod listing;
mod native;
mod product;
mod sdk;
mod sysroot;

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::Shell;

use self::apk::{Apk, Key};
use self::app::App;
pub(crate) use self::listing::screenshots;
use self::native::Abi;
use crate::bindings;
use crate::suite::Suite;

/// Android 8.0.
const MIN_SDK: u32 = 26;
const TARGET_SDK: u32 = 36;

pub(crate) const SUITES: &[Suite] = &[
    Suite { name: "kotlin-lint", run: kotlin::lint },
    Suite { name: "kotlin", run: test_on_jvm },
    Suite { name: "apk", run: test_apk },
    Suite { name: "arm", run: arm::test },
];

/// What those suites compile for other processors.
pub(crate) const CROSS_BUILDS: &[Suite] = &[
    Suite { name: "apk", run: |sh| native::build(sh, &Abi::ALL, &libraries_dir()) },
    Suite { name: "arm", run: arm::build },
];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Build for these processors only
    #[arg(long = "abi", value_name = "ABI", value_enum, default_values_t = Abi::ALL)]
    abis: Vec<Abi>,
    /// Sign with a key from this store, whose password is in COGANH_KEYSTORE_PASSWORD
    #[arg(long, value_name = "FILE")]
    keystore: Option<PathBuf>,
    /// Which key, if the store has several
    #[arg(long, value_name = "NAME", requires = "keystore")]
    key_alias: Option<String>,
    /// Stop at the core's libraries, bindings and assets, which is what Gradle needs
    #[arg(long, conflicts_with = "keystore")]
    core_only: bool,
    /// Build no APK, and measure what a tap costs across the binding
    #[arg(long, exclusive = true)]
    bench: bool,
    /// Build nothing: install this APK on the phone or emulator that adb finds, and play a game
    #[arg(long, value_name = "APK", exclusive = true)]
    play: Option<PathBuf>,
}

fn build_dir() -> PathBuf {
    crate::target_dir().join("android")
}

fn libraries_dir() -> PathBuf {
    build_dir().join("jniLibs")
}

pub(crate) fn build(sh: &Shell, options: &Options) -> Result<()> {
    if options.bench {
        return junit::bench(sh, &App::build(sh)?);
    }
    if let Some(apk) = &options.play {
        return device::play(sh, apk);
    }
    if options.core_only {
        native::build(sh, &options.abis, &libraries_dir())?;
        app::write_assets(sh)?;
        return bindings::export(sh, "kotlin", &build_dir().join("bindings"));
    }
    let key = match &options.keystore {
        Some(store) => Key::own(store, options.key_alias.as_deref())?,
        None => Key::debug(sh)?,
    };
    for Apk { path, .. } in assemble(sh, &App::build(sh)?, &options.abis, &key)? {
        println!("{} ({:.1} MB)", path.display(), path.metadata()?.len() as f64 / 1e6);
    }
    Ok(())
}

fn assemble(sh: &Shell, app: &App, abis: &[Abi], key: &Key) -> Result<Vec<Apk>> {
    native::build(sh, abis, &libraries_dir())?;
    apk::pack(sh, app, abis, &libraries_dir(), key)
}

/// `COGANH_KOTLIN_TESTS` may name the test classes to run, with spaces between them.
fn test_on_jvm(sh: &Shell) -> Result<()> {
    let app = App::build(sh)?;
    let only = sh.var("COGANH_KOTLIN_TESTS").unwrap_or_default();
    junit::test(sh, &app, &only.split_whitespace().map(str::to_owned).collect::<Vec<_>>())?;
    kotlin::run_examples(sh, &app.core)
}

fn test_apk(sh: &Shell) -> Result<()> {
    let app = App::build(sh)?;
    let inspect = |apk: &Apk| inspect::apk(sh, &app, apk).context(apk.path.display().to_string());
    assemble(sh, &app, &Abi::ALL, &Key::debug(sh)?)?.iter().try_for_each(inspect)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// F-Droid reads these from the script without running it, so they stand there as literals.
    #[test]
    fn gradle_builds_the_same_app() {
        let scripts = ["android/build.gradle.kts", "android/app/build.gradle.kts"];
        let read = |script| std::fs::read_to_string(crate::root().join(script)).unwrap();
        let script = scripts.map(read).concat();
        for line in [
            format!("versionName = \"{}\"\n", env!("CARGO_PKG_VERSION")),
            format!("versionCode = {}\n", app::version_code().unwrap()),
            format!("minSdk = {MIN_SDK}\n"),
            format!("targetSdk = {TARGET_SDK}\n"),
            kotlin::COMPILER.replace("compiler-embeddable", "gradle-plugin"),
            format!("{}@aar", kotlin::JNA),
        ] {
            assert!(script.contains(&line), "Gradle's scripts lack {line}");
        }
    }
}
