//! The commands, run as a person or a script runs them.

mod docs;
mod explore;
mod link;
mod perft;
mod picture;
mod play;
mod puzzle;
mod replay;
mod review;
mod usage;

use std::io;
use std::process::{Command, Output, Stdio};
use std::thread;

const PROGRAM: &str = env!("CARGO_BIN_EXE_coganh");

fn coganh(arguments: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs `command` while `input` is fed to it. It need not read all of that.
fn fed(command: &mut Command, mut input: impl io::Read + Send) -> Output {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        scope.spawn(move || io::copy(&mut input, &mut stdin));
        child.wait_with_output().unwrap()
    })
}

fn run(arguments: &[&str], input: &str) -> Output {
    fed(&mut coganh(arguments), input.as_bytes())
}

/// What a run printed, which must have gone well.
#[track_caller]
fn printed(output: Output) -> String {
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The one line that a failed run gave as its cause.
#[track_caller]
fn refusal(output: Output) -> String {
    assert!(matches!(output.status.code(), Some(1 | 2)), "{output:?}");
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!(error.lines().count(), 1, "{error}");
    error.trim_end().to_owned()
}
