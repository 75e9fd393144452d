//! The system calls that the standard library does not offer. All the judge's `unsafe` is here.

#![allow(unsafe_code)]

use std::io;
use std::os::fd::RawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;

pub type Pid = libc::pid_t;

/// In the child: undoes the signal settings that the judge was given, turns core dumps off, sets the stack's size, and keeps `inherited` open.
pub fn prepare_child(command: &mut Command, stack_bytes: u64, inherited: Vec<RawFd>) {
    let prepare = move || {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: these calls only read and write locals, and change this process's own settings.
        unsafe {
            let mut no_signals = std::mem::zeroed();
            libc::sigemptyset(&mut no_signals);
            libc::sigprocmask(libc::SIG_SETMASK, &no_signals, std::ptr::null_mut());
            for signal in 1..32 {
                libc::signal(signal, libc::SIG_DFL);
            }
            libc::setrlimit(libc::RLIMIT_CORE, &limit);
            if libc::getrlimit(libc::RLIMIT_STACK, &mut limit) == 0 {
                limit.rlim_cur = limit.rlim_max.min(stack_bytes as libc::rlim_t);
                libc::setrlimit(libc::RLIMIT_STACK, &limit);
            }
            for &fd in &inherited {
                if libc::fcntl(fd, libc::F_SETFD, 0) < 0 {
                    return Err(io::Error::last_os_error());
                }
            }
        }
        Ok(())
    };
    // SAFETY: between fork and exec the closure neither allocates nor takes a lock.
    unsafe { command.pre_exec(prepare) };
}

/// Which of `fds` can be read without blocking, waiting up to `timeout` for one. It skips -1.
pub fn readable<const N: usize>(fds: [RawFd; N], timeout: Duration) -> [bool; N] {
    let mut polled = fds.map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 });
    // SAFETY: the pointer and the length are those of `polled`.
    unsafe {
        libc::poll(polled.as_mut_ptr(), N as libc::nfds_t, timeout.as_millis() as libc::c_int)
    };
    polled.map(|fd| fd.revents != 0)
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

/// A number of the clock ticks in which `/proc` counts time.
pub fn ticks(count: u64) -> Duration {
    // SAFETY: the call takes no pointer.
    Duration::from_secs(count) / unsafe { libc::sysconf(libc::_SC_CLK_TCK) }.max(1) as u32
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

pub fn page_bytes() -> u64 {
    // SAFETY: the call takes no pointer.
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as u64 }
}

/// Kills a process, or with a negative id a group, and waits for those that are our children.
pub fn kill_and_reap(target: Pid) {
    // 0 and -1 would mean far more than one group.
    if target.abs() > 1 {
        // SAFETY: `waitpid` accepts a null status, and the calls take no other pointer.
        unsafe {
            libc::kill(target, libc::SIGKILL);
            while libc::waitpid(target, std::ptr::null_mut(), 0) > 0 {}
        }
    }
}

/// On Linux, makes the judge the parent of every orphan among its descendants.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    // SAFETY: the call takes no pointer.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1);
    }
}
