//! The system calls that the standard library does not offer. All the judge's `unsafe` is here:
//! rustix has no safe call for the settings of signals, or for what a process has used.

#![allow(unsafe_code)]

use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{self, Resource, Rlimit, Signal, WaitOptions};

/// A number, since `/proc` also has 0 for a parent or a group.
pub type Pid = process::RawPid;

/// In the child: undoes the signal settings that the judge was given, turns core dumps off, sets
/// the stack's size, and keeps `inherited` open.
pub fn prepare_child(command: &mut Command, stack_bytes: u64, inherited: Vec<OwnedFd>) {
    let maximum = process::getrlimit(Resource::Stack).maximum;
    let stack = Rlimit { current: Some(stack_bytes.min(maximum.unwrap_or(u64::MAX))), maximum };
    let prepare = move || {
        reset_signals();
        // A solution can still be judged under the limits that it would have had.
        let _ = process::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
        let _ = process::setrlimit(Resource::Stack, stack);
        Ok(inherited.iter().try_for_each(|fd| fcntl_setfd(fd, FdFlags::empty()))?)
    };
    // SAFETY: between fork and exec the closure neither allocates nor takes a lock.
    unsafe { command.pre_exec(prepare) };
}

fn reset_signals() {
    // SAFETY: the only pointers are to a local, and the default action is no pointer to a handler.
    unsafe {
        let mut no_signals = std::mem::zeroed();
        libc::sigemptyset(&mut no_signals);
        libc::sigprocmask(libc::SIG_SETMASK, &no_signals, std::ptr::null_mut());
        for signal in 1..32 {
            libc::signal(signal, libc::SIG_DFL);
        }
    }
}

/// How a process ended, and what it and its children took.
#[derive(Clone, Copy)]
pub struct Exit {
    pub status: ExitStatus,
    pub peak_bytes: u64,
    pub cpu: Duration,
}

pub fn try_wait(pid: Pid) -> Option<Exit> {
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`, and the call writes only to it and to `status`.
    let (ended, usage) = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (libc::wait4(pid, &mut status, libc::WNOHANG, &mut usage) == pid, usage)
    };
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, 1000 * time.tv_usec as u32);
    ended.then(|| Exit {
        status: ExitStatus::from_raw(status),
        peak_bytes: peak_bytes(usage.ru_maxrss as u64),
        cpu: time(usage.ru_utime) + time(usage.ru_stime),
    })
}

/// Undoes an ignored SIGCHLD, under which ended children vanish with their status.
pub fn keep_ended_children() {
    // SAFETY: the default action is no pointer to a handler.
    unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
}

pub fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only writes to it.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

/// The judge's own peak resident bytes.
pub fn own_peak() -> u64 {
    // SAFETY: as in `try_wait`.
    unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &mut usage);
        peak_bytes(usage.ru_maxrss as u64)
    }
}

/// `ru_maxrss` in bytes.
pub fn peak_bytes(maxrss: u64) -> u64 {
    if cfg!(target_vendor = "apple") { maxrss } else { maxrss.saturating_mul(1024) }
}

/// Kills a process, and waits for it if it is our child.
pub fn kill_process(pid: Pid) {
    let Some(pid) = target(pid) else { return };
    let _ = process::kill_process(pid, Signal::KILL);
    let _ = process::waitpid(Some(pid), WaitOptions::empty());
}

/// Kills a group, and waits for the members that are our children.
pub fn kill_group(group: Pid) {
    let Some(group) = target(group) else { return };
    let _ = process::kill_process_group(group, Signal::KILL);
    while process::waitpgid(group, WaitOptions::empty()).is_ok() {}
}

/// Any id under 2 would mean far more than one process or group.
fn target(id: Pid) -> Option<process::Pid> {
    if id > 1 { process::Pid::from_raw(id) } else { None }
}

/// On Linux, makes the judge the parent of every orphan among its descendants.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
}
