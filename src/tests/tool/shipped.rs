//! The crate's own solutions, cases and known-wrong solutions.

use crate::sandbox::{run, Sandbox, CHECKOUT};
use std::path::{Path, PathBuf};

fn compiled(sandbox: &Sandbox, name: &str) -> PathBuf {
    sandbox.compile(Path::new(CHECKOUT).join(format!("bins/{name}.rs")), &[])
}

/// Each mistake must get a wrong answer: on the case of its name, if there is one. `none` must get none.
fn assert_cases_reject_each_mistake(program: &str, ids: &[&str]) {
    let sandbox = Sandbox::empty();
    let wrong = compiled(&sandbox, &format!("support/puzzles/{program}"));
    for id in ids {
        let number = id.trim_start_matches(char::is_alphabetic);
        let listed = run(sandbox.command(&wrong).args([number, "--list"]), "").exits(0).out;
        let judged = |mistake: &str, cases: &str| {
            sandbox.rico_in_checkout(&format!(
                "test {id} --json --cmd 'target/alone/{program} {number} {mistake}' {cases}"
            ))
        };
        let inputs = std::fs::read_dir(format!("{CHECKOUT}/inputs/{id}")).unwrap();
        let names: Vec<_> =
            inputs.map(|input| input.unwrap().file_name().into_string().unwrap()).collect();
        // These programs are too slow for the largest boards.
        let small =
            names.iter().filter(|name| name.ends_with(".in") && !name.starts_with("largest"));
        let all: String = small.map(|name| format!(" --case {name}")).collect();
        judged("none", &all).exits(0);
        assert!(listed.lines().count() > 20);
        for mistake in listed.lines() {
            let own = format!(" --case {mistake}.in");
            let verdicts =
                judged(mistake, if all.contains(&own) { &own } else { &all }).field("verdict");
            assert!(verdicts.contains(&"WA".into()), "{mistake} passes the cases of {id}");
        }
    }
}

#[test]
#[ignore = "slow, so left to CI"]
fn the_cases_reject_every_wrong_marble_solution() {
    assert_cases_reject_each_mistake(
        "marbles_wrong",
        &["boj13459", "boj13460", "boj15644", "boj15653"],
    );
}

#[test]
#[ignore = "slow, so left to CI"]
fn the_cases_reject_every_wrong_robot_solution() {
    assert_cases_reject_each_mistake("robots_wrong", &["pg169199", "boj10533"]);
}

#[test]
#[ignore = "slow, so left to CI"]
fn the_cases_reject_every_wrong_tile_solution() {
    assert_cases_reject_each_mistake("tiles_wrong", &["boj12100", "boj12094", "boj12209"]);
}

#[test]
fn the_checker_takes_any_shortest_sequence_and_no_other() {
    let sandbox = Sandbox::empty();
    let checker = compiled(&sandbox, "support/puzzles/marbles_check");
    sandbox.write("in", "5 7 ####### #R..#B# #...### #..O### #######");
    sandbox.write("answer", "2\nRD\n");
    for (output, code) in [
        ("2\nRD", 0),
        ("2\nDR", 0),
        ("3\nURD", 1),
        ("2\nRU", 1),
        ("2\nrd", 1),
        ("2\nR D", 1),
        ("2", 1),
        ("-1", 1),
    ] {
        sandbox.write("out", output);
        run(sandbox.command(&checker).args(["in", "out", "answer"]), "").exits(code);
    }
}

#[test]
#[ignore = "slow, so left to CI"]
fn each_familys_checkers_and_audits_take_right_outputs_and_refuse_wrong_ones() {
    let sandbox = Sandbox::empty();
    for entry in std::fs::read_dir(format!("{CHECKOUT}/bins/verify")).unwrap() {
        let family = entry.unwrap().file_name().into_string().unwrap();
        let program = compiled(&sandbox, &format!("support/{family}/{family}"));
        run(sandbox.command(&program).arg("self-test"), "").exits(0);
        run(sandbox.command(&program).args(["solve", "unknown"]), "")
            .exits(3)
            .says("no problem `unknown`");
    }
}

/// Its search is in the solution itself, out of reach of the library's tests.
#[test]
#[ignore = "slow, so left to CI"]
fn the_robot_agrees_with_the_simulation() {
    Sandbox::empty().rico_in_checkout("stress pg169199 --runs 2000 --size 20").exits(0);
}

#[test]
fn broken_input_gets_one_line_and_no_answer() {
    let sandbox = Sandbox::empty();
    for (id, input) in [
        ("boj13459", "3 5 #####"),
        ("boj12209", "2\n1 up 2\n1 north 2"),
        ("boj15552", "2\n1 2\n3 x"),
    ] {
        let refused = run(&mut sandbox.command(compiled(&sandbox, id)), input).exits(1);
        assert!(
            refused.out.is_empty()
                && refused.err.starts_with("input line")
                && refused.err.lines().count() == 1
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error_and_a_closed_pipe_is_not() {
    use std::process::Stdio;
    let sandbox = Sandbox::started();
    sandbox.problem(
        &[],
        "fn main() { let mut out = ricochet::io::Writer::stdout(); \
         for n in 0..1_000_000 { out.line(n) } out.exit() }",
    );
    let program = sandbox.compile("bins/p.rs", &[]);
    assert!(run(&mut sandbox.command(&program), "").exits(0).out.ends_with("\n999999\n"));
    run(sandbox.command("sh").args(["-c", "exec \"$0\" >/dev/full"]).arg(&program), "")
        .exits(1)
        .says("cannot write");
    let mut child =
        sandbox.command(&program).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty());
}
