//! Packs the page and the core's WebAssembly into a static site. `cargo xtask web` runs it at the
//! root of the checkout. It is apart from xtask, which would otherwise have to build the core.
//!
//! Whatever the index loads has a digest in its path, so no cache can mix two builds.

mod entry;
mod files;
mod modules;
mod privacy;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs, str};

use anyhow::{Context, Result, bail};
use coganh_core::data::Pack;
use coganh_core::rules::Rules;
use coganh_web::site::ASSETS;
use coganh_web::{FILES, Words};
use serde_json::{Value, json};

use crate::files::Files;
use crate::modules::{Bound, Caller, bind, packed};

const INDEX: &str = "index.html";
const LOCALES: &str = "core/locales";
const SERVICE_WORKER: &str = "service-worker.js";
/// Stands for the build's name until all that it is a digest of is there.
const UNNAMED: &str = "{build}";

fn main() -> Result<()> {
    let [_, modules, out] = &Vec::from_iter(env::args_os())[..] else {
        bail!("usage: coganh-site WASM_TARGET_FOLDER FOLDER");
    };
    Ok(site(modules.as_ref())?.write(out.as_ref())?)
}

fn site(modules: &Path) -> Result<Files> {
    let (mut files, folder) = (Files::default(), format!("{ASSETS}/{UNNAMED}"));
    add_scripts(&mut files, &folder, modules)?;
    add_page(&mut files, &folder)?;
    files.add("privacy.html", privacy::page(&names_in(LOCALES)?));
    let service_worker = fs::read_to_string(Path::new("web/workers").join(SERVICE_WORKER))?;
    files.add(SERVICE_WORKER, &*service_worker);

    let build = files.digest();
    let mut files = files.rename(UNNAMED, &build, INDEX);
    let mut stored = files.integrities();
    stored.remove(SERVICE_WORKER);
    let constants = [("BUILD", json!(build)), ("ASSETS", json!(ASSETS)), ("FILES", json!(stored))];
    files.add(SERVICE_WORKER, declare("const", &constants) + &service_worker);
    Ok(files)
}

/// Adds `web/site`, the module `build.js` that it imports, and all that this names.
fn add_scripts(files: &mut Files, folder: &str, modules: &Path) -> Result<()> {
    for name in names_in("web/site")?.iter().filter(|name| name.ends_with(".js")) {
        files.add(
            format!("{folder}/site/{name}"),
            without_comments(&fs::read_to_string(Path::new("web/site").join(name))?),
        );
    }
    let unpacker = bind(&modules.join("web/coganh_unpack.wasm"), Caller::Page)?;
    files.add(format!("{folder}/site/unpack.js"), without_comments(&unpacker.script));
    let mut packs = BTreeMap::new();
    for pack in Pack::ALL {
        let content = pack.bytes().context("a native build has every pack")?;
        packs.insert(pack.file_name(), files.add_asset(pack.file_name(), content));
    }
    let words = |language: String| (language.clone(), Words::new(&[language]));
    let words = BTreeMap::from_iter(names_in(LOCALES)?.into_iter().map(words));
    let constants = [
        ("CORE", add_program(files, "core", &modules.join("web/coganh_web.wasm"))?),
        (
            "PICTURES",
            add_program(files, "pictures", &modules.join("web-fast/coganh_pictures.wasm"))?,
        ),
        ("UNPACKER", json!(files.add_asset("unpack.wasm", &unpacker.module))),
        ("PACKS", json!(packs)),
        ("PUZZLES", json!(Rules::BOTH.map(|rules| Pack::Puzzles(rules).file_name()))),
        ("WORDS", json!(words)),
    ];
    files.add(format!("{folder}/site/build.js"), declare("export const", &constants));
    Ok(())
}

/// Adds a `module` and the script of the worker that runs it, and tells where they are.
fn add_program(files: &mut Files, name: &str, module: &Path) -> Result<Value> {
    let Bound { script, module } = bind(module, Caller::Worker)?;
    let script = without_comments(&(script + &fs::read_to_string("web/workers/worker.js")?));
    Ok(json!({
        "script": files.add_asset(&format!("{name}-worker.js"), script.as_bytes()),
        "module": files.add_asset(&format!("{name}.wasm.lzma"), &packed(&module)?),
    }))
}

fn add_page(files: &mut Files, folder: &str) -> Result<()> {
    let mut index = "";
    for &(name, content) in FILES {
        match name {
            // These reach a core in a server.
            "main.js" | "server.js" => {}
            INDEX => index = str::from_utf8(content)?,
            // An installed app is known by the addresses of its manifest and icons.
            "manifest.json" => files.add(name, entry::manifest(str::from_utf8(content)?)?),
            _ if name.starts_with("icon") => files.add(name, content),
            _ => files
                .add(format!("{folder}/page/{name}"), without_comments(str::from_utf8(content)?)),
        }
    }
    let is_module = |path: &&str| {
        path.starts_with(folder) && path.ends_with(".js") && !path.ends_with(entry::THEME)
    };
    let index = entry::index(index, folder, &Vec::from_iter(files.paths().filter(is_module)))?;
    files.add(INDEX, index);
    Ok(())
}

/// A script or a style sheet, less the comments that have lines to themselves. They are a third of
/// its download. The lines stay, so that an error names the right one.
fn without_comments(source: &str) -> String {
    let mut is_in_comment = false;
    let lines = source.lines().map(str::trim_start).map(|line| {
        let is_comment = is_in_comment || line.starts_with("/*");
        is_in_comment = is_comment && !line.contains("*/");
        match line.split_once("*/") {
            Some((_, code)) if is_comment => code,
            _ if is_comment || line.starts_with("//") => "",
            _ => line,
        }
    });
    lines.flat_map(|line| [line, "\n"]).collect()
}

fn declare(keyword: &str, constants: &[(&str, Value)]) -> String {
    constants.iter().map(|(name, value)| format!("{keyword} {name} = {value};\n")).collect()
}

fn names_in(folder: &str) -> Result<BTreeSet<String>> {
    let entries = fs::read_dir(folder).with_context(|| format!("reading {folder}"))?;
    entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_comments_are_left_out() {
        let source = "// A\n/**\n * B\n */\n  /** C */ (a).b(\"//\");\n* {";
        assert_eq!(without_comments(source), "\n\n\n\n (a).b(\"//\");\n* {\n");
    }
}
