//! One job, in the helper: its programs are started and watched, and none is left alive.

use super::calls::{self, Reaped};
use super::census::{self, Census};
use crate::run::capture::Capture;
use crate::run::dialogue::Dialogue;
use crate::run::job::{command_of, Ending, Exit, Input, Interactor, Job, Limits, Outcome, Output};
use crate::run::referee::{Consumption, Referee, Side};
use std::fs::File;
use std::io::{self, Read};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

#[derive(Default)]
struct Process {
    pid: Option<u32>,
    stderr: Capture,
}

impl Process {
    fn spawn(
        mut command: Command,
        stdin: Stdio,
        stdout: Stdio,
        stack_bytes: u64,
    ) -> io::Result<Self> {
        let (errors, stderr) = calls::pipe()?;
        calls::set_stack(stack_bytes);
        command.process_group(0).stdin(stdin).stdout(stdout).stderr(stderr);

        let child = command.spawn().map_err(|error| {
            io::Error::new(
                error.kind(),
                format!("cannot start {}: {error}", command.get_program().to_string_lossy()),
            )
        })?;
        Ok(Process { pid: Some(child.id()), stderr: Capture::tail_of(errors) })
    }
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
    program: Process,
    partner: Process,
    output: Capture,
    dialogue: Option<Dialogue>,
    referee: Referee,
    started: Instant,
    census: Census,
}

impl<'r> Execution<'r> {
    pub fn new(job: &'r Job, buffer: &'r mut [u8]) -> Self {
        Execution {
            job,
            buffer,
            program: Process::default(),
            partner: Process::default(),
            output: Capture::default(),
            dialogue: None,
            referee: Referee::new(job),
            started: Instant::now(),
            census: Census::default(),
        }
    }

    /// Does the job. It is given up if the pipe `jobs` ends, since the judge is then gone.
    pub fn finish(mut self, jobs: &File, signals: &File) -> Outcome {
        let watched = self.start().and_then(|()| self.watch(jobs, signals));
        self.kill_all();
        if let Err(error) = watched.and_then(|()| self.drain()) {
            self.referee.rule(Side::Program, Ending::NotStarted(error.to_string()));
        }
        let exit = |side, process: Process| Exit {
            ending: self.referee.ending_of(side),
            stderr: process.stderr.into_tail(),
        };
        Outcome {
            exit: exit(Side::Program, self.program),
            cost: self.referee.cost,
            output: self.dialogue.map_or(self.output.into_data(), Dialogue::finish),
            interactor: exit(Side::Partner, self.partner),
        }
    }

    fn start(&mut self) -> io::Result<()> {
        let job = self.job;
        let support_stack = Limits::SUPPORT.stack_bytes;
        let (stdin, stdout) = match &job.input {
            Input::Empty => (Stdio::null(), self.capture_output()?),
            Input::File(path) => (File::open(path)?.into(), self.capture_output()?),
            Input::PipedFile(path) => {
                let (reader, writer) = calls::pipe()?;
                self.partner = Process::spawn(
                    Command::new("cat"),
                    File::open(path)?.into(),
                    writer.into(),
                    support_stack,
                )?;
                (reader.into(), self.capture_output()?)
            }
            Input::Interactor(Interactor { command, .. }) => {
                let (dialogue, [program, partner]) = Dialogue::start(&job.output, calls::pipe)?;
                self.dialogue = Some(dialogue);
                self.partner = Process::spawn(
                    command_of(command),
                    partner.0.into(),
                    partner.1.into(),
                    support_stack,
                )?;
                (program.0.into(), program.1.into())
            }
        };
        self.started = Instant::now();
        if job.limits.counts_reserved {
            // The margin is for what the runtime reserves.
            calls::set_reservable((job.limits.memory_kb << 10) + (8 << 20));
        }
        let program = Process::spawn(job.to_command(), stdin, stdout, job.limits.stack_bytes);
        if job.limits.counts_reserved {
            calls::set_reservable(u64::MAX);
        }
        self.program = program?;
        Ok(())
    }

    /// Returns the program's stdout.
    fn capture_output(&mut self) -> io::Result<Stdio> {
        let Output::Keep(spill) = &self.job.output else { return Ok(Stdio::null()) };
        let (reader, writer) = calls::pipe()?;
        self.output = Capture::all_of(reader, spill);
        Ok(writer.into())
    }

    fn watch(&mut self, jobs: &File, mut signals: &File) -> io::Result<()> {
        let mut last_census = self.started;
        while !self.referee.is_over() {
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
            self.check_output();
            if last_census.elapsed() >= census::PERIOD && !self.referee.is_over() {
                // A longer gap means that this process was kept waiting, which is no fault of theirs.
                self.check_usage(last_census.elapsed().min(10 * census::PERIOD));
                last_census = Instant::now();
            }
        }
        Ok(())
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
        let mut side = Side::Partner;
        if Some(child.pid) != self.partner.pid {
            let cost = &mut self.referee.cost;
            cost.cpu += child.cpu;
            cost.memory_kb = cost.memory_kb.max(child.peak_kb);
            if Some(child.pid) != self.program.pid {
                return;
            }
            cost.wall = self.started.elapsed();
            side = Side::Program;
        }
        self.referee.note(side, child.ending);
        if let Some(dialogue) = &mut self.dialogue {
            dialogue.release(side);
        }
    }

    fn check_output(&mut self) {
        self.referee.check_output(
            self.dialogue.as_ref().map_or(self.output.total, Dialogue::program_bytes),
        );
    }

    /// Exact figures come when a process is reaped.
    fn check_usage(&mut self, since_last: Duration) {
        let processes = self.census.descendants();
        let mut partner_pids = Vec::from_iter(self.partner.pid);
        let mut usages =
            [Consumption { cpu: self.referee.cost.cpu, memory_kb: 0 }, Consumption::default()];
        for process in &processes {
            let mut side = Side::Program;
            if partner_pids.contains(&process.pid) || partner_pids.contains(&process.parent) {
                partner_pids.push(process.pid);
                side = Side::Partner;
            }
            usages[side as usize].cpu += process.cpu;
            usages[side as usize].memory_kb += process.resident_kb;
        }
        let mut idle = since_last.saturating_sub(
            self.dialogue.as_ref().map_or(Duration::ZERO, Dialogue::time_in_passage),
        );
        if processes.iter().any(|process| process.is_runnable) {
            idle = Duration::ZERO;
        }
        self.referee.check_usage(usages, idle);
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
        self.check_output();
        Ok(())
    }
}
