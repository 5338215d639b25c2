//! Work on several threads, with the results taken in order.

use super::progress::Progress;
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{channel, RecvTimeoutError};
use std::sync::{Condvar, Mutex};
use std::time::Duration;

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Does the jobs `0..count`, a thread for each worker, and hands the results to `take` in order
/// until it breaks. So what `take` sees does not depend on the number of threads.
pub fn in_order<W: Send, R: Send>(
    doing: &str,
    count: usize,
    workers: &mut [W],
    work: impl Fn(&mut W, usize) -> R + Sync,
    mut take: impl FnMut(usize, R) -> ControlFlow<()>,
) {
    let next = AtomicUsize::new(0);
    let (sender, results) = channel();
    let mut progress = Progress::start();
    std::thread::scope(|scope| {
        for worker in workers.iter_mut().take(count) {
            let (sender, next, work) = (sender.clone(), &next, &work);
            scope.spawn(move || loop {
                let job = next.fetch_add(1, Ordering::Relaxed);
                if job >= count || sender.send((job, work(worker, job))).is_err() {
                    return;
                }
            });
        }
        drop(sender);
        let mut waiting = HashMap::new();
        let mut taken = 0;
        loop {
            match results.recv_timeout(Duration::from_millis(100)) {
                Ok((job, result)) => {
                    waiting.insert(job, result);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            while let Some(result) = waiting.remove(&taken) {
                if take(taken, result).is_break() {
                    next.store(count, Ordering::Relaxed);
                    return;
                }
                taken += 1;
            }
            progress.show(doing, taken + waiting.len(), count);
        }
    });
}

/// `work` on each item, on all cores.
pub fn map<T: Sync, R: Send>(doing: &str, items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let mut results = Vec::new();
    in_order(
        doing,
        items.len(),
        &mut vec![(); cores()],
        |(), job| work(&items[job]),
        |_, result| {
            results.push(result);
            ControlFlow::Continue(())
        },
    );
    results
}

/// Lets only so many threads do a kind of work at once.
pub struct Turns {
    free: Mutex<usize>,
    freed: Condvar,
}

impl Turns {
    pub fn new(count: usize) -> Self {
        Turns { free: Mutex::new(count), freed: Condvar::new() }
    }

    pub fn take<T>(&self, work: impl FnOnce() -> T) -> T {
        let free = self.free.lock().expect("no holder panics");
        *self.freed.wait_while(free, |free| *free == 0).expect("no holder panics") -= 1;
        let result = work();
        *self.free.lock().expect("no holder panics") += 1;
        self.freed.notify_one();
        result
    }
}
