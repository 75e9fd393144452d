//! One running process: reads what it prints, and holds it to its limits.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use super::clock::Clock;
use super::error::{Error, Stop};
use super::mishap::Mishaps;
use super::report::{Failure, Times, Verdict};
use super::settings::Limits;
use super::sys::{self, Exit, Pid};
use super::tree;

/// The most that one run may print on one stream.
const MAX_OUTPUT: usize = 16 << 20;
/// A run that has printed this much when its time is up was flooding, only slowly.
const SLOW_FLOOD: usize = 1 << 20;
/// Settings of the user's that would change how a file is compiled or run.
const UNSET_FOR_FILES: [&str; 11] = [
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "JDK_JAVAC_OPTIONS",
    "CLASSPATH",
    "PYTHONDEVMODE",
    "PYTHONINSPECT",
    "PYTHONIOENCODING",
    "PYTHONOPTIMIZE",
    "PYTHONVERBOSE",
    "PYTHONWARNINGS",
];
/// These would put escape codes into the lines by which a mishap is known, for a command too.
const UNSET_FOR_ALL: [&str; 2] = ["FORCE_COLOR", "PYTHON_COLORS"];
/// How often time, memory and signals are looked at.
const TICK: Duration = Duration::from_millis(10);

static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Makes the signals that would end the judge end its current run instead, so that it cleans up.
pub fn catch_signals() -> io::Result<()> {
    let catch = |signal| {
        signal_hook::flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize).map(drop)
    };
    sys::keep_ended_children();
    // `nohup` asks for a hang-up to be ignored.
    let hang_up = (!sys::is_ignored(SIGHUP)).then_some(SIGHUP);
    [SIGINT, SIGTERM, SIGQUIT].into_iter().chain(hang_up).try_for_each(catch)
}

/// How to start something, and what it may take.
#[derive(Clone)]
pub struct Launch {
    /// The program and its arguments.
    pub words: Vec<OsString>,
    /// The judge's temporary folder.
    pub folder: PathBuf,
    /// Whether it is for a file, and so runs there, and not in the user's folder and settings.
    pub is_for_file: bool,
    /// Added to its environment.
    pub variables: &'static [(&'static str, &'static str)],
    /// How many of the last bytes of its standard error a report has.
    pub stderr_kept: usize,
    /// Whether it is a driver that serves cases, and not a whole program.
    pub is_driver: bool,
    pub limits: Limits,
    /// What a JVM or an interpreter takes by itself, on top of the limits.
    pub overhead: Limits,
}

/// What a run that ended well left behind.
pub struct Output<Answer> {
    /// The text that a program printed, or the rows that a method returned.
    pub answer: Answer,
    /// The end of its standard error.
    pub stderr: String,
    pub times: Times,
}

/// What has been read from one pipe.
pub struct Stream {
    /// `None` once it is closed.
    pipe: Option<File>,
    pub bytes: Vec<u8>,
}

/// A process in a group of its own, which is killed when this is dropped.
pub struct Process<'a> {
    launch: &'a Launch,
    pid: Pid,
    pub stdout: Stream,
    pub stderr: Stream,
    /// A driver's replies.
    pub replies: Stream,
    pub exit: Option<Exit>,
    buffer: Vec<u8>,
}

impl Stream {
    fn new(pipe: Option<impl Into<OwnedFd>>) -> Self {
        Self { pipe: pipe.map(|pipe| File::from(pipe.into())), bytes: Vec::new() }
    }
}

impl<'a> Process<'a> {
    /// Starts a whole program.
    pub fn start(launch: &'a Launch, stdin: Stdio) -> Result<Self, Error> {
        Self::start_with(launch, stdin, Vec::new(), None)
    }

