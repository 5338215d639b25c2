//! Running a program at the terminal. It is started by a helper as well, for the sake of its peak memory.

use super::{calls, helper, wire::Wire};
use crate::run::job::{Cost, Ending};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::{ChildStderr, Command, Stdio};
use std::time::Instant;

/// The hidden argument that makes this executable such a helper.
pub const HELPER_ARGUMENT: &str = "__attached";

/// The program has no limit but its stack, and `relay` gets its stderr. `scratch` is a file to use.
pub fn run_attached(
    program: &str,
    stdin: Stdio,
    stack_bytes: u64,
    scratch: &Path,
    relay: impl FnOnce(ChildStderr),
) -> io::Result<(Ending, Cost)> {
    let mut command = Command::new(helper::own_executable());
    command.args([HELPER_ARGUMENT, program, &stack_bytes.to_string()]).arg(scratch);
    let mut helper = command.stdin(stdin).stderr(Stdio::piped()).spawn()?;
    relay(helper.stderr.take().expect("stderr is piped"));
    helper.wait()?;
    let mut report = std::fs::File::open(scratch)?;
    Ok((Ending::take(&mut report)?, Cost::take(&mut report)?))
}

/// Becomes the command, so that the terminal's signals reach it alone. Returns only if it cannot.
pub fn hand_over(command: &mut Command, stack_bytes: u64) -> io::Result<bool> {
    calls::set_stack(stack_bytes);
    Err(std::os::unix::process::CommandExt::exec(command))
}

/// The helper's side: its arguments are the program, its stack, and the file for the report.
pub fn serve(arguments: &[String]) -> io::Result<()> {
    let [program, stack_bytes, report] = arguments else {
        return Err(ErrorKind::InvalidInput.into());
    };
    calls::set_stack(stack_bytes.parse().map_err(|_| ErrorKind::InvalidInput)?);
    calls::shed_memory();
    let started = Instant::now();
    let (ending, cost) = match Command::new(program).spawn().and_then(|_| calls::wait_for_child()) {
        Ok(child) => (
            child.ending,
            Cost { cpu: child.cpu, wall: started.elapsed(), memory_kb: child.peak_kb },
        ),
        Err(error) => (Ending::NotStarted(error.to_string()), Cost::default()),
    };
    std::fs::write(report, [ending.to_bytes(), cost.to_bytes()].concat())
}
