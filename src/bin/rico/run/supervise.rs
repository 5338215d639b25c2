//! The runner process: it starts each job's programs, watches them, and leaves none alive.

use super::{capture::Capture, wire::Wire, Cost, Ending, Exit, Job, Limits, Outcome};
use crate::sys::{self, Census, CENSUS_PERIOD};
use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// Does jobs from stdin until that ends.
pub fn serve() -> io::Result<()> {
    let bell = sys::become_supervisor()?;
    let (jobs, mut replies) = sys::standard_streams()?;
    let mut buffer = vec![0; 1 << 16];
    let mut reader = BufReader::new(&jobs);
    sys::shed_memory();
    while let Ok(job) = Job::take(&mut reader) {
        let mut run = Run::new(&job, &mut buffer);
        let result = run.start().and_then(|()| run.watch(&jobs, &bell));
        run.kill_all();
        if sys::is_told_to_stop() {
            break;
        }
        if let Err(error) = result.and_then(|()| run.drain()) {
            run.program.ending = Some(Ending::NotStarted(error.to_string()));
        }
        let has_looked = run.started.elapsed() >= CENSUS_PERIOD;
        replies.write_all(&run.outcome().to_bytes())?;
        if has_looked {
            sys::shed_memory();
        }
    }
    Ok(())
}

#[derive(Default)]
struct Side {
    pid: Option<u32>,
    ending: Option<Ending>,
    stderr: Capture,
    /// In a dialogue, copies of the ends that it reads and writes. While these are open, the other
    /// side cannot notice its death, so the side that failed first is always seen first.
    held: Option<(File, File)>,
}

impl Side {
    fn is_running(&self) -> bool {
        self.pid.is_some() && self.ending.is_none()
    }

    fn spawn(&mut self, words: &[String], stdin: Stdio, stdout: Stdio) -> io::Result<()> {
        let (errors, stderr) = sys::pipe()?;
        self.stderr = Capture::tail_of(errors);
        let mut command = Command::new(&words[0]);
        let spawned = sys::in_own_group(&mut command)
            .args(&words[1..])
            .stdin(stdin)
            .stdout(stdout)
            .stderr(stderr)
            .spawn();
        self.pid = Some(
            spawned
                .map_err(|error| {
                    io::Error::new(error.kind(), format!("cannot start {}: {error}", words[0]))
                })?
                .id(),
        );
        Ok(())
    }

    fn into_exit(self) -> Exit {
        Exit { ending: self.ending.unwrap_or_default(), stderr: self.stderr.into_tail() }
    }
}

struct Run<'r> {
    job: &'r Job,
    buffer: &'r mut [u8],
    program: Side,
    partner: Side,
    /// The program's output; in a dialogue, what is said to a side that has ended.
    output: Capture,
    cost: Cost,
    started: Instant,
    idle: Duration,
    census: Census,
}

impl<'r> Run<'r> {
    fn new(job: &'r Job, buffer: &'r mut [u8]) -> Self {
        let (program, partner, output, cost, idle, census) = Default::default();
        Run { job, buffer, program, partner, output, cost, started: Instant::now(), idle, census }
    }

    fn start(&mut self) -> io::Result<()> {
        let job = self.job;
        let mut stdin =
            if job.input.is_empty() { Stdio::null() } else { File::open(&job.input)?.into() };
        let (mut stdout, mut partner_stdin) = (Stdio::null(), Stdio::null());
        if !job.spill.is_empty() && !job.is_dialogue {
            let (output, writer) = sys::pipe()?;
            (self.output, stdout) = (Capture::all_of(output, &job.spill), writer.into());
        }
        if !job.partner.is_empty() {
            let (hears, tells) = sys::pipe()?;
            if job.is_dialogue {
                let (partner_hears, answers) = sys::pipe()?;
                self.program.held = Some((hears.try_clone()?, answers.try_clone()?));
                self.partner.held = Some((partner_hears.try_clone()?, tells.try_clone()?));
                (stdout, partner_stdin) = (answers.into(), partner_hears.into());
            }
            sys::set_stack(Limits::SUPPORT.stack_bytes);
            self.partner.spawn(&job.partner, partner_stdin, tells.into())?;
            stdin = hears.into();
        }
        sys::set_stack(job.limits.stack_bytes);
        self.started = Instant::now();
        self.program.spawn(&job.command, stdin, stdout)
    }

