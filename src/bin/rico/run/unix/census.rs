//! A look at this process's living descendants: through `/proc` on Linux, and `ps` elsewhere.

use std::collections::HashSet;
use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

const HAS_PROC: bool = cfg!(target_os = "linux");
/// How often a look can be afforded.
pub const PERIOD: Duration = Duration::from_millis(if HAS_PROC { 10 } else { 50 });

/// A living descendant of this process.
pub struct Descendant {
    pub pid: u32,
    pub parent: u32,
    pub cpu: Duration,
    pub resident_kb: u64,
    /// On a processor, or waiting for one.
    pub is_runnable: bool,
}

/// Remembers the processes that are not ours, so as not to read them at every look.
#[derive(Default)]
pub struct Census {
    strangers: HashSet<u32>,
}

impl Census {
    /// Parents come before their children.
    pub fn descendants(&mut self) -> Vec<Descendant> {
        let mut others = if HAS_PROC { self.read_proc() } else { ask_ps() };
        let mut ours = Vec::new();
        let mut family = HashSet::from([std::process::id()]);
        loop {
            let children: Vec<Descendant>;
            (children, others) =
                others.into_iter().partition(|process| family.contains(&process.parent));
            if children.is_empty() {
                break;
            }
            family.extend(children.iter().map(|child| child.pid));
            ours.extend(children);
        }
        // One whose parent has just died may yet turn out to be ours.
        let seen: HashSet<u32> = others.iter().map(|process| process.pid).chain([0]).collect();
        others.retain(|process| {
            seen.contains(&process.parent) || self.strangers.contains(&process.parent)
        });
        self.strangers.extend(others.iter().map(|process| process.pid));
        ours
    }

    fn read_proc(&self) -> Vec<Descendant> {
        numbers_in("/proc")
            .filter(|pid| !self.strangers.contains(pid))
            .filter_map(read_process)
            .collect()
    }
}

fn numbers_in(folder: &str) -> impl Iterator<Item = u32> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok())
}

/// The `key: value` lines of a status file, and the fields of a stat file, hold any bytes as a name.
fn read_lossy(path: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(path).ok()?).into_owned())
}

/// The fields of a stat file from the state on, which is the third in proc(5).
fn stat_fields(folder: &str) -> Option<Vec<String>> {
    let stat = read_lossy(&format!("{folder}/stat"))?;
    let (_, fields) = stat.rsplit_once(") ")?;
    Some(fields.split(' ').map(String::from).collect())
}

const STATE: usize = 0;
const PPID: usize = 1;
const UTIME: usize = 11;
const CSTIME: usize = 14;
const NUM_THREADS: usize = 17;

fn read_process(pid: u32) -> Option<Descendant> {
    let folder = format!("/proc/{pid}");
    let fields = stat_fields(&folder)?;
    let number = |at: usize| fields.get(at)?.parse::<u64>().ok();
    // Its own user and system time, then its dead children's, in hundredths of a second.
    let ticks = (UTIME..=CSTIME).map(number).sum::<Option<u64>>()?;
    let is_thread_runnable = |thread| {
        stat_fields(&format!("{folder}/task/{thread}")).is_some_and(|fields| fields[STATE] == "R")
    };
    let is_runnable = fields[STATE] == "R"
        || (number(NUM_THREADS)? > 1
            && numbers_in(&format!("{folder}/task")).any(is_thread_runnable));
    let status = read_lossy(&format!("{folder}/status"))?;
    let resident = status
        .split_once("\nVmRSS:")
        .and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
    Some(Descendant {
        pid,
        parent: number(PPID)? as u32,
        cpu: Duration::from_millis(10 * ticks),
        resident_kb: resident.unwrap_or(0),
        is_runnable,
    })
}

fn ask_ps() -> Vec<Descendant> {
    let columns =
        ["pid=", "ppid=", "rss=", "state=", "time="].into_iter().flat_map(|column| ["-o", column]);
    let Ok(ps) = Command::new("ps")
        .arg("-A")
        .args(columns)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .spawn()
    else {
        return Vec::new();
    };
    let own = ps.id();
    let listing = ps.wait_with_output().map(|output| output.stdout).unwrap_or_default();
    String::from_utf8_lossy(&listing)
        .lines()
        .filter_map(parse_ps)
        .filter(|process| process.pid != own)
        .collect()
}

fn parse_ps(line: &str) -> Option<Descendant> {
    let [pid, parent, resident, state, time] = line.split_whitespace().collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let seconds = time
        .split(':')
        .try_fold(0.0, |total, part| Some(total * 60.0 + part.parse::<f64>().ok()?))?;
    let cpu = Duration::try_from_secs_f64(seconds).ok()?;
    Some(Descendant {
        pid: pid.parse().ok()?,
        parent: parent.parse().ok()?,
        cpu,
        resident_kb: resident.parse().ok()?,
        is_runnable: state.starts_with('R'),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_time_formats_of_ps() {
        let mac = parse_ps("  412     1  20480 R+     1:02.50").unwrap();
        assert_eq!((mac.pid, mac.parent, mac.resident_kb, mac.is_runnable), (412, 1, 20480, true));
        assert_eq!(mac.cpu, Duration::from_millis(62_500));
        assert_eq!(parse_ps("7 1 0 S 01:00:03").unwrap().cpu, Duration::from_secs(3603));
    }
}
