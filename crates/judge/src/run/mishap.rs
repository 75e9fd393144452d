//! Two things that an exit status does not tell. A driver reports them. A whole program has only
//! its runtime's own lines to show for them.
//!
//! A runtime starts its line wherever the solution's last one ended. So a line is known by what
//! follows the runtime's first words, and anything may stand before them.

pub struct Mishaps {
    /// Java, Python and Rust go on after an uncaught exception in a thread.
    pub lost_a_thread: bool,
    /// A single allocation that is refused never shows as resident memory.
    pub was_refused_memory: bool,
}

/// libstdc++'s, and libc++'s old and new.
const BAD_ALLOC: [&str; 3] = [
    "terminate called after throwing an instance of 'std::bad_alloc'",
    "libc++abi: terminating with uncaught exception of type std::bad_alloc: std::bad_alloc",
    "libc++abi: terminating due to uncaught exception of type std::bad_alloc: std::bad_alloc",
];

impl Mishaps {
    pub fn in_replies(replies: &[u8]) -> Self {
        let has = |fact: &[u8]| replies.split(|&byte| byte == b'\n').any(|line| line == fact);
        Self { lost_a_thread: has(b"lost-thread"), was_refused_memory: has(b"out-of-memory") }
    }

    pub fn in_stderr(stderr: &str) -> Self {
        let in_python_thread = uncaught_in_python_thread(stderr);
        let lost_a_thread = in_python_thread.is_some()
            || stderr
                .lines()
                .any(|line| uncaught_in_java(line).is_some() || is_rust_thread_panic(line));
        // Python's last line names the exception that ended it.
        let in_python = stderr.lines().last().into_iter().chain(in_python_thread);
        let was_refused_memory = stderr.lines().any(is_refusal)
            || in_python.filter_map(exception).any(|name| name.ends_with("MemoryError"));
        Self { lost_a_thread, was_refused_memory }
    }
}

/// What follows these words, for each time that the line has them.
fn after<'a>(line: &'a str, first_words: &'a str) -> impl Iterator<Item = &'a str> {
    line.split(first_words).skip(1)
}

/// The class in `Class` or `Class: message`.
fn exception(text: &str) -> Option<&str> {
    text.split(':').next().filter(|name| !name.is_empty() && !name.contains(' '))
}

/// The class of the exception.
fn uncaught_in_java(line: &str) -> Option<&str> {
    let in_thread =
        after(line, "Exception in thread \"").find_map(|rest| exception(rest.split_once("\" ")?.1));
    let in_handler = || line.strip_prefix("Exception: ")?.split_once(" thrown from the Uncaught");
    in_thread.or_else(|| Some(in_handler()?.0))
}

/// The line that ends the first thread's traceback.
fn uncaught_in_python_thread(stderr: &str) -> Option<&str> {
    let mut lines = stderr.lines();
    lines.find(|line| {
        after(line, "Exception in thread ").any(|name| name.ends_with(':'))
            || line.contains("Exception ignored in thread started by")
    })?;
    lines.find(|line| line.ends_with("Traceback (most recent call last):"))?;
    Some(lines.find(|line| !line.starts_with(' ')).unwrap_or_default())
}

/// A panic in `main` shows in the exit code, unless it was caught.
fn is_rust_thread_panic(line: &str) -> bool {
    // Newer versions put the thread's id after its name.
    let is_id = |id: &str| id.is_empty() || (id.starts_with(" (") && id.ends_with(')'));
    after(line, "thread '")
        .filter_map(|rest| rest.split_once(" panicked at ")?.0.rsplit_once('\''))
        .any(|(name, id)| name != "main" && is_id(id))
}

fn is_refusal(line: &str) -> bool {
    let in_java = uncaught_in_java(line).or_else(|| exception(line.strip_prefix("Caused by: ")?));
    BAD_ALLOC.iter().any(|whole| line.ends_with(whole))
        || in_java == Some("java.lang.OutOfMemoryError")
        || after(line, "memory allocation of ").any(|rest| rest.ends_with(" bytes failed"))
}
