//! A new file that takes an old one's name only once it is whole, and otherwise leaves no trace.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

pub struct Replacement {
    path: PathBuf,
    new: AtomicWriteFile,
}

impl Replacement {
    pub fn open(path: PathBuf) -> io::Result<Self> {
        let is_there = path.exists();
        if is_there {
            // Renaming would replace even a file that its owner has made read-only.
            File::options().write(true).open(&path)?;
        }
        match AtomicWriteFile::open(&path) {
            Ok(new) => Ok(Self { path, new }),
            Err(error) if is_there => Err(not_replaceable("its folder takes no new file", &error)),
            Err(error) => Err(error),
        }
    }

    pub fn file(&self) -> &File {
        self.new.as_file()
    }

    pub fn commit(self) -> io::Result<()> {
        let new = Handle::from_file(self.file().try_clone()?)?;
        self.new.commit().map_err(|error| {
            // The new file gets a hidden name first, and keeps it if the last step fails.
            let _ = remove_other_names(&new, &self.path);
            match error.kind() {
                io::ErrorKind::ResourceBusy => not_replaceable("it is a mount point", &error),
                io::ErrorKind::PermissionDenied => {
                    not_replaceable("its folder does not let us rename over it", &error)
                }
                _ => error,
            }
        })
    }
}

fn not_replaceable(cause: &str, error: &io::Error) -> io::Error {
    io::Error::other(format!(
        "it cannot be replaced whole, since {cause}: {error}; to overwrite it in place, write to - \
         and redirect that"
    ))
}

fn remove_other_names(file: &Handle, path: &Path) -> io::Result<()> {
    for entry in fs::read_dir(path.with_file_name("."))? {
        let entry = entry?;
        let is_other_file =
            entry.file_type()?.is_file() && Some(&*entry.file_name()) != path.file_name();
        if is_other_file && Handle::from_path(entry.path()).is_ok_and(|other| other == *file) {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}
