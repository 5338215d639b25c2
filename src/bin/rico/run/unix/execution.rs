//! One job, in the helper: its programs are started and watched, and none is left alive.

use super::calls::{self, Reaped};
use super::census::{self, Census};
use crate::run::capture::Capture;
use crate::run::data::Data;
use crate::run::job::{Cost, Ending, Exit, Input, Job, Limits, Outcome, Output};
use std::fs::File;
use std::io::{self, Read};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// The program, or its partner: the interactor, or what feeds it a file through a pipe.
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

    fn has_failed(&self) -> bool {
        !matches!(self.ending, None | Some(Ending::Exited(0)))
    }

    fn spawn(
        &mut self,
        words: &[String],
        stdin: Stdio,
        stdout: Stdio,
        stack_bytes: u64,
    ) -> io::Result<()> {
        let (errors, stderr) = calls::pipe()?;
        self.stderr = Capture::tail_of(errors);
        calls::set_stack(stack_bytes);
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).process_group(0).stdin(stdin).stdout(stdout).stderr(stderr);
        match command.spawn() {
            Ok(child) => self.pid = Some(child.id()),
            Err(error) => {
                return Err(io::Error::new(
                    error.kind(),
                    format!("cannot start {}: {error}", words[0]),
                ))
            }
        }
        Ok(())
    }

    fn into_exit(self) -> Exit {
        Exit { ending: self.ending.unwrap_or_default(), stderr: self.stderr.into_tail() }
    }
}

/// What one side's processes have used.
#[derive(Default)]
struct Usage {
    cpu: Duration,
    memory_kb: u64,
}

/// What a wait found.
struct Readiness {
    has_signal: bool,
    is_judge_gone: bool,
    has_read: bool,
}

pub struct Execution<'r> {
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

impl<'r> Execution<'r> {
    pub fn new(job: &'r Job, buffer: &'r mut [u8]) -> Self {
        Execution {
            job,
            buffer,
            program: Side::default(),
            partner: Side::default(),
            output: Capture::default(),
            cost: Cost::default(),
            started: Instant::now(),
            idle: Duration::ZERO,
            census: Census::default(),
        }
    }

    /// Does the job. It is given up if the pipe `jobs` ends, since the judge is then gone.
    pub fn finish(mut self, jobs: &File, signals: &File) -> Outcome {
        let watched = self.start().and_then(|()| self.watch(jobs, signals));
        self.kill_all();
        if let Err(error) = watched.and_then(|()| self.drain()) {
            self.program.ending = Some(Ending::NotStarted(error.to_string()));
        }
        let output = if self.is_dialogue() { Data::default() } else { self.output.into_data() };
        Outcome {
            exit: self.program.into_exit(),
            cost: self.cost,
            output,
            interactor: self.partner.into_exit(),
        }
    }

    fn is_dialogue(&self) -> bool {
        matches!(self.job.input, Input::Interactor(_))
    }

    fn start(&mut self) -> io::Result<()> {
        let job = self.job;
        let (stdin, stdout) = match &job.input {
            Input::Empty => (Stdio::null(), self.capture_output()?),
            Input::File(path) => (File::open(path)?.into(), self.capture_output()?),
            Input::PipedFile(path) => {
                let (reader, writer) = calls::pipe()?;
                self.partner.spawn(
                    &["cat".into()],
                    File::open(path)?.into(),
                    writer.into(),
                    Limits::SUPPORT.stack_bytes,
                )?;
                (reader.into(), self.capture_output()?)
            }
            Input::Interactor(command) => self.start_interactor(command)?,
        };
        self.started = Instant::now();
        self.program.spawn(&job.command, stdin, stdout, job.limits.stack_bytes)
    }

    /// Returns the program's stdout.
    fn capture_output(&mut self) -> io::Result<Stdio> {
        let Output::Keep(spill) = &self.job.output else { return Ok(Stdio::null()) };
        let (reader, writer) = calls::pipe()?;
        self.output = Capture::all_of(reader, spill);
        Ok(writer.into())
    }

    /// Returns the program's stdin and stdout.
    fn start_interactor(&mut self, command: &[String]) -> io::Result<(Stdio, Stdio)> {
        let (program_reads, interactor_writes) = calls::pipe()?;
        let (interactor_reads, program_writes) = calls::pipe()?;
        self.program.held = Some((program_reads.try_clone()?, program_writes.try_clone()?));
        self.partner.held = Some((interactor_reads.try_clone()?, interactor_writes.try_clone()?));
        self.partner.spawn(
            command,
            interactor_reads.into(),
            interactor_writes.into(),
            Limits::SUPPORT.stack_bytes,
        )?;
        Ok((program_reads.into(), program_writes.into()))
    }