    /// Only the child keeps the `inherited` descriptors, and finds their paths in the named variables.
    pub fn start_with(
        launch: &'a Launch,
        stdin: Stdio,
        inherited: Vec<(&str, OwnedFd)>,
        replies: Option<OwnedFd>,
    ) -> Result<Self, Error> {
        let program = &launch.words[0];
        let mut command = Command::new(program);
        command
            .args(&launch.words[1..])
            .envs(inherited.iter().map(|(name, fd)| (name, format!("/dev/fd/{}", fd.as_raw_fd()))));
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
            .env("TMPDIR", &launch.folder)
            .envs(launch.variables.iter().copied())
            .process_group(0);
        UNSET_FOR_ALL.iter().for_each(|name| _ = command.env_remove(name));
        if launch.is_for_file {
            command.current_dir(&launch.folder);
            UNSET_FOR_FILES.iter().for_each(|name| _ = command.env_remove(name));
        }
        // Deep recursion is normal in contests. At half the limit, an endless one is always a crash.
        sys::prepare_child(
            &mut command,
            (launch.limits.memory / 2).clamp(8 << 20, 1 << 30),
            inherited.into_iter().map(|(_, fd)| fd).collect(),
        );
        #[allow(clippy::zombie_processes, reason = "`sys` waits for it, to learn its memory")]
        let mut child = command.spawn().map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Error::Other(format!(
                "cannot find {program:?}; install it, or correct its name or PATH"
            )),
            _ => Error::Other(format!("cannot run {program:?}: {error}")),
        })?;
        let (stdout, stderr) = (Stream::new(child.stdout.take()), Stream::new(child.stderr.take()));
        let (pid, replies, buffer) = (child.id() as Pid, Stream::new(replies), vec![0; 1 << 16]);
        Ok(Self { launch, pid, stdout, stderr, replies, exit: None, buffer })
    }

    /// Reads until the process ends or `is_done`, and returns the time that took beyond `grace`.
    pub fn watch(
        &mut self,
        grace: Duration,
        is_done: impl Fn(&Self) -> bool,
    ) -> Result<Duration, Stop> {
        let (mut clock, limits) = (Clock::start(), self.launch.limits);
        loop {
            if let signal @ 1.. = SIGNAL.load(Ordering::Relaxed) {
                return Err(Error::Interrupted(signal as i32).into());
            }
            // What it printed before it finished may still be in the pipes.
            let finished = self.exit.is_some() || is_done(self);
            let has_read = self.read(if finished { Duration::ZERO } else { TICK })?;
            if clock.since_sample() >= TICK && self.exit.is_none() {
                let sample = tree::sample(self.pid, self.launch.is_driver);
                clock.add(&sample);
                self.check_memory(sample.resident_bytes)?;
            }
            let time = clock.time().saturating_sub(grace);
            let printed =
                [&self.stdout, &self.stderr, &self.replies].map(|stream| stream.bytes.len());
            let printed = printed.into_iter().max().unwrap_or(0);
            if printed > MAX_OUTPUT {
                return Err(self.fail(Verdict::OutputLimit, "it printed more than 16 MiB"));
            } else if time > limits.time && printed > SLOW_FLOOD && !finished {
                return Err(
                    self.fail(Verdict::OutputLimit, "its time ran out as it printed megabytes")
                );
            } else if time > limits.time {
                // It may be waiting for a thread that has died.
                self.check_status(ExitStatus::default())?;
                let why = format!("it ran for more than {} s", limits.time.as_secs_f64());
                return Err(self.fail(Verdict::TimeLimit, why));
            } else if finished && !has_read {
                return Ok(time);
            }
            if self.exit.is_none() {
                self.exit = sys::try_wait(self.pid);
                if self.exit.is_some() {
                    sys::kill_group(self.pid);
                }
            }
        }
    }

    /// Reads once from each pipe that has something, and tells whether any had.
    fn read(&mut self, timeout: Duration) -> io::Result<bool> {
        let mut streams = [&mut self.stdout, &mut self.stderr, &mut self.replies];
        let pipes = streams.iter().filter_map(|stream| stream.pipe.as_ref());
        let mut polled = Vec::from_iter(pipes.map(|pipe| PollFd::new(pipe, PollFlags::IN)));
        if polled.is_empty() {
            // With every pipe closed, the exit is usually moments away.
            std::thread::sleep(timeout / 100);
            return Ok(false);
        }
        // If a signal interrupts this, no pipe is ready, and the caller comes round again.
        let _ = poll(&mut polled, Timespec::try_from(timeout).ok().as_ref());
        let ready = Vec::from_iter(polled.iter().map(|pipe| !pipe.revents().is_empty()));
        let open = streams.iter_mut().filter(|stream| stream.pipe.is_some());
        for (stream, _) in open.zip(&ready).filter(|&(_, &ready)| ready) {
            match stream.pipe.as_mut().map_or(Ok(0), |pipe| pipe.read(&mut self.buffer))? {
                0 => stream.pipe = None,
                len => stream.bytes.extend_from_slice(&self.buffer[..len]),
            }
        }
        Ok(ready.contains(&true))
    }

    pub fn check_memory(&self, resident: u64) -> Result<(), Stop> {
        let most = self.launch.limits.memory.saturating_add(self.launch.overhead.memory);
        if resident > most { Err(self.out_of_memory()) } else { Ok(()) }
    }

    fn out_of_memory(&self) -> Stop {
        let why = format!("it needed more than {} MB", self.launch.limits.memory >> 20);
        self.fail(Verdict::MemoryLimit, why)
    }

    /// Judges how a run ended.
    pub fn check_status(&self, status: ExitStatus) -> Result<(), Stop> {
        let mishaps = match self.launch.is_driver {
            true => Mishaps::in_replies(&self.replies.bytes),
            false => Mishaps::in_stderr(&String::from_utf8_lossy(&self.stderr.bytes)),
        };
        let how = match (status.code(), status.signal()) {
            (Some(0), _) if !mishaps.lost_a_thread => return Ok(()),
            _ if mishaps.was_refused_memory => return Err(self.out_of_memory()),
            (Some(0), _) => "an exception in one of its threads was not caught".into(),
            (Some(code), _) => format!("it exited with code {code}"),
            (None, signal) => {
                let name = signal.and_then(signal_hook::low_level::signal_name);
                format!("it was ended by {}", name.unwrap_or("a signal"))
            }
        };
        Err(self.fail(Verdict::Crash, how))
    }

    pub fn fail(&self, verdict: Verdict, reason: impl Into<String>) -> Stop {
        Stop::Failed(Failure { stderr: self.stderr_tail(), ..Failure::new(verdict, reason) })
    }

    pub fn stderr_tail(&self) -> String {
        let bytes = &self.stderr.bytes;
        String::from_utf8_lossy(&bytes[bytes.len().saturating_sub(self.launch.stderr_kept)..])
            .into_owned()
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        if self.exit.is_none() {
            tree::kill_family(self.pid);
        }
    }
}
