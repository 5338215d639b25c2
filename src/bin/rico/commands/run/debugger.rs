//! Starting gdb or lldb so that it stops at a panic in the user's own line.

use crate::base::words::quote;
use std::path::Path;
use std::process::{Command, Stdio};

/// Tells the scripts which file is the user's, with no quoting to get wrong.
const SOURCE_VARIABLE: &str = "RICO_SOURCE";

/// Each selects the innermost frame that is in the solution's file.
const GDB_SCRIPT: &str = "python
import os
frame = gdb.newest_frame() if gdb.selected_thread() else None
while frame:
    table = frame.find_sal().symtab
    if table and os.path.normpath(table.fullname()) == os.environ['RICO_SOURCE']:
        frame.select()
        gdb.execute('frame')
        break
    frame = frame.older()
";
const LLDB_SCRIPT: &str = "script import os; thread = lldb.debugger.GetSelectedTarget().process.selected_thread; \
    own = [frame.idx for frame in thread if frame.line_entry.file.fullpath == os.environ['RICO_SOURCE']]; \
    _ = own and thread.SetSelectedFrame(own[0])";

#[derive(Clone, Copy)]
pub enum Debugger {
    Gdb,
    Lldb,
}

impl Debugger {
    /// The first that is installed.
    pub fn find() -> Result<Self, String> {
        let is_mac = cfg!(target_os = "macos");
        let order =
            if is_mac { [Debugger::Lldb, Debugger::Gdb] } else { [Debugger::Gdb, Debugger::Lldb] };
        if let Some(found) = order.into_iter().find(|debugger| is_installed(debugger.name())) {
            return Ok(found);
        }
        let advice = if is_mac {
            "`xcode-select --install` brings lldb"
        } else if cfg!(windows) {
            "install lldb with `winget install LLVM.LLVM`, or gdb from MSYS2 for a GNU toolchain"
        } else {
            "install gdb, as with `sudo apt install gdb`"
        };
        Err(format!("neither gdb nor lldb is on the PATH; {advice}"))
    }

    fn name(self) -> &'static str {
        match self {
            Debugger::Gdb => "gdb",
            Debugger::Lldb => "lldb",
        }
    }

    /// With no input, the program reads the terminal.
    pub fn command(self, program: &str, source: &Path, input: Option<&Path>) -> Command {
        // Rust's wrapper adds printers for `Vec` and the like.
        let wrapper = format!("rust-{}", self.name());
        let mut command = Command::new(if is_installed(&wrapper) { &wrapper } else { self.name() });
        command.env(SOURCE_VARIABLE, source);
        let input = input.map(|path| quote(&path.to_string_lossy()));
        match self {
            Debugger::Gdb => {
                let start = input.map_or("run".into(), |input| format!("run < {input}"));
                command.args(["--quiet", "-ex", &start, "-ex", GDB_SCRIPT]);
            }
            Debugger::Lldb => {
                let start =
                    input.map_or("run".into(), |input| format!("process launch --stdin {input}"));
                // After a crash, batch mode runs the `-k` commands and then leaves the prompt open.
                command.args(["--batch", "-o", &start, "-k", LLDB_SCRIPT, "-k", "frame select"]);
            }
        }
        command.arg(program);
        command
    }
}

fn is_installed(program: &str) -> bool {
    let answer = Command::new(program).arg("--version").stdin(Stdio::null()).output();
    answer.is_ok_and(|answer| answer.status.success())
}
