//! Two things that an exit status does not tell. A driver reports them. A whole program has only
//! its runtime's own lines to show for them.

pub struct Mishaps {
    /// Java and Python go on after an uncaught exception in a thread.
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
        let is_python_thread =
            |line: &str| line.starts_with("Exception in thread ") && line.ends_with(':');
        let from_thread = stderr.lines().skip_while(|line| !is_python_thread(line));
        let lost_a_thread = stderr.lines().any(|line| uncaught_in_java(line).is_some())
            || from_thread.skip(1).any(|line| line == "Traceback (most recent call last):");
        // Python's last line names the exception that ended it.
        let last_exception = stderr.lines().last().and_then(exception);
        let was_refused_memory = stderr.lines().any(is_refusal)
            || last_exception.is_some_and(|name| name.ends_with("MemoryError"));
        Self { lost_a_thread, was_refused_memory }
    }
}

/// The class in `Class` or `Class: message`.
fn exception(text: &str) -> Option<&str> {
    text.split(':').next().filter(|name| !name.is_empty() && !name.contains(' '))
}

fn uncaught_in_java(line: &str) -> Option<&str> {
    let in_handler = || line.strip_prefix("Exception: ")?.split_once(" thrown from the Uncaught");
    let in_thread =
        line.strip_prefix("Exception in thread \"").and_then(|rest| rest.split_once("\" "));
    in_thread.and_then(|(_, rest)| exception(rest)).or_else(|| Some(in_handler()?.0))
}

fn is_refusal(line: &str) -> bool {
    let in_java = uncaught_in_java(line).or_else(|| exception(line.strip_prefix("Caused by: ")?));
    let in_rust = line
        .strip_prefix("memory allocation of ")
        .and_then(|rest| rest.strip_suffix(" bytes failed"));
    // The solution may have left its own last line unfinished.
    BAD_ALLOC.iter().any(|whole| line.ends_with(whole))
        || in_java == Some("java.lang.OutOfMemoryError")
        || in_rust.is_some()
}
