//! Runs the command in a folder of its own.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const GRIDBAKE: &str = env!("CARGO_BIN_EXE_gridbake");

#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub struct Folder(TempDir);

/// `line` is split as a shell would split it.
pub fn run(line: &str, stdin: impl AsRef<[u8]>) -> Run {
    Folder::new().run(line, stdin)
}

pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

impl Folder {
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::create_dir(folder.path("tmp")).unwrap();
        folder
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// With `gridbake` on its PATH.
    pub fn command(&self, program: &str) -> Command {
        let inherited = std::env::var_os("PATH").unwrap_or_default();
        let paths = Path::new(GRIDBAKE)
            .parent()
            .map(Path::to_path_buf)
            .into_iter()
            .chain(std::env::split_paths(&inherited));
        let mut command = Command::new(program);
        command
            .current_dir(&self.0)
            .env("PATH", std::env::join_paths(paths).unwrap())
            .env("TMPDIR", self.path("tmp"));
        command
            .env_remove("COLUMNS")
            .env_remove("CLICOLOR_FORCE")
            .env_remove("NO_COLOR")
            .env_remove("CXX")
            .env_remove("CC")
            .env_remove("CXXFLAGS")
            .env_remove("CFLAGS");
        command
    }

    pub fn run(&self, line: &str, stdin: impl AsRef<[u8]>) -> Run {
        self.finish(self.command(GRIDBAKE).args(shlex::split(line).unwrap()), stdin)
    }

    /// With two seconds for each of the judge's budgets, which a slow solution would use up.
    #[cfg(unix)]
    pub fn run_hurried(&self, line: &str) -> Run {
        self.shell(&format!("GRIDBAKE_TEST_BUDGET_MS=2000 gridbake {line}"))
    }

    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Run {
        self.finish(self.command("sh").args(["-c", script]), "")
    }

    pub fn finish(&self, command: &mut Command, stdin: impl AsRef<[u8]>) -> Run {
        fs::write(self.path("stdin"), stdin).unwrap();
        let output = command.stdin(File::open(self.path("stdin")).unwrap()).output().unwrap();
        let (stdout, stderr) =
            (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
        Run { code: output.status.code(), stdout, stderr }
    }

    /// No temporary file is left, and no process that was started with this folder's `TMPDIR`.
    #[cfg(unix)]
    #[track_caller]
    pub fn assert_nothing_is_left(&self) {
        assert_eq!(fs::read_dir(self.path("tmp")).unwrap().count(), 0);
        let mark = format!("TMPDIR={}", self.path("tmp").display());
        for process in fs::read_dir("/proc").into_iter().flatten().flatten() {
            let environment = fs::read(process.path().join("environ")).unwrap_or_default();
            assert!(
                !String::from_utf8_lossy(&environment).contains(&mark),
                "{:?}",
                fs::read_to_string(process.path().join("cmdline"))
            );
        }
    }
}

impl Run {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        self.stdout
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.stdout.lines().count(), 1, "{self:?}");
        serde_json::from_str(&self.stdout).unwrap()
    }

    #[track_caller]
    pub fn rejects(self, reason: &str) -> String {
        assert!(self.code == Some(1) && self.stdout.contains(reason), "{self:?}");
        self.stdout
    }

    /// Exit 2 and a short message. Returns what had been answered by then.
    #[track_caller]
    pub fn refuses(self, cause: &str) -> String {
        assert!(
            self.code == Some(2) && self.stderr.contains(cause) && self.stderr.len() < 900,
            "{self:?}"
        );
        assert!(!self.stderr.contains(|mark: char| mark.is_control() && mark != '\n'), "{self:?}");
        self.stdout
    }
}
