//! The notice of what the apps and the program are built from, as the About screen shows it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::toolchain;

const NOTICE: &str = "core/data/licences.txt";

/// Where a crate offers a choice, the first of these is taken.
pub(crate) const ACCEPTED: [&str; 11] = [
    APACHE,
    "MIT",
    "Apache-2.0 WITH LLVM-exception",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "ISC",
    "Zlib",
    "NCSA",
    "Unicode-3.0",
    "CDLA-Permissive-2.0",
    MOZILLA,
];
const APACHE: &str = "Apache-2.0";
const MOZILLA: &str = "MPL-2.0";

const SHIPPED: [(&str, &[&str]); 5] = [
    ("coganh-web", &["wasm32-unknown-unknown"]),
    ("coganh-pictures", &["wasm32-unknown-unknown"]),
    ("coganh-unpack", &["wasm32-unknown-unknown"]),
    ("coganh-core", &["aarch64-linux-android", "aarch64-apple-ios"]),
    ("coganh", &["x86_64-unknown-linux-gnu", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"]),
];

/// What ships without being a crate: its licence, its credit and its name. They come from JNA's
/// `LICENSE` and `native/libffi/LICENSE`, the headers in Kotlin's sources jar, the headers of the
/// libunwind in `rust-src`, Rust's `COPYRIGHT-library.html`, and Debian's `copyright` for Roboto.
const BESIDE_CARGO: [(&str, &str, &str); 9] = [
    (APACHE, "Copyright 2015 Google Inc.", "Roboto (a part of its letters)"),
    (APACHE, "", "JNA"),
    ("MIT", "Copyright (c) 1996-2022 Anthony Green, Red Hat, Inc and others", "libffi (in JNA)"),
    (
        APACHE,
        "Copyright JetBrains s.r.o. and Kotlin Programming Language contributors; \
         Copyright 2007 Google Inc.; Copyright 2011 The Guava Authors",
        "Kotlin's standard library",
    ),
    (
        "BSD-3-Clause",
        "Copyright (c) 2007-present, Stephen Colebourne & Michael Nascimento Santos",
        "ThreeTenBp (in Kotlin's standard library)",
    ),
    (APACHE, "with the LLVM Exceptions", "LLVM's libunwind"),
    (APACHE, "", "Rust's standard library"),
    (APACHE, "", "dlmalloc (in Rust's standard library)"),
    (
        "Unicode-3.0",
        "Copyright © 1991-2024 Unicode, Inc.",
        "Unicode's data (in Rust's standard library)",
    ),
];

const INTRODUCTION: &str = "Cờ Gánh is free software, under the MIT License or the Apache License \
    2.0. Its apps and its server are built from the work below, and from SQLite, which is in the \
    public domain. Each of them holds only a part of it.";

/// The names under each credit, under each licence.
type Credits = BTreeMap<String, BTreeMap<String, BTreeSet<String>>>;

/// Writes the notice anew, from what cargo-about finds in the crates.
pub(crate) fn renew(sh: &Shell) -> Result<()> {
    let mut credits = Credits::new();
    let mut add = |licence: &str, credit: String, name: &str| {
        credits.entry(licence.into()).or_default().entry(credit).or_default().insert(name.into());
    };
    for (licence, credit, name) in BESIDE_CARGO {
        add(licence, credit.to_owned(), name);
    }
    let shipped = shipped_crates(sh)?;
    for licence in survey(sh)?["licenses"].as_array().context("cargo-about lists no licences")? {
        let users = licence["used_by"].as_array().into_iter().flatten().map(|it| &it["crate"]);
        for package in users.filter(|package| shipped.contains(field(package, "name"))) {
            add(field(licence, "id"), credit(package, licence), field(package, "name"));
        }
    }

    let mut paragraphs = vec![INTRODUCTION.to_owned()];
    for (licence, credits) in credits {
        let id = spdx::license_id(&licence).with_context(|| format!("{licence} is unknown"))?;
        let lines = credits.into_iter().map(|(credit, names)| {
            let names = Vec::from_iter(names).join(", ");
            if credit.is_empty() { names } else { format!("{names}: {credit}") }
        });
        paragraphs.push(format!("— {} —", id.full_name));
        paragraphs.push(Vec::from_iter(lines).join("\n"));
        paragraphs.extend(terms(id));
    }
    Ok(sh.write_file(NOTICE, paragraphs.join("\n\n") + "\n")?)
}

/// Fails unless the notice names every crate that ships. It spares CI the build of cargo-about.
pub(crate) fn check(sh: &Shell) -> Result<()> {
    let notice = sh.read_file(NOTICE)?;
    let names = notice.lines().filter_map(|line| line.split(": ").next());
    let named: BTreeSet<_> = names.flat_map(|names| names.split(", ")).collect();
    let missing =
        Vec::from_iter(shipped_crates(sh)?.into_iter().filter(|it| !named.contains(&**it)));
    ensure!(missing.is_empty(), "{NOTICE} lacks {missing:?}; run `cargo xtask renew`");
    Ok(())
}

fn survey(sh: &Shell) -> Result<Value> {
    let program = toolchain::cargo_install(sh, "cargo-about", "0.9.3", &["--features=cli"])?;
    let folder = sh.create_temp_dir()?;
    let config = folder.path().join("about.toml");
    sh.write_file(&config, format!("accepted = {ACCEPTED:?}\nignore-dev-dependencies = true"))?;
    cmd!(sh, "cargo fetch --locked").run()?;
    let flags = ["--workspace", "--frozen", "--fail", "--format=json"];
    Ok(serde_json::from_str(&cmd!(sh, "{program} generate --config {config} {flags...}").read()?)?)
}

fn field<'a>(object: &'a Value, name: &str) -> &'a str {
    object[name].as_str().unwrap_or_default()
}

