//! The daily loop and each verdict, with no shell: what must hold on Windows as it does elsewhere.

use crate::sandbox::{run, wait_until, Sandbox, UNRULY};
use std::time::Duration;

fn unruly(entries: &[&str], orders: &[&str]) -> Sandbox {
    let sandbox = Sandbox::bare();
    sandbox.problem(entries, UNRULY);
    for (number, orders) in orders.iter().enumerate() {
        sandbox.case(&number.to_string(), format!("{orders}\n"), "done\n");
    }
    sandbox
}

#[test]
fn the_daily_loop() {
    let sandbox = Sandbox::started();
    sandbox.rico("new 2557 --stress").exits(0);
    run(&mut sandbox.tool("add 2557"), "7\r\n---\r\n7\r\n").exits(0);
    sandbox.rico("test --json").gives("AC AC");
    run(&mut sandbox.tool("run 2557"), "5\n").exits(0).prints("5\n");
    sandbox.rico("bundle 1000").exits(0).says("mod ricochet {");

    // The program that has just run is rebuilt, and then found out.
    sandbox.write(
        "bins/support/boj2557_gen.rs",
        "fn main() { println!(\"{}\", std::env::args().nth(2).unwrap()) }",
    );
    sandbox.write(
        "bins/support/boj2557_ref.rs",
        "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }",
    );
    sandbox.rico("stress 2557 --runs 4").exits(0).says("no failure in 4 runs");
    sandbox.write(
        "bins/boj2557.rs",
        sandbox.read("bins/boj2557.rs").replace("line(n)", "line(n + 1)"),
    );
    sandbox.rico("stress 2557 --runs 4").exits(1).says("WA after");
    sandbox.rico("bench 1000 --runs 1").exits(0);
    sandbox.rico("update").exits(0).prints("nothing to update\n");
    sandbox.rico("focus").exits(0);
}

#[test]
fn each_verdict() {
    let orders = ["", "say=1", "", "spin", "sleep=600000", "panic", "abort", "exit=3"];
    let sandbox = unruly(&["time: 1 s"], &orders);
    sandbox.write("expected/p/2.out", "  done\n");
    sandbox.write("bins/q.rs", "fn main() { 1 }");
    let line = 5 + UNRULY.lines().position(|line| line.contains("as ordered")).unwrap();
    let run = sandbox.rico("test --json").gives("AC WA PE TLE TLE RE RE RE CE");
    let run =
        run.says("used over 1000 ms of CPU time").says("asleep or blocked").says("exit code 3");
    run.says(&format!("p.rs:{line}:")).says("was killed by S");
}

#[test]
fn the_limits_on_memory_and_output() {
    let sandbox = unruly(&["time: 60 s", "memory: 100 MB"], &["reserve=1000", "hoard", "flood"]);
    sandbox.rico("test --json").gives("AC MLE OLE");
}

/// macOS allows a program 64 MB of stack at most.
#[test]
#[cfg(not(target_os = "macos"))]
fn recursion_goes_half_a_million_deep() {
    unruly(&["time: 60 s", "memory: 1024 MB"], &["recurse=500000"]).rico("test --json").gives("AC");
}

#[test]
fn a_command_may_be_a_path_in_the_systems_own_form() {
    let sandbox = unruly(&[], &[""]);
    let program = sandbox.0.join("a folder").join(format!("해답{}", std::env::consts::EXE_SUFFIX));
    sandbox.write("a folder/empty", "");
    run(sandbox.command("rustc").args(["--edition", "2021", "bins/p.rs", "-o"]).arg(&program), "")
        .exits(0);
    let command = format!("\"{}\"", program.display());
    run(sandbox.tool("test p --json --cmd").arg(command), "").gives("AC");
}

#[test]
fn named_files_stand_in_for_the_streams() {
    let sandbox = Sandbox::bare();
    let copy = "fn main() { std::fs::copy(\"cow.in\", \"cow.out\").unwrap(); }";
    sandbox.problem(&["input-file: cow.in", "output-file: cow.out"], copy);
    sandbox.case("1", "4\n", "4\n");
    sandbox.case("2", "5\n", "6\n");
    sandbox.rico("test p --json").gives("AC WA");
    sandbox.rico("run p 2").exits(0).prints("5\n");
    assert!(!sandbox.has("cow.out"));
}

#[test]
fn a_failed_dialogue_is_shown_and_kept() {
    let sandbox = Sandbox::bare();
    let hear =
        "let hear = || std::io::stdin().lines().next().unwrap().unwrap().parse::<u32>().unwrap();";
    sandbox.problem(
        &["interactor: asker"],
        &format!("fn main() {{ {hear} for _ in 0..20 {{ println!(\"{{}}\", hear() % 18 * 2) }} }}"),
    );
    let limit = "let top: u32 = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap().trim().parse().unwrap();";
    let ask = "for n in 0..20 { let n = n % top; println!(\"{n}\"); \
         if hear() != 2 * n { std::process::exit(1) } }";
    sandbox.write("bins/support/asker.rs", format!("fn main() {{ {hear} {limit} {ask} }}"));
    sandbox.write("inputs/p/easy.in", "5");
    sandbox.write("inputs/p/hard.in", "99");
    let run = sandbox.rico("test --json").gives("AC WA").says("the dialogue (the end):");
    run.says("| solution:   34\n         | interactor: 18\n         | solution:   0\n")
        .says("hard.dialogue");
    let whole: String =
        (0..19).map(|n| format!("interactor: {n}\nsolution:   {}\n", n % 18 * 2)).collect();
    assert_eq!(sandbox.read("target/rico/outputs/p/hard.dialogue"), whole);
}

#[test]
fn no_process_outlives_its_case_or_the_judge() {
    let sandbox = unruly(&["time: 3000 s"], &["beater"]);
    let is_beating = || {
        let before = sandbox.read("beats");
        std::thread::sleep(Duration::from_millis(500));
        sandbox.read("beats") != before
    };
    sandbox.rico("test --json").gives("AC");
    assert!(!is_beating());
    std::fs::remove_file(sandbox.0.join("beats")).unwrap();
    sandbox.case("0", "beater sleep=600000", "done");
    let judge = sandbox.start("test");
    wait_until(|| sandbox.has("beats") && is_beating());
    drop(judge);
    wait_until(|| !is_beating());
}
