//! A solution's source, as bytes: its language, and the text that the contest would compile.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::error::Error;

const MAX_SOURCE_BYTES: u64 = 16 << 20;

/// The extensions of languages that the judge does not compile. Their text is not guessed at.
const OTHER_LANGUAGES: &str = "adb asm bas clj cob cr cs d dart erl ex exs f f90 fs go groovy hs jl js kt kts \
    lisp lua m mjs ml nim pas php pl pp ps1 r rb rkt rs scala scm sh swift tcl ts v vb zig";
/// Those of files that may quote code, but are none.
const DOCUMENTS: &str =
    "ans bak csv htm html in ipynb json log md orig out pdf rst rtf tex xml yaml yml";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
}

pub struct Source {
    pub language: Language,
    pub bytes: Vec<u8>,
}

impl Source {
    /// `is_class` removes the blocks that TopCoder's editors cut before they submit.
    pub fn read(path: &Path, is_class: bool) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        let read = File::open(path)
            .and_then(|file| file.take(MAX_SOURCE_BYTES + 1).read_to_end(&mut bytes));
        if read.map_err(|error| Error::Other(error.to_string()))? as u64 > MAX_SOURCE_BYTES {
            return Err(Error::Other("the limit for a source file is 16 MiB".into()));
        }
        // Only a byte-order mark says what the encoding is. Without one the bytes stay as they are.
        if encoding_rs::Encoding::for_bom(&bytes).is_some() {
            bytes = encoding_rs::UTF_8.decode(&bytes).0.into_owned().into_bytes();
        }
        if is_among(path, OTHER_LANGUAGES) {
            return Err(Error::Other(
                "the judge compiles only C, C++, Java and Python; build this yourself, and run it with -- COMMAND".into(),
            ));
        }
        let Some(language) = language(path, &bytes) else {
            return Err(Error::NoSolution("cannot tell the language; name the file .c, .cpp, .java or .py, or run it with -- COMMAND".into()));
        };
        if !bytes.contains(&b'\n') {
            bytes.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
        }
        if std::str::from_utf8(&bytes).is_err() {
            defuse_trail_bytes(&mut bytes);
        }
        Ok(Self { language, bytes: if is_class { without_cut_blocks(&bytes) } else { bytes } })
    }
}

/// Whether a file among a class's solutions is plainly something else.
pub fn is_document(path: &Path) -> bool {
    let is_named =
        |name: &str| path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(name));
    is_among(path, DOCUMENTS) || ["readme", "makefile", "license"].into_iter().any(is_named)
}

fn is_among(path: &Path, extensions: &str) -> bool {
    path.extension()
        .is_some_and(|found| extensions.split(' ').any(|listed| found.eq_ignore_ascii_case(listed)))
}

pub fn contains(bytes: &[u8], text: &str) -> bool {
    bytes.windows(text.len()).any(|window| window == text.as_bytes())
}

/// By the extension, or else by what only one of the languages has.
fn language(path: &Path, bytes: &[u8]) -> Option<Language> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let has = |signs: &[&str]| signs.iter().any(|sign| contains(bytes, sign));
    match extension.to_str() {
        Some("c") => Some(Language::C),
        Some("cpp" | "cc" | "cxx" | "c++" | "h" | "hpp") => Some(Language::Cpp),
        Some("java") => Some(Language::Java),
        Some("py" | "py3") => Some(Language::Python),
        _ if bytes.contains(&0) => None,
        _ if has(&["#include"]) => Some(Language::Cpp),
        _ if has(&["import java.", "public class ", "public String", "static void main"]) => {
            Some(Language::Java)
        }
        _ if has(&["def ", "input()", "sys.stdin"]) => Some(Language::Python),
        _ => None,
    }
}

/// The second byte of a Shift-JIS character can be a backslash. At the end of a comment C++ would
/// swallow the next line for it, and before a `u` Java would take it for an escape.
fn defuse_trail_bytes(bytes: &mut [u8]) {
    for at in 1..bytes.len() {
        let rest = &bytes[at + 1..];
        let is_harmful = || {
            rest.starts_with(b"u")
                || rest.iter().take_while(|&&byte| byte != b'\n').all(u8::is_ascii_whitespace)
        };
        if bytes[at] == b'\\' && !bytes[at - 1].is_ascii() && is_harmful() {
            bytes[at] = b']';
        }
    }
}

/// Empties those lines, so that the compiler's line numbers stay true.
fn without_cut_blocks(bytes: &[u8]) -> Vec<u8> {
    let is_marker = |line: &[u8], marker: &str| {
        let line = line.trim_ascii_start();
        let comment = line.strip_prefix(b"//").or(line.strip_prefix(b"#"));
        comment.is_some_and(|comment| comment.trim_ascii_start().starts_with(marker.as_bytes()))
    };
    let (mut kept, mut is_cut) = (Vec::new(), false);
    for line in bytes.split(|&byte| byte == b'\n') {
        is_cut |= is_marker(line, "BEGIN CUT HERE") || is_marker(line, "CUT begin");
        kept.extend(if is_cut { &[][..] } else { line });
        kept.push(b'\n');
        is_cut &= !is_marker(line, "END CUT HERE") && !is_marker(line, "CUT end");
    }
    kept
}