    fn watch(&mut self, jobs: &File, mut signals: &File) -> io::Result<()> {
        let mut last_census = self.started;
        while !self.is_over() {
            let timeout =
                census::PERIOD.saturating_sub(last_census.elapsed()) + Duration::from_millis(1);
            let ready = self.pull(Some(signals), Some(jobs), timeout)?;
            if ready.is_judge_gone || calls::is_told_to_stop() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if ready.has_signal && signals.read(self.buffer)? > 0 {
                while let Ok(Some(child)) = calls::reap() {
                    self.note(child);
                }
            }
            self.enforce_output_limit();
            if last_census.elapsed() >= census::PERIOD && !self.is_over() {
                // A longer gap means that this process was kept waiting, which is no fault of theirs.
                self.enforce_limits(last_census.elapsed().min(10 * census::PERIOD));
                last_census = Instant::now();
            }
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        if !self.is_dialogue() {
            return !self.program.is_running();
        }
        self.program.has_failed()
            || self.partner.has_failed()
            || !(self.program.is_running() || self.partner.is_running())
    }

    /// Waits for any of the files, and reads from the programs' pipes that are ready.
    fn pull(
        &mut self,
        signals: Option<&File>,
        jobs: Option<&File>,
        timeout: Duration,
    ) -> io::Result<Readiness> {
        let captures = [&mut self.output, &mut self.program.stderr, &mut self.partner.stderr];
        let pipe = |at: usize| captures[at].pipe.as_ref();
        let [has_signal, is_judge_gone, ready @ ..] =
            calls::wait_readable([signals, jobs, pipe(0), pipe(1), pipe(2)], timeout);
        for (capture, is_ready) in captures.into_iter().zip(ready) {
            if is_ready {
                capture.pull(self.buffer)?;
            }
        }
        Ok(Readiness { has_signal, is_judge_gone, has_read: ready.contains(&true) })
    }

    fn note(&mut self, child: Reaped) {
        let was_over = self.is_over();
        let side = if Some(child.pid) == self.partner.pid {
            &mut self.partner
        } else {
            self.cost.cpu += child.cpu;
            self.cost.memory_kb = self.cost.memory_kb.max(child.peak_kb);
            if Some(child.pid) != self.program.pid {
                return;
            }
            self.cost.wall = self.started.elapsed();
            &mut self.program
        };
        if !was_over {
            side.ending = Some(child.ending);
        }
        // The other side now sees its input end, and may go on writing.
        if let Some((unread, _)) = side.held.take() {
            self.output = Capture::tail_of(unread);
        }
    }

    fn enforce_output_limit(&mut self) {
        let bytes = self.job.limits.output_bytes;
        if self.output.total > bytes {
            self.program.ending = Some(Ending::OverOutput { bytes });
        }
    }

    /// Stops a program that is well past a limit. Exact figures come when it is reaped.
    fn enforce_limits(&mut self, since_last: Duration) {
        // It lets a stack as large as the memory limit overflow, and be reported as that.
        const MEMORY_MARGIN_KB: u64 = 16 << 10;
        let processes = self.census.descendants();
        let mut partner_pids = Vec::from_iter(self.partner.pid);
        let mut program = Usage { cpu: self.cost.cpu, memory_kb: 0 };
        let mut partner = Usage::default();
        for process in &processes {
            let mut usage = &mut program;
            if partner_pids.contains(&process.pid) || partner_pids.contains(&process.parent) {
                partner_pids.push(process.pid);
                usage = &mut partner;
            }
            usage.cpu += process.cpu;
            usage.memory_kb += process.resident_kb;
        }
        if !processes.iter().any(|process| process.is_runnable) {
            self.idle += since_last;
        }

        let limits = self.job.limits;
        if program.memory_kb > limits.memory_kb + MEMORY_MARGIN_KB {
            self.cost.memory_kb = self.cost.memory_kb.max(program.memory_kb);
            self.program.ending = Some(Ending::OverMemory { kb: limits.memory_kb });
        } else if program.cpu > limits.cpu {
            self.program.ending = Some(Ending::OverTime(limits.cpu));
        } else if self.idle > limits.idle() {
            let waiter =
                if self.program.is_running() { &mut self.program } else { &mut self.partner };
            waiter.ending = Some(Ending::Idle(limits.idle()));
        } else if partner.cpu > limits.interactor_cpu() {
            self.partner.ending = Some(Ending::OverTime(limits.interactor_cpu()));
        } else if partner.memory_kb > Limits::SUPPORT.memory_kb {
            self.partner.ending = Some(Ending::OverMemory { kb: Limits::SUPPORT.memory_kb });
        }
    }

    fn kill_all(&mut self) {
        for pid in [self.program.pid, self.partner.pid].into_iter().flatten() {
            calls::kill(pid);
        }
        while let Ok(child) = calls::reap() {
            if let Some(child) = child {
                self.note(child);
                continue;
            }
            // These left the process group, or are still dying.
            for process in Census::default().descendants() {
                calls::kill(process.pid);
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// Takes what is left in the pipes. A writer that could not be killed does not hold this up.
    fn drain(&mut self) -> io::Result<()> {
        for _ in 0..64 {
            if !self.pull(None, None, Duration::ZERO)?.has_read {
                break;
            }
        }
        self.enforce_output_limit();
        Ok(())
    }
}
