//! Android's build tools: those of the SDK where it is installed, and otherwise Debian's.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use super::{MIN_SDK, TARGET_SDK};
use crate::toolchain::{Missing, debian, java};

/// Android's classes as Robolectric publishes them, for compiling without the SDK.
const FRAMEWORK: &str = "org.robolectric:android-all:15-robolectric-14663667-2";

pub(super) enum Sdk {
    Google { tools: PathBuf, platform: PathBuf },
    Debian { root: PathBuf },
}

impl Sdk {
    pub(super) fn find(sh: &Shell) -> Result<Self> {
        if let Some(home) = home() {
            let tools = newest(sh, &home.join("build-tools"));
            let platform = home.join(format!("platforms/android-{TARGET_SDK}/android.jar"));
            let wanted = format!("the build tools and platform {TARGET_SDK} in {}", home.display());
            let tools = tools.filter(|_| platform.exists()).ok_or(Missing(wanted))?;
            return Ok(Self::Google { tools, platform });
        }
        let data = ["android-framework-res", "apksigner", "libapksig-java"];
        let root = debian::unpack(sh, "android-tools-14", "trixie", &["aapt", "zipalign"], &data);
        Ok(Self::Debian { root: root.context("there is no Android SDK; set ANDROID_HOME")? })
    }

    /// The classes to compile against.
    pub(super) fn classes(&self, sh: &Shell) -> Result<Vec<PathBuf>> {
        match self {
            Self::Google { platform, .. } => Ok(vec![platform.clone()]),
            Self::Debian { .. } => java::maven(sh, "android-framework", &[FRAMEWORK]),
        }
    }

    /// The resources to link against.
    pub(super) fn resources(&self) -> PathBuf {
        match self {
            Self::Google { platform, .. } => platform.clone(),
            Self::Debian { root } => root.join("usr/share/android-framework-res/framework-res.apk"),
        }
    }

    /// `aapt`, `aapt2` or `zipalign`.
    pub(super) fn program<'a>(&self, sh: &'a Shell, name: &str) -> Cmd<'a> {
        let root = match self {
            Self::Google { tools, .. } => return sh.cmd(tools.join(name)).quiet(),
            Self::Debian { root } => root,
        };
        // They need a newer C library than the system may have, so they run on their own.
        let libraries = root.join("usr/lib/x86_64-linux-gnu");
        let path = format!("{0}:{0}/android:{0}/..:{0}/../7zip", libraries.display());
        cmd!(sh, "{libraries}/ld-linux-x86-64.so.2 --library-path {path} {root}/usr/bin/{name}")
            .quiet()
    }

    pub(super) fn apksigner<'a>(&self, sh: &'a Shell) -> Result<Cmd<'a>> {
        let classes = match self {
            Self::Google { tools, .. } => vec![tools.join("lib/apksigner.jar")],
            Self::Debian { root } => ["apksigner.jar", "apksig.jar"]
                .map(|jar| root.join("usr/share/java").join(jar))
                .into(),
        };
        Ok(java::launch(sh, &classes)?.arg("com.android.apksigner.ApkSignerTool"))
    }

    /// Translates the classes in `jar` into `folder/classes.dex`.
    pub(super) fn dex(&self, sh: &Shell, jar: &Path, folder: &Path) -> Result<()> {
        let dexer = match self {
            Self::Google { tools, platform } => java::launch(sh, &[tools.join("lib/d8.jar")])?
                .args(["com.android.tools.r8.D8", "--release", "--min-api", &MIN_SDK.to_string()])
                .args(["--lib".as_ref(), platform.as_path(), "--output".as_ref(), folder]),
            Self::Debian { .. } => {
                let root = debian::unpack(sh, "dx-10", "bullseye", &[], &["dalvik-exchange"])?;
                // Told of a version below 26, dx refuses `invokedynamic`, whose Java lambdas and
                // string joining no Android can run.
                java::launch(sh, &[root.join("usr/share/java/com.android.dx.jar")])?
                    .args(["com.android.dx.command.Main", "--dex", "--min-sdk-version=24"])
                    .arg(format!("--output={}", folder.join("classes.dex").display()))
            }
        };
        java::run(dexer.arg(jar), "making the dex")
    }
}

/// The folder of the NDK's compilers, if it is installed.
pub(super) fn ndk_programs(sh: &Shell) -> Option<PathBuf> {
    let ndk = folder_in("ANDROID_NDK_HOME").or_else(|| newest(sh, &home()?.join("ndk")))?;
    Some(newest(sh, &ndk.join("toolchains/llvm/prebuilt"))?.join("bin"))
}

/// The SDK's folder: as named, or where Android Studio puts it.
fn home() -> Option<PathBuf> {
    let usual =
        ["Android/Sdk", "Library/Android/sdk"].map(|path| Some(env::home_dir()?.join(path)));
    folder_in("ANDROID_HOME").or_else(|| usual.into_iter().flatten().find(|path| path.is_dir()))
}

fn folder_in(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).map(PathBuf::from).filter(|path| path.is_dir())
}

/// The last folder in `parent`, which is the newest where they are named for versions.
fn newest(sh: &Shell, parent: &Path) -> Option<PathBuf> {
    sh.read_dir(parent).ok()?.into_iter().rfind(|path| path.is_dir())
}
