//! `rico run --debug` and `--under`. Only CI must have gdb.

use crate::sandbox::{run, Sandbox};

fn crashing() -> Sandbox {
    let sandbox = Sandbox::started();
    let source = "fn main() {\n    let place: usize = ricochet::io::Reader::stdin().read();\n    \
                  ricochet::algo::Dsu::new(2).union(0, place);\n}\n";
    sandbox.write("bins/p.rs", source);
    sandbox.case("far", "31", "");
    sandbox
}

#[test]
fn a_crash_leads_to_a_debugger_that_stops_in_the_users_line() {
    let sandbox = crashing();
    let report = sandbox.rico("test p").exits(1);
    let command = report.command_after("to debug it:");
    run(sandbox.tool(command).env("PATH", ""), "").exits(1).says("neither gdb nor lldb");
    let has_gdb = sandbox.command("gdb").arg("--version").output().is_ok();
    if cfg!(target_os = "linux") && (has_gdb || std::env::var_os("CI").is_some()) {
        run(&mut sandbox.tool(command), "print place\n").says("bins/p.rs:3\n").says("= 31");
    }
}

#[test]
fn a_profiler_gets_the_program_and_its_input() {
    let sandbox = crashing();
    sandbox.rico("run p far --under env").says("bins/p.rs:3:").says("31");
}
