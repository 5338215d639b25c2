//! One job: its programs are started and watched, and none is left alive. Plain pipes cannot be waited
//! for together here, so each has a thread that reads it.

use super::calls;
use super::process::{ending_of, Process};
use crate::run::capture::Capture;
use crate::run::dialogue::Dialogue;
use crate::run::job::{command_of, Ending, Exit, Input, Interactor, Job, Outcome, Output};
use crate::run::referee::{Consumption, Referee, Side};
use std::fs::File;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

const PERIOD: Duration = Duration::from_millis(5);
/// Windows does not say whether a thread is asleep, so a stretch this long with no CPU time is idle.
const IDLE_STRETCH: Duration = Duration::from_millis(100);

/// A pipe that a thread is reading to its end.
struct PipeThread {
    thread: JoinHandle<io::Result<Capture>>,
    total: Arc<AtomicU64>,
}

impl PipeThread {
    fn start(mut capture: Capture) -> io::Result<Self> {
        let total = Arc::new(AtomicU64::new(0));
        let shared = total.clone();
        let thread = std::thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while capture.pipe.is_some() {
                capture.pull(&mut buffer)?;
                shared.store(capture.total, Relaxed);
            }
            Ok(capture)
        })?;
        Ok(PipeThread { thread, total })
    }

    fn finish(reading: Option<Self>) -> io::Result<Capture> {
        reading.map_or(Ok(Capture::default()), |reading| {
            reading.thread.join().expect("reading does not panic")
        })
    }
}

struct Execution {
    /// By side.
    processes: [Option<Process>; 2],
    stderrs: [Option<PipeThread>; 2],
    output: Option<PipeThread>,
    dialogue: Option<Dialogue>,
    referee: Referee,
}

pub fn finish(job: &Job) -> Outcome {
    let mut execution = Execution {
        processes: [None, None],
        stderrs: [None, None],
        output: None,
        dialogue: None,
        referee: Referee::new(job),
    };
    let watched = execution.start(job).and_then(|()| execution.watch());
    let Execution { mut processes, stderrs, output, dialogue, mut referee } = execution;
    if let Some(program) = &mut processes[Side::Program as usize] {
        Consumption { cpu: referee.cost.cpu, memory_kb: referee.cost.memory_kb } = program.usage();
    }
    for process in processes.iter_mut().flatten() {
        process.kill_all();
    }
    let output = watched.and(PipeThread::finish(output)).unwrap_or_else(|error| {
        referee.rule(Side::Program, Ending::NotStarted(error.to_string()));
        Capture::default()
    });
    referee.check_output(output.total);
    let exit = |side, stderr| Exit {
        ending: referee.ending_of(side),
        stderr: PipeThread::finish(stderr).unwrap_or_default().into_tail(),
    };
    let [program, partner] = stderrs;
    Outcome {
        exit: exit(Side::Program, program),
        cost: referee.cost,
        output: dialogue.map_or(output.into_data(), Dialogue::finish),
        interactor: exit(Side::Partner, partner),
    }
}

impl Execution {
    fn start(&mut self, job: &Job) -> io::Result<()> {
        let (stdin, stdout) = match &job.input {
            Input::Empty => (Stdio::null(), self.capture_output(job)?),
            Input::File(path) => (File::open(path)?.into(), self.capture_output(job)?),
            Input::PipedFile(path) => {
                let (mut file, (reader, mut writer)) = (File::open(path)?, calls::pipe()?);
                std::thread::Builder::new().spawn(move || io::copy(&mut file, &mut writer))?;
                (reader.into(), self.capture_output(job)?)
            }
            Input::Interactor(Interactor { command, .. }) => {
                let (dialogue, [program, partner]) = Dialogue::start(&job.output, calls::pipe)?;
                self.dialogue = Some(dialogue);
                self.spawn(Side::Partner, command_of(command), partner.0.into(), partner.1.into())?;
                (program.0.into(), program.1.into())
            }
        };
        self.spawn(Side::Program, job.to_command(), stdin, stdout)
    }

    /// Returns the program's stdout.
    fn capture_output(&mut self, job: &Job) -> io::Result<Stdio> {
        let Output::Keep(spill) = &job.output else { return Ok(Stdio::null()) };
        let (reader, writer) = calls::pipe()?;
        self.output = Some(PipeThread::start(Capture::all_of(reader, spill))?);
        Ok(writer.into())
    }

    fn spawn(
        &mut self,
        side: Side,
        mut command: Command,
        stdin: Stdio,
        stdout: Stdio,
    ) -> io::Result<()> {
        let (errors, stderr) = calls::pipe()?;
        self.stderrs[side as usize] = Some(PipeThread::start(Capture::tail_of(errors))?);
        let process = Process::spawn(command.stdin(stdin).stdout(stdout).stderr(stderr));
        let process = process.map_err(|error| {
            io::Error::new(
                error.kind(),
                format!("cannot start {}: {error}", command.get_program().to_string_lossy()),
            )
        })?;
        self.processes[side as usize] = Some(process);
        Ok(())
    }

    fn watch(&mut self) -> io::Result<()> {
        let started = Instant::now();
        let mut running: Vec<Side> = [Side::Program, Side::Partner]
            .into_iter()
            .filter(|&side| self.processes[side as usize].is_some())
            .collect();
        let (mut stretch_start, mut cpu_before) = (started, Duration::ZERO);
        while !self.referee.is_over() {
            let handles = running.iter().flat_map(|&side| &self.processes[side as usize]);
            calls::wait_for_any(
                &handles.map(|process| process.child.as_raw_handle()).collect::<Vec<_>>(),
                PERIOD,
            );
            for side in std::mem::take(&mut running) {
                if !self.has_ended(side, started)? {
                    running.push(side);
                }
            }
            let written = self.output.as_ref().map_or(0, |output| output.total.load(Relaxed));
            self.referee
                .check_output(self.dialogue.as_ref().map_or(written, Dialogue::program_bytes));
            if self.referee.is_over() {
                break;
            }
            let usages = [0, 1]
                .map(|side| self.processes[side].as_mut().map(Process::usage).unwrap_or_default());
            let mut idle = Duration::ZERO;
            if stretch_start.elapsed() >= IDLE_STRETCH {
                let passage =
                    self.dialogue.as_ref().map_or(Duration::ZERO, Dialogue::time_in_passage);
                if usages[0].cpu + usages[1].cpu == cpu_before {
                    idle = stretch_start.elapsed().min(2 * IDLE_STRETCH).saturating_sub(passage);
                }
                (stretch_start, cpu_before) = (Instant::now(), usages[0].cpu + usages[1].cpu);
            }
            self.referee.check_usage(usages, idle);
        }
        if running.contains(&Side::Program) {
            self.referee.cost.wall = started.elapsed();
        }
        Ok(())
    }

    fn has_ended(&mut self, side: Side, started: Instant) -> io::Result<bool> {
        let Some(process) = &mut self.processes[side as usize] else { return Ok(true) };
        let Some(status) = process.child.try_wait()? else { return Ok(false) };
        if side == Side::Program {
            self.referee.cost.wall = started.elapsed();
        }
        self.referee.note(side, ending_of(status));
        if let Some(dialogue) = &mut self.dialogue {
            dialogue.release(side);
        }
        Ok(true)
    }
}
