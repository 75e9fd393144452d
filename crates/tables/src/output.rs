//! Where a build script's files go, and what it tells cargo.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, fmt};

use crate::error::Error;

/// `OUT_DIR`, and perhaps a folder in the checkout that mirrors it.
pub struct Output {
    out_dir: PathBuf,
    mirror: Option<PathBuf>,
}

impl Output {
    /// With no mirror.
    pub fn new() -> Result<Self, Error> {
        let out_dir = env::var_os("OUT_DIR")
            .ok_or_else(|| Error::new("OUT_DIR is not set: call this from a build script"))?;
        Ok(Self { out_dir: out_dir.into(), mirror: None })
    }

    /// Also mirrors into the folder that `variable` names, if that is in the package being built.
    pub fn mirrored(variable: &str) -> Result<Self, Error> {
        println!("cargo::rerun-if-env-changed={variable}");
        // `cargo package` builds a copy elsewhere, and passes the variable on to it.
        let package = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
        let mirror = env::var_os(variable).map(PathBuf::from);
        let mirror =
            mirror.filter(|folder| package.is_some() && folder.parent() == package.as_deref());
        Ok(Self { mirror, ..Self::new()? })
    }

    /// Whether a file is under `OUT_DIR`.
    pub fn contains(&self, path: &Path) -> bool {
        let real = path.canonicalize().ok().zip(self.out_dir.canonicalize().ok());
        path.starts_with(&self.out_dir)
            || real.is_some_and(|(path, folder)| path.starts_with(folder))
    }

    /// Writes one file. A mirror that fails is only a warning.
    pub fn write(&self, file_name: &str, contents: &dyn fmt::Display) -> Result<(), Error> {
        if Path::new(file_name).file_name() != Some(file_name.as_ref()) {
            return Err(Error::new(format_args!(
                "{file_name:?} is not a plain file name, such as \"level.rs\""
            )));
        }
        let path = self.out_dir.join(file_name);
        File::create(&path)
            .map(BufWriter::new)
            .and_then(|mut file| write!(file, "{contents}").and_then(|()| file.flush()))
            .map_err(|error| Error::new(format_args!("cannot write {path:?}: {error}")))?;
        if let Some(folder) = &self.mirror {
            let copy = folder.join(file_name);
            match fs::read(path).and_then(|contents| mirror(folder, &copy, &contents)) {
                Ok(()) => watch(&copy)?,
                Err(error) => warn(format_args!("cannot update {copy:?}: {error}")),
            }
        }
        Ok(())
    }
}

fn mirror(folder: &Path, path: &Path, contents: &[u8]) -> io::Result<()> {
    if fs::read(path).is_ok_and(|old| old == contents) {
        return Ok(());
    }
    fs::create_dir_all(folder)?;
    fs::write(path, contents)?;
    // Cargo would take a watched file that is newer than this run for an edit, and build again.
    File::options()
        .write(true)
        .open(path)?
        .set_modified(SystemTime::now() - Duration::from_secs(3600))
}

/// Has cargo run the script again when this file changes.
pub fn watch(path: &Path) -> Result<(), Error> {
    // A line break would start an instruction of its own.
    let text = path.to_str().filter(|text| !text.contains(['\n', '\r']));
    let text =
        text.ok_or_else(|| Error::new(format_args!("cargo cannot watch {path:?}; rename it")))?;
    println!("cargo::rerun-if-changed={text}");
    Ok(())
}

/// Shows a warning. Any user's text in it must be escaped.
pub fn warn(message: impl fmt::Display) {
    println!("cargo::warning={message}");
}
