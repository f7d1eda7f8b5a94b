//! Compiles the app's resources and Kotlin, and shrinks its classes.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::Shell;

use super::kotlin::{self, Bindings};
use super::product::Product;
use super::sdk::Sdk;
use super::{MIN_SDK, TARGET_SDK, build_dir};
use crate::site_for_phones;
use crate::toolchain::java;

pub(super) const PACKAGE: &str = "org.coganh";
const MAIN: &str = "android/app/src/main";
const KEEP_RULES: &str = "android/app/proguard-rules.pro";
const SHRINKER: &str = "com.guardsquare:proguard-base:7.7.0";

/// The app, but for the core's native libraries.
pub(super) struct App {
    pub(super) sdk: Sdk,
    pub(super) core: Bindings,
    pub(super) manifest: PathBuf,
    /// An APK that has no code yet.
    pub(super) resources: PathBuf,
    /// Its own classes, as compiled.
    pub(super) classes: PathBuf,
    /// The classes as they are shipped: the app's, the bindings', JNA's and Kotlin's, shrunk.
    pub(super) jar: PathBuf,
    /// JNA for Android, unpacked.
    pub(super) jna: PathBuf,
}

impl App {
    pub(super) fn build(sh: &Shell) -> Result<Self> {
        let (sdk, core) = (Sdk::find(sh)?, Bindings::build(sh)?);
        let linked = link_resources(sh, &sdk)?;
        let (android, jna) = (sdk.classes(sh)?, unpack_jna(sh)?);
        let class_path = [core.class_path(), android].concat();
        let classes = kotlin::compile(sh, "app", &[Path::new(MAIN).join("kotlin")], &class_path)?;

        let program = [
            vec![classes.clone(), core.classes.clone(), jna.join("classes.jar")],
            core.kotlin.clone(),
        ];
        let rules = [KEEP_RULES.into(), linked.join("manifest.pro")];
        let jar = shrink(sh, &sdk, &program.concat(), &rules)?;
        let (manifest, resources) =
            (linked.join("AndroidManifest.xml"), linked.join("resources.apk"));
        Ok(Self { sdk, core, manifest, resources, classes, jar, jna })
    }
}

/// `1.2.3` as 10203: Android installs an update only if this number has grown.
pub(super) fn version_code() -> Result<u32> {
    let mut parts = env!("CARGO_PKG_VERSION").split('.');
    parts.try_fold(0, |code, part| Ok(code * 100 + part.parse::<u32>()?))
}

/// Gives their folder.
pub(super) fn write_assets(sh: &Shell) -> Result<PathBuf> {
    let assets = build_dir().join("assets");
    site_for_phones::write(sh, &assets.join("web"))?;
    Ok(assets)
}

fn link_resources(sh: &Shell, sdk: &Sdk) -> Result<PathBuf> {
    let (source, res) = (Path::new(MAIN).join("AndroidManifest.xml"), Path::new(MAIN).join("res"));
    let versions = [
        ("--min-sdk-version", MIN_SDK.to_string()),
        ("--target-sdk-version", TARGET_SDK.to_string()),
        ("--version-code", version_code()?.to_string()),
        ("--version-name", env!("CARGO_PKG_VERSION").to_owned()),
    ];
    let assets = write_assets(sh)?;
    let product =
        Product::new(build_dir().join("resources")).inputs(sh, &[&source, &res, &assets])?;
    product.setting((&versions, sdk.resources())).make(sh, |folder| {
        // Gradle wants the package in its own script, and aapt2 wants it in the manifest.
        let named = format!(r#"<manifest package="{PACKAGE}" "#);
        let manifest = sh.read_file(&source)?.replacen("<manifest ", &named, 1);
        sh.write_file(folder.join("AndroidManifest.xml"), manifest)?;
        let res = sh.current_dir().join(&res);
        let _into = sh.push_dir(folder);
        sdk.program(sh, "aapt2").args(["compile", "-o", "compiled.zip", "--dir"]).arg(res).run()?;
        let link = sdk
            .program(sh, "aapt2")
            .args(["link", "compiled.zip", "--manifest", "AndroidManifest.xml"])
            .args(["-o", "resources.apk", "--proguard", "manifest.pro"])
            .args(versions.iter().flat_map(|(flag, value)| [*flag, value]));
        Ok(link.arg("-A").arg(&assets).arg("-I").arg(sdk.resources()).run()?)
    })
}

fn unpack_jna(sh: &Shell) -> Result<PathBuf> {
    let archive = java::maven(sh, "jna-android", &[&format!("{}:aar", kotlin::JNA)])?;
    Product::new(build_dir().join("jna")).setting(&archive).make(sh, |folder| {
        let _into = sh.push_dir(folder);
        Ok(java::tool(sh, "jar")?.arg("-xf").args(&archive).run()?)
    })
}

/// Drops the classes and members that nothing reaches, and turns the rest into Java 7's byte
/// code, whose lambdas are plain classes.
fn shrink(sh: &Shell, sdk: &Sdk, program: &[PathBuf], rules: &[PathBuf]) -> Result<PathBuf> {
    let quoted = |path: &Path| format!("'{}'", path.display());
    let mut options = vec!["-target 1.7 -dontoptimize -dontnote".to_owned()];
    options.extend(
        program.iter().map(|jar| format!("-injars {}(!META-INF/**,**.class)", quoted(jar))),
    );
    options.extend(rules.iter().map(|file| format!("-include {}", quoted(file))));
    let mut platform: Vec<_> = sdk.classes(sh)?.iter().map(|jar| quoted(jar)).collect();
    if let Sdk::Debian { .. } = sdk {
        // Only the SDK's jar has Java's own classes too.
        platform
            .extend(["base", "logging"].map(|name| format!("<java.home>/jmods/java.{name}.jmod")));
    }
    options.extend(platform.iter().map(|jar| format!("-libraryjars {jar}(android/**,java/**)")));

    let product =
        Product::new(build_dir().join("shrunk")).inputs(sh, program)?.inputs(sh, rules)?;
    let folder = product.setting((SHRINKER, &options)).make(sh, |folder| {
        println!("Shrinking the classes");
        let shrinker = java::launch(sh, &java::maven(sh, "proguard", &[SHRINKER])?)?;
        let output = format!("-outjars {}", quoted(&folder.join("classes.jar")));
        java::run(shrinker.arg("proguard.ProGuard").args(&options).arg(output), "ProGuard")
    })?;
    Ok(folder.join("classes.jar"))
}
