//! A running program with all that it starts: what they use, and how it ended.

use super::calls::{self, JobObject};
use crate::run::job::Ending;
use crate::run::referee::Consumption;
use crate::sys::win32::*;
use std::io;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

pub struct Process {
    pub child: Child,
    job: JobObject,
    main_thread: OwnedHandle,
    /// The most that has been seen.
    peak: Consumption,
}

impl Process {
    /// It starts suspended, so that it can start nothing before it is in its job.
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let job = JobObject::new()?;
        let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        match job.add(child.as_raw_handle()).and_then(|()| calls::resume(child.id())) {
            Ok(main_thread) => {
                Ok(Process { child, job, main_thread, peak: Consumption::default() })
            }
            Err(error) => {
                let _ = child.kill();
                Err(error)
            }
        }
    }

    /// The CPU time so far, and the peak of the working sets. On Windows the job's time includes the main
    /// thread's; Wine's jobs count none, and it forgets a process's memory at its end.
    pub fn usage(&mut self) -> Consumption {
        let members = self.job.members().into_iter().flat_map(calls::open_to_measure);
        let together: usize =
            members.map(|process| calls::memory_of(&process).WorkingSetSize).sum();
        let bytes = together.max(calls::memory_of(&self.child).PeakWorkingSetSize);
        self.peak.memory_kb = self.peak.memory_kb.max(bytes as u64 >> 10);
        self.peak.cpu = self.peak.cpu.max(self.job.cpu()).max(calls::thread_cpu(&self.main_thread));
        self.peak
    }

    /// Returns once they are gone, and so hold no file open.
    pub fn kill_all(&mut self) {
        self.job.terminate();
        let _ = self.child.wait();
        for _ in 0..1000 {
            if self.job.members().is_empty() {
                return;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

pub fn ending_of(status: ExitStatus) -> Ending {
    let code = status.code().unwrap_or_default() as u32;
    let cause = match code {
        STATUS_ACCESS_VIOLATION => "STATUS_ACCESS_VIOLATION: a bad memory access",
        STATUS_CONTROL_C_EXIT => "Ctrl-C",
        STATUS_DLL_NOT_FOUND => "STATUS_DLL_NOT_FOUND: a DLL that it needs is missing",
        STATUS_HEAP_CORRUPTION => "STATUS_HEAP_CORRUPTION: a write outside an allocation",
        STATUS_ILLEGAL_INSTRUCTION => {
            "STATUS_ILLEGAL_INSTRUCTION: an instruction that this processor lacks"
        }
        STATUS_INTEGER_DIVIDE_BY_ZERO => "STATUS_INTEGER_DIVIDE_BY_ZERO: a division by zero",
        STATUS_STACK_BUFFER_OVERRUN => {
            "STATUS_STACK_BUFFER_OVERRUN: an abort, as after a failed allocation"
        }
        STATUS_STACK_OVERFLOW => "STATUS_STACK_OVERFLOW: a stack overflow",
        0xC000_0000..=0xCFFF_FFFF => return Ending::Killed(format!("the exception {code:#X}")),
        _ => return Ending::Exited(code.into()),
    };
    Ending::Killed(cause.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::os::windows::process::ExitStatusExt;

    #[test]
    fn a_crash_is_worded_and_a_plain_code_is_not() {
        let ending = |code| ending_of(ExitStatus::from_raw(code));
        assert_eq!(
            ending(0xC000_00FD),
            Ending::Killed("STATUS_STACK_OVERFLOW: a stack overflow".into())
        );
        assert_eq!(ending(0xC000_0096), Ending::Killed("the exception 0xC0000096".into()));
        assert_eq!(
            [ending(101), ending(u32::MAX)],
            [Ending::Exited(101), Ending::Exited(0xFFFF_FFFF)]
        );
    }
}
