//! Compiles C and C++. Whatever is in doubt is put to the compiler.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::error::{Error, Stop};
use super::process::Launch;
use super::source::{Language, Source, contains};
use super::workshop::{Entry, NO_OVERHEAD, Workshop, words};

const OPTIONS: [&str; 2] = ["-O2", "-w"];
const SYNTAX_ONLY: [&str; 2] = ["-fsyntax-only", "-w"];
const PREPROCESS_ONLY: [&str; 4] = ["-E", "-w", "-o", "solution.i"];
/// What `<bits/stdc++.h>` stands for where the compiler has none, as with libc++.
const STANDARD_HEADERS: &str = "algorithm any array atomic bit bitset cassert cctype cerrno cfenv \
    cfloat charconv chrono cinttypes climits cmath complex concepts condition_variable csetjmp \
    csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime cwchar cwctype deque exception \
    forward_list fstream functional future iomanip iostream iterator limits list map memory mutex \
    numbers numeric optional queue random ranges regex set span sstream stack stdexcept string \
    string_view thread tuple type_traits unordered_map unordered_set utility valarray variant vector";

/// Writes the files that the commands here may name. Call it once, before the rest.
pub fn supply_files(workshop: &Workshop<'_>) -> Result<(), Error> {
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    let every_header: String = STANDARD_HEADERS.split(' ').map(include).collect();
    fs::create_dir_all(workshop.folder.join("include/bits"))?;
    workshop.write("include/bits/stdc++.h", every_header.as_bytes())?;
    workshop.write("bessel.h", include_bytes!("drivers/bessel.h"))?;
    workshop.write("prelude.cpp", include_bytes!("drivers/prelude.cpp"))?;
    workshop.write("driver.cpp", include_bytes!("drivers/driver.cpp"))
}

/// Whether a `.c` file is C++: C rejects it, and either lacks its headers or C++ accepts it.
pub fn is_cpp(workshop: &Workshop<'_>, source: &Source) -> Result<bool, Error> {
    let as_cpp = Source { language: Language::Cpp, bytes: source.bytes.clone() };
    Ok(!accepts(workshop, source, &SYNTAX_ONLY)?
        && (!accepts(workshop, source, &PREPROCESS_ONLY)?
            || accepts(workshop, &as_cpp, &SYNTAX_ONLY)?))
}

/// Builds the file's class with the driver, or else the file as a program.
pub fn build(workshop: &Workshop<'_>, source: &Source) -> Result<Launch, Stop> {
    let could_have =
        |entry: &Entry| source.language == Language::Cpp && contains(&source.bytes, entry.class);
    let mut entry = workshop.entry.filter(could_have);
    let mut compiled = compile(workshop, source, entry, &OPTIONS);
    if let (Err(Stop::Failed(_)), Some(Entry { class, .. })) = (&compiled, entry)
        && compiles_without_class(workshop, source, class)?
    {
        entry = None;
        compiled = compile(workshop, source, entry, &OPTIONS);
    }
    let failure = match compiled.map(|_| link(workshop, source.language, entry, &OPTIONS)) {
        Ok(Ok(program)) => return Ok(workshop.launch(vec![program.into()], entry, NO_OVERHEAD)),
        Ok(Err(unlinked)) if entry.is_none() => workshop.as_program(unlinked.failure()?),
        Ok(Err(stop)) | Err(stop) => stop.failure()?,
    };
    check_compiler(workshop, source.language, entry)?;
    Err(Stop::Failed(failure))
}

fn compiles_without_class(
    workshop: &Workshop<'_>,
    source: &Source,
    class: &str,
) -> Result<bool, Error> {
    // This declaration clashes with a class of that name, and with nothing else.
    let clash = format!("\n\nenum {class} {{ gridbake_value }};\n");
    let bytes = [&source.bytes, clash.as_bytes()].concat();
    accepts(workshop, &Source { language: source.language, bytes }, &SYNTAX_ONLY)
}

/// A solution is to blame only if one that is known to be sound builds in the same way.
fn check_compiler(
    workshop: &Workshop<'_>,
    language: Language,
    entry: Option<Entry>,
) -> Result<(), Error> {
    let (what, text) = match entry {
        Some(_) => ("the judge's driver", include_str!("drivers/empty_classes.cpp")),
        None => ("an empty program", "int main(void) { return 0; }\n"),
    };
    let sound = Source { language, bytes: text.into() };
    let compiled = compile(workshop, &sound, entry, &OPTIONS);
    match compiled.and_then(|_| link(workshop, language, entry, &OPTIONS)) {
        Ok(_) => Ok(()),
        Err(stop) => Err(Error::of_tool(
            &format!("the compiler cannot build {what}"),
            &stop.failure()?.stderr,
        )),
    }
}

