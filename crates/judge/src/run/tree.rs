//! The processes under a solution, as `/proc` lists them. Without it, only its group is known.

use std::fs;

use super::sys::{self, Pid};

struct Entry {
    pid: Pid,
    parent: Pid,
    group: Pid,
    resident_pages: u64,
}

fn list() -> Vec<Entry> {
    let read = |entry: fs::DirEntry| {
        let pid = entry.file_name().to_str()?.parse().ok()?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        // The fields follow the program's name, which may have any bytes in it.
        let after_name = stat.rsplit(|&byte| byte == b')').next()?;
        let fields: Vec<&str> = std::str::from_utf8(after_name).ok()?.split_whitespace().collect();
        let (parent, group) = (fields.get(1)?.parse().ok()?, fields.get(2)?.parse().ok()?);
        Some(Entry { pid, parent, group, resident_pages: fields.get(21)?.parse().ok()? })
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(read).collect()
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

/// The memory that a group and its descendants hold now.
pub fn resident_bytes(group: Pid) -> u64 {
    family(group).iter().map(|entry| entry.resident_pages).sum::<u64>() * sys::page_bytes()
}

/// Kills a group, and the descendants that have left it.
pub fn kill_family(group: Pid) {
    let family = family(group);
    sys::kill_and_reap(-group);
    family
        .iter()
        .filter(|entry| entry.group != group)
        .for_each(|entry| sys::kill_and_reap(entry.pid));
}

/// When dropped, kills whatever has left both its group and its parent.
pub struct Orphans;

impl Orphans {
    pub fn adopt() -> Self {
        sys::adopt_orphans();
        Self
    }
}

impl Drop for Orphans {
    fn drop(&mut self) {
        let judge = std::process::id() as Pid;
        // Killing one hands its children to the judge. The bound is for one that we may not kill.
        for _ in 0..100 {
            let orphans: Vec<Entry> =
                list().into_iter().filter(|entry| entry.parent == judge).collect();
            if orphans.is_empty() {
                break;
            }
            orphans.iter().for_each(|orphan| sys::kill_and_reap(orphan.pid));
        }
    }
}
