//! Compiles C and C++. Whatever is in doubt is put to the compiler.

use std::ffi::OsString;
use std::path::Path;
use std::{env, fs};

use super::error::{Error, Stop};
use super::process::Launch;
use super::source::{Language, Source, contains};
use super::workshop::{Entry, NO_OVERHEAD, Workshop, words};

const OPTIONS: [&str; 2] = ["-O2", "-w"];
/// What `<bits/stdc++.h>` stands for where the compiler has none, as with libc++.
const STANDARD_HEADERS: &str = "algorithm any array atomic bit bitset cassert cctype cerrno cfenv \
    cfloat charconv chrono cinttypes climits cmath complex concepts condition_variable csetjmp \
    csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime cwchar cwctype deque exception \
    forward_list fstream functional future iomanip iostream iterator limits list map memory mutex \
    numbers numeric optional queue random ranges regex set span sstream stack stdexcept string \
    string_view thread tuple type_traits unordered_map unordered_set utility valarray variant vector";

/// Whether a `.c` file is C++: C rejects it, and either lacks its headers or C++ accepts it.
pub fn is_cpp(workshop: &Workshop<'_>, source: &Source) -> Result<bool, Error> {
    let as_cpp = Source { language: Language::Cpp, bytes: source.bytes.clone() };
    Ok(!accepts(workshop, source, "-fsyntax-only")?
        && (!accepts(workshop, source, "-E")? || accepts(workshop, &as_cpp, "-fsyntax-only")?))
}

pub fn compile(workshop: &Workshop<'_>, source: &Source) -> Result<Launch, Stop> {
    let launch = |entry| {
        build(workshop, source, entry, &OPTIONS)?;
        Ok(workshop.launch(vec![workshop.folder.join("solution").into()], entry, NO_OVERHEAD))
    };
    let could_have =
        |entry: &Entry| source.language == Language::Cpp && contains(&source.bytes, entry.class);
    let failure = match launch(workshop.entry.filter(could_have)) {
        Err(Stop::Failed(failure)) => failure,
        launched => return launched,
    };
    let empty =
        Source { language: source.language, bytes: b"int main(void) { return 0; }\n".into() };
    if let Err(stop) = build(workshop, &empty, None, &OPTIONS) {
        let messages = stop.failure()?.stderr;
        let first = messages.lines().next().unwrap_or_default();
        return Err(
            Error::Other(format!("the compiler cannot build an empty program: {first}")).into()
        );
    }
    let Some(Entry { class, .. }) = workshop.entry else { return Err(Stop::Failed(failure)) };
    // This declaration clashes with a class of that name, and with nothing else.
    let clash = format!("\n\nenum {class} {{ gridbake_value }};\n");
    let probe =
        Source { language: source.language, bytes: [&source.bytes, clash.as_bytes()].concat() };
    if !accepts(workshop, &probe, "-fsyntax-only")? {
        return Err(Stop::Failed(failure));
    }
    launch(None).or_else(|stop| Err(Stop::Failed(workshop.as_program(stop.failure()?))))
}

fn accepts(workshop: &Workshop<'_>, source: &Source, stage: &str) -> Result<bool, Error> {
    let failure = build(workshop, source, None, &[stage, "-w"]).err().map(Stop::failure);
    Ok(failure.transpose()?.is_none())
}

/// Compiles into `solution`, and returns the compiler's messages.
pub fn build(
    workshop: &Workshop<'_>,
    source: &Source,
    entry: Option<Entry>,
    options: &[&str],
) -> Result<String, Stop> {
    let is_c = source.language == Language::C;
    let file = if is_c { "solution.c" } else { "solution.cpp" };
    let dialect = if is_c { "-std=gnu17" } else { "-std=gnu++17" };
    let mut compiler =
        if is_c { from_variable("CC", "gcc")? } else { from_variable("CXX", "g++")? };
    // Ours come first, so that any option of the user's wins.
    let ours = words(&[&[dialect, "-Ulinux", "-Uunix", "-DONLINE_JUDGE"], options].concat());
    let first_option = compiler.iter().position(|word| word.as_encoded_bytes().starts_with(b"-"));
    let at = first_option.unwrap_or(compiler.len());
    compiler.splice(at..at, ours);
    compiler.extend(words(&["-idirafter", "include", "-o", "solution", file]));

    let mut text = source.bytes.clone();
    if let Some(Entry { class, .. }) = entry {
        text.extend(format!("\n\n#define GRIDBAKE_{}\n", class.to_uppercase()).bytes());
        text.extend(include_bytes!("drivers/adapter.cpp"));
        workshop.write("driver.cpp", include_bytes!("drivers/driver.cpp"))?;
        compiler.push("driver.cpp".into());
    }
    compiler.extend(from_variable(if is_c { "CFLAGS" } else { "CXXFLAGS" }, "")?);
    // The driver must be initialised last, and link-time optimisation would change that order.
    compiler.extend(words(&["-fno-lto", "-lm"]));
    workshop.write(file, &text)?;
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    let every_header: String = STANDARD_HEADERS.split(' ').map(include).collect();
    fs::create_dir_all(workshop.folder.join("include/bits"))?;
    workshop.write("include/bits/stdc++.h", every_header.as_bytes())?;
    match workshop.compile(compiler.clone()) {
        Err(Stop::Failed(_)) if contains(&text, "y0") || contains(&text, "y1") => {
            workshop.write("bessel.h", include_bytes!("drivers/bessel.h"))?;
            compiler.extend(words(&["-include", "bessel.h"]));
            Ok(workshop.compile(compiler)?.messages)
        }
        compiled => Ok(compiled?.messages),
    }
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
