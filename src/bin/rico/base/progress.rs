//! How far a long job has come: redrawn in place on a terminal, else a line now and then.

use super::terminal::{self, Stream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Mutex;
use std::time::{Duration, Instant};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
static ACTIVITIES: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// Only the outermost one shows, so that lines never interleave.
pub struct Progress {
    is_outermost: bool,
    started: Instant,
    due: Duration,
    is_redrawn: bool,
}

impl Progress {
    pub fn start() -> Self {
        let is_redrawn = Stream::Err.is_smart();
        Progress {
            is_outermost: !IS_TAKEN.swap(true, Ordering::Relaxed),
            started: Instant::now(),
            due: Duration::from_millis(if is_redrawn { 300 } else { 3000 }),
            is_redrawn,
        }
    }

    pub fn show(&mut self, doing: &str, done: usize, total: usize) {
        let elapsed = self.started.elapsed();
        if !self.is_outermost || elapsed < self.due {
            return;
        }
        let mut line = format!("{doing}: {done}/{total}, {} s", elapsed.as_secs());
        let activities = ACTIVITIES.lock().expect("no holder panics").join(", ");
        if !activities.is_empty() {
            line += &format!(" ({activities})");
        }
        if self.is_redrawn {
            terminal::draw_progress(&line);
        } else {
            Stream::Err.say(&line);
        }
        self.due = elapsed + Duration::from_millis(if self.is_redrawn { 100 } else { 5000 });
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.is_outermost {
            terminal::clear_progress();
            IS_TAKEN.store(false, Ordering::Relaxed);
        }
    }
}

/// Does some work, which the progress line names meanwhile.
pub fn named<T>(name: &str, work: impl FnOnce() -> T) -> T {
    ACTIVITIES.lock().expect("no holder panics").push(name.into());
    let result = work();
    let mut activities = ACTIVITIES.lock().expect("no holder panics");
    if let Some(at) = activities.iter().position(|own| own == name) {
        activities.remove(at);
    }
    result
}
