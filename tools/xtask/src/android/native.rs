//! Builds the core for Android's processors.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::Shell;

use super::{MIN_SDK, sdk, sysroot};
use crate::toolchain::cross;

/// Android 15 and later may use memory pages of this size.
pub(super) const PAGE_SIZE: u64 = 16 * 1024;
const LIBRARY: &str = "libcoganh_core.so";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Abi {
    Arm64V8a,
    ArmeabiV7a,
    #[value(name = "x86_64")]
    X86_64,
}

impl Abi {
    pub(super) const ALL: [Self; 3] = [Self::Arm64V8a, Self::ArmeabiV7a, Self::X86_64];

    /// Its folder in an APK.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Arm64V8a => "arm64-v8a",
            Self::ArmeabiV7a => "armeabi-v7a",
            Self::X86_64 => "x86_64",
        }
    }

    pub(super) fn rust_target(self) -> &'static str {
        match self {
            Self::Arm64V8a => "aarch64-linux-android",
            Self::ArmeabiV7a => "armv7-linux-androideabi",
            Self::X86_64 => "x86_64-linux-android",
        }
    }

    pub(super) fn clang_target(self) -> String {
        format!("{}{MIN_SDK}", self.rust_target().replace("armv7", "armv7a"))
    }
}

/// It keeps the APK within its limit, and costs the engine nothing that its benchmark shows.
const LESS_INLINING: &str = "-Cllvm-args=-inline-threshold=25";

/// Builds the core for each of the `abis`, as `out/ABI/libcoganh_core.so`.
pub(super) fn build(sh: &Shell, abis: &[Abi], out: &Path) -> Result<()> {
    sh.remove_path(out)?;
    for &abi in abis {
        println!("Building the core for {}", abi.name());
        let (target, (linker, flags)) = (abi.rust_target(), linker(sh, abi)?);
        cross::cargo(sh, target)?
            .args(["rustc", "--locked", "--package", "coganh-core", "--crate-type", "cdylib"])
            .args(["--profile", "phone", "--target-dir"])
            .arg(cross::dir())
            .arg("--")
            .args(flags)
            .arg(LESS_INLINING)
            .env(cross::setting(target, "LINKER"), linker)
            .quiet()
            .run()?;
        let library = cross::dir().join(target).join("phone").join(LIBRARY);
        sh.copy_file(library, sh.create_dir(out.join(abi.name()))?)?;
    }
    Ok(())
}

/// The linker for `abi`, and rustc's flags for it.
fn linker(sh: &Shell, abi: Abi) -> Result<(PathBuf, Vec<String>)> {
    let options =
        [format!("-zmax-page-size={PAGE_SIZE}"), "--no-undefined".into(), "--icf=all".into()];
    if let Some(programs) = sdk::ndk_programs(sh) {
        let flags = options.map(|option| format!("-Clink-arg=-Wl,{option}"));
        return Ok((programs.join(format!("{}-clang", abi.clang_target())), flags.into()));
    }
    let mut flags = Vec::from(options.map(|option| format!("-Clink-arg={option}")));
    flags.push("-Clinker-flavor=ld.lld".into());
    flags.push(format!("-Clink-arg=-L{}", sysroot::libraries(sh, abi)?.display()));
    Ok((cross::lld(sh)?, flags))
}
