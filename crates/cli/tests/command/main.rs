//! The command as a process.

mod bake;
mod check;
#[cfg(unix)]
mod destination;
#[cfg(unix)]
mod docs;
mod explain;
#[cfg(unix)]
mod judge_commands;
#[cfg(unix)]
mod judge_facts;
#[cfg(unix)]
mod judge_files;
#[cfg(target_os = "linux")]
mod judge_trust;
#[cfg(target_os = "linux")]
mod limits;
mod maps;
mod run;
mod solve;
mod usage;