fn accepts(workshop: &Workshop<'_>, source: &Source, options: &[&str]) -> Result<bool, Error> {
    let failure = translate(workshop, source, options).err().map(Stop::failure);
    Ok(failure.transpose()?.is_none())
}

/// Makes `solution.o`, with a call of the entry in it, and returns the compiler's messages.
pub fn compile(
    workshop: &Workshop<'_>,
    source: &Source,
    entry: Option<Entry>,
    options: &[&str],
) -> Result<String, Stop> {
    let mut bytes = source.bytes.clone();
    if let Some(Entry { class, .. }) = entry {
        bytes.extend(format!("\n\n#define GRIDBAKE_{}\n", class.to_uppercase()).bytes());
        bytes.extend(include_bytes!("drivers/adapter.cpp"));
    }
    translate(workshop, &Source { language: source.language, bytes }, &[options, &["-c"]].concat())
}

/// Takes the source as far as `options` say, and returns the compiler's messages.
fn translate(workshop: &Workshop<'_>, source: &Source, options: &[&str]) -> Result<String, Stop> {
    let file = if source.language == Language::C { "solution.c" } else { "solution.cpp" };
    workshop.write(file, &source.bytes)?;
    let mut command = command(source.language, options, &["-idirafter", "include", file])?;
    let may_clash = contains(&source.bytes, "y0") || contains(&source.bytes, "y1");
    match workshop.compile(command.clone()) {
        Err(Stop::Failed(_)) if may_clash => {
            command.extend(words(&["-include", "bessel.h"]));
            Ok(workshop.compile(command)?.messages)
        }
        compiled => Ok(compiled?.messages),
    }
}

/// Makes a program of `solution.o`, and returns its path.
pub fn link(
    workshop: &Workshop<'_>,
    language: Language,
    entry: Option<Entry>,
    options: &[&str],
) -> Result<PathBuf, Stop> {
    // Files are initialised in the order in which they are linked.
    let files: &[&str] = match entry {
        Some(_) => &["prelude.cpp", "solution.o", "driver.cpp"],
        None => &["solution.o"],
    };
    let arguments = [&["-o", "solution"], files].concat();
    let mut command = command(language, options, &arguments)?;
    command.push("-lm".into());
    workshop.compile(command)?;
    Ok(workshop.folder.join("solution"))
}

/// The user's compiler and flags. `options` come before any of theirs, so that theirs win.
fn command(
    language: Language,
    options: &[&str],
    arguments: &[&str],
) -> Result<Vec<OsString>, Error> {
    let (mut command, flags, dialect) = match language {
        Language::C => (from_variable("CC", "gcc")?, "CFLAGS", "-std=gnu17"),
        _ => (from_variable("CXX", "g++")?, "CXXFLAGS", "-std=gnu++17"),
    };
    let ours = words(&[&[dialect, "-Ulinux", "-Uunix", "-DONLINE_JUDGE"], options].concat());
    let first_option = command.iter().position(|word| word.as_encoded_bytes().starts_with(b"-"));
    let at = first_option.unwrap_or(command.len());
    command.splice(at..at, ours);
    if command.iter().any(|word| word.as_encoded_bytes().starts_with(b"-x")) {
        // Under `-x c++` the object file would be read as source.
        command.extend(words(&["-x", "none"]));
    }
    command.extend(words(arguments));
    command.extend(from_variable(flags, "")?);
    // Link-time optimisation would change the order of initialisation.
    command.push("-fno-lto".into());
    Ok(command)
}

/// The words of a variable as a shell would split them, unless it is one path with spaces in it.
fn from_variable(name: &str, otherwise: &str) -> Result<Vec<OsString>, Error> {
    let value = env::var_os(name).filter(|value| !value.to_string_lossy().trim().is_empty());
    let value = value.unwrap_or_else(|| otherwise.into());
    if Path::new(&value).is_file() && Path::new(&value).is_absolute() {
        return Ok(vec![value]);
    }
    let words = shlex::split(&value.to_string_lossy());
    let words =
        words.ok_or_else(|| Error::Other(format!("${name} has a quote that is not closed")))?;
    Ok(words.into_iter().map(OsString::from).collect())
}
