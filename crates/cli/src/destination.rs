//! Where `--output` and `--svg` write. A file replaces the old one only once it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use same_file::Handle;

use crate::input::stream::is_standard_stream;
use crate::output;
use crate::replacement::Replacement;

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

pub enum Destination<'a> {
    Stdout,
    /// A device or a pipe.
    Stream(&'a Path, File),
    File(&'a Path, Replacement),
}

impl<'a> Destination<'a> {
    /// Call this before long work, so that a bad path is refused at once.
    pub fn open(path: &'a Path, maps: &[PathBuf]) -> Result<Self> {
        if is_standard_stream(path) {
            return Ok(Self::Stdout);
        } else if maps.iter().any(|map| is_same_file(path, map)) {
            bail!("{path:?} is the map that is being read; write to another file");
        }
        let opened = match regular_file_behind(path) {
            None => File::options().append(true).open(path).map(|file| Self::Stream(path, file)),
            Some(file) if names_a_folder(&file) => Err(io::ErrorKind::IsADirectory.into()),
            Some(file) => Replacement::open(file).map(|file| Self::File(path, file)),
        };
        opened.map_err(|error| match error.kind() {
            io::ErrorKind::IsADirectory => anyhow!("{path:?} names a folder; give a file's name"),
            _ => anyhow!(error).context(format!("cannot write {path:?}")),
        })
    }

    pub fn write(self, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let (path, written) = match self {
            Self::Stdout => return output::with_stdout(|out| Ok(contents(out)?)),
            Self::Stream(path, stream) => (path, buffered(stream, contents)),
            Self::File(path, new) => {
                (path, buffered(new.file(), contents).and_then(|()| new.commit()))
            }
        };
        written.with_context(|| format!("cannot write {path:?}"))
    }
}

/// `Path` passes over a last `/` or `/.`, which the system does not.
fn names_a_folder(path: &Path) -> bool {
    let text = path.as_os_str().as_encoded_bytes();
    path.file_name().is_none_or(|name| !text.ends_with(name.as_encoded_bytes()))
}

fn buffered(
    file: impl Write,
    contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut file = BufWriter::with_capacity(1 << 16, file);
    contents(&mut file)?;
    file.flush()
}

/// Only regular files are compared, since opening a pipe would wait for its other end.
fn is_same_file(path: &Path, map: &Path) -> bool {
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let map = if is_standard_stream(map) { Handle::stdin().ok() } else { handle(map) };
    map.is_some() && map == handle(path)
}

/// The name to replace or create, past any symbolic links. `None` for what is written through.
fn regular_file_behind(path: &Path) -> Option<PathBuf> {
    // Unlike `path::absolute`, this keeps a last `/.`.
    let mut path = Path::new(".").join(path);
    for _ in 0..MAX_LINKS {
        let folder = path.parent()?.canonicalize().ok()?;
        // These name a file that another program holds open, as /dev/stdout does.
        if folder.starts_with("/proc") || folder.starts_with("/dev/fd") {
            return None;
        }
        match fs::read_link(&path) {
            Ok(target) => path = folder.join(target),
            Err(_) => return (path.is_file() || !path.exists()).then_some(path),
        }
    }
    None
}
