//! Runs the Kotlin tests on the JVM, against the shrunk classes and the real core.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell};

use super::app::{App, PACKAGE};
use super::product::files;
use super::{build_dir, kotlin};
use crate::toolchain::java;
use crate::{rust, web};

const TESTS: &str = "android/app/src/test/kotlin";
const SETTINGS: &str = "android/app/src/test/resources";
/// Code that only this build needs: Gradle has the real AndroidX, and its own lint for the dex.
const HARNESS: &str = "android/harness";

const RUNNERS: [&str; 2] = ["junit:junit:4.13.2", "org.robolectric:robolectric:4.18.1"];
const DEX_READERS: [&str; 2] = ["org.smali:dexlib2:2.5.2", "org.codehaus.mojo:animal-sniffer:1.24"];
/// The Android versions that Robolectric runs: the lowest supported, and the newest on Java 17.
const ANDROIDS: [&str; 2] = ["8.0.0_r4-robolectric-r1-i7", "15-robolectric-14663667-2-i7"];
/// The public API of the lowest supported Android.
const API: &str = "net.sf.androidscents.signature:android-api-level-26:8.0.0_r2:signature";

/// Runs the test classes with these simple names, or all of them.
pub(super) fn test(sh: &Shell, app: &App, only: &[String]) -> Result<()> {
    let program = rust::program(sh)?;
    let mut classes = Vec::new();
    for file in files(sh, Path::new(TESTS))? {
        let name = file.file_stem().context("a file has no name")?.to_string_lossy().into_owned();
        if name.ends_with("Test") && (only.is_empty() || only.contains(&name)) {
            classes.push(format!("{PACKAGE}.{name}"));
        }
    }
    let runner = jvm(sh, app)?
        .envs(web::for_a_browser(sh)?)
        .arg(property("coganh.guest", &crate::root().join("tests/browser/support/guest.js")))
        .arg(property("coganh.program", &program))
        .arg(property("coganh.scenarios", &crate::root().join("tests/scenarios")))
        .arg(property("coganh.screenshots", &build_dir().join("screenshots")))
        .arg(property("robolectric.dependency.dir", &androids(sh)?))
        .args(["-Drobolectric.offline=true", "-Xmx3g"])
        .args(
            ["java.io", "java.lang"]
                .map(|name| format!("--add-opens=java.base/{name}=ALL-UNNAMED")),
        )
        .arg("--add-opens=java.base/jdk.internal.access=ALL-UNNAMED");
    java::run(runner.arg("org.junit.runner.JUnitCore").args(classes), "JUnit")
}

/// Checks that all which `dex` refers to exists in it or in Android.
pub(super) fn check_dex(sh: &Shell, app: &App, dex: &Path) -> Result<()> {
    let api = java::maven(sh, "android-api", &[API])?;
    let check = jvm(sh, app)?.arg("org.coganh.harness.DexCheckKt").arg(dex).args(api);
    java::run(check, "the check of the dex")
}

/// Prints what a tap costs across the binding.
pub(super) fn bench(sh: &Shell, app: &App) -> Result<()> {
    let optimising = "-XX:TieredStopAtLevel=4";
    java::run(jvm(sh, app)?.args([optimising, "org.coganh.harness.TapBenchKt"]), "the benchmark")
}

fn property(name: &str, path: &Path) -> String {
    format!("-D{name}={}", path.display())
}

/// `java` with the tests, the harness and the app on its class path.
fn jvm<'a>(sh: &'a Shell, app: &App) -> Result<Cmd<'a>> {
    let runners = java::maven(sh, "robolectric", &RUNNERS)?;
    let tools =
        [runners, java::maven(sh, "dex-readers", &DEX_READERS)?, app.sdk.classes(sh)?].concat();
    let whole = [vec![app.classes.clone()], app.core.class_path(), tools.clone()].concat();
    let tests = kotlin::compile(sh, "tests", &[TESTS.into(), HARNESS.into()], &whole)?;
    let own = vec![tests, SETTINGS.into(), test_resources(sh, app)?];
    // The whole of Kotlin's library comes first, since tests use more of it than the app does.
    let class_path = [own, app.core.kotlin.clone(), vec![app.jar.clone()], tools].concat();
    Ok(java::launch(sh, &class_path)?.arg(app.core.library_option()))
}

/// A class path folder with Robolectric's settings, and JNA's native half for this machine. JNA's
/// own jar would bring that too, but would hide any class that shrinking had lost.
fn test_resources(sh: &Shell, app: &App) -> Result<PathBuf> {
    let folder = sh.create_dir(build_dir().join("test-resources"))?;
    let _into = sh.push_dir(&folder);
    let settings = format!(
        "android_merged_manifest={}\nandroid_resource_apk={}\nandroid_custom_package={PACKAGE}\n",
        app.manifest.display(),
        app.resources.display(),
    );
    sh.write_file("com/android/tools/test_config.properties", settings)?;
    let natives = ["linux-x86-64", "linux-aarch64", "darwin-x86-64", "darwin-aarch64"];
    let entries = natives.map(|platform| format!("com/sun/jna/{platform}"));
    java::tool(sh, "jar")?.arg("-xf").args(&app.core.jna).args(entries).run()?;
    Ok(folder)
}

/// A folder with the jar of each of the [`ANDROIDS`].
fn androids(sh: &Shell) -> Result<PathBuf> {
    let folder = sh.create_dir(build_dir().join("androids"))?;
    for version in ANDROIDS {
        // One at a time, since Maven keeps only one version of an artifact.
        let artifact = format!("org.robolectric:android-all-instrumented:{version}");
        for jar in java::maven(sh, "android-runtime", &[&artifact])? {
            if !folder.join(jar.file_name().context("a jar has no name")?).exists() {
                sh.copy_file(jar, &folder)?;
            }
        }
    }
    Ok(folder)
}
