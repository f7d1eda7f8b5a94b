//! Packs and signs the APKs.

use std::path::{Path, PathBuf};
use std::{env, path};

use anyhow::{Context, Result, ensure};
use xshell::Shell;

use super::app::App;
use super::build_dir;
use super::native::Abi;
use crate::toolchain::{self, java};

const PASSWORD: &str = "COGANH_KEYSTORE_PASSWORD";
const DEBUG_PASSWORD: &str = "android";

/// What to sign with.
pub(super) struct Key {
    store: PathBuf,
    alias: Option<String>,
    password: String,
}

impl Key {
    /// The user's own. Its password comes from the environment, to keep it out of the list of
    /// processes.
    pub(super) fn own(store: &Path, alias: Option<&str>) -> Result<Self> {
        ensure!(store.is_file(), "there is no key store at {}", store.display());
        let password = env::var(PASSWORD).ok().with_context(|| format!("set {PASSWORD}"))?;
        Ok(Self { store: path::absolute(store)?, alias: alias.map(str::to_owned), password })
    }

    /// A key made on first use and kept with the toolchains, so that each build can be installed
    /// over the last.
    pub(super) fn debug(sh: &Shell) -> Result<Self> {
        let folder = toolchain::cached("android-debug-key", |folder| {
            let _into = sh.push_dir(folder);
            let keytool = java::tool(sh, "keytool")?
                .args(["-genkeypair", "-keystore", "debug.keystore", "-storepass", DEBUG_PASSWORD])
                .args(["-keyalg", "RSA", "-validity", "10000", "-dname", "CN=Android Debug"]);
            Ok(keytool.run()?)
        })?;
        Ok(Self {
            store: folder.join("debug.keystore"),
            alias: None,
            password: DEBUG_PASSWORD.into(),
        })
    }
}

pub(super) struct Apk {
    pub(super) path: PathBuf,
    pub(super) abis: Vec<Abi>,
}

/// Adds the dex and JNA to the core's `libraries`, and gives a signed APK for all the `abis`, and
/// one for each.
pub(super) fn pack(
    sh: &Shell,
    app: &App,
    abis: &[Abi],
    libraries: &Path,
    key: &Key,
) -> Result<Vec<Apk>> {
    let scratch = sh.create_temp_dir()?;
    let _into = sh.push_dir(scratch.path());
    app.sdk.dex(sh, &app.jar, scratch.path())?;
    let apk = |name: String, abis: &[Abi]| Apk { path: build_dir().join(name), abis: abis.into() };
    let mut apks = vec![apk("coganh.apk".into(), abis)];
    apks.extend(abis.iter().map(|&abi| apk(format!("coganh-{}.apk", abi.name()), &[abi])));
    apks.iter().try_for_each(|apk| pack_one(sh, app, apk, libraries, key))?;
    Ok(apks)
}

fn pack_one(sh: &Shell, app: &App, apk: &Apk, libraries: &Path, key: &Key) -> Result<()> {
    let mut entries = vec![PathBuf::from("classes.dex")];
    for abi in apk.abis.iter().map(|abi| abi.name()) {
        let folder = Path::new("lib").join(abi);
        for source in [libraries.join(abi), app.jna.join("jni").join(abi)] {
            for library in sh.read_dir(source)? {
                entries.push(folder.join(library.file_name().context("a library has no name")?));
                sh.copy_file(library, sh.create_dir(&folder)?)?;
            }
        }
    }
    sh.copy_file(&app.resources, "loose.apk")?;
    // `jar` would write data descriptors, which zipalign drops and still announces.
    app.sdk.program(sh, "aapt").args(["add", "loose.apk"]).args(entries).ignore_stdout().run()?;
    // Zopfli saves 3%, and is too slow to spend on the APK that holds every library.
    let zopfli = (apk.abis.len() == 1).then_some("-z");
    app.sdk
        .program(sh, "zipalign")
        .args(zopfli)
        .args(["-f", "4", "loose.apk", "aligned.apk"])
        .run()?;

    let signer = (app.sdk.apksigner(sh)?)
        .args(["sign", "--v1-signing-enabled", "false", "--v4-signing-enabled", "false"])
        .args(["--ks".as_ref(), key.store.as_path(), "--out".as_ref(), &apk.path])
        .args(key.alias.iter().flat_map(|alias| ["--ks-key-alias", alias]))
        .args(["--ks-pass", &format!("env:{PASSWORD}")])
        .env(PASSWORD, &key.password);
    java::run(signer.arg("aligned.apk"), "signing the APK")
}
