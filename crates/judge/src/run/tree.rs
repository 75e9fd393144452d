//! The processes under a solution, as `/proc` lists them. Without it, only its group is known.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};

use super::sys::{self, Pid};

/// A process, or one of its threads.
struct Entry {
    pid: Pid,
    parent: Pid,
    group: Pid,
    /// Whether it is running, or waits only for a core or the disk.
    is_busy: bool,
    /// With those of the children that it has waited for.
    cpu_ticks: u64,
    resident_pages: u64,
}

/// A solution's processes at one moment.
#[derive(Default)]
pub struct Sample {
    pub resident_bytes: u64,
    pub cpu: Duration,
    /// Whether any thread is busy.
    pub is_busy: bool,
    pub threads: Vec<Thread>,
}

#[derive(Clone, Copy, Default)]
pub struct Thread {
    pub id: Pid,
    pub cpu: Duration,
    /// How long it has waited for a core.
    pub queued: Duration,
}

fn entries(folder: &Path) -> impl Iterator<Item = (PathBuf, Entry)> + use<> {
    let read = |entry: fs::DirEntry| {
        let (path, pid) = (entry.path(), entry.file_name().to_str()?.parse().ok()?);
        let stat = fs::read(path.join("stat")).ok()?;
        // The fields follow the program's name, which may have any bytes in it.
        let after_name = stat.rsplit(|&byte| byte == b')').next()?;
        let fields: Vec<&str> = std::str::from_utf8(after_name).ok()?.split_whitespace().collect();
        let (parent, group) = (fields.get(1)?.parse().ok()?, fields.get(2)?.parse().ok()?);
        let cpu_ticks =
            fields.get(11..15)?.iter().filter_map(|ticks| ticks.parse::<u64>().ok()).sum();
        let (is_busy, resident_pages) =
            (matches!(fields[0], "R" | "D"), fields.get(21)?.parse().ok()?);
        Some((path, Entry { pid, parent, group, is_busy, cpu_ticks, resident_pages }))
    };
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(read)
}

fn list() -> Vec<Entry> {
    entries(Path::new("/proc")).map(|(_, entry)| entry).collect()
}

/// The members of a group and their descendants, parents first.
fn family(group: Pid) -> Vec<Entry> {
    let (mut family, mut others): (Vec<Entry>, Vec<Entry>) =
        list().into_iter().partition(|entry| entry.group == group);
    let mut visited = 0;
    while let Some(parent) = family.get(visited).map(|entry| entry.pid) {
        let (children, rest) =
            others.into_iter().partition::<Vec<Entry>, _>(|entry| entry.parent == parent);
        family.extend(children);
        (others, visited) = (rest, visited + 1);
    }
    family
}

/// Looks at a group and its descendants. A driver's memory counts only while it has no fork, which
/// has all its pages too.
pub fn sample(group: Pid, is_driver: bool) -> Sample {
    let (family, mut sample) = (family(group), Sample::default());
    for process in &family {
        if !(is_driver && process.pid == group && family.len() > 1) {
            sample.resident_bytes += process.resident_pages * page_size() as u64;
        }
        sample.cpu +=
            Duration::from_secs(process.cpu_ticks) / clock_ticks_per_second().max(1) as u32;
        for (path, thread) in entries(format!("/proc/{}/task", process.pid).as_ref()) {
            let times = fs::read_to_string(path.join("schedstat")).unwrap_or_default();
            let mut times =
                times.split(' ').map(|time| Duration::from_nanos(time.parse().unwrap_or(0)));
            let (cpu, queued) =
                (times.next().unwrap_or_default(), times.next().unwrap_or_default());
            sample.threads.push(Thread { id: thread.pid, cpu, queued });
            sample.is_busy |= thread.is_busy;
        }
    }
    sample
}

/// Kills a group, and the descendants that have left it.
pub fn kill_family(group: Pid) {
    let family = family(group);
    sys::kill_group(group);
    family
        .iter()
        .filter(|entry| entry.group != group)
        .for_each(|entry| sys::kill_process(entry.pid));
}

/// When dropped, kills whatever has left both its group and its parent.
pub struct Orphans {
    /// The groups of the judge and of children that its shell gave it. No solution is in one.
    foreign_groups: Vec<Pid>,
}

impl Orphans {
    pub fn adopt() -> Self {
        sys::adopt_orphans();
        let judge = std::process::id() as Pid;
        let own = list().into_iter().filter(|entry| entry.pid == judge || entry.parent == judge);
        Self { foreign_groups: own.map(|entry| entry.group).collect() }
    }
}

impl Drop for Orphans {
    fn drop(&mut self) {
        let judge = std::process::id() as Pid;
        // Killing one hands its children to the judge. The bound is for one that we may not kill.
        for _ in 0..100 {
            let is_orphan = |entry: &Entry| {
                entry.parent == judge && !self.foreign_groups.contains(&entry.group)
            };
            let orphans: Vec<Entry> = list().into_iter().filter(is_orphan).collect();
            if orphans.is_empty() {
                break;
            }
            orphans.iter().for_each(|orphan| sys::kill_process(orphan.pid));
        }
    }
}