/// The names of others' crates that end up in a binary, which macros and build scripts do not.
fn shipped_crates(sh: &Shell) -> Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for (root, targets) in SHIPPED {
        let targets = targets.iter().map(|target| format!("--target={target}"));
        let flags = ["--locked", "--edges=normal,no-proc-macro", "--prefix=none"];
        let tree = cmd!(sh, "cargo tree -p {root} {flags...} {targets...}").read()?;
        names.extend(tree.lines().filter_map(|line| Some(line.split_once(' ')?.0.to_owned())));
    }
    names.retain(|name| !name.starts_with("coganh"));
    Ok(names)
}

/// What `licence` asks to have said about a crate.
fn credit(package: &Value, licence: &Value) -> String {
    let repository = field(package, "repository");
    let lines = field(licence, "text").lines().map(one_line);
    let claims = Vec::from_iter(lines.filter(|line| is_claim(line) && !line.contains("<year>")));
    match field(licence, "id") {
        APACHE => {
            let notice = Path::new(field(package, "manifest_path")).with_file_name("NOTICE");
            one_line(&fs::read_to_string(notice).unwrap_or_default())
        }
        MOZILLA => format!("the source is at {repository}"),
        _ if claims.is_empty() => format!("Copyright the authors of {repository}"),
        _ => claims.join("; "),
    }
}

/// Whether `line` claims a copyright, and is not the blank for one in Apache's appendix.
fn is_claim(line: &str) -> bool {
    line.starts_with("Copyright ") && !line.contains("yyyy")
}

fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// The paragraphs of a licence, without its title, its blanks to fill in, or its appendix.
fn terms(id: spdx::LicenseId) -> Vec<String> {
    if id.name == MOZILLA {
        // This licence asks only that readers are told where to find it.
        return vec!["The licence is at https://mozilla.org/MPL/2.0/.".to_owned()];
    }
    let paragraphs = id.text().split("\n\n").skip(1).map(one_line);
    paragraphs
        .take_while(|text| !text.starts_with("END OF TERMS"))
        .filter(|text| !text.is_empty() && !is_claim(text))
        .collect()
}
