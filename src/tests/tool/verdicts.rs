//! What a run earns by how it ends, and what the set-up's faults earn.

use crate::sandbox::{Run, Sandbox, UNRULY};

/// Judges the unruly program on each line of orders.
fn judged(entries: &[&str], orders: &[&str], flags: &str) -> Run {
    let sandbox = Sandbox::bare();
    sandbox.problem(entries, UNRULY);
    for (number, orders) in orders.iter().enumerate() {
        sandbox.case(&number.to_string(), format!("{orders}\n"), "done\n");
    }
    sandbox.rico(&format!("test --json {flags}"))
}

fn figures(run: &Run, field: &str) -> Vec<u64> {
    run.field(field).iter().map(|figure| figure.parse().unwrap()).collect()
}

#[test]
fn time_is_cpu_time_with_a_backstop_for_sleep() {
    let run = judged(&["time: 200 ms"], &["sleep=400", "spin", "sleep=600000"], "");
    let run =
        run.gives("AC TLE TLE").says("used over 200 ms of CPU time").says("asleep or blocked");
    assert!(figures(&run, "wall_ms")[0] >= 400 && figures(&run, "cpu_ms")[1] >= 200);
}

#[test]
fn memory_is_the_peak_that_was_touched() {
    let run = judged(
        &["memory: 64 MB", "time: 20 s"],
        &["", "reserve=2000", "fill=50", "fill=70", "hoard"],
        "",
    );
    let run = run.gives("AC AC AC MLE MLE").says("close to the memory limit");
    let megabytes: Vec<_> = figures(&run, "memory_kb").iter().map(|kb| kb >> 10).collect();
    // No program reads below the tool's own size. CI holds the optimised tool's under 3 MB.
    assert!(
        matches!(megabytes[..], [0..=20, 0..=20, 50..=60, 70..=80, 64..=9999]),
        "{megabytes:?}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn the_stack_is_the_judges() {
    let (deep, limits) = (["recurse=100000", "recurse=300000"], ["memory: 512 MB", "time: 20 s"]);
    judged(&limits, &deep, "").gives("AC AC");
    judged(&limits, &deep, "--judge codeforces").gives("AC RE").says("overflowed its stack");
    judged(&["memory: 32 MB"], &deep[..1], "").gives("RE").says("overflowed its stack");
}

#[test]
fn a_runtime_error_names_its_cause_and_line() {
    let line = 4 + UNRULY.lines().position(|line| line.contains("as ordered")).unwrap();
    let run = judged(&[], &["panic", "abort", "exit=3"], "").gives("RE RE RE");
    run.says(&format!("bins/p.rs:{line}:")).says("as ordered").says("SIGABRT").says("exit code 3");
}

#[test]
fn overflow_is_checked_only_on_request() {
    judged(&[], &["overflow"], "").gives("AC");
    judged(&[], &["overflow"], "--checked").gives("RE").says("with overflow");
}

#[test]
fn only_stdout_has_a_limit() {
    let run = judged(&["time: 20 s"], &["flood", "grumble=50000", "grumble=50000 exit=1"], "");
    run.gives("OLE AC RE").says("256 MiB").says("049999\n").lacks("049000\n");
}

#[test]
fn unread_input_is_no_fault() {
    judged(&[], &[&"\n".repeat(5 << 20)], "").gives("AC");
}

#[test]
fn lost_output_gets_a_hint() {
    judged(&[], &["exit=0"], "").gives("WA").says("out.exit()");
}

#[test]
fn a_fault_of_the_setup_is_never_a_pass() {
    let sandbox = Sandbox::unsolved();
    sandbox.rico("test p --cmd cat --json").gives("JE").says("no cases");
    sandbox.write("inputs/p/missing.in", "shown anyway");
    sandbox.write("inputs/p/unreadable.in", "");
    sandbox.write("expected/p/unreadable.out/file", "");
    sandbox.case("wide", "", b"\xff\xfe1\0");
    let run = sandbox.rico("test p --cmd cat --json").gives("JE JE JE");
    run.says("missing.out is missing").says("output:\n         | shown anyway").says("UTF-16");
    sandbox.rico("test p --cmd ./absent --case wide --json").gives("JE").says("cannot start");
    sandbox.rico("test q").exits(2).says("no problem `q`");
    sandbox.rico("test p --case wid").exits(2).says("did you mean `wide`?");
    sandbox.rico("test p --cases nowhere").exits(2);
    sandbox.problem(&["tiem: 1 s"], "");
    sandbox.rico("test --json").gives("JE").says("bins/p.rs:3").says("did you mean `time`?");
}

#[test]
fn a_compile_error_stops_only_its_own_problem() {
    let sandbox = Sandbox::started();
    sandbox.write("bins/a.rs", "fn main() {\n    let _: u8 = \"text\";\n}\n");
    let run = sandbox.rico("test --json").gives("CE AC").says("bins/a.rs:2:17");
    assert_eq!(run.field("case"), ["null", "small"]);
}

#[test]
fn a_recipe_makes_its_case_under_target() {
    let sandbox = Sandbox::bare();
    let generator = |text| {
        format!("fn main() {{ println!(\"{text}{{}}\", std::env::args().nth(1).unwrap()) }}")
    };
    sandbox.write("bins/support/make.rs", generator(""));
    sandbox.write("bins/support/answer.rs", "fn main() { println!(\"a b\") }");
    sandbox.problem(&["reference: answer"], "");
    sandbox.write("inputs/p/large.gen", "make 'a b'\r\n");
    sandbox.rico("test p --cmd cat --json").gives("AC");
    assert!(!sandbox.has("inputs/p/large.in") && !sandbox.has("expected"));
    sandbox.write("bins/support/make.rs", generator("changed "));
    sandbox.rico("test p --cmd cat --json").gives("WA").says("changed a b");
    sandbox.write("inputs/p/large.gen", "make\n");
    sandbox.rico("test p --cmd cat --json").gives("JE").says("the generator panicked");
}