    fn watch(&mut self, jobs: &File, mut bell: &File) -> io::Result<()> {
        let mut last_look = self.started;
        while !self.is_over() {
            let timeout =
                CENSUS_PERIOD.saturating_sub(last_look.elapsed()) + Duration::from_millis(1);
            let [has_rung, is_abandoned] = self.pull(Some([bell, jobs]), timeout)?.0;
            if is_abandoned || sys::is_told_to_stop() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if has_rung && bell.read(self.buffer)? > 0 {
                while let Ok(Some(child)) = sys::reap() {
                    self.note(child);
                }
            }
            if self.output.total > self.job.limits.output_bytes {
                self.program.ending = Some(Ending::OverOutput);
            } else if last_look.elapsed() >= CENSUS_PERIOD && !self.is_over() {
                // A longer gap means that this process was kept waiting, which is no fault of theirs.
                self.look(last_look.elapsed().min(10 * CENSUS_PERIOD));
                last_look = Instant::now();
            }
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        let has_failed =
            |side: &Side| side.ending.as_ref().is_some_and(|ending| *ending != Ending::Exited(0));
        match self.job.is_dialogue {
            true => {
                has_failed(&self.program)
                    || has_failed(&self.partner)
                    || !(self.program.is_running() || self.partner.is_running())
            }
            false => !self.program.is_running(),
        }
    }

    /// Reads from the pipes that are ready. Returns which `others` are, and whether any pipe was.
    fn pull(
        &mut self,
        others: Option<[&File; 2]>,
        timeout: Duration,
    ) -> io::Result<([bool; 2], bool)> {
        let captures = [&mut self.output, &mut self.program.stderr, &mut self.partner.stderr];
        let (pipe, other) =
            (|at: usize| captures[at].pipe.as_ref(), |at: usize| others.map(|files| files[at]));
        let [first, second, ready @ ..] =
            sys::wait_readable([other(0), other(1), pipe(0), pipe(1), pipe(2)], timeout);
        for (capture, _) in captures.into_iter().zip(ready).filter(|&(_, is_ready)| is_ready) {
            capture.pull(self.buffer)?;
        }
        Ok(([first, second], ready.contains(&true)))
    }

    fn note(&mut self, child: sys::Reaped) {
        let is_over = self.is_over();
        if Some(child.pid) != self.partner.pid {
            self.cost.cpu += child.cpu;
            self.cost.memory_kb = self.cost.memory_kb.max(child.peak_kb);
        }
        if Some(child.pid) == self.program.pid {
            self.cost.wall = self.started.elapsed();
        }
        let Some(side) = [&mut self.program, &mut self.partner]
            .into_iter()
            .find(|side| side.pid == Some(child.pid))
        else {
            return;
        };
        if !is_over {
            let exited = || Ending::Exited(child.status.code().unwrap_or_default() as u64);
            side.ending =
                Some(sys::fatal_signal(child.status).map_or_else(exited, Ending::Signalled));
        }
        // The other side now sees its input end, and may go on writing.
        if let Some((heard, _)) = side.held.take() {
            self.output = Capture::tail_of(heard);
        }
    }

    /// Stops a program that is well past a limit. Exact figures come when it is reaped.
    fn look(&mut self, since_last: Duration) {
        let (limits, all) = (self.job.limits, self.census.descendants());
        let mut partners = Vec::from_iter(self.partner.pid);
        let mut used = [(self.cost.cpu, 0), (Duration::ZERO, 0)];
        for process in &all {
            let is_partner = partners.contains(&process.pid) || partners.contains(&process.parent);
            partners.extend(is_partner.then_some(process.pid));
            let (cpu, memory_kb) = &mut used[usize::from(is_partner)];
            *cpu += process.cpu;
            *memory_kb += process.resident_kb;
        }
        if !all.iter().any(|process| process.is_runnable) {
            self.idle += since_last;
        }
        let [(cpu, memory_kb), (partner_cpu, partner_memory_kb)] = used;
        // The margin lets a stack as large as the memory limit overflow, and be reported as that.
        let is_runaway = memory_kb > limits.memory_kb + (16 << 10);
        let waiter = if self.program.is_running() { &mut self.program } else { &mut self.partner };
        if is_runaway {
            self.cost.memory_kb = self.cost.memory_kb.max(memory_kb);
            self.program.ending = Some(Ending::OverMemory);
        } else if cpu > limits.cpu {
            self.program.ending = Some(Ending::OverTime);
        } else if self.idle > limits.idle() {
            waiter.ending = Some(Ending::Idle);
        } else if partner_cpu > limits.cpu * 3 + Duration::from_secs(5) {
            self.partner.ending = Some(Ending::OverTime);
        } else if partner_memory_kb > Limits::SUPPORT.memory_kb {
            self.partner.ending = Some(Ending::OverMemory);
        }
    }

    fn kill_all(&mut self) {
        [self.program.pid, self.partner.pid].into_iter().flatten().for_each(sys::kill);
        while let Ok(child) = sys::reap() {
            match child {
                Some(child) => self.note(child),
                None => {
                    // These left the process group, or are still dying.
                    Census::default()
                        .descendants()
                        .iter()
                        .for_each(|process| sys::kill(process.pid));
                    std::thread::sleep(Duration::from_millis(1));
                }
            }
        }
    }

    /// Takes what is left in the pipes. A writer that could not be killed does not hold this up.
    fn drain(&mut self) -> io::Result<()> {
        for _ in 0..64 {
            if !self.pull(None, Duration::ZERO)?.1 {
                break;
            }
        }
        if self.output.total > self.job.limits.output_bytes {
            self.program.ending = Some(Ending::OverOutput);
        }
        Ok(())
    }

    fn outcome(self) -> Outcome {
        let output =
            if self.job.is_dialogue { Default::default() } else { self.output.into_data() };
        Outcome {
            exit: self.program.into_exit(),
            cost: self.cost,
            output,
            partner: self.partner.into_exit(),
        }
    }
}
