//! Where `--output` and `--svg` write. A file replaces the old one only once it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

use crate::input::stream::is_standard_stream;
use crate::{output, replacement};

pub enum Destination<'a> {
    Stdout,
    /// A device, a pipe, or a file that is already open.
    Stream(&'a Path, File),
    File(PathBuf, AtomicWriteFile),
}

impl<'a> Destination<'a> {
    /// Call this before long work, so that a bad path is refused at once.
    pub fn open(path: &'a Path, maps: &[PathBuf]) -> Result<Self> {
        if is_standard_stream(path) {
            return Ok(Self::Stdout);
        } else if maps.iter().any(|map| is_same_file(path, map)) {
            bail!("{path:?} is the map that is being read; write to another file");
        }
        Self::by_type(path, path.into()).with_context(|| format!("cannot write {path:?}"))
    }

    /// `name` is where the links from `path` have led so far.
    fn by_type(path: &'a Path, name: PathBuf) -> Result<Self> {
        if names_a_folder(&name) {
            bail!("it names a folder; give a file's name");
        }
        // A loop of links is an error here, so following them comes to an end.
        if name.try_exists()? && (!name.metadata()?.is_file() || is_descriptor(&name)) {
            Ok(Self::Stream(path, File::options().append(true).open(path)?))
        } else if name.is_symlink() {
            Self::by_type(path, name.with_file_name(fs::read_link(&name)?))
        } else {
            Ok(replacement::open(&name).map(|new| Self::File(name, new))?)
        }
    }

    pub fn write(self, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let fill = |file: &mut dyn Write| {
            let mut file = BufWriter::with_capacity(1 << 16, file);
            contents(&mut file).and_then(|()| file.flush())
        };
        let (written, path) = match self {
            Self::Stdout => return output::with_stdout(|out| Ok(fill(out)?)),
            Self::Stream(path, mut stream) => (fill(&mut stream), path.into()),
            Self::File(path, mut new) => {
                (fill(&mut new).and_then(|()| replacement::commit(new, &path)), path)
            }
        };
        written.with_context(|| format!("cannot write {path:?}"))
    }
}

/// `Path` passes over a last `/` or `/.`, which the system does not.
fn names_a_folder(path: &Path) -> bool {
    let text = path.as_os_str().as_encoded_bytes();
    path.is_dir() || path.file_name().is_none_or(|name| !text.ends_with(name.as_encoded_bytes()))
}

/// Such a name, like /dev/fd/1, stands for a file that some program holds open.
fn is_descriptor(path: &Path) -> bool {
    let folder = path.with_file_name(".").canonicalize();
    folder.is_ok_and(|folder| folder.starts_with("/proc") || folder.starts_with("/dev/fd"))
}

/// Only regular files are compared, since opening a pipe would wait for its other end.
fn is_same_file(path: &Path, map: &Path) -> bool {
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let map = if is_standard_stream(map) { Handle::stdin().ok() } else { handle(map) };
    map.is_some() && map == handle(path)
}
