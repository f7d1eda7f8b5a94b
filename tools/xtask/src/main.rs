//! `cargo xtask`: the project's chores.

mod android;
mod bindings;
mod browsers;
mod features;
mod fuzz;
mod head_start;
mod ios;
mod licences;
mod postgres;
mod release;
mod rust;
mod site;
mod site_for_phones;
mod suite;
mod surface;
mod toolchain;
mod web;

use std::path::{self, Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

#[derive(Parser)]
#[command(name = "cargo xtask", about)]
enum Task {
    /// Run every test, linter and formatter check, installing the toolchains they need
    Test {
        /// Run only these suites
        suites: Vec<String>,
    },
    /// Do the slow builds of these suites, and test nothing
    #[command(hide = true)]
    HeadStart { suites: Vec<String> },
    /// Build signed APKs
    Android(android::Options),
    /// Build the XCFramework and the Swift bindings that the Xcode project needs
    Ios,
    /// Draw the images of the Android listings anew, from the real app
    Screenshots,
    /// Write the static site into target/web
    Web,
    /// Measure the static site in Chromium: its size, a tap, and level 12 against a native build
    WebBench,
    /// Write the core's library for this machine, and its bindings, into a folder
    Bindings {
        #[arg(value_parser = ["kotlin", "swift"])]
        language: String,
        out: PathBuf,
    },
    /// Write the licence notice and the page's types anew
    Renew,
    /// Make the present commit the release that later ones must not break
    Release,
    /// Fuzz one of the parsers; an input that fails is left in target/fuzz
    Fuzz(fuzz::Options),
}

/// The root of the checkout.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask is in tools/xtask")
}

/// Where cargo puts what it builds.
fn target_dir() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

fn run(task: Task) -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(root());
    match task {
        Task::Test { suites } => {
            let all = [
                rust::SUITES,
                features::SUITES,
                postgres::SUITES,
                web::SUITES,
                browsers::SUITES,
                ios::SUITES,
                release::SUITES,
                // Last, so that their builds have the longest head start.
                surface::SUITES,
                android::SUITES,
            ];
            suite::run(&sh, &all.concat(), &suites)
        }
        Task::HeadStart { suites } => suite::run(&sh, &head_start::builds(), &suites),
        Task::Android(options) => android::build(&sh, &options),
        Task::Ios => ios::build(&sh),
        Task::Screenshots => android::screenshots(&sh),
        Task::Web => site::build(&sh).map(|site| println!("The site is in {}", site.display())),
        Task::WebBench => web::bench(&sh),
        Task::Bindings { language, out } => bindings::export(&sh, &language, &path::absolute(out)?),
        Task::Renew => licences::renew(&sh).and_then(|()| web::renew(&sh)),
        Task::Release => surface::release(&sh),
        Task::Fuzz(options) => fuzz::run(&sh, &options),
    }
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
