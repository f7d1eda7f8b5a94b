//! The Swift package, built and tested against this machine's build of the core.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell};

use super::swift::Swift;
use super::{GENERATED, out_dir};
use crate::bindings::{self, PAGE};
use crate::{rust, site_for_phones};

pub(super) fn lint(sh: &Shell) -> Result<()> {
    let sources = ["App", "Kit/Package.swift", "Kit/Sources", "Kit/Tests", "StandIn", "UITests"];
    let format = Swift::find(sh)?.cmd("swift").args(["format", "lint", "--strict", "--recursive"]);
    format.args(sources.map(|path| format!("ios/{path}"))).run().context("swift format")
}

pub(super) fn test(sh: &Shell) -> Result<()> {
    let swift = Swift::find(sh)?;
    generate(sh)?;
    let program = rust::program(sh)?;
    let tests = swiftpm(&swift, "test").env("COGANH_PROGRAM", program);
    tests.arg("--no-parallel").run().context("swift test")?;
    run_examples(sh, &swift)
}

/// Builds the core for this machine, and puts its bindings and the web app into the package.
pub(super) fn generate(sh: &Shell) -> Result<()> {
    bindings::export(sh, "swift", &host_dir())?;
    site_for_phones::write(sh, "ios/Kit/Sources/CoGanhKit/web".as_ref())?;
    for (from, to) in [
        ("CoGanhCore.swift", "CoGanhCore/CoGanhCore.swift"),
        ("CoGanhFFI.h", "CoGanhFFI/CoGanhFFI.h"),
        ("CoGanhFFI.modulemap", "CoGanhFFI/module.modulemap"),
    ] {
        let (text, to) = (sh.read_file(host_dir().join(from))?, Path::new(GENERATED).join(to));
        // Xcode 26 lacks the modules that UniFFI's map says it uses (mozilla/uniffi-rs#2917).
        let is_kept = |line: &&str| !line.trim_start().starts_with("use \"");
        let text: String = text.split_inclusive('\n').filter(is_kept).collect();
        // A file that is written again is compiled again.
        if sh.read_file(&to).ok().as_ref() != Some(&text) {
            sh.write_file(to, text)?;
        }
    }
    Ok(())
}

/// `swift build` or `swift test` on the package.
pub(super) fn swiftpm<'a>(swift: &Swift<'a>, verb: &str) -> Cmd<'a> {
    let flags = ["--package-path", "ios/Kit", "-debug-info-format", "none"];
    let command = swift.cmd("swift").arg(verb).args(flags).arg("--scratch-path").arg(scratch_dir());
    command.env("COGANH_LIBRARY_FOLDER", host_dir())
}

/// `swiftc`, able to import the modules that SwiftPM has built.
pub(super) fn swiftc<'a>(swift: &Swift<'a>) -> Cmd<'a> {
    let link = scratch_dir().join("debug");
    // A module cache can be shared only under the very path that it was made with.
    let built = link.canonicalize().unwrap_or(link);
    let command = swift.cmd("swiftc").args(["-swift-version", "6", "-warnings-as-errors"]);
    let command = command.arg("-module-cache-path").arg(built.join("ModuleCache"));
    command.arg("-I").arg(built.join("Modules")).arg(format!("-I{GENERATED}/CoGanhFFI"))
}

/// Compiles and runs each Swift example in the manual.
fn run_examples(sh: &Shell, swift: &Swift<'_>) -> Result<()> {
    let (source, program) = (out_dir().join("main.swift"), out_dir().join("example"));
    let bindings = scratch_dir().join("debug/CoGanhCore.build/CoGanhCore.swift.o");
    for (number, example) in (1..).zip(bindings::examples(sh, "swift")?) {
        let name = format!("Swift example {number} in {PAGE}");
        println!("{name}");
        sh.write_file(&source, example)?;
        let compile = swiftc(swift).args([&source, &bindings]).arg("-o").arg(&program);
        let compile = compile.args(["-lcoganh_core", "-L"]).arg(host_dir());
        let compile = compile.args(["-Xlinker", "-rpath", "-Xlinker"]).arg(host_dir());
        compile.run().and_then(|()| swift.cmd(&program).run()).context(name)?;
    }
    Ok(())
}

fn host_dir() -> PathBuf {
    out_dir().join("host")
}

fn scratch_dir() -> PathBuf {
    out_dir().join("swiftpm")
}
