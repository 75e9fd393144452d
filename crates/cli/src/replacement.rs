//! What `AtomicWriteFile` lacks: the cause when it cannot replace a file, and leaving no trace then.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

pub fn open(path: &Path) -> io::Result<AtomicWriteFile> {
    if !path.try_exists()? {
        return AtomicWriteFile::open(path);
    }
    // Renaming would replace even a file that its owner has made read-only.
    File::options().write(true).open(path)?;
    AtomicWriteFile::open(path).map_err(|error| refusal("its folder takes no new file", &error))
}

pub fn commit(new: AtomicWriteFile, path: &Path) -> io::Result<()> {
    let handle = Handle::from_file(new.try_clone()?)?;
    let Err(error) = new.commit() else { return Ok(()) };
    // The new file gets a hidden name first, and keeps it if the last step fails.
    let _ = remove_other_names(&handle, path);
    Err(match error.kind() {
        io::ErrorKind::ResourceBusy => refusal("it is a mount point", &error),
        io::ErrorKind::PermissionDenied => refusal("its folder forbids that", &error),
        _ => error,
    })
}

fn refusal(cause: &str, error: &io::Error) -> io::Error {
    let cure = "to overwrite it in place, write to - and redirect that";
    io::Error::other(format!("it cannot be replaced whole, since {cause}: {error}; {cure}"))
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
